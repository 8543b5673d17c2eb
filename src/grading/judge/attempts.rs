//! Takes in a file as it is read, and sorts it into attempts: each a run, a result, or both.

use std::ops::ControlFlow;

use super::Assignment;
use super::assumptions::Record;
use super::run::RunChecker;
use super::runs::RunSplitter;
use super::series::Series;
use super::trace::{Trace, TraceChecker};
use crate::engine::Budget;
use crate::grading::read::{Answer, Found, Item};

/// The moves of a run that are kept to find its bug, and to replay it.
const KEPT_TO_DIAGNOSE: usize = 200_000;
pub const KEPT_TO_REPLAY: usize = 2_000_000;
/// A program that prints all its tours has no end.
pub const MOST_ATTEMPTS: usize = 100_000;

#[derive(Default)]
pub struct Attempt {
    pub line: usize,
    /// Boxed, like the trace, since most attempts have none.
    pub run: Option<Box<RunChecker>>,
    pub result: Option<Found>,
    /// Boards or routes that show progress, though not move by move.
    pub snapshots: usize,
    pub trace: Option<Box<Trace>>,
    /// Whether its run has no back-off, and may be a route that stops short.
    pub may_be_route: bool,
}

pub struct AttemptSplitter {
    assignment: Assignment,
    is_replayed: bool,
    trace: Option<TraceChecker>,
    log: Option<RunSplitter>,
    log_may_be_route: bool,
    series: Option<Series>,
    attempts: Vec<Attempt>,
}

impl AttemptSplitter {
    pub fn new(assignment: Assignment, is_replayed: bool) -> Self {
        Self {
            assignment,
            is_replayed,
            trace: None,
            log: None,
            log_may_be_route: false,
            series: None,
            attempts: Vec::new(),
        }
    }

    fn most_kept(&self) -> usize {
        if self.is_replayed { KEPT_TO_REPLAY } else { KEPT_TO_DIAGNOSE }
    }

    pub fn take(&mut self, item: Item, budget: &mut Budget) -> ControlFlow<()> {
        let (assignment, most_kept) = (self.assignment, self.most_kept());
        let run = match item {
            Item::Row(line, row) => {
                if row.tick == 1 {
                    self.close_trace(budget);
                }
                let trace = self.trace.get_or_insert_with(|| {
                    TraceChecker::new(assignment, row, most_kept, self.is_replayed)
                });
                trace.take(line, row, budget);
                trace.current()
            }
            Item::Log(log) => {
                self.log_may_be_route = log.may_be_route;
                self.log = Some(RunSplitter::new(assignment, Record::Log, log.readings, most_kept));
                None
            }
            Item::LogLine(line) => self.log.as_mut().and_then(|log| {
                log.take(line);
                log.current()
            }),
            Item::Found(found) => {
                self.take_found(found);
                self.series.as_ref().and_then(Series::current)
            }
        };
        let has_enough = |run: &RunChecker| {
            if self.is_replayed { run.moves.len() == most_kept } else { run.is_hopeless() }
        };
        match run.is_some_and(has_enough) || self.attempts.len() > MOST_ATTEMPTS {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    fn take_found(&mut self, found: Found) {
        let other = match &mut self.series {
            Some(series) => series.take(found),
            None => Some(found),
        };
        let Some(found) = other else { return };
        self.close_series();
        if found.is_unfinished_board() {
            self.series = Series::new(found, self.assignment, self.most_kept());
            return;
        }
        // A route that is printed again and again as it grows shows progress.
        let first_of = |found: &Found| {
            if let Answer::Route(route) = &found.answer { Some(route.first) } else { None }
        };
        let is_earlier = |last: &mut Attempt| {
            last.result
                .as_ref()
                .is_some_and(|it| it.is_unfinished_route() && first_of(it) == first_of(&found))
        };
        let snapshots =
            self.attempts.pop_if(is_earlier).map_or(0, |earlier| earlier.snapshots.max(1) + 1);
        self.attempts.push(Attempt {
            line: found.line,
            result: Some(found),
            snapshots,
            ..Attempt::default()
        });
    }

    fn close_series(&mut self) {
        let Some(mut series) = self.series.take() else { return };
        let (run, line, snapshots) =
            (series.take_run().map(Box::new), series.last.line, series.boards);
        let result =
            if series.ends_in_a_result(run.is_some()) { Some(series.last) } else { series.full };
        self.attempts.push(Attempt { line, run, result, snapshots, ..Attempt::default() });
    }

    fn close_trace(&mut self, budget: &mut Budget) {
        let Some((trace, run)) = self.trace.take().map(|trace| trace.finish(budget)) else {
            return;
        };
        let (line, run) = (trace.line, run.map(Box::new));
        self.attempts.push(Attempt { line, run, trace: Some(trace.into()), ..Attempt::default() });
    }

    /// `denies_tour` is whether the file says that there is none.
    pub fn finish(mut self, denies_tour: bool, budget: &mut Budget) -> Vec<Attempt> {
        self.close_series();
        self.close_trace(budget);
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.snapshots > 1) {
            attempt.result.take_if(|found| found.is_unfinished_route());
        }
        let board_size = |attempt: &Attempt| match &attempt.result.as_ref()?.answer {
            Answer::Board(board) => Some(board.size),
            _ => None,
        };
        let sizes = Vec::from_iter(self.attempts.iter().filter_map(board_size));
        let printed = sizes.first().copied().filter(|first| sizes.iter().all(|size| size == first));
        self.attempts.sort_by_key(|attempt| attempt.line);
        for run in self.log.take().map_or(Vec::new(), |log| log.finish(printed)).into_iter().rev() {
            let ends_unfinished =
                denies_tour || self.results().last().is_some_and(Found::is_unfinished_board);
            if !self.log_may_be_route || self.says_more_than_a_route(&run, ends_unfinished) {
                let may_be_route = self.log_may_be_route && run.backoffs == 0 && !ends_unfinished;
                self.add_run(run, may_be_route);
            }
        }
        self.attempts
    }

    fn results(&self) -> impl Iterator<Item = &Found> {
        self.attempts.iter().filter_map(|attempt| attempt.result.as_ref())
    }

    /// For a list of squares that has been read both as a run and as a route.
    fn says_more_than_a_route(&self, run: &RunChecker, ends_unfinished: bool) -> bool {
        let is_whole = |found: &Found| {
            found.is_convincing && !found.is_unfinished_route() && !found.is_unfinished_board()
        };
        match run.fault {
            Some(_) => run.bug().is_some() || ends_unfinished,
            None if run.backoffs > 0 => true,
            None => {
                !self.results().any(is_whole)
                    && (ends_unfinished || run.assumed.reading.names_its_start())
            }
        }
    }

    /// What is printed among a log's lines shows its progress, unless it is a full board. The next
    /// board or route is its result.
    fn add_run(&mut self, run: RunChecker, may_be_route: bool) {
        let (first, last) = (run.lines.first().copied().unwrap_or(0), run.last_line);
        let is_result = |found: &Found| match found.answer {
            Answer::Board(_) => !found.is_unfinished_board(),
            _ => !self.log_may_be_route && found.is_convincing,
        };
        self.attempts.retain(|other| {
            !(first..=last).contains(&other.line)
                || other.trace.is_some()
                || other.result.as_ref().is_some_and(is_result)
        });
        let (at, run) =
            (self.attempts.partition_point(|other| other.line <= last), Some(Box::new(run)));
        match self
            .attempts
            .get_mut(at)
            .filter(|next| next.trace.is_none() && (next.snapshots > 0 || next.run.is_none()))
        {
            Some(next) => (next.line, next.run) = (first, run),
            None => {
                self.attempts.push(Attempt { line: first, run, may_be_route, ..Attempt::default() })
            }
        }
        self.attempts.sort_by_key(|attempt| attempt.line);
    }
}

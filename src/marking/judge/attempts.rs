//! Takes in a file as it is read, and sorts it into attempts: each a run, a result, or both.

use std::ops::ControlFlow;

use super::Assignment;
use super::logs::Logs;
use super::run::RunChecker;
use super::series::Series;
use super::trace::{Trace, TraceChecker};
use crate::engine::Budget;
use crate::marking::read::{Found, Part, Printed};

/// The moves of a run that are kept to find its bug, and to replay it.
const KEPT_TO_DIAGNOSE: usize = 400_000;
pub const KEPT_TO_REPLAY: usize = 2_000_000;
/// Only this many results are marked, since a program that prints all its tours may never end.
pub const MAX_ATTEMPTS: usize = 100_000;

#[derive(Default)]
pub struct Attempt {
    pub line: usize,
    /// The run and the trace are boxed to save memory, since most attempts have neither.
    pub run: Option<Box<RunChecker>>,
    pub result: Option<Found>,
    /// Boards or routes that show progress, though not move by move.
    pub snapshots: usize,
    pub trace: Option<Box<Trace>>,
}

pub struct AttemptSplitter {
    assignment: Assignment,
    is_replayed: bool,
    trace: Option<TraceChecker>,
    logs: Logs,
    series: Option<Series>,
    attempts: Vec<Attempt>,
}

fn most_kept(is_replayed: bool) -> usize {
    if is_replayed { KEPT_TO_REPLAY } else { KEPT_TO_DIAGNOSE }
}

impl AttemptSplitter {
    pub fn new(assignment: Assignment, is_replayed: bool) -> Self {
        Self {
            assignment,
            is_replayed,
            trace: None,
            logs: Logs::new(assignment, most_kept(is_replayed)),
            series: None,
            attempts: Vec::new(),
        }
    }

    pub fn take(&mut self, item: Part, budget: &mut Budget) -> ControlFlow<()> {
        let (assignment, most_kept) = (self.assignment, most_kept(self.is_replayed));
        let run = match item {
            Part::Row(line, row) => {
                if row.tick == 1 {
                    self.close_trace(budget);
                }
                let trace = self.trace.get_or_insert_with(|| {
                    TraceChecker::new(assignment, row, most_kept, self.is_replayed)
                });
                trace.take(line, row, budget);
                trace.current()
            }
            Part::LogLine(line, said) => {
                self.logs.take(line, said);
                self.logs.current()
            }
            Part::Found(found) => {
                self.take_found(found);
                self.series.as_ref().and_then(Series::current)
            }
        };
        let has_enough = |run: &RunChecker| {
            if self.is_replayed {
                return run.moves.len() == most_kept;
            }
            // The result of a student's own task may still come after a hopeless run.
            run.is_hopeless() && assignment.own_backoffs.is_none()
        };
        match run.is_some_and(has_enough) || self.attempts.len() > MAX_ATTEMPTS {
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
            self.series = Series::new(found, self.assignment, most_kept(self.is_replayed));
            return;
        }
        // A route that is printed again and again as it grows shows progress.
        let first_of = |found: &Found| {
            if let Printed::Route(route) = &found.printed { Some(route.first) } else { None }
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

    pub fn finish(mut self, budget: &mut Budget) -> Vec<Attempt> {
        self.close_series();
        self.close_trace(budget);
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.snapshots > 1) {
            attempt.result.take_if(|found| found.is_unfinished_route());
        }
        let board_size = |attempt: &Attempt| Some(attempt.result.as_ref()?.board()?.size);
        let sizes = Vec::from_iter(self.attempts.iter().filter_map(board_size));
        let printed = sizes.first().copied().filter(|first| sizes.iter().all(|size| size == first));
        self.attempts.sort_by_key(|attempt| attempt.line);
        let runs = self.logs.finish(printed);
        // An unfinished board before the log shows where the program begins.
        let begins = runs.first().map_or(0, |run| run.first_line);
        self.attempts.retain(|it| {
            it.line > begins || !it.result.as_ref().is_some_and(Found::is_unfinished_board)
        });
        for run in runs.into_iter().rev() {
            add_run(&mut self.attempts, run);
        }
        self.attempts
    }
}

/// What is printed among a log's lines shows its progress, unless it is a full board or route. The
/// next board or route is its result.
fn add_run(attempts: &mut Vec<Attempt>, run: RunChecker) {
    let (first, last) = (run.first_line, run.last_line);
    attempts.retain(|other| {
        !(first..=last).contains(&other.line)
            || other.trace.is_some()
            || other.result.as_ref().is_some_and(|found| !found.is_unfinished_board())
    });
    let (at, run) = (attempts.partition_point(|other| other.line <= last), Some(Box::new(run)));
    let is_free =
        |next: &&mut Attempt| next.trace.is_none() && (next.snapshots > 0 || next.run.is_none());
    match attempts.get_mut(at).filter(is_free) {
        Some(next) => (next.line, next.run) = (first, run),
        None => attempts.push(Attempt { line: first, run, ..Attempt::default() }),
    }
    attempts.sort_by_key(|attempt| attempt.line);
}

//! Takes in a file as it is read, and sorts it into attempts: each a run, a result, or both.

use std::ops::ControlFlow;

use super::follower::Follower;
use super::runs::{Record, Runs};
use super::series::Series;
use super::tracer::Tracer;
use super::{Assignment, Mark};
use crate::engine::Budget;
use crate::grading::read::{Answer, Excerpt, Found};

/// The moves of a run that are kept to find its bug, and to replay it.
const KEPT_TO_DIAGNOSE: usize = 200_000;
pub const KEPT_TO_REPLAY: usize = 2_000_000;
/// A program that prints all its tours has no end.
const MOST_ATTEMPTS: usize = 100_000;

#[derive(Default)]
pub struct Attempt {
    pub line: usize,
    pub run: Option<Follower>,
    pub result: Option<Found>,
    /// Boards that show progress, though not move by move.
    pub glimpses: usize,
    pub is_trace: bool,
    /// A trace's, where it has been compared with a search.
    pub mark: Option<Mark>,
}

pub struct Hearing {
    assignment: Assignment,
    is_replayed: bool,
    tracer: Option<(usize, Tracer)>,
    log: Runs,
    series: Option<Series>,
    attempts: Vec<Attempt>,
}

impl Hearing {
    pub fn new(assignment: Assignment, is_replayed: bool) -> Self {
        let log = Runs::new(assignment, Self::most_kept(is_replayed), Record::Log);
        Self { assignment, is_replayed, tracer: None, log, series: None, attempts: Vec::new() }
    }

    fn most_kept(is_replayed: bool) -> usize {
        if is_replayed { KEPT_TO_REPLAY } else { KEPT_TO_DIAGNOSE }
    }

    pub fn take(&mut self, excerpt: Excerpt, budget: &mut Budget) -> ControlFlow<()> {
        let most_kept = Self::most_kept(self.is_replayed);
        let run = match excerpt {
            Excerpt::Row(line, row) => {
                if row.tick == 1 {
                    self.close_trace(budget);
                }
                let new = || (line, Tracer::new(self.assignment, row, most_kept, self.is_replayed));
                let (_, tracer) = self.tracer.get_or_insert_with(new);
                tracer.take(line, row, budget);
                tracer.current()
            }
            Excerpt::Mention(mention) => {
                self.log.take(mention);
                self.log.current()
            }
            Excerpt::Found(found) => {
                self.take_found(found);
                self.series.as_ref().and_then(Series::current)
            }
        };
        let has_enough = |run: &Follower| {
            if self.is_replayed { run.strides.len() == most_kept } else { run.is_hopeless() }
        };
        match run.is_some_and(has_enough) || self.attempts.len() >= MOST_ATTEMPTS {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    fn take_found(&mut self, found: Found) {
        let other = match &mut self.series {
            Some(series) if matches!(found.work, Answer::Board(_)) => series.take(found),
            _ => Some(found),
        };
        let Some(found) = other else { return };
        self.close_series();
        match &found.work {
            Answer::Board(board) if board.has_empty_squares() => {
                let board = board.clone();
                self.series = Some(Series::new(
                    found,
                    &board,
                    self.assignment,
                    Self::most_kept(self.is_replayed),
                ));
            }
            _ => self.attempts.push(Attempt {
                line: found.line,
                result: Some(found),
                ..Attempt::default()
            }),
        }
    }

    fn close_series(&mut self) {
        let Some(mut series) = self.series.take() else { return };
        let (run, is_result, line) =
            (series.take_run(), series.ends_in_a_result(), series.last.line);
        let result = if is_result { Some(series.last) } else { series.full };
        self.attempts.push(Attempt {
            line,
            run,
            result,
            glimpses: series.boards,
            ..Attempt::default()
        });
    }

    fn close_trace(&mut self, budget: &mut Budget) {
        let Some((line, tracer)) = self.tracer.take() else { return };
        let (mark, run) = tracer.finish(budget);
        self.attempts.push(Attempt { line, run, mark, is_trace: true, ..Attempt::default() });
    }

    pub fn finish(mut self, budget: &mut Budget) -> Vec<Attempt> {
        self.close_series();
        self.close_trace(budget);
        let board_size = |attempt: &Attempt| match &attempt.result.as_ref()?.work {
            Answer::Board(board) => Some(board.size),
            Answer::Route(_) => None,
        };
        let sizes = Vec::from_iter(self.attempts.iter().filter_map(board_size));
        let printed = sizes.first().copied().filter(|first| sizes.iter().all(|size| size == first));
        let mut attempts = self.attempts;
        for run in self.log.finish(printed).into_iter().rev() {
            let (first, last) = (run.lines[0], run.last_line);
            // Unfinished boards among a log's lines show its progress, and the next is its result.
            let is_unfinished = |found: &Found| matches!(&found.work, Answer::Board(board) if board.has_empty_squares());
            attempts.retain(|other| {
                !(first..last).contains(&other.line)
                    || other.is_trace
                    || other.result.as_ref().is_some_and(|found| !is_unfinished(found))
            });
            attempts.sort_by_key(|attempt| attempt.line);
            match attempts
                .iter_mut()
                .find(|other| other.line > last)
                .filter(|next| !next.is_trace && (next.glimpses > 0 || next.run.is_none()))
            {
                Some(next) => (next.line, next.run) = (first, Some(run)),
                None => {
                    attempts.push(Attempt { line: first, run: Some(run), ..Attempt::default() })
                }
            }
        }
        attempts.sort_by_key(|attempt| attempt.line);
        attempts
    }
}

//! Takes in a file as it is read, and sorts it into attempts: each a run, a result, or both.

use std::ops::ControlFlow;

use super::excerpt::TraceExcerpt;
use super::logs::Logs;
use super::results::CheckedResult;
use super::seen::{Attempt, ProgramOutput};
use super::series::{FinishedSeries, Series};
use super::trace::{FinishedTrace, TraceReader};
use crate::engine::{Budget, Size, TraceRow};
use crate::marking::assignment::Assignment;
use crate::marking::follow::ProgramRun;
use crate::marking::moves::Pair;
use crate::marking::read::{Contents, FilePart, Found, Printed};

/// The moves of a run that are kept to find its bug, and to replay it.
pub const KEPT_TO_DIAGNOSE: usize = 400_000;
pub const KEPT_TO_REPLAY: usize = 2_000_000;
/// Only this many results are marked, since a program that prints all its tours may never end.
pub const MAX_ATTEMPTS: usize = 100_000;

/// An attempt while the file is still being read, when later lines may yet add to it.
#[derive(Default)]
struct Draft {
    line: usize,
    run: Option<Box<ProgramRun>>,
    found: Option<Found>,
    snapshots: usize,
    excerpt: Option<Box<TraceExcerpt>>,
    is_a_trace: bool,
}

pub struct AttemptSplitter {
    assignment: Assignment,
    is_replayed: bool,
    trace: Option<TraceReader>,
    logs: Logs,
    series: Option<Series>,
    drafts: Vec<Draft>,
}

fn max_kept(is_replayed: bool) -> usize {
    if is_replayed { KEPT_TO_REPLAY } else { KEPT_TO_DIAGNOSE }
}

impl AttemptSplitter {
    pub fn new(assignment: Assignment, is_replayed: bool) -> Self {
        Self {
            assignment,
            is_replayed,
            trace: None,
            logs: Logs::new(assignment, max_kept(is_replayed)),
            series: None,
            drafts: Vec::new(),
        }
    }

    /// Says to stop once the rest of the file could change nothing.
    pub fn take(&mut self, part: FilePart, budget: &mut Budget) -> ControlFlow<()> {
        let run = match part {
            FilePart::Row(line, row) => {
                self.take_row(line, row, budget);
                self.trace.as_ref().and_then(TraceReader::run)
            }
            FilePart::LogLine(line, said) => {
                self.logs.take(line, said);
                self.logs.run()
            }
            FilePart::Found(found) => {
                self.take_found(found);
                self.series.as_ref().and_then(Series::run)
            }
        };
        if run.is_some_and(|run| self.has_enough_of(run)) || self.drafts.len() > MAX_ATTEMPTS {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn has_enough_of(&self, run: &ProgramRun) -> bool {
        if self.is_replayed {
            return run.history.moves.len() == KEPT_TO_REPLAY;
        }
        // The result of a student's own task may still come after a hopeless run.
        run.is_hopeless() && self.assignment.own_backoffs.is_none()
    }

    fn take_row(&mut self, line: usize, row: TraceRow, budget: &mut Budget) {
        if row.tick == 1 {
            self.close_trace();
        }
        let trace = self.trace.get_or_insert_with(|| {
            TraceReader::new(line, row, self.assignment, max_kept(self.is_replayed), budget)
        });
        trace.take(line, row);
    }

    fn take_found(&mut self, found: Found) {
        let other = match &mut self.series {
            Some(series) => series.take(found),
            None => Some(found),
        };
        let Some(found) = other else { return };
        self.close_series();
        if found.is_unfinished_board() {
            self.series = Series::new(found, self.assignment, max_kept(self.is_replayed));
            return;
        }
        // A route that is printed again and again as it grows shows progress.
        let is_earlier_state = |last: &mut Draft| {
            last.found.as_ref().is_some_and(|earlier| {
                earlier.is_unfinished_route() && start_of_route(earlier) == start_of_route(&found)
            })
        };
        let snapshots = match self.drafts.pop_if(is_earlier_state) {
            Some(earlier) => earlier.snapshots.max(1) + 1,
            None => 0,
        };
        self.drafts.push(Draft {
            line: found.line,
            found: Some(found),
            snapshots,
            ..Draft::default()
        });
    }

    fn close_series(&mut self) {
        let Some(series) = self.series.take() else { return };
        let FinishedSeries { line, boards, run, result } = series.finish();
        let run = run.map(Box::new);
        self.drafts.push(Draft { line, run, found: result, snapshots: boards, ..Draft::default() });
    }

    fn close_trace(&mut self) {
        let Some(trace) = self.trace.take() else { return };
        let draft = Draft { line: trace.first_line, is_a_trace: true, ..Draft::default() };
        match trace.finish() {
            FinishedTrace::Run(None) => {}
            FinishedTrace::Run(run) => self.drafts.push(Draft { run, ..draft }),
            FinishedTrace::Excerpt(excerpt) => {
                self.drafts.push(Draft { excerpt: Some(excerpt), ..draft });
            }
        }
    }

    pub fn finish(mut self, contents: Contents) -> ProgramOutput {
        self.close_series();
        self.close_trace();
        let mut drafts = self.drafts;
        // The last of several unfinished routes is one more snapshot, and no result.
        for draft in drafts.iter_mut().filter(|draft| draft.snapshots > 1) {
            draft.found.take_if(|found| found.is_unfinished_route());
        }
        drafts.sort_by_key(|draft| draft.line);
        let runs = self.logs.finish(only_board_size(&drafts));
        // An unfinished board before the log shows where the program begins.
        let log_begins = runs.first().map_or(0, |run| run.history.first_line);
        drafts.retain(|draft| draft.line > log_begins || !draft.has_unfinished_board());
        for run in runs.into_iter().rev() {
            add_run(&mut drafts, run);
        }

        let has_more_attempts = drafts.len() > MAX_ATTEMPTS;
        drafts.truncate(MAX_ATTEMPTS);
        let attempts = drafts.into_iter().map(|draft| draft.checked(self.assignment)).collect();
        ProgramOutput { attempts, has_more_attempts, contents }
    }
}

impl Draft {
    fn has_unfinished_board(&self) -> bool {
        self.found.as_ref().is_some_and(Found::is_unfinished_board)
    }

    fn checked(self, assignment: Assignment) -> Attempt {
        let Self { line, run, found, snapshots, excerpt, .. } = self;
        let result = found.map(|found| CheckedResult::new(&found, assignment));
        Attempt { line, run, result, snapshots, excerpt }
    }
}

fn start_of_route(found: &Found) -> Option<Pair> {
    match &found.printed {
        Printed::Route(route) => Some(route.first),
        Printed::Board(_) | Printed::Unclear(_) => None,
    }
}

/// The size of the file's boards, if they all have the same.
fn only_board_size(drafts: &[Draft]) -> Option<Size> {
    let mut sizes = drafts.iter().filter_map(|draft| Some(draft.found.as_ref()?.board()?.size));
    let first = sizes.next()?;
    sizes.all(|size| size == first).then_some(first)
}

/// What is printed among a log's lines shows its progress, unless it is a full board or route. The
/// next board or route is its result.
fn add_run(drafts: &mut Vec<Draft>, run: ProgramRun) {
    let lines = run.history.first_line..=run.history.last_line;
    drafts.retain(|other| {
        let is_result = other.found.is_some() && !other.has_unfinished_board();
        !lines.contains(&other.line) || other.is_a_trace || is_result
    });
    let after = drafts.partition_point(|other| other.line <= *lines.end());
    match drafts.get_mut(after) {
        Some(next) if !next.is_a_trace && (next.snapshots > 0 || next.run.is_none()) => {
            next.line = *lines.start();
            next.run = Some(Box::new(run));
        }
        _ => drafts.push(Draft {
            line: *lines.start(),
            run: Some(Box::new(run)),
            ..Draft::default()
        }),
    }
    drafts.sort_by_key(|draft| draft.line);
}

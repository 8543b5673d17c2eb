//! A trace is a log with counters. Its moves are followed as any log's are, and its counters are
//! checked against each other.

use super::columns::ColumnCheck;
use super::excerpt::TraceExcerpt;
use crate::engine::{Budget, TraceRow};
use crate::marking::assignment::Assignment;
use crate::marking::follow::{Conventions, Ending, Log, ProgramRun, RowsAtFault, moves_of};
use crate::marking::moves::{Stored, Write};

pub struct TraceReader {
    pub first_line: usize,
    columns: ColumnCheck,
    rows: Rows,
}

enum Rows {
    FromTheStart(Box<WholeTrace>),
    FromMidRun(Box<TraceExcerpt>),
}

/// What a trace turned out to be.
pub enum FinishedTrace {
    Run(Option<Box<ProgramRun>>),
    Excerpt(Box<TraceExcerpt>),
}

struct WholeTrace {
    log: Log,
    /// This is added to each step, so that steps count from 1 whatever the trace counts from.
    step_shift: i32,
    /// The rows among which the first fault may yet be found, each with its line.
    kept: Vec<(usize, TraceRow)>,
}

impl TraceReader {
    pub fn new(
        line: usize,
        first: TraceRow,
        assignment: Assignment,
        max_kept: usize,
        budget: &mut Budget,
    ) -> Self {
        let table = assignment.binds_order.then(|| moves_of(assignment.rules));
        let rows = if first.tick == 1 {
            Rows::FromTheStart(Box::new(WholeTrace {
                log: Log::new(Conventions::TRACE, assignment, max_kept),
                step_shift: 2_i32.saturating_sub(first.step),
                kept: Vec::new(),
            }))
        } else {
            Rows::FromMidRun(Box::new(TraceExcerpt::new(assignment.setup(), first.tick, budget)))
        };
        Self { first_line: line, columns: ColumnCheck::new(table), rows }
    }

    pub fn run(&self) -> Option<&ProgramRun> {
        match &self.rows {
            Rows::FromTheStart(trace) => trace.log.run(),
            Rows::FromMidRun(_) => None,
        }
    }

    pub fn take(&mut self, line: usize, row: TraceRow) {
        let counts_on = self.columns.take(row);
        match &mut self.rows {
            Rows::FromTheStart(trace) => trace.take(line, row, counts_on),
            Rows::FromMidRun(excerpt) => {
                excerpt.take(row);
                if !counts_on && excerpt.miscounted_line.is_none() {
                    excerpt.miscounted_line = Some(line);
                }
            }
        }
    }

    pub fn finish(self) -> FinishedTrace {
        match self.rows {
            Rows::FromTheStart(trace) => FinishedTrace::Run(trace.finish().map(Box::new)),
            Rows::FromMidRun(excerpt) => FinishedTrace::Excerpt(excerpt),
        }
    }
}

impl WholeTrace {
    fn take(&mut self, line: usize, row: TraceRow, counts_on: bool) {
        match self.log.run() {
            None => self.kept.push((line, row)),
            // The rows so far are right, so only the last of them is still needed.
            Some(run) if run.fault.is_none() => {
                self.kept.drain(..self.kept.len() - 1);
                self.kept.push((line, row));
            }
            Some(_) => {}
        }
        let step = row.step.saturating_add(self.step_shift);
        self.log.take(Write { line, at: (row.x, row.y), value: Stored::Number(step) });
        if !counts_on {
            self.log.take_miscount(line);
        }
    }

    fn finish(self) -> Option<ProgramRun> {
        let mut run = self.log.finish(None, Ending::Unknown)?;
        if let Some(fault) = &mut run.fault
            && let Some(at) = self.kept.iter().position(|&(line, _)| line == fault.line)
        {
            let before = at.checked_sub(1).map(|before| self.kept[before].1);
            fault.rows = Some(RowsAtFault { before, theirs: self.kept[at].1 });
        }
        Some(run)
    }
}

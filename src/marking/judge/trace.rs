//! A trace is a log with counters. Its moves go to the referee, its columns are checked against
//! each other, and it is compared with the search that fits it best, to show where it differs.

use super::columns::ColumnCheck;
use super::comparison::{Cause, Comparison, Difference, likely_cause, nearest_search};
use super::log::Log;
use super::referee::moves_of;
use super::run::RunChecker;
use super::{Assignment, Bug, Evidence, Facts, Mark, Remark, Verdict};
use crate::engine::{Budget, GaveUp, Tick, TraceRow};
use crate::marking::moves::{Record, Write};

/// The search to compare with is chosen on this many rows.
const OPENING: usize = 20_000;

pub struct TraceChecker {
    assignment: Assignment,
    opening: Vec<(usize, TraceRow)>,
    /// Chosen once the opening is whole.
    comparison: Option<Result<Comparison, GaveUp>>,
    columns: ColumnCheck,
    /// Only a trace from tick 1 has a path of its own to follow.
    log: Option<Log>,
    /// This is added to each step, so that steps count from 1 whatever the trace counts from.
    step_shift: i32,
    is_replayed: bool,
}

pub struct Trace {
    pub line: usize,
    first_tick: Tick,
    comparison: Result<Comparison, GaveUp>,
    column_fault: Option<usize>,
    cause: Option<Cause>,
}

impl TraceChecker {
    pub fn new(
        assignment: Assignment,
        first: TraceRow,
        most_kept: usize,
        is_replayed: bool,
    ) -> Self {
        let columns = ColumnCheck::new(assignment.binds_order.then(|| moves_of(assignment.rules)));
        Self {
            assignment,
            opening: Vec::new(),
            comparison: None,
            columns,
            log: (first.tick == 1).then(|| Log::new(Record::Trace, assignment, most_kept)),
            step_shift: 2i32.saturating_sub(first.step),
            is_replayed,
        }
    }

    pub fn current(&self) -> Option<&RunChecker> {
        self.log.as_ref()?.run()
    }

    pub fn take(&mut self, line: usize, row: TraceRow, budget: &mut Budget) {
        match &mut self.comparison {
            None => self.opening.push((line, row)),
            Some(Ok(comparison)) => comparison.take(line, row),
            Some(Err(_)) => {}
        }
        self.columns.take(line, row);
        if self.comparison.is_none() && self.opening.len() == OPENING {
            self.compare(budget);
        }
        if let Some(log) = &mut self.log {
            log.take(Write {
                line,
                at: (row.x, row.y),
                value: row.step.saturating_add(self.step_shift),
            });
        }
    }

    /// Rows that are those of a right search need no referee.
    fn compare(&mut self, budget: &mut Budget) {
        let comparison = nearest_search(&self.opening, &self.assignment, budget);
        if comparison.as_ref().is_ok_and(|it| it.difference.is_none()) && !self.is_replayed {
            self.log = None;
        }
        self.comparison = Some(comparison);
    }

    pub fn finish(mut self, budget: &mut Budget) -> (Trace, Option<RunChecker>) {
        if self.comparison.is_none() {
            self.compare(budget);
        }
        let comparison = self.comparison.unwrap_or(Err(GaveUp::OutOfReach));
        let size = comparison
            .as_ref()
            .ok()
            .filter(|it| it.difference.is_none())
            .map(|it| it.search.setup().size);
        let cause = comparison.as_ref().ok().and_then(|it| likely_cause(&self.opening, it, budget));
        let (line, TraceRow { tick: first_tick, .. }) = self.opening[0];
        let trace = Trace { line, first_tick, comparison, column_fault: self.columns.fault, cause };
        (trace, self.log.and_then(|log| log.finish(size, false)))
    }
}

impl Trace {
    /// `None` if it only differs from our search, and so is to be judged as a log would be.
    pub fn mark(&self, assignment: Assignment, run: Option<&RunChecker>) -> Option<Mark> {
        let Ok(comparison) = &self.comparison else {
            return Some(Mark::new(Verdict::Unreadable, Remark::TraceOutOfTime));
        };
        let mut mark = match (comparison.difference, run) {
            (None, _) => self.agreement(comparison),
            (Some(difference), Some(run)) => {
                let move_fault = run.fault.as_ref().map(|fault| fault.line);
                let fault = move_fault.into_iter().chain(self.column_fault).min()?;
                if fault > difference.line
                    || (comparison.rows_agreeing == 0 && !assignment.is_stated())
                {
                    let columns = Mark::new(Verdict::Wrong, Remark::ColumnsDisagree(fault));
                    return (move_fault != Some(fault)).then_some(columns);
                }
                self.disagreement(difference, comparison, run.bug())
            }
            (Some(difference), None) if self.is_sure_of(difference, comparison, assignment) => {
                self.disagreement(difference, comparison, None)
            }
            (Some(_), None) => {
                let lacking = if assignment.is_stated() {
                    Remark::GiveOrder
                } else {
                    Remark::GiveSizeAndStart
                };
                return Some(Mark::new(Verdict::Unreadable, lacking));
            }
        };
        let setup = comparison.search.setup();
        mark.remarks.extend((!assignment.is_stated()).then_some(Remark::ComparedWith(setup)));
        (mark.facts.size, mark.facts.start) = (Some(setup.size), Some(setup.start));
        Some(mark)
    }

    /// With no path to follow, a difference is a fault only if it is known which search it should be.
    fn is_sure_of(
        &self,
        difference: Difference,
        comparison: &Comparison,
        assignment: Assignment,
    ) -> bool {
        let (size, row) = (comparison.search.setup().size, difference.theirs);
        match comparison.rows_agreeing {
            _ if self.column_fault == Some(difference.line) => true,
            0 => assignment.is_stated() && assignment.binds_order,
            OPENING.. => {
                assignment.is_stated() || (row.x < size.rows().into() && row.y < size.cols().into())
            }
            _ => assignment.is_stated(),
        }
    }

    fn agreement(&self, comparison: &Comparison) -> Mark {
        let (setup, complete) = (comparison.search.setup(), comparison.search.outcome().is_some());
        let remark = Remark::TraceAgrees { ticks: comparison.rows_agreeing as Tick, complete };
        let (order, matches) =
            (setup.is_plain().then_some(setup.order), Some(complete && self.first_tick == 1));
        Mark {
            facts: Facts { order, matches, ..Facts::default() },
            ..Mark::new(Verdict::Trace, remark)
        }
    }

    fn disagreement(
        &self,
        difference: Difference,
        comparison: &Comparison,
        bug: Option<Bug>,
    ) -> Mark {
        let (Difference { theirs, ours, event, .. }, setup) =
            (difference, comparison.search.setup());
        let tick = ours.unwrap_or(theirs).tick;
        let remark =
            ours.map_or(Remark::TraceRunsOn(tick), |ours| Remark::TraceDiffers { ours, theirs });
        let mut mark = Mark::new(Verdict::Wrong, remark);
        // With no known mistake to name, the right move is the best clue.
        let clue = event.map(|event| Remark::RightMove(event, setup));
        mark.remarks.extend(self.cause.map(Remark::Cause).or(bug.map(Remark::Bug)).or(clue));
        mark.facts.bug = match self.cause {
            Some(Cause::Mistake(mistake)) if mistake.erases() => Some(Bug::ForgetD),
            Some(Cause::Mistake(_)) => Some(Bug::NoErase),
            Some(Cause::Swapped) => None,
            None => bug,
        };
        Mark { evidence: Some(Evidence::Rows { setup, tick, ours, theirs }), ..mark }
    }
}

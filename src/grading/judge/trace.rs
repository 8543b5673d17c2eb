//! Judges a trace as its rows come: against the search that fits it, and else on its own terms.

use super::follower::Follower;
use super::ledger::Ledger;
use super::referee::moves_of;
use super::runs::{OPENING, Record, Runs};
use super::trace::{Cause, Divergence, Fit, best_fit, likely_cause};
use super::{Assignment, Bug, Evidence, Facts, Mark, Remark, Verdict};
use crate::engine::{Budget, GaveUp, Tick, TraceRow};
use crate::grading::trail::{Mention, Said};

pub struct Tracer {
    assignment: Assignment,
    opening: Vec<(usize, TraceRow)>,
    /// Chosen once the opening is whole.
    fit: Option<Result<Fit, GaveUp>>,
    ledger: Ledger,
    /// Only a trace from tick 1 can be followed on its own terms.
    runs: Option<Runs>,
    is_replayed: bool,
}

impl Tracer {
    pub fn new(
        assignment: Assignment,
        first: TraceRow,
        most_kept: usize,
        is_replayed: bool,
    ) -> Self {
        let runs = (first.tick == 1).then(|| Runs::new(assignment, most_kept, Record::Trace));
        Self {
            assignment,
            opening: Vec::new(),
            fit: None,
            ledger: Ledger::default(),
            runs,
            is_replayed,
        }
    }

    pub fn current(&self) -> Option<&Follower> {
        self.runs.as_ref()?.current()
    }

    pub fn take(&mut self, line: usize, row: TraceRow, budget: &mut Budget) {
        match &mut self.fit {
            None => self.opening.push((line, row)),
            Some(Ok(fit)) => fit.take(line, row),
            Some(Err(_)) => {}
        }
        self.ledger.take(line, row);
        if let Some(runs) = &mut self.runs {
            let square = (row.x, row.y);
            runs.take(Mention {
                line,
                said: if row.push { Said::Push(square) } else { Said::Pop(Some(square)) },
            });
        }
        if self.fit.is_none() && self.opening.len() == OPENING {
            let fit = best_fit(&self.opening, &self.assignment, budget);
            // So many rows of one search leave no doubt which it is.
            if fit.as_ref().is_ok_and(|fit| fit.divergence.is_none()) && !self.is_replayed {
                self.runs = None;
            }
            self.fit = Some(fit);
        }
    }

    /// With no mark, the run is to be judged as a log's would be.
    pub fn finish(mut self, budget: &mut Budget) -> (Option<Mark>, Option<Follower>) {
        let fit =
            self.fit.take().unwrap_or_else(|| best_fit(&self.opening, &self.assignment, budget));
        let fits = fit.as_ref().ok().filter(|fit| fit.divergence.is_none());
        let size = fits.map(|fit| fit.search.setup().size);
        let run = self
            .runs
            .take()
            .filter(|_| fits.is_none() || self.is_replayed)
            .and_then(|runs| runs.finish(size).into_iter().next());
        let mark = match fit {
            Err(_) => Some(Mark::new(Verdict::Unreadable, Remark::TraceOutOfTime)),
            Ok(fit) => self.mark(&fit, run.as_ref(), budget),
        };
        (mark, run)
    }

    fn mark(&self, fit: &Fit, run: Option<&Follower>, budget: &mut Budget) -> Option<Mark> {
        let (assignment, setup) = (self.assignment, fit.search.setup());
        let is_stated = assignment.size.is_some() && assignment.start.is_some();
        let mut mark = match (fit.divergence, run) {
            (None, _) => {
                let (ticks, complete) = (fit.rows_agreeing as Tick, fit.search.outcome().is_some());
                let matches = Some(complete && self.opening[0].1.tick == 1);
                let facts = Facts {
                    order: setup.is_plain().then_some(setup.order),
                    matches,
                    ..Facts::default()
                };
                Mark { facts, ..Mark::new(Verdict::Trace, Remark::TraceAgrees { ticks, complete }) }
            }
            (Some(divergence), Some(run)) => {
                let moves = assignment.binds_order.then(|| moves_of(setup));
                let is_misnumbered = run.offence.is_none() && self.ledger.misnumbers(moves);
                let misses_start = assignment.start.is_some_and(|start| run.start() != Some(start));
                let fault = [run.offence.map(|offence| offence.line), self.ledger.slip]
                    .into_iter()
                    .flatten()
                    .min();
                let is_same_move = divergence.ours.is_some_and(|ours| {
                    (ours.x, ours.y) == (divergence.theirs.x, divergence.theirs.y)
                });
                let shows_it = fault.is_some_and(|line| line <= divergence.line)
                    && (fit.rows_agreeing > 0 || is_stated);
                if shows_it || (is_misnumbered && is_same_move) || (misses_start && is_stated) {
                    self.diverged(
                        divergence,
                        fit,
                        run.offence.and_then(|offence| offence.bug),
                        budget,
                    )
                } else if fault == self.ledger.slip && (fault.is_some() || is_misnumbered) {
                    return Some(Mark::new(
                        Verdict::Wrong,
                        Remark::ColumnsDisagree(fault.unwrap_or(divergence.line)),
                    ));
                } else {
                    return None;
                }
            }
            (Some(divergence), None) => {
                let is_sure = is_stated && (assignment.binds_order || fit.rows_agreeing > 0);
                let is_inside = |row: TraceRow| {
                    row.x < setup.size.rows().into() && row.y < setup.size.cols().into()
                };
                let is_late = fit.rows_agreeing >= OPENING && is_inside(divergence.theirs);
                if !is_sure && !is_late && self.ledger.slip != Some(divergence.line) {
                    return Some(Mark::new(
                        Verdict::Unreadable,
                        if is_stated { Remark::GiveOrder } else { Remark::GiveSizeAndStart },
                    ));
                }
                self.diverged(divergence, fit, None, budget)
            }
        };
        mark.remarks.extend((!is_stated).then_some(Remark::ComparedWith(setup)));
        (mark.facts.size, mark.facts.start) = (Some(setup.size), Some(setup.start));
        Some(mark)
    }

    fn diverged(
        &self,
        divergence: Divergence,
        fit: &Fit,
        bug: Option<Bug>,
        budget: &mut Budget,
    ) -> Mark {
        let (Divergence { theirs, ours, event, .. }, setup) = (divergence, fit.search.setup());
        let tick = ours.unwrap_or(theirs).tick;
        let mut mark = Mark::new(
            Verdict::Wrong,
            ours.map_or(Remark::TraceRunsOn(tick), |ours| Remark::TraceDiffers { ours, theirs }),
        );
        let cause = likely_cause(&self.opening, fit, budget);
        // With no known mistake to name, the right move is the best clue.
        let clue = event.map(|event| Remark::RightMove(event, setup));
        mark.remarks.extend(cause.map(Remark::Cause).or(bug.map(Remark::Bug)).or(clue));
        mark.facts.bug = match cause {
            Some(Cause::Mistake(mistake)) => {
                Some(if mistake.erases() { Bug::ForgetD } else { Bug::NoErase })
            }
            Some(Cause::Swapped) => None,
            None => bug,
        };
        Mark { evidence: Some(Evidence::Rows { setup, tick, ours, theirs }), ..mark }
    }
}

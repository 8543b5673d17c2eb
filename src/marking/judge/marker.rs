//! The policy of marking: which verdict a file gets, and which remarks.

use super::origin::Origins;
use super::path::{Walk, judge_numbers, judge_route};
use super::trace::{Divergence, judge_trace};
use super::{Assignment, Evidence, Fault, Mark, Origin, Remark, Verdict};
use crate::engine::{Budget, Setup, Square, Tick, TourKind, TraceRow};
use crate::marking::read::{Answer, Found, Numbers, Route, Unreadable};

pub struct Marker {
    assignment: Assignment,
    origins: Origins,
}

/// The mark for one result, with the tour if it is a right one.
type Judged = (Mark, Option<(Setup, Vec<Square>)>);

impl Marker {
    pub fn new(assignment: Assignment) -> Self {
        Self { assignment, origins: Origins::default() }
    }

    /// A file gets the worst of its results' verdicts.
    pub fn mark(&mut self, read: Result<Vec<Found>, Unreadable>, budget: &mut Budget) -> Mark {
        let results = match read {
            Ok(results) => results,
            Err(why) => return self.refuse(why),
        };
        let mut worst: Option<(&Found, Judged)> = None;
        for found in &results {
            let judged = self.judge(&found.work, budget);
            if worst.as_ref().is_none_or(|(_, worst)| judged.0.verdict > worst.0.verdict) {
                worst = Some((found, judged));
            }
        }
        let Some((about, (mut mark, tour))) = worst else {
            return self.refuse(Unreadable::NothingFound);
        };
        if let Some((setup, route)) = tour {
            let (origin, search) = self.origins.of(setup, &route, budget);
            mark.remarks.push(Remark::Origin(origin));
            if let Some(stated) = about.stated
                && origin != Origin::Unknown
                && let Some(remark) = self.origins.count_remark(search, stated, budget)
            {
                mark.remarks.push(Remark::Count(remark, stated));
            }
        }
        match results.len() {
            1 => {}
            all if mark.verdict.is_right() => mark.remarks.insert(0, Remark::AllRight(all)),
            results => mark.remarks.insert(0, Remark::WorstOf { results, line: about.line }),
        }
        mark
    }

    fn refuse(&self, why: Unreadable) -> Mark {
        let has_no_result = matches!(why, Unreadable::NothingFound | Unreadable::Empty);
        let mut mark = Mark::new(Verdict::Unreadable, Remark::Unreadable(why));
        if has_no_result {
            // The program may have ended with a false "no tour", or not at all.
            let setup = self.assignment.setup();
            let stated = self.assignment.size.is_some() || self.assignment.start.is_some();
            mark.remarks
                .extend(impossibility(setup).or(stated.then_some(Remark::TourExists(setup))));
        }
        mark
    }

    fn judge(&self, answer: &Answer, budget: &mut Budget) -> Judged {
        match answer {
            Answer::Board(numbers) => self.judge_walks(numbers, judge_numbers(numbers)),
            Answer::Route(route) => self.judge_route(route),
            Answer::Trace(rows) => (self.judge_trace(rows, budget), None),
        }
    }

    fn judge_route(&self, route: &Route) -> Judged {
        let (numbers, walk) = judge_route(route.size, &route.squares);
        let legal_so_far = matches!(walk.tour, Ok(_) | Err(Fault::Incomplete { .. }));
        let mut judged = match route.leaves_for {
            Some((x, y)) if legal_so_far => {
                let remark = Remark::LeavesBoard { step: route.squares.len() + 1, x, y };
                let evidence =
                    Evidence::of_board(&numbers, Vec::from_iter(route.squares.last().copied()));
                (Mark { evidence, ..Mark::new(Verdict::Wrong, remark) }, None)
            }
            _ => self.judge_walks(&numbers, vec![walk]),
        };
        if route.from_one {
            judged.0.remarks.push(Remark::SquaresFromOne);
        }
        judged
    }

    fn judge_walks(&self, numbers: &Numbers, mut walks: Vec<Walk>) -> Judged {
        let other_fault = walks.get(1).and_then(|walk| walk.tour.as_ref().err().copied());
        let Walk { first_step, tour } = walks.swap_remove(0);
        let mut judged = match tour {
            Ok(route) => self.judge_tour(self.assignment.on(numbers.size, route[0]), route),
            Err(fault) => (self.judge_fault(numbers, first_step, fault, other_fault), None),
        };
        if first_step == 0 {
            judged.0.remarks.push(Remark::StepsFromZero);
        }
        judged
    }

    /// `from_zero` is the fault of a second reading, where the numbers allow one.
    fn judge_fault(
        &self,
        numbers: &Numbers,
        first_step: i32,
        fault: Fault,
        from_zero: Option<Fault>,
    ) -> Mark {
        let size = numbers.size;
        let mut remarks = vec![match from_zero {
            Some(from_zero) => Remark::TwoReadings { from_one: fault, from_zero, size },
            None => Remark::Fault(fault, size),
        }];
        if let Some(assigned) = self.assignment.size.filter(|&assigned| assigned != size) {
            remarks.push(Remark::OtherSize { read: size, assigned });
        }
        let start = size.squares().find(|&square| numbers.cells[size.index(square)] == first_step);
        if let (Some(start), None) = (start, from_zero) {
            remarks.extend(impossibility(self.assignment.on(size, start)));
        }
        let marked = [fault].into_iter().chain(from_zero).flat_map(Fault::squares).collect();
        Mark { verdict: Verdict::Wrong, remarks, evidence: Evidence::of_board(numbers, marked) }
    }

    fn judge_tour(&self, setup: Setup, route: Vec<Square>) -> Judged {
        let (Setup { size, start, .. }, last) = (setup, route[route.len() - 1]);
        let (verdict, kind) = match last.attacks(start) {
            true => (Verdict::ClosedTour, TourKind::Closed),
            false => (Verdict::Tour, TourKind::Open),
        };
        let mut misses = Vec::new();
        if let Some(assigned) = self.assignment.size.filter(|&assigned| assigned != size) {
            misses.push(Remark::MissesSize(assigned));
        }
        if let Some(assigned) = self.assignment.start.filter(|&assigned| assigned != start) {
            misses.push(Remark::MissesStart(assigned));
            if assigned.transposed() == start {
                misses.push(Remark::StartSwapped);
            }
        }
        if setup.kind == TourKind::Closed && kind == TourKind::Open {
            misses.push(Remark::NotClosed(last));
        }
        let mut mark = Mark::new(verdict, Remark::IsTour(size, start, kind));
        if misses.is_empty() {
            return (mark, Some((setup, route)));
        }
        mark.verdict = Verdict::Wrong;
        mark.remarks.extend(misses);
        (mark, None)
    }

    fn judge_trace(&self, rows: &[TraceRow], budget: &mut Budget) -> Mark {
        let Ok(fit) = judge_trace(rows, &self.assignment, budget) else {
            return Mark::new(Verdict::Unreadable, Remark::TraceOutOfTime);
        };
        if rows.is_empty() && !fit.complete {
            return Mark::new(Verdict::Unreadable, Remark::TraceHasNoRows);
        }
        let ticks = fit.rows_agreeing as Tick;
        let mut mark = match fit.divergence {
            None => {
                Mark::new(Verdict::Trace, Remark::TraceAgrees { ticks, complete: fit.complete })
            }
            Some(divergence) => diverged(divergence, fit.setup),
        };
        if self.assignment.size.is_none() || self.assignment.start.is_none() {
            mark.remarks.push(Remark::ComparedWith(fit.setup));
        }
        mark
    }
}

fn diverged(Divergence { theirs, ours, event, cause }: Divergence, setup: Setup) -> Mark {
    let tick = ours.unwrap_or(theirs).tick;
    let mut remarks = vec![match ours {
        Some(ours) => Remark::TraceDiffers { ours, theirs },
        None => Remark::TraceRunsOn(tick),
    }];
    match (cause, event) {
        (Some(cause), _) => remarks.push(Remark::Cause(cause)),
        // With no known mistake to name, the right move is the best clue.
        (None, Some(event)) => remarks.push(Remark::RightMove(event, setup)),
        _ => {}
    }
    Mark {
        verdict: Verdict::Wrong,
        remarks,
        evidence: Some(Evidence::Rows { setup, tick, ours, theirs }),
    }
}

/// A student may have been hunting a tour that does not exist.
fn impossibility(setup: Setup) -> Option<Remark> {
    setup.why_no_tour().map(|why| Remark::NoTourExists(setup, why))
}

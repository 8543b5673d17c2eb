//! The verdict on a run that ends in no tour.

use super::results::impossibility;
use super::run::{FirstFault, RunChecker};
use super::{Assignment, Bug, Evidence, Facts, Mark, Remark, RunFault, Verdict};
use crate::engine::{Setup, Square};
use crate::marking::moves::Record;
use crate::marking::read::Numbers;

pub fn judge_run(assignment: Assignment, run: &RunChecker) -> Mark {
    let Setup { size, start, .. } = run.setup();
    let mut mark = match (run.sure_fault(), &run.fault) {
        (Some(fault), _) if !run.maker.frame.is_size_known && rests_on_the_size(run, fault) => {
            return Mark::new(Verdict::Unreadable, Remark::GiveSize);
        }
        (Some(fault), _) => {
            let mut mark = at_fault(Verdict::Wrong, fault, run);
            mark.remarks.push(fault.bug.map_or(Remark::LookAt(fault.kind), Remark::Bug));
            mark.facts.bug = fault.bug;
            mark
        }
        _ if run.ends_in_mid_search() => ended_early(run),
        (None, Some(fault)) => {
            let mut mark = at_fault(Verdict::Unreadable, fault, run);
            mark.remarks.push(match run.maker.record {
                Record::ThreeLines => Remark::LinesMayBeMisplaced,
                _ => Remark::MayBeRight,
            });
            return mark;
        }
        (None, None) => right_so_far(run),
    };
    let other_size = assignment.size.filter(|&assigned| assigned != size).map(Remark::MissesSize);
    let other_start =
        assignment.start.filter(|&assigned| assigned != start).map(Remark::MissesStart);
    for miss in other_size.into_iter().chain(other_start) {
        mark.verdict = mark.verdict.max(Verdict::Wrong);
        mark.remarks.push(miss);
    }
    if run.maker.record == Record::BoardLog && assignment.start.is_some_and(|it| it.attacks(start))
    {
        mark.remarks.push(Remark::Hint(Bug::StartUnmarked));
    }
    if let origin @ 1.. = run.maker.frame.origin {
        mark.remarks.push(Remark::SquaresFrom(origin));
    }
    mark.facts = Facts { size: Some(size), start: run.start(), matches: Some(false), ..mark.facts };
    mark
}

fn right_so_far(run: &RunChecker) -> Mark {
    let Setup { size, start, .. } = run.setup();
    let mut mark = Mark::new(Verdict::Trace, Remark::RunIsRight { size, start, ticks: run.ticks });
    if run.is_exhausted() {
        mark.remarks.push(Remark::TriedEveryPath);
    } else if run.maker.record == Record::ThreeLines {
        mark.remarks.push(Remark::StopsInMidSearch);
    } else if run.maker.record == Record::BoardLog {
        mark.remarks.push(Remark::EndIsUnseen);
    }
    if run.shows_its_order() {
        mark.remarks.push(Remark::RunOrder(run.order()));
        mark.facts.order = run.order();
    }
    mark.remarks.extend(impossibility(run.setup()).filter(|_| run.maker.frame.is_size_known));
    mark
}

fn ended_early(run: &RunChecker) -> Mark {
    let path = run.path();
    let mut mark = Mark::new(Verdict::Wrong, Remark::EndsInMidSearch(path.len()));
    if run.may_lack_its_start() {
        mark.verdict = Verdict::Unreadable;
        mark.remarks.push(Remark::StartMayBeUnseen);
    } else if run.fault.is_none() {
        mark.facts.bug = run.reason_to_stop(&path);
        mark.remarks.extend(mark.facts.bug.map(Remark::Bug));
    }
    mark.evidence = board_of(&path, None, run);
    mark
}

fn at_fault(verdict: Verdict, fault: &FirstFault, run: &RunChecker) -> Mark {
    let other = match fault.kind {
        RunFault::NoKnightMove { to, .. } | RunFault::OffBoard { to } | RunFault::Stray { to } => {
            run.setup().size.square_at(to)
        }
        RunFault::Visited { to } | RunFault::Again { to, .. } | RunFault::OutOfOrder { to, .. } => {
            Some(to)
        }
        RunFault::BackedOff { free, .. } | RunFault::NeverTried { free, .. } => Some(free),
    };
    let remark = Remark::RunFault { line: fault.line, fault: fault.kind };
    Mark { evidence: board_of(&fault.path, other, run), ..Mark::new(verdict, remark) }
}

/// Whether a fault may come from our guess at the size, and not from the program.
fn rests_on_the_size(run: &RunChecker, fault: &FirstFault) -> bool {
    let strategy = run.assignment.rules.strategy;
    match fault.kind {
        RunFault::OutOfOrder { .. } => strategy.ranks(),
        _ => fault.bug.is_none() && strategy.prunes(),
    }
}

/// Draws a path, and marks its last square and one other.
fn board_of(path: &[Square], other: Option<Square>, run: &RunChecker) -> Option<Evidence> {
    let size = run.setup().size;
    let mut board = Numbers { size, cells: vec![0; size.area()] };
    for (&square, step) in path.iter().zip(1..) {
        board.cells[size.index(square)] = step;
    }
    Evidence::of_board(&board, path.last().copied().into_iter().chain(other).collect())
}

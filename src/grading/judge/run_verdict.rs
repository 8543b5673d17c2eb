//! The verdict on a run that ends in no tour.

use super::results::impossibility;
use super::run::{FirstFault, RunChecker};
use super::{Assignment, Evidence, Facts, Mark, Remark, RunFault, Verdict};
use crate::engine::Setup;
use crate::grading::read::{Numbers, Unreadable};

/// `has_board` is whether the file shows the size of its board.
pub fn judge_run(assignment: Assignment, run: &RunChecker, has_board: bool) -> Mark {
    let Setup { size, start, .. } = run.setup();
    let mut mark = match &run.fault {
        Some(fault) if !fault.is_sure => {
            return Mark::new(Verdict::Unreadable, Remark::Unreadable(Unreadable::NoReading));
        }
        Some(fault) if assignment.size.is_none() && !has_board && rests_on_the_size(run, fault) => {
            return Mark::new(Verdict::Unreadable, Remark::GiveSize);
        }
        Some(fault) => {
            let mut mark =
                Mark::new(Verdict::Wrong, Remark::RunFault { line: fault.line, fault: fault.kind });
            mark.remarks.push(fault.bug.map_or(Remark::LookAt(fault.kind), Remark::Bug));
            (mark.evidence, mark.facts.bug) = (board_at(fault, run), fault.bug);
            mark
        }
        None => {
            let mut mark =
                Mark::new(Verdict::Trace, Remark::RunIsRight { size, start, ticks: run.ticks });
            if run.shows_its_order() {
                mark.remarks.push(Remark::RunOrder(run.order()));
                mark.facts.order = run.order();
            }
            mark.remarks.extend(impossibility(run.setup()).filter(|_| assignment.size.is_some()));
            mark
        }
    };
    let other_size = assignment.size.filter(|&assigned| assigned != size).map(Remark::MissesSize);
    let other_start =
        assignment.start.filter(|&assigned| assigned != start).map(Remark::MissesStart);
    for miss in other_size.into_iter().chain(other_start) {
        mark.verdict = Verdict::Wrong;
        mark.remarks.push(miss);
    }
    if let first @ 1.. = run.assumed.first_line {
        mark.remarks.push(Remark::SquaresFrom(first));
    }
    mark.facts = Facts { size: Some(size), start: run.start(), matches: Some(false), ..mark.facts };
    mark
}

/// Whether a fault may come from our guess at the size, and not from the program.
fn rests_on_the_size(run: &RunChecker, fault: &FirstFault) -> bool {
    let strategy = run.assumed.setup.strategy;
    match fault.kind {
        RunFault::OffBoard { to } => to.0.min(to.1) >= 0,
        RunFault::OutOfOrder { .. } => strategy.ranks(),
        _ => fault.bug.is_none() && (run.has_unnamed || strategy.prunes()),
    }
}

fn board_at(fault: &FirstFault, run: &RunChecker) -> Option<Evidence> {
    let size = run.setup().size;
    let mut board = Numbers { size, cells: vec![0; size.area()] };
    for (&square, step) in fault.path.iter().zip(1..) {
        board.cells[size.index(square)] = step;
    }
    let other = match fault.kind {
        RunFault::NoKnightMove { to, .. } | RunFault::OffBoard { to } => size.square_at(to),
        RunFault::Visited { to } | RunFault::Again { to, .. } | RunFault::OutOfOrder { to, .. } => {
            Some(to)
        }
        RunFault::BackedOff { free, .. } => Some(free),
    };
    Evidence::of_board(&board, fault.path.last().copied().into_iter().chain(other).collect())
}

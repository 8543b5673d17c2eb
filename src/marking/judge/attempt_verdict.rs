//! Which of a file's attempts count, and the verdict on each.

use super::attempts::Attempt;
use super::results::{hint, path_on};
use super::run_verdict::judge_run;
use super::{Assignment, Fault, Mark, Remark, Verdict};
use crate::marking::read::Printed;

/// A tour that is printed last stands. Of what comes before it, only another result counts: a
/// trace, a full board, or what was left of a search from another start.
pub fn drop_chatter(attempts: &mut Vec<Attempt>, assignment: Assignment) {
    let Some(at) =
        attempts.iter().rposition(|it| it.result.as_ref().is_some_and(|it| it.is_convincing))
    else {
        return;
    };
    let last = attempts[at].result.as_ref().filter(|_| at > 0);
    let Some(tour) = last.and_then(|found| assignment.judge(found).facts.tour) else { return };
    let is_result = |attempt: &Attempt| match &attempt.result {
        None => attempt.trace.is_some(),
        Some(found) if matches!(found.printed, Printed::Unclear(_)) => false,
        Some(found) if found.is_unfinished_board() || found.is_unfinished_route() => {
            let Mark { facts, remarks, .. } = assignment.judge(found);
            let is_path = matches!(remarks[..], [Remark::Fault(Fault::Incomplete { .. }, _), ..]);
            let is_other_search = facts.size == Some(tour.setup.size)
                && facts.start.is_some_and(|it| it != tour.setup.start);
            is_other_search && (is_path || found.is_unfinished_board())
        }
        Some(found) => found
            .board()
            .is_none_or(|board| board.size == tour.setup.size || board.has_most_steps()),
    };
    let later = attempts.split_off(at);
    attempts.retain(is_result);
    attempts.extend(later);
}

pub fn judge_attempt(assignment: Assignment, attempt: &Attempt) -> Mark {
    let (found, run) = (attempt.result.as_ref(), attempt.run.as_deref());
    if let Some(mark) = attempt.trace.as_ref().and_then(|trace| trace.mark(assignment, run)) {
        return mark;
    }
    let result = match found {
        Some(found) => Some(assignment.judge(found)),
        None if attempt.trace.is_some() => None,
        None => run.and_then(|run| {
            let tour = run.tour.clone()?;
            let mut mark = assignment.judge_tour(run.setup().with_start(tour[0]), tour);
            let has_searched_on = run.has_gone_past_a_tour && run.fault.is_none();
            mark.remarks.extend(has_searched_on.then_some(Remark::SearchedOn));
            Some(mark)
        }),
    };
    let fault = run.and_then(|run| run.sure_fault());
    match (result, run) {
        // A tour stands, whatever its log says.
        (Some(mut mark), _) if mark.facts.tour.is_some() => {
            if let Some(fault) = fault {
                mark.remarks.push(Remark::FaultInLog);
                mark.remarks.push(Remark::RunFault { line: fault.line, fault: fault.kind });
            }
            mark
        }
        (Some(mut mark), _) if fault.is_none() => {
            let run = run.filter(|run| run.fault.is_none());
            mark.facts.bug =
                run.zip(found.and_then(path_on)).and_then(|(run, path)| run.reason_to_stop(&path));
            let hint = found.and_then(|found| hint(found, &mark));
            mark.remarks.extend(mark.facts.bug.map(Remark::Bug).or(hint));
            mark
        }
        (_, Some(run)) => judge_run(assignment, run),
        (_, None) => Mark::new(Verdict::Trace, Remark::Snapshots(attempt.snapshots)),
    }
}

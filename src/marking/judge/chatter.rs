//! Which of a file's attempts count, and which only report a search's progress.

use crate::engine::Setup;
use crate::marking::gather::{Attempt, Flaw, FlawedResult, ProgramOutput, ResultShape};
use crate::marking::path::Fault;
use crate::marking::read::Unreadable;

/// A tour that is printed last stands. Of what comes before it, only another result counts: a
/// trace, a full board, or what was left of a search from another start.
pub fn attempts_that_count(output: &ProgramOutput) -> Vec<&Attempt> {
    let attempts = match &output.attempts[..] {
        [whole @ .., last] if is_cut_off(last, whole, output.contents.lines) => whole,
        all => all,
    };
    let is_convincing =
        |attempt: &Attempt| attempt.result.as_ref().is_some_and(|result| result.is_convincing);
    let last = attempts.iter().rposition(is_convincing);
    let Some((at, tour)) = last.and_then(|at| Some((at, attempts[at].printed_tour()?))) else {
        return attempts.iter().collect();
    };
    let earlier = attempts[..at].iter().filter(|attempt| is_another_result(attempt, tour.setup));
    earlier.chain(&attempts[at..]).collect()
}

/// A program that prints one tour after another may be stopped in the middle of one.
fn is_cut_off(last: &Attempt, earlier: &[Attempt], last_line: usize) -> bool {
    let (Some(tour), Some(result)) = (earlier.last().and_then(Attempt::printed_tour), &last.result)
    else {
        return false;
    };
    let whole = tour.setup.size;
    match &result.shape {
        ResultShape::Unclear(Unreadable::Ragged { line, found, expected }) => {
            *line == last_line && found < expected
        }
        ResultShape::Unclear(Unreadable::BadRow { .. }) => {
            last.line + usize::from(whole.rows()) > last_line
        }
        ResultShape::Flawed(flawed) if flawed.is_board => {
            let size = flawed.numbers.size;
            let reaches_the_end = last.line + usize::from(size.rows()) >= last_line;
            reaches_the_end && size.cols() == whole.cols() && size.rows() < whole.rows()
        }
        _ => false,
    }
}

/// `last` is the set-up of the tour that the file ends with.
fn is_another_result(attempt: &Attempt, last: Setup) -> bool {
    let Some(result) = &attempt.result else { return attempt.is_a_trace() };
    match &result.shape {
        ResultShape::Tour(_) => true,
        ResultShape::Unclear(_) => false,
        ResultShape::Flawed(flawed) if flawed.is_unfinished => {
            is_left_of_another_search(flawed, last)
        }
        ResultShape::Flawed(flawed) => {
            !flawed.is_board || flawed.numbers.size == last.size || flawed.numbers.has_most_steps()
        }
    }
}

fn is_left_of_another_search(flawed: &FlawedResult, last: Setup) -> bool {
    let is_legal_path = matches!(flawed.flaw, Flaw::Fault(Fault::Incomplete { .. }));
    let has_other_start = flawed.start.is_some_and(|start| start != last.start);
    flawed.numbers.size == last.size && has_other_start && (is_legal_path || flawed.is_board)
}

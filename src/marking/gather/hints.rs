//! What a wrong board looks like. That is only a hint, since it takes a run to establish a cause.

use crate::engine::Square;
use crate::marking::path::Fault;
use crate::marking::read::{Numbers, StatedCount};

/// One step that is missing or stands twice may be a slip of the pen.
const SEVERAL: usize = 2;

#[derive(Clone, Copy)]
pub enum BoardHint {
    /// The path jumps on from a dead end, as if the knight had backed off without erasing.
    JumpsFromDeadEnd,
    StepsStandTwice,
    StepsAreOverwritten,
    StartUnmarked,
    OneShort,
}

pub fn hint(board: &Numbers, fault: Fault, stated: Option<StatedCount>) -> Option<BoardHint> {
    let mut steps: Vec<i32> = board.steps().filter(|&step| step > 0).collect();
    steps.sort_unstable();
    let repeats = steps.windows(2).filter(|two| two[0] == two[1]).count();
    let lacking = (*steps.last()? as usize).saturating_sub(steps.len() - repeats);
    let (hint, fits) = match fault {
        // Its steps go on counting through each back-off, so every one stands once.
        Fault::NoKnightMove { step, from, to } if lacking == 0 && repeats == 0 => {
            (BoardHint::JumpsFromDeadEnd, jumps_from_dead_end(board, step as usize, from, to))
        }
        // A program that never backs off may also end with one square left, but only if it is stuck.
        Fault::Incomplete { squares, last: Some(last) } if squares + 1 == board.size.area() => {
            let path = board.path();
            let could_go_on = board.size.neighbours(last).any(|square| !path.contains(&square));
            (BoardHint::OneShort, could_go_on || stated.is_some_and(|count| count > 0))
        }
        Fault::Missing { step: 1, .. } if lacking == 1 => (BoardHint::StartUnmarked, repeats == 0),
        Fault::Missing { .. } => {
            (BoardHint::StepsAreOverwritten, lacking >= SEVERAL && repeats == 0)
        }
        Fault::Repeated { .. } => (BoardHint::StepsStandTwice, repeats >= SEVERAL && lacking == 0),
        _ => return None,
    };
    fits.then_some(hint)
}

fn jumps_from_dead_end(board: &Numbers, step: usize, from: Square, to: Square) -> bool {
    let path = board.path();
    let Some(so_far) = path.get(..step) else { return false };
    let is_dead_end = board.size.neighbours(from).all(|square| so_far.contains(&square));
    is_dead_end && so_far.iter().any(|square| square.attacks(to))
}

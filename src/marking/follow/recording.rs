//! A student's run as moves that can be shown.

use super::run::ProgramRun;
use crate::engine::{Recording, Setup, Square};
use crate::marking::moves::{Move, pair_of};

/// The recording stops before the first move that cannot be drawn on a board.
pub fn to_recording(run: &ProgramRun) -> Recording {
    let order = run.order().unwrap_or(run.setup.order);
    let mut recording = Recording::new(run.setup.with_order(order));
    recording.has_variables = run.is_the_answer;
    recording.stored = run.history.numbers.clone();
    for (tick, (&next, &line)) in run.history.moves.iter().zip(&run.history.lines).enumerate() {
        let is_shown = match next {
            _ if tick == 0 => true,
            Move::Enter(pair) => recording.enter(pair, line),
            Move::Back => recording.back_off(line),
            Move::Stray(_) => false,
        };
        if run.fault.as_ref().is_some_and(|fault| fault.tick == tick) {
            recording.mark_fault();
        }
        if !is_shown {
            break;
        }
    }
    recording
}

pub fn recording_of_route(
    setup: Setup,
    route: &[Square],
    first_step: i32,
    line: usize,
) -> Recording {
    let mut recording = Recording::new(setup.with_start(route[0]));
    recording.stored = (first_step..).take(route.len()).map(Some).collect();
    for &square in &route[1..] {
        if !recording.enter(pair_of(square), line) {
            break;
        }
    }
    recording
}

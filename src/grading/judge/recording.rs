//! A student's run as moves that can be shown.

use super::follower::Follower;
use super::referee::{Referee, pair_of};
use crate::engine::Recording;
use crate::engine::{Setup, Square};
use crate::grading::trail::Stride;

/// It ends before a move that no board could show.
pub fn recording(run: &Follower) -> Recording {
    let bug = run.offence.and_then(|offence| offence.bug);
    let mut referee =
        Some(Referee::new(run.premise.setup, run.premise.binds && bug.is_none(), bug));
    let order = run.order().filter(|_| !run.premise.binds).unwrap_or(run.premise.setup.order);
    let mut recording = Recording::new(run.setup().with_order(order));
    for (index, (&stride, &line)) in run.strides.iter().zip(&run.lines).enumerate() {
        let unnamed =
            referee.as_ref().filter(|_| stride == Stride::Unnamed).and_then(Referee::unnamed);
        if let Some(Err(_)) = referee.as_mut().map(|referee| referee.follow(stride)) {
            referee = None;
        }
        let is_shown = match stride {
            _ if index == 0 => true,
            Stride::Enter(pair) => recording.enter(pair, line),
            Stride::Back => recording.back_off(line),
            Stride::Unnamed => unnamed
                .is_some_and(|to| recording.enter(pair_of(to), line) && recording.back_off(line)),
        };
        if run.offence.is_some_and(|offence| offence.at == index) {
            recording.mark_fault();
        }
        if !is_shown {
            break;
        }
    }
    recording
}

pub fn recording_of_route(setup: Setup, route: &[Square], line: usize) -> Recording {
    let mut recording = Recording::new(setup.with_start(route[0]));
    for &square in &route[1..] {
        if !recording.enter(pair_of(square), line) {
            break;
        }
    }
    recording
}

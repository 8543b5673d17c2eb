//! The step that a viewer has selected, and the way to the two ends of its life.

use super::jobs::{Job, Jobs, Reply};
use super::playback::{Control, Player, Run, Way};
use crate::engine::{Span, Step};

#[derive(Clone, Copy)]
pub struct Selection {
    pub step: Step,
    pub span: Reply<Span>,
    /// The end to go to as soon as it is known. Back is where the step was entered.
    pub destination: Option<Way>,
}

impl Selection {
    pub fn of(step: Step) -> Self {
        Self { step, span: Reply::Waiting, destination: None }
    }

    /// The index of its stack entry. The knight's own step is just above the top.
    pub fn index(self) -> usize {
        self.step as usize - 1
    }

    pub fn take_answer(&mut self, jobs: &Jobs, run: &Run) {
        self.span = run.source().span(run.search(), self.step, jobs);
    }

    pub fn ask(&self, jobs: &mut Jobs, run: &Run) {
        if self.span.is_waiting() {
            jobs.want(Job::span(run.search(), self.step));
        }
    }

    /// Makes the jump that was asked for, once its tick is known.
    pub fn jump_if_ready(&mut self, player: &mut Player) {
        if self.span.is_waiting() {
            return;
        }
        if let Some(way) = self.destination.take()
            && let Reply::Known(span) = self.span
        {
            jump_to_end_of(span, way, player);
        }
    }
}

fn jump_to_end_of(span: Span, way: Way, player: &mut Player) {
    let search = player.lead();
    if player.run().source().can_rebuild_states(search) {
        // The state follows from the path and the counts, so nothing is counted again.
        let state = match way {
            Way::Back => Some(span.entering(search)),
            Way::Forward => span.erasing(search),
        };
        if let Some(state) = state {
            player.jump_to_state(state);
        }
    } else {
        let tick = match way {
            Way::Back => span.entered_at(),
            Way::Forward => span.erased_at(),
        };
        if let Some(tick) = tick {
            player.control(Control::Seek(tick.rounded()));
        }
    }
}

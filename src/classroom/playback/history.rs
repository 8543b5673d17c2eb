//! The states that jumps and restarts have left, so that each can be taken back.

use std::collections::VecDeque;

use super::{Run, Scrolls};

/// A drag along the timeline is a jump for each cell, so this is more than a screen is wide.
const MAX_STATES: usize = 400;

/// What a player showed when it was left.
#[derive(Clone)]
pub struct PastState {
    pub runs: Vec<Run>,
    pub scrolls: Scrolls,
}

#[derive(Clone, Default)]
pub struct History {
    /// The latest comes last.
    states: VecDeque<PastState>,
}

impl History {
    pub fn remember(&mut self, state: PastState) {
        if self.states.back().is_some_and(|last| are_alike(&last.runs, &state.runs)) {
            self.states.pop_back();
        } else if self.states.len() == MAX_STATES {
            self.states.pop_front();
        }
        self.states.push_back(state);
    }

    pub fn leads_away_from(&self, runs: &[Run]) -> bool {
        self.states.iter().any(|state| !are_alike(&state.runs, runs))
    }

    /// Takes the latest state that differs from this one, since a jump may have gone nowhere.
    pub fn back_from(&mut self, runs: &[Run]) -> Option<PastState> {
        while let Some(state) = self.states.pop_back() {
            if !are_alike(&state.runs, runs) {
                return Some(state);
            }
        }
        None
    }
}

fn are_alike(these: &[Run], those: &[Run]) -> bool {
    these.iter().map(Run::search).eq(those.iter().map(Run::search))
}

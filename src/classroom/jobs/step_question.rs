//! The question of when a step was entered and when it will be erased.

use crate::engine::{Search, Step};

/// The answer depends on the path up to the step, and not on the tick at which it is asked. So two
/// questions with that path are equal, and one answer serves while the search plays on or jumps.
#[derive(Clone)]
pub struct StepQuestion {
    pub search: Search,
    pub step: Step,
}

impl PartialEq for StepQuestion {
    fn eq(&self, other: &Self) -> bool {
        let ours = &self.search;
        let theirs = &other.search;
        let steps = self.step as usize;
        // A program that forgets d enters the same path again and again.
        let is_same_visit = ours.setup().remembers_d() || ours.ticks() == theirs.ticks();
        self.step == other.step
            && begin_alike(ours, theirs)
            && ours.is_exact() == theirs.is_exact()
            && is_same_visit
            && ours.path().take(steps).eq(theirs.path().take(steps))
    }
}

fn begin_alike(ours: &Search, theirs: &Search) -> bool {
    ours.setup() == theirs.setup()
        && ours.given() == theirs.given()
        && ours.given_d() == theirs.given_d()
        && ours.tour_wanted() == theirs.tour_wanted()
}

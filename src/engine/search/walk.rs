//! Runs many ticks at once. A walk lands on exactly the state that `tick` reaches, only sooner.

use super::fork_walk::walk_by_forks;
use super::small_branch::{self, BranchRunner};
use super::{Search, Tick};
use crate::engine::{Count, Step, work};

impl Search {
    /// Runs `ticks` ticks, or to the end of the search. Gives the deepest step on the way.
    pub(crate) fn walk(&mut self, ticks: Tick) -> Step {
        if !work::walks_fast(self.setup) {
            return self.walk_by_ticks(ticks);
        }
        if self.setup.size.area() <= small_branch::MAX_AREA {
            return self.walk_by_branches(ticks);
        }
        let before = self.ticks();
        let deepest = walk_by_forks(self, u64::try_from(ticks).unwrap_or(u64::MAX));
        let ticks_left = ticks - (self.ticks() - before);
        deepest.max(self.walk_by_ticks(ticks_left))
    }

    fn walk_by_ticks(&mut self, mut ticks: Tick) -> Step {
        let mut deepest = self.step();
        while ticks > 0 && self.tick().is_some() {
            ticks -= 1;
            deepest = deepest.max(self.step());
            if self.is_looping() && ticks > 3 {
                // The same push and pop repeat for ever, so all but the last few are just counted.
                let loops = ticks / 2 - 1;
                self.add_backoffs(Some(Count::Exact(loops)));
                ticks -= 2 * loops;
            }
        }
        deepest
    }

    /// Goes through each small branch in one go, and ticks its way into a larger one.
    fn walk_by_branches(&mut self, mut ticks: Tick) -> Step {
        let mut runner = BranchRunner::new(self);
        let mut deepest = self.step();
        while ticks > 0 {
            if let Some(k) = self.next_direction()
                && let Some(to) = self.feasible(k)
                && let Some(branch) = runner.run(self, to, ticks / 2)
            {
                self.cur.d = Some(k);
                self.backoffs += branch.nodes;
                ticks -= 2 * branch.nodes;
                deepest = deepest.max(self.step() + branch.levels);
            } else if self.tick().is_some() {
                ticks -= 1;
                deepest = deepest.max(self.step());
            } else {
                break;
            }
        }
        deepest
    }
}

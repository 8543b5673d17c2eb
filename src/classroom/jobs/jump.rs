//! A move to a tick that may be far away.

use crate::engine::{Budget, GaveUp, Search, Tick, seek, seek_dead_end, seek_end, work};

/// A race moves several searches in one jump, and every other screen moves one.
#[derive(Clone, PartialEq)]
pub struct Jump {
    pub from: Vec<Search>,
    /// The index of the search that has gone furthest.
    pub lead: usize,
    pub goal: JumpGoal,
}

#[derive(Clone, Copy, PartialEq)]
pub enum JumpGoal {
    Tick(Tick),
    End,
    NextDeadEnd,
    LastDeadEnd,
}

impl Jump {
    /// Where the searches land, if that takes so little work that no job is needed.
    pub fn at_once(&self) -> Option<Vec<Search>> {
        Budget::untimed().within(work::WITHOUT_DELAY, |budget| self.run(budget)).ok()
    }

    pub(super) fn run(&self, budget: &mut Budget) -> Result<Vec<Search>, GaveUp> {
        let mut lead = self.from[self.lead].clone();
        match self.goal {
            JumpGoal::Tick(tick) => {
                return self.move_each(budget, |search, budget| seek(search, tick, budget));
            }
            JumpGoal::End => return self.move_each(budget, seek_end),
            JumpGoal::NextDeadEnd => seek_dead_end(&mut lead, Search::tick, budget)?,
            JumpGoal::LastDeadEnd => seek_dead_end(&mut lead, Search::untick, budget)?,
        }
        self.follow(lead, budget)
    }

    fn move_each(
        &self,
        budget: &mut Budget,
        go: impl Fn(&mut Search, &mut Budget) -> Result<(), GaveUp>,
    ) -> Result<Vec<Search>, GaveUp> {
        let mut moved = self.from.clone();
        // Each search has an equal part of the bar that shows the jump's progress.
        let share = |index: usize| index as f64 / self.from.len() as f64;
        for (index, search) in moved.iter_mut().enumerate() {
            match budget.part(share(index), share(index + 1), |budget| go(search, budget)) {
                Err(GaveUp::TooDear) => return Err(GaveUp::TooDear),
                Err(why) if search.outcome().is_none() => return Err(why),
                // A search that has reached its end can do with an estimate of its counters.
                _ => {}
            }
        }
        Ok(moved)
    }

    /// Takes the searches that were level with the lead to the tick where it has landed.
    fn follow(&self, lead: Search, budget: &mut Budget) -> Result<Vec<Search>, GaveUp> {
        let before = &self.from[self.lead];
        let mut moved = self.from.clone();
        for (index, search) in moved.iter_mut().enumerate() {
            let is_level = search.ticks() == before.ticks() || search.outcome().is_some();
            if index != self.lead && is_level && search.is_exact() && before.is_exact() {
                seek(search, lead.ticks(), budget)?;
            }
        }
        moved[self.lead] = lead;
        Ok(moved)
    }
}

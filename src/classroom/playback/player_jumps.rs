//! How a player jumps. A near jump lands at once, and a far one when its job has been answered.

use super::player::PendingJump;
use super::{Notice, Player, Run, Scrolls};
use crate::classroom::jobs::{Job, Jobs, Jump, JumpGoal, NeedsJobs, Reply};
use crate::engine::Search;

impl Player {
    /// How far the jump under way has got, from 0 to 1.
    pub fn jump_progress(&self) -> Option<f64> {
        self.jump.is_some().then_some(self.jump_progress)
    }

    /// True if there was a jump to cancel.
    pub fn cancel_jump(&mut self) -> bool {
        self.jump.take().is_some()
    }

    /// Jumps to a state of the only run that is known already.
    pub fn jump_to_state(&mut self, search: Search) {
        self.remember();
        self.playing = false;
        self.notice = None;
        self.land(vec![search]);
    }

    /// Treats the tour on the only run's board as a dead end, and jumps to the next.
    pub fn jump_to_next_tour(&mut self) {
        let Some(onward) = self.run().search().wanting_the_next_tour() else { return };
        self.jump_to_state(onward);
        self.run_mut().forecast = Some(Reply::Waiting);
        self.jump = Some(PendingJump::ToTheEnds);
    }

    pub(super) fn jump_to(&mut self, goal: JumpGoal) {
        self.remember();
        self.playing = false;
        if let Some(search) = self.run().source().jump_by_steps(self.run().search(), goal) {
            self.land(vec![search]);
        } else if goal == JumpGoal::End && self.lead().setup().has_no_mistake() {
            self.start_forecasts();
            self.jump = Some(PendingJump::ToTheEnds);
        } else {
            let jump = self.plan_jump(goal);
            match jump.at_once() {
                Some(searches) => self.land(searches),
                None => self.jump = Some(PendingJump::Far(jump)),
            }
        }
    }

    fn plan_jump(&self, goal: JumpGoal) -> Jump {
        let start = |run: &Run| match goal {
            JumpGoal::Tick(tick) => run.nearest_state_to(tick).clone(),
            _ => run.search().clone(),
        };
        Jump { from: self.runs.iter().map(start).collect(), lead: self.index_of_lead(), goal }
    }

    fn land(&mut self, searches: Vec<Search>) {
        self.jump = None;
        self.scrolls = Scrolls::default();
        for (run, search) in self.runs.iter_mut().zip(searches) {
            run.land(search);
        }
    }

    fn land_far_jump(&mut self, reply: Reply<Vec<Search>>) {
        match reply {
            Reply::Waiting => {}
            Reply::Known(searches) => self.land(searches),
            Reply::OutOfReach => {
                self.jump = None;
                self.notice = Some(Notice::OutOfReach(self.lead().setup()));
            }
        }
    }

    /// Each run lands as soon as its end is known. One whose end is out of reach stays where it is.
    fn land_on_the_ends(&mut self) {
        self.jump = None;
        // If several are out of reach, the notice that stays is that of the first.
        for run in self.runs.iter_mut().rev() {
            if run.search().outcome().is_some() {
                continue;
            }
            match run.forecast.clone().unwrap_or(Reply::Waiting) {
                Reply::Waiting => self.jump = Some(PendingJump::ToTheEnds),
                Reply::Known(solution) => {
                    run.land(solution.end.clone());
                    self.scrolls = Scrolls::default();
                }
                Reply::OutOfReach => self.notice = Some(Notice::OutOfReach(run.search().setup())),
            }
        }
    }

    /// The jump under way comes first, and then the forecasts.
    fn needed_jobs(&self) -> Vec<Job> {
        let mut needed = Vec::new();
        if let Some(PendingJump::Far(jump)) = &self.jump {
            needed.push(Job::Jump(jump.clone()));
        }
        for run in &self.runs {
            if let Some(Reply::Waiting) = run.forecast {
                needed.push(Job::forecast(run.search()));
            }
        }
        needed
    }
}

impl NeedsJobs for Player {
    fn take_answers(&mut self, jobs: &Jobs) {
        for run in &mut self.runs {
            if let Some(Reply::Waiting) = run.forecast {
                run.forecast = Some(jobs.forecast(run.search()));
            }
        }
        match &self.jump {
            Some(PendingJump::Far(jump)) => self.land_far_jump(jobs.jump(jump)),
            Some(PendingJump::ToTheEnds) => self.land_on_the_ends(),
            None => {}
        }
        self.jump_progress = 0.0;
        if self.jump.is_some()
            && let Some(job) = self.needed_jobs().first()
        {
            self.jump_progress = jobs.progress_of(job);
        }
    }

    fn ask(&self, jobs: &mut Jobs) {
        for job in self.needed_jobs() {
            jobs.want(job);
        }
    }
}

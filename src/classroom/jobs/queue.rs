//! The jobs that are wanted, those that are running, and the answers so far.

use std::collections::VecDeque;
use std::sync::Arc;

use super::job::JobAnswer;
use super::{Job, Reply};
use crate::engine::{Budget, GaveUp, Monitor, work};

/// An exact count already uses every core, so more jobs at once would gain little.
pub const MAX_RUNNING_JOBS: usize = 2;
/// This is enough for a map of the chessboard with each strategy, and a lesson besides.
const MAX_ANSWERS: usize = 400;

/// Something that has work done in the background. After each change, its two steps are called in
/// this order.
pub trait NeedsJobs {
    /// Takes in the answers that have come, and does what was waiting for them, such as landing a
    /// jump.
    fn take_answers(&mut self, jobs: &Jobs);

    /// Asks for the jobs that it still needs, the most needed first.
    fn ask(&self, jobs: &mut Jobs);
}

#[derive(Default)]
pub struct Jobs {
    /// The most needed comes first.
    wanted: Vec<Job>,
    /// A cancelled job stays here until it has really stopped, which bounds the threads.
    running: Vec<(Job, Arc<Monitor>)>,
    /// The oldest comes first. `None` stands for an answer that is out of reach.
    answers: VecDeque<(Job, Option<JobAnswer>)>,
}

/// A job that is ready to run on any thread.
pub struct StartedJob {
    pub job: Job,
    budget: Budget,
}

/// A job with its result, on its way back from a thread.
#[derive(Clone)]
pub struct FinishedJob {
    /// What was asked.
    pub job: Job,
    result: Result<JobAnswer, GaveUp>,
}

impl StartedJob {
    pub fn run(mut self) -> FinishedJob {
        let result = self.job.run(&mut self.budget);
        // A job that was stopped may still give a part of its answer, which must not be kept.
        FinishedJob { result: self.budget.check().and(result), job: self.job }
    }
}

impl Jobs {
    /// Asks for a job, unless it has an answer already.
    pub fn want(&mut self, job: Job) {
        if !self.is_answered(&job) && !self.wanted.contains(&job) {
            self.wanted.push(job);
        }
    }

    pub(super) fn reply_to(&self, job: &Job) -> Reply<JobAnswer> {
        match self.answers.iter().find(|(answered, _)| answered == job) {
            None => Reply::Waiting,
            Some((_, Some(answer))) => Reply::Known(answer.clone()),
            Some((_, None)) => Reply::OutOfReach,
        }
    }

    pub(super) fn is_answered(&self, job: &Job) -> bool {
        self.answers.iter().any(|(answered, _)| answered == job)
    }

    pub(super) fn is_running(&self, job: &Job) -> bool {
        self.running.iter().any(|(running, _)| running == job)
    }

    /// How far a job has got, from 0 to 1.
    pub fn progress_of(&self, job: &Job) -> f64 {
        let running = self.running.iter().find(|(running, _)| running == job);
        running.map_or(0.0, |(_, monitor)| monitor.progress())
    }

    /// Hands the client its answers, and lets it say afresh what it wants. The jobs that are no
    /// longer the most needed are cancelled.
    pub fn review(&mut self, client: &mut dyn NeedsJobs) {
        client.take_answers(self);
        self.wanted.clear();
        client.ask(self);
        self.wanted.truncate(MAX_RUNNING_JOBS);
        for (job, monitor) in &self.running {
            if !self.wanted.contains(job) {
                monitor.cancel();
            }
        }
    }

    /// The next job for a free thread, which must hand it back to `finish`.
    pub fn start(&mut self) -> Option<StartedJob> {
        if self.running.len() == MAX_RUNNING_JOBS {
            return None;
        }
        let job = self.wanted.iter().find(|job| !self.is_running(job))?.clone();
        let budget = match job {
            Job::Jump(_) => Budget::with_patience(work::MAX_JUMP),
            _ => Budget::untimed(),
        };
        self.running.push((job.clone(), budget.monitor()));
        Some(StartedJob { job, budget })
    }

    pub fn finish(&mut self, FinishedJob { job, result }: FinishedJob) {
        self.running.retain(|(other, _)| *other != job);
        if matches!(result, Err(GaveUp::CalledOff)) {
            return;
        }
        if self.answers.len() == MAX_ANSWERS {
            self.answers.pop_front();
        }
        self.answers.push_back((job, result.ok()));
    }

    /// Runs on this thread whatever the client wants, until it wants nothing more.
    pub fn run_at_once(
        &mut self,
        budget: &Budget,
        client: &mut dyn NeedsJobs,
    ) -> Result<(), GaveUp> {
        loop {
            self.review(client);
            let Some(job) = self.wanted.first().cloned() else { return budget.check() };
            let finished = StartedJob { job, budget: budget.share(1) }.run();
            budget.check()?;
            self.finish(finished);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Count;
    use crate::engine::testing::setup;

    /// Wants the cost of one start in the top row of the chessboard.
    struct CostOfColumn {
        column: u16,
        cost: Reply<Count>,
    }

    impl NeedsJobs for CostOfColumn {
        fn take_answers(&mut self, jobs: &Jobs) {
            self.cost = jobs.rough_cost(setup(8, 8, 0, self.column));
        }

        fn ask(&self, jobs: &mut Jobs) {
            jobs.want(Job::RoughCost(setup(8, 8, 0, self.column)));
        }
    }

    fn ask_about(jobs: &mut Jobs, column: u16) -> Reply<Count> {
        let mut client = CostOfColumn { column, cost: Reply::Waiting };
        jobs.review(&mut client);
        client.cost
    }

    #[test]
    fn a_cancelled_job_holds_its_thread_until_it_stops_and_leaves_no_answer() {
        let mut jobs = Jobs::default();
        let mut started = Vec::new();
        for column in 0..8 {
            assert!(ask_about(&mut jobs, column).is_waiting());
            if let Some(job) = jobs.start() {
                started.push(job);
            }
        }
        assert_eq!(started.len(), MAX_RUNNING_JOBS);

        jobs.finish(started.remove(0).run());
        assert!(ask_about(&mut jobs, 0).is_waiting());
        let again = jobs.start().unwrap();
        jobs.finish(again.run());
        assert!(ask_about(&mut jobs, 0).known().is_some());
    }
}

//! The jobs that are wanted, those that are running, and the answers so far.

use std::collections::VecDeque;
use std::sync::Arc;

use num_bigint::BigUint;

use super::job::JobAnswer;
use super::step_question::StepQuestion;
use super::{Job, Jump, Reply};
use crate::engine::{
    Budget, Count, GaveUp, Monitor, Move, Search, Setup, Solution, Span, Step, work,
};

/// An exact count already uses every core, so more jobs at once would gain little.
pub const MAX_RUNNING_JOBS: usize = 2;
/// This is enough for a map of the chessboard with each strategy, and a lesson besides.
const MAX_ANSWERS: usize = 400;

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

/// Asks for a job whose answer is of this kind.
macro_rules! ask {
    ($jobs:ident, $job:expr, $kind:path) => {
        match $jobs.ask($job) {
            Reply::Waiting => Reply::Waiting,
            Reply::Known($kind(answer)) => Reply::Known(answer),
            _ => Reply::OutOfReach,
        }
    };
}

impl Jobs {
    pub fn forecast(&mut self, search: &Search) -> Reply<Arc<Solution>> {
        ask!(self, Job::Forecast(search.restarted()), JobAnswer::Solution)
    }

    pub fn rough_cost(&mut self, setup: Setup) -> Reply<Count> {
        ask!(self, Job::RoughCost(setup), JobAnswer::Cost)
    }

    pub fn has_tour(&mut self, search: &Search) -> Reply<bool> {
        ask!(self, Job::HasTour(search.clone()), JobAnswer::HasTour)
    }

    pub fn count_tours(&mut self, setup: Setup) -> Reply<BigUint> {
        ask!(self, Job::CountTours(setup), JobAnswer::Tours)
    }

    pub fn branch_sizes(&mut self, search: &Search, moves: &[Move]) -> Reply<Vec<Option<Count>>> {
        ask!(self, Job::BranchSizes(search.clone(), moves.into()), JobAnswer::Sizes)
    }

    pub fn jump(&mut self, jump: &Jump) -> Reply<Vec<Search>> {
        ask!(self, Job::Jump(jump.clone()), JobAnswer::Searches)
    }

    /// Most steps are soon erased, and those are answered at once, so that their pane does not flicker.
    pub fn span(&mut self, search: &Search, step: Step) -> Reply<Span> {
        let job = Job::Span(StepQuestion { search: search.clone(), step });
        let is_new = !self.answers.iter().any(|(known, _)| *known == job)
            && !self.running.iter().any(|(running, _)| *running == job);
        let at_once = || Budget::untimed().within(work::WITHOUT_DELAY, |budget| job.run(budget));
        if is_new && let Ok(JobAnswer::Span(span)) = at_once() {
            return Reply::Known(span);
        }
        ask!(self, job, JobAnswer::Span)
    }

    fn ask(&mut self, job: Job) -> Reply<JobAnswer> {
        if let Some((_, answer)) = self.answers.iter().find(|(known, _)| *known == job) {
            return answer.clone().map_or(Reply::OutOfReach, Reply::Known);
        }
        if !self.wanted.contains(&job) {
            self.wanted.push(job);
        }
        Reply::Waiting
    }

    /// How far the most needed job has got, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let first = self.running.iter().find(|(job, _)| self.wanted.first() == Some(job));
        first.map_or(0.0, |(_, monitor)| monitor.progress())
    }

    /// Lets `ask` say afresh what is wanted, and cancels the jobs that are no longer the most needed.
    pub fn review(&mut self, ask: impl FnOnce(&mut Self)) {
        self.wanted.clear();
        ask(self);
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
        let is_running = |job: &Job| self.running.iter().any(|(other, _)| other == job);
        let job = self.wanted.iter().find(|job| !is_running(job))?.clone();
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

    /// Runs on this thread whatever `ask` wants, until it wants nothing more.
    pub fn run_at_once(
        &mut self,
        budget: &Budget,
        mut ask: impl FnMut(&mut Self),
    ) -> Result<(), GaveUp> {
        loop {
            self.review(&mut ask);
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
    use crate::engine::testing::setup;

    #[test]
    fn a_cancelled_job_holds_its_thread_until_it_stops_and_leaves_no_answer() {
        let (mut jobs, mut started) = (Jobs::default(), Vec::new());
        let ask_about = |jobs: &mut Jobs, column| jobs.rough_cost(setup(8, 8, 0, column));
        for column in 0..8 {
            jobs.review(|jobs| assert!(ask_about(jobs, column).is_waiting()));
            started.extend(jobs.start());
        }
        assert_eq!(started.len(), MAX_RUNNING_JOBS);

        jobs.finish(started.remove(0).run());
        jobs.review(|jobs| assert!(ask_about(jobs, 0).is_waiting()));
        let again = jobs.start().unwrap();
        jobs.finish(again.run());
        assert!(ask_about(&mut jobs, 0).known().is_some());
    }
}

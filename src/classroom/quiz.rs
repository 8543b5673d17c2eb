//! A quiz: ten ticks to predict, and the marks so far.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::jump::Jump;
use super::{POLL, Run, Way, soonest};
use crate::engine::{Direction, Examiner, Guess, Search, Setup, Slip, Tick, judge_guess, seek};

pub const QUESTIONS: usize = 10;
/// A seed that we draw is short enough to read out to a class.
const SEEDS: u64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// On the way to the tick of the first question.
    Seeking,
    PushOrPop,
    /// The student has rightly said pop, and is asked for `d`.
    WhichD,
    Answered(Result<(), Slip>),
    /// The answer has been shown to a class, and nobody is marked.
    Shown,
    Finished,
}

/// Why the first question is not at the tick that was asked for.
#[derive(Clone, Copy)]
pub enum Diversion {
    /// The search ends at this tick.
    PastTheEnd(Tick),
    OutOfReach,
}

pub struct Exam {
    seed: u64,
    examiner: Examiner,
    /// As it stands before the tick in question.
    search: Search,
    /// What is shown: the same, and after the answer one tick on.
    run: Run,
    jump: Option<Jump>,
    phase: Phase,
    /// Whether it climbs from easy to hard, over searches of its own.
    climbs: bool,
    /// The number of the present question, from 1.
    asked: usize,
    diversion: Option<Diversion>,
    marks: Vec<Result<(), Slip>>,
    /// The questions that have been left, each as it was then.
    left: Vec<(Search, Phase)>,
}

impl Exam {
    pub fn launch(setup: Option<Setup>, seed: Option<u64>, first: Option<Tick>) -> Self {
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0) % SEEDS);
        let mut exam = Self::new(Search::new(setup.unwrap_or_default().with_mistake(None)), seed);
        exam.climbs = setup.is_none() && first.is_none();
        match first {
            None => exam.ask_next(),
            Some(tick) => {
                let go = move |search: &mut _, budget: &mut _| seek(search, tick, budget);
                exam.jump = Some(Jump::each(vec![exam.search.clone()], go));
                exam.advance(Duration::ZERO);
            }
        }
        exam
    }

    /// The quiz is about the right program, so a search with a mistake is repaired first.
    pub fn from_here(search: &Search) -> Self {
        if !search.setup().is_right() {
            return Self::from_here(&search.repaired());
        }
        let mut exam = Self::new(search.clone(), 0);
        exam.ask(search.clone());
        exam
    }

    fn new(search: Search, seed: u64) -> Self {
        let examiner = Examiner::new(seed);
        Self {
            seed,
            examiner,
            run: Run::new(search.clone()),
            search,
            jump: None,
            phase: Phase::Seeking,
            climbs: false,
            asked: 0,
            diversion: None,
            marks: Vec::new(),
            left: Vec::new(),
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn stop_animation(&mut self) {
        self.run.stop_animation();
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn climbs(&self) -> bool {
        self.climbs
    }

    pub fn asked(&self) -> usize {
        self.asked
    }

    pub fn diversion(&self) -> Option<Diversion> {
        self.diversion.filter(|_| self.asked <= 1)
    }

    pub fn show_answer(&mut self) {
        self.phase = Phase::Shown;
        self.run.make(Search::tick);
    }

    pub fn hide_answer(&mut self) {
        self.phase = Phase::PushOrPop;
        self.run.make(Search::untick);
        self.scroll_as_when_asked();
    }

    fn scroll_as_when_asked(&mut self) {
        self.run.centre_on(self.search.stack().len());
    }

    pub fn marks(&self) -> &[Result<(), Slip>] {
        &self.marks
    }

    pub fn score(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_ok()).count()
    }

    pub fn guess(&mut self, guess: Guess) {
        match (guess, judge_guess(&self.search, guess)) {
            (Guess::Pop, Ok(())) => self.phase = Phase::WhichD,
            (_, mark) => self.mark(mark),
        }
    }

    pub fn guess_d(&mut self, guess: Direction) {
        if let Some(d) = self.search.stack().last().and_then(|top| top.d) {
            self.mark(if d == guess { Ok(()) } else { Err(Slip::WrongD(d)) });
        }
    }

    /// Goes back to the question before, as it was left.
    pub fn ask_again(&mut self) {
        let earlier =
            if self.phase == Phase::Finished { self.asked } else { self.asked.saturating_sub(1) };
        if earlier > 0 {
            self.leave_question();
            self.return_to(earlier);
        }
    }

    fn leave_question(&mut self) {
        if matches!(self.phase, Phase::Seeking | Phase::Finished) {
            return;
        }
        let question = (self.search.clone(), self.phase);
        match self.left.get_mut(self.asked - 1) {
            Some(known) => *known = question,
            None => self.left.push(question),
        }
    }

    /// `number` counts from 1.
    fn return_to(&mut self, number: usize) {
        (self.search, self.phase) = self.left[number - 1].clone();
        (self.run, self.asked) = (Run::new(self.search.clone()), number);
        if matches!(self.phase, Phase::Shown | Phase::Answered(_)) {
            self.scroll_as_when_asked();
            self.run.step(Way::Forward);
        }
    }

    pub fn ask_next(&mut self) {
        self.leave_question();
        if self.asked < self.left.len() {
            return self.return_to(self.asked + 1);
        }
        self.jump = None;
        let mut after = self.search.clone();
        after.tick();
        let question = match self.climbs {
            true => Some(self.examiner.rung(self.asked)),
            false => self.examiner.next_question(&after),
        };
        match question {
            Some(search) if self.asked < QUESTIONS => self.ask(search),
            _ => self.phase = Phase::Finished,
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.run.advance(elapsed);
        match self.jump.as_mut().and_then(|jump| jump.advance(elapsed)) {
            Some(Ok(mut searches)) => {
                let search = searches.remove(0);
                self.diversion = search.outcome().map(|_| Diversion::PastTheEnd(search.ticks()));
                self.ask(search);
            }
            Some(Err(_)) => {
                self.diversion = Some(Diversion::OutOfReach);
                self.ask_next();
            }
            None => {}
        }
    }

    pub fn wait(&self) -> Option<Duration> {
        soonest([self.run.wait(), self.jump.as_ref().map(|_| POLL)])
    }

    fn ask(&mut self, search: Search) {
        self.run = Run::new(search.clone());
        (self.phase, self.search, self.jump) = (Phase::Seeking, search, None);
        if self.search.outcome().is_some() {
            self.ask_next();
        } else {
            (self.phase, self.asked) = (Phase::PushOrPop, self.asked + 1);
        }
    }

    fn mark(&mut self, mark: Result<(), Slip>) {
        self.phase = Phase::Answered(mark);
        self.marks.push(mark);
        self.run.make(Search::tick);
    }
}

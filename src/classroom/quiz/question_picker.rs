//! Chooses ticks that are worth a question.

use oorandom::Rand64;

use super::faulty_run::{FaultyRun, LINES};
use super::offer::{empty_stack_offers, entry_offers, line_offers};
use super::question::{Question, QuestionKind};
use crate::classroom::listing::Line;
use crate::engine::{Budget, Search, Setup, Size, Square, Tick, seek_dead_end, work};

pub const QUESTIONS: usize = 10;

#[derive(Clone, Copy)]
enum Situation {
    /// The next tick is a push, and about this many ticks have passed.
    PushAfter(Tick),
    DeadEnd,
    /// The next tick is a push just after a pop, which is where `d` matters.
    Resume,
    /// The next tick is another pop, after this many in a row.
    PopAfter(usize),
}

/// What one question is to be like. A situation is used only if the quiz has no search of its own.
#[derive(Clone, Copy)]
enum QuestionPlan {
    NextTick(Situation),
    /// What is pushed, or what a pop brings back.
    Entry(Situation),
    EmptyStack,
    FaultyLine,
}

/// Every quiz has these questions, in an order of its own.
const PLANS: [QuestionPlan; QUESTIONS] = {
    use QuestionPlan::*;
    use Situation::*;
    [
        NextTick(PushAfter(3)),
        NextTick(DeadEnd),
        NextTick(Resume),
        NextTick(PopAfter(1)),
        Entry(PushAfter(5)),
        Entry(DeadEnd),
        Entry(Resume),
        EmptyStack,
        FaultyLine,
        FaultyLine,
    ]
};
/// The boards grow as the quiz goes on.
const SIDES: [u16; QUESTIONS] = [5, 5, 5, 5, 5, 6, 6, 6, 8, 8];
const SIDE_FOR_A_FAULT: u16 = 5;
/// No tour starts anywhere on this board, and a search soon finds that out.
const SIDE_WITH_NO_TOUR: u16 = 4;
const LINES_OFFERED: usize = 4;

/// Up to this many ticks are passed over before the next dead end is looked for.
const MAX_TICKS_SKIPPED: u64 = 12;
/// If the search has ended, the question is taken from its first ticks, up to this many.
const EARLY_TICKS: Tick = 60;

/// Chooses the same questions for the same seed, whatever the answers.
pub struct QuestionPicker {
    random: Rand64,
    plans: [QuestionPlan; QUESTIONS],
    /// The faults that are still to be asked about. The last comes next.
    faults: Vec<Line>,
}

impl QuestionPicker {
    pub fn new(seed: u64) -> Self {
        let mut random = Rand64::new(seed.into());
        let mut plans = PLANS;
        shuffle(&mut plans, &mut random);
        // A quiz on somebody's own search must begin with that search.
        while matches!(plans[0], QuestionPlan::EmptyStack | QuestionPlan::FaultyLine) {
            shuffle(&mut plans, &mut random);
        }
        let mut faults = LINES.to_vec();
        shuffle(&mut faults, &mut random);
        Self { random, plans, faults }
    }

    /// The question that follows those `asked`. It is about a tick after `own`, if that is given,
    /// and is `None` if that search has no other tick to ask about.
    pub fn question(&mut self, asked: &[Question], own: Option<&Search>) -> Option<Question> {
        let mut question = match self.plans[asked.len()] {
            QuestionPlan::NextTick(situation) => {
                Question::of_move(self.position(situation, asked, own)?)
            }
            QuestionPlan::Entry(situation) => {
                let search = self.position(situation, asked, own)?;
                let offers = entry_offers(&search);
                Question::new(search, QuestionKind::NextTick, offers)
            }
            QuestionPlan::EmptyStack => {
                let mut search = Search::new(self.random_setup(SIDE_WITH_NO_TOUR));
                search.walk(Tick::MAX);
                Question::new(search, QuestionKind::EmptyStack, empty_stack_offers())
            }
            QuestionPlan::FaultyLine => self.about_a_fault(asked)?,
        };
        shuffle(&mut question.offers, &mut self.random);
        Some(question)
    }

    fn about_a_fault(&mut self, asked: &[Question]) -> Option<Question> {
        let fault = self.faults.pop()?;
        let setup = if fault == Line::IfEmpty {
            self.random_setup(SIDE_WITH_NO_TOUR)
        } else {
            self.search_in(Situation::DeadEnd, SIDE_FOR_A_FAULT, asked).setup()
        };
        let run = FaultyRun::new(setup, fault);
        let mut offers = line_offers(&run);
        shuffle(&mut offers[1..], &mut self.random);
        offers.truncate(LINES_OFFERED);
        Some(Question::new(Search::new(setup), QuestionKind::Fault(Box::new(run)), offers))
    }

    /// A position that has not been asked about, since its answer has been on the screen.
    fn position(
        &mut self,
        situation: Situation,
        asked: &[Question],
        own: Option<&Search>,
    ) -> Option<Search> {
        let Some(own) = own else {
            return Some(self.search_in(situation, SIDES[asked.len()], asked));
        };
        let mut search = self.later_tick(own)?;
        let mut has_begun_again = false;
        while search.outcome().is_some() || asked.iter().any(|old| *old.search() == search) {
            if search.tick().is_none() {
                if has_begun_again {
                    return None;
                }
                search = search.restarted();
                has_begun_again = true;
            }
        }
        Some(search)
    }

    fn random_setup(&mut self, side: u16) -> Setup {
        let size = Size::new(side, side).unwrap_or(Size::CHESS);
        let x = self.random.rand_range(0..side.into()) as u16;
        let y = self.random.rand_range(0..side.into()) as u16;
        Setup::default().with_size(size).with_start(Square::new(x, y))
    }

    /// Tries random starts on a square board, until one that is new leads to the situation.
    fn search_in(&mut self, situation: Situation, side: u16, asked: &[Question]) -> Search {
        loop {
            let setup = self.random_setup(side);
            let is_new = asked.iter().all(|old| old.search().setup() != setup);
            let mut search = Search::new(setup);
            if is_new && setup.why_no_tour().is_none() && self.reach(&mut search, situation) {
                return search;
            }
        }
    }

    /// Ticks on until the situation arises. Returns false if it does not arise soon.
    fn reach(&mut self, search: &mut Search, situation: Situation) -> bool {
        const MAX_TICKS: Tick = 200;
        let extra_ticks = Tick::from(self.random.rand_range(0..3));
        let mut pops = 0;
        while search.ticks() < MAX_TICKS && search.outcome().is_none() {
            let pushes = search.next_direction().is_some();
            let is_there = match situation {
                Situation::PushAfter(ticks) => pushes && search.ticks() >= ticks + extra_ticks,
                Situation::DeadEnd => !pushes,
                Situation::Resume => pushes && pops > 0,
                Situation::PopAfter(least) => !pushes && pops >= least,
            };
            if is_there {
                return true;
            }
            pops = if pushes { 0 } else { pops + 1 };
            search.tick();
        }
        false
    }

    /// Picks a later tick near a back-off, or an early one after the end. `None` if there is none.
    fn later_tick(&mut self, from: &Search) -> Option<Search> {
        let mut search = from.clone();
        search.walk(self.random.rand_range(0..MAX_TICKS_SKIPPED).into());
        // Running out of effort only means that the question is further from a back-off.
        let _ = Budget::untimed().within(2 * work::BETWEEN_KEY_CHECKS, |budget| {
            seek_dead_end(&mut search, Search::tick, budget)
        });
        self.move_near_dead_end(&mut search);
        if search.outcome().is_some() {
            let anywhere = self.random.rand_range(0..search.ticks().clamp(1, EARLY_TICKS) as u64);
            search = search.restarted();
            search.walk(Tick::from(anywhere));
        }
        if search.outcome().is_some() { None } else { Some(search) }
    }

    /// Of ten questions, one is just before the dead end, three are at it, and two are just after.
    /// The other four are at the next push, which is where `d` matters most.
    fn move_near_dead_end(&mut self, search: &mut Search) {
        if search.outcome().is_some() {
            return;
        }
        match self.random.rand_range(0..10) {
            0 => search.rewind(1),
            1..=3 => {}
            4..=5 => {
                search.tick();
            }
            _ => {
                while search.next_direction().is_none() {
                    if search.tick().is_none() {
                        break;
                    }
                }
            }
        }
    }
}

fn shuffle<T>(items: &mut [T], random: &mut Rand64) {
    for last in 1..items.len() {
        let other = random.rand_range(0..last as u64 + 1) as usize;
        items.swap(last, other);
    }
}

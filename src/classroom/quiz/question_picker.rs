//! Chooses ticks that are worth a question.

use oorandom::Rand64;

use super::offer::{Offer, entry_offers, line_offers};
use super::question::Question;
use crate::engine::{Budget, Mistake, Search, Setup, Size, Square, Tick, seek_dead_end, work};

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

#[derive(Clone, Copy, PartialEq)]
enum QuestionKind {
    NextTick,
    /// What is pushed, or what a pop brings back.
    Entry,
    FaultyLine,
}

/// What one question is to be like. The side of the board and the situation are used only when the
/// question does not come from the user's own search.
#[derive(Clone, Copy)]
struct QuestionPlan {
    kind: QuestionKind,
    side: u16,
    situation: Situation,
}

/// The questions of a quiz, from the easiest to the hardest.
const EASY_TO_HARD: [QuestionPlan; 10] = {
    use QuestionKind::*;
    use Situation::*;
    [
        QuestionPlan { kind: NextTick, side: 5, situation: PushAfter(1) },
        QuestionPlan { kind: Entry, side: 5, situation: PushAfter(5) },
        QuestionPlan { kind: NextTick, side: 5, situation: DeadEnd },
        QuestionPlan { kind: Entry, side: 5, situation: DeadEnd },
        QuestionPlan { kind: NextTick, side: 5, situation: Resume },
        QuestionPlan { kind: FaultyLine, side: 5, situation: DeadEnd },
        QuestionPlan { kind: Entry, side: 6, situation: Resume },
        QuestionPlan { kind: Entry, side: 8, situation: PopAfter(1) },
        QuestionPlan { kind: FaultyLine, side: 5, situation: DeadEnd },
        QuestionPlan { kind: NextTick, side: 8, situation: Resume },
    ]
};

/// After a dead end, a mistake shows within this many ticks.
const TICKS_TO_SHOW_A_FAULT: Tick = 3;
/// Up to this many ticks are passed over before the next dead end is looked for.
const MAX_TICKS_SKIPPED: u64 = 12;
/// If the search has ended, the question is taken from its first ticks, up to this many.
const EARLY_TICKS: Tick = 60;

/// Chooses the same ticks for the same seed, whatever the answers.
pub struct QuestionPicker {
    random: Rand64,
    seed: u64,
}

impl QuestionPicker {
    pub fn new(seed: u64) -> Self {
        Self { random: Rand64::new(seed.into()), seed }
    }

    /// The question with this index, from 0. It is about a tick after `own`, if that is given, and
    /// is `None` if that search has no tick to ask about.
    pub fn question(&mut self, index: usize, own: Option<&Search>) -> Option<Question> {
        let QuestionPlan { kind, side, situation } = EASY_TO_HARD[index];
        let mut search = match own {
            Some(own) if kind != QuestionKind::FaultyLine => self.later_tick(own)?,
            _ => self.search_in(situation, side),
        };
        let mut offers = match kind {
            QuestionKind::NextTick => Vec::new(),
            QuestionKind::Entry => entry_offers(&search),
            QuestionKind::FaultyLine => {
                // One of the two such questions has an odd index, so a quiz has both mistakes.
                let mistake = Mistake::ALL[((self.seed ^ index as u64) % 2) as usize];
                search = faulty_search(&search, mistake);
                line_offers(mistake)
            }
        };
        self.shuffle(&mut offers);
        Some(Question::new(search, offers))
    }

    fn shuffle(&mut self, offers: &mut [Offer]) {
        for last in 1..offers.len() {
            let other = self.random.rand_range(0..last as u64 + 1) as usize;
            offers.swap(last, other);
        }
    }

    /// Tries random starts on a square board, until one of them leads to the situation.
    fn search_in(&mut self, situation: Situation, side: u16) -> Search {
        let size = Size::new(side, side).unwrap_or(Size::CHESS);
        loop {
            let x = self.random.rand_range(0..side.into()) as u16;
            let y = self.random.rand_range(0..side.into()) as u16;
            let mut search =
                Search::new(Setup::default().with_size(size).with_start(Square::new(x, y)));
            if search.setup().why_no_tour().is_none() && self.reach(&mut search, situation) {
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
        // The number is drawn even after the end. Skipping it would change the quiz of a seed.
        let drawn = self.random.rand_range(0..10);
        if search.outcome().is_some() {
            return;
        }
        match drawn {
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

/// Runs a search that stands at its first dead end again, with a mistake, until the mistake shows.
fn faulty_search(at_dead_end: &Search, mistake: Mistake) -> Search {
    let mut faulty = Search::new(at_dead_end.setup().with_mistake(Some(mistake)));
    // Until its first dead end, a faulty run is the same as the right one.
    faulty.walk(at_dead_end.ticks() + TICKS_TO_SHOW_A_FAULT);
    faulty
}

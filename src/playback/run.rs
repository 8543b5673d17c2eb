//! A search being watched: where it stands, down to the line of code, and its recent past.

use std::collections::VecDeque;

use super::{Stop, Way};
use crate::engine::{Event, Search, Square, Step, StepRange, Tick, work};
use crate::listing::line_steps;

/// The most ticks that the depth graph and the heat map look back over.
const WINDOW: usize = 1000;

/// The state after a recent tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub step: Step,
    /// The square that the tick backed off from, if it was a pop.
    pub popped: Option<Square>,
}

pub struct Run {
    search: Search,
    /// While stepping by line: how many lines of the next tick have run.
    lines_run: Option<usize>,
    recent: VecDeque<Moment>,
    /// The steps seen from this tick on.
    seen: (Tick, StepRange),
}

impl Run {
    /// After a jump, what was seen starts afresh.
    pub fn new(search: Search) -> Self {
        let seen = (search.ticks(), StepRange::at(search.step()));
        let mut run = Self { search, lines_run: None, recent: VecDeque::new(), seen };
        run.recall();
        run
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn lines_run(&self) -> Option<usize> {
        self.lines_run
    }

    /// Oldest first, up to the present tick.
    pub fn recent(&self) -> &VecDeque<Moment> {
        &self.recent
    }

    pub fn seen(&self) -> (Tick, StepRange) {
        self.seen
    }

    pub fn step(&mut self, way: Way) {
        let within_tick = self.lines_run.take().is_some_and(|lines| lines > 0);
        match way {
            Way::Forward => drop(self.tick()),
            Way::Back if within_tick => {}
            Way::Back => drop(self.untick()),
        }
    }

    pub fn step_line(&mut self, way: Way) {
        let lines = self.lines_run.unwrap_or(0);
        self.lines_run = Some(match way {
            Way::Back if lines > 0 => lines - 1,
            Way::Back => self.untick().map_or(0, |_| line_steps(&self.search).len() - 1),
            Way::Forward => {
                let all = line_steps(&self.search).len();
                if lines + 1 >= all && self.tick().is_some() { 0 } else { all.min(lines + 1) }
            }
        });
    }

    /// Plays up to `ticks` ticks. True if it paused because `stop` was met.
    pub fn play(&mut self, ticks: Tick, stop: Option<Stop>) -> bool {
        self.lines_run = None;
        if stop.is_none() && ticks > 20 * WINDOW as Tick {
            self.seen.1.cover(self.search.walk(ticks));
            self.recent.clear();
            self.recall();
            return false;
        }
        for _ in 0..ticks {
            let deepest = self.seen.1.deepest;
            let met = match (self.tick(), stop) {
                (None, _) => break,
                (Some(Event::Pop { .. }), Some(Stop::BackOff)) => true,
                (Some(_), Some(Stop::NewDeepest)) => self.search.step() > deepest,
                (Some(_), Some(Stop::Square(square))) => self.search.cur().square == square,
                _ => false,
            };
            if met {
                return true;
            }
        }
        false
    }

    fn tick(&mut self) -> Option<Event> {
        let event = self.search.tick()?;
        if self.recent.len() == WINDOW {
            self.recent.pop_front();
        }
        self.recent.push_back(moment(&self.search, event));
        self.seen.1.cover(StepRange::at(self.search.step()));
        Some(event)
    }

    fn untick(&mut self) -> Option<Event> {
        let event = self.search.untick()?;
        self.recent.pop_back();
        self.recall();
        // What lies ahead has not been seen yet, so the range is taken again from the window.
        let now = self.search.ticks();
        let since = self.seen.0.clamp(now - self.recent.len() as Tick, now);
        let mut range = StepRange::at(self.search.step());
        for moment in self.recent.iter().rev().take((now - since) as usize) {
            range.cover(StepRange::at(if moment.popped.is_some() {
                moment.step + 1
            } else {
                moment.step - 1
            }));
        }
        self.seen = (since, range);
        Some(event)
    }

    /// Refills the window by going back and coming forward, as far as a few milliseconds allow.
    fn recall(&mut self) {
        let affordable = (work::MOMENT / work::single_tick(&self.search)).min(WINDOW as u64);
        let ticks = Tick::from(affordable).min(self.search.ticks());
        if (self.recent.len() as Tick) < ticks {
            let mut past = self.search.clone();
            past.rewind(ticks);
            let replay = |_| past.tick().map(|event| moment(&past, event));
            self.recent = (0..ticks).map_while(replay).collect();
        }
    }
}

fn moment(after: &Search, event: Event) -> Moment {
    let popped = if let Event::Pop { from, .. } = event { Some(from) } else { None };
    Moment { step: after.step(), popped }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert_eq, proptest};

    use super::*;
    use crate::engine::testing::*;

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn stepping_by_line_goes_back_the_way_it_came(setup in setups_with_mistakes(4..=8), tick in 0..90u128) {
            let mut run = Run::new(ticked(setup, tick));
            let place = |run: &Run| (run.search.clone(), run.lines_run.unwrap_or(0));
            let mut places = vec![place(&run)];
            for _ in 0..200 {
                run.step_line(Way::Forward);
                places.push(place(&run));
            }
            places.dedup();
            for expected in places.into_iter().rev().skip(1) {
                run.step_line(Way::Back);
                prop_assert_eq!(place(&run), expected);
            }
        }

        #[test]
        fn the_recent_past_is_the_same_however_a_tick_was_reached(setup in plain_setups(6..=8, 6..=8), ticks in 1..60_000u128) {
            let mut played = Run::new(Search::new(setup));
            played.play(ticks, None);
            played.step(Way::Back);
            let mut stepped = Run::new(Search::new(setup));
            (0..played.search.ticks()).for_each(|_| stepped.step(Way::Forward));
            prop_assert_eq!(&played.recent, &stepped.recent);

            let (since, range) = played.seen;
            prop_assert_eq!(ticked(setup, since).walk(played.search.ticks() - since), range);
        }
    }
}

//! A search or a recording being watched: where it stands, down to the line of code.

use std::sync::Arc;
use std::time::Duration;

use super::motion::{Animator, MOVE_TIME, Motion};
use super::{Breakpoint, TickSource, Way};
use crate::classroom::jobs::Reply;
use crate::classroom::listing::{Line, LineStep, Listing, Phase, line_steps};
use crate::engine::{Count, Event, Outcome, Recording, Search, Solution, Square, Step, Tick, work};

#[derive(Clone)]
pub struct Run {
    search: Search,
    source: TickSource,
    /// How the search will end. It is `None` until somebody wants to know.
    pub(super) forecast: Option<Reply<Arc<Solution>>>,
    listing: Listing,
    /// While stepping by line: how many lines of the next tick have run.
    lines_run: Option<usize>,
    /// The highest step since the last jump or step back.
    deepest: Step,
    pub animator: Animator,
}

impl Run {
    pub fn new(search: Search) -> Self {
        Self {
            deepest: search.step(),
            animator: Animator::new(None, &search),
            search,
            source: TickSource::Algorithm,
            forecast: None,
            listing: Listing::default(),
            lines_run: None,
        }
    }

    pub fn of_recording(recording: Arc<Recording>) -> Self {
        let search = Search::new(recording.setup());
        Self { source: TickSource::Recording(recording), ..Self::new(search) }
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn source(&self) -> &TickSource {
        &self.source
    }

    /// How the search will end, once that is known.
    pub fn solution(&self) -> Option<&Solution> {
        self.forecast.as_ref()?.known().map(Arc::as_ref)
    }

    /// The ticks of the whole run, once they are known.
    pub fn total_ticks(&self) -> Option<Count> {
        match self.source.known_length() {
            Some(ticks) => Some(Count::Exact(ticks)),
            None => self.solution()?.ticks(),
        }
    }

    /// Where a jump begins: where the run stands, or its end if that is known and is much nearer.
    pub fn nearest_state_to(&self, tick: Tick) -> &Search {
        let Some(Solution { end, .. }) = self.solution() else { return &self.search };
        let distance = end.ticks().saturating_sub(tick);
        let can_go_back = end.setup().tries_every_path() || distance == 0;
        let is_much_nearer = distance < self.search.ticks().abs_diff(tick) / 4;
        if end.is_exact() && can_go_back && is_much_nearer { end } else { &self.search }
    }

    pub fn has_ended(&self) -> bool {
        self.source.has_ended(&self.search)
    }

    /// An empty stack shows that there is no tour only if every move was tried.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.search.outcome() {
            Some(Outcome::NoTour) if !self.source.tries_every_move() => None,
            outcome => outcome,
        }
    }

    pub fn last_event(&self) -> Option<Event> {
        self.source.last_event(&self.search)
    }

    /// The moves from the square of this step that have been taken back.
    pub fn failed_moves(&self, step: Step) -> Vec<Square> {
        self.source.failed_moves(&self.search, step)
    }

    /// Gives the events of the latest ticks, and the step before the first of them. There are at
    /// most `ticks`, and no more than a frame can afford to work out again.
    pub fn recent(&self, ticks: usize) -> (Step, Vec<Event>) {
        let ticks = work::ticks_per_frame(&self.search).min(ticks as Tick).min(self.search.ticks());
        let mut past = self.search.clone();
        self.source.rewind(&mut past, ticks);
        let first_step = past.step();
        let events = (0..ticks).map_while(|_| self.source.tick(&mut past)).collect();
        (first_step, events)
    }

    /// The lines that the next tick runs. A move that the listing would not make has none.
    pub fn next_lines(&self) -> Vec<LineStep> {
        if self.source.follows_the_listing(&self.search) {
            line_steps(&self.search, self.listing)
        } else {
            Vec::new()
        }
    }

    /// A copy of this run, one tick earlier.
    pub fn before_last_tick(&self) -> Option<Self> {
        let mut before = self.clone();
        before.untick()?;
        Some(before)
    }

    /// The line that has just run, while stepping by line.
    pub fn last_line(&self) -> Option<LineStep> {
        match self.lines_run? {
            0 => self.before_last_tick()?.next_lines().pop(),
            lines => self.next_lines().into_iter().nth(lines - 1),
        }
    }

    /// The program that is shown for this search.
    pub fn listing(&self) -> Listing {
        self.listing.for_search(self.search.setup())
    }

    pub fn choose_listing(&mut self, listing: Listing) {
        if listing != self.listing {
            self.listing = listing;
            self.lines_run = None;
        }
    }

    /// Takes the state at which a jump has arrived.
    pub fn land(&mut self, search: Search) {
        self.lines_run = None;
        self.deepest = search.step();
        self.animator = Animator::new(None, &search);
        self.search = search;
    }

    pub fn lines_run(&self) -> Option<usize> {
        self.lines_run
    }

    /// Stands after this many lines of the next tick, or else between two ticks.
    pub fn stand_after(&mut self, lines: Option<usize>) {
        self.lines_run = lines;
    }

    /// In the middle of a tick, a step only goes to that tick's end or back to its beginning.
    pub fn step(&mut self, way: Way) {
        let is_within_tick = self.lines_run.is_some_and(|lines| lines > 0);
        self.lines_run = None;
        match way {
            Way::Back if is_within_tick => None,
            Way::Forward if is_within_tick => self.tick(),
            Way::Back => self.animate(Self::untick),
            Way::Forward => self.animate(Self::tick),
        };
    }

    pub fn step_line(&mut self, way: Way) {
        let lines_run = self.lines_run.unwrap_or(0);
        self.lines_run = Some(match way {
            Way::Back => self.undo_line(lines_run),
            Way::Forward => self.run_line(lines_run),
        });
    }

    /// Returns the new number of lines run. A tick's last line completes the tick.
    fn run_line(&mut self, lines_run: usize) -> usize {
        let lines_in_tick = self.next_lines().len();
        let is_last_line = lines_run + 1 >= lines_in_tick;
        if is_last_line && self.tick().is_some() { 0 } else { lines_in_tick.min(lines_run + 1) }
    }

    /// Returns the new number of lines run. Between two ticks, it goes back into the earlier one.
    fn undo_line(&mut self, lines_run: usize) -> usize {
        if lines_run > 0 {
            lines_run - 1
        } else if self.untick().is_some() {
            self.next_lines().len().saturating_sub(1)
        } else {
            0
        }
    }

    /// Steps to the next line of this function or of its caller, and runs any call on the way. It
    /// does go into `Push` and `Pop`, which are what the class has come to see.
    pub fn step_line_over_calls(&mut self, way: Way) {
        let depth = self.last_line().map_or(0, |step| step.callers.len());
        let is_skipped = |call: &Line| !matches!(call, Line::Push | Line::Pop);
        let is_within_a_call = |step: LineStep| {
            step.callers.iter().skip(depth).any(is_skipped)
                || (step.phase == Phase::Calling && is_skipped(&step.line))
        };
        self.step_line(way);
        while self.last_line().is_some_and(is_within_a_call) {
            self.step_line(way);
        }
    }

    /// Plays up to `ticks` ticks, and returns true if it paused because `stop` was met. A single
    /// tick is animated for `time`, if that is given.
    pub fn play(&mut self, ticks: Tick, stop: Option<Breakpoint>, time: Option<Duration>) -> bool {
        let before = self.square_and_step();
        self.lines_run = None;
        let has_stopped = match stop {
            Some(stop) => self.play_until(ticks, stop),
            None => {
                self.deepest = self.deepest.max(self.source.walk(&mut self.search, ticks));
                false
            }
        };
        let motion = match time {
            Some(time) if ticks == 1 => Some((Motion::since(before, &self.search), time)),
            _ => None,
        };
        self.animator = Animator::new(motion, &self.search);
        has_stopped
    }

    fn play_until(&mut self, ticks: Tick, stop: Breakpoint) -> bool {
        for _ in 0..ticks {
            let deepest = self.deepest;
            let Some(event) = self.tick() else { break };
            let met = match stop {
                Breakpoint::BackOff => matches!(event, Event::Pop { .. }),
                Breakpoint::NewDeepest => self.search.step() > deepest,
                Breakpoint::Square(square) => self.search.cur().square == square,
            };
            if met {
                return true;
            }
        }
        false
    }

    /// Makes a move of the user's own.
    pub fn make(&mut self, change: impl FnOnce(&mut Search) -> Option<Event>) -> Option<Event> {
        self.animate(|run| change(&mut run.search))
    }

    fn animate(&mut self, change: impl FnOnce(&mut Self) -> Option<Event>) -> Option<Event> {
        let before = self.square_and_step();
        let event = change(self)?;
        let motion = Motion::since(before, &self.search);
        self.animator = Animator::new(Some((motion, MOVE_TIME)), &self.search);
        Some(event)
    }

    pub fn stop_animation(&mut self) {
        self.animator = Animator::default();
    }

    fn square_and_step(&self) -> (Square, Step) {
        (self.search.cur().square, self.search.step())
    }

    fn tick(&mut self) -> Option<Event> {
        let event = self.source.tick(&mut self.search)?;
        self.deepest = self.deepest.max(self.search.step());
        Some(event)
    }

    fn untick(&mut self) -> Option<Event> {
        let event = self.source.untick(&mut self.search)?;
        self.deepest = self.search.step();
        Some(event)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert_eq, proptest};

    use super::*;
    use crate::engine::testing::*;

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn stepping_by_line_goes_back_the_way_it_came(
            setup in setups_with_mistakes(4..=8),
            tick in 0..90u128,
            listing in 0..4usize,
        ) {
            let mut run = Run::new(ticked(setup, tick));
            run.choose_listing(Listing::ALL[listing]);
            run.step_line(Way::Forward);
            let place = |run: &Run| (run.search.clone(), run.lines_run, run.last_line());
            let mut places = vec![place(&run)];
            for _ in 0..300 {
                run.step_line(Way::Forward);
                places.push(place(&run));
            }
            places.dedup();
            for expected in places.into_iter().rev().skip(1) {
                run.step_line(Way::Back);
                prop_assert_eq!(place(&run), expected);
            }
        }
    }
}

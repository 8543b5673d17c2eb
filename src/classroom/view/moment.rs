//! The facts of one moment, from which each part of a view is made.

use super::Shade;
use crate::classroom::listing::{Line, LineStep, Listing, SearchState, source};
use crate::classroom::playback::{Motion, Run, Scrolls};
use crate::engine::{Count, Cut, Direction, Event, Fate, Outcome, Probe, Search, Square};
use crate::language::Lang;

#[derive(Clone)]
pub struct Moment<'a> {
    pub run: &'a Run,
    pub search: &'a Search,
    pub lang: Lang,
    pub listing: Listing,
    pub now: SearchState,
    /// The last tick's event. It is `None` at tick 0 and in the middle of a tick.
    pub event: Option<Event>,
    pub probes: [Probe; 8],
    /// The moves from `Cur` that have failed. `d` cannot tell this for moves made in any order.
    pub tried: Vec<Square>,
    pub outcome: Option<Outcome>,
    /// The line that has just run, while stepping by line.
    pub line: Option<LineStep>,
    /// Whether `line` belongs to a tick that is not complete.
    pub mid_tick: bool,
    /// The index of the selected stack entry, counted from the bottom.
    pub selected: Option<usize>,
    /// If true, the view leaves out whatever would give the next tick away.
    pub hides_next: bool,
    /// If false, the view says what the program did but not why, since we do not know the program.
    pub gives_reasons: bool,
    /// If false, the squares on the stack are only our reading of what a program wrote.
    pub sees_stack: bool,
    pub motion: Option<Motion>,
    /// Where the activity's panes were scrolled to before this moment.
    pub scrolls: Scrolls,
}

impl<'a> Moment<'a> {
    pub fn of(run: &'a Run, lang: Lang) -> Self {
        let mut moment = Self::after(run, run.last_event(), lang);
        moment.line = run.last_line();
        if let Some(lines) = run.lines_run()
            && lines > 0
        {
            moment.now = SearchState::after(run.search(), &run.next_lines()[..lines]);
            moment.event = None;
            moment.mid_tick = true;
        }
        moment
    }

    /// Returns the moment between two ticks, where `event` is what the last one did.
    pub fn after(run: &'a Run, event: Option<Event>, lang: Lang) -> Self {
        let search = run.search();
        let probes = search.probes();
        let tried = run.source().tried_from_cur(search, &probes);
        Self {
            run,
            search,
            lang,
            listing: run.listing(),
            now: SearchState::after(search, &[]),
            event,
            probes,
            tried,
            outcome: run.outcome(),
            line: None,
            mid_tick: false,
            selected: None,
            hides_next: false,
            gives_reasons: true,
            sees_stack: true,
            motion: run.animator.motion(),
            scrolls: Scrolls::default(),
        }
    }

    /// The lecture's `count`, which between two lines may be one ahead of the search's.
    pub fn backoffs(&self) -> Option<Count> {
        Some(self.search.backoff_count()? + Count::Exact(self.now.count - self.search.backoffs()))
    }

    /// The direction that the next tick takes, and where it leads.
    pub fn next(&self) -> Option<(Direction, Square)> {
        let next = self.probes.iter().find(|probe| probe.fate == Fate::Next)?;
        Some((next.direction, next.square?))
    }

    /// Whether the knight has gone this way from here, and come back.
    pub fn has_tried(&self, probe: &Probe) -> bool {
        let Some(square) = probe.square else { return false };
        let was_last = self.search.cur().d == Some(probe.direction);
        self.search.board().is_free(square) && (was_last || self.tried.contains(&square))
    }

    /// Lists the directions that the next tick prunes before it finds one to take.
    pub fn cuts(&self) -> impl Iterator<Item = (Direction, &Cut)> {
        let last_tried = self.search.cur().d;
        let next = self.next().map(|(direction, _)| direction);
        self.probes.iter().filter_map(move |probe| {
            let Fate::Cut(cut) = &probe.fate else { return None };
            let k = probe.direction;
            let is_reached = last_tried.is_none_or(|d| d < k) && next.is_none_or(|next| k < next);
            is_reached.then_some((k, cut))
        })
    }

    /// Returns the shade that a stack entry shares with its square.
    pub fn entry_shade(&self, index: usize) -> Shade {
        let height = self.now.stack.len();
        match self.outcome {
            Some(Outcome::Tour) if self.motion.is_none() => {
                Shade::Toured(index as f32 / (height + 1) as f32)
            }
            _ => Shade::of_entry(index, height),
        }
    }

    /// True once the search has left the same dead end twice, so that a viewer can see the loop.
    pub fn is_seen_to_loop(&self) -> bool {
        self.search.is_looping() && self.search.backoffs() > 1
    }

    /// A line's number in the listing.
    pub fn number_of(&self, line: Line) -> usize {
        let source = source(self.search.setup(), self.listing);
        let texts: Vec<&str> = source.lines().collect();
        self.listing.find(line, &texts).unwrap_or(0) + 1
    }

    /// Returns the lines to highlight: the line just run, or else the main lines of the last tick.
    pub fn lit_lines(&self) -> Vec<Line> {
        use Line::*;
        if let Some(step) = &self.line {
            return vec![step.line];
        }
        match self.outcome {
            Some(Outcome::Tour) => return vec![ReturnTour],
            Some(Outcome::NoTour) => return vec![IfEmpty],
            None => {}
        }
        let is_recursive = self.listing.is_recursive();
        match self.event {
            Some(Event::Push { .. }) if is_recursive => vec![StepUp, Write, Recurse],
            Some(Event::Pop { .. }) if is_recursive => vec![Erase, StepDown, Count, Return],
            Some(Event::Push { .. }) => vec![SetD, Push, MoveCur, StepUp, Write],
            Some(Event::Pop { .. }) => vec![Erase, StepDown, Pop, Count],
            None => vec![While],
        }
    }
}

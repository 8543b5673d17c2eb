//! One moment of a search, with all that the panes say about it worked out once.

use super::{Motion, Run, Scroll, Shade};
use crate::classroom::listing::{Line, LineStep, Listing, Variables, line_steps};
use crate::engine::{
    Count, Cut, Direction, Event, Fate, Outcome, Probe, Search, Spot, Square, Step, Tick, work,
};

pub struct Moment<'a> {
    pub search: &'a Search,
    pub listing: Listing,
    pub now: Variables,
    /// The last tick. Between two lines of a tick there is none.
    pub event: Option<Event>,
    pub probes: [Probe; 8],
    pub outcome: Option<Outcome>,
    /// The line that has just run, while stepping by line.
    pub line: Option<LineStep>,
    /// Whether `line` belongs to a tick that is not complete.
    pub mid_tick: bool,
    /// A stack entry, counted from the bottom.
    pub selected: Option<usize>,
    /// Leaves out whatever would give the next tick away.
    pub secret: bool,
    pub motion: Option<Motion>,
    /// How far the knight has run along its finished tour, from 0 to 1.
    pub lap: Option<f32>,
    pub stack_scroll: &'a Scroll,
    pub tree_scroll: &'a Scroll,
}

impl<'a> Moment<'a> {
    /// A run between two ticks, of which `event` was the last.
    pub fn new(run: &'a Run, event: Option<Event>) -> Self {
        let search = run.search();
        Self {
            search,
            listing: run.listing(),
            now: Variables::after(search, &[]),
            event,
            probes: search.probes(),
            outcome: search.outcome(),
            line: None,
            mid_tick: false,
            selected: None,
            secret: false,
            motion: run.animator.motion(),
            lap: run.animator.lap(),
            stack_scroll: &run.stack_scroll,
            tree_scroll: &run.tree_scroll,
        }
    }

    pub fn of(run: &'a Run) -> Self {
        let search = run.search();
        match run.lines_run() {
            None => Self::new(run, search.last_event()),
            Some(0) => {
                let mut before = search.clone();
                let event = before.untick();
                Self {
                    line: event.and_then(|_| line_steps(&before, run.listing()).pop()),
                    ..Self::new(run, event)
                }
            }
            Some(lines) => {
                let steps = &line_steps(search, run.listing())[..lines];
                let (now, line) = (Variables::after(search, steps), steps.last().copied());
                Self { now, line, mid_tick: true, ..Self::new(run, None) }
            }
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

    /// The cuts that the next tick makes on its way to a direction.
    pub fn cuts(&self) -> impl Iterator<Item = (Direction, &Cut)> {
        let (after, before) = (self.search.cur().d, self.next().map(|next| next.0));
        self.probes.iter().filter_map(move |Probe { direction, fate, .. }| match fate {
            Fate::Cut(cut)
                if Some(*direction) > after && before.is_none_or(|next| *direction < next) =>
            {
                Some((*direction, cut))
            }
            _ => None,
        })
    }

    /// Up to `ticks` of the latest ticks, as far as a frame can afford to replay them, with the step
    /// before the first.
    pub fn recent(&self, ticks: usize) -> (Step, Vec<Event>) {
        let ticks = work::ticks_a_frame(self.search).min(ticks as Tick).min(self.search.ticks());
        let mut past = self.search.clone();
        past.rewind(ticks);
        (past.step(), (0..ticks).map_while(|_| past.tick()).collect())
    }

    /// Whether the stack has just grown or shrunk, as it is seen to.
    pub fn pushed(&self) -> Option<bool> {
        match self.motion {
            Some(motion) => Some(motion.deeper),
            None => self.event.map(|event| matches!(event, Event::Push { .. })),
        }
    }

    /// The spot on its way between `Cur` and the stack, and how far down it is, from 0 to 1.
    pub fn flight(&self) -> Option<(Spot, f32)> {
        let motion = self.motion?;
        Some(match self.now.stack.last() {
            Some(&top) if motion.deeper => (top, motion.eased()),
            _ => (self.now.cur, 1.0 - motion.eased()),
        })
    }

    /// Whether that spot is going to this place of the stack, or coming from it.
    pub fn is_in_flight(&self, index: usize) -> bool {
        self.motion.is_some_and(|motion| index + usize::from(motion.deeper) == self.now.stack.len())
    }

    /// The shade of an entry of the stack, which its square has too.
    pub fn entry_shade(&self, index: usize) -> Shade {
        let height = self.now.stack.len();
        match self.outcome {
            Some(Outcome::Tour) if self.motion.is_none() => {
                Shade::Toured(index as f32 / (height + 1) as f32)
            }
            _ => Shade::of_entry(index, height),
        }
    }

    /// The lines to light: the one just run, or those that made the last tick what it was.
    pub fn lit_lines(&self) -> Vec<Line> {
        use Line::*;
        match (self.line, self.outcome, self.event) {
            (Some(step), ..) => vec![step.line],
            (_, Some(Outcome::Tour), _) => vec![ReturnTour],
            (_, Some(Outcome::NoTour), _) => vec![IfEmpty],
            (_, _, Some(Event::Push { .. })) if self.listing.is_recursive() => {
                vec![StepUp, Write, Recurse]
            }
            (_, _, Some(Event::Pop { .. })) if self.listing.is_recursive() => {
                vec![Erase, StepDown, Count, Return]
            }
            (_, _, Some(Event::Push { .. })) => vec![SetD, Push, MoveCur, StepUp, Write],
            (_, _, Some(Event::Pop { .. })) => vec![Erase, StepDown, Pop, Count],
            (_, _, None) => vec![While],
        }
    }
}

//! One moment of a search, with all that the panes say about it worked out once.

use super::Run;
use crate::engine::{Count, Cut, Direction, Event, Fate, Outcome, Probe, Search, Square};
use crate::listing::{Line, LineStep, Variables, line_steps};

pub struct Scene<'a> {
    pub search: &'a Search,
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
}

impl<'a> Scene<'a> {
    pub fn new(search: &'a Search, event: Option<Event>) -> Self {
        Self {
            search,
            now: Variables::after(search, &[]),
            event,
            probes: search.probes(),
            outcome: search.outcome(),
            line: None,
            mid_tick: false,
            selected: None,
            secret: false,
        }
    }

    pub fn of(run: &'a Run) -> Self {
        let search = run.search();
        match run.lines_run() {
            None => Self::new(search, search.last_event()),
            Some(0) => {
                let mut before = search.clone();
                let event = before.untick();
                Self {
                    line: event.and_then(|_| line_steps(&before).pop()),
                    ..Self::new(search, event)
                }
            }
            Some(lines) => {
                let steps = &line_steps(search)[..lines];
                let (now, line) = (Variables::after(search, steps), steps.last().copied());
                Self { now, line, mid_tick: true, ..Self::new(search, None) }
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

    /// The lines to light: the one just run, or those that made the last tick what it was.
    pub fn lit_lines(&self) -> Vec<Line> {
        use Line::*;
        match (self.line, self.outcome, self.event) {
            (Some(step), ..) => vec![step.line],
            (_, Some(Outcome::Tour), _) => vec![ReturnTour],
            (_, Some(Outcome::NoTour), _) => vec![IfEmpty],
            (_, _, Some(Event::Push { .. })) => vec![SetD, Push, MoveCur, StepUp, Write],
            (_, _, Some(Event::Pop { .. })) => vec![Erase, StepDown, Pop, Count],
            (_, _, None) => vec![While],
        }
    }
}

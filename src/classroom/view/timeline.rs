//! Where the search stands in time.

use super::{Moment, Role};
use crate::classroom::playback::{Control, Player};
use crate::engine::{Count, Event, Step, Tick};
use crate::language::{Lang, percent};

/// No pane is wider than this.
const TICKS_IN_GRAPH: usize = 60;

/// A bar for the whole search, filled as far as it has got.
pub struct Timeline {
    /// The share that is done, from 0 to 1.
    pub share: f64,
    /// The same share in words.
    pub words: String,
    total_ticks: Count,
}

impl Timeline {
    /// Gives `None` until somebody has played fast or jumped, and while an end is not known. In a
    /// race, the bar is that of the longest search.
    pub fn of(player: &Player, lang: Lang) -> Option<Self> {
        if !player.has_hurried() {
            return None;
        }
        let mut longest = player.run();
        let mut total_ticks = longest.total_ticks()?;
        for run in player.runs() {
            let ticks = run.total_ticks()?;
            if ticks.to_f64() > total_ticks.to_f64() {
                longest = run;
                total_ticks = ticks;
            }
        }
        let done = longest.search().tick_count()?.to_f64() / total_ticks.to_f64();
        // The whole may be an estimate, so the bar is kept from filling before the end.
        let share = if longest.has_ended() { 1.0 } else { done.min(1.0 - f64::EPSILON) };
        // At the end the counters give the same figure, so it is written as they write it. A race
        // has none, and gives its figures in words.
        let is_counted = player.runs().len() == 1 && longest.has_ended() && total_ticks.is_exact();
        let total =
            if is_counted { lang.ticks(total_ticks) } else { lang.ticks_in_words(total_ticks) };
        let words = lang.share_of(&percent(share), &total);
        Some(Self { share, words, total_ticks })
    }

    /// The jump to a point of the bar, from 0 to 1.
    pub fn jump_to(&self, share: f64) -> Control {
        if share < 1.0 {
            Control::Seek((share * self.total_ticks.to_f64()).round() as Tick)
        } else {
            Control::End
        }
    }
}

/// `Step` over the last few ticks, for speeds at which single ticks cannot be followed.
pub struct StepGraph {
    pub title: String,
    /// The oldest comes first. Each has the role of the tick that led to it.
    pub steps: Vec<(Step, Role)>,
}

impl StepGraph {
    pub(in crate::classroom) fn of(moment: &Moment) -> Self {
        let (mut step, events) = moment.run.recent(TICKS_IN_GRAPH);
        let mut steps = Vec::new();
        for event in events {
            match event {
                Event::Push { .. } => {
                    step += 1;
                    steps.push((step, Role::Push));
                }
                Event::Pop { .. } => {
                    step -= 1;
                    steps.push((step, Role::Pop));
                }
            }
        }
        Self { title: moment.lang.graph_title(), steps }
    }
}

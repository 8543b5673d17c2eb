//! Where the search stands in time.

use super::{Moment, Role};
use crate::classroom::playback::{Player, Progress};
use crate::engine::{Count, Event, Step, Tick, work};
use crate::language::{Lang, PAST_NAMES, percent};

/// Longer than this, the timeline has a log scale, so that the early ticks stay apart.
const LONGEST_LINEAR: Tick = 2000;
const LANDMARKS: [Tick; 2] = [1_000, 1_000_000];
/// No pane is wider.
const TICKS_IN_GRAPH: usize = 60;

/// The ticks that can be reached in a moment, and how far along the search is.
pub struct Timeline {
    pub now: Tick,
    pub end: Tick,
    pub end_label: String,
    /// Ticks to label along the bar, which show that its scale is not even.
    pub landmarks: Vec<(Tick, String)>,
    pub progress: String,
}

impl Timeline {
    /// `None` until somebody has played fast or jumped.
    pub fn of(player: &Player, lang: Lang) -> Option<Self> {
        if !player.has_hurried() {
            return None;
        }
        let (search, progress) = (player.lead(), player.progress());
        let mut end = progress.map_or(Tick::MAX, |progress| progress.all.rounded()).max(1);
        if player.runs()[0].recording().is_none() {
            end = end.min(work::max_quick_jump(search).max(1));
        }
        let landmarks = LANDMARKS.into_iter().filter(|&tick| end > LONGEST_LINEAR && tick < end);
        Some(Self {
            now: search.ticks(),
            end,
            end_label: lang.in_words(Count::Exact(end)),
            landmarks: landmarks.map(|tick| (tick, lang.in_words(Count::Exact(tick)))).collect(),
            progress: progress.map_or(String::new(), |progress| in_words(progress, player, lang)),
        })
    }

    /// The tick at this share of its length.
    pub fn tick_at(&self, share: f64) -> Tick {
        match share {
            1.0.. => self.end,
            _ if self.end > LONGEST_LINEAR => {
                ((self.end as f64 + 1.0).powf(share) - 1.0).ceil() as Tick
            }
            _ => (share * self.end as f64).round() as Tick,
        }
    }
}

fn in_words(Progress { all, left, share }: Progress, player: &Player, lang: Lang) -> String {
    // A longer time could be written only with an exponent.
    let tells_time = player.is_playing() && left.to_f64() < PAST_NAMES;
    let Some(rate) = player.rate().filter(|_| tells_time) else {
        return lang.share_of(&percent(share), &lang.in_words(all));
    };
    let time = lang.duration(left.to_f64() / rate);
    lang.time_left(&percent(share), &if left.is_exact() { time } else { lang.about(&time) })
}

/// `Step` over the last few ticks, for speeds at which single ticks cannot be followed.
pub struct StepGraph {
    pub title: String,
    /// The oldest first, each with the role of the tick that led to it.
    pub steps: Vec<(Step, Role)>,
}

impl StepGraph {
    pub(in crate::classroom) fn of(moment: &Moment) -> Self {
        let ((mut step, events), mut steps) = (moment.run.recent(TICKS_IN_GRAPH), Vec::new());
        for event in events {
            let pushed = matches!(event, Event::Push { .. });
            step = if pushed { step + 1 } else { step - 1 };
            steps.push((step, if pushed { Role::Push } else { Role::Pop }));
        }
        Self { title: moment.lang.graph_title(), steps }
    }
}

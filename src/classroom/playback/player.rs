//! The one player: what it holds, and what each control does to it. A race drives several runs with
//! it, and every other activity one.

use super::history::{History, PastState};
use super::{Breakpoint, Control, Run, ScrolledRun, Scrolls, Speed, Way};
use crate::classroom::jobs::{Jump, JumpGoal, Reply};
use crate::engine::{Search, Setup, Tick};

/// From this many ticks a second, single ticks cannot be followed.
const MIN_FAST_SPEED: f64 = 100.0;
/// Nobody reaches a later tick than this by single steps.
const MAX_TICKS_BY_HAND: Tick = 1000;

#[derive(Clone)]
pub struct Player {
    pub(super) runs: Vec<Run>,
    /// How the activity's panes are scrolled. A jump resets this, and undoing it brings it back.
    pub scrolls: Scrolls,
    pub(super) playing: bool,
    /// Where play ends, if that is before the end of the search.
    pub(super) last_tick: Option<Tick>,
    pub(super) breakpoint: Option<Breakpoint>,
    pub(super) notice: Option<Notice>,
    pub(super) speed: Speed,
    /// The ticks that play has earned but not yet done. It is often a part of one.
    pub(super) owed: f64,
    pub(super) jump: Option<PendingJump>,
    pub(super) jump_progress: f64,
    /// Whether anyone has played fast or jumped, and so will want to know how far along it is.
    pub(super) has_hurried: bool,
    history: History,
}

/// A jump that is still being computed.
#[derive(Clone)]
pub(super) enum PendingJump {
    Far(Jump),
    /// The forecasts are finding the ends of the searches.
    ToTheEnds,
}

/// Why the last action or the last stretch of play ended as it did.
#[derive(Clone, Copy)]
pub enum Notice {
    Stopped(Breakpoint),
    /// This search could not get where it was asked to go.
    OutOfReach(Setup),
}

impl Player {
    pub fn new(runs: Vec<Run>) -> Self {
        Self {
            runs,
            scrolls: Scrolls::default(),
            playing: false,
            last_tick: None,
            breakpoint: None,
            notice: None,
            speed: Speed::default(),
            owed: 0.0,
            jump: None,
            jump_progress: 0.0,
            has_hurried: false,
            history: History::default(),
        }
    }

    pub fn of(search: Search) -> Self {
        Self::new(vec![Run::new(search)])
    }

    pub fn of_scrolled(ScrolledRun { run, scrolls }: ScrolledRun) -> Self {
        Self { scrolls, ..Self::new(vec![run]) }
    }

    /// A copy of the run as it is shown, for another activity to go on with.
    pub fn scrolled_run(&self) -> ScrolledRun {
        ScrolledRun { run: self.run().clone(), scrolls: self.scrolls }
    }

    /// Begins again with other searches, in a way that can be undone.
    pub fn restart(&mut self, runs: Vec<Run>) {
        self.remember();
        let speed = self.speed_for_a_new_start();
        let history = std::mem::take(&mut self.history);
        *self = Self { speed, history, ..Self::new(runs) };
        self.start_forecasts();
    }

    /// Begins to work out how each search will end.
    pub fn start_forecasts(&mut self) {
        for run in &mut self.runs {
            run.forecast.get_or_insert(Reply::Waiting);
        }
    }

    /// A slow speed is kept for the next search. At a fast one, nobody would see it begin.
    pub fn speed_for_a_new_start(&self) -> Speed {
        if self.speed.is_too_fast_to_animate() { Speed::default() } else { self.speed }
    }

    /// The only run, or the first of a race.
    pub fn run(&self) -> &Run {
        &self.runs[0]
    }

    pub fn run_mut(&mut self) -> &mut Run {
        &mut self.runs[0]
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn is_playing_fast(&self) -> bool {
        self.playing && self.speed().is_none_or(|speed| speed >= MIN_FAST_SPEED)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.runs.iter().all(Run::has_ended)
    }

    pub fn has_hurried(&self) -> bool {
        self.has_hurried || self.lead().ticks() > MAX_TICKS_BY_HAND
    }

    /// Shows the timeline and the wrong move, as if somebody had played fast.
    pub fn show_timeline(&mut self) {
        self.has_hurried = true;
    }

    /// Makes the jump with which a screen opens, which does not bring up the timeline.
    pub fn begin_with(&mut self, control: Control) {
        self.control(control);
        self.has_hurried = false;
        self.history = History::default();
    }

    pub fn stop_animation(&mut self) {
        for run in &mut self.runs {
            run.stop_animation();
        }
    }

    pub fn breakpoint(&self) -> Option<Breakpoint> {
        self.breakpoint
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    /// The search that has gone furthest, or the first of several that are level.
    pub fn lead(&self) -> &Search {
        self.runs[self.index_of_lead()].search()
    }

    pub(super) fn index_of_lead(&self) -> usize {
        // Of equals, `max_by_key` gives the last, so the runs are taken in reverse.
        let indices = (0..self.runs.len()).rev();
        indices.max_by_key(|&index| self.runs[index].search().ticks()).unwrap_or(0)
    }

    /// The speed in ticks a second, or `None` for as fast as possible.
    pub fn speed(&self) -> Option<f64> {
        self.speed.ticks_per_second()
    }

    pub fn pause(&mut self) {
        self.playing = false;
        self.jump = None;
    }

    pub fn control(&mut self, control: Control) {
        self.notice = None;
        self.scrolls.listing.is_by_hand = false;
        match control {
            Control::Step(way) => self.step_by_hand(way, Run::step),
            Control::Line(way) => self.step_by_hand(way, Run::step_line),
            Control::LineOverCalls(way) => self.step_by_hand(way, Run::step_line_over_calls),
            Control::Speed(way) => self.speed = self.speed.changed(way),
            Control::SetSpeed(speed) => self.speed = speed,
            Control::PlayPause => self.play_or_pause(),
            Control::PlayTo(tick) => self.play_to(tick),
            Control::StopAt(breakpoint) => self.breakpoint = breakpoint,
            Control::Seek(tick) => {
                self.has_hurried |= tick > 0;
                self.jump_to(JumpGoal::Tick(tick));
            }
            Control::End => {
                self.has_hurried = true;
                self.jump_to(JumpGoal::End);
            }
            Control::DeadEnd(Way::Forward) => self.jump_to(JumpGoal::NextDeadEnd),
            Control::DeadEnd(Way::Back) => self.jump_to(JumpGoal::LastDeadEnd),
            Control::Undo => self.undo(),
        }
    }

    /// Steps the runs that are level with the lead. One that ended earlier waits where it is.
    fn step_by_hand(&mut self, way: Way, step: fn(&mut Run, Way)) {
        self.pause();
        let now = self.lead().ticks();
        for run in self.runs.iter_mut().filter(|run| run.search().ticks() == now) {
            step(run, way);
        }
    }

    /// Keeps the present state, so that undo can come back to it.
    pub(super) fn remember(&mut self) {
        self.history.remember(PastState { runs: self.runs.clone(), scrolls: self.scrolls });
    }

    pub fn can_undo(&self) -> bool {
        self.history.leads_away_from(&self.runs)
    }

    fn undo(&mut self) {
        // A jump that is still under way is taken back by cancelling it.
        if self.cancel_jump() {
            return;
        }
        if let Some(past) = self.history.back_from(&self.runs) {
            self.runs = past.runs;
            self.scrolls = past.scrolls;
            self.playing = false;
            self.stop_animation();
        }
    }
}

//! How a player turns the time that passes into ticks.

use std::time::Duration;

use super::{MOVE_TIME, Notice, Player, Run};
use crate::engine::{Tick, Work, work};

/// The screen is not redrawn more often than this for play, or for the bar of a jump.
const MIN_WAIT: Duration = Duration::from_millis(15);
/// Play drops a backlog of more slices than this, so that keys never wait behind it.
const MAX_SLICES_OWED: f64 = 20.0;
/// A movement takes at most this share of a tick's time, so that the knight is seen to rest.
const MAX_MOVING_SHARE: f64 = 0.8;

impl Player {
    pub(super) fn play_or_pause(&mut self) {
        if self.jump.is_some() {
            return;
        }
        self.last_tick = self.run().source().next_pause(self.lead());
        self.playing = !self.playing && !self.has_ended();
        // The first tick comes at once, so that the key is seen to work.
        self.owed = 1.0;
    }

    pub(super) fn play_to(&mut self, tick: Tick) {
        self.last_tick = Some(tick);
        self.playing = self.can_play_on();
        self.owed = 1.0;
    }

    fn can_play_on(&self) -> bool {
        !self.has_ended() && self.last_tick.is_none_or(|last| self.lead().ticks() < last)
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for run in &mut self.runs {
            run.animator.advance(elapsed);
        }
        self.has_hurried |= self.is_playing_fast();
        if !self.playing {
            return;
        }
        let slice = self.ticks_per_slice();
        self.owed = match self.speed() {
            Some(speed) => (self.owed + speed * elapsed.as_secs_f64()).min(MAX_SLICES_OWED * slice),
            None => slice,
        };
        let ticks = self.owed.min(slice).floor();
        self.owed -= ticks;
        if ticks > 0.0 {
            self.play(ticks as Tick);
        }
    }

    /// Does up to this many of the ticks that play would.
    pub fn play(&mut self, mut ticks: Tick) {
        if let Some(last_tick) = self.last_tick {
            ticks = ticks.min(last_tick - self.lead().ticks());
        }
        let move_time = self.move_time();
        // The first run still going decides where play stops, and the others keep level with it.
        let mut breakpoint = self.breakpoint;
        for run in self.runs.iter_mut().filter(|run| !run.has_ended()) {
            let before = run.search().ticks();
            let has_stopped = run.play(ticks, breakpoint, move_time);
            if has_stopped {
                ticks = run.search().ticks() - before;
                self.notice = breakpoint.map(Notice::Stopped);
                self.playing = false;
            }
            breakpoint = None;
        }
        self.playing &= self.can_play_on();
    }

    /// How long the knight takes over one move, if play is slow enough to show that.
    fn move_time(&self) -> Option<Duration> {
        if self.speed.is_too_fast_to_animate() {
            return None;
        }
        Some(Duration::from_secs_f64(MAX_MOVING_SHARE / self.speed()?).min(MOVE_TIME))
    }

    /// How many ticks can be done before the keys must be looked at again.
    fn ticks_per_slice(&self) -> f64 {
        // Watching for a breakpoint takes the plain search off its fast path.
        let price = |run: &Run| match self.breakpoint {
            Some(_) => work::single_tick(run.search()),
            None => run.source().price_of_tick(run.search()),
        };
        let total: Work = self.runs.iter().filter(|run| !run.has_ended()).map(price).sum();
        (work::BETWEEN_KEY_CHECKS / total.max(1)).max(1) as f64
    }

    /// How long until `advance` has something to do.
    pub fn wait(&self) -> Option<Duration> {
        let next_tick = self.playing.then(|| self.time_to_next_tick());
        let next_frame = soonest(self.runs.iter().map(|run| run.animator.wait()));
        let jump_bar = self.jump.is_some().then_some(MIN_WAIT);
        soonest([next_tick, next_frame, jump_bar])
    }

    fn time_to_next_tick(&self) -> Duration {
        match self.speed() {
            Some(speed) if self.owed < 1.0 => {
                Duration::from_secs_f64((1.0 - self.owed) / speed).max(MIN_WAIT)
            }
            _ => Duration::ZERO,
        }
    }
}

/// The shortest of these waits, or `None` if nothing is waited for.
pub fn soonest(waits: impl IntoIterator<Item = Option<Duration>>) -> Option<Duration> {
    waits.into_iter().flatten().min()
}

//! Moves along the tape of a student's program, a line or a tick at a time.

use std::sync::Arc;
use std::time::Duration;

use super::playback::{Control, Speed, Way};
use crate::engine::Tape;

/// A tape is short, so play is never faster than this many ticks a second.
const MAX_RATE: f64 = 100.0;

pub struct TapePlayer {
    pub tape: Arc<Tape>,
    /// How many of the tape's lines have run.
    pub place: usize,
    pub speed: Speed,
    /// While it plays, this is the time since its last tick.
    playing: Option<Duration>,
}

impl TapePlayer {
    pub fn new(tape: Arc<Tape>, speed: Speed) -> Self {
        Self { tape, place: 0, speed, playing: None }
    }

    pub fn is_at_end(&self) -> bool {
        self.place == self.tape.lines.len()
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// The tick that has just been completed, or else the one that is under way.
    pub fn tick(&self) -> usize {
        let done = self.tape.tick_ends.partition_point(|&end| end < self.place);
        // After the last tick of a search that returns, no other is under way.
        if self.tape.ends_within_a_tick {
            done
        } else {
            done.min(self.tape.tick_ends.len().saturating_sub(1))
        }
    }

    /// The place at which that tick began.
    pub fn tick_begins(&self) -> usize {
        self.tick().checked_sub(1).map_or(0, |before| self.tape.tick_ends[before])
    }

    pub fn control(&mut self, control: Control) {
        let was_playing = self.playing.take();
        match control {
            Control::Step(way) => self.step(way),
            Control::Line(way) => self.go(way, |_, _| true),
            Control::LineOverCalls(way) => {
                self.go(way, |tape, place| !tape.lines[place - 1].is_detail)
            }
            Control::Seek(tick) => {
                let end = usize::try_from(tick).ok().and_then(|tick| self.tape.tick_ends.get(tick));
                self.place = end.copied().unwrap_or(0);
            }
            Control::End => self.place = self.tape.lines.len(),
            Control::PlayPause if was_playing.is_some() => {}
            Control::PlayPause => {
                if self.is_at_end() {
                    self.place = 0;
                }
                self.playing = Some(Duration::ZERO);
            }
            Control::Speed(way) => {
                let speed = self.speed.changed(way);
                if speed.ticks_per_second().is_some_and(|rate| rate <= MAX_RATE) {
                    self.speed = speed;
                }
                self.playing = was_playing;
            }
            // A tape has no key for any of these.
            Control::SetSpeed(_) | Control::PlayTo(_) | Control::StopAt(_) => {}
            Control::DeadEnd(_) | Control::Undo => {}
        }
    }

    /// A function that is called by itself has no ticks, so it is stepped by its lines.
    fn step(&mut self, way: Way) {
        if self.tape.tick_ends.is_empty() {
            self.control(Control::LineOverCalls(way));
        } else {
            self.go(way, |tape, place| tape.tick_ends.binary_search(&place).is_ok());
        }
    }

    /// Goes to the nearest such place, or else to that end of the tape.
    fn go(&mut self, way: Way, is_stop: impl Fn(&Tape, usize) -> bool) {
        let end = self.tape.lines.len();
        let is_stop = |place: &usize| is_stop(&self.tape, *place);
        self.place = match way {
            Way::Forward => (self.place + 1..end).find(is_stop).unwrap_or(end),
            Way::Back => (1..self.place).rfind(is_stop).unwrap_or(0),
        };
    }

    pub fn pause(&mut self) {
        self.playing = None;
    }

    fn interval(&self) -> Duration {
        Duration::from_secs_f64(1.0 / self.speed.ticks_per_second().unwrap_or(MAX_RATE))
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let Some(before) = self.playing else { return };
        let mut time = before + elapsed;
        while time >= self.interval() && !self.is_at_end() {
            time -= self.interval();
            self.step(Way::Forward);
        }
        self.playing = if self.is_at_end() { None } else { Some(time) };
    }

    /// How long until its next tick, if it is playing.
    pub fn wait(&self) -> Option<Duration> {
        Some(self.interval().saturating_sub(self.playing?).max(Duration::from_millis(1)))
    }
}

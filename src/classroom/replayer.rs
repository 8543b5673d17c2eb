//! Moves through a recording, with the visualizer's controls.

use std::time::Duration;

use super::motion::FRAME;
use super::{Control, Run, Speed, Way, soonest};
use crate::engine::{Event, Recording, Search, Stuck, Turn};

/// Flat out, in ticks a second.
const FASTEST: f64 = 1e7;

pub struct Replayer {
    pub recording: Recording,
    pub run: Run,
    /// The turns that have been made.
    done: usize,
    is_playing: bool,
    speed: Speed,
    /// The part of a tick that play has earned but not yet done.
    owed: f64,
}

impl Replayer {
    pub fn new(recording: Recording) -> Self {
        let run = Run::new(Search::new(recording.setup()));
        Self { recording, run, done: 0, is_playing: false, speed: Speed::default(), owed: 0.0 }
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.recording.turns[..self.done].last().copied()
    }

    pub fn is_at_fault(&self) -> bool {
        self.recording.fault == Some(self.done)
    }

    pub fn is_at_end(&self) -> bool {
        self.done == self.recording.turns.len()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn control(&mut self, control: Control) {
        let (turns, done) = (&self.recording.turns, self.done);
        let ends_dead = |turn: &Turn| matches!(turn.event, Event::Pop { why: Stuck::DeadEnd, .. });
        let goal = match control {
            Control::Speed(way) => {
                self.speed = self.speed.changed(way);
                return;
            }
            Control::PlayPause => {
                self.is_playing = !self.is_playing && !self.is_at_end();
                self.owed = 0.0;
                return;
            }
            Control::Step(way) => way.step_index(done, turns.len() + 1),
            Control::Seek(tick) => tick.try_into().unwrap_or(usize::MAX),
            Control::End => turns.len(),
            Control::DeadEnd(Way::Forward) => {
                (done + 1..turns.len()).find(|&at| ends_dead(&turns[at])).unwrap_or(turns.len())
            }
            Control::DeadEnd(Way::Back) => turns[..done].iter().rposition(ends_dead).unwrap_or(0),
            Control::StepOver => {
                let mut depth = 0;
                let is_back = |turn: &Turn| {
                    depth += if matches!(turn.event, Event::Push { .. }) { 1 } else { -1 };
                    depth <= 0
                };
                turns[done..].iter().position(is_back).map_or(turns.len(), |later| done + later + 1)
            }
            Control::Line(_) | Control::PlayTo(_) | Control::StopAt(_) => return,
        };
        self.is_playing = false;
        self.go_to(goal);
    }

    /// Play pauses at the fault.
    pub fn advance(&mut self, elapsed: Duration) {
        self.run.advance(elapsed);
        if !self.is_playing {
            return;
        }
        self.owed += elapsed.as_secs_f64() * self.speed.ticks_a_second().unwrap_or(FASTEST);
        let stop = self
            .recording
            .fault
            .filter(|&fault| fault > self.done)
            .unwrap_or(self.recording.turns.len());
        self.go_to(stop.min(self.done + self.owed as usize));
        (self.owed, self.is_playing) = (self.owed.fract(), self.done < stop);
    }

    pub fn wait(&self) -> Option<Duration> {
        soonest([self.run.wait(), self.is_playing.then_some(FRAME)])
    }

    /// A single tick is seen to move.
    fn go_to(&mut self, goal: usize) {
        let (turns, done) = (&self.recording.turns, self.done);
        let goal = goal.min(turns.len());
        let travel = |search: &mut Search| {
            for turn in turns[goal.min(done)..done].iter().rev() {
                search.take_back(turn.event, turn.before);
            }
            for turn in &turns[done..goal.max(done)] {
                match turn.event {
                    Event::Push { to, .. } => search.force_push(to),
                    Event::Pop { .. } => search.pop(),
                };
            }
            turns.get(goal.min(done)).filter(|_| goal != done).map(|turn| turn.event)
        };
        self.run.make(travel);
        let is_blurred = self.is_playing && self.speed.is_too_fast_to_animate();
        if goal.abs_diff(done) > 1 || is_blurred {
            self.run.stop_animation();
        }
        self.done = goal;
    }
}

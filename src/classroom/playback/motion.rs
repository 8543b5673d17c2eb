//! Animates the knight between two ticks, and along a finished tour.

use std::time::Duration;

use crate::engine::{Search, Square, Step};

/// How long the animation of a push or a pop takes.
pub const MOVE_TIME: Duration = Duration::from_millis(200);
/// Once a tour is found, a light runs along it, taking this long for each square.
const LAP_SQUARE_TIME: Duration = Duration::from_millis(45);
const MAX_LAP_TIME: Duration = Duration::from_secs(4);
/// The time between two frames of an animation.
const FRAME_TIME: Duration = Duration::from_millis(16);

/// A move that is being animated. Undoing a push looks like a pop, and undoing a pop like a push.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub from: Square,
    pub to: Square,
    /// Whether the stack grows.
    pub deeper: bool,
    /// How much of the move is done, from 0 to 1.
    pub progress: f32,
}

impl Motion {
    /// The movement from a square and step to where the search stands now.
    pub fn since((from, step): (Square, Step), search: &Search) -> Self {
        Self { from, to: search.cur().square, deeper: search.step() > step, progress: 0.0 }
    }

    /// The progress, with a gentle start and stop.
    pub fn eased(self) -> f32 {
        self.progress * self.progress * (3.0 - 2.0 * self.progress)
    }

    /// The knight's row and column. A push takes the L's long leg first, and a pop retraces it.
    pub fn position(self) -> (f32, f32) {
        if self.deeper {
            point_on_leap(self.from, self.to, self.eased())
        } else {
            point_on_leap(self.to, self.from, 1.0 - self.eased())
        }
    }
}

/// The row and column that a knight has reached after this share of the L from `start` to `end`.
fn point_on_leap(start: Square, end: Square, share: f32) -> (f32, f32) {
    // The L is three squares long: two along its long leg, and then one.
    let squares_gone = 3.0 * share;
    let coordinate = |start: u16, end: u16| {
        let is_long_leg = start.abs_diff(end) == 2;
        let gone = if is_long_leg { squares_gone.min(2.0) } else { (squares_gone - 2.0).max(0.0) };
        if end > start { f32::from(start) + gone } else { f32::from(start) - gone }
    };
    (coordinate(start.x, end.x), coordinate(start.y, end.y))
}

/// Times one move's animation, and then the lap of the tour if that move finished one.
#[derive(Clone, Default)]
pub struct Animator {
    motion: Option<(Motion, Duration)>,
    /// The lap's progress from 0 to 1, and how long the whole lap takes.
    lap: Option<(f32, Duration)>,
}

impl Animator {
    /// `motion` is `None` after a jump, which is not animated.
    pub fn new(motion: Option<(Motion, Duration)>, search: &Search) -> Self {
        let lap_time = (LAP_SQUARE_TIME * search.step()).min(MAX_LAP_TIME);
        Self { motion, lap: search.is_tour().then_some((0.0, lap_time)) }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if let Some((motion, time)) = &mut self.motion {
            motion.progress += elapsed.div_duration_f32(*time);
        } else if let Some((progress, time)) = &mut self.lap {
            *progress += elapsed.div_duration_f32(*time);
        }
        self.motion.take_if(|(motion, _)| motion.progress >= 1.0);
        self.lap.take_if(|(progress, _)| *progress >= 1.0);
    }

    pub fn wait(&self) -> Option<Duration> {
        (self.motion.is_some() || self.lap.is_some()).then_some(FRAME_TIME)
    }

    pub fn motion(&self) -> Option<Motion> {
        self.motion.map(|(motion, _)| motion)
    }

    pub fn lap(&self) -> Option<f32> {
        self.lap.map(|(progress, _)| progress)
    }
}

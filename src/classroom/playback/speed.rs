//! How fast a search plays.

use super::Way;

/// In ticks a second. After the last comes flat out.
const SPEEDS: [f64; 12] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 30.0, 100.0, 1e3, 1e4, 1e5, 1e6];
const FIRST_SPEED: usize = 3;
/// Past this speed a movement would blur, and there is none.
const FASTEST_MOTION: f64 = 8.0;

/// A place in `SPEEDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    /// `None` for flat out.
    pub fn ticks_per_second(self) -> Option<f64> {
        SPEEDS.get(self.0).copied()
    }

    pub fn changed(self, way: Way) -> Self {
        Self(way.step_index(self.0, SPEEDS.len() + 1))
    }

    pub fn is_too_fast_to_animate(self) -> bool {
        self.ticks_per_second().is_none_or(|speed| speed > FASTEST_MOTION)
    }

    /// The first that is at least this many ticks a second.
    pub fn at_least(ticks_per_second: f64) -> Self {
        Self(SPEEDS.iter().filter(|&&speed| speed < ticks_per_second).count())
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(FIRST_SPEED)
    }
}

//! The shades that link a square with its entry on the stack.

/// How many of the stack's top entries have shades of their own.
pub const TRAIL: usize = 5;

/// What a square is, under any sign.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Free,
    Knight,
    /// On the stack, this far under its top.
    Trail(usize),
    Visited,
    /// Numbered, though the knight has backed off from it.
    Stale,
    /// This far along a finished tour, from 0 to 1.
    Toured(f32),
}

impl Shade {
    /// For the entry at `index` of a stack of this height, and for its square.
    pub fn of_entry(index: usize, height: usize) -> Self {
        match height.saturating_sub(index + 1) {
            depth @ ..TRAIL => Self::Trail(depth),
            _ => Self::Visited,
        }
    }
}

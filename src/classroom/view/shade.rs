//! The shades that link a square with its entry on the stack.

/// How many of the stack's top entries have shades of their own.
pub const TRAIL: usize = 5;

/// How a square is shaded, whatever sign is drawn on top of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Free,
    Knight,
    /// The square is on the stack, this many entries below the top.
    Trail(usize),
    Visited,
    /// The square still has its number, though the knight has backed off from it.
    Stale,
    /// The square lies this far along a finished tour, from 0 to 1.
    Toured(f32),
}

impl Shade {
    /// Returns the shade of the entry at `index` in a stack of this height.
    pub fn of_entry(index: usize, height: usize) -> Self {
        let depth = height.saturating_sub(index + 1);
        if depth < TRAIL { Self::Trail(depth) } else { Self::Visited }
    }
}

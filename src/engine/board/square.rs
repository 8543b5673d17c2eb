use std::fmt;

/// A square. As in the lecture, `x` is the row (0 at the top) and `y` the column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// The row.
    pub x: u16,
    /// The column.
    pub y: u16,
}

/// A knight changes colour on every move. (0,0) is light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Light,
    Dark,
}

impl Colour {
    /// The colour that a knight stands on after this many moves from this colour.
    pub fn after(self, moves: usize) -> Self {
        match (self, moves.is_multiple_of(2)) {
            (Self::Light, true) | (Self::Dark, false) => Self::Light,
            _ => Self::Dark,
        }
    }
}

impl Square {
    /// The square in row `x`, column `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Whether one knight's move joins the two squares.
    pub fn attacks(self, other: Self) -> bool {
        matches!((self.x.abs_diff(other.x), self.y.abs_diff(other.y)), (1, 2) | (2, 1))
    }

    pub(crate) fn colour(self) -> Colour {
        if self.x % 2 == self.y % 2 { Colour::Light } else { Colour::Dark }
    }

    pub(crate) fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.x, self.y))
    }
}

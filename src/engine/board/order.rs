use std::fmt;
use std::num::NonZeroU8;

use crate::engine::Invalid;

/// A position in an [`Order`], from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Direction(NonZeroU8);

const fn direction(number: u8) -> Direction {
    Direction(NonZeroU8::new(number).expect("directions count from 1"))
}

impl Direction {
    pub(crate) const ALL: [Self; 8] = [
        direction(1),
        direction(2),
        direction(3),
        direction(4),
        direction(5),
        direction(6),
        direction(7),
        direction(8),
    ];

    /// The direction with this number, if it is from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        if number > 8 {
            return None;
        }
        NonZeroU8::new(number).map(Self)
    }

    /// The direction's number, from 1 to 8.
    pub fn number(self) -> u8 {
        self.0.get()
    }

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::ALL.into_iter()
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.number() - 1)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A change of row and of column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leap {
    pub dx: i8,
    pub dy: i8,
}

const fn leap(dx: i8, dy: i8) -> Leap {
    Leap { dx, dy }
}

/// The order in which a search tries the eight knight's moves.
///
/// ```
/// use knights_tour::Order;
///
/// let order = Order::from_numbers([4, 3, 2, 1, 8, 7, 6, 5])?;
/// assert_eq!(order.to_string(), "43218765");
/// # Ok::<(), knights_tour::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Leap; 8]);

impl Order {
    /// The lecture's order runs clockwise, starting two rows up and one column right.
    pub const LECTURE: Self = Self([
        leap(-2, 1),
        leap(-1, 2),
        leap(1, 2),
        leap(2, 1),
        leap(2, -1),
        leap(1, -2),
        leap(-1, -2),
        leap(-2, -1),
    ]);

    /// Makes an order from a rearrangement of the lecture's direction numbers, 1 to 8.
    pub fn from_numbers(numbers: [u8; 8]) -> Result<Self, Invalid> {
        let mut moves = [(0, 0); 8];
        for (index, number) in numbers.into_iter().enumerate() {
            let direction = Direction::new(number).ok_or(Invalid::Order)?;
            let Leap { dx, dy } = Self::LECTURE.leap(direction);
            moves[index] = (dx, dy);
        }
        Self::from_moves(moves)
    }

    /// Makes an order from the eight moves, each given as (row change, column change).
    pub fn from_moves(moves: [(i8, i8); 8]) -> Result<Self, Invalid> {
        let leaps = moves.map(|(dx, dy)| leap(dx, dy));
        let has_every_move = Self::LECTURE.0.iter().all(|leap| leaps.contains(leap));
        if has_every_move { Ok(Self(leaps)) } else { Err(Invalid::Order) }
    }

    pub(crate) fn leap(&self, direction: Direction) -> Leap {
        self.0[direction.index()]
    }

    /// Returns how much each leap changes an index into a row-by-row array of this width.
    pub(crate) fn offsets(&self, width: usize) -> [isize; 8] {
        self.leaps().map(|leap| isize::from(leap.dx) * width as isize + isize::from(leap.dy))
    }

    pub(crate) fn leaps(&self) -> &[Leap; 8] {
        &self.0
    }

    /// Swaps rows and columns, which gives the order of a program that takes `x` for the column.
    pub(crate) fn transposed(self) -> Self {
        Self(self.0.map(|Leap { dx, dy }| leap(dy, dx)))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for leap in self.0 {
            if let Some(number) = Direction::all().find(|&d| Self::LECTURE.leap(d) == leap) {
                write!(f, "{number}")?;
            }
        }
        Ok(())
    }
}

use std::fmt;

use super::{Leap, Order, Square};
use crate::engine::Invalid;

/// The rows and columns of a board.
///
/// ```
/// use knights_tour::Size;
///
/// assert_eq!(Size::new(5, 6)?.area(), 30);
/// assert!(Size::new(0, 6).is_err());
/// # Ok::<(), knights_tour::Invalid>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    /// The longest side of any board.
    pub const MAX_SIDE: u16 = 2000;
    /// The lecture's board, 8×8.
    pub const CHESS: Self = Self { rows: 8, cols: 8 };

    /// A board whose sides are both from 1 to [`Size::MAX_SIDE`].
    pub fn new(rows: u16, cols: u16) -> Result<Self, Invalid> {
        let fits = |side| (1..=Self::MAX_SIDE).contains(&side);
        if fits(rows) && fits(cols) { Ok(Self { rows, cols }) } else { Err(Invalid::Size) }
    }

    /// The number of rows.
    pub fn rows(self) -> u16 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> u16 {
        self.cols
    }

    /// The number of squares.
    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    /// Whether the square is on the board.
    pub fn contains(self, square: Square) -> bool {
        square.x < self.rows && square.y < self.cols
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |x| (0..self.cols).map(move |y| Square::new(x, y)))
    }

    pub(crate) fn longer_side(self) -> u16 {
        self.rows.max(self.cols)
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    pub(crate) fn index(self, square: Square) -> usize {
        usize::from(square.x) * usize::from(self.cols) + usize::from(square.y)
    }

    /// The square in this row and column, unless that is off the board.
    pub(crate) fn square_at(self, (x, y): (i32, i32)) -> Option<Square> {
        let square = Square::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(square).then_some(square)
    }

    /// Where the leap lands, unless that is off the board.
    #[inline]
    pub(crate) fn leap(self, from: Square, leap: Leap) -> Option<Square> {
        // A negative row or column wraps round to a huge one, which is off the board too.
        let x = from.x.wrapping_add_signed(leap.dx.into());
        let y = from.y.wrapping_add_signed(leap.dy.into());
        let to = Square::new(x, y);
        if self.contains(to) { Some(to) } else { None }
    }

    pub(crate) fn neighbours(self, of: Square) -> impl Iterator<Item = Square> {
        Order::LECTURE.leaps().iter().filter_map(move |&leap| self.leap(of, leap))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

//! Numbers a board's squares as cells inside a margin, so that no move needs a range test.

use crate::engine::{Order, Size, Square};

const MARGIN: usize = 2;

#[derive(Clone, Copy)]
pub struct PaddedLayout {
    rows: usize,
    /// The cells in a row. The margin before one row is also the margin after the previous row.
    width: usize,
    offsets: [isize; 8],
}

impl PaddedLayout {
    pub fn new(size: Size, order: Order) -> Self {
        let width = usize::from(size.cols()) + MARGIN;
        Self { rows: size.rows().into(), width, offsets: order.offsets(width) }
    }

    pub fn cells(&self) -> usize {
        (self.rows + 2 * MARGIN) * self.width + MARGIN
    }

    pub fn cell(&self, square: Square) -> usize {
        (usize::from(square.x) + MARGIN) * self.width + usize::from(square.y) + MARGIN
    }

    pub fn square(&self, cell: usize) -> Square {
        let cell = cell - MARGIN;
        Square::new((cell / self.width - MARGIN) as u16, (cell % self.width) as u16)
    }

    /// Returns the cell that a move leads to. Here `direction` counts from 0.
    pub fn leap(&self, from: usize, direction: usize) -> usize {
        // `% 8` changes nothing, but it lets the compiler leave out a bounds check.
        from.wrapping_add_signed(self.offsets[direction % 8])
    }
}

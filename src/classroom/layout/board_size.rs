//! The cells that a board takes.

use crate::classroom::view::Extent;
use crate::engine::Size;

const MIN_SQUARE_COLUMNS: u16 = 3;

/// A cell is twice as high as it is wide. A square must also hold the largest number and a blank.
pub fn square_extent(size: Size, rows: u16) -> Extent {
    let number_columns = digits(size.area() - 1) + 1;
    let columns = (2 * rows).max(number_columns).max(MIN_SQUARE_COLUMNS);
    Extent::new(columns, rows)
}

/// The room for a board with squares this many rows high, and for its row and column numbers.
pub fn board_extent(size: Size, rows: u16) -> Extent {
    let square = square_extent(size, rows);
    Extent::new(row_label_columns(size) + size.cols() * square.columns, 1 + size.rows() * rows)
}

pub fn row_label_columns(size: Size) -> u16 {
    digits(usize::from(size.rows()) - 1) + 1
}

fn digits(number: usize) -> u16 {
    number.max(1).ilog10() as u16 + 1
}

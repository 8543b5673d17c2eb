//! What is said of rosters, worksheets and the gradebook, in English and Chinese.

mod gradebook;
mod roster;
mod worksheets;

pub use gradebook::SHEET_COLUMNS;

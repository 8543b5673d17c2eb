//! The one layout: which of a view's panes fit on a screen, in what form, and where.
//!
//! Between the header and the hints stand up to four columns, and under them the foot:
//!
//! ```text
//! | board | stack | notes | a large pane |
//! |          narration, or text          |
//! ```

mod board_size;
mod columns;
mod forms;
mod need;
mod placement;
mod plan;
mod tube;
mod widths;

pub use board_size::{row_label_columns, square_extent};
pub use forms::{Form, NARRATION_ROWS};
pub use placement::{Area, Placement};
pub use plan::Layout;
pub use tube::Tube;

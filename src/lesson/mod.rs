//! A lesson's pages, and the one parser that reads them.

mod page;
mod parse;

pub use page::{Measure, Page, Part, Piece, Stage};
pub use parse::parse;

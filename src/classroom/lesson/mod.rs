//! A lesson's pages, and the one parser that reads them. `docs/lessons.md` describes the format.

mod flaw;
mod page;
mod parse;
mod reach;
mod settings;
#[cfg(test)]
mod tests;
mod text;

pub use flaw::{Flaw, FlawKind};
pub use page::{Arrival, Lesson, Measure, Page, Part, Piece, Shown, Stage, Thing};
pub use parse::{MAX_BYTES, MOST_SEARCHES, parse, read};
pub use reach::out_of_reach;
pub use settings::WORDS;
pub use text::contents;

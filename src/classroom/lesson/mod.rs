//! A lesson's pages, the one parser that reads them, and the one presenter that steps through them.
//! `docs/lessons.md` describes the format.

mod costs;
mod error;
mod page;
mod parse;
mod presenter;
mod reach;
mod settings;
#[cfg(test)]
mod tests;
mod text;

pub use error::{Error, ErrorKind};
pub use page::{Element, Illustration, Lesson, Measure, Page, Part, Piece, Shown, Transition};
pub use parse::{MAX_BYTES, MAX_SEARCHES, parse, read};
pub use presenter::Presenter;
pub use reach::out_of_reach;
pub use settings::WORDS;
pub use text::contents;

//! A lesson's pages, the one parser that reads them, and the one presenter that steps through them.
//! `docs/lessons.md` describes the format.

#[cfg(test)]
mod built_in_tests;
mod costs;
mod error;
mod error_text;
mod grammar;
mod illustration;
mod illustration_player;
mod illustration_view;
mod page;
mod parse;
mod presenter;
mod prose;
mod reach;
mod settings;
mod stars;
#[cfg(test)]
mod tests;
mod text;
mod words;

pub use error::{Error, ErrorKind};
pub use grammar::WORDS;
pub use illustration::{Element, Illustration, LinePosition, SearchOrigin, Shown, Visibility};
pub use illustration_player::IllustrationPlayer;
pub use page::{Lesson, LessonPage, Measure, Part, PartTransition, Piece};
pub use parse::{MAX_BYTES, MAX_SEARCHES, parse, read};
pub use presenter::Presenter;
pub use reach::out_of_reach;
pub use settings::{only, search_of};
pub use text::contents;

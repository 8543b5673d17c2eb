//! Pages for a browser, and sheets to print. Every view is worked out here, and the script in
//! `assets/web` only shows them.

mod document;
mod element_list;
mod error;
mod frames;
mod keys;
mod lesson;
mod markup;
mod page;
mod quiz;
mod search;
mod sheets;
mod stack;
mod svg_pool;
mod text;

pub use error::PageError;
pub use frames::MAX_FRAMES;
pub use lesson::lesson_page;
pub use page::{PageOptions, Scheme};
pub use quiz::quiz_page;
pub use search::{SearchExcerpt, search_page};
pub use sheets::{key_page, sheets_page};

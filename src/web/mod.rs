//! Pages for a browser. Every moment is worked out here, and the script in `assets/web` only shows them.

mod deck;
mod html;
mod ink;
mod lesson;
mod quiz;
mod sheets;
mod text;
mod watch;

pub use deck::{MOST_FRAMES, Unfit};
pub use lesson::lesson_page;
pub use quiz::quiz_page;
pub use sheets::{key_page, sheets_page};
pub use watch::search_page;

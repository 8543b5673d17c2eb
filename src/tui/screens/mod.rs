//! Each screen holds its state, and changes it in `update` and `advance`. None does any I/O.

mod lesson;
mod picker;
mod play;
mod quiz;
mod race;
mod views;
mod watch;

use std::time::Duration;

pub use lesson::Lesson;
pub use picker::Picker;
pub use play::Play;
pub use quiz::Quiz;
pub use race::Race;
pub use watch::Watch;

use super::action::{Action, Kind};
use super::layout::Page;
use super::painter::Painter;
use crate::engine::{Search, Size, Square};
use crate::text::Lang;

/// A screen's wish that this search be opened.
pub struct Request {
    pub search: Search,
    pub playing: bool,
}

pub trait Screen {
    fn kind(&self) -> Kind;

    /// The search that another screen, opened from here, takes up.
    fn search(&self) -> &Search;

    /// Begins again, from a search at its tick 0.
    fn restart(&mut self, search: Search);

    fn update(&mut self, action: Action) -> Option<Request>;

    fn advance(&mut self, elapsed: Duration);

    /// How long until `advance` has something to do.
    fn wait(&self) -> Option<Duration>;

    fn draw(&self, p: &mut Painter, page: &Page);

    /// False for an action that does nothing just now, which then gets no hint.
    fn offers(&self, _action: Action) -> bool {
        true
    }

    /// True if Esc had something to cancel here, and so does not leave the screen.
    fn escape(&mut self) -> bool {
        false
    }

    /// Another screen is taking its place.
    fn leave(&mut self) {}

    fn as_watch(&self) -> Option<&Watch> {
        None
    }

    /// What should stay on the terminal after exit.
    fn farewell(&self, _lang: Lang) -> Option<String> {
        None
    }
}

/// A cursor stops at the edge of the board.
fn moved(cursor: Square, rows: i16, columns: i16, size: Size) -> Square {
    let x = cursor.x.saturating_add_signed(rows).min(size.rows() - 1);
    Square::new(x, cursor.y.saturating_add_signed(columns).min(size.cols() - 1))
}

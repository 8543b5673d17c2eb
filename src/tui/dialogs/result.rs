//! What comes of a key or a click in a dialog.

use crate::classroom::Action;
use crate::engine::Search;

pub enum DialogResult {
    StaysOpen,
    /// It closes, and nothing changes.
    Closed,
    /// It closes, and this is done.
    Chosen(Action),
    /// It closes, and this is typed for the program in the lab.
    Input(String),
    /// It closes, and these searches race.
    Lanes(Vec<Search>),
}

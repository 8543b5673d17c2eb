//! What comes of a key or a click in a dialog.

use crate::classroom::Action;

pub enum DialogResult {
    StaysOpen,
    /// It closes, and nothing changes.
    Closed,
    /// It closes, and this is done.
    Chosen(Action),
    /// It closes, and this is typed for the program in the lab.
    Input(String),
}

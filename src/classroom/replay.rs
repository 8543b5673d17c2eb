//! A student's own run, as the classroom gets it: its moves, and what has been said of them.

use std::sync::Arc;

use crate::engine::{Recording, Square};
use crate::language::Lang;

pub struct Replay {
    pub recording: Arc<Recording>,
    /// Of its file.
    pub name: String,
    pub is_right: bool,
    /// Whether the file has more moves than the recording.
    pub is_cut_short: bool,
    /// The square that the program should have moved to at its fault.
    pub witness: Option<Square>,
    /// In each language.
    pub notes: [ReplayNotes; Lang::ALL.len()],
}

pub struct ReplayNotes {
    /// For its start: the board that it was taken to have, if the file does not say.
    pub assumption: String,
    /// For its fault or its end, the most needed first.
    pub verdict: Vec<String>,
}

//! A student's own run, as the classroom gets it: its moves, and what has been said of them.

use std::sync::Arc;

use crate::engine::{Recording, Square};
use crate::language::Lang;

pub struct Replay {
    pub recording: Arc<Recording>,
    /// The name of the file that holds the run.
    pub name: String,
    pub is_right: bool,
    /// Whether the file has more moves than the recording.
    pub is_cut_short: bool,
    /// The square that the program should have moved to at its fault.
    pub witness: Option<Square>,
    /// The notes stand once for each language.
    pub notes: [ReplayNotes; Lang::ALL.len()],
}

pub struct ReplayNotes {
    /// At tick 0 this says which board was assumed, if the file does not say.
    pub assumption: String,
    /// These sentences are shown at the fault or at the end, the most needed first.
    pub verdict: Vec<String>,
}

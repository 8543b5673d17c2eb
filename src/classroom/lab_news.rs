//! What the lab's screen is told of each save, and what it may ask for. The building and the running
//! are done elsewhere, since the classroom touches no files.

use std::sync::Arc;

use crate::engine::{Held, Setup, Square, Tape, Variable};
use crate::language::Lang;

/// A text in each language, since the screen's language may change at any time.
pub type InEachLanguage<T> = [T; Lang::ALL.len()];

pub enum LabRequest {
    /// Begin to watch the student's file. If there is none, write a starter for this task.
    Open(Setup),
    /// This is what to type for the program from now on.
    Input(String),
    Close,
}

pub enum LabUpdate {
    /// The file with this name has been saved, and is being built.
    Building(String),
    News(Box<LabNews>),
}

pub struct LabNews {
    pub file: String,
    /// All the program's files, one after another. Lines are counted through them all.
    pub source: String,
    pub parts: Vec<SourcePart>,
    /// The end of what it printed.
    pub output: String,
    pub needs_input: bool,
    pub is_python: bool,
    /// This is empty if the stages could not be tried.
    pub stages: Vec<StageSign>,
    pub tone: Tone,
    pub words: InEachLanguage<LabVerdict>,
    /// The line of the source that the words are about, from 1.
    pub line: Option<usize>,
    /// A variable that is wrong at the end of the first scene.
    pub correction: Option<Correction>,
    pub scenes: Vec<LabScene>,
    /// The page of our lesson that teaches the stage in hand, from 1.
    pub lesson_page: Option<usize>,
    pub search_to_explore: Option<Setup>,
}

pub struct SourcePart {
    pub file: String,
    pub lines_before: usize,
}

#[derive(Clone, Copy)]
pub struct StageSign {
    pub name: &'static str,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Right,
    Wrong,
    /// It is the student's turn to write it.
    ToDo,
    /// There is nothing to say of it yet.
    Open,
}

pub struct LabVerdict {
    pub badge: String,
    pub what: String,
    pub why: String,
}

#[derive(Clone, Copy)]
pub struct Correction {
    pub variable: Variable,
    pub right: Held,
}

/// A stretch of the program's run.
pub struct LabScene {
    /// The call, as it would be written, or else the name of the board.
    pub heading: String,
    pub tape: Arc<Tape>,
    pub subject: Subject,
}

/// What a scene is about, which decides what is shown of it.
#[derive(Clone, Copy)]
pub enum Subject {
    /// A function of the stack.
    Stack,
    /// A function that is asked about this square. It may be off the board.
    Square {
        knight: Option<Square>,
        asked: Option<Square>,
    },
    Search(Setup),
    /// Only the board was seen. Each tick is a write, and the tape's stack is the knight's path.
    Writes {
        has_board: bool,
        writes_before: usize,
        first_move: usize,
    },
}

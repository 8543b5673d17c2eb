use crate::engine::Setup;
use crate::playback::Control;

pub struct Page {
    pub title: String,
    pub parts: Vec<Part>,
}

/// What one press reveals.
#[derive(Default)]
pub struct Part {
    /// `None` if the search stays as the part before left it.
    pub stage: Option<Stage>,
    pub text: Vec<Piece>,
}

/// The search beside the text.
#[derive(Clone, Copy, Default)]
pub struct Stage {
    pub setup: Setup,
    pub jump: Option<Control>,
    pub tree: bool,
    pub moves: bool,
    /// Whether the next tick is shown while a question is open.
    pub hints: bool,
}

#[derive(Debug, PartialEq)]
pub enum Piece {
    Words(String),
    /// Something that the engine works out about a whole search.
    Figure(Measure, Setup),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Backoffs,
    Ticks,
    Time,
}

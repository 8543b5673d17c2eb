//! The things that a screen can show.

use super::{
    BoardView, CodeView, Field, Flowchart, FuturesView, Label, LessonText, MemoryView, Menu,
    Narration, SourceView, StackView, StepGraph, TextPane, TreeView, WatchView, WrongMoveView,
};

/// A new pane needs a variant here, a line in `layout/need.rs`, and a way to draw it.
pub enum Pane<'a> {
    Board(BoardView),
    Stack(StackView<'a>),
    /// The array `Stack`, or the frames of a recursive program.
    Memory(MemoryView<'a>),
    Counters(Vec<Field>),
    Variables(Vec<Field>),
    /// Text of a fixed size beside the board, such as the eight directions.
    Note(TextPane),
    /// Text of a fixed size that is too wide to stand beside the board.
    Footnote(TextPane),
    Futures(FuturesView),
    Graph(StepGraph),
    Menu(Menu),
    Code(CodeView),
    Flowchart(Flowchart),
    Tree(TreeView<'a>),
    WrongMove(WrongMoveView),
    Lanes(Vec<Lane>),
    Narration(Narration),
    Text(LessonText),
    /// A student's own source, and the variables that their program holds.
    Source(SourceView<'a>),
    Watch(WatchView),
    /// What the lab says of a save. It takes as many rows as it needs.
    Verdict(Narration),
}

/// One search in a race.
pub struct Lane {
    pub name: String,
    pub board: BoardView,
    /// How much of the board is filled, from 0 to 1.
    pub filled: f64,
    /// How much of the board is filled, in figures.
    pub steps: String,
    pub backoffs: String,
    pub outcome: Option<Label>,
    pub status: String,
}

impl<'a> Pane<'a> {
    /// The program's array, and its variables.
    pub(in crate::classroom) fn of_memory(memory: MemoryView<'a>) -> [Self; 2] {
        [Self::Variables(memory.variables()), Self::Memory(memory)]
    }

    /// Shows on the board the wrong move or the futures that this pane speaks of.
    pub(in crate::classroom) fn put_signs_on(&self, board: &mut BoardView) {
        match self {
            Self::WrongMove(wrong_move) => wrong_move.put_signs_on(board),
            Self::Futures(futures) => futures.put_signs_on(board),
            _ => {}
        }
    }
}

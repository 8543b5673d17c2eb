use std::cell::Cell;

use super::{
    BoardView, CodeView, Directions, Field, Flowchart, FuturesView, Label, MemoryView, Moment,
    Narration, ShownMoves, StackDetail, StackView, StepGraph, TextPane, Timeline, TreeView,
    WrongMoveView, variables,
};
use crate::classroom::Action;
use crate::classroom::playback::Run;
use crate::engine::Square;
use crate::language::Lang;

/// A part that is `None` or empty is not shown.
pub struct View<'a> {
    /// A few words each, the most needed first.
    pub title: Vec<String>,
    pub status: String,
    pub board: BoardView,
    pub shows_board: bool,
    pub stack: Option<StackView<'a>>,
    /// `Step` comes first.
    pub counters: Vec<Field>,
    /// The variables that live only within a tick.
    pub locals: Vec<Field>,
    pub pane: Option<Pane<'a>>,
    /// Stands beside the code, in place of the stack.
    pub memory: Option<MemoryView<'a>>,
    /// Shown under the pane, where there is room to spare.
    pub spare_code: Option<CodeView<'a>>,
    /// In a lesson, `pane` is the code, the flowchart or the tree, and this stands beside it.
    pub small_pane: Option<Pane<'a>>,
    pub compass: Option<TextPane>,
    pub move_table: Option<TextPane>,
    /// The same moment with more panes, for a screen that has room for them all.
    pub roomy: Option<Box<View<'a>>>,
    pub lesson: Option<LessonText<'a>>,
    /// The answers that a quiz's question takes.
    pub choices: Vec<Choice>,
    /// A race has these in place of the board, the stack and the counters.
    pub lanes: Vec<Lane>,
    pub narration: Option<Narration>,
    pub timeline: Option<Timeline>,
    /// The actions that matter just now, the most useful first.
    pub hints: Vec<Action>,
}

/// What stands beside the board and the stack.
pub enum Pane<'a> {
    Directions(Directions),
    Futures(FuturesView),
    Graph(StepGraph),
    Menu(Menu),
    Code(CodeView<'a>),
    Flowchart(Flowchart),
    Tree(Box<TreeView<'a>>),
    WrongMove(Box<WrongMoveView>),
}

/// A heading and a paragraph, and perhaps things to choose or a legend under them.
pub struct Menu {
    pub heading: Label,
    pub text: String,
    pub rows: Vec<MenuRow>,
}

pub struct MenuRow {
    /// A key, or a sample of the legend.
    pub key: Label,
    pub text: Label,
    pub action: Option<Action>,
}

pub struct LessonText<'a> {
    pub title: &'a str,
    /// The page's parts so far. The last is the one being spoken of.
    pub parts: Vec<Vec<TextBlock>>,
    pub paging: &'a Paging,
}

pub enum TextBlock {
    /// With its marks of emphasis.
    Prose(String),
    /// Lines to be shown as they are.
    Code(String),
}

/// A text that is too long for its pane takes several presses.
#[derive(Default)]
pub struct Paging {
    /// From 0. Past the last means the last.
    pub screenful: usize,
    /// Only whoever lays the text out knows this, hence the cell.
    pub last: Cell<usize>,
}

pub struct Choice {
    pub label: String,
    pub action: Action,
    /// A click on this square is the same answer.
    pub square: Option<Square>,
}

pub struct Lane {
    pub name: String,
    pub board: BoardView,
    /// How much of the board is filled, from 0 to 1, and the same in figures.
    pub filled: f64,
    pub steps: String,
    pub backoffs: String,
    pub outcome: Option<Label>,
    pub status: String,
}

impl<'a> View<'a> {
    /// The board, the stack, the counters and the narration.
    pub(in crate::classroom) fn of(moment: &Moment<'a>) -> Self {
        Self {
            title: moment.lang.search_words(moment.search),
            status: String::new(),
            board: BoardView::of(moment, ShownMoves::Hidden),
            shows_board: true,
            stack: Some(StackView::of(moment, StackDetail::Whole)),
            counters: vec![Field::step(moment), Field::backoffs(moment), Field::tick(moment)],
            locals: variables::locals(moment),
            pane: None,
            memory: None,
            spare_code: None,
            small_pane: None,
            compass: None,
            move_table: None,
            roomy: None,
            lesson: None,
            choices: Vec::new(),
            lanes: Vec::new(),
            narration: Some(Narration::of(moment)),
            timeline: None,
            hints: Vec::new(),
        }
    }

    /// Shows on the board the wrong move or the futures that a pane speaks of.
    pub(in crate::classroom) fn mark_what_the_panes_show(&mut self) {
        for pane in self.pane.iter().chain(&self.small_pane) {
            match pane {
                Pane::WrongMove(wrong_move) => wrong_move.mark(&mut self.board),
                Pane::Futures(futures) => futures.mark(&mut self.board),
                _ => {}
            }
        }
    }

    /// Its panes that are not pictures. The listing has at most `code_rows`.
    pub fn text_panes(&self, code_rows: usize) -> Vec<TextPane> {
        let (lang, mut panes) = (self.board.lang, Vec::new());
        if let Some(memory) = &self.memory {
            panes.extend([TextPane::of_variables(memory, lang), TextPane::of_array(memory)]);
        }
        panes.extend(self.compass.iter().chain(&self.move_table).cloned());
        for pane in self.small_pane.iter().chain(&self.pane) {
            match pane {
                Pane::Code(code) => panes.push(TextPane::of_code(code, code_rows, lang)),
                Pane::Directions(directions) => panes.push(TextPane::of_directions(directions)),
                Pane::Futures(futures) => panes.push(TextPane::of_futures(futures)),
                _ => {}
            }
        }
        panes
    }

    pub fn of_run(run: &'a Run, lang: Lang) -> Self {
        Self::of(&Moment::of(run, lang))
    }

    /// For a worksheet: with nothing that tells of the last tick, or gives the next away.
    pub fn of_question(run: &'a Run, lang: Lang) -> Self {
        Self::of(&Moment { event: None, hides_next: true, ..Moment::of(run, lang) })
    }
}

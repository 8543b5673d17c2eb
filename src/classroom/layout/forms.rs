//! The forms that a pane can take, and the order in which the layout tries them.

use super::Tube;
use super::board_size::board_extent;
use crate::classroom::view::{BoardView, Extent, Pane, StackView, View};
use crate::engine::Size;

/// The stack beside a column of notes, or else a large pane, needs this many columns.
const BESIDE_THE_BOARD: u16 = 45;
/// A student's variables, and a source whose lines are mostly whole, need this many.
const BESIDE_A_PROGRAM: u16 = 82;
/// The smallest chessboard is this wide, and so is the least that is shown of a larger board.
const MIN_BOARD_COLUMNS: u16 = 26;
/// Squares of this many rows have room for the route. Larger ones matter less than the whole stack.
const GOOD_SQUARE_ROWS: u16 = 3;
const MAX_SQUARE_ROWS: u16 = 8;
const MAX_FOLDS: u16 = 16;
/// On a narrower screen, only the view of the whole stack folds it.
const MIN_COLUMNS_TO_FOLD: u16 = 100;
/// A stack of up to this many entries is folded only if all of it then fits.
const CHESSBOARD_ENTRIES: usize = 63;
/// The narration has two rows, under that of the timeline.
pub const NARRATION_ROWS: u16 = 3;
/// Most verdicts fit in this many rows, so the panes above keep still from save to save.
const MIN_VERDICT_ROWS: u16 = 5;
/// On a screen this wide, its sentences can share one row.
const COLUMNS_FOR_ONE_ROW: u16 = 150;

/// Of two forms of one pane, the later is the better.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Form {
    /// The pane has no other form.
    Only,
    /// A part of a large board, this many columns wide.
    Window(u16),
    /// The whole board, with squares this many rows high.
    Squares(u16),
    /// The stack as one line, with `Cur` and `top`.
    Summary,
    /// As much of the stack as fits in this many columns.
    Tube(u16),
    /// Every entry that the stack can hold, in this many columns.
    WholeStack(u16),
    /// The narration in the column of notes.
    AmongNotes,
    /// This many rows under the columns.
    Foot(u16),
}

impl Form {
    /// The columns into which a stack of this form is folded.
    pub fn folds(self) -> u16 {
        match self {
            Self::Tube(folds) | Self::WholeStack(folds) => folds,
            _ => 1,
        }
    }
}

/// The forms with which a pane may begin, the best first.
pub fn first_forms(pane: &Pane, view: &View, screen: Extent) -> Vec<Form> {
    match pane {
        Pane::Board(board) => first_board_forms(board.size(), screen),
        Pane::Stack(stack) if stack.comes_first => leading_stack_forms(stack, screen),
        Pane::Stack(_) => vec![Form::Tube(1), Form::Summary],
        // A lesson's text has the first claim on the foot.
        Pane::Narration(_) if view.text().is_some() => {
            vec![Form::AmongNotes, Form::Foot(NARRATION_ROWS)]
        }
        Pane::Narration(_) if screen.columns >= COLUMNS_FOR_ONE_ROW => {
            vec![Form::Foot(NARRATION_ROWS - 1)]
        }
        Pane::Narration(_) => vec![Form::Foot(NARRATION_ROWS)],
        Pane::Verdict(verdict) => {
            let rows = verdict.rows_needed(screen.columns, view.lang);
            vec![Form::Foot(rows.clamp(MIN_VERDICT_ROWS, screen.rows / 3 + 1))]
        }
        Pane::Text(text) => (2..=text.rows_wanted(screen)).rev().map(Form::Foot).collect(),
        Pane::Footnote(note) => vec![Form::Foot(note.rows.len() as u16)],
        _ => vec![Form::Only],
    }
}

/// The whole board if it leaves room for the other panes, and as a last resort a part of it.
fn first_board_forms(size: Size, screen: Extent) -> Vec<Form> {
    let mut forms = Vec::new();
    for rows in [2, 1] {
        if board_extent(size, rows).columns + BESIDE_THE_BOARD <= screen.columns {
            forms.push(Form::Squares(rows));
        }
    }
    forms.push(Form::Window(MIN_BOARD_COLUMNS));
    forms
}

/// A stack that comes before the board is shown whole in the fewest folds, or else in part in the
/// most folds. It always leaves room for a small board.
fn leading_stack_forms(stack: &StackView, screen: Extent) -> Vec<Form> {
    let leaves_room = |form: &Form| {
        let tube = Tube::new(stack, form.folds(), Extent::new(0, screen.rows));
        tube.columns() + MIN_BOARD_COLUMNS < screen.columns
    };
    let whole = (1..=MAX_FOLDS).map(Form::WholeStack);
    let in_part = (1..=MAX_FOLDS).rev().map(Form::Tube);
    whole.chain(in_part).filter(leaves_room).collect()
}

/// The forms that panes grow into once they all have a place, the most useful first.
pub fn larger_forms(view: &View, screen: Extent) -> Vec<Form> {
    let mut forms = vec![Form::Window(screen.columns * 4 / 9)];
    // A student's source matters more than large squares.
    if view.panes.iter().any(|pane| matches!(pane, Pane::Source(_))) {
        let size = view.board().map_or(Size::CHESS, BoardView::size);
        let fits =
            |rows: &u16| board_extent(size, *rows).columns + BESIDE_A_PROGRAM <= screen.columns;
        return (1..=MAX_SQUARE_ROWS).filter(fits).map(Form::Squares).collect();
    }
    forms.extend((1..=GOOD_SQUARE_ROWS).map(Form::Squares));
    if screen.columns >= MIN_COLUMNS_TO_FOLD {
        forms.extend((1..=MAX_FOLDS).map(Form::WholeStack));
        if view.stack().is_some_and(|stack| stack.max_height() > CHESSBOARD_ENTRIES) {
            forms.extend((2..=MAX_FOLDS).map(Form::Tube));
        }
    }
    forms.extend((GOOD_SQUARE_ROWS + 1..=MAX_SQUARE_ROWS).map(Form::Squares));
    forms.push(Form::Foot(NARRATION_ROWS));
    forms
}

//! The room that each pane needs, in each of its forms.

use super::board_size::board_extent;
use super::{Form, Tube};
use crate::classroom::view::{
    Extent, Field, Flowchart, Menu, Pane, StackView, WatchView, counter_rows,
};
use crate::engine::Size;

const NOTES_COLUMNS: u16 = 22;
const MAX_WIDTH_OF_NOTES: u16 = 28;
const LARGE_PANE: Extent = Extent::new(41, 16);
const MIN_SOURCE: Extent = Extent::new(33, 10);
const MAX_WIDTH_OF_SOURCE: u16 = 85;
const MAX_WIDTH_OF_TREE: u16 = 76;
/// The smallest chessboard has this many rows, and so has the least that is shown of any board.
const MIN_BOARD_ROWS: u16 = 9;
const MIN_STACK_ROWS: u16 = 10;
/// A pane with this width or height can use all the room that there is.
const ANY: u16 = u16::MAX;

/// The part of the screen in which a pane stands: one of the four columns, or the foot.
#[derive(Clone, Copy, PartialEq)]
pub enum Region {
    Board,
    Stack,
    Notes,
    Large,
    Foot,
}

#[derive(Clone, Copy)]
pub struct Need {
    pub region: Region,
    pub least: Extent,
    /// More room than this would be left blank.
    pub most: Extent,
}

impl Need {
    /// The need of a pane that has only one size.
    fn fixed(region: Region, extent: Extent) -> Self {
        Self { region, least: extent, most: extent }
    }

    /// The need of a pane of the usual width in the column of notes.
    fn note(least_rows: u16, most_rows: u16) -> Self {
        Self {
            region: Region::Notes,
            least: Extent::new(NOTES_COLUMNS, least_rows),
            most: Extent::new(MAX_WIDTH_OF_NOTES, most_rows),
        }
    }

    fn large(most: Extent) -> Self {
        Self { region: Region::Large, least: LARGE_PANE, most }
    }
}

/// `columns` is the width that the pane will have, on which the height of some text depends.
pub fn need(pane: &Pane, form: Form, columns: u16) -> Need {
    if let Form::Foot(rows) = form {
        return Need {
            region: Region::Foot,
            least: Extent::new(0, rows),
            most: Extent::new(ANY, rows),
        };
    }
    match pane {
        Pane::Board(board) => board_need(board.size(), form),
        Pane::Stack(stack) if form == Form::Summary => counters_need(&stack.summary(), columns),
        Pane::Stack(stack) => tube_need(stack, form),
        Pane::Memory(memory) => {
            let [narrow, wide] = memory.widths();
            Need {
                region: Region::Stack,
                least: Extent::new(narrow, MIN_STACK_ROWS),
                most: Extent::new(wide, memory.capacity().max(7) as u16 + 3),
            }
        }
        Pane::Counters(fields) => counters_need(fields, columns),
        Pane::Variables(_) => Need {
            region: Region::Notes,
            least: Extent::new(NOTES_COLUMNS + 2, 10),
            most: Extent::new(MAX_WIDTH_OF_NOTES, 11),
        },
        Pane::Note(text) | Pane::Footnote(text) => {
            Need::fixed(Region::Notes, Extent::new(text.columns, text.rows.len() as u16))
        }
        Pane::Futures(futures) => Need::note(futures.height(0), futures.height(usize::MAX)),
        Pane::Graph(_) => Need::note(10, 10),
        Pane::Source(_) => Need {
            region: Region::Large,
            least: MIN_SOURCE,
            most: Extent::new(MAX_WIDTH_OF_SOURCE, ANY),
        },
        Pane::Watch(watch) => Need {
            region: Region::Stack,
            least: Extent::new(WatchView::COLUMNS, WatchView::MIN_ROWS),
            most: Extent::new(WatchView::COLUMNS, watch.max_rows()),
        },
        Pane::Narration(_) | Pane::Text(_) | Pane::Verdict(_) => Need::note(9, 12),
        Pane::Menu(menu) => menu_need(menu),
        Pane::Code(code) => Need {
            region: Region::Large,
            least: Extent::new(LARGE_PANE.columns, code.height().min(LARGE_PANE.rows)),
            most: Extent::new(LARGE_PANE.columns + 3, code.height()),
        },
        Pane::Flowchart(_) => {
            Need::fixed(Region::Large, Extent::new(Flowchart::WIDTH, Flowchart::HEIGHT))
        }
        Pane::Tree(_) => Need::large(Extent::new(MAX_WIDTH_OF_TREE, ANY)),
        Pane::WrongMove(_) => Need::large(Extent::new(MAX_WIDTH_OF_TREE, 27)),
        Pane::Lanes(_) => Need::large(Extent::new(150, ANY)),
    }
}

fn board_need(size: Size, form: Form) -> Need {
    if let Form::Squares(rows) = form {
        return Need::fixed(Region::Board, board_extent(size, rows));
    }
    let whole = board_extent(size, 1).columns;
    let least = if let Form::Window(columns) = form { columns.min(whole) } else { whole };
    Need {
        region: Region::Board,
        least: Extent::new(least, MIN_BOARD_ROWS),
        most: Extent::new(whole, ANY),
    }
}

fn tube_need(stack: &StackView, form: Form) -> Need {
    let narrow = Tube::new(stack, form.folds(), Extent::new(0, ANY));
    let wide = Tube::new(stack, form.folds(), Extent::new(ANY, ANY));
    let is_whole = matches!(form, Form::WholeStack(_));
    let least_rows = if is_whole { wide.height() } else { wide.height().min(MIN_STACK_ROWS) };
    // A folded tube can use one more row, to set `Cur` apart from its mouth.
    let most_rows = if wide.folds > 1 { wide.height() + 1 } else { wide.height() };
    Need {
        region: Region::Stack,
        least: Extent::new(narrow.columns(), least_rows),
        most: Extent::new(wide.columns(), most_rows),
    }
}

fn counters_need(fields: &[Field], columns: u16) -> Need {
    let rows = |columns| counter_rows(fields, Extent::new(columns, ANY)).len() as u16;
    // The column may yet be made narrower, and a long count must then not be rounded for lack of a row.
    let is_a_list = rows(columns) >= fields.len() as u16;
    Need::note(1, if is_a_list { rows(columns.min(NOTES_COLUMNS)) } else { rows(columns) })
}

fn menu_need(menu: &Menu) -> Need {
    if menu.rows.is_empty() {
        let rows = menu.height(NOTES_COLUMNS, 1);
        return Need {
            region: Region::Notes,
            least: Extent::new(NOTES_COLUMNS, rows),
            most: Extent::new(Menu::COLUMNS, rows),
        };
    }
    // With room to spare, each item of the menu takes two rows.
    Need {
        region: Region::Notes,
        least: Extent::new(Menu::COLUMNS, menu.height(Menu::COLUMNS, 1)),
        most: Extent::new(Menu::COLUMNS, menu.height(Menu::COLUMNS, 2)),
    }
}

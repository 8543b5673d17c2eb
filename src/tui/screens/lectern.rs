//! Where the things of a lesson's page go. With a pane, the text stands under the pictures;
//! without, beside them.

use ratatui::layout::Rect;

use crate::classroom::lesson::{Element, Illustration};
use crate::tui::layout::{Bands, FACTS_WIDTH, ROWS_FOR_CODE, VIEW_WIDTH};
use crate::tui::panes::grid::Grid;
use crate::tui::panes::{flowchart, stack};
use crate::tui::slice::Slice;
use crate::tui::theme::Appearance;

const NARROWEST_TREE: u16 = 32;
const TABLE_ROWS: u16 = 3;

/// An area is empty if its thing is not shown.
#[derive(Default)]
pub struct Lectern {
    pub board: Rect,
    pub stack: Rect,
    pub pane: Rect,
    pub title: Rect,
    pub text: Rect,
    pub counters: Rect,
    pub table: Rect,
    pub narration: Rect,
}

impl Lectern {
    pub fn new(
        page: &Bands,
        appearance: Appearance,
        illustration: &Illustration,
        pane: Option<Element>,
    ) -> Self {
        let mut lectern = match pane {
            Some(pane) => Self::with_a_pane(page, appearance, illustration, pane),
            None => Self::beside(page, appearance, illustration),
        };
        if illustration.shown.has(Element::Table) {
            let foot = if pane.is_none() {
                page.message()
            } else {
                lectern.text.split_bottom(TABLE_ROWS).1
            };
            lectern.text.height -= lectern.text.intersection(foot).height;
            (lectern.table, lectern.narration) = (foot, Rect::ZERO);
        }
        lectern
    }

    fn beside(page: &Bands, appearance: Appearance, illustration: &Illustration) -> Self {
        let columns = page.columns(
            appearance,
            illustration.setup.size,
            illustration.shown.has(Element::Stack),
            FACTS_WIDTH,
        );
        let is_tall = columns.side.height >= ROWS_FOR_CODE;
        let (title, rest) = columns.side.below(if is_tall { 4 } else { 1 }).split_top(2);
        let (text, counters) = rest.split_bottom(1);
        let stack = columns.stack.unwrap_or_default();
        Self {
            board: columns.board,
            stack,
            title,
            text,
            counters,
            narration: page.narration,
            ..Self::default()
        }
    }

    fn with_a_pane(
        page: &Bands,
        appearance: Appearance,
        illustration: &Illustration,
        pane: Element,
    ) -> Self {
        let whole = page.body.union(page.message());
        let spare_rows = whole.height.saturating_sub(flowchart::HEIGHT + 6);
        let (pictures, foot) = whole.split_top(flowchart::HEIGHT + spare_rows * 2 / 3);
        let (foot, narration) = foot.split_bottom(if foot.height >= 10 { 2 } else { 0 });
        let (heading, text) = foot.below(u16::from(foot.height > 6)).split_top(1);
        let (title, counters) = heading.split_right(VIEW_WIDTH);

        let least_pane = match pane {
            Element::Directions => FACTS_WIDTH,
            Element::Tree => NARROWEST_TREE,
            _ => VIEW_WIDTH - 1,
        };
        let size = illustration.setup.size;
        let mut stack_width = if illustration.shown.has(Element::Stack) {
            stack::width(pictures.height, 0)
        } else {
            0
        };
        let least_board = Grid::extent(
            appearance,
            size,
            Rect { height: size.rows() + 1, width: VIEW_WIDTH - 10, ..pictures },
        )
        .width;
        if least_board + stack_width + least_pane > pictures.width {
            stack_width = 0;
        }
        let wanted =
            if pane == Element::Tree { (pictures.width / 3).max(least_pane) } else { least_pane };
        let board_width =
            Grid::extent(appearance, size, pictures.split_right(stack_width + wanted).0).width;
        let gap = (pictures.width.saturating_sub(board_width + stack_width + wanted) / 3).min(6);
        let (board, rest) = pictures.split_left(board_width);
        let (mut stack, pane) = rest.beyond(gap).split_left(stack_width);
        // Its right margin has a column to spare, which keeps its pointer off the board.
        stack.x += u16::from(gap == 0);
        Self {
            board,
            stack,
            pane: pane.beyond(gap),
            title,
            text,
            counters,
            narration,
            ..Self::default()
        }
    }
}

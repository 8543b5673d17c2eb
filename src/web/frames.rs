//! Turns views into frames. What several frames share is stored once.

use maud::html;
use serde::{Serialize, Serializer};

use super::element_list::{ElementList, SvgRef};
use super::error::PageError;
use super::markup;
use super::stack::StackRows;
use super::svg_pool::{FxIndexSet, PreviousPicture, SvgPool};
use crate::classroom::view::{BoardView, TextBlock, TextPane, View};
use crate::engine::{Size, Square};
use crate::notation::MAX_ANIMATED_SIDE;
use crate::picture::{BoardLayout, Palette, Picture, board_picture, chart_picture};

pub const MAX_FRAMES: usize = 10_000;
/// A search's page has two frames besides those of its ticks: its start and its end.
const MAX_MOMENTS: usize = MAX_FRAMES + 2;
/// The board's width and height.
const BOARD_PIXELS: u32 = 620;

/// An index into the page's list of texts, which holds each only once.
pub type TextRef = usize;

/// One view, as the script gets it.
#[derive(Serialize)]
struct Frame {
    board: Vec<SvgRef>,
    /// The board in words.
    description: Vec<SvgRef>,
    stack: Vec<SvgRef>,
    /// The flowchart or the tree.
    chart: Vec<SvgRef>,
    /// The badge, what has happened, and what comes next.
    words: [TextRef; 3],
    /// The label and the value of each counter.
    fields: Vec<[TextRef; 2]>,
    /// Indices into the page's list of panes.
    panes: Vec<usize>,
    /// These two let the script move the knight from one frame to the next.
    knight: Option<PixelSquare>,
    depth: usize,
    /// The same moment with more panes, for a screen that has room for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    roomy: Option<usize>,
}

/// A pane of fixed-width text.
#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
struct PaneRows {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_list: bool,
    name: TextRef,
    /// The markup of each row.
    rows: Vec<TextRef>,
}

/// The x and y of a square's centre, and then its side, all in the board's pixels. The script reads
/// them as an array.
#[derive(Serialize)]
pub struct PixelSquare(i32, i32, i32);

impl PixelSquare {
    pub fn of(square: Square, size: Size) -> Self {
        let layout = BoardLayout::fitting(size, BOARD_PIXELS, BOARD_PIXELS);
        let (x, y) = layout.centre(square);
        Self(x as i32, y as i32, layout.side as i32)
    }
}

/// The elements of the previous frame. The next frame refers to those that it repeats.
#[derive(Default)]
struct PreviousElements {
    board: PreviousPicture,
    description: ElementList,
    stack: ElementList,
    stack_rows: StackRows,
    chart: PreviousPicture,
}

#[derive(Default, Serialize)]
pub struct Frames {
    /// The line of the lesson's file that is being drawn, for an error to name.
    #[serde(skip)]
    pub line: Option<usize>,
    frames: Vec<Frame>,
    #[serde(rename = "elements", serialize_with = "elements_as_list")]
    pub svg: SvgPool,
    #[serde(serialize_with = "as_list")]
    texts: FxIndexSet<String>,
    #[serde(serialize_with = "as_list")]
    panes: FxIndexSet<PaneRows>,
    #[serde(skip)]
    previous: PreviousElements,
    /// The number of frames, not counting those for a large screen.
    #[serde(skip)]
    moments: usize,
}

impl Frames {
    fn add_text(&mut self, text: &str) -> TextRef {
        let (index, _) = self.texts.insert_full(text.to_owned());
        index
    }

    /// Stores the markup of some paragraphs, such as a part of a lesson's text.
    pub fn add_prose(&mut self, blocks: &[TextBlock]) -> TextRef {
        self.add_text(&markup::prose(blocks).into_string())
    }

    /// Gives the pane's index in the page's list of panes.
    pub fn add_pane(&mut self, pane: &TextPane) -> usize {
        let mut rows = Vec::new();
        for row in &pane.rows {
            let row_markup = markup::with_single_quotes(markup::text_row(row));
            rows.push(self.add_text(&row_markup));
        }
        let name = self.add_text(&pane.name);
        let (index, _) = self.panes.insert_full(PaneRows { is_list: pane.is_list, name, rows });
        index
    }

    /// Gives the frame's number. `roomy` is the frame that a large screen shows in its place.
    pub fn add(&mut self, view: &View, roomy: Option<usize>) -> Result<usize, PageError> {
        if roomy.is_none() {
            self.moments += 1;
        }
        if self.moments > MAX_MOMENTS {
            return Err(PageError::TooLong(self.line));
        }
        let knight = knight_and_board_size(view);
        if knight.is_some_and(|(_, size)| size.longer_side() > MAX_ANIMATED_SIDE) {
            return Err(PageError::TooWide(self.line));
        }
        let frame = Frame {
            board: self.add_board(view),
            description: self.add_description(view),
            stack: self.add_stack(view),
            chart: self.add_chart(view),
            words: self.add_narration(view),
            fields: self.add_counters(view),
            panes: view.text_panes(u16::MAX).iter().map(|pane| self.add_pane(pane)).collect(),
            knight: knight.map(|(square, size)| PixelSquare::of(square, size)),
            depth: stack_depth(view),
            roomy,
        };
        self.frames.push(frame);
        Ok(self.frames.len() - 1)
    }

    fn add_board(&mut self, view: &View) -> Vec<SvgRef> {
        self.svg.add(&mut self.previous.board, |palette| match view.board() {
            Some(board) => board_picture(board, BOARD_PIXELS, BOARD_PIXELS, palette),
            None => Picture::default(),
        })
    }

    fn add_description(&mut self, view: &View) -> Vec<SvgRef> {
        let sentences = view.board().map(BoardView::description).unwrap_or_default();
        let items = sentences.iter().map(|words| self.svg.add_element(html! { li { (words) } }));
        self.previous.description.replace(items.collect())
    }

    fn add_stack(&mut self, view: &View) -> Vec<SvgRef> {
        let rows = match view.stack() {
            Some(stack) => self.previous.stack_rows.add(stack, &mut self.svg),
            None => Vec::new(),
        };
        self.previous.stack.replace(rows)
    }

    fn add_chart(&mut self, view: &View) -> Vec<SvgRef> {
        let draw = |palette: &Palette| chart_picture(view, palette).unwrap_or_default();
        self.svg.add(&mut self.previous.chart, draw)
    }

    fn add_narration(&mut self, view: &View) -> [TextRef; 3] {
        let Some(narration) = view.narration() else {
            return [self.add_text(""); 3];
        };
        [&narration.badge.text, &narration.what, &narration.next].map(|text| self.add_text(text))
    }

    fn add_counters(&mut self, view: &View) -> Vec<[TextRef; 2]> {
        let mut fields = Vec::new();
        for counter in view.counters() {
            fields.push([self.add_text(&counter.label), self.add_text(&counter.value)]);
        }
        fields
    }
}

/// A view without a board may still have a stack, which also knows where the knight is.
fn knight_and_board_size(view: &View) -> Option<(Square, Size)> {
    match view.board() {
        Some(board) => Some((board.knight, board.size())),
        None => Some(view.stack()?.knight()),
    }
}

fn stack_depth(view: &View) -> usize {
    match view.stack() {
        Some(stack) => stack.height(),
        None => view.board().map_or(0, |board| board.stacked),
    }
}

fn as_list<S: Serializer, T: Serialize>(
    set: &FxIndexSet<T>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(set)
}

fn elements_as_list<S: Serializer>(pool: &SvgPool, serializer: S) -> Result<S::Ok, S::Error> {
    as_list(&pool.elements, serializer)
}

//! What stands above a lesson's text. From the left: the board, the stack or the array, a column
//! of notes, and a large pane. What does not fit gives way, so that the board stays large.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size as Extent};
use ratatui::text::Line;

use super::search::draw_one;
use crate::classroom::view::{Flowchart, Pane, View};
use crate::tui::layout::{LARGE_PANE, SMALL_PANE};
use crate::tui::painter::{Painter, width};
use crate::tui::panes::grid::Grid;
use crate::tui::panes::{board, code, counters, directions, memory, narration, stack};

/// The smallest chessboard.
const MIN_BOARD: Extent = Extent::new(26, 10);
/// Room for the counters and the compass, and for the variables.
const COUNTERS_WIDTH: u16 = 21;
const VARIABLES_WIDTH: u16 = 23;
const TABLE_ROWS: u16 = 3;
const NARRATION_ROWS: u16 = 2;
/// With this many rows, the narration stands under the panes.
const ROWS_FOR_NARRATION: u16 = 24;
/// With this many columns, a page's spare elements are shown if they fit.
const COLUMNS_FOR_SPARE: u16 = 110;
const WIDEST_GAP: u16 = 8;
const WIDEST_TREE: u16 = 76;
const TALLEST_PANE: u16 = 27;

/// The columns of each part: 0 if it is not shown, or does not fit.
#[derive(Clone, Copy)]
struct Widths {
    stack: u16,
    notes: u16,
    pane: u16,
}

pub fn is_empty(view: &View) -> bool {
    let has_notes = has_more_notes(view) || !view.counters.is_empty() || view.narration.is_some();
    !(view.shows_board
        || view.stack.is_some()
        || view.pane.is_some()
        || view.move_table.is_some()
        || has_notes)
}

pub fn min_height(view: &View) -> u16 {
    let panes = match view.pane {
        Some(Pane::Flowchart(_) | Pane::WrongMove(_)) => Flowchart::HEIGHT + 1,
        _ if has_more_notes(view) => Flowchart::HEIGHT - 1,
        _ => MIN_BOARD.height,
    };
    panes + TABLE_ROWS * u16::from(view.move_table.is_some())
}

/// Whether it has notes besides the counters, for which a row above the large pane would do.
fn has_more_notes(view: &View) -> bool {
    view.small_pane.is_some() || view.compass.is_some() || view.memory.is_some()
}

pub fn draw(p: &mut Painter, body: Rect, view: &View) {
    // At 80 columns it needs the margins too.
    let mut body = body.outer(Margin::new(1, 0));
    let has_room = |roomy: &&View| {
        body.width >= COLUMNS_FOR_SPARE && fits(p, body, roomy, wanted(roomy, body))
    };
    let view = view.roomy.as_deref().filter(has_room).unwrap_or(view);
    let is_tall = body.height >= ROWS_FOR_NARRATION;
    let mut take_rows = |rows: u16| {
        let foot;
        [body, foot] = Layout::vertical([Fill(1), Length(rows)]).areas(body);
        foot.inner(Margin::new(1, 0))
    };
    if let Some(words) = view.narration.as_ref().filter(|_| is_tall) {
        narration::draw(
            p,
            take_rows(NARRATION_ROWS).centered_horizontally(Max(2 * LARGE_PANE)),
            words,
        );
    }
    if let Some(table) = view.move_table.as_ref().filter(|_| !has_table_in_notes(view)) {
        let place = take_rows(TABLE_ROWS).centered_horizontally(Length(table.columns as u16));
        p.lines(p.text_pane(table), place);
    }

    let mut widths = wanted(view, body);
    if let (false, Some(state), Some(Pane::Code(listing))) =
        (fits(p, body, view, widths), &view.memory, &view.pane)
    {
        return super::code::draw(p, body.inner(Margin::new(1, 0)), view, state, listing);
    }
    if !fits(p, body, view, widths) {
        widths.stack = 0;
    }
    if !fits(p, body, view, widths) && view.pane.is_some() {
        widths.notes = 0;
    }
    let [squares, entries, notes, pane] = columns(p, body, view, widths);
    if view.shows_board {
        board::draw(p, squares, &view.board);
    }
    let mut fields = view.counters.clone();
    match (&view.memory, &view.stack) {
        (Some(state), _) if widths.stack > 0 => {
            memory::draw_array(p, entries.inner(Margin::new(1, 1)), state, "←")
        }
        (_, Some(stack)) if widths.stack > 0 => stack::draw(p, entries, stack),
        (_, Some(stack)) => {
            // They come after Step, and before the back-offs.
            fields.retain(|field| field.label != "Cur");
            let at = fields.len().min(1);
            fields.splice(at..at, stack.summary());
        }
        _ => {}
    }
    let mut strip = Vec::new();
    if widths.notes > 0 {
        draw_notes(
            p,
            notes,
            view,
            counters::column(p, &fields, notes.width.min(SMALL_PANE)),
            is_tall,
        );
    } else {
        strip = counters::rows(p, &fields, pane.width.saturating_sub(1));
    }
    if let Some(large) = &view.pane {
        draw_large_pane(p, pane, large, strip, view.memory.is_some());
    }
}

/// Only a column that stands alone beside the board is wide enough.
fn has_table_in_notes(view: &View) -> bool {
    view.pane.is_none() && view.stack.is_none() && !has_more_notes(view)
}

fn wanted(view: &View, body: Rect) -> Widths {
    let stack = match (&view.memory, &view.stack) {
        (Some(state), _) => memory::array_width(state).max(width(&state.title)) + 2,
        (_, Some(_)) => stack::width(body.height, body.width.saturating_sub(COLUMNS_FOR_SPARE)),
        _ => 0,
    };
    let notes = match &view.move_table {
        Some(table) if has_table_in_notes(view) => table.columns as u16,
        _ if view.memory.is_some() => VARIABLES_WIDTH,
        _ if view.small_pane.is_some() || (view.narration.is_some() && view.pane.is_none()) => {
            SMALL_PANE
        }
        _ if view.compass.is_some() || (!view.counters.is_empty() && view.pane.is_none()) => {
            COUNTERS_WIDTH
        }
        _ => 0,
    };
    let pane = if view.pane.is_some() { code::WIDTH } else { 0 };
    Widths { stack, notes, pane }
}

impl Widths {
    /// With a blank between each two, and after the board.
    fn total(self) -> u16 {
        [self.stack, self.notes, self.pane].iter().map(|&width| width + width.min(1)).sum()
    }
}

fn board_extent(p: &Painter, body: Rect, view: &View, others: u16) -> Extent {
    let room = Rect { width: body.width.saturating_sub(others + 1), ..body };
    if view.shows_board {
        Grid::extent(p.appearance, view.board.size(), room)
    } else {
        Extent::ZERO
    }
}

/// Whether the board keeps squares of two rows, or those that it would have anyway.
fn fits(p: &Painter, body: Rect, view: &View, widths: Widths) -> bool {
    if !view.shows_board {
        return widths.total() <= body.width + 1;
    }
    let alone = board_extent(p, body, view, Widths { stack: 0, notes: 0, ..widths }.total());
    let least = alone.height.min(2 * view.board.size().rows() + 1);
    widths.total() + MIN_BOARD.width.min(alone.width) <= body.width
        && board_extent(p, body, view, widths.total()).height >= least
}

/// The room that is left over goes to a tree, then to the gaps, and then to either side.
fn columns(p: &Painter, body: Rect, view: &View, mut widths: Widths) -> [Rect; 4] {
    let board = board_extent(p, body, view, widths.total()).width;
    let mut spare = body.width.saturating_sub(board + widths.total());
    let widest = match view.pane {
        Some(Pane::Tree(_) | Pane::WrongMove(_)) => WIDEST_TREE,
        Some(_) => code::ROOMY_WIDTH,
        None => 0,
    };
    let more = (widest - widths.pane).min(spare * 3 / 4);
    (widths.pane, spare) = (widths.pane + more, spare - more);
    let all = [board, widths.stack, widths.notes, widths.pane];
    let shown = Vec::from_iter(all.into_iter().filter(|&width| width > 0));
    let gap = (1 + spare / (shown.len() as u16).max(1)).min(WIDEST_GAP);
    // On a small screen the board keeps its place from page to page, unless it is alone.
    let is_on_the_left = board > 0 && shown.len() > 1 && body.width < COLUMNS_FOR_SPARE;
    let (flex, body) = match is_on_the_left {
        true => (Flex::Start, Rect { x: body.x + 1, width: body.width - 1, ..body }),
        false => (Flex::Center, body),
    };
    let areas = Layout::horizontal(shown).spacing(gap).flex(flex).split(body);
    let mut areas = areas.iter().copied();
    all.map(|width| if width > 0 { areas.next().unwrap_or_default() } else { Rect::ZERO })
}

fn draw_notes(
    p: &mut Painter,
    area: Rect,
    view: &View,
    counters: Vec<Line<'static>>,
    is_tall: bool,
) {
    let mut groups = vec![counters];
    groups
        .extend(view.memory.iter().map(|it| memory::variable_lines(p, &it.variables, area.width)));
    let table = view.move_table.iter().filter(|_| has_table_in_notes(view));
    groups.extend(view.compass.iter().chain(table).map(|pane| p.text_pane(pane)));
    if let Some(words) = view.narration.as_ref().filter(|_| !is_tall && view.small_pane.is_none()) {
        groups.push(narration::column(p, words, area.width));
    }
    groups.retain(|group| !group.is_empty());
    let lines = groups.join(&Line::default());
    let pane = match view.small_pane {
        Some(Pane::Futures(_)) => TALLEST_PANE,
        Some(_) if is_tall => 2 * directions::ROWS,
        Some(_) => directions::ROWS + 1,
        None => 0,
    };
    // Beside a stack's indices they would read as one table, and variables come and go.
    let is_at_the_top = view.memory.is_some() || view.stack.is_some();
    let above = area.height.saturating_sub(lines.len() as u16 + pane + 1).min(area.height / 8);
    let [_, lower] = Layout::vertical([Length(above), Fill(1)]).areas(area);
    let (flex, area) = if is_at_the_top { (Flex::Start, lower) } else { (Flex::Center, area) };
    let gap = u16::from(pane > 0 && !lines.is_empty());
    let rows = Layout::vertical([Length(lines.len() as u16), Max(pane)]).spacing(gap);
    let [top, under] = rows.flex(flex).areas(area);
    p.lines(lines, top);
    if let Some(pane) = &view.small_pane {
        draw_one(p, under, pane, None);
    }
}

/// The counters stand above it, in the rows that it can spare.
fn draw_large_pane(
    p: &mut Painter,
    area: Rect,
    pane: &Pane,
    mut strip: Vec<Line<'static>>,
    has_callers: bool,
) {
    let (least, most) = match pane {
        Pane::Code(listing) => (0, code::height(listing, has_callers)),
        Pane::Flowchart(_) => (Flowchart::HEIGHT, Flowchart::HEIGHT),
        Pane::WrongMove(_) => (Flowchart::HEIGHT, TALLEST_PANE),
        _ => (0, area.height),
    };
    strip.truncate(area.height.saturating_sub(least).into());
    let gap = u16::from(!strip.is_empty() && area.height > most + strip.len() as u16);
    let rows = Layout::vertical([Length(strip.len() as u16), Max(most)]).spacing(gap);
    let [top, under] = rows.flex(Flex::Center).areas(area);
    p.lines(strip, Rect { x: top.x + 1, width: top.width.saturating_sub(1), ..top });
    draw_one(p, under, pane, None);
}

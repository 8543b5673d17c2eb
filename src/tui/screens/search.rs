//! One board with its panes. A larger terminal makes them larger, and then adds the code.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use crate::classroom::view::{CodeView, Flowchart, Pane, View};
use crate::tui::layout::{LARGE_PANE, ROWS_FOR_CODE, Rows, SMALL_PANE};
use crate::tui::painter::Painter;
use crate::tui::panes::{
    board, code, counters, directions, flowchart, futures, menu, stack, step_graph, tree,
    wrong_move,
};

/// The fewest rows of code that are worth adding under the flowchart.
const MIN_CODE_ROWS: u16 = 14;
const WIDEST_COUNTERS: u16 = 28;

pub fn draw(p: &mut Painter, rows: &Rows, view: &View) {
    let is_large =
        matches!(view.pane, Some(Pane::Flowchart(_) | Pane::Tree(_) | Pane::WrongMove(_)));
    let min_side = match &view.stack {
        _ if is_large => LARGE_PANE,
        Some(_) => SMALL_PANE,
        None => menu::WIDTH,
    };
    let columns = rows.columns(view.stack.is_some(), min_side);
    board::draw(p, columns.board, &view.board);
    if let Some((area, entries)) = columns.stack.zip(view.stack.as_ref()) {
        stack::draw(p, area, entries);
    }
    let (side, is_tall) = (columns.side, columns.side.height >= ROWS_FOR_CODE);
    if is_large {
        let [strip, pane] =
            Layout::vertical([Length(2), Fill(1)]).spacing(u16::from(is_tall)).areas(side);
        let mut first = Vec::from_iter(view.counters.first().cloned());
        first.extend(view.stack.iter().flat_map(|stack| stack.summary()));
        let second = view.counters.get(1..).unwrap_or_default();
        p.lines([&first[..], second].map(|fields| counters::row(p, fields, strip.width)), strip);
        draw_pane(p, pane, view);
    } else if let (None, Some(Pane::Menu(choices))) = (&view.stack, &view.pane) {
        menu::draw_centred(p, side, choices);
    } else if let Some(listing) =
        view.spare_code.as_ref().filter(|_| is_tall && side.width >= LARGE_PANE)
    {
        let parts = Layout::vertical([Length(0), Length(directions::ROWS + 1), Fill(1)]);
        let [_, top, under] = parts.spacing(1).areas(side);
        let left = (top.width - SMALL_PANE - 3).min(WIDEST_COUNTERS);
        let [left, right] = Layout::horizontal([Length(left), Fill(1)]).spacing(3).areas(top);
        p.lines(counters::column(p, &view.counters, left.width), left);
        draw_pane(p, right, view);
        code::draw(p, under, listing);
    } else {
        let [mut side] = Layout::horizontal([Max(WIDEST_COUNTERS)]).areas(side);
        // So close, the stack's indices would read as a column of the pane.
        if columns.stack.is_some_and(|stack| stack.right() + 1 == side.x) && side.width > SMALL_PANE
        {
            side = p.ruled_off(Rect { x: side.x - 1, width: side.width + 1, ..side }, 1);
        }
        let lines = counters::column(p, &view.counters, side.width);
        if matches!(view.pane, Some(Pane::Futures(_))) && !is_tall {
            // The moves need all the rows but that of Step.
            let [top, pane] = Layout::vertical([Length(1), Fill(1)]).areas(side);
            p.lines(lines.into_iter().take(1), top);
            return draw_pane(p, pane, view);
        }
        let gap = side.height.saturating_sub(lines.len() as u16 + directions::ROWS + 3).clamp(1, 2);
        let parts = [Length(1), Length(lines.len() as u16), Length(gap), Fill(1)];
        let [_, top, _, pane] = Layout::vertical(parts).areas(side);
        p.lines(lines, top);
        draw_pane(p, pane, view);
    }
}

fn draw_pane(p: &mut Painter, area: Rect, view: &View) {
    let has_room_for_locals = match view.pane {
        Some(Pane::Code(_) | Pane::Tree(_)) => true,
        Some(Pane::Flowchart(_)) => area.height > Flowchart::HEIGHT,
        _ => false,
    };
    let has_locals = has_room_for_locals && !view.locals.is_empty();
    let [locals, area] = Layout::vertical([Length(has_locals.into()), Fill(1)]).areas(area);
    if has_locals {
        p.line(counters::row(p, &view.locals, locals.width), locals);
    }
    if let Some(pane) = &view.pane {
        draw_one(p, area, pane, view.spare_code.as_ref());
    }
}

pub fn draw_one(p: &mut Painter, area: Rect, pane: &Pane, spare_code: Option<&CodeView>) {
    match (pane, spare_code) {
        (Pane::Directions(list), _) => directions::draw(p, area, list),
        (Pane::Futures(moves), _) => futures::draw(p, area, moves),
        (Pane::WrongMove(fork), _) => wrong_move::draw(p, area, fork),
        (Pane::Graph(graph), _) => step_graph::draw(p, area, graph),
        (Pane::Menu(choices), _) => menu::draw(p, area, choices, 1),
        (Pane::Code(listing), _) => code::draw(p, area, listing),
        (Pane::Flowchart(chart), Some(listing))
            if area.height > Flowchart::HEIGHT + MIN_CODE_ROWS =>
        {
            let [top, under] =
                Layout::vertical([Length(Flowchart::HEIGHT), Fill(1)]).spacing(1).areas(area);
            flowchart::draw(p, Rect { width: top.width.min(LARGE_PANE), ..top }, chart);
            code::draw(p, under, listing);
        }
        (Pane::Flowchart(chart), _) => flowchart::draw(p, area, chart),
        (Pane::Tree(nodes), _) => tree::draw(p, area, nodes),
    }
}

//! Draws a whole view: the two bars, and each pane where the layout has put it.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{self, Rect};

use super::painter::Painter;
use super::panes::{bars, board, flowchart, lanes, narration, stack, step_graph, tree, wrong_move};
use crate::classroom::Screen;
use crate::classroom::layout::{Area, Form, Layout, Placement};
use crate::classroom::view::{
    Extent, LessonText, Pane, Role, TextRow, View, counter_rows, variable_rows,
};

pub fn draw(p: &mut Painter, area: Rect, view: &View, screen: Screen) {
    let rows = layout::Layout::vertical([Length(1), Fill(1), Length(1)]).horizontal_margin(1);
    let [header, _, hints] = rows.areas(area);
    bars::header(p, header, view);
    bars::hints(p, hints, screen, &view.hints);
    let layout = Layout::of(view, Extent::new(area.width, area.height));
    for rule in layout.rules {
        draw_rule(p, rule);
    }
    for placement in &layout.placements {
        if view.is_stale && matches!(placement.pane, Pane::Board(_) | Pane::Watch(_)) {
            draw_dimmed(p, placement);
        } else {
            draw_pane(p, placement);
        }
    }
}

/// A picture cannot be dimmed, so a board is drawn in characters here.
fn draw_dimmed(p: &mut Painter, placement: &Placement) {
    let had_pictures = std::mem::take(&mut p.appearance.pictures);
    draw_pane(p, placement);
    p.appearance.pictures = had_pictures;
    let Area { x, y, columns, rows } = placement.area;
    p.dim(Rect::new(x, y, columns, rows));
}

/// Draws the line between two columns of panes.
fn draw_rule(p: &mut Painter, rule: Area) {
    for y in rule.y..rule.y + rule.rows {
        p.put("│", Role::Rule, Rect::new(rule.x, y, 1, 1));
    }
}

fn draw_pane(p: &mut Painter, placement: &Placement) {
    let Placement { pane, form, area } = *placement;
    let room = area.extent();
    let area = Rect::new(area.x, area.y, area.columns, area.rows);
    match pane {
        Pane::Board(view) => board::draw(p, area, view, form),
        Pane::Stack(view) if form == Form::Summary => {
            p.rows(&counter_rows(&view.summary(), room), area)
        }
        Pane::Stack(view) => stack::draw(p, area, view, form),
        Pane::Memory(memory) => p.rows(&memory.text_rows(room), area),
        Pane::Counters(fields) => p.rows(&counter_rows(fields, room), area),
        Pane::Variables(fields) => {
            let mut rows = variable_rows(fields, room.columns);
            // If there is room, a blank row sets them apart from the pane above.
            if rows.len() < room.rows.into() {
                rows.insert(0, TextRow::default());
            }
            p.rows(&rows, area)
        }
        Pane::Note(note) => p.rows(&note.rows, area),
        Pane::Footnote(note) => p.rows(&note.rows, area.centered_horizontally(Max(note.columns))),
        Pane::Futures(futures) => p.rows(&futures.text_rows(room), area),
        Pane::Graph(graph) => step_graph::draw(p, area, graph),
        Pane::Menu(menu) => p.rows(&menu.text_rows(room), area),
        Pane::Code(code) => p.rows(&code.text_rows(room), area),
        Pane::Flowchart(chart) => flowchart::draw(p, area, chart),
        Pane::Tree(view) => tree::draw(p, area, view),
        Pane::WrongMove(fork) => wrong_move::draw(p, area, fork),
        Pane::Lanes(view) => lanes::draw(p, area, view),
        Pane::Narration(words) if form == Form::AmongNotes => {
            narration::draw_narrow(p, area, words)
        }
        Pane::Source(source) => p.rows(&source.text_rows(room), area),
        Pane::Watch(watch) => p.rows(&watch.text_rows(room), area),
        Pane::Narration(words) | Pane::Verdict(words) => narration::draw(p, area, words),
        Pane::Text(text) => {
            p.rows(&text.text_rows(room), area.centered_horizontally(Max(LessonText::MAX_COLUMNS)))
        }
    }
}

//! The flowchart of the search: its boxes, the arrows between them, and each "yes" and "no".

use ratatui::layout::{Constraint::Length, Rect};

use crate::classroom::view::{Cell, Flowchart, Role};
use crate::tui::painter::Painter;

pub fn draw(p: &mut Painter, area: Rect, chart: &Flowchart) {
    let area = area.centered(Length(Flowchart::WIDTH), Length(Flowchart::HEIGHT));
    draw_boxes(p, area, chart);
    for arrow in Flowchart::ARROWS {
        draw_arrow(p, area, arrow);
    }
    for (cell, answer) in &chart.answers {
        p.put(answer, Role::Dim, rect_at(area, *cell, Flowchart::WIDTH, 1));
    }
}

fn draw_boxes(p: &mut Painter, area: Rect, chart: &Flowchart) {
    for flow_box in &chart.boxes {
        let role = flow_box.role.map_or(Role::Paper, |role| p.standing_out(role));
        let border = p.rounded_box(if flow_box.role.is_some() { Role::Accent } else { Role::Rule });
        let outside =
            rect_at(area, flow_box.corner, flow_box.width, flow_box.lines.len() as u16 + 2);
        let inside = border.inner(outside);
        p.render(&border, outside);
        p.fill(inside, role);
        let lines: Vec<_> =
            flow_box.lines.iter().map(|line| p.span(line, role).into_centered_line()).collect();
        p.lines(lines, inside);
    }
}

fn draw_arrow(p: &mut Painter, area: Rect, arrow: &[Cell]) {
    let [.., (from_column, from_row), (column, row)] = *arrow else { return };
    let head = if column > from_column {
        "▶"
    } else if row > from_row {
        "▼"
    } else {
        "▲"
    };
    let corners: Vec<_> = arrow.iter().map(|&cell| on_screen(area, cell)).collect();
    p.polyline(&corners, Role::Dim);
    p.put(head, Role::Dim, rect_at(area, (column, row), 1, 1));
}

/// The chart counts its cells from its own corner, and not from the screen's.
fn on_screen(area: Rect, (column, row): Cell) -> (u16, u16) {
    (area.x + column, area.y + row)
}

fn rect_at(area: Rect, corner: Cell, width: u16, height: u16) -> Rect {
    let (x, y) = on_screen(area, corner);
    Rect::new(x, y, width, height).intersection(area)
}

use ratatui::layout::{Constraint::Length, Rect};

use crate::classroom::view::{Cell, Flowchart, Role};
use crate::tui::painter::Painter;

pub fn draw(p: &mut Painter, area: Rect, chart: &Flowchart) {
    let area = area.centered(Length(Flowchart::WIDTH), Length(Flowchart::HEIGHT));
    let at = |(column, row): Cell| (area.x + column, area.y + row);
    let rect = |(x, y): Cell, width, height| Rect::new(x, y, width, height).intersection(area);
    for flow_box in &chart.boxes {
        let role = flow_box.role.map_or(Role::Paper, |role| p.standing_out(role));
        let border = p.rounded_box(if flow_box.role.is_some() { Role::Accent } else { Role::Rule });
        let outside = rect(at(flow_box.corner), flow_box.width, flow_box.lines.len() as u16 + 2);
        p.render(&border, outside);
        p.fill(border.inner(outside), role);
        let lines = flow_box.lines.iter().map(|line| p.span(line, role).into_centered_line());
        p.lines(Vec::from_iter(lines), border.inner(outside));
    }
    for arrow in Flowchart::ARROWS {
        let [.., from, tip] = *arrow else { continue };
        let head = if tip.0 > from.0 {
            "▶"
        } else if tip.1 > from.1 {
            "▼"
        } else {
            "▲"
        };
        p.polyline(&Vec::from_iter(arrow.iter().map(|&cell| at(cell))), Role::Dim);
        p.put(head, Role::Dim, rect(at(tip), 1, 1));
    }
    for (cell, answer) in &chart.answers {
        p.put(answer, Role::Dim, rect(at(*cell), Flowchart::WIDTH, 1));
    }
}

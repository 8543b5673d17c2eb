//! The main loop as boxes and arrows, with the exit for an empty stack that the slides lack.

use ratatui::layout::{Constraint::Length, Offset, Rect};

use crate::classroom::view::{FlowBox, Flowchart, Role};
use crate::tui::painter::Painter;

const WIDTH: u16 = 41;
pub const HEIGHT: u16 = 16;

const ARROWS: [&str; 16] = [
    "",
    "┌▶                ─────▶",
    "│       ┬",
    "│       ▼",
    "│",
    "│       ┬",
    "│       ▼",
    "│            ──▶          ───▶",
    "│       ┬             ┬",
    "│       │             │",
    "│       ▼             ▼",
    "│",
    "│",
    "│",
    "│       ┬             ┬",
    "└───────┴─────────────┘",
];

/// Where the answers stand beside their arrows: the column and the row.
const YES: [(u16, u16); 3] = [(19, 0), (26, 6), (10, 9)];
const NO: [(u16, u16); 3] = [(10, 2), (13, 6), (24, 9)];

fn place(kind: FlowBox) -> Rect {
    match kind {
        FlowBox::IsFull => Rect::new(2, 0, 16, 3),
        FlowBox::Tour => Rect::new(24, 0, 11, 3),
        FlowBox::NextDirection => Rect::new(2, 3, 28, 3),
        FlowBox::HasDirection => Rect::new(2, 6, 11, 3),
        FlowBox::IsEmpty => Rect::new(16, 6, 10, 3),
        FlowBox::NoTour => Rect::new(30, 6, 11, 3),
        FlowBox::Push => Rect::new(2, 10, 17, 5),
        FlowBox::Pop => Rect::new(20, 10, 19, 5),
    }
}

pub fn draw(p: &mut Painter, area: Rect, chart: &Flowchart) {
    let area = area.centered(Length(WIDTH), Length(HEIGHT));
    let within =
        |part: Rect| part.offset(Offset::new(area.x.into(), area.y.into())).intersection(area);
    for flow_box in &chart.boxes {
        let role = flow_box.role.map_or(Role::Paper, |role| p.standing_out(role));
        let border = p.rounded_box(if flow_box.role.is_some() { Role::Accent } else { Role::Rule });
        let outside = within(place(flow_box.kind));
        let inside = border.inner(outside);
        p.render(border, outside);
        p.fill(inside, role);
        let lines = flow_box.lines.iter().map(|line| p.span(line, role).into_centered_line());
        p.lines(Vec::from_iter(lines), inside);
    }
    for (row, arrows) in (0..).zip(ARROWS) {
        for (column, symbol) in (0..).zip(arrows.chars()).filter(|(_, symbol)| *symbol != ' ') {
            p.line(p.span(symbol, Role::Dim), within(Rect::new(column, row, 1, 1)));
        }
    }
    for (answer, places) in [(&chart.yes, YES), (&chart.no, NO)] {
        for (column, row) in places {
            p.line(p.span(answer, Role::Dim), within(Rect::new(column, row, WIDTH, 1)));
        }
    }
}

//! The main loop as boxes and arrows, with the exit for an empty stack that the slides lack.

use ratatui::layout::Rect;

use crate::classroom::{FlowBox, Moment};
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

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

/// Its column, row, width and height, and the role to light it in.
fn place_and_role(flow_box: FlowBox) -> ((u16, u16, u16, u16), Role) {
    match flow_box {
        FlowBox::IsFull => ((2, 0, 16, 3), Role::Knight),
        FlowBox::Tour => ((24, 0, 11, 3), Role::Next),
        FlowBox::NextDirection => ((2, 3, 28, 3), Role::Knight),
        FlowBox::HasDirection => ((2, 6, 11, 3), Role::Knight),
        FlowBox::IsEmpty => ((16, 6, 10, 3), Role::Knight),
        FlowBox::NoTour => ((30, 6, 11, 3), Role::Failed),
        FlowBox::Push => ((2, 10, 17, 5), Role::Pushed),
        FlowBox::Pop => ((20, 10, 19, 5), Role::Popped),
    }
}

pub fn draw(p: &mut Painter, area: Rect, moment: &Moment) {
    let (lang, chart, active) = (p.lang, area.centred(WIDTH, HEIGHT), FlowBox::active(moment));
    let at = |column, row| chart.below(row).beyond(column);
    for flow_box in FlowBox::ALL {
        let ((column, row, width, height), lit) = place_and_role(flow_box);
        let area = at(column, row).split_left(width).0.split_top(height).0;
        let (edge, role) = if flow_box == active {
            (Role::Accent, p.ground(lit))
        } else {
            (Role::Rule, Role::Paper)
        };
        let inside = p.frame(area, edge);
        p.fill(inside, role);
        for (row, line) in (0..).zip(lang.flow_box(flow_box, moment.search.setup())) {
            p.put_centred(inside.row(row), &line, role);
        }
    }
    for (row, arrows) in (0..).zip(ARROWS) {
        for (column, symbol) in (0..).zip(arrows.chars()).filter(|(_, symbol)| *symbol != ' ') {
            p.put(at(column, row), symbol.encode_utf8(&mut [0; 4]), Role::Dim);
        }
    }
    let (yes, no) = (lang.yes(), lang.no());
    for (column, row, answer) in
        [(19, 0, &yes), (10, 2, &no), (13, 6, &no), (26, 6, &yes), (10, 9, &yes), (24, 9, &no)]
    {
        p.put(at(column, row), answer, Role::Dim);
    }
}

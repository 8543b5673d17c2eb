//! The main loop as boxes and arrows, with the exit for an empty stack that the slides lack.

use ratatui::layout::Rect;

use crate::engine::TourKind;
use crate::listing::Line;
use crate::playback::Scene;
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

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

struct Node {
    /// Column, row, width and height.
    place: (u16, u16, u16, u16),
    text: Vec<String>,
    /// The role to light it in, and whether it is the active box.
    lit: (Role, bool),
}

pub fn draw(p: &mut Painter, area: Rect, scene: &Scene) {
    let (lang, setup) = (p.lang, scene.search.setup());
    let chart = area.centred(41, HEIGHT);
    let line = scene.lit_lines()[0];
    let test = match setup.kind {
        TourKind::Open => lang.flow_full(),
        TourKind::Closed => lang.flow_closed(),
    };
    let erase = if !setup.erases() { lang.flow_no_erase() } else { lang.flow_erase() };
    let after =
        if !setup.remembers_d() { lang.flow_from_one() } else { "k = NextDirection(Cur)".into() };
    let pushing = matches!(
        line,
        Line::SetD | Line::Push | Line::Recurse | Line::MoveCur | Line::StepUp | Line::Write
    );
    let popping =
        matches!(line, Line::Erase | Line::StepDown | Line::Pop | Line::Return | Line::Count);
    let emptied = line == Line::IfEmpty && scene.outcome.is_some();
    let elsewhere = matches!(line, Line::While | Line::ReturnTour | Line::IfK | Line::IfEmpty);
    let node = |place, text: &[&str], role, active| Node {
        place,
        text: text.iter().map(|&s| s.into()).collect(),
        lit: (role, active),
    };
    let nodes = [
        node((2, 0, 16, 3), &[&test], Role::Knight, line == Line::While),
        node((24, 0, 11, 3), &[&lang.flow_tour()], Role::Next, line == Line::ReturnTour),
        node((2, 3, 28, 3), &[&after], Role::Knight, !(pushing || popping || elsewhere)),
        node((2, 6, 11, 3), &["k != 0?"], Role::Knight, line == Line::IfK),
        node(
            (16, 6, 10, 3),
            &[&lang.flow_empty()],
            Role::Knight,
            line == Line::IfEmpty && !emptied,
        ),
        node((30, 6, 11, 3), &[&lang.flow_no_tour()], Role::Failed, emptied),
        node((2, 10, 17, 5), &["Cur.d = k", "Push(Cur)", &lang.flow_move()], Role::Pushed, pushing),
        node((20, 10, 19, 5), &[&erase, "Cur = Pop()", "count++"], Role::Popped, popping),
    ];
    let at = |column, row| chart.below(row).beyond(column);
    for Node { place: (column, row, width, height), text, lit: (role, active) } in nodes {
        let area = at(column, row).split_left(width).0.split_top(height).0;
        let inside = p.frame(area, if active { Role::Accent } else { Role::Rule });
        let role = if !active { Role::Paper } else { p.ground(role) };
        p.fill(inside, role);
        (0..).zip(text).for_each(|(row, line)| p.put_centred(inside.row(row), &line, role));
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

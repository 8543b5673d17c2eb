//! The main loop as boxes and arrows, with the exit for an empty stack that the slides lack.
//! Positions are cells of a grid, which a terminal uses as they are and a picture scales.

use super::{Moment, Role};
use crate::classroom::listing::Line;
use crate::engine::TourKind;

/// A column and a row.
pub type Cell = (u16, u16);

pub struct Flowchart {
    pub boxes: Vec<FlowBox>,
    /// The "yes" and "no" labels, each beside its arrow.
    pub answers: Vec<(Cell, String)>,
}

pub struct FlowBox {
    /// The top left corner of the box's border.
    pub corner: Cell,
    pub width: u16,
    pub lines: Vec<String>,
    /// The box's highlight, which is `None` unless the program is in this box.
    pub role: Option<Role>,
}

impl FlowBox {
    /// True if the cell is inside the box or on its border.
    pub fn covers(&self, (column, row): Cell) -> bool {
        let (left, top) = self.corner;
        let bottom = top + self.lines.len() as u16 + 1;
        (left..left + self.width).contains(&column) && (top..=bottom).contains(&row)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum BoxKind {
    Start,
    IsFull,
    Output,
    NextDirection,
    HasDirection,
    IsEmpty,
    NoTour,
    Push,
    Pop,
}

impl Flowchart {
    pub const WIDTH: u16 = 42;
    pub const HEIGHT: u16 = 16;
    /// Each arrow is a list of cells: its start on a box's border, its bends, and its head.
    pub const ARROWS: [&[Cell]; 10] = [
        &[(8, 1), (10, 1)],
        &[(25, 1), (29, 1)],
        &[(18, 2), (18, 3)],
        &[(7, 6), (7, 7)],
        &[(12, 8), (16, 8)],
        &[(26, 8), (30, 8)],
        &[(7, 9), (7, 10)],
        &[(22, 9), (22, 10)],
        &[(2, 13), (0, 13), (0, 3), (13, 3), (13, 2)],
        &[(35, 13), (41, 13), (41, 3), (23, 3), (23, 2)],
    ];

    pub(in crate::classroom) fn of(moment: &Moment) -> Self {
        let lang = moment.lang;
        let setup = moment.search.setup();
        let active = active_box(moment);
        let full =
            if setup.kind == TourKind::Closed { lang.flow_closed() } else { lang.flow_full() };
        let next = if setup.remembers_d() {
            "k = NextDirection(Cur)".into()
        } else {
            lang.flow_from_one()
        };
        let erase = if setup.erases() { lang.flow_erase() } else { lang.flow_no_erase() };
        let push = vec!["Cur.d = k".into(), "Push(Cur)".into(), lang.flow_move()];
        let pop = vec![erase, "Cur = Pop()".into(), "count++".into()];
        let flow_box = |kind, corner, width, lines, role| FlowBox {
            corner,
            width,
            lines,
            role: (kind == active).then_some(role),
        };
        let boxes = vec![
            flow_box(BoxKind::Start, (0, 0), 9, vec![lang.flow_start()], Role::Knight),
            flow_box(BoxKind::IsFull, (11, 0), 15, vec![full], Role::Knight),
            flow_box(BoxKind::Output, (30, 0), 12, vec![lang.flow_output()], Role::Next),
            flow_box(BoxKind::NextDirection, (2, 4), 26, vec![next], Role::Knight),
            flow_box(BoxKind::HasDirection, (2, 7), 11, vec!["k != 0?".into()], Role::Knight),
            flow_box(BoxKind::IsEmpty, (17, 7), 10, vec![lang.flow_empty()], Role::Knight),
            flow_box(BoxKind::NoTour, (31, 7), 10, vec![lang.flow_no_tour()], Role::Failed),
            flow_box(BoxKind::Push, (2, 11), 16, push, Role::Pushed),
            flow_box(BoxKind::Pop, (19, 11), 17, pop, Role::Popped),
        ];
        let yes = [(26, 0), (27, 7), (9, 10)].map(|cell| (cell, lang.yes()));
        let no = [(15, 3), (14, 7), (24, 10)].map(|cell| (cell, lang.no()));
        Self { boxes, answers: [yes, no].concat() }
    }
}

fn active_box(moment: &Moment) -> BoxKind {
    // A function's lines belong to the box that calls it.
    let caller = moment.line.as_ref().and_then(|step| step.callers.first().copied());
    match caller.unwrap_or(moment.lit_lines()[0]) {
        Line::While if moment.line.is_none() => BoxKind::Start,
        Line::While => BoxKind::IsFull,
        Line::ReturnTour => BoxKind::Output,
        Line::IfK => BoxKind::HasDirection,
        Line::IfEmpty if moment.outcome.is_some() => BoxKind::NoTour,
        Line::IfEmpty => BoxKind::IsEmpty,
        Line::SetD | Line::Push | Line::Recurse | Line::MoveCur => BoxKind::Push,
        Line::StepUp | Line::Write => BoxKind::Push,
        Line::Erase | Line::StepDown | Line::Pop | Line::Return | Line::Count => BoxKind::Pop,
        _ => BoxKind::NextDirection,
    }
}

//! The stack as a container on a floor, open at the top, with `Cur` in a box above its mouth.

use ratatui::layout::Rect;

use crate::classroom::{Moment, StackSlot, stack_slots};
use crate::engine::Spot;
use crate::tui::action::Action;
use crate::tui::painter::Painter;
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

/// Columns on either side of the walls: for the pointer, and for the step numbers.
const MARGIN: u16 = 4;
/// The columns of `x`, `y` or `d`.
const NARROW_FIELD: u16 = 3;
const WIDE_FIELD: u16 = 5;
/// With this many rows, an entry takes two.
const ROWS_FOR_TALL: u16 = 33;

/// How much of a spot is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Whole,
    /// The `d` of the top entry is the answer to a question.
    TopSecret,
    /// `d` has not been taught yet.
    WithoutD,
}

/// The columns that the pane takes, where there are `spare` more than the least.
pub fn width(rows: u16, spare: u16) -> u16 {
    let is_wide = rows >= ROWS_FOR_TALL && spare >= 3 * (WIDE_FIELD - NARROW_FIELD);
    2 * (MARGIN + 1) + 3 * if is_wide { WIDE_FIELD } else { NARROW_FIELD }
}

struct Container {
    /// Between the walls, from the mouth to the row above the floor.
    inside: Rect,
    /// The rows of an entry.
    pitch: u16,
    cur_row: u16,
    detail: Detail,
}

pub fn draw(p: &mut Painter, area: Rect, moment: &Moment, detail: Detail) {
    let pitch = if area.height >= ROWS_FOR_TALL { 2 } else { 1 };
    // Above the mouth: the headings, Cur, and the arrow between it and the stack.
    let (mouth, most_rows) = (3 * pitch, moment.search.setup().size.area().max(4) as u16);
    let rows = (area.height.saturating_sub(mouth + pitch) / pitch).min(most_rows);
    let area = area.centred(area.width, mouth + rows * pitch + pitch);
    let middle = area.beyond(MARGIN + 1).split_right(MARGIN + 1).0;
    let inside = middle.below(mouth).split_bottom(1).0;
    let container = Container { inside, pitch, cur_row: area.y + pitch, detail };

    p.put(middle, &container.columns(["x", "y", "d"]), Role::Dim);
    container.walls(p);
    let stack = &moment.now.stack;
    let focus = moment.selected.unwrap_or(stack.len().saturating_sub(1));
    let mut landing = None;
    for (row, shelf) in (0..).zip(stack_slots(moment.stack_scroll, stack.len(), focus, rows.into()))
    {
        let y = inside.bottom() - pitch - row * pitch;
        match shelf {
            StackSlot::Break(hidden) => container.gap(p, y, hidden),
            StackSlot::Entry(index) => {
                if moment.is_in_flight(index) {
                    landing = Some(y);
                }
                container.place(p, y, index, moment);
            }
        }
    }
    if stack.is_empty() {
        p.put(area.split_bottom(1).1, "top→", Role::Strong);
        let middle_row = inside.row(inside.height / 2);
        p.put_centred(middle_row, &p.lang.stack_is_empty(), Role::Dim);
    }

    p.put(area.row(pitch), "Cur", Role::Accent);
    container.entry(p, container.cur_row, &container.spot(moment.now.cur, false), Role::Knight);
    match moment.pushed() {
        Some(true) => {
            p.put_centred(middle.row(mouth - 1), &p.lang.arrow(true, moment.listing), Role::Push)
        }
        Some(false) => {
            p.put_centred(middle.row(mouth - 1), &p.lang.arrow(false, moment.listing), Role::Pop)
        }
        None => {}
    }
    if let Some(((spot, down), landing)) = moment.flight().zip(landing) {
        let y = container.cur_row + (down * f32::from(landing - container.cur_row)).round() as u16;
        container.entry(p, y, &container.spot(spot, false), Role::Knight);
    }
}

impl Container {
    fn row(&self, y: u16) -> Rect {
        Rect { y, height: 1, ..self.inside }
    }

    fn columns(&self, fields: [&str; 3]) -> String {
        let shown = if self.detail == Detail::WithoutD { &fields[..2] } else { &fields };
        let (whole, width) = (usize::from(self.inside.width), usize::from(self.inside.width / 3));
        let fields: String = shown.iter().map(|field| format!("{field:^width$}")).collect();
        format!("{fields:^whole$}")
    }

    fn spot(&self, spot: Spot, is_secret: bool) -> String {
        let d = if is_secret { "?".into() } else { spot.d_number().to_string() };
        self.columns([&spot.square.x.to_string(), &spot.square.y.to_string(), &d])
    }

    fn walls(&self, p: &mut Painter) {
        for y in self.inside.top()..self.inside.bottom() {
            self.wall_row(p, y, "┃");
        }
        let floor = format!("┗{}┛", "━".repeat(self.inside.width.into()));
        p.put(
            Rect::new(self.inside.x - 1, self.inside.bottom(), self.inside.width + 2, 1),
            &floor,
            Role::Dim,
        );
    }

    fn wall_row(&self, p: &mut Painter, y: u16, wall: &str) {
        for x in [self.inside.x - 1, self.inside.right()] {
            p.put(Rect::new(x, y, 1, 1), wall, Role::Dim);
        }
    }

    fn gap(&self, p: &mut Painter, y: u16, hidden: usize) {
        self.wall_row(p, y, "┊");
        p.put_centred(self.row(y), &p.lang.more(hidden), Role::Dim);
    }

    /// The place of entry `index`: the entry, the gap that it has just left, or nothing.
    fn place(&self, p: &mut Painter, y: u16, index: usize, moment: &Moment) {
        let stack = &moment.now.stack;
        let Some(&spot) = stack.get(index) else {
            if index == stack.len() && moment.pushed() == Some(false) {
                p.put(self.row(y), &"╌".repeat(self.inside.width.into()), Role::Pop);
            }
            return;
        };
        let is_top = index + 1 == stack.len();
        if is_top {
            p.put(Rect::new(self.inside.x - 1 - MARGIN, y, MARGIN, 1), "top→", Role::Strong);
        }
        let number = Rect::new(self.inside.right() + 1, y, MARGIN, 1);
        p.put(number, &format!("{:>2}", index + 1), Role::Dim);
        if !moment.is_in_flight(index) {
            let role = match moment.selected == Some(index) {
                true => Role::Selected,
                false => Role::Square(moment.entry_shade(index), spot.square.colour()),
            };
            self.entry(p, y, &self.spot(spot, is_top && self.detail == Detail::TopSecret), role);
        }
        p.on_click(Rect { height: self.pitch, ..self.row(y) }, Action::SelectEntry(index));
    }

    /// A tall one has half a row above its text and half a row below.
    fn entry(&self, p: &mut Painter, y: u16, text: &str, role: Role) {
        if self.pitch == 2 && p.appearance.has_half_rows() {
            p.fill_halves(Rect { y: 2 * y - 1, height: 4, ..self.inside }, role);
        }
        p.fill(self.row(y), role);
        p.put(self.row(y), text, role);
    }
}

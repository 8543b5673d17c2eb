//! The stack as a tube on a floor, open at the top, with `Cur` above its mouth. A tube that is too
//! long for the screen is folded: each column carries on from the top of the one before.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::classroom::Action;
use crate::classroom::layout::{Form, Tube};
use crate::classroom::view::{Extent, Role, Slot, StackView, step_label, width};
use crate::tui::painter::Painter;

struct StackPainter {
    area: Rect,
    tube: Tube,
    /// The highest column that is in use.
    open_fold: u16,
}

pub fn draw(p: &mut Painter, area: Rect, stack: &StackView, form: Form) {
    let tube = Tube::new(stack, form.folds(), Extent::new(area.width, area.height));
    let area =
        Rect { x: area.x + (area.width - tube.columns()) / 2, width: tube.columns(), ..area };
    let slots = stack.slots(tube.slots());
    let last_used = slots.iter().rposition(|slot| !matches!(slot, Slot::Free)).unwrap_or(0);
    let painter = StackPainter { area, tube, open_fold: last_used as u16 / tube.rows };
    // A column appears only once it is needed, so that the first are not taken for several stacks.
    for fold in 0..=painter.open_fold {
        painter.walls(p, fold);
    }
    painter.name(p, stack);
    let end_of_move = painter.slots(p, slots);
    if let Some(empty) = stack.if_empty() {
        let floor = Rect { y: area.bottom() - 1, ..painter.slot_row(0) };
        painter.label_and_pointer(p, floor, "", Role::Strong, true);
        p.line(p.span(empty, Role::Dim).into_centered_line(), painter.slot_row(tube.rows / 2));
    }
    painter.cur(p, stack);
    if let Some((fields, progress)) = stack.moving_spot()
        && let Some(end) = end_of_move
    {
        painter.entry(p, on_the_way(painter.cur_row(), end, progress), &fields, Role::Knight);
    }
}

/// A spot slides along `Cur`'s row to the mouth of its column, and then drops.
fn on_the_way(cur: Rect, slot: Rect, progress: f32) -> Rect {
    // A cell is twice as high as it is wide.
    let (across, down) = (f32::from(cur.x - slot.x) / 2.0, f32::from(slot.y - cur.y));
    let gone = progress * (across + down);
    let (x, y) = (2.0 * gone.min(across), (gone - across).max(0.0));
    Rect { x: cur.x - x.round() as u16, y: cur.y + y.round() as u16, ..cur }
}

impl StackPainter {
    /// The cells between the walls for a slot, counted from the floor of the first column.
    fn slot_row(&self, number: u16) -> Rect {
        let tube = self.tube;
        let fold = number / tube.rows;
        let x = self.area.x + fold * tube.fold_columns() + tube.margin + 1;
        Rect::new(x, self.area.bottom() - 2 - number % tube.rows, tube.inside, 1)
    }

    /// `Cur` stands above the column that holds the top.
    fn cur_row(&self) -> Rect {
        Rect { y: self.area.y + 1, ..self.slot_row(self.open_fold * self.tube.rows) }
    }

    /// The name stands in the floor, which is there at every size.
    fn name(&self, p: &mut Painter, stack: &StackView) {
        let floor = Rect { y: self.area.bottom() - 1, ..self.slot_row(0) };
        p.line(p.span(stack.name(), Role::Strong).into_centered_line(), floor);
        if stack.height() > 0 {
            self.label_and_pointer(p, floor, &stack.name_of_labels(), Role::Dim, false);
        }
    }

    /// Draws `Cur` under the headings of its fields, with the label of any push or pop.
    fn cur(&self, p: &mut Painter, stack: &StackView) {
        let area = self.area;
        let row = self.cur_row();
        p.put(self.in_columns(&stack.headings()), Role::Dim, Rect { y: area.y, ..row });
        p.put("Cur", Role::Accent, Rect { x: row.x - 5, width: 4, ..row });
        self.entry(p, row, &stack.cur(), Role::Knight);
        if let Some(movement) = stack.movement() {
            let label = Line::from(p.label(&movement));
            if self.tube.folds == 1 {
                p.line(label.centered(), Rect { y: row.y + 1, height: 1, ..area });
            } else if self.open_fold == 0 {
                let beside = row.right() + 2;
                p.line(label, Rect::new(beside, area.y, area.right() - beside, 1));
            } else {
                p.line(label.right_aligned(), Rect::new(area.x, area.y, row.x - area.x - 2, 1));
            }
        }
    }

    /// Only the first column has a real floor.
    fn walls(&self, p: &mut Painter, fold: u16) {
        let [wall, left, floor, right] = match (self.tube.folds, fold) {
            (1, _) => ["┃", "┗", "━", "┛"],
            (_, 0) => ["│", "┕", "━", "┙"],
            _ => ["│", "╰", "╌", "╯"],
        };
        let lowest = self.slot_row(fold * self.tube.rows);
        let inside = usize::from(self.tube.inside);
        let row = |y| Rect::new(lowest.x - 1, y, lowest.width + 2, 1);
        for y in lowest.bottom() - self.tube.rows..lowest.bottom() {
            p.put(format!("{wall}{:inside$}{wall}", ""), Role::Dim, row(y));
        }
        p.put(format!("{left}{}{right}", floor.repeat(inside)), Role::Dim, row(lowest.bottom()));
    }

    /// Draws every slot, and returns the row of the one that a spot is moving into or out of.
    fn slots(&self, p: &mut Painter, slots: Vec<Slot>) -> Option<Rect> {
        let mut end_of_move = None;
        for (number, slot) in slots.into_iter().enumerate() {
            let row = self.slot_row(number as u16);
            if end_of_move.is_none() && slot.is_end_of_move() {
                end_of_move = Some(row);
            }
            self.slot(p, row, slot);
        }
        end_of_move
    }

    fn slot(&self, p: &mut Painter, row: Rect, slot: Slot) {
        match slot {
            Slot::Free => {}
            Slot::Vacated => p.put("╌".repeat(row.width.into()), Role::Pop, row),
            Slot::Gap(text) => {
                let outer = Rect { x: row.x - 1, width: row.width + 2, ..row };
                p.put(format!("┊{}┊", " ".repeat(row.width.into())), Role::Dim, outer);
                // A long count takes the place of the label too.
                let more = width(&text).saturating_sub(row.width);
                let place = Rect { x: row.x - more, width: row.width + more, ..row };
                p.line(p.span(text, Role::Dim).into_centered_line(), place);
            }
            Slot::Entry { index, fields, role, is_top } => {
                let ink = match role {
                    Role::Selected => Role::Accent,
                    _ if is_top => Role::Strong,
                    _ => Role::Dim,
                };
                self.label_and_pointer(p, row, &step_label(index), ink, is_top);
                if let Some(fields) = fields {
                    self.entry(p, row, &fields, role);
                }
                p.on_click(row, Action::SelectEntry(index));
            }
        }
    }

    /// Writes a label beside the tube, and on the other side the pointer if this is the top. In a
    /// folded tube the pointer has the place of the next column's label, which is still empty.
    fn label_and_pointer(&self, p: &mut Painter, row: Rect, label: &str, ink: Role, is_top: bool) {
        let left = Rect { x: row.x - 1 - self.tube.margin, width: self.tube.margin, ..row };
        let right = Rect { x: row.right() + 1, width: Tube::POINTER_COLUMNS, ..row };
        if self.tube.folds > 1 {
            p.line(p.span(label, ink).into_right_aligned_line(), left);
            p.put(if is_top { "←top" } else { "" }, Role::Strong, right);
        } else {
            p.put(if is_top { "top→" } else { "" }, Role::Strong, left);
            p.put(label, ink, right);
        }
    }

    fn entry(&self, p: &mut Painter, row: Rect, fields: &[String], role: Role) {
        p.fill(row, role);
        p.put(self.in_columns(fields), role, row);
    }

    fn in_columns(&self, fields: &[String]) -> String {
        let inside = usize::from(self.tube.inside);
        let digits = usize::from(self.tube.digits);
        let text = match (self.tube.folds, fields) {
            (1, _) => fields.iter().map(|field| format!("{field:^3}")).collect(),
            (_, [x, y, d @ ..]) => format!("{x:>digits$} {y:>digits$} {:1}", d.concat()),
            _ => String::new(),
        };
        format!("{text:^inside$}")
    }
}

//! Draws the stack as a container on a floor, with `Cur` in a box above its mouth. The whole stack
//! is one tube that is folded into columns, each of which goes on at the foot of the next.

use super::palette::{Paint, Palette};
use super::shapes::{Class, Picture, between, corners_around};
use crate::classroom::view::{Slot, StackView, step_label};

/// The width of one column, with the labels on both sides of it.
const COLUMN_WIDTH: f32 = 230.0;
/// This height is enough for a few entries.
pub const MIN_HEIGHT: f32 = 11.0 * ROW + NAME_ROW;

const ROW: f32 = 32.0;
const FIELD: f32 = 38.0;
const INSIDE: f32 = 3.0 * FIELD;
const WALL: f32 = 4.0;
/// The room between a wall and the entries.
const CLEARANCE: f32 = 5.0;
const MIDDLE_TO_WALL: f32 = INSIDE / 2.0 + CLEARANCE + WALL / 2.0;
const TEXT: f32 = 19.0;
/// The headings, `Cur` and the arrow stand above the mouth.
const ROWS_ABOVE: f32 = 3.0;
/// The name stands under the floor.
const NAME_ROW: f32 = 24.0;
const CUR_Y: f32 = CLEARANCE + 1.3 * ROW;
const MOUTH: f32 = CLEARANCE + ROWS_ABOVE * ROW;
/// A folded tube has at least this many times as many rows as columns. That keeps the picture of a
/// large board's stack from becoming a long, thin strip.
const MIN_ROWS_FOR_EACH_COLUMN: f32 = 4.0;

/// The shape of the tube. It does not depend on the entries, so every frame of a GIF has one size.
struct TubeLayout {
    columns: usize,
    rows: usize,
    /// The height of the picture.
    height: u32,
}

impl TubeLayout {
    fn one_column(height: u32) -> Self {
        Self { columns: 1, rows: slot_rows(height), height }
    }

    /// Folds the tube so that it holds this many entries. It may become higher than `min_height`.
    fn holding(entries: usize, min_height: u32) -> Self {
        let min_rows = (entries as f32 * MIN_ROWS_FOR_EACH_COLUMN).sqrt().ceil() as usize;
        let rows = slot_rows(min_height).max(min_rows);
        let height_of_rows = (ROWS_ABOVE + rows as f32) * ROW + 3.0 * CLEARANCE + NAME_ROW;
        let height = min_height.max(height_of_rows as u32);
        Self { columns: entries.div_ceil(rows).max(1), rows, height }
    }
}

/// Draws one column of the tube.
struct TubePainter<'a> {
    picture: &'a mut Picture,
    palette: &'a Palette,
    /// The middle of the column.
    x: f32,
}

/// How many slots one column of the tube has in a picture of this height.
pub fn slot_rows(height: u32) -> usize {
    ((height as f32 - 3.0 * CLEARANCE - NAME_ROW) / ROW - ROWS_ABOVE) as usize
}

/// Draws the stack in one column of this height, and leaves out the entries that do not fit. A
/// stack that comes first is drawn whole instead, in as much room as that takes.
pub fn stack_picture(stack: &StackView, height: u32, palette: &Palette) -> Picture {
    if stack.comes_first {
        let layout = TubeLayout::holding(stack.max_height(), height);
        tube_picture(stack, stack.all_slots(), &layout, palette)
    } else {
        let layout = TubeLayout::one_column(height);
        tube_picture(stack, stack.slots(layout.rows), &layout, palette)
    }
}

fn tube_picture(
    stack: &StackView,
    slots: Vec<Slot>,
    layout: &TubeLayout,
    palette: &Palette,
) -> Picture {
    let width = COLUMN_WIDTH * layout.columns as f32;
    let mut picture = Picture::new(width as u32, layout.height, palette.paper);
    let floor = layout.height as f32 - CLEARANCE - NAME_ROW;

    // The floor is under the first column, and the mouth is at the top of the last that is in use.
    let last_used = slots.iter().rposition(|slot| !matches!(slot, Slot::Free)).unwrap_or(0);
    let last_column = last_used / layout.rows;
    let mut painter = TubePainter::new(&mut picture, last_column, palette);
    painter.fields(&stack.headings(), CLEARANCE + 0.3 * ROW, Class::Label, palette.dim);
    TubePainter::new(&mut picture, 0, palette).walls_and_floor(floor);
    TubePainter::new(&mut picture, 0, palette).name(stack, floor);
    for column in 1..=last_column {
        TubePainter::new(&mut picture, column, palette).walls(floor);
    }

    let mut end_of_move = None;
    for (index, slot) in slots.into_iter().enumerate() {
        let (column, row) = (index / layout.rows, index % layout.rows);
        let mut painter = TubePainter::new(&mut picture, column, palette);
        let y = floor - CLEARANCE - (row as f32 + 0.5) * ROW;
        if end_of_move.is_none() && slot.is_end_of_move() {
            end_of_move = Some((painter.x, y));
        }
        painter.slot(slot, y);
    }
    if stack.height() == 0 {
        TubePainter::new(&mut picture, 0, palette).beside("top→", floor, palette.ink);
    }

    let mut painter = TubePainter::new(&mut picture, last_column, palette);
    painter.cur(stack);
    if let Some((fields, along)) = stack.moving_spot()
        && let Some(end) = end_of_move
    {
        let (x, y) = between((painter.x, CUR_Y), end, along);
        painter.x = x;
        painter.entry(&fields, y, Class::Label, palette.knight);
    }
    picture
}

impl<'a> TubePainter<'a> {
    fn new(picture: &'a mut Picture, column: usize, palette: &'a Palette) -> Self {
        Self { picture, palette, x: (column as f32 + 0.5) * COLUMN_WIDTH }
    }

    /// Draws `Cur`, and under it the words for the last push or pop.
    fn cur(&mut self, stack: &StackView) {
        let palette = self.palette;
        self.beside("Cur", CUR_Y, palette.accent);
        self.entry(&stack.cur(), CUR_Y, Class::Label, palette.knight);
        if let Some(movement) = stack.movement() {
            let centre = (self.x, MOUTH - 0.55 * ROW);
            self.picture.label(movement.text, centre, TEXT, palette.foreground(movement.role));
        }
    }

    fn slot(&mut self, slot: Slot, y: f32) {
        let palette = self.palette;
        match slot {
            Slot::Free => {}
            Slot::Vacated => self.outline(y),
            Slot::Gap(text) => self.picture.label(text, (self.x, y), TEXT * 0.85, palette.dim),
            Slot::Entry { index, fields, role, is_top } => {
                self.label(step_label(index), y, palette.dim);
                if let Some(fields) = fields
                    && let Some(background) = palette.background(role)
                {
                    self.entry(&fields, y, Class::Stack, background);
                }
                if is_top {
                    self.beside("top→", y, palette.ink);
                }
            }
        }
    }

    /// Each field is a text of its own, so that the columns line up in any font.
    fn fields(&mut self, fields: &[String], y: f32, class: Class, ink: Paint) {
        for (field, offset) in fields.iter().zip([-FIELD, 0.0, FIELD]) {
            self.picture.text(field, (self.x + offset, y), TEXT, class, ink);
        }
    }

    fn walls_and_floor(&mut self, floor: f32) {
        let (left, right) = (self.x - MIDDLE_TO_WALL, self.x + MIDDLE_TO_WALL);
        let corners = [(left, MOUTH), (left, floor), (right, floor), (right, MOUTH)];
        self.picture.polyline(&corners, WALL, self.palette.rule);
    }

    fn walls(&mut self, foot: f32) {
        for x in [self.x - MIDDLE_TO_WALL, self.x + MIDDLE_TO_WALL] {
            self.picture.line((x, MOUTH), (x, foot), WALL, self.palette.rule);
        }
    }

    fn label(&mut self, label: String, y: f32, ink: Paint) {
        self.picture.label(label, (self.x + INSIDE / 2.0 + 34.0, y), TEXT * 0.85, ink);
    }

    /// Writes the stack's name under its floor, and what the labels are under those.
    fn name(&mut self, stack: &StackView, floor: f32) {
        let y = floor + NAME_ROW / 2.0 + WALL / 2.0;
        self.picture.label(stack.name(), (self.x, y), TEXT, self.palette.ink);
        if stack.height() > 0 {
            self.label(stack.name_of_labels(), y, self.palette.dim);
        }
    }

    fn beside(&mut self, label: &str, y: f32, ink: Paint) {
        self.picture.label(label, (self.x - INSIDE / 2.0 - 35.0, y), TEXT, ink);
    }

    fn entry(&mut self, fields: &[String], y: f32, class: Class, background: Paint) {
        let centre = (self.x, y);
        let (width, height) = (INSIDE, ROW - 2.0);
        if let Some(rim) = self.palette.rim {
            self.picture.rounded_box(centre, (width, height), 5.0, rim);
        }
        self.picture.rounded_box(centre, (width - 2.0, height - 2.0), 5.0, background);
        self.fields(fields, y, class, background.text_colour());
    }

    /// The outline of the entry that has just been popped.
    fn outline(&mut self, y: f32) {
        for pair in corners_around((self.x, y), INSIDE / 2.0 - 3.0, ROW / 2.0 - 4.0).windows(2) {
            self.picture.dots(pair[0], pair[1], 2.5, self.palette.pop);
        }
    }
}

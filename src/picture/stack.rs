//! Draws the stack as a container on a floor, with `Cur` in a box above its mouth.

use super::palette::{Paint, Palette};
use super::shapes::{Class, Picture, corners_around};
use crate::classroom::view::{Slot, StackView, index_label};

const WIDTH: f32 = 230.0;
/// This height is enough for a few entries.
pub const MIN_HEIGHT: f32 = 11.0 * ROW;

const ROW: f32 = 32.0;
const FIELD: f32 = 38.0;
const INSIDE: f32 = 3.0 * FIELD;
const WALL: f32 = 4.0;
/// The room between a wall and the entries.
const CLEARANCE: f32 = 5.0;
const TEXT: f32 = 19.0;
/// The headings, `Cur` and the arrow stand above the mouth.
const ROWS_ABOVE: f32 = 3.0;

struct TubePainter<'a> {
    picture: &'a mut Picture,
    palette: &'a Palette,
    /// The middle of the container.
    x: f32,
}

/// How many slots the tube has in a picture of this height.
pub fn slot_rows(height: u32) -> usize {
    ((height as f32 - 3.0 * CLEARANCE) / ROW - ROWS_ABOVE) as usize
}

pub fn stack_picture(stack: &StackView, height: u32, palette: &Palette) -> Picture {
    let mut picture = Picture::new(WIDTH as u32, height, palette.paper);
    let mut painter = TubePainter { picture: &mut picture, palette, x: WIDTH / 2.0 };
    let cur_y = CLEARANCE + 1.3 * ROW;
    let mouth = CLEARANCE + ROWS_ABOVE * ROW;
    let floor = height as f32 - CLEARANCE;
    painter.fields(&stack.headings(), CLEARANCE + 0.3 * ROW, Class::Label, palette.dim);
    painter.walls(mouth, floor);

    let mut end_of_move = None;
    for (row, slot) in stack.slots(slot_rows(height)).into_iter().enumerate() {
        let y = floor - CLEARANCE - (row as f32 + 0.5) * ROW;
        if end_of_move.is_none() && slot.is_end_of_move() {
            end_of_move = Some(y);
        }
        painter.slot(slot, y);
    }
    if stack.height() == 0 {
        painter.beside("top→", floor, palette.ink);
        painter.index(stack.floor_label(), floor, palette.ink);
    }

    painter.beside("Cur", cur_y, palette.accent);
    painter.entry(&stack.cur(), cur_y, Class::Label, palette.knight);
    if let Some(movement) = stack.movement() {
        let centre = (painter.x, mouth - 0.55 * ROW);
        painter.picture.label(movement.text, centre, TEXT, palette.foreground(movement.role));
    }
    if let Some((fields, down)) = stack.moving_spot()
        && let Some(end) = end_of_move
    {
        painter.entry(&fields, cur_y + (end - cur_y) * down, Class::Label, palette.knight);
    }
    picture
}

impl TubePainter<'_> {
    fn slot(&mut self, slot: Slot, y: f32) {
        let palette = self.palette;
        match slot {
            Slot::Free => {}
            Slot::Vacated => self.outline(y),
            Slot::Gap(text) => self.picture.label(text, (self.x, y), TEXT * 0.85, palette.dim),
            Slot::Entry { index, fields, role, is_top } => {
                self.index(index_label(index), y, palette.dim);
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

    fn walls(&mut self, mouth: f32, floor: f32) {
        let half_width = INSIDE / 2.0 + CLEARANCE + WALL / 2.0;
        let (left, right) = (self.x - half_width, self.x + half_width);
        let corners = [(left, mouth), (left, floor), (right, floor), (right, mouth)];
        self.picture.polyline(&corners, WALL, self.palette.rule);
    }

    fn index(&mut self, label: String, y: f32, ink: Paint) {
        // A large board's index is longer, so its text must be smaller.
        let size = TEXT * 0.8 * (4.0 / label.len() as f32).min(1.0);
        self.picture.label(label, (self.x + INSIDE / 2.0 + 34.0, y), size, ink);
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

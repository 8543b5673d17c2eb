//! Draws the stack as a container on a floor, with `Cur` in a box above its mouth.

use super::palette::{Paint, Palette};
use super::shapes::{Class, Picture, Point, Shape};
use crate::classroom::{Moment, StackSlot, stack_slots};
use crate::engine::Spot;
use crate::language::Lang;

pub const WIDTH: f32 = 230.0;
/// Enough for a few entries.
pub const LEAST_HEIGHT: f32 = 11.0 * ROW;

const ROW: f32 = 32.0;
const FIELD: f32 = 38.0;
const INSIDE: f32 = 3.0 * FIELD;
const WALL: f32 = 4.0;
/// Between a wall and the entries.
const CLEARANCE: f32 = 5.0;
const TEXT: f32 = 19.0;
/// Above the mouth: the headings, `Cur` and the arrow.
const ROWS_ABOVE: f32 = 3.0;

struct StackPainter<'a> {
    picture: &'a mut Picture,
    palette: &'a Palette,
    /// The middle of the container.
    x: f32,
    has_d: bool,
}

/// The stack alone, on its paper.
pub fn stack_picture(
    moment: &Moment,
    height: u32,
    has_d: bool,
    lang: Lang,
    palette: &Palette,
) -> Picture {
    let mut picture = Picture::new(WIDTH as u32, height, palette.paper);
    draw(
        &mut picture,
        moment,
        (0.0, CLEARANCE),
        height as f32 - 2.0 * CLEARANCE,
        has_d,
        Some(lang),
        palette,
    );
    picture
}

/// With no language, it uses the identifiers of the lecture.
pub fn draw(
    picture: &mut Picture,
    moment: &Moment,
    corner: Point,
    height: f32,
    has_d: bool,
    lang: Option<Lang>,
    palette: &Palette,
) {
    let mut painter = StackPainter { picture, palette, x: corner.0 + WIDTH / 2.0, has_d };
    let (stack, floor) = (&moment.now.stack, corner.1 + height);
    let (cur_y, mouth) = (corner.1 + 1.3 * ROW, corner.1 + ROWS_ABOVE * ROW);
    painter.fields(["x", "y", "d"], corner.1 + 0.3 * ROW, Class::Label, palette.dim);
    painter.walls(mouth, floor);

    let (pushed, focus) =
        (moment.pushed(), moment.selected.unwrap_or(stack.len().saturating_sub(1)));
    let (rows, mut landing) = (((floor - mouth - CLEARANCE) / ROW) as usize, None);
    for (row, shelf) in
        stack_slots(moment.stack_scroll, stack.len(), focus, rows).into_iter().enumerate()
    {
        let y = floor - CLEARANCE - (row as f32 + 0.5) * ROW;
        let index = match shelf {
            StackSlot::Entry(index) => index,
            StackSlot::Break(hidden) => {
                painter.picture.text(
                    format!("… {hidden} …"),
                    (painter.x, y),
                    TEXT * 0.85,
                    Class::Label,
                    palette.dim,
                );
                continue;
            }
        };
        if moment.is_in_flight(index) {
            landing = Some(y);
        }
        match stack.get(index) {
            Some(&spot) => {
                painter.picture.text(
                    index + 1,
                    (painter.x + INSIDE / 2.0 + 32.0, y),
                    TEXT * 0.8,
                    Class::Label,
                    palette.dim,
                );
                let first = painter.picture.shapes.len();
                if !moment.is_in_flight(index) {
                    let shade = palette.ground(moment.entry_shade(index), spot.square.colour());
                    let ground = if moment.selected == Some(index) { palette.ink } else { shade };
                    painter.entry(spot, y, Class::Stack, ground);
                }
                if index + 1 == stack.len() {
                    painter.picture.group("top", first);
                }
            }
            None if index == stack.len() && pushed == Some(false) => painter.gap(y),
            None => {}
        }
        if index + 1 == stack.len() {
            painter.beside("top→", y, palette.ink);
        }
    }
    if stack.is_empty() {
        painter.beside("top→", floor, palette.ink);
    }

    painter.beside("Cur", cur_y, palette.accent);
    let first = painter.picture.shapes.len();
    painter.entry(moment.now.cur, cur_y, Class::Label, palette.knight);
    painter.picture.group("cur", first);
    if let Some(pushed) = pushed {
        let (arrow, ink) =
            if pushed { ("↓ Push", palette.push) } else { ("↑ Pop", palette.pop) };
        let arrow = lang.map_or(arrow.into(), |lang| lang.arrow(pushed, moment.listing));
        painter.picture.text(arrow, (painter.x, mouth - 0.55 * ROW), TEXT, Class::Label, ink);
    }
    if let Some(((spot, down), landing)) = moment.flight().zip(landing) {
        painter.entry(spot, cur_y + (landing - cur_y) * down, Class::Label, palette.knight);
    }
}

impl StackPainter<'_> {
    /// Each has a text of its own, so that the columns line up in any font.
    fn fields(&mut self, fields: [&str; 3], y: f32, class: Class, ink: Paint) {
        for (field, offset) in
            fields.into_iter().zip([-FIELD, 0.0, FIELD]).take(2 + usize::from(self.has_d))
        {
            self.picture.text(field, (self.x + offset, y), TEXT, class, ink);
        }
    }

    fn walls(&mut self, mouth: f32, floor: f32) {
        let [left, right] =
            [-1.0, 1.0].map(|side| self.x + side * (INSIDE / 2.0 + CLEARANCE + WALL / 2.0));
        let corners = [(left, mouth), (left, floor), (right, floor), (right, mouth)];
        for pair in corners.windows(2) {
            self.picture.line(pair[0], pair[1], WALL, self.palette.rule);
        }
    }

    fn beside(&mut self, label: &str, y: f32, ink: Paint) {
        self.picture.text(label, (self.x - INSIDE / 2.0 - 35.0, y), TEXT, Class::Label, ink);
    }

    fn entry(&mut self, spot: Spot, y: f32, class: Class, ground: Paint) {
        for (inset, paint) in
            self.palette.rim.map(|rim| (0.0, rim)).into_iter().chain([(1.0, ground)])
        {
            let corner = (self.x - INSIDE / 2.0 + inset, y - ROW / 2.0 + 1.0 + inset);
            let (width, height) = (INSIDE - 2.0 * inset, ROW - 2.0 - 2.0 * inset);
            self.picture.add(Shape::Box { corner, width, height, radius: 5.0 }, paint);
        }
        let fields =
            [spot.square.x, spot.square.y, spot.d_number().into()].map(|field| field.to_string());
        self.fields(fields.each_ref().map(String::as_str), y, class, ground.text_colour());
    }

    /// The outline of the entry that has just been popped.
    fn gap(&mut self, y: f32) {
        let (across, down) = (INSIDE / 2.0 - 3.0, ROW / 2.0 - 4.0);
        let corners =
            [(-across, -down), (across, -down), (across, down), (-across, down), (-across, -down)];
        for pair in corners.map(|(dx, dy)| (self.x + dx, y + dy)).windows(2) {
            self.picture.dots(pair[0], pair[1], 2.5, self.palette.pop);
        }
    }
}

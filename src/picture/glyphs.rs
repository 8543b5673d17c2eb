//! Turns text into outlines, so that it is crisp at any size.

use std::ops::Range;
use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, OutlineBuilder};

use super::shapes::{ADVANCE, DIGIT_HEIGHT, Point};

static FONT: LazyLock<Option<Face>> =
    LazyLock::new(|| Face::parse(dejavu::sans_mono::bold(), 0).ok());

/// Outlines the characters that reach into the columns `in_view`. Returns `None` if none shows.
pub fn outline(text: &str, (x, y): Point, size: f32, in_view: &Range<f32>) -> Option<Path> {
    let font = FONT.as_ref()?;
    let left = x - text.chars().count() as f32 * size * ADVANCE / 2.0;
    // A baseline on a whole pixel keeps small digits sharp.
    let origin = (left, (y + size * DIGIT_HEIGHT / 2.0).round());
    let scale = size / f32::from(font.units_per_em());
    let mut pen = Pen { path: PathBuilder::new(), origin, scale };
    for character in text.chars() {
        let is_in_view = pen.origin.0 + size > in_view.start && pen.origin.0 - 1.0 < in_view.end;
        if is_in_view && let Some(glyph) = font.glyph_index(character) {
            font.outline_glyph(glyph, &mut pen);
        }
        pen.origin.0 += size * ADVANCE;
    }
    pen.path.finish()
}

struct Pen {
    path: PathBuilder,
    origin: Point,
    scale: f32,
}

impl Pen {
    /// Converts font units to pixels. A font's `y` runs upward, and a picture's downward.
    fn place(&self, x: f32, y: f32) -> Point {
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (x1, y1) = self.place(x1, y1);
        let (x, y) = self.place(x, y);
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (x1, y1) = self.place(x1, y1);
        let (x2, y2) = self.place(x2, y2);
        let (x, y) = self.place(x, y);
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

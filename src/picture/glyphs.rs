//! Turns text into outlines, so that it is crisp at any size.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use tiny_skia::{Path, PathBuilder, Transform};

use super::shapes::{ADVANCE, DIGIT_HEIGHT, Point};

/// Each line is a character of DejaVu Sans Mono Bold, and its outline as SVG writes one. A test makes
/// the file from the font, since a crate that reads fonts would add a tenth to the first build.
const OUTLINES: &str = include_str!("../../assets/font/glyphs.txt");
/// The outlines are for a text of this size.
const UNITS_PER_EM: f32 = 2048.0;

static GLYPHS: LazyLock<FxHashMap<char, Path>> =
    LazyLock::new(|| OUTLINES.lines().filter_map(glyph).collect());

/// Outlines the characters that reach into the columns `in_view`. Returns `None` if none shows.
pub fn outline(text: &str, (x, y): Point, size: f32, in_view: &Range<f32>) -> Option<Path> {
    let mut left = x - text.chars().count() as f32 * size * ADVANCE / 2.0;
    // A baseline on a whole pixel keeps small digits sharp.
    let baseline = (y + size * DIGIT_HEIGHT / 2.0).round();
    let scale = size / UNITS_PER_EM;
    let mut path = PathBuilder::new();
    for character in text.chars() {
        let is_in_view = left + size > in_view.start && left - 1.0 < in_view.end;
        // A font's `y` runs upward, and a picture's downward.
        let into_place = Transform::from_row(scale, 0.0, 0.0, -scale, left, baseline);
        if is_in_view && let Some(glyph) = GLYPHS.get(&character) {
            path.push_path(&glyph.clone().transform(into_place)?);
        }
        left += size * ADVANCE;
    }
    path.finish()
}

fn glyph(line: &str) -> Option<(char, Path)> {
    let mut characters = line.chars();
    let character = characters.next()?;
    let mut words = characters.as_str().split_whitespace();
    let mut path = PathBuilder::new();
    while let Some(word) = words.next() {
        let (command, first_point) = word.split_at(1);
        match (command, point(first_point)) {
            ("M", Some((x, y))) => path.move_to(x, y),
            ("L", Some((x, y))) => path.line_to(x, y),
            ("Q", Some((control_x, control_y))) => {
                let (x, y) = point(words.next()?)?;
                path.quad_to(control_x, control_y, x, y);
            }
            ("Z", None) => path.close(),
            _ => return None,
        }
    }
    Some((character, path.finish()?))
}

fn point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Some((x.parse().ok()?, y.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use skrifa::instance::Size;
    use skrifa::outline::pen::SvgPen;
    use skrifa::{FontRef, MetadataProvider};

    use super::*;

    /// What pictures write besides ASCII.
    const SIGNS: &str = "·×–—‘’“”•…‹›←↑→↓−≈─━│┃┊╌╱╲▁▃▔■▲▶▼○●♞✓";

    /// With `UPDATE_GLYPHS` set, it writes the file.
    #[test]
    fn the_outlines_are_those_of_the_font() {
        let font = FontRef::new(dejavu::sans_mono::bold()).unwrap();
        let mut outlines = String::new();
        for character in ('!'..='~').chain(SIGNS.chars()) {
            let id = font.charmap().map(character).expect("the font has it");
            let mut pen = SvgPen::with_precision(0);
            font.outline_glyphs().get(id).unwrap().draw(Size::new(UNITS_PER_EM), &mut pen).unwrap();
            outlines += &format!("{character} {pen}\n");
        }
        if std::env::var_os("UPDATE_GLYPHS").is_some() {
            let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/font/glyphs.txt");
            std::fs::write(path, &outlines).unwrap();
        }
        assert!(OUTLINES.lines().eq(outlines.lines()));
        assert_eq!(GLYPHS.len(), outlines.lines().count());
    }
}

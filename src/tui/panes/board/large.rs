//! The knight and the digits for large squares, which can be read from the back of a room.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::classroom::view::{Role, width};
use crate::tui::painter::Painter;

/// A square with this many rows is large.
pub const MIN_ROWS: u16 = 4;
pub const MIN_ROWS_FOR_KNIGHT: u16 = 3;

/// Each character is three columns wide and three rows high.
const CHARACTERS: &str = "0123456789→×?!";
const GLYPH_COLUMNS: usize = 3;
const FONT: [&str; 3] = [
    "┏━┓╺┓ ┏━┓┏━┓╻ ╻┏━╸┏━┓┏━┓┏━┓┏━┓   ╲ ╱┏━┓ ┃ ",
    "┃ ┃ ┃ ┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫╺━▶ ╳  ┏┛ ╹ ",
    "┗━┛╺┻╸┗━╸┗━┛  ╹┗━┛┗━┛  ╹┗━┛┗━┛   ╱ ╲ ●  ● ",
];

/// A pixel is half a cell. The last two rows are the base, which carries the number.
const SMALLEST_KNIGHT: &[&str] = &[
    "  ##  ", //
    " #### ", //
    "##### ", //
    "   ## ", //
    " #### ", //
    " #### ", //
];
const SMALL_KNIGHT: &[&str] = &[
    "   # #  ", //
    "  ####  ", //
    " # #### ", //
    "####### ", //
    "##  ### ", //
    "   #### ", //
    "  ##### ", //
    "  ##### ", //
];
const KNIGHT: &[&str] = &[
    "    # #   ",
    "   #####  ",
    "  ## #### ",
    " ######## ",
    " ### #### ",
    "     #### ",
    "    ##### ",
    "   ###### ",
    "  ####### ",
    "  ####### ",
];

/// Writes a text large in the middle of a square. Returns false if it cannot be written so.
pub fn text(p: &mut Painter, square: Rect, text: &str, style: Style) -> bool {
    let Some(rows) = in_large_font(text.trim()) else { return false };
    // Some of the square's own colour must stay in sight on either side.
    let spare = square.width.saturating_sub(width(&rows[0]));
    if spare < 2 {
        return false;
    }
    let margin = if spare >= 4 { " " } else { "" };
    let x = square.x + spare.div_ceil(2) - width(margin);
    for (y, row) in (square.y + (square.height - 3) / 2..).zip(rows) {
        p.buffer.set_string(x, y, format!("{margin}{row}{margin}"), style);
    }
    true
}

/// Returns the three rows that spell a text, or `None` if the font lacks one of its characters.
fn in_large_font(text: &str) -> Option<[String; 3]> {
    let mut rows = [String::new(), String::new(), String::new()];
    for character in text.chars() {
        let index = CHARACTERS.chars().position(|known| known == character)?;
        for (row, glyphs) in rows.iter_mut().zip(FONT) {
            row.extend(glyphs.chars().skip(index * GLYPH_COLUMNS).take(GLYPH_COLUMNS));
        }
    }
    Some(rows)
}

pub fn knight(p: &mut Painter, square: Rect, role: Role) {
    let (pixels, place) = outline(square);
    for (y, row) in (2 * place.y..).zip(pixels) {
        for (x, pixel) in (place.x..).zip(row.chars()) {
            if pixel == '#' {
                p.paint_half(x, y, p.style(role).fg);
            }
        }
    }
}

pub fn knight_number(p: &mut Painter, square: Rect, number: &str, role: Role) {
    let (_, place) = outline(square);
    // The larger knights lean back, so their bases stand half a cell to the right.
    let lean = u16::from(square.height >= MIN_ROWS);
    let x = place.x + (place.width + lean).saturating_sub(width(number)) / 2;
    // The number stands on the knight's base, so the two colours change places.
    let knight = p.style(role);
    let style = Style { fg: knight.bg, bg: knight.fg, ..knight };
    p.buffer.set_string(x, place.bottom() - 1, number, style);
}

/// The knight that fits a square, and the cells that it takes there.
fn outline(square: Rect) -> (&'static [&'static str], Rect) {
    let pixels = match square.height {
        ..MIN_ROWS => SMALLEST_KNIGHT,
        MIN_ROWS => SMALL_KNIGHT,
        _ => KNIGHT,
    };
    let (columns, rows) = (pixels.len() as u16, pixels.len() as u16 / 2);
    let x = square.x + (square.width - columns) / 2;
    let y = square.y + (square.height - rows).div_ceil(2);
    (pixels, Rect::new(x, y, columns, rows))
}

#[test]
fn the_font_has_every_character() {
    for row in FONT {
        assert_eq!(row.chars().count(), CHARACTERS.chars().count() * GLYPH_COLUMNS, "{row}");
    }
}

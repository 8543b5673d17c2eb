//! The knight, drawn larger as the cells grow.

use ratatui::layout::Rect;

use super::grid::{Cell, put_label};
use crate::tui::painter::{Painter, Slice, width};

/// Smallest first. The last row is the base, which carries the number.
#[rustfmt::skip]
const FIGURES: [&[&str]; 4] = [
    &[" ▄██▖ ",
      "▝▀▟█▌ ",
      "▗███▙ "],
    &["  ▄██▄  ",
      "▗█▙███▌ ",
      " ▘ ▟██▌ ",
      " ▟████▙ "],
    &["   ▄▟█▄   ",
      " ▗█▙████▖ ",
      "▐██▀▜███▌ ",
      "   ▟████▌ ",
      " ▗██████▙ "],
    &["     ▄▟▙▖   ",
      "  ▗▟▛████▙  ",
      " ▟████████▌ ",
      " ▀▀▘ ▟████▌ ",
      "   ▗██████▌ ",
      "  ▟████████▖"],
];

pub fn draw(p: &mut Painter, area: Rect, cell: &Cell) {
    let fits =
        |figure: &&&[&str]| figure.len() <= area.height.into() && width(figure[0]) <= area.width;
    let Some(figure) = FIGURES.iter().rfind(fits).filter(|_| !p.look.ascii) else {
        return draw_small(p, area, cell);
    };
    let place = area.centred(width(figure[0]), figure.len() as u16);
    for (row, text) in (0..).zip(*figure) {
        p.put(place.row(row), text, cell.role);
    }
    let style = p.style(cell.role);
    let cut_out = if p.is_mono() { style.not_reversed() } else { style.reversed() };
    let base = place.split_bottom(1).1;
    p.put_styled(
        base.beyond(base.width.saturating_sub(width(&cell.label)) / 2),
        &cell.label,
        cut_out,
    );
}

/// A blank follows the glyph, since some fonts draw it wider than its cell.
fn draw_small(p: &mut Painter, area: Rect, cell: &Cell) {
    if area.height > 1 {
        let area = area.centred(area.width, 2);
        put_label(p, area.row(0), &cell.label, cell.role);
        p.put_centred(area.row(1), "♞ ", cell.role);
    } else if width(&cell.label) + 2 <= area.width {
        p.put_right(area, &format!("♞ {}", cell.label), cell.role);
    } else {
        p.put_centred(area, "♞", cell.role);
    }
}

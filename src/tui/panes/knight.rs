//! The knight, drawn larger as the cells grow.

use ratatui::layout::Rect;

use crate::tui::painter::{Painter, Slice, width};
use crate::tui::theme::Role;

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

pub fn draw(p: &mut Painter, area: Rect, label: &str, role: Role) {
    let fits =
        |figure: &&&[&str]| figure.len() <= area.height.into() && width(figure[0]) <= area.width;
    let Some(figure) = FIGURES.iter().rfind(fits).filter(|_| !p.look.ascii) else {
        return draw_small(p, area, label, role);
    };
    let place = area.centred(width(figure[0]), figure.len() as u16);
    for (row, text) in (0..).zip(*figure) {
        p.put(place.row(row), text, role);
    }
    let style = p.style(role);
    let cut_out = if p.is_mono() { style.not_reversed() } else { style.reversed() };
    let base = place.split_bottom(1).1;
    p.put_styled(base.beyond(base.width.saturating_sub(width(label)) / 2), label, cut_out);
}

/// A blank follows the glyph, since some fonts draw it wider than its cell.
fn draw_small(p: &mut Painter, area: Rect, label: &str, role: Role) {
    if area.height > 1 {
        let area = area.centred(area.width, 2);
        put_label(p, area.row(0), label, role);
        p.put_centred(area.row(1), "♞ ", role);
    } else if width(label) + 2 <= area.width {
        p.put_right(area, &format!("♞ {label}"), role);
    } else {
        p.put_centred(area, "♞", role);
    }
}

/// One digit lines up with the last of two. A label too long for its cell is left out.
pub fn put_label(p: &mut Painter, row: Rect, label: &str, role: Role) {
    let field = width(label).max(2);
    if let Some(spare) = row.width.checked_sub(field) {
        p.put(row.beyond(spare.div_ceil(2) + field - width(label)), label, role);
    }
}

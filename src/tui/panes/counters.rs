//! `Step` and the counters: as a column, and with `Cur` and the top as a strip above a larger view.

use ratatui::layout::Rect;

use crate::classroom::{Moment, Shade};
use crate::engine::Spot;
use crate::language::{in_full, short};
use crate::tui::painter::{Painter, width};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

pub const STRIP_ROWS: u16 = 2;

/// A label on the left and a value on the right, on two rows if one is too short. Gives what is below.
pub fn field(p: &mut Painter, area: Rect, label: &str, value: &str, role: Role) -> Rect {
    p.put(area, label, if role == Role::Dim { role } else { Role::Text });
    let area = if width(label) + width(value) < area.width { area } else { area.below(1) };
    let mut value = value.to_owned();
    if width(&value) > area.width {
        value.retain(|c| c != ',');
    }
    if let Some(number) = value.parse::<f64>().ok().filter(|_| width(&value) > area.width) {
        value = format!("≈{number:.6e}");
    }
    p.put_right(area, &value, role);
    area.below(1)
}

/// Gives the area below them.
pub fn draw(p: &mut Painter, area: Rect, moment: &Moment) -> Rect {
    let (lang, search) = (p.lang, moment.search);
    let step = format!("{} / {}", moment.now.step, search.setup().size.area());
    let rest = field(p, area, "Step", &step, Role::Strong);
    let rest = field(
        p,
        rest,
        &lang.label_backoffs(),
        &lang.counter(moment.backoffs(), in_full),
        Role::Strong,
    );
    field(p, rest, &lang.label_tick(), &lang.counter(search.tick_count(), in_full), Role::Dim)
}

/// Labelled values along a row, for as far as they fit.
pub fn flow(p: &mut Painter, mut row: Rect, fields: &[(&str, String, Role)]) {
    for (label, value, role) in fields {
        if width(label) + width(value) < row.width {
            let rest = p.put(row, label, Role::Dim).beyond(1);
            row = p.put(rest, value, *role).beyond(2);
        }
    }
}

/// `Cur` and the top of the stack, in the shades that they have on the board.
pub fn spots(p: &Painter, moment: &Moment) -> [(&'static str, String, Role); 2] {
    let (now, pad) =
        (&moment.now, if moment.search.setup().size.longer_side() > 10 { "" } else { " " });
    let triple =
        |spot: Spot| format!("{pad}{} {} {}{pad}", spot.square.x, spot.square.y, spot.d_number());
    let top = match now.stack.last() {
        Some(&top) => (triple(top), Role::Square(Shade::Trail(0), top.square.colour())),
        None => (p.lang.stack_is_empty(), Role::Dim),
    };
    [("Cur", triple(now.cur), Role::Knight), ("top", top.0, top.1)]
}

pub fn strip(p: &mut Painter, area: Rect, moment: &Moment) {
    let (lang, [cur, top]) = (p.lang, spots(p, moment));
    flow(p, area.row(0), &[cur, top, ("Step", moment.now.step.to_string(), Role::Strong)]);
    let backoffs = (&*lang.label_backoffs(), lang.counter(moment.backoffs(), short), Role::Strong);
    let tick = (&*lang.label_tick(), lang.counter(moment.search.tick_count(), short), Role::Text);
    flow(p, area.row(1), &[backoffs, tick]);
}

/// `i`, `k` and `Next`, which live only within a tick.
pub fn locals(p: &mut Painter, row: Rect, moment: &Moment) {
    let Some(line) = moment.line else { return };
    let shown = |value: Option<String>| value.unwrap_or("–".into());
    let k = line.k.map(|k| k.map_or(0, |k| k.number()).to_string());
    let fields = [
        ("i", shown(line.i.map(|i| i.to_string())), Role::Strong),
        ("k", shown(k), Role::Strong),
        ("Next", shown(line.next.map(|(x, y)| format!("({x},{y})"))), Role::Strong),
    ];
    let [i, k, next] = fields;
    match moment.listing.is_recursive() {
        true => flow(p, row, &[("d", i.1, i.2), next]),
        false => flow(p, row, &[i, k, next]),
    }
}

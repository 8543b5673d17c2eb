//! `Cur` and the counters: as a pane, and as a strip beside a larger view.

use ratatui::layout::Rect;

use crate::engine::Spot;
use crate::playback::Scene;
use crate::text::{figure, short};
use crate::tui::painter::{Painter, Slice, width};
use crate::tui::theme::Role;

/// A label on the left and a value on the right, on two rows if one is too short.
pub fn field(p: &mut Painter, area: Rect, label: &str, value: &str, role: Role) -> Rect {
    p.put(area, label, Role::Dim);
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

/// `extras` are shown as far as there is room.
pub fn draw(p: &mut Painter, area: Rect, scene: &Scene, extras: &[(String, String)]) {
    let (lang, search, now) = (p.lang, scene.search, &scene.now);
    let mut rest = p.padded_frame(area, &lang.state_title());
    let (square, area) = (now.cur.square, search.setup().size.area());
    let cur = format!("x={} y={} d={}", square.x, square.y, now.cur.d_number());
    rest = field(p, rest, "Step", &format!("{} / {area}", now.step), Role::Strong);
    rest = field(p, rest, "Cur", &cur, Role::Accent);
    rest = field(
        p,
        rest,
        &lang.label_backoffs(),
        &lang.counter(scene.backoffs(), figure),
        Role::Strong,
    );
    rest = field(
        p,
        rest,
        &lang.label_tick(),
        &lang.counter(search.tick_count(), figure),
        Role::Strong,
    );
    for (label, value) in extras.iter().take(rest.height.into()) {
        rest = field(p, rest, label, value, Role::Text);
    }
}

fn triple(spot: &Spot) -> String {
    format!("{},{},{}", spot.square.x, spot.square.y, spot.d_number())
}

/// Labelled values, flowing along the rows for as far as they fit.
fn flow(p: &mut Painter, mut area: Rect, fields: &[(&str, String, Role)]) {
    let mut row = area.row(0);
    for (label, value, role) in fields {
        if width(label) + width(value) >= row.width {
            area = area.below(1);
            row = area.row(0);
        }
        if !row.is_empty() {
            let rest = p.put(row, label, Role::Dim).beyond(1);
            row = p.put(rest, value, *role).beyond(2);
        }
    }
}

/// The state in one to three rows. The third is the top of the stack.
pub fn strip(p: &mut Painter, area: Rect, scene: &Scene, locals: bool) {
    let (search, now, tick) = (scene.search, &scene.now, p.lang.label_tick());
    let (counters, last) = area.beyond(1).split_top(2);
    let mut fields = vec![
        ("Step", now.step.to_string(), Role::Strong),
        ("Cur", triple(&now.cur), Role::Accent),
        ("count", p.lang.counter(scene.backoffs(), short), Role::Strong),
    ];
    if locals {
        flow(p, counters.row(0), &fields);
        self::locals(p, counters.row(1), scene);
    } else {
        fields.push((&tick, p.lang.counter(search.tick_count(), short), Role::Strong));
        flow(p, counters, &fields);
    }
    if !last.is_empty() {
        let label =
            if now.stack.is_empty() { p.lang.stack_has_no_top() } else { p.lang.stack_top_first() };
        let mut row = p.put(last, &label, Role::Dim).beyond(1);
        for (spot, role) in
            now.stack.iter().rev().zip([Role::Strong].into_iter().chain([Role::Text; 30]))
        {
            if width(&triple(spot)) + 2 > row.width {
                p.put(row, "…", Role::Dim);
                break;
            }
            row = p.put(row, &triple(spot), role).beyond(1);
        }
    }
}

/// `i`, `k` and `Next`, which live only within a tick.
pub fn locals(p: &mut Painter, row: Rect, scene: &Scene) {
    let shown = |value: Option<String>| value.unwrap_or("–".into());
    let k = scene.line.and_then(|line| line.k).map(|k| k.map_or(0, |k| k.number()).to_string());
    let fields = [
        ("i", shown(scene.line.and_then(|line| line.i).map(|i| i.to_string())), Role::Strong),
        ("k", shown(k), Role::Strong),
        (
            "Next",
            shown(scene.line.and_then(|line| line.next).map(|(x, y)| format!("{x},{y}"))),
            Role::Strong,
        ),
        (&p.lang.label_tick(), p.lang.counter(scene.search.tick_count(), short), Role::Text),
    ];
    flow(p, row, &fields);
}

//! The timeline, as a bar to click or drag.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::LineGauge;

use crate::classroom::Action;
use crate::classroom::playback::Control;
use crate::classroom::view::{Role, Timeline};
use crate::tui::painter::{Painter, width};

const TEXT_WIDTH: u16 = 44;

pub fn draw(p: &mut Painter, area: Rect, timeline: &Timeline) {
    let end = format!(" {}", timeline.end_label);
    let parts = [Length(2), Fill(1), Length(width(&end)), Length(TEXT_WIDTH)];
    let [zero, bar, label, text] = Layout::horizontal(parts).areas(area);
    let tick_at =
        |column: u16| timeline.tick_at(f64::from(column) / f64::from(bar.width.max(2) - 1));
    let reached = (0..bar.width).rfind(|&column| tick_at(column) <= timeline.now).unwrap_or(0);
    let gauge = LineGauge::default()
        .label(p.span("0", Role::Dim))
        .ratio(f64::from(reached + 1) / f64::from(bar.width.max(1)))
        .filled_symbol("━")
        .filled_style(p.style(Role::Push))
        .unfilled_style(p.style(Role::Rule));
    p.render(gauge, zero.union(bar));
    let mut free_from = bar.x + 1;
    for (tick, name) in &timeline.landmarks {
        let column = (0..bar.width).find(|&column| tick_at(column) >= *tick).unwrap_or(bar.width);
        let place =
            Rect { x: (bar.x + column).saturating_sub(width(name) / 2), width: width(name), ..bar };
        let is_clear = place.x >= free_from && place.right() < bar.right();
        if is_clear && !(place.left()..place.right()).contains(&(bar.x + reached)) {
            p.put(name, Role::Dim, place);
            free_from = place.right() + 1;
        }
    }
    p.put(end, Role::Dim, label);
    p.line(p.span(&timeline.progress, Role::Dim).into_right_aligned_line(), text);
    for (column, cell) in (0..).zip(bar.columns()) {
        if column == reached {
            p.put(if timeline.now > timeline.end { "›" } else { "●" }, Role::Accent, cell);
        }
        p.on_click(cell, Action::Control(Control::Seek(tick_at(column))));
    }
}

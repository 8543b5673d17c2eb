//! The stack, top first.

use ratatui::layout::Rect;

use crate::engine::{Event, Spot};
use crate::playback::Scene;
use crate::tui::action::Action;
use crate::tui::painter::{Painter, Slice};
use crate::tui::theme::Role;

pub fn draw(p: &mut Painter, area: Rect, scene: &Scene, hide_d: bool) {
    let (lang, stack) = (p.lang, &scene.now.stack);
    let inside = p.frame(area, &format!("{} {}", lang.label_stack(), stack.len()));
    let digits = if stack.len() < 999 { 3 } else { 4 };
    let text = |sign: char, number: &str, x: &str, y: &str, d: &str| {
        format!("{:14}", format!("{sign}{number:>digits$}{x:>3}{y:>3}{d:>3}"))
    };
    let entry = |sign, index: usize, spot: &Spot| {
        let d = if hide_d { "?".into() } else { spot.d_number().to_string() };
        text(
            sign,
            &(index + 1).to_string(),
            &spot.square.x.to_string(),
            &spot.square.y.to_string(),
            &d,
        )
    };
    p.put(inside, &text(' ', "#", "x", "y", "d"), Role::Dim);

    // The row above the top is kept for what a pop has just taken, so that entries do not jump.
    let mut rows = inside.below(2);
    let room = usize::from(rows.height).saturating_sub(1).max(1);
    let depth = scene.selected.map_or(0, |index| stack.len().saturating_sub(index + 1));
    let above = (depth + 1).saturating_sub(room);
    match scene.event {
        _ if above > 0 => p.put_centred(inside.row(1), &lang.more_above(above), Role::Dim),
        Some(Event::Pop { to, .. }) => {
            p.put(inside.row(1), &entry('▼', stack.len(), &to), Role::Popped);
        }
        _ => {}
    }
    let pushed = matches!(scene.event, Some(Event::Push { .. }));
    for (index, spot) in stack.iter().enumerate().rev().skip(above).take(room) {
        let (sign, role) = match index + 1 == stack.len() {
            _ if scene.selected == Some(index) => ('›', Role::Selected),
            true if pushed => ('▲', Role::Pushed),
            true => (' ', Role::Strong),
            false if index < scene.search.given() => (' ', Role::Dim),
            false => (' ', Role::Text),
        };
        p.put(rows, &entry(sign, index, spot), role);
        p.on_click(rows.row(0), Action::SelectEntry(index));
        rows = rows.below(1);
    }
    match stack.len().saturating_sub(above + room) {
        _ if stack.is_empty() => p.put_centred(rows, &lang.stack_is_empty(), Role::Dim),
        0 => {}
        below => p.put_centred(rows, &lang.more_below(below), Role::Dim),
    }
}

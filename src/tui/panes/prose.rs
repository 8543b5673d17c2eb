//! A lesson's text: wrapped, with its emphasis, and cut into what a pane holds.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::classroom::view::{LessonText, Role};
use crate::tui::painter::Painter;

/// Longer lines are hard to read.
const WIDEST: u16 = 76;

/// The latest text, under as many of the page's earlier parts as fit.
pub fn draw(p: &mut Painter, area: Rect, text: &LessonText) {
    let mut parts = Vec::from_iter(text.parts.iter().filter(|part| !part.is_empty()));
    let Some(latest) = parts.pop().filter(|_| !area.is_empty()) else { return };
    let latest = p.wrapped(latest, Role::Text, area.width.min(WIDEST));
    let screenfuls = screenfuls(&latest, area.height.into());
    let last = screenfuls.len() - 1;
    // A press that brings no text of its own leaves the last one's end in view.
    let has_new_text = text.parts.last().is_some_and(|part| !part.is_empty());
    text.paging.last.set(if has_new_text { last } else { 0 });
    let mut shown =
        screenfuls[if has_new_text { text.paging.screenful.min(last) } else { last }].to_vec();
    for part in parts.into_iter().rev() {
        let earlier = p.wrapped(part, Role::Dim, area.width.min(WIDEST));
        if last > 0 || earlier.len() + 1 + shown.len() > area.height.into() {
            break;
        }
        shown = [earlier, vec![Line::default()], shown].concat();
    }
    p.lines(shown, area);
}

fn screenfuls<'a>(mut lines: &'a [Line<'static>], height: usize) -> Vec<&'a [Line<'static>]> {
    let mut screenfuls = Vec::new();
    while lines.len() > height {
        let (first, rest) = lines.split_at(height);
        screenfuls.push(first);
        lines = &rest[rest.iter().take_while(|line| line.width() == 0).count()..];
    }
    screenfuls.push(lines);
    screenfuls
}

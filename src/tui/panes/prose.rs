//! A lesson's text: wrapped, with its emphasis, and cut into what a pane holds.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthChar;

use crate::classroom::view::{LessonText, Role};
use crate::language::{EMPHASIS, wrap};
use crate::tui::painter::Painter;

/// Longer lines are hard to read.
const WIDEST: u16 = 76;

/// The latest text, under as many of the page's earlier parts as fit.
pub fn draw(p: &mut Painter, area: Rect, text: &LessonText) {
    let mut parts = Vec::from_iter(text.parts.iter().filter(|part| !part.is_empty()));
    let Some(latest) = parts.pop().filter(|_| !area.is_empty()) else { return };
    let latest = lines(p, latest, Role::Text, area.width);
    let screenfuls = screenfuls(&latest, area.height.into());
    let last = screenfuls.len() - 1;
    // A press that brings no text of its own leaves the last one's end in view.
    let has_new_text = text.parts.last().is_some_and(|part| !part.is_empty());
    text.paging.last.set(if has_new_text { last } else { 0 });
    let mut shown =
        screenfuls[if has_new_text { text.paging.screenful.min(last) } else { last }].to_vec();
    for part in parts.into_iter().rev() {
        let earlier = lines(p, part, Role::Dim, area.width);
        if last > 0 || earlier.len() + 1 + shown.len() > area.height.into() {
            break;
        }
        shown = [earlier, vec![Line::default()], shown].concat();
    }
    p.lines(shown, area);
}

pub fn lines(p: &Painter, text: &str, role: Role, columns: u16) -> Vec<Line<'static>> {
    let columns = usize::from(columns.clamp(2, WIDEST));
    let (plain, mut roles) = (text.replace(EMPHASIS, ""), Vec::new());
    for (index, stretch) in text.split(EMPHASIS).enumerate() {
        roles.resize(roles.len() + stretch.len(), if index % 2 == 1 { Role::Accent } else { role });
    }
    let mut lines = Vec::new();
    for wrapped in wrap(&plain, columns) {
        let start = wrapped.as_ptr().addr() - plain.as_ptr().addr();
        let (mut line, mut used) = (Line::default(), 0);
        for (at, c) in wrapped.char_indices() {
            // A word longer than the pane is broken anywhere.
            if used + c.width().unwrap_or(0) > columns {
                lines.push(std::mem::take(&mut line));
                used = 0;
            }
            used += c.width().unwrap_or(0);
            match line.spans.last_mut() {
                Some(span) if span.style == p.style(roles[start + at]) => {
                    span.content.to_mut().push(c)
                }
                _ => line.push_span(p.span(c, roles[start + at])),
            }
        }
        lines.push(line);
    }
    lines
}

fn screenfuls<'a>(mut lines: &'a [Line<'static>], height: usize) -> Vec<&'a [Line<'static>]> {
    let mut screenfuls = Vec::new();
    while lines.len() > height {
        let (first, rest) = lines.split_at(height);
        screenfuls.push(first);
        lines = &rest[rest.iter().take_while(|line| line.spans.is_empty()).count()..];
    }
    screenfuls.push(lines);
    screenfuls
}

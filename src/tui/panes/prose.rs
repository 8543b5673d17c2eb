//! A lesson's text: wrapped, with its emphasis and its code, and cut into what its rows hold.

use ratatui::layout::Rect;
use ratatui::text::Line;
use textwrap::core::Word;

use crate::classroom::view::{LessonText, Role, TextBlock};
use crate::language::EMPHASIS;
use crate::tui::painter::Painter;

/// With fewer rows, none is spent on a blank between paragraphs.
const ROWS_FOR_BLANKS: u16 = 6;

/// The latest text, under as many of the page's earlier parts as fit.
pub fn draw(p: &mut Painter, area: Rect, text: &LessonText) {
    let mut parts = Vec::from_iter(text.parts.iter().filter(|part| !part.is_empty()));
    let Some(latest) = parts.pop().filter(|_| !area.is_empty()) else { return };
    let has_blanks = area.height >= ROWS_FOR_BLANKS;
    let latest = lines(p, latest, Role::Text, area.width, has_blanks);
    let screenfuls = screenfuls(&latest, area.height.into());
    let last = screenfuls.len() - 1;
    // A press that brings no text of its own leaves the last one's end in view.
    let has_new_text = text.parts.last().is_some_and(|part| !part.is_empty());
    text.paging.last.set(if has_new_text { last } else { 0 });
    let mut shown =
        screenfuls[if has_new_text { text.paging.screenful.min(last) } else { last }].to_vec();
    for part in parts.into_iter().rev() {
        let mut earlier = lines(p, part, Role::Dim, area.width, has_blanks);
        earlier.extend(has_blanks.then(Line::default));
        if last > 0 || earlier.len() + shown.len() > area.height.into() {
            break;
        }
        shown = [earlier, shown].concat();
    }
    p.lines(shown, area);
}

/// The rows that the latest text needs, if it holds code, which reads badly in pieces.
pub fn rows_for_code(p: &Painter, text: &LessonText, columns: u16) -> Option<u16> {
    let latest = text.parts.iter().rfind(|part| !part.is_empty())?;
    let has_code = latest.iter().any(|block| matches!(block, TextBlock::Code(_)));
    let rows = || lines(p, latest, Role::Text, columns, true).len();
    has_code.then(|| rows().try_into().unwrap_or(u16::MAX))
}

fn lines(
    p: &Painter,
    part: &[TextBlock],
    role: Role,
    columns: u16,
    has_blanks: bool,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for block in part {
        match block {
            TextBlock::Prose(prose) => {
                // Only the latest words stand out.
                let plain = prose.replace(EMPHASIS, "");
                let wrapped =
                    p.wrapped(if role == Role::Dim { &plain } else { prose }, role, columns);
                lines.extend(wrapped.into_iter().filter(|line| has_blanks || line.width() > 0));
            }
            TextBlock::Code(code) => {
                let role = if role == Role::Text { Role::Strong } else { role };
                for line in code.split('\n') {
                    // Too long a line is broken at the edge, with its blanks kept.
                    let word = Word::from(line);
                    let pieces = word.break_apart(columns.into()).map(|piece| piece.word);
                    lines.extend(pieces.map(|piece| Line::from(p.span(piece, role))));
                    lines.extend(line.is_empty().then(Line::default));
                }
            }
        }
    }
    lines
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

//! The top and bottom lines of every screen.

use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::classroom::view::{Role, View, width, wrapped};
use crate::classroom::{Action, Hint, Screen};
use crate::tui::painter::Painter;

const GAP: u16 = 2;

/// The heading and the title are on the left, and the status on the right. If room is short, the
/// title has it before the heading.
pub fn header(p: &mut Painter, area: Rect, view: &View) {
    let View { heading, title, status, .. } = view;
    let stages_width: u16 = view.stages.iter().map(|stage| width(&stage.text) + GAP).sum();
    let room = area.width.saturating_sub(width(status) + 1 + stages_width);
    let mut line = Line::default();
    if title.is_empty() {
        p.rows(&wrapped(heading, Role::Strong, room - 1)[..1], area);
    } else if width(heading) + GAP + width(&title.join("  ")) <= room {
        line.push_span(p.span(heading, Role::Strong));
    }
    for word in title {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        let word = p.span(format!("{gap}{word}"), Role::Dim);
        if line.width() + word.width() <= room.into() {
            line.push_span(word);
        }
    }
    for stage in &view.stages {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        line.push_span(p.span(format!("{gap}{}", stage.text), stage.role));
    }
    p.line(line, area);
    p.line(p.span(status, Role::Accent).into_right_aligned_line(), area);
}

/// The keys for `wanted`, as many as fit, and then the way to a new start, help and quit.
pub fn hints(p: &mut Painter, area: Rect, screen: Screen, wanted: &[Action]) {
    let hint = |&action: &Action| {
        screen.hint(action, p.lang).map(|hint| Hint { keys: p.key_names(&hint.keys), ..hint })
    };
    let always = [Action::Open(Screen::Picker), Action::Help, Action::Quit];
    let kept = always.iter().filter_map(hint).count();
    let mut hints: Vec<Hint> = wanted.iter().chain(&always).filter_map(hint).collect();
    // The last of the wanted hints gives way first.
    while hints.len() > kept && !hints_fit(&hints, area.width) {
        hints.remove(hints.len() - kept - 1);
    }
    let places = Layout::horizontal(hints.iter().map(hint_width)).spacing(GAP).split(area);
    for (Hint { keys, word, action }, &place) in hints.into_iter().zip(places.iter()) {
        p.line(vec![p.span(keys, Role::Accent), Span::raw(" "), p.span(word, Role::Dim)], place);
        if let Some(action) = action {
            p.on_click(place, action);
        }
    }
}

fn hint_width(hint: &Hint) -> u16 {
    width(&hint.keys) + 1 + width(&hint.word)
}

fn hints_fit(hints: &[Hint], columns: u16) -> bool {
    // A gap is counted after every hint, so the room is given one more for the last.
    let total: u16 = hints.iter().map(|hint| hint_width(hint) + GAP).sum();
    total <= columns + GAP
}

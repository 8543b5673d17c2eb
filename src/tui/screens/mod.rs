//! The layouts of a whole view.

mod code;
mod illustration;
mod lesson;
mod race;
mod search;

use ratatui::layout::Rect;

use crate::classroom::Screen;
use crate::classroom::view::{Pane, View};
use crate::tui::layout::Rows;
use crate::tui::painter::Painter;
use crate::tui::panes::{bars, narration, timeline};

pub fn draw(p: &mut Painter, area: Rect, view: &View, screen: Screen) {
    if let Some(text) = &view.lesson {
        return lesson::draw(p, area, view, text);
    }
    let rows = Rows::new(area, p.appearance, view);
    bars::header(p, rows.header, &view.title, &view.status);
    bars::hints(p, rows.hints, screen, &view.hints);
    if let (Some(memory), Some(Pane::Code(listing))) = (&view.memory, &view.pane) {
        code::draw(p, rows.body, view, memory, listing);
    } else if view.lanes.is_empty() {
        search::draw(p, &rows, view);
    } else {
        race::draw(p, rows.body, &view.lanes);
    }
    let Some(words) = &view.narration else { return };
    // A long narration takes the timeline's row too.
    if narration::height(p, words, rows.narration.width) > rows.narration.height {
        return narration::draw(p, rows.foot(), words);
    }
    narration::draw(p, rows.narration, words);
    if let Some(line) = &view.timeline {
        timeline::draw(p, rows.timeline, line);
    }
}

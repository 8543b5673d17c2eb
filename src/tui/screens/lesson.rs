//! A lesson's page: the title at the top, the text at the foot, and the illustration between them.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use super::illustration;
use crate::classroom::Screen;
use crate::classroom::view::{LessonText, Role, View};
use crate::tui::painter::{Painter, width};
use crate::tui::panes::{bars, prose};

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 90;
/// With this many rows, the text has more of them, and a blank above it and under the title.
const ROWS_FOR_TALL: u16 = 34;
const TEXT_ROWS: u16 = 4;
const TALL_TEXT_ROWS: u16 = 6;
const FEWEST_TEXT_ROWS: u16 = 2;

pub fn draw(p: &mut Painter, area: Rect, view: &View, text: &LessonText) {
    let is_tall = area.height >= ROWS_FOR_TALL;
    let rows = Layout::vertical([Length(1), Length(is_tall.into()), Fill(1), Length(1)]);
    let [header, _, page, hints] = rows.horizontal_margin(1).areas(area);
    let [title, status] =
        Layout::horizontal([Fill(1), Length(width(&view.status))]).spacing(2).areas(header);
    let first_line = p.wrapped(text.title, Role::Strong, title.width).into_iter().take(1);
    p.lines(first_line, title);
    p.put(&view.status, Role::Accent, status);
    bars::hints(p, hints, Screen::Lesson, &view.hints);

    let column = page.centered_horizontally(Max(WIDEST_TEXT));
    if illustration::is_empty(view) {
        return prose::draw(p, Rect { y: column.y + 1, height: column.height - 1, ..column }, text);
    }
    let usual = if is_tall { TALL_TEXT_ROWS } else { TEXT_ROWS };
    let wanted = usual.max(prose::rows_for_code(p, text, column.width).unwrap_or(0));
    let room = page.height.saturating_sub(illustration::min_height(view) + u16::from(is_tall));
    let rows = [Fill(1), Length(is_tall.into()), Length(wanted.min(room).max(FEWEST_TEXT_ROWS))];
    let [body, _, foot] = Layout::vertical(rows).areas(page);
    illustration::draw(p, body, view);
    prose::draw(p, foot.intersection(column), text);
}

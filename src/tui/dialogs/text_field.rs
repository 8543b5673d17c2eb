//! A line of typed text.

use ratatui::layout::Rect;
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};

use crate::classroom::DialogAction;
use crate::classroom::playback::Way;
use crate::classroom::view::Role;
use crate::language::printable;
use crate::tui::painter::Painter;

/// This is long enough for two arrays pasted from code.
const MAX_BYTES: usize = 400;

#[derive(Default)]
pub struct TextField {
    input: Input,
    /// True while the field holds the text that it opened with, which typing replaces.
    is_untouched: bool,
}

impl TextField {
    pub fn new(text: String) -> Self {
        Self { input: Input::new(text), is_untouched: true }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn edit(&mut self, action: DialogAction) {
        let request = match action {
            DialogAction::Type(_) if self.text().len() >= MAX_BYTES => return,
            // A line's end stays, since it ends a comment in pasted code.
            DialogAction::Type('\r' | '\n') => InputRequest::InsertChar('\n'),
            DialogAction::Type(c) if c.is_whitespace() => InputRequest::InsertChar(' '),
            DialogAction::Type(c) if printable(&c.to_string()).starts_with(c) => {
                InputRequest::InsertChar(c)
            }
            DialogAction::Erase => InputRequest::DeletePrevChar,
            DialogAction::Change(Way::Back) => InputRequest::GoToPrevChar,
            DialogAction::Change(Way::Forward) => InputRequest::GoToNextChar,
            // A character that cannot be printed is dropped.
            DialogAction::Type(_) => return,
            DialogAction::Select(_) | DialogAction::Choose | DialogAction::Item(_) => return,
        };
        if self.is_untouched && matches!(action, DialogAction::Type(_)) {
            self.input.reset();
        }
        self.is_untouched = false;
        self.input.handle(request);
    }

    pub fn draw(&self, p: &mut Painter, row: Rect, is_focused: bool) {
        let shown = self.input.clone().with_value(self.text().replace('\n', " "));
        let shown = shown.with_cursor(self.input.cursor());
        let scroll = shown.visual_scroll(usize::from(row.width) - 1);
        let role = if is_focused && self.is_untouched { Role::Selected } else { Role::Strong };
        p.render(Paragraph::new(p.span(shown.value(), role)).scroll((0, scroll as u16)), row);
        if is_focused {
            let x = row.x + (shown.visual_cursor() - scroll) as u16;
            p.buffer.set_style(Rect::new(x, row.y, 1, 1), p.style(Role::Knight));
        }
    }
}

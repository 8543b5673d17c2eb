//! A box that asks for a tick, a square, or what a program should be given.

use ratatui::layout::{Flex, Layout, Rect};

use super::DialogResult;
use super::text_field::TextField;
use crate::classroom::playback::{Breakpoint, Control};
use crate::classroom::view::Role;
use crate::classroom::{Action, DialogAction, Screen};
use crate::engine::Size;
use crate::notation::{self, BadValue};
use crate::tui::painter::Painter;

#[derive(Clone, Copy)]
pub enum PromptKind {
    Tick,
    Breakpoint,
    Input,
}

pub struct Prompt {
    kind: PromptKind,
    size: Size,
    field: TextField,
    error: Option<BadValue>,
}

impl Prompt {
    pub fn new(kind: PromptKind, size: Size) -> Self {
        Self { kind, size, field: TextField::default(), error: None }
    }

    pub fn update(&mut self, action: DialogAction) -> DialogResult {
        self.error = None;
        if action != DialogAction::Choose {
            self.field.edit(action);
            return DialogResult::StaysOpen;
        }
        self.typed().unwrap_or_else(|bad| {
            self.error = Some(bad);
            DialogResult::StaysOpen
        })
    }

    fn typed(&self) -> Result<DialogResult, BadValue> {
        let text = self.field.text();
        let control = match self.kind {
            PromptKind::Tick => Control::Seek(notation::tick(text)?),
            PromptKind::Breakpoint => {
                Control::StopAt(Some(Breakpoint::Square(notation::square(text, self.size)?)))
            }
            PromptKind::Input => return Ok(DialogResult::Input(text.into())),
        };
        Ok(DialogResult::Chosen(Action::Control(control)))
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        let lang = p.lang;
        let (title, example) = match self.kind {
            PromptKind::Tick => (lang.ask_tick(), lang.bad_value(BadValue::Tick)),
            PromptKind::Breakpoint => (lang.ask_stop_square(), lang.bad_value(BadValue::Square)),
            PromptKind::Input => (lang.ask_input(), lang.input_example()),
        };
        // The box is low on the screen, so that the board stays in view.
        let [frame] = Layout::vertical([4]).flex(Flex::End).areas(area);
        let keys = Screen::Prompt.hint_line(&[Action::CONFIRM, Action::Back], lang);
        let inside = p.popup(frame, &title, &keys);
        let advice = match self.error {
            Some(bad) => p.span(format!("× {}", lang.bad_value(bad)), Role::Fail),
            None => p.span(example, Role::Dim),
        };
        let [field, under] = Layout::vertical([1, 1]).areas(inside);
        self.field.draw(p, field, true);
        p.line(advice, under);
    }
}

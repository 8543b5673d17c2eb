use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;

use crate::classroom::playback::{Breakpoint, Control};
use crate::classroom::view::Role;
use crate::classroom::{Action, Screen};
use crate::engine::Size;
use crate::notation::{self, BadValue};
use crate::tui::painter::{Painter, width};

/// A line of typed text.
#[derive(Default)]
pub struct TextField {
    pub text: String,
    /// Whether it still holds what it opened with, which typing replaces.
    untouched: bool,
}

impl TextField {
    /// Long enough for two arrays pasted from code.
    const MAX_CHARACTERS: usize = 400;

    pub fn new(text: String) -> Self {
        Self { text, untouched: true }
    }

    pub fn edit(&mut self, action: Action) {
        match action {
            Action::Type(c) => {
                if self.untouched {
                    self.text.clear();
                }
                let visible =
                    unicode_width::UnicodeWidthChar::width(c).is_some_and(|width| width > 0);
                if self.text.len() < Self::MAX_CHARACTERS && (visible || c.is_whitespace()) {
                    self.text.push(if c == '\r' { '\n' } else { c });
                }
            }
            Action::Erase => drop(self.text.pop()),
            _ => return,
        }
        self.untouched = false;
    }

    /// Shows the end of a text that is too long.
    pub fn line(&self, p: &Painter, columns: u16, focused: bool) -> Line<'static> {
        let mut shown: String =
            self.text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        while !shown.is_empty() && width(&shown) >= columns {
            shown.remove(0);
        }
        let role = if focused && self.untouched { Role::Selected } else { Role::Strong };
        vec![p.span(shown, role), p.span(if focused { "_" } else { "" }, Role::Accent)].into()
    }
}

#[derive(Clone, Copy)]
pub enum Question {
    Tick,
    Breakpoint,
}

pub struct Prompt {
    question: Question,
    size: Size,
    field: TextField,
    error: Option<BadValue>,
}

impl Prompt {
    pub fn new(question: Question, size: Size) -> Self {
        Self { question, size, field: TextField::default(), error: None }
    }

    pub fn update(&mut self, action: Action) -> Option<Action> {
        self.field.edit(action);
        self.error = None;
        if action != Action::Choose {
            return None;
        }
        let answer = match self.question {
            Question::Tick => {
                notation::tick(&self.field.text).map(|tick| Action::Control(Control::Seek(tick)))
            }
            Question::Breakpoint => notation::square(&self.field.text, self.size)
                .map(|square| Action::Control(Control::StopAt(Some(Breakpoint::Square(square))))),
        };
        self.error = answer.err();
        answer.ok()
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        let lang = p.lang;
        let (title, example) = match self.question {
            Question::Tick => (lang.ask_tick(), BadValue::Tick),
            Question::Breakpoint => (lang.ask_stop_square(), BadValue::Square),
        };
        // Low on the screen, so that the board stays in view.
        let [frame] = Layout::vertical([4]).flex(Flex::End).areas(area);
        let keys = Screen::Prompt.hint_line(&[Action::Choose, Action::Back], lang);
        let inside = p.popup(frame, &title, &keys);
        let advice = match self.error {
            Some(bad) => p.span(format!("× {}", lang.bad_value(bad)), Role::Fail),
            None => p.span(lang.bad_value(example), Role::Dim),
        };
        p.lines([self.field.line(p, inside.width, true), advice.into()], inside);
    }
}

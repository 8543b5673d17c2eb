use ratatui::layout::Rect;

use crate::classroom::{Breakpoint, Control};
use crate::engine::Size;
use crate::notation::{self, BadValue};
use crate::tui::action::Action;
use crate::tui::painter::{Painter, width};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

/// A line of typed text.
#[derive(Default)]
pub struct Field {
    pub text: String,
    /// Whether it still holds what it opened with, which typing replaces.
    untouched: bool,
}

impl Field {
    /// Long enough for two arrays pasted from code.
    const MOST_CHARACTERS: usize = 400;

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
                if self.text.len() < Self::MOST_CHARACTERS && (visible || c.is_whitespace()) {
                    self.text.push(if c == '\r' { '\n' } else { c });
                }
            }
            Action::BackOff => drop(self.text.pop()),
            _ => return,
        }
        self.untouched = false;
    }

    /// Shows the end of a text that is too long.
    pub fn draw(&self, p: &mut Painter, row: Rect, focused: bool) {
        let mut shown: String =
            self.text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        while !shown.is_empty() && width(&shown) >= row.width {
            shown.remove(0);
        }
        let rest = p.put(
            row,
            &shown,
            if focused && self.untouched { Role::Selected } else { Role::Strong },
        );
        if focused {
            p.put(rest, "_", Role::Accent);
        }
    }
}

#[derive(Clone, Copy)]
pub enum Question {
    Tick,
    Square,
    StopSquare,
}

pub struct Prompt {
    question: Question,
    size: Size,
    field: Field,
    error: Option<BadValue>,
}

impl Prompt {
    pub fn new(question: Question, size: Size) -> Self {
        Self { question, size, field: Field::default(), error: None }
    }

    pub fn update(&mut self, action: Action) -> Option<Action> {
        self.field.edit(action);
        self.error = None;
        if action != Action::Choose {
            return None;
        }
        let square = || notation::square(&self.field.text, self.size);
        let answer = match self.question {
            Question::Tick => {
                notation::tick(&self.field.text).map(|tick| Action::Time(Control::Seek(tick)))
            }
            Question::Square => square().map(Action::Point),
            Question::StopSquare => square()
                .map(|square| Action::Time(Control::StopAt(Some(Breakpoint::Square(square))))),
        };
        self.error = answer.err();
        answer.ok()
    }

    pub fn draw(&self, p: &mut Painter, area: Rect) {
        let lang = p.lang;
        let (title, example) = match self.question {
            Question::Tick => (lang.ask_tick(), BadValue::Tick),
            Question::Square => (lang.ask_square(), BadValue::Square),
            Question::StopSquare => (lang.ask_stop_square(), BadValue::Square),
        };
        // Low on the screen, so that the board stays in view.
        let frame = area.split_bottom(4).1;
        let inside = p.popup(frame, &title);
        self.field.draw(p, inside, true);
        let (sign, role) = if self.error.is_some() { ("× ", Role::Fail) } else { ("", Role::Dim) };
        p.put(
            inside.row(1),
            &format!("{sign}{}", lang.bad_value(self.error.unwrap_or(example))),
            role,
        );
        p.caption(frame, &lang.prompt_keys());
    }
}

//! Keeps the answers of a slow terminal from being taken for keys.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// Drops the terminal's answers that arrive after we have stopped waiting. An answer that is a
/// string would otherwise be read as Alt with a key, followed by more keys.
#[derive(Default)]
pub struct LateAnswers {
    /// How many more keys may belong to the answer that has begun.
    left: usize,
}

impl LateAnswers {
    const MAX_ANSWER_LEN: usize = 100;

    pub fn swallows(&mut self, event: &Event) -> bool {
        let Event::Key(KeyEvent { code: KeyCode::Char(c), modifiers, .. }) = *event else {
            return false;
        };
        let alt = modifiers.contains(KeyModifiers::ALT);
        let control = modifiers == KeyModifiers::CONTROL;
        let was_inside = self.left > 0;
        self.left = match c {
            // These begin a string.
            ']' | 'P' | '_' if alt => Self::MAX_ANSWER_LEN,
            // A string ends with Escape and a backslash, or with a bell, which reads as Ctrl-G.
            '\\' if alt => 0,
            'g' if control => 0,
            _ => self.left.saturating_sub(1),
        };
        was_inside || self.left > 0
    }
}

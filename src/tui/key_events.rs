//! Turns the terminal's key events into the keys of the table.

use std::ops::RangeInclusive;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::classroom::Key;
use crate::notation::half_width;

const HAN: RangeInclusive<char> = '\u{3400}'..='\u{9fff}';

/// Whether the key is a Chinese character, which only an input method sends.
pub fn is_han(event: KeyEvent) -> bool {
    event.code.as_char().is_some_and(|c| HAN.contains(&c))
}

pub fn key_of(event: KeyEvent) -> Option<Key> {
    // Ctrl with Alt is AltGr, which types characters such as [ on many keyboards.
    if event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL {
        // With Caps Lock on, Windows gives a capital.
        return matches!(event.code, KeyCode::Char('c' | 'C')).then_some(Key::CtrlC);
    }
    Some(match event.code {
        // A Chinese input method sends full-width punctuation.
        KeyCode::Char('。') => Key::Char('.'),
        KeyCode::Char('《') => Key::Char('<'),
        KeyCode::Char('》') => Key::Char('>'),
        KeyCode::Char('【') => Key::Char('['),
        KeyCode::Char('】') => Key::Char(']'),
        KeyCode::Char(c) => Key::Char(half_width(c)),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::F(5) => Key::F5,
        _ => return None,
    })
}

//! Tells a terminal's answers from the keys that were typed among them.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// Characters that some terminals draw two cells wide.
pub const DOUBTFUL: &str = "→─▄×";
/// A colour that is none of the 256, set and then asked for.
pub const ODD_COLOUR: [u8; 3] = [1, 2, 3];

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';

/// What a terminal has said of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Abilities {
    pub is_light: bool,
    pub has_rgb: bool,
    /// Whether line characters take two cells.
    pub has_wide_lines: bool,
    /// Whether the last query has been answered, so that no answer can come late.
    pub has_finished: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Heard {
    pub abilities: Abilities,
    pub keys: Vec<Event>,
    /// Whether it ends inside a sequence.
    pub is_cut_short: bool,
}

pub fn hear(bytes: &[u8]) -> Heard {
    let (text, mut heard) = (String::from_utf8_lossy(bytes), Heard::default());
    let mut rest = &text[..];
    while let Some(first) = rest.chars().next() {
        let Some(length) =
            (if first == ESCAPE { sequence_length(rest) } else { Some(first.len_utf8()) })
        else {
            heard.is_cut_short = true;
            break;
        };
        let (item, after) = rest.split_at(length);
        match key(item) {
            Some(key) => heard.keys.push(Event::Key(key)),
            None => heard.abilities.learn(item.trim_start_matches(ESCAPE)),
        }
        rest = after;
    }
    heard
}

/// `None` if the sequence that `text` begins with has not ended.
fn sequence_length(text: &str) -> Option<usize> {
    let body = text.get(2..).unwrap_or_default();
    Some(match text.as_bytes().get(1) {
        Some(b'[' | b'O') => 2 + body.find(|c| ('@'..='~').contains(&c))? + 1,
        Some(b']' | b'P' | b'_') => match (body.find(BELL), body.find("\x1b\\")) {
            (Some(bell), terminator) if terminator.is_none_or(|at| bell < at) => 2 + bell + 1,
            (_, terminator) => 2 + terminator? + 2,
        },
        _ => 1,
    })
}

fn key(item: &str) -> Option<KeyEvent> {
    let code = match item.strip_prefix(ESCAPE).map(|rest| rest.trim_start_matches(['[', 'O'])) {
        Some("") => KeyCode::Esc,
        Some("A") => KeyCode::Up,
        Some("B") => KeyCode::Down,
        Some("C") => KeyCode::Right,
        Some("D") => KeyCode::Left,
        Some("H" | "1~") => KeyCode::Home,
        Some("F" | "4~") => KeyCode::End,
        Some("5~") => KeyCode::PageUp,
        Some("6~") => KeyCode::PageDown,
        Some("Z") => KeyCode::BackTab,
        Some(_) => return None,
        None => match item.chars().next()? {
            '\r' | '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '\x7f' | '\x08' => KeyCode::Backspace,
            '\x03' => return Some(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)),
            c if c.is_control() => return None,
            c => KeyCode::Char(c),
        },
    };
    Some(code.into())
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

impl Abilities {
    fn learn(&mut self, answer: &str) {
        if let Some(colour) = answer.strip_prefix("]11;rgb:") {
            // The first hexadecimal digit of each of red, green and blue is enough.
            let levels = colour.split('/').filter_map(|level| level.chars().next()?.to_digit(16));
            self.is_light = levels.sum::<u32>() > 3 * 8;
        } else if answer.starts_with("P1$r") {
            self.has_rgb = numbers(answer).ends_with(&ODD_COLOUR.map(u32::from));
        } else if answer.starts_with("[?") && answer.ends_with('c') {
            self.has_finished = true;
        } else if let (true, &[_, column]) = (answer.ends_with('R'), &numbers(answer)[..]) {
            self.has_wide_lines = column as usize > DOUBTFUL.chars().count() + 1;
        }
    }
}

/// Drops the answers that come after we have stopped waiting. Those that are strings would be read
/// as Alt with a key, and then as more keys.
#[derive(Default)]
pub struct LateAnswers {
    /// How many more keys may belong to the answer that has begun.
    left: usize,
}

impl LateAnswers {
    const LONGEST: usize = 100;

    pub fn swallows(&mut self, event: &Event) -> bool {
        let Event::Key(KeyEvent { code: KeyCode::Char(c), modifiers, .. }) = *event else {
            return false;
        };
        let (alt, control) =
            (modifiers.contains(KeyModifiers::ALT), modifiers == KeyModifiers::CONTROL);
        let was_inside = self.left > 0;
        self.left = match c {
            ']' | 'P' | '_' if alt => Self::LONGEST,
            '\\' if alt => 0,
            'g' if control => 0,
            _ => self.left.saturating_sub(1),
        };
        was_inside || self.left > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_typed_among_the_answers_are_kept() {
        let heard = hear(b"l\x1b]11;rgb:ffff/fefe/eeee\x07\x1b[C\x1b[1;9R\x1bP1$r0;48:2::1:2:3m\x1b\\\r\x1b[?62;22c");
        let keys = [KeyCode::Char('l'), KeyCode::Right, KeyCode::Enter];
        assert_eq!(heard.keys, keys.map(|code| Event::Key(code.into())));
        let Abilities { is_light, has_rgb, has_wide_lines, has_finished, .. } = heard.abilities;
        assert!(is_light && has_rgb && has_wide_lines && has_finished && !heard.is_cut_short);
    }

    #[test]
    fn a_plain_dark_terminal() {
        let heard = hear(b"\x1b]11;rgb:1c/1c/1c\x1b\\\x1b[1;5R\x1bP1$r0;48;5;16m\x1b\\\x1b[?1;2");
        assert_eq!(heard, Heard { is_cut_short: true, ..Heard::default() });
    }
}

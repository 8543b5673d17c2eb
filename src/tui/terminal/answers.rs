//! Tells a terminal's answers from the keys that were typed among them.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::capabilities::Capabilities;

const ESCAPE: char = '\x1b';
const BELL: char = '\x07';
/// An answer that is a string ends with this, or with `BELL`.
const STRING_END: &str = "\x1b\\";

#[derive(Debug, Default, PartialEq)]
pub struct Replies {
    pub capabilities: Capabilities,
    pub keys: Vec<Event>,
    /// True if the input ends in the middle of an escape sequence.
    pub is_cut_short: bool,
}

pub fn parse_replies(bytes: &[u8]) -> Replies {
    let text = String::from_utf8_lossy(bytes);
    let mut replies = Replies::default();
    let mut rest = &text[..];
    while let Some(first) = rest.chars().next() {
        let length = if first == ESCAPE { sequence_length(rest) } else { Some(first.len_utf8()) };
        let Some(length) = length else {
            replies.is_cut_short = true;
            break;
        };
        let (item, after) = rest.split_at(length);
        match key(item) {
            Some(key) => replies.keys.push(Event::Key(key)),
            None => replies.capabilities.learn(item.trim_start_matches(ESCAPE)),
        }
        rest = after;
    }
    replies
}

/// Returns the length of the escape sequence that begins `text`, or `None` if it is unfinished.
fn sequence_length(text: &str) -> Option<usize> {
    // The character after Escape tells what kind of sequence it is, and the body follows that.
    let body = text.get(2..).unwrap_or_default();
    let body_length = match text.as_bytes().get(1) {
        // These end with the first character that is a letter or one of a few signs.
        Some(b'[' | b'O') => body.find(|c| ('@'..='~').contains(&c))? + 1,
        Some(b']' | b'P' | b'_') => string_length(body)?,
        // This is the Escape key itself.
        _ => return Some(1),
    };
    Some(2 + body_length)
}

/// Returns the length of a string up to and including its end, or `None` if it has not ended.
fn string_length(body: &str) -> Option<usize> {
    match (body.find(BELL), body.find(STRING_END)) {
        (Some(bell), Some(end)) if bell < end => Some(bell + 1),
        (Some(bell), None) => Some(bell + 1),
        (_, Some(end)) => Some(end + STRING_END.len()),
        (None, None) => None,
    }
}

/// Returns the key that a character or an escape sequence stands for, if any.
fn key(item: &str) -> Option<KeyEvent> {
    match item.strip_prefix(ESCAPE) {
        Some(sequence) => key_of_sequence(sequence),
        None => key_of_character(item.chars().next()?),
    }
}

fn key_of_sequence(sequence: &str) -> Option<KeyEvent> {
    let code = match sequence.trim_start_matches(['[', 'O']) {
        "" => KeyCode::Esc,
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        "H" | "1~" => KeyCode::Home,
        "F" | "4~" => KeyCode::End,
        "5~" => KeyCode::PageUp,
        "6~" => KeyCode::PageDown,
        "Z" => KeyCode::BackTab,
        _ => return None,
    };
    Some(code.into())
}

fn key_of_character(character: char) -> Option<KeyEvent> {
    let code = match character {
        '\r' | '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x7f' | '\x08' => KeyCode::Backspace,
        '\x03' => return Some(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)),
        _ if character.is_control() => return None,
        _ => KeyCode::Char(character),
    };
    Some(code.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_typed_among_the_answers_are_kept() {
        let replies = parse_replies(b"l\x1b]11;rgb:ffff/fefe/eeee\x07\x1b[C\x1b[1;9R\x1bP1$r0;48:2::1:2:3m\x1b\\\r\x1b[?62;22c");
        let keys = [KeyCode::Char('l'), KeyCode::Right, KeyCode::Enter];
        assert_eq!(replies.keys, keys.map(|code| Event::Key(code.into())));
        let Capabilities { is_light, has_rgb, has_wide_lines, has_finished, .. } =
            replies.capabilities;
        assert!(is_light && has_rgb && has_wide_lines && has_finished && !replies.is_cut_short);
    }

    #[test]
    fn a_plain_dark_terminal() {
        let replies =
            parse_replies(b"\x1b]11;rgb:1c/1c/1c\x1b\\\x1b[1;5R\x1bP1$r0;48;5;16m\x1b\\\x1b[?1;2");
        assert_eq!(replies, Replies { is_cut_short: true, ..Replies::default() });
    }
}

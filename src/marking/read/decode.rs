//! Bytes to plain text, whatever saved them.

use std::io::Read;

use super::{MAX_BYTES, Unreadable};
use crate::notation::{decode, narrow};

/// With `\n` for every line end, ASCII for full-width forms, and no colour codes.
pub fn text(source: impl Read) -> Result<String, Unreadable> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Unreadable::Io)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let decoded = decode(&bytes);
    let (mut text, mut controls) = (String::with_capacity(decoded.len()), 0);
    let mut chars = decoded.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            ' '..='~' | '\n' | '\t' => text.push(c),
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' => text.push('\n'),
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| (' '..='?').contains(c)).is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            '\u{feff}' | '\u{200b}' => {}
            _ if c.is_control() => controls += 1,
            _ => text.push(narrow(c)),
        }
    }
    match text.trim() {
        _ if controls > 4 && controls * 20 > text.len() => Err(Unreadable::Binary),
        "" => Err(Unreadable::Empty),
        _ => Ok(text),
    }
}

//! Bytes to plain text, whatever saved them.

use std::io::Read;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MAX_BYTES, Unreadable};
use crate::notation::narrow;

/// With `\n` for every line end, ASCII for full-width forms, and no colour codes.
pub fn text(source: impl Read) -> Result<String, Unreadable> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Unreadable::Io)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let (decoded, ..) = encoding_of(&bytes).decode(&bytes);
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

/// A byte-order mark overrides this.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |offset| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let valid = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    };
    // Text never holds a zero unit, and in UTF-16 most of its line ends show which byte comes first.
    let units = |unit: [u8; 2]| sample.chunks(2).filter(|&pair| pair == unit).count();
    let line_ends = sample.iter().filter(|&&byte| byte == b'\n').count();
    let ends_lines = |unit| 2 * units(unit) > line_ends.max(2) && units([0, 0]) == 0;
    match (zeros(0), zeros(1)) {
        _ if ends_lines([b'\n', 0]) => UTF_16LE,
        _ if ends_lines([0, b'\n']) => UTF_16BE,
        (even, odd) if odd > sample.len() / 8 && even == 0 => UTF_16LE,
        (even, odd) if even > sample.len() / 8 && odd == 0 => UTF_16BE,
        _ => [UTF_8, GBK].into_iter().find(valid).unwrap_or(WINDOWS_1252),
    }
}

//! Turns bytes into lines of plain text as they come.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::ops::ControlFlow;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_BYTES, Unreadable};
use crate::notation::{Decoding, decode, half_width};

const CHUNK: usize = 1 << 16;

/// Gives each line with ASCII for full-width forms, and no colour codes. In a JSON trace, each object
/// is a line. The result says whether the source was read to its end, and not cut short by time.
pub fn each_line(
    source: impl Read,
    mut decoding: Decoding,
    mut take: impl FnMut(&str) -> Result<ControlFlow<()>, Unreadable>,
) -> Result<bool, Unreadable> {
    // This reader turns a named encoding, or one with a byte-order mark, into UTF-8.
    let mut reader = DecodeReaderBytesBuilder::new();
    if let Decoding::Named(encoding) = decoding {
        reader.encoding(Some(encoding));
        decoding = Decoding::Named(encoding_rs::UTF_8);
    }
    let mut source = reader.utf8_passthru(true).build(source);
    let (mut pending, mut is_json_trace) = (Vec::new(), None);
    loop {
        let before = pending.len();
        let is_late = match source.by_ref().take(CHUNK as u64).read_to_end(&mut pending) {
            Err(error) if error.kind() != ErrorKind::TimedOut => {
                return Err(Unreadable::Io(error.into()));
            }
            read => read.is_err(),
        };
        if is_json_trace.is_none() && is_binary(&pending) {
            return Err(Unreadable::Binary);
        } else if pending.len() as u64 > MAX_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let is_json = *is_json_trace.get_or_insert_with(|| begins_json_trace(&pending));
        let is_last = pending.len() - before < CHUNK && !is_late;
        let whole = if is_last { pending.len() } else { whole_lines(&pending, before, is_json) };

        // The encoding is guessed once, from the first lines that are not ASCII.
        let (text, encoding) = match str::from_utf8(&pending[..whole]) {
            Ok(text) if text.is_ascii() => (Cow::from(text), None),
            _ => {
                let (text, encoding) = decode(&pending[..whole], decoding);
                (text, Some(encoding))
            }
        };
        decoding = encoding.map_or(decoding, Decoding::Named);
        let mut text = cleaned(&text);
        if is_json {
            text = text.replace('\n', " ").replace('}', "}\n").into();
        }
        for line in text.split_terminator('\n') {
            if take(line)?.is_break() {
                return Ok(true);
            }
        }
        if is_last || is_late {
            return Ok(is_last);
        }
        pending.drain(..whole);
    }
}

fn begins_json_trace(bytes: &[u8]) -> bool {
    let opening = bytes.iter().filter(|byte| byte.is_ascii_graphic()).take(3);
    opening.eq(b"[{\"") && bytes.windows(6).any(|key| key == b"\"tick\"")
}

/// The length of the lines that have ended. Only the bytes from `searched` on can end one.
fn whole_lines(bytes: &[u8], searched: usize, is_json: bool) -> usize {
    // A last CR may be the first half of a CR LF.
    let new = bytes[searched..].strip_suffix(b"\r").unwrap_or(&bytes[searched..]);
    let ends_line =
        |&byte: &u8| if is_json { byte == b'}' } else { byte == b'\n' || byte == b'\r' };
    new.iter().rposition(ends_line).map_or(0, |at| searched + at + 1)
}

fn is_binary(bytes: &[u8]) -> bool {
    let is_odd = |byte: &&u8| byte.is_ascii_control() && !b"\t\n\x0b\x0c\r\x1b".contains(byte);
    let odd = bytes.iter().filter(is_odd).count();
    odd > 4 && odd * 20 > bytes.len()
}

fn cleaned(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n');
    // A fold has no early exit, which lets the compiler test many bytes at once.
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return text.into();
    }
    let mut clean = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            ' '..='~' | '\t' => clean.push(c),
            '\r' if chars.peek() == Some(&'\n') => {}
            '\n'..='\r' | '\u{85}' | '\u{2028}' => clean.push('\n'),
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| (' '..='?').contains(c)).is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            '│' | '┃' | '║' => clean.push('|'),
            '\u{feff}' | '\u{200b}' => {}
            _ if c.is_control() => {}
            _ => clean.push(half_width(c)),
        }
    }
    clean.into()
}

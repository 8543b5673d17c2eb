//! Turns bytes into lines of plain text as they come.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::ops::ControlFlow;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_BYTES, Unreadable};
use crate::notation::{Decoding, decode, half_width};

const CHUNK: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum ReadProgress {
    GoesOn,
    Ended,
    OutOfTime,
}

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
    let mut pending = Vec::new();
    let mut is_first_chunk = true;
    let mut is_json = false;
    loop {
        let left_over = pending.len();
        let progress = read_chunk(&mut source, &mut pending)?;
        if is_first_chunk {
            if is_binary(&pending) {
                return Err(Unreadable::Binary);
            }
            is_json = begins_json_trace(&pending);
            is_first_chunk = false;
        }
        if pending.len() as u64 > MAX_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let whole = if progress == ReadProgress::Ended {
            pending.len()
        } else {
            length_of_whole_lines(&pending, left_over, is_json)
        };

        let decoded = decoded(&pending[..whole], &mut decoding);
        let mut text = cleaned(&decoded);
        if is_json {
            text = text.replace('\n', " ").replace('}', "}\n").into();
        }
        for line in text.split_terminator('\n') {
            if take(line)?.is_break() {
                return Ok(true);
            }
        }
        if progress != ReadProgress::GoesOn {
            return Ok(progress == ReadProgress::Ended);
        }
        pending.drain(..whole);
    }
}

/// Adds the next bytes of the source to `pending`.
fn read_chunk(source: &mut impl Read, pending: &mut Vec<u8>) -> Result<ReadProgress, Unreadable> {
    match source.take(CHUNK as u64).read_to_end(pending) {
        Ok(length) if length < CHUNK => Ok(ReadProgress::Ended),
        Ok(_) => Ok(ReadProgress::GoesOn),
        Err(error) if error.kind() == ErrorKind::TimedOut => Ok(ReadProgress::OutOfTime),
        Err(error) => Err(Unreadable::Io(error.into())),
    }
}

/// The encoding is guessed once, from the first lines that are not ASCII, and kept in `decoding`.
fn decoded<'a>(bytes: &'a [u8], decoding: &mut Decoding) -> Cow<'a, str> {
    if let Ok(text) = str::from_utf8(bytes)
        && text.is_ascii()
    {
        return text.into();
    }
    let (text, encoding) = decode(bytes, *decoding);
    *decoding = Decoding::Named(encoding);
    text
}

fn begins_json_trace(bytes: &[u8]) -> bool {
    let opening = bytes.iter().filter(|byte| byte.is_ascii_graphic()).take(3);
    opening.eq(b"[{\"") && bytes.windows(6).any(|key| key == b"\"tick\"")
}

/// The first `searched` bytes are not looked at again, since no line ended in them.
fn length_of_whole_lines(bytes: &[u8], searched: usize, is_json: bool) -> usize {
    // A last CR may be the first half of a CR LF.
    let new = bytes[searched..].strip_suffix(b"\r").unwrap_or(&bytes[searched..]);
    let ends_line =
        |&byte: &u8| if is_json { byte == b'}' } else { byte == b'\n' || byte == b'\r' };
    new.iter().rposition(ends_line).map_or(0, |at| searched + at + 1)
}

/// Text has few control characters: a handful, or at most one byte in twenty.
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
            // A colour code is an escape and `[`, then some digits and signs, and then a letter.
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

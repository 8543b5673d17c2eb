//! Bytes to lines of plain text as they come, whatever saved them.

use std::io::{ErrorKind, Read};
use std::ops::ControlFlow;

use super::{MAX_BYTES, Unreadable};
use crate::notation::{decode_line, narrow, utf16_of};

const CHUNK: u64 = 1 << 16;

/// Gives each line with ASCII for full-width forms, and no colour codes. In a JSON trace, each object
/// is a line. The result says whether the source was read to its end, and not cut short by time.
pub fn each_line(
    mut source: impl Read,
    mut take: impl FnMut(&str) -> Result<ControlFlow<()>, Unreadable>,
) -> Result<bool, Unreadable> {
    let (mut chunk, mut pending) = (Vec::new(), Vec::new());
    let (mut utf16, mut is_json_trace, mut is_first) = (None, false, true);
    let mut after_return = false;
    loop {
        chunk.clear();
        let is_late = match source.by_ref().take(CHUNK).read_to_end(&mut chunk) {
            Err(error) if error.kind() != ErrorKind::TimedOut => return Err(Unreadable::Io(error)),
            read => read.is_err(),
        };
        let (is_last, searched) = (chunk.len() < CHUNK as usize, pending.len());
        if is_first {
            utf16 = utf16_of(&chunk).map(|encoding| encoding.new_decoder());
        }
        match &mut utf16 {
            None => pending.extend(&chunk),
            Some(decoder) => {
                let mut text = String::with_capacity(3 * chunk.len() + 8);
                let _ = decoder.decode_to_string(&chunk, &mut text, is_last);
                pending.extend(text.bytes());
            }
        }
        if is_first && is_binary(&pending) {
            return Err(Unreadable::Binary);
        }
        if std::mem::take(&mut is_first) {
            let opening = pending.iter().filter(|byte| byte.is_ascii_graphic()).take(3);
            is_json_trace = opening.eq(b"[{\"") && pending.windows(6).any(|key| key == b"\"tick\"");
        }

        let ends_line =
            |&byte: &u8| if is_json_trace { byte == b'}' } else { (b'\n'..=b'\r').contains(&byte) };
        let (mut begins, mut from) = (0, searched);
        while let Some(length) = pending[from..].iter().position(ends_line) {
            let end = from + length;
            let is_second_half = after_return && end == begins && pending[end] == b'\n';
            after_return = pending[end] == b'\r';
            let line = &pending[begins..end + usize::from(is_json_trace)];
            if !is_second_half && take_cleaned(line, &mut take)?.is_break() {
                return Ok(true);
            }
            (begins, from) = (end + 1, end + 1);
        }
        pending.drain(..begins);
        if pending.len() as u64 > MAX_BYTES {
            return Err(Unreadable::TooLarge);
        } else if is_late {
            return Ok(false);
        } else if is_last {
            return take_cleaned(&pending, &mut take).map(|_| true);
        }
    }
}

fn is_binary(bytes: &[u8]) -> bool {
    let is_odd = |byte: &&u8| byte.is_ascii_control() && !b"\t\n\x0b\x0c\r\x1b".contains(byte);
    let controls = bytes.iter().filter(is_odd).count();
    controls > 4 && controls * 20 > bytes.len()
}

fn take_cleaned(
    bytes: &[u8],
    take: &mut impl FnMut(&str) -> Result<ControlFlow<()>, Unreadable>,
) -> Result<ControlFlow<()>, Unreadable> {
    let line = decode_line(bytes);
    if bytes.iter().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(byte)) {
        return take(&line);
    }
    for line in line.split(['\u{85}', '\u{2028}']) {
        if take(&cleaned(line))?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn cleaned(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            ' '..='~' | '\t' => text.push(c),
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| (' '..='?').contains(c)).is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            '│' | '┃' | '║' => text.push('|'),
            '\u{feff}' | '\u{200b}' => {}
            _ if c.is_control() => {}
            _ => text.push(narrow(c)),
        }
    }
    text
}

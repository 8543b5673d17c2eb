//! Bytes to lines of plain text as they come, whatever saved them.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::ops::ControlFlow;

use encoding_rs_io::DecodeReaderBytesBuilder;
use rustc_hash::FxHashSet;

use super::{MAX_BYTES, Unreadable};
use crate::notation::{Decoding, decode, half_width};

const CHUNK: u64 = 1 << 16;

/// Gives each line with ASCII for full-width forms, and no colour codes. In a JSON trace, each object
/// is a line. The result says whether the source was read to its end, and not cut short by time.
pub fn each_line(
    source: impl Read,
    decoding: Decoding,
    mut take: impl FnMut(&str) -> Result<ControlFlow<()>, Unreadable>,
) -> Result<bool, Unreadable> {
    let named = if let Decoding::Named(encoding) = decoding { Some(encoding) } else { None };
    let mut source = DecodeReaderBytesBuilder::new()
        .encoding(named)
        .utf8_passthru(named.is_none())
        .build(source);
    let (mut chunk, mut pending) = (Vec::new(), Vec::<u8>::new());
    let (mut is_json_trace, mut is_first) = (false, true);
    let mut after_return = false;
    loop {
        chunk.clear();
        let is_late = match source.by_ref().take(CHUNK).read_to_end(&mut chunk) {
            Err(error) if error.kind() != ErrorKind::TimedOut => {
                return Err(Unreadable::Io(error.into()));
            }
            read => read.is_err(),
        };
        let (is_last, searched) = (chunk.len() < CHUNK as usize, pending.len());
        if is_first && is_binary(&chunk) {
            return Err(Unreadable::Binary);
        }
        // A NUL means nothing in a program's output, and would part the two halves of a CR LF.
        if chunk.contains(&0) {
            chunk.retain(|&byte| byte != 0);
        }
        pending.extend(&chunk);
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
            if !is_second_half && take_cleaned(line, decoding, &mut take)?.is_break() {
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
            return take_cleaned(&pending, decoding, &mut take).map(|_| true);
        }
    }
}

fn is_binary(bytes: &[u8]) -> bool {
    let is_odd = |byte: &&u8| byte.is_ascii_control() && !b"\0\t\n\x0b\x0c\r\x1b".contains(byte);
    let is_padding = |pair: &&[u8]| *pair == [0, 0];
    let odd = bytes.iter().filter(is_odd).count() + bytes.windows(2).filter(is_padding).count();
    odd > 4 && odd * 20 > bytes.len()
}

fn take_cleaned(
    bytes: &[u8],
    decoding: Decoding,
    take: &mut impl FnMut(&str) -> Result<ControlFlow<()>, Unreadable>,
) -> Result<ControlFlow<()>, Unreadable> {
    // Each line has its own guess: a program may print UTF-8, and its console a prompt in GBK.
    let line = match str::from_utf8(bytes) {
        Ok(line) => Cow::from(line),
        Err(_) => guessed_line(bytes, decoding).into(),
    };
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

/// A board's rules may be decoded as any letters. They are known by how they repeat: one
/// sign between the numbers of a row, or a few along a line with no numbers.
fn guessed_line(bytes: &[u8], decoding: Decoding) -> String {
    // GBK would take two rules and the digits after them for one rare character.
    let runs = bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let encoding = decode(bytes, decoding).1;
    let line = String::from_iter(runs.map(|run| encoding.decode(run).0));
    let is_sign = |c: char| !half_width(c).is_ascii() && (c.is_alphanumeric() || c == '\u{fffd}');
    let signs = Vec::from_iter(line.chars().filter(|&c| is_sign(c)));
    let has_numbers = line.contains(|c: char| half_width(c).is_ascii_digit());
    let most_kinds = if has_numbers { 1 } else { signs.len() * 2 / 3 };
    let is_ruled = signs.len() > 1 && FxHashSet::from_iter(&signs).len() <= most_kinds;
    if is_ruled { line.replace(is_sign, "|") } else { line }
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
            _ => text.push(half_width(c)),
        }
    }
    text
}

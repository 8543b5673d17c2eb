//! Bytes to text, whatever saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

/// The lines of a text, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split(['\r', '\u{85}', '\u{2028}']))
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

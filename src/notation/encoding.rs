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

/// One line on its own, since a program's output and its console's prompts may differ in encoding.
pub fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    /// The box-drawing characters of code page 437, in which old consoles rule a board.
    const BOX_LINES: &[u8] =
        b"\xb3\xb4\xb9\xba\xbb\xbc\xbf\xc0\xc1\xc2\xc3\xc4\xc5\xc8\xc9\xca\xcb\xcc\xcd\xce\xd9\xda";
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    if bytes.iter().all(|byte| byte.is_ascii() || BOX_LINES.contains(byte)) {
        return bytes.iter().map(|&byte| if byte.is_ascii() { byte.into() } else { '|' }).collect();
    }
    single_byte_or_gbk(bytes).decode_without_bom_handling(bytes).0
}

/// A byte-order mark overrides this.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    utf16_of(bytes).unwrap_or_else(|| match str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => single_byte_or_gbk(bytes),
    })
}

fn single_byte_or_gbk(bytes: &[u8]) -> &'static Encoding {
    GBK.decode_without_bom_handling_and_without_replacement(bytes).map_or(WINDOWS_1252, |_| GBK)
}

/// Which UTF-16 a text that begins with these bytes is in, if any.
pub fn utf16_of(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |offset| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    // Text never holds a zero unit, and in UTF-16 most of its line ends show which byte comes first.
    let units = |unit: [u8; 2]| sample.chunks(2).filter(|&pair| pair == unit).count();
    let line_ends = sample.iter().filter(|&&byte| byte == b'\n').count();
    let ends_lines = |unit| 2 * units(unit) > line_ends.max(2) && units([0, 0]) == 0;
    match (zeros(0), zeros(1)) {
        _ if sample.starts_with(b"\xff\xfe") || ends_lines([b'\n', 0]) => Some(UTF_16LE),
        _ if sample.starts_with(b"\xfe\xff") || ends_lines([0, b'\n']) => Some(UTF_16BE),
        (even, odd) if odd > sample.len() / 8 && even == 0 => Some(UTF_16LE),
        (even, odd) if even > sample.len() / 8 && odd == 0 => Some(UTF_16BE),
        _ => None,
    }
}

/// Names from a Chinese zip are GBK bytes, perhaps in a folder whose own name is UTF-8.
pub fn decode_path(path: &std::path::Path) -> String {
    let parts = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/');
    Vec::from_iter(parts.map(decode)).join("/")
}

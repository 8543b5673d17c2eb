//! Parses sizes, squares and numbers.

use std::time::Duration;

use crate::engine::{Search, Size, Square, Tick};

/// The longest side that a screen, a trace or a picture takes.
pub const MAX_SCREEN_SIDE: u16 = 100;
/// The longest side for a GIF or a web page. It is lower, since each holds many pictures.
pub const MAX_ANIMATED_SIDE: u16 = 30;
/// These bound a limit on memory, in bytes.
const MIN_MEMORY: f64 = 1024.0 * 1024.0;
const MAX_MEMORY: f64 = 1e18;

/// What is wrong with a typed value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadValue {
    Size,
    SideOver(u16),
    Square,
    OffBoard(Size),
    Order,
    NotKnightMoves,
    /// A move occurs twice in a pasted table. Entries count from 1.
    TableRepeats {
        entry: usize,
        earlier: usize,
        leap: (i8, i8),
        missing: (i8, i8),
    },
    TableHasNoMove {
        entry: usize,
        leap: (i8, i8),
        missing: (i8, i8),
    },
    TableLacksComma(i8, i8),
    Tick,
    TickTooLarge,
    Seconds,
    Memory,
    Seed,
    Speed,
    Encoding,
}

/// Converts a full-width character, as a Chinese input method types it, to its ASCII equivalent.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '\u{3000}' | '\u{a0}' | '\u{202f}' => ' ',
        '、' => ',',
        '−' | '–' => '-',
        '【' => '[',
        '】' => ']',
        _ => c,
    }
}

/// Trims a text, and makes it half-width and lower-case.
pub(super) fn normalised(text: &str) -> String {
    text.trim().chars().map(half_width).collect::<String>().to_lowercase()
}

/// True if the text is one or more digits, and nothing else.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Parses digits. A number too long for `u16` saturates, so that it is reported as too large.
fn whole_number(text: &str) -> Option<u16> {
    let digits = text.trim();
    is_digits(digits).then(|| digits.parse().unwrap_or(u16::MAX))
}

pub fn size(text: &str, max_side: u16) -> Result<Size, BadValue> {
    let text = normalised(text);
    let (rows, cols) = text.split_once(['x', '×', '*']).unwrap_or((&text, &text));
    let rows = whole_number(rows).ok_or(BadValue::Size)?;
    let cols = whole_number(cols).ok_or(BadValue::Size)?;
    match Size::new(rows, cols) {
        Ok(size) if size.longer_side() <= max_side => Ok(size),
        _ => Err(BadValue::SideOver(max_side)),
    }
}

/// Parses `0,6`, `(0,6)`, `0 6`, or a chess name such as `g8`, whose ranks count from the bottom.
pub fn square(text: &str, size: Size) -> Result<Square, BadValue> {
    let text = normalised(text);
    let inner = text.trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let parts: Vec<&str> = inner.split([',', ' ']).filter(|part| !part.is_empty()).collect();
    let square = match parts[..] {
        [x, y] => {
            let x = whole_number(x).ok_or(BadValue::Square)?;
            let y = whole_number(y).ok_or(BadValue::Square)?;
            Square::new(x, y)
        }
        [name] => {
            let (file, rank) = chess_square(name).ok_or(BadValue::Square)?;
            // A rank that is too high wraps round to a huge row, which is off the board.
            Square::new(size.rows().wrapping_sub(rank), file)
        }
        _ => return Err(BadValue::Square),
    };
    if size.contains(square) { Ok(square) } else { Err(BadValue::OffBoard(size)) }
}

/// Parses a lower-case name such as `g8` into its file, from 0, and its rank, from 1.
pub fn chess_square(name: &str) -> Option<(u16, u16)> {
    let file = name.bytes().next().filter(u8::is_ascii_lowercase)?;
    Some(((file - b'a').into(), whole_number(&name[1..])?))
}

/// Parses a tick such as `53`, `1,000,000`, `1_000_000`, `1e12` or `1.5e6`.
pub fn tick(text: &str) -> Result<Tick, BadValue> {
    let text = normalised(text);
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let exponent = whole_number(exponent.trim_start_matches('+')).ok_or(BadValue::Tick)?;
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{integer}{fraction}").replace([',', '_'], "");

    // "1,5" and "1.000" are refused, since they mean different things in different countries.
    let is_grouped_in_threes = integer.split(',').skip(1).all(|group| group.len() == 3);
    if !is_grouped_in_threes || !is_digits(&digits) {
        return Err(BadValue::Tick);
    }
    let zeros = usize::from(exponent).checked_sub(fraction.len()).ok_or(BadValue::Tick)?;
    match format!("{digits}{}", "0".repeat(zeros)).parse() {
        Ok(tick) if tick <= Search::MAX_BACKOFFS => Ok(tick),
        _ => Err(BadValue::TickTooLarge),
    }
}

/// Parses seconds. A limit of 0 means no limit, and gives `None`.
pub fn time_limit(text: &str) -> Result<Option<Duration>, BadValue> {
    let seconds: f64 =
        normalised(text).trim_end_matches('s').parse().map_err(|_| BadValue::Seconds)?;
    let limit = Duration::try_from_secs_f64(seconds).map_err(|_| BadValue::Seconds)?;
    Ok((seconds > 0.0).then_some(limit))
}

/// Parses a size such as `512M` or `8G` into bytes.
pub fn memory(text: &str) -> Result<u64, BadValue> {
    let text = normalised(text);
    let text = text.trim_end_matches('b').trim_end_matches('i');
    let (number, unit) = split_off_unit(text);
    let number: f64 = number.trim().parse().map_err(|_| BadValue::Memory)?;
    let bytes = number * unit as f64;
    if (MIN_MEMORY..MAX_MEMORY).contains(&bytes) { Ok(bytes as u64) } else { Err(BadValue::Memory) }
}

/// Splits a text such as `8g` into its number and the bytes in its unit.
fn split_off_unit(text: &str) -> (&str, u64) {
    for (suffix, bytes) in [('k', 1 << 10), ('m', 1 << 20), ('g', 1 << 30), ('t', 1 << 40)] {
        if let Some(number) = text.strip_suffix(suffix) {
            return (number, bytes);
        }
    }
    (text, 1)
}

pub fn seed(text: &str) -> Result<u64, BadValue> {
    normalised(text).parse().map_err(|_| BadValue::Seed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes() {
        for text in ["5x6", "5X6", "5×6", "5*6", " 5 x 6 ", "５ｘ６"] {
            assert_eq!(size(text, 100).ok(), Size::new(5, 6).ok(), "{text}");
        }
        for text in ["", "x", "5x", "-3", "5x6x7", "8.5"] {
            assert_eq!(size(text, 100), Err(BadValue::Size), "{text}");
        }
        for text in ["0", "101", "3x99999999999999999999"] {
            assert_eq!(size(text, 100), Err(BadValue::SideOver(100)), "{text}");
        }
    }

    #[test]
    fn squares() {
        for text in ["0,6", "(0,6)", "0 6", "（0，6）", "g8", "G8", "( 0, 6 )", "[0,6]"] {
            assert_eq!(square(text, Size::CHESS), Ok(Square::new(0, 6)), "{text}");
        }
        for text in ["8,0", "a9", "a0", "i1", "99999999999,1"] {
            assert_eq!(square(text, Size::CHESS), Err(BadValue::OffBoard(Size::CHESS)), "{text}");
        }
        for text in ["", "6", "-1,2", "1,2,3", "é8"] {
            assert_eq!(square(text, Size::CHESS), Err(BadValue::Square), "{text}");
        }
    }

    #[test]
    fn numbers() {
        for text in ["1000000", "1,000,000", "1_000_000", "1e6", "1E+6", "0.1e7"] {
            assert_eq!(tick(text), Ok(1_000_000), "{text}");
        }
        for text in ["", "-1", "1.5", "1.000", "1,5", "e5", "1e-2", "ten"] {
            assert_eq!(tick(text), Err(BadValue::Tick), "{text}");
        }
        assert_eq!(tick("1e39"), Err(BadValue::TickTooLarge));
        assert_eq!(memory("512M"), Ok(512 << 20));
        assert_eq!(memory("8GiB"), Ok(8 << 30));
        assert_eq!(memory("512"), Err(BadValue::Memory));
        assert_eq!(memory("nanG"), Err(BadValue::Memory));
        assert_eq!(time_limit("0"), Ok(None));
        assert_eq!(time_limit("-1"), Err(BadValue::Seconds));
    }
}

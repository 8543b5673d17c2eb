//! Parses a knight's path, written as a list of squares.

use super::values::{BadValue, is_digits, normalised, square};
use crate::engine::{Size, Square};

/// The text that could not be read as a square of the board, and the reason.
#[derive(Debug, PartialEq, Eq)]
pub struct BadSquare(pub String, pub BadValue);

/// Parses squares in any form that `square` reads, between spaces, brackets, semicolons or arrows.
pub fn path(text: &str, size: Size) -> Result<Vec<Square>, BadSquare> {
    let text = normalised(text).replace("->", "→");
    let mut squares = Vec::new();
    for group in text.split(['(', ')', '[', ']', ';', '→']) {
        for name in square_names(group) {
            squares.push(square(&name, size).map_err(|why| BadSquare(name, why))?);
        }
    }
    Ok(squares)
}

/// Splits a text that has no brackets, semicolons or arrows into one piece for each square.
fn square_names(text: &str) -> Vec<String> {
    let words: Vec<&str> = text
        .split_whitespace()
        .map(|word| word.trim_matches(','))
        .filter(|word| !word.is_empty())
        .collect();
    if words.iter().all(|word| is_digits(word)) {
        // Bare numbers are taken in pairs, since `0 6` is a square too.
        words.chunks(2).map(|pair| pair.join(",")).collect()
    } else {
        words.into_iter().map(str::to_owned).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths() {
        let squares = [(0, 0), (1, 2), (0, 4)].map(|(x, y)| Square::new(x, y));
        for text in [
            "0,0 1,2 0,4",
            " 0,0, 1,2,\n0,4 ",
            "0 0 1 2 0 4",
            "0, 0  1, 2  0, 4",
            "(0,0)(1,2) ( 0, 4 )",
            "[(0, 0), (1, 2), (0, 4)]",
            "（0，0）→（1，2）→（0，4）",
            "0,0 -> 1,2 -> 0,4",
            "0,0;1,2;0,4",
            "a8 C7 e8",
            "a8, 1,2 (0 4)",
        ] {
            assert_eq!(path(text, Size::CHESS), Ok(squares.into()), "{text}");
        }
        for (text, name) in
            [("0,0 1", "1"), ("0 0 1", "1"), ("0,0,2 1,2,0", "0,0,2"), ("-1,2", "-1,2")]
        {
            assert_eq!(path(text, Size::CHESS), Err(BadSquare(name.into(), BadValue::Square)));
        }
        let outside = BadSquare("1,8".into(), BadValue::OffBoard(Size::CHESS));
        assert_eq!(path("0,6 1,8", Size::CHESS), Err(outside));
    }
}

//! Looks for a count of back-offs that is known beforehand, whatever words stand beside it.

use rustc_hash::FxHashMap;

use super::tokens::{TokenKind, tokens};
use crate::engine::Tick;
use crate::language::grouped;
use crate::marking::moves::MIN_TOUR_AREA;

/// A count up to this could be a step on a board that the file prints.
const MAX_STEP: Tick = 400;
/// This many numbers with no word between them are a row of a board, or a part of a route.
const NUMBERS_IN_A_ROW: usize = 3;
/// A file with more kinds of line than this is prose, and the rest need not be counted.
const MAX_LINE_SHAPES: usize = 10_000;

/// The words of a line, and how many numbers it has. The lines of a list all have one shape.
#[derive(Clone, PartialEq, Eq, Hash)]
struct LineShape {
    words: String,
    numbers: usize,
}

pub struct CountSearch {
    count: Tick,
    /// The count as it may be printed: `479466`, `479,466`, `479 466` and so on.
    spellings: Vec<String>,
    is_found: bool,
    /// How many lines have each shape. It is kept only for a count that could be a step.
    lines_shaped: FxHashMap<LineShape, usize>,
    /// The shapes of the lines that hold such a count.
    shapes_with_count: Vec<LineShape>,
}

impl CountSearch {
    pub fn new(count: Tick) -> Self {
        let separators = ["", ",", " ", "_", "."];
        let spellings = separators.map(|separator| grouped(count).replace(',', separator));
        Self {
            count,
            spellings: spellings.into(),
            is_found: false,
            lines_shaped: FxHashMap::default(),
            shapes_with_count: Vec::new(),
        }
    }

    pub fn take(&mut self, line: &str) {
        let has_count = self.spellings.iter().any(|spelling| has_number(line, spelling));
        if self.count > MAX_STEP {
            self.is_found |= has_count;
        } else if self.lines_shaped.len() < MAX_LINE_SHAPES && !has_row_of_numbers(line) {
            let shape = shape_of(line);
            if has_count && !self.shapes_with_count.contains(&shape) {
                self.shapes_with_count.push(shape.clone());
            }
            *self.lines_shaped.entry(shape).or_default() += 1;
        }
    }

    /// Whether the count stands outside every board, and every route with one square a line.
    pub fn is_found(&self) -> bool {
        let is_no_list = |shape: &LineShape| self.lines_shaped[shape] < MIN_TOUR_AREA;
        self.is_found || self.shapes_with_count.iter().any(is_no_list)
    }
}

/// Whether the line has this number, and not only a longer or a negative one with the same digits.
fn has_number(line: &str, number: &str) -> bool {
    line.match_indices(number).any(|(at, _)| {
        begins_a_number(&line[..at], number) && ends_a_number(&line[at + number.len()..])
    })
}

fn begins_a_number(before: &str, number: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    // Zeros in front do not change a number.
    let unpadded = before.trim_end_matches('0');
    let zeros = before.len() - unpadded.len();
    let follows_digits_and =
        |sign: char| unpadded.strip_suffix(sign).is_some_and(|rest| rest.ends_with(is_digit));

    let is_fraction = follows_digits_and('.');
    let first_group = zeros + number.find(|c| !is_digit(c)).unwrap_or(number.len());
    let is_later_group = first_group == 3 && follows_digits_and(',');
    let is_negative = unpadded
        .strip_suffix('-')
        .is_some_and(|rest| rest.is_empty() || rest.ends_with([' ', '=', ':']));
    !unpadded.ends_with(is_digit) && !is_fraction && !is_later_group && !is_negative
}

fn ends_a_number(after: &str) -> bool {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let has_fraction =
        after.strip_prefix('.').is_some_and(|rest| digits(rest.trim_start_matches('0')) > 0);
    let has_later_group = after.strip_prefix(',').is_some_and(|rest| digits(rest) == 3);
    digits(after) == 0 && !has_fraction && !has_later_group
}

fn has_row_of_numbers(line: &str) -> bool {
    let mut in_a_row = 0;
    for token in tokens(line) {
        in_a_row = if token.kind == TokenKind::Word { 0 } else { in_a_row + 1 };
        if in_a_row == NUMBERS_IN_A_ROW {
            return true;
        }
    }
    false
}

/// A single letter is left out, since it may be a part of a chess name such as `g8`.
fn shape_of(line: &str) -> LineShape {
    let mut words = String::new();
    let mut numbers = 0;
    for token in tokens(line) {
        match token.kind {
            TokenKind::Word if token.text.len() > 1 => words.push_str(token.text),
            TokenKind::Word => {}
            TokenKind::Integer(_) | TokenKind::Decimal => numbers += 1,
        }
    }
    LineShape { words, numbers }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_found(count: Tick, text: &str) -> bool {
        let mut search = CountSearch::new(count);
        for line in text.lines() {
            search.take(line);
        }
        search.is_found()
    }

    #[test]
    fn the_count_is_found_under_any_label() {
        for text in [
            "撤销了479466次",
            "479466",
            "3,2,479466",
            "pops: 479,466.",
            "n = 479 466Press any key",
            "undone -> 000479466.0",
            "start 3 2, steps 64 479466",
        ] {
            assert!(is_found(479_466, text), "{text}");
        }
        assert!(is_found(16, " 1 20 17 12  3\n16 11  2  7 18\npops: 16, pushes: 40"));
    }

    #[test]
    fn a_part_of_a_number_or_of_a_board_is_no_count() {
        for text in ["1479466", "4794660", "n = -479466", "1,479,466", "479466.5", "2.479466"] {
            assert!(!is_found(479_466, text), "{text}");
        }
        assert!(!is_found(16, "row 1: 16 11  2  7 18\ncount = 17"));
        assert!(!is_found(16, "3,242,016 and 16,384"));
        let route: String = (1..=25).map(|step| format!("step {step}: g8\n")).collect();
        assert!(!is_found(16, &route));
    }
}

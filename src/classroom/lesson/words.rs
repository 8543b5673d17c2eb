//! Splits an `@` line into words, however it was typed.

use crate::engine::Size;
use crate::notation::{self, BadValue, half_width};

/// Returns the lower-case words before any `#`. A value such as `( 0, 6 )` or `5 x 6` is one word.
pub fn words(text: &str) -> Vec<String> {
    let text: String = text.chars().map(half_width).take_while(|&c| c != '#').collect();
    let text = text.to_lowercase().replace(['=', ':', ';', '"', '“', '”'], " ");
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| word.trim_start_matches("--")) {
        match words.last_mut() {
            Some(last) if belong_together(last, word) => {
                // The space is kept, since it may be all that separates two squares of a list.
                if is_unfinished(last, word) && last.matches(',').count() > 1 {
                    last.push(' ');
                }
                last.push_str(word);
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
        .into_iter()
        .map(|word| word.trim_end_matches(',').to_owned())
        .filter(|word| !word.is_empty())
        .collect()
}

/// Whether two words are pieces of one value that was typed with spaces in it.
fn belong_together(first: &str, second: &str) -> bool {
    let are_bracketed_pairs = first.ends_with(')') && first.len() > 1 && second.starts_with('(');
    is_unfinished(first, second)
        || second.starts_with([',', ')'])
        || are_one_size(first, second)
        || are_bracketed_pairs
}

/// Whether `first` breaks off after a bracket, or after a comma with a number still to come.
fn is_unfinished(first: &str, second: &str) -> bool {
    let is_list = first.ends_with(',') && !first.starts_with(char::is_alphabetic);
    let goes_on = second.starts_with(|c: char| c.is_ascii_digit() || "(-".contains(c));
    first.ends_with('(') || (is_list && goes_on)
}

/// Whether a size such as `5x6` was split before or after its `x`.
fn are_one_size(first: &str, second: &str) -> bool {
    const TIMES: [char; 3] = ['x', '×', '*'];
    let is_digit = |c: char| c.is_ascii_digit();
    let is_split_before = first.ends_with(is_digit)
        && second.strip_prefix(TIMES).is_some_and(|rest| rest.chars().all(is_digit));
    let is_split_after = first.starts_with(is_digit) && first.ends_with(TIMES);
    is_split_before || is_split_after
}

/// A square counts even if it is off the board, so that the error can say so.
pub fn is_square(word: &str) -> bool {
    notation::square(word, largest_board()) != Err(BadValue::Square)
        && notation::tick(word).is_err()
}

pub fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit() || c == '-')
}

/// Removes the leading words that are squares, and returns them as one string.
pub fn take_squares(rest: &mut &[String]) -> String {
    let are_squares =
        |word: &&String| is_square(word) || notation::path(word, largest_board()).is_ok();
    let (squares, after) = rest.split_at(rest.iter().take_while(are_squares).count());
    *rest = after;
    squares.join(" ")
}

fn largest_board() -> Size {
    Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap_or(Size::CHESS)
}

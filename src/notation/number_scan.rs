//! Finds the numbers in pasted code, whatever its language, and what the names around them suggest.

use super::values::is_digits;

/// A text with this many commas is taken to separate its numbers with them.
const MIN_COMMAS_IN_A_LIST: usize = 9;
const MAX_NAME_CHARS: usize = 40;
const ROW_NAMES: [&str; 4] = ["r", "dr", "rs", "行"];
const COLUMN_NAMES: [&str; 4] = ["c", "dc", "cs", "列"];

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    Row,
    Column,
}

/// A number in the text, with the axis and the array that the names before it suggest.
#[derive(Clone)]
pub struct ScannedNumber {
    pub value: i8,
    pub axis: Option<Axis>,
    pub array: Option<String>,
    /// Two numbers are in the same group if no bracket, `;` or `=` lies between them.
    pub group: usize,
    /// True if only a minus sign separates this number from the last, in a list with commas.
    pub lacks_comma: bool,
    /// Two numbers are in the same list if no name, `;` or `=` lies between them.
    pub list: usize,
}

/// Removes the comments of C, C++, Java and Python.
pub fn without_comments(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(|line| up_to("#", up_to("//", line))).collect();
    let mut text = lines.join("\n");
    while let Some((before, rest)) = text.split_once("/*") {
        let after = rest.split_once("*/").map_or("", |(_, after)| after);
        text = format!("{before} {after}");
    }
    text
}

/// Returns the part of a line before a marker, or the whole line if it has none.
fn up_to<'a>(marker: &str, line: &'a str) -> &'a str {
    line.split_once(marker).map_or(line, |(before, _)| before)
}

/// Returns the axis that a lower-case name, such as `dr` or `col_step`, stands for.
pub fn axis_of(name: &str) -> Option<Axis> {
    let suggests_row = name.contains("row") || ROW_NAMES.contains(&name);
    let suggests_column = name.contains("col") || COLUMN_NAMES.contains(&name);
    match (suggests_row, suggests_column) {
        (true, false) => Some(Axis::Row),
        (false, true) => Some(Axis::Column),
        _ => None,
    }
}

pub fn is_part_of_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn scan_numbers(text: &str) -> Vec<ScannedNumber> {
    let has_commas = text.matches(',').count() >= MIN_COMMAS_IN_A_LIST;
    let mut scanner = NumberScanner { has_commas, ..NumberScanner::default() };
    let mut rest = text;
    while let Some(start) = rest.find(is_part_of_word) {
        let (punctuation, from_word) = rest.split_at(start);
        let end = from_word.find(|c| !is_part_of_word(c)).unwrap_or(from_word.len());
        let (word, after_word) = from_word.split_at(end);
        scanner.read_punctuation(punctuation);
        if is_digits(word) {
            scanner.read_number(punctuation, word);
        } else {
            scanner.read_name(word);
        }
        rest = after_word;
    }
    scanner.numbers
}

/// What is known from the text that has been read so far.
#[derive(Default)]
struct NumberScanner {
    numbers: Vec<ScannedNumber>,
    has_commas: bool,
    axis: Option<Axis>,
    array: Option<String>,
    group: usize,
    list: usize,
    /// This becomes the array's name if a `=` follows.
    last_name: Option<String>,
    /// True from a `:` to the next `=`. A type is no name: in `dx: i8 = `, the name is `dx`.
    is_in_a_type: bool,
    is_after_a_number: bool,
}

impl NumberScanner {
    fn read_punctuation(&mut self, punctuation: &str) {
        if punctuation.contains('=') {
            self.array = self.last_name.take();
            self.is_in_a_type = false;
        } else if punctuation.contains(':') {
            self.is_in_a_type = true;
        }
        if punctuation.contains(['(', ')', '{', '}', '[', ']', ';', '=']) {
            self.group += 1;
        }
    }

    /// `punctuation` is what stands between the last word and these digits.
    fn read_number(&mut self, punctuation: &str, digits: &str) {
        let magnitude: i8 = digits.parse().unwrap_or(i8::MAX);
        // The 2 in `x -= 2` counts as negative too.
        let is_negative = punctuation.trim_end().trim_end_matches('=').ends_with('-');
        if !self.is_after_a_number || punctuation.contains([';', '=']) {
            self.list += 1;
        }
        self.numbers.push(ScannedNumber {
            list: self.list,
            value: if is_negative { -magnitude } else { magnitude },
            axis: self.axis,
            array: self.array.clone(),
            group: self.group,
            // To a compiler, `-2 -1` in a list with commas is one entry.
            lacks_comma: self.has_commas && self.is_after_a_number && punctuation.trim() == "-",
        });
        self.is_after_a_number = true;
    }

    fn read_name(&mut self, name: &str) {
        if let Some(axis) = axis_of(name) {
            self.axis = Some(axis);
        }
        if !self.is_in_a_type {
            self.last_name = Some(name.chars().take(MAX_NAME_CHARS).collect());
        }
        self.is_after_a_number = false;
    }
}

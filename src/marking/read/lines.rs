//! What one line holds, for finding boards and routes.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::Unreadable;
use super::claims::stated_count;
use super::found::{StatedCount, Wording};
use super::tokens::{LineToken, LineTokens, TokenKind, tokens};
use crate::marking::moves::Pair;
use crate::notation::chess_square;

/// This is enough for the largest board as a numbered list of squares.
const MAX_NUMBERS: usize = 12_500_000;
/// A line that is past both of these limits is prose, and not worth a closer look.
const MAX_HEADING_LENGTH: usize = 150;
const MAX_LETTERS_PER_DIGIT: usize = 4;
/// A line that names one square has at most this many numbers: the step, x and y.
const MAX_NUMBERS_FOR_A_SQUARE: usize = 3;
/// This stands for a number that no board could hold.
pub const HUGE: i32 = i32::MAX;

#[derive(Clone)]
pub enum LineContent {
    /// Blank, or only a ruled line.
    Gap,
    Prose,
    /// A stated number of back-offs.
    Count(Box<StatedCount>),
    Numbers(Vec<i32>),
    /// Row and column.
    Pairs(Vec<Pair>),
    /// The rank from 1, and the file from 0.
    Chess(Vec<Pair>),
}

#[derive(Clone)]
pub struct FileLine {
    pub number: usize,
    pub content: LineContent,
    pub wording: Option<Wording>,
    /// Whether its numbers are in brackets, as those of a printed list are.
    pub is_list: bool,
}

/// A whole number, with how it stands to the one before.
#[derive(Clone, Copy)]
struct NumberOnLine {
    value: i32,
    is_after_a_bracket: bool,
    is_in_brackets: bool,
    /// Whether a comma, and nothing else, comes between it and the number before.
    is_tight: bool,
}

/// What has been met so far, on the way along a line.
#[derive(Default)]
struct Scan {
    /// The longest run of numbers that no word interrupts.
    longest: Vec<NumberOnLine>,
    /// The run that is being read.
    run: Vec<NumberOnLine>,
    /// The first few numbers, wherever they stand.
    loose: Vec<i32>,
    chess: Vec<Pair>,
    /// A hash of the words, if there have been any.
    wording: Option<FxHasher>,
    brackets_open: usize,
}

/// Says what a line holds. A nested list gives one line for each of its rows. `numbers_in_file`
/// is a running total, which is kept within a limit.
pub fn read(
    text: &str,
    number: usize,
    numbers_in_file: &mut usize,
) -> Result<Vec<FileLine>, Unreadable> {
    if is_long_prose(text) {
        let prose = FileLine { number, content: LineContent::Prose, wording: None, is_list: false };
        return Ok(vec![prose]);
    }
    let scan = scan(text, numbers_in_file)?;
    let run = &scan.longest;
    let wording = scan.wording.as_ref().map(|hasher| hasher.finish() as Wording);
    let is_list = run.iter().rev().take(2).all(|number| number.is_in_brackets);
    let line_with = |content| FileLine { number, content, wording, is_list };

    if wording.is_some()
        && let Some(count) = stated_count(text)
    {
        let count = line_with(LineContent::Count(Box::new(count)));
        // The digits of "3,242,001" are no row.
        let has_row = run.len() >= 3 && !run[1..].iter().all(|number| number.is_tight);
        return Ok(if has_row { vec![line_with(as_row(run)), count] } else { vec![count] });
    }
    if is_nested_list(run) {
        return Ok(groups_in_brackets(run).map(|row| line_with(as_row(row))).collect());
    }
    Ok(vec![line_with(content_of(scan))])
}

fn is_long_prose(text: &str) -> bool {
    if text.len() <= MAX_HEADING_LENGTH {
        return false;
    }
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    letters > MAX_LETTERS_PER_DIGIT * digits
}

/// Decides what a line is, once it is known to be neither a count nor a nested list.
fn content_of(scan: Scan) -> LineContent {
    let run = &scan.longest;
    let has_words = scan.wording.is_some();
    if scan.chess.len() >= 2 || (scan.chess.len() == 1 && run.len() < 2) {
        LineContent::Chess(scan.chess)
    } else if has_pairs_in_brackets(run) {
        LineContent::Pairs(groups_in_brackets(run).map(as_pair).collect())
    } else if has_pairs_with_commas(run) {
        LineContent::Pairs(run.chunks(2).map(as_pair).collect())
    } else if run.len() >= 2 || (run.len() == 1 && !has_words) {
        as_row(run)
    } else if let [x, y] | [_, x, y] = scan.loose[..] {
        // This may be "x=0, y=4", with or without a step's number before it.
        LineContent::Pairs(vec![(x, y)])
    } else if has_words {
        LineContent::Prose
    } else {
        LineContent::Gap
    }
}

fn as_row(numbers: &[NumberOnLine]) -> LineContent {
    LineContent::Numbers(numbers.iter().map(|number| number.value).collect())
}

fn as_pair(numbers: &[NumberOnLine]) -> Pair {
    (numbers[0].value, numbers[1].value)
}

fn groups_in_brackets(run: &[NumberOnLine]) -> impl Iterator<Item = &[NumberOnLine]> {
    run.chunk_by(|_, next| !next.is_after_a_bracket).filter(|group| group[0].is_in_brackets)
}

/// Whether it is like `[[1, 4, 7], [12, 9, 2]]`.
fn is_nested_list(run: &[NumberOnLine]) -> bool {
    groups_in_brackets(run).filter(|group| group.len() >= 3).count() >= 2
}

/// Whether it is like `(0, 0) (1, 2)`. Each pair may have its step beside it, and one more number
/// may be to spare.
fn has_pairs_in_brackets(run: &[NumberOnLine]) -> bool {
    let mut pairs = 0;
    for group in groups_in_brackets(run) {
        if group.len() != 2 {
            return false;
        }
        pairs += 1;
    }
    pairs > 0 && run.len() <= MAX_NUMBERS_FOR_A_SQUARE * pairs + 1
}

/// Whether it is like `0,0 1,2`.
fn has_pairs_with_commas(run: &[NumberOnLine]) -> bool {
    run.len() >= 4 && run.chunks(2).all(|two| two.len() == 2 && !two[0].is_tight && two[1].is_tight)
}

fn scan(text: &str, numbers_in_file: &mut usize) -> Result<Scan, Unreadable> {
    let mut scan = Scan::default();
    let mut tokens = tokens(text);
    loop {
        let before = tokens.rest;
        let Some(token) = tokens.next() else { break };
        let is_after_a_bracket = scan.pass_brackets(token.gap);
        // A row's last number may run into the next word, as in "7count=16".
        let letters = tokens.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let ends_a_row = token.kind != TokenKind::Word && scan.run.len() >= 2 && letters >= 3;
        if token.text.is_ascii() && !ends_a_row {
            skip_what_touches(&mut tokens);
        }
        let term = &before[token.gap.len()..before.len() - tokens.rest.len()];
        if term == token.text
            && let Some(value) = token.signed()
        {
            scan.add_number(value, token, tokens.rest, is_after_a_bracket);
            *numbers_in_file += 1;
        } else if let Some(names) = chess_names(term) {
            *numbers_in_file += names.len();
            scan.chess.extend(names);
        } else {
            scan.add_word(term);
        }
        if *numbers_in_file > MAX_NUMBERS {
            return Err(Unreadable::TooManyNumbers);
        }
    }
    scan.pass_brackets(tokens.rest);
    scan.end_run();
    Ok(scan)
}

/// Letters and digits with nothing between them are one term: a name such as `g8`, or a word such as `8x8`.
fn skip_what_touches(tokens: &mut LineTokens) {
    while tokens.rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        tokens.next();
    }
}

impl Scan {
    /// Counts the brackets that open and close among these signs, and says whether there were any.
    fn pass_brackets(&mut self, signs: &str) -> bool {
        let mut has_bracket = false;
        for sign in signs.bytes() {
            match sign {
                b'(' | b'[' | b'{' => self.brackets_open += 1,
                b')' | b']' | b'}' => self.brackets_open = self.brackets_open.saturating_sub(1),
                _ => continue,
            }
            has_bracket = true;
        }
        has_bracket
    }

    fn add_number(
        &mut self,
        mut value: i32,
        token: LineToken,
        after: &str,
        is_after_a_bracket: bool,
    ) {
        // A dash may be a rule or a separator, and "-1-" is a decorated 1.
        let is_separator = token.gap.ends_with("--") || (token.gap == "-" && !self.run.is_empty());
        let is_decorated = after
            .strip_prefix('-')
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
        if is_separator || is_decorated {
            value = value.abs();
        }
        // One more than a square needs is kept, to show that the line has too many.
        if self.loose.len() <= MAX_NUMBERS_FOR_A_SQUARE {
            self.loose.push(value);
        }
        self.run.push(NumberOnLine {
            value,
            is_after_a_bracket,
            is_in_brackets: self.brackets_open > 0,
            is_tight: token.gap == ",",
        });
    }

    fn add_word(&mut self, term: &str) {
        let word = term.trim_matches(|c: char| !c.is_alphabetic());
        word.hash(self.wording.get_or_insert_default());
        self.end_run();
    }

    fn end_run(&mut self) {
        if self.run.len() >= self.longest.len() {
            std::mem::swap(&mut self.longest, &mut self.run);
        }
        self.run.clear();
    }
}

/// Reads `g8`, `G8` or `Ng8`, or four or more names that run together, as in `a2c3d1b2`.
fn chess_names(term: &str) -> Option<Vec<Pair>> {
    let term = match term.strip_prefix('N') {
        Some(square) if square.starts_with(char::is_lowercase) => square,
        _ => term,
    };
    let name_length = if term.len() >= 8 { 2 } else { term.len() };
    term.as_bytes().chunks(name_length).take(MAX_NUMBERS + 1).map(chess_name).collect()
}

fn chess_name(name: &[u8]) -> Option<Pair> {
    let (file, rank) = chess_square(&str::from_utf8(name).ok()?.to_ascii_lowercase())?;
    (1..=99).contains(&rank).then_some((rank.into(), file.into()))
}

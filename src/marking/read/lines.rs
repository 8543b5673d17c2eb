//! What one line holds, for finding boards and routes.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::Unreadable;
use super::claims::stated_count;
use super::found::{StatedCount, Wording};
use super::tokens::{Kind, Token, Tokens, tokens};
use crate::marking::moves::Pair;
use crate::notation::chess_square;

/// Enough for the largest board as a numbered list of squares.
const MAX_NUMBERS: usize = 12_500_000;
/// A longer line, with this many letters for each digit, is prose and not worth a closer look.
const LONGEST_HEADING: usize = 150;
const LETTERS_A_DIGIT: usize = 4;
/// Stands for a number that no board could hold.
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
struct Entry {
    value: i32,
    is_after_a_bracket: bool,
    is_in_brackets: bool,
    /// Whether a comma, and nothing else, comes between them.
    is_tight: bool,
}

#[derive(Default)]
struct Scan {
    /// The longest run of numbers that no word interrupts, and the run being read.
    longest: Vec<Entry>,
    run: Vec<Entry>,
    /// The first few numbers, wherever they stand.
    loose: Vec<i32>,
    chess: Vec<Pair>,
    wording: Option<FxHasher>,
    brackets_open: usize,
}

/// A nested list gives one line for each of its rows. `numbers` counts those of the whole file.
pub fn read(text: &str, number: usize, numbers: &mut usize) -> Result<Vec<FileLine>, Unreadable> {
    let count = |is: fn(&u8) -> bool| text.bytes().filter(is).count();
    if text.len() > LONGEST_HEADING
        && count(u8::is_ascii_alphabetic) > LETTERS_A_DIGIT * count(u8::is_ascii_digit)
    {
        return Ok(vec![FileLine {
            number,
            content: LineContent::Prose,
            wording: None,
            is_list: false,
        }]);
    }
    let Scan { longest: entries, loose, chess, wording, .. } = scan(text, numbers)?;
    let wording = wording.map(|hasher| hasher.finish() as Wording);
    let is_list = entries.iter().rev().take(2).all(|entry| entry.is_in_brackets);
    let line = |content| FileLine { number, content, wording, is_list };
    let values =
        |entries: &[Entry]| LineContent::Numbers(entries.iter().map(|it| it.value).collect());
    let pair = |entries: &[Entry]| (entries[0].value, entries[1].value);
    let groups = || {
        let groups = entries.chunk_by(|_, next| !next.is_after_a_bracket);
        groups.filter(|group| group[0].is_in_brackets)
    };
    let alternating = entries.len() >= 4
        && entries.chunks(2).all(|two| two.len() == 2 && !two[0].is_tight && two[1].is_tight);
    let count = wording.and_then(|_| stated_count(text)).map(Box::new);
    // The digits of "3,242,001" are no row.
    let is_row = entries.len() >= 3 && !entries[1..].iter().all(|entry| entry.is_tight);
    let content = match count {
        Some(count) if is_row => {
            return Ok(vec![line(values(&entries)), line(LineContent::Count(count))]);
        }
        Some(count) => LineContent::Count(count),
        None if groups().filter(|group| group.len() >= 3).count() >= 2 => {
            return Ok(groups().map(|row| line(values(row))).collect());
        }
        None if chess.len() >= 2 || (chess.len() == 1 && entries.len() < 2) => {
            LineContent::Chess(chess)
        }
        None if groups().next().is_some()
            && groups().all(|group| group.len() == 2)
            && entries.len() < 3 * groups().count() + 2 =>
        {
            LineContent::Pairs(groups().map(pair).collect())
        }
        None if alternating => LineContent::Pairs(entries.chunks(2).map(pair).collect()),
        None if entries.len() >= 2 || (entries.len() == 1 && wording.is_none()) => values(&entries),
        // Perhaps "x=0, y=4", after a step's number or not.
        None if (2..=3).contains(&loose.len()) => {
            LineContent::Pairs(vec![(loose[loose.len() - 2], loose[loose.len() - 1])])
        }
        None if wording.is_some() => LineContent::Prose,
        None => LineContent::Gap,
    };
    Ok(vec![line(content)])
}

fn scan(text: &str, numbers: &mut usize) -> Result<Scan, Unreadable> {
    let (mut scan, mut tokens) = (Scan::default(), tokens(text));
    loop {
        let before = tokens.rest;
        let Some(token) = tokens.next() else { break };
        let is_after_a_bracket = scan.pass_brackets(token.gap);
        // A row's last number may run into the next word, as in "7count=16".
        let letters = tokens.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let ends_a_row = token.kind != Kind::Word && scan.run.len() >= 2 && letters >= 3;
        if token.text.is_ascii() && !ends_a_row {
            skip_what_touches(&mut tokens);
        }
        let term = &before[token.gap.len()..before.len() - tokens.rest.len()];
        let names = scan.chess.len();
        match token.signed().filter(|_| term == token.text) {
            Some(value) => scan.add(value, token, tokens.rest, is_after_a_bracket),
            None if add_chess_names(term, &mut scan.chess) => {}
            None => {
                term.trim_matches(|c: char| !c.is_alphabetic())
                    .hash(scan.wording.get_or_insert_default());
                scan.end_run();
                continue;
            }
        }
        *numbers += (scan.chess.len() - names).max(1);
        if *numbers > MAX_NUMBERS {
            return Err(Unreadable::TooManyNumbers);
        }
    }
    scan.pass_brackets(tokens.rest);
    scan.end_run();
    Ok(scan)
}

/// Letters and digits with nothing between them are one term: a name such as `g8`, or a word such as `8x8`.
fn skip_what_touches(tokens: &mut Tokens) {
    while tokens.rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        tokens.next();
    }
}

impl Scan {
    /// Counts the brackets that open and close among these signs. True if there was any.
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

    fn add(&mut self, mut value: i32, token: Token, after: &str, is_after_a_bracket: bool) {
        // A dash may be a rule or a separator, and "-1-" is a decorated 1.
        let is_separator = token.gap.ends_with("--") || (token.gap == "-" && !self.run.is_empty());
        let frames = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        if is_separator || after.strip_prefix('-').is_some_and(frames) {
            value = value.abs();
        }
        self.loose.extend((self.loose.len() < 4).then_some(value));
        let (is_in_brackets, is_tight) = (self.brackets_open > 0, token.gap == ",");
        self.run.push(Entry { value, is_after_a_bracket, is_in_brackets, is_tight });
    }

    fn end_run(&mut self) {
        if self.run.len() >= self.longest.len() {
            std::mem::swap(&mut self.longest, &mut self.run);
        }
        self.run.clear();
    }
}

/// `g8`, `G8` or `Ng8`; or four or more run together, as in `a2c3d1b2`. False if it is none of those.
fn add_chess_names(term: &str, names: &mut Vec<Pair>) -> bool {
    let term =
        term.strip_prefix('N').filter(|rest| rest.starts_with(char::is_lowercase)).unwrap_or(term);
    let length = if term.len() >= 8 { 2 } else { term.len() };
    let name = |name: &[u8]| {
        let (file, rank) = chess_square(&str::from_utf8(name).ok()?.to_ascii_lowercase())?;
        (1..=99).contains(&rank).then_some((rank.into(), file.into()))
    };
    let found: Option<Vec<Pair>> =
        term.as_bytes().chunks(length).take(MAX_NUMBERS + 1).map(name).collect();
    found.map(|found| names.extend(found)).is_some()
}

//! What one line of a file holds.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::Unreadable;
use super::counts::stated_count;
use crate::engine::Tick;
use crate::notation::chess_square;

/// Enough for the largest board as a numbered list of squares.
const MOST_NUMBERS: usize = 12_500_000;
/// A longer line, with this many letters for each digit, is prose and not worth a closer look.
const LONGEST_HEADING: usize = 150;
const LETTERS_A_DIGIT: usize = 4;
const DEEPEST_BRACKETS: usize = 16;
/// Stands for a number that no board could hold.
pub const HUGE: i32 = i32::MAX;

/// Boxed throughout, since a file may have millions of lines.
pub enum Content {
    /// Blank, or only a ruled line.
    Gap,
    Prose,
    /// A stated number of back-offs.
    Count(Box<Tick>),
    Numbers(Box<[i32]>),
    /// Row and column.
    Pairs(Box<[(i32, i32)]>),
    /// The rank from 1, and the file from 0.
    Chess(Box<[(i32, i32)]>),
}

pub struct FileLine {
    pub number: usize,
    pub content: Content,
    /// A hash of the line's words, if it has any: lines printed by one statement share it.
    pub wording: Option<u32>,
}

#[derive(Clone, Copy)]
struct Figure {
    value: i32,
    /// Counts the brackets passed, so that figures in one pair of brackets share it.
    group: u32,
    bracketed: bool,
    /// Whether a comma, and nothing else, comes between it and the figure before.
    tight: bool,
}

#[derive(Default)]
struct Scan {
    /// The longest run of figures that no word interrupts, and the run being read.
    best: Vec<Figure>,
    run: Vec<Figure>,
    /// The first few figures, wherever they stand.
    loose: Vec<i32>,
    chess: Vec<(i32, i32)>,
    wording: Option<FxHasher>,
}

/// A nested list gives one line for each of its rows. `numbers` counts those of the whole file.
pub fn read(text: &str, number: usize, numbers: &mut usize) -> Result<Vec<FileLine>, Unreadable> {
    if let Some(row) = bare_row(text) {
        *numbers += row.len();
        return match *numbers > MOST_NUMBERS {
            true => Err(Unreadable::TooManyNumbers),
            false => {
                Ok(vec![FileLine { number, content: Content::Numbers(row.into()), wording: None }])
            }
        };
    }
    let count = |is: fn(&u8) -> bool| text.bytes().filter(is).count();
    if text.len() > LONGEST_HEADING
        && count(u8::is_ascii_alphabetic) > LETTERS_A_DIGIT * count(u8::is_ascii_digit)
    {
        return Ok(vec![FileLine { number, content: Content::Prose, wording: None }]);
    }
    let Scan { best: figures, loose, chess, wording, .. } = scan(text, number, numbers)?;
    let wording = wording.map(|hasher| hasher.finish() as u32);
    let line = |content| FileLine { number, content, wording };
    let values =
        |figures: &[Figure]| Content::Numbers(figures.iter().map(|figure| figure.value).collect());
    let pair = |figures: &[Figure]| (figures[0].value, figures[1].value);
    let groups = || figures.chunk_by(|a, b| a.group == b.group).filter(|group| group[0].bracketed);
    let alternating = figures.len() >= 4
        && figures.chunks(2).all(|two| two.len() == 2 && !two[0].tight && two[1].tight);
    let count = wording.and_then(|_| stated_count(text)).map(Box::new);
    // The digits of "3,242,001" are no row.
    let is_row = figures.len() >= 3 && !figures[1..].iter().all(|figure| figure.tight);
    let content = match count {
        Some(count) if is_row => {
            return Ok(vec![line(values(&figures)), line(Content::Count(count))]);
        }
        Some(count) => Content::Count(count),
        None if groups().filter(|group| group.len() >= 3).count() >= 2 => {
            return Ok(groups().map(|row| line(values(row))).collect());
        }
        None if chess.len() >= 2 || (chess.len() == 1 && figures.len() < 2) => {
            Content::Chess(chess[..].into())
        }
        None if groups().next().is_some()
            && groups().all(|group| group.len() == 2)
            && figures.len() < 3 * groups().count() + 2 =>
        {
            Content::Pairs(groups().map(pair).collect())
        }
        None if alternating => Content::Pairs(figures.chunks(2).map(pair).collect()),
        None if figures.len() >= 2 || (figures.len() == 1 && wording.is_none()) => values(&figures),
        // Perhaps "x=0, y=4", after a step's number or not.
        None if (2..=3).contains(&loose.len()) => {
            Content::Pairs([(loose[loose.len() - 2], loose[loose.len() - 1])].into())
        }
        None if wording.is_some() => Content::Prose,
        None => Content::Gap,
    };
    Ok(vec![line(content)])
}

/// The quick way, for digits and spaces alone.
fn bare_row(text: &str) -> Option<Vec<i32>> {
    let (mut row, mut number) = (Vec::new(), None::<i32>);
    for byte in text.bytes().chain([b' ']) {
        match byte {
            b'0'..=b'9' => {
                number =
                    Some(number.unwrap_or(0).checked_mul(10)?.checked_add((byte - b'0').into())?)
            }
            b' ' => row.extend(number.take()),
            _ => return None,
        }
    }
    Some(row).filter(|row| !row.is_empty())
}

fn scan(text: &str, line: usize, numbers: &mut usize) -> Result<Scan, Unreadable> {
    let (mut scan, mut rest) = (Scan::default(), text);
    let (mut depth, mut group) = (0usize, 0);
    // Chinese has no spaces, so its characters do not join digits into a word as letters do.
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let (between, from) = rest.split_at(start);
        let mut ascii =
            from.find(|c: char| !c.is_ascii_alphanumeric() && c != '.').unwrap_or(from.len());
        ascii += exponent_length(&from[..ascii], &from[ascii..]);
        // A row's last number may run into the next word, as in "7count=16".
        let digits = from.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0
            && scan.run.len() >= 2
            && from[digits..ascii].bytes().take_while(u8::is_ascii_alphabetic).count() >= 3
        {
            ascii = digits;
        }
        let (token, after) = from.split_at(if ascii > 0 {
            ascii
        } else {
            from.chars().next().map_or(0, char::len_utf8)
        });
        rest = after;
        for c in between.bytes().filter(|c| b"([{)]}".contains(c)) {
            depth = if b"([{".contains(&c) { depth + 1 } else { depth.saturating_sub(1) };
            group += 1;
            if depth > DEEPEST_BRACKETS {
                return Err(Unreadable::DeepBrackets { line });
            }
        }
        if let Some(value) = whole_number(token) {
            let negative = between.strip_suffix('-').is_some_and(|before| {
                !before.ends_with('-') && (!before.is_empty() || scan.run.is_empty())
            });
            // "-1-" is a decorated 1.
            let is_framed = after
                .strip_prefix('-')
                .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
            let value = if negative && !is_framed && value != HUGE { -value } else { value };
            scan.loose.extend((scan.loose.len() < 4).then_some(value));
            scan.run.push(Figure { value, group, bracketed: depth > 0, tight: between == "," });
        } else if let Some((file, rank)) = chess_name(token) {
            scan.chess.push((rank.into(), file.into()));
        } else if let Some(names) = names_run_together(token) {
            scan.chess.extend(names);
        } else {
            token
                .trim_matches(|c: char| !c.is_alphabetic())
                .hash(scan.wording.get_or_insert_default());
            scan.end_run();
            continue;
        }
        *numbers += 1;
        if *numbers > MOST_NUMBERS {
            return Err(Unreadable::TooManyNumbers);
        }
    }
    if depth + rest.matches(['(', '[', '{']).count() > DEEPEST_BRACKETS
        && !rest.contains([')', ']', '}'])
    {
        return Err(Unreadable::DeepBrackets { line });
    }
    scan.end_run();
    Ok(scan)
}

impl Scan {
    fn end_run(&mut self) {
        if self.run.len() >= self.best.len() {
            std::mem::swap(&mut self.best, &mut self.run);
        }
        self.run.clear();
    }
}

/// How much of `after` belongs to a number such as `1.2e+01`, as NumPy saves it.
fn exponent_length(token: &str, after: &str) -> usize {
    let mantissa = token.strip_suffix(['e', 'E']).filter(|digits| digits.parse::<f64>().is_ok());
    let exponent = mantissa.and(after.strip_prefix('+'));
    exponent.map_or(0, |rest| 1 + rest.bytes().take_while(u8::is_ascii_digit).count())
}

/// `7`, `007`, and the `7.`, `7.0` or `7.0e+00` of a float.
fn whole_number(token: &str) -> Option<i32> {
    if token.contains('+') {
        return token.parse().ok().filter(|float: &f64| float.fract() == 0.0).map(|n| n as i32);
    }
    let (digits, fraction) = token.split_once('.').unwrap_or((token, ""));
    let whole = digits.bytes().all(|b| b.is_ascii_digit()) && fraction.bytes().all(|b| b == b'0');
    (whole && !digits.is_empty()).then(|| digits.parse().unwrap_or(HUGE))
}

/// `g8`, `G8`, `Ng8` or `12.Ng8`.
fn chess_name(token: &str) -> Option<(u16, u16)> {
    let name = token.trim_end_matches('.').rsplit('.').next().filter(|name| name.len() <= 4)?;
    let name =
        name.strip_prefix('N').filter(|rest| rest.starts_with(char::is_lowercase)).unwrap_or(name);
    chess_square(&name.to_ascii_lowercase()).filter(|&(_, rank)| (1..=99).contains(&rank))
}

/// `a2c3d1b2`.
fn names_run_together(token: &str) -> Option<Vec<(i32, i32)>> {
    let name = |name: &[u8]| match *name {
        [file @ b'a'..=b'z', rank @ b'1'..=b'9'] => {
            Some(((rank - b'0').into(), (file - b'a').into()))
        }
        _ => None,
    };
    Some(token).filter(|token| token.len() >= 8)?.as_bytes().chunks(2).map(name).collect()
}

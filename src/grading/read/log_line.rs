//! A line that may belong to a log: its numbers, and the print statement that it comes from.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::tokens::{Kind, Token, tokens};
use crate::grading::moves::Pair;

const MOST_NUMBERS: usize = 10;
const LONGEST_LINE: usize = 300;

/// Lines printed by one statement have the same words, and as many numbers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Statement {
    words: u64,
    pub numbers: usize,
    /// Whether it lists the whole path. Its numbers are then the last square, the step and the start.
    pub is_path: bool,
}

#[derive(Clone, Copy)]
pub struct LogLine {
    pub line: usize,
    pub statement: Statement,
    pub numbers: [i32; MOST_NUMBERS],
}

impl Statement {
    /// For the moves of a trace or a series of boards, which have no words.
    pub const PUSH: Self = Self { words: 1, numbers: 3, is_path: false };
    pub const POP: Self = Self { words: 2, ..Self::PUSH };
}

impl LogLine {
    /// `None` for a line that cannot be one of a log.
    pub fn of(text: &str, line: usize) -> Option<Self> {
        Self::of_path(text, line).or_else(|| Self::of_words(text, line))
    }

    /// A move that a trace or a board shows.
    pub fn of_move(line: usize, is_push: bool, (x, y): Pair, step: i32) -> Self {
        let mut numbers = [0; MOST_NUMBERS];
        numbers[..3].copy_from_slice(&[x, y, step]);
        Self { line, statement: if is_push { Statement::PUSH } else { Statement::POP }, numbers }
    }

    pub fn pair(&self, at: usize) -> Pair {
        (self.numbers[at], self.numbers[at + 1])
    }

    /// What Python prints for a list of squares: `[(0, 0), (1, 2)]`.
    fn of_path(text: &str, line: usize) -> Option<Self> {
        let (words, list) = text.trim_end().strip_suffix(")]")?.split_once("[(")?;
        let mut numbers = [0; MOST_NUMBERS];
        for (step, square) in (1..).zip(list.split("), (")) {
            let (x, y) = square.split_once(", ")?;
            numbers[..3].copy_from_slice(&[x.parse().ok()?, y.parse().ok()?, step]);
            if step == 1 {
                numbers.copy_within(..2, 3);
            }
        }
        let words = Self::of_words(words, line).map_or(0, |it| it.statement.words);
        Some(Self { line, statement: Statement { words, numbers: 0, is_path: true }, numbers })
    }

    fn of_words(text: &str, line: usize) -> Option<Self> {
        if text.len() > LONGEST_LINE {
            return None;
        }
        let (mut words, mut numbers, mut count) = (None::<FxHasher>, [0; MOST_NUMBERS], 0);
        let mut add = |token: Token| {
            *numbers.get_mut(count)? = token.signed()?;
            count += 1;
            Some(())
        };
        for token in tokens(text) {
            match token.kind {
                Kind::Word => words.get_or_insert_default().write(token.text.as_bytes()),
                Kind::Integer(_) => add(token)?,
                // The point may part a row from its column.
                Kind::Decimal => {
                    token.text.split('.').try_for_each(|part| add(tokens(part).next()?))?
                }
            }
        }
        let statement = Statement {
            words: words.as_ref().map_or(0, Hasher::finish),
            numbers: count,
            is_path: false,
        };
        (words.is_some() || count > 0).then_some(Self { line, statement, numbers })
    }
}

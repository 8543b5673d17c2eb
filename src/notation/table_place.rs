//! Finds where the eight moves of a direction table lie among all the numbers of a text.

use std::cmp::Reverse;

use super::number_scan::ScannedNumber;
use crate::engine::Order;

pub const MOVES: usize = 8;
/// Eight pairs need this many knight's moves among them to count as a table with a typo.
const MIN_KNIGHT_MOVES: usize = 6;
const MAX_TYPO_VALUE: i8 = 9;
/// Moves may be this many numbers apart, since each may sit in an `if` of its own.
const MAX_STRIDE: usize = 24;
const MAX_HALVES_BETWEEN: usize = 40;

/// A place where eight moves may lie among the numbers. The first numbers of the moves are one half
/// of the table, and their second numbers are the other.
#[derive(Clone, Copy)]
pub struct TablePlace {
    /// The index of the first move's first number.
    first: usize,
    /// The index of the first move's second number.
    second: usize,
    /// The distance from each move to the next.
    stride: usize,
}

/// How likely a place is to be the table. The fields are compared in order, and greater is better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct PlaceRank {
    knight_moves: usize,
    has_no_padding: bool,
    is_bracketed: bool,
    earliness: Reverse<usize>,
}

impl TablePlace {
    /// Finds the place with the most knight's moves. A tie goes to a table without padding, then to
    /// one that brackets mark out, and then to the first.
    pub fn find(numbers: &[ScannedNumber]) -> Option<Self> {
        let mut best: Option<(Self, PlaceRank)> = None;
        for stride in 1..=MAX_STRIDE {
            let span = (MOVES - 1) * stride;
            let halves: Vec<usize> = (0..numbers.len().saturating_sub(span))
                .filter(|&begin| could_be_half(&numbers[begin..=begin + span], stride))
                .collect();
            for (index, &first) in halves.iter().enumerate() {
                for &second in halves[index + 1..].iter().take(MAX_HALVES_BETWEEN) {
                    let is_list_of_pairs = second < first + stride;
                    let is_two_arrays = second > first + span;
                    if !is_list_of_pairs && !is_two_arrays {
                        continue;
                    }
                    let place = Self { first, second, stride };
                    let rank = place.rank(numbers);
                    let is_best = best.is_none_or(|(_, best_rank)| rank > best_rank);
                    if rank.knight_moves >= MIN_KNIGHT_MOVES && is_best {
                        best = Some((place, rank));
                    }
                }
            }
        }
        best.map(|(place, _)| place)
    }

    fn rank(self, numbers: &[ScannedNumber]) -> PlaceRank {
        PlaceRank {
            knight_moves: self.count_knight_moves(numbers),
            has_no_padding: !self.includes_padding(numbers),
            is_bracketed: self.is_bracketed(numbers),
            earliness: Reverse(self.first),
        }
    }

    /// Returns the two numbers of each move.
    pub fn pairs(self, numbers: &[ScannedNumber]) -> [(&ScannedNumber, &ScannedNumber); MOVES] {
        std::array::from_fn(|index| {
            let offset = index * self.stride;
            (&numbers[self.first + offset], &numbers[self.second + offset])
        })
    }

    /// Returns every number from the table's first to its last.
    pub fn stretch(self, numbers: &[ScannedNumber]) -> &[ScannedNumber] {
        &numbers[self.first..=self.second + (MOVES - 1) * self.stride]
    }

    pub fn has_every_move(self, numbers: &[ScannedNumber]) -> bool {
        self.count_knight_moves(numbers) == MOVES
    }

    /// Counts the different knight's moves in the table.
    fn count_knight_moves(self, numbers: &[ScannedNumber]) -> usize {
        let pairs = self.pairs(numbers);
        knight_moves().filter(|&leap| pairs.iter().any(|(a, b)| (a.value, b.value) == leap)).count()
    }

    /// Whether one of its moves is (0,0), which pads a table whose directions count from 1.
    fn includes_padding(self, numbers: &[ScannedNumber]) -> bool {
        self.pairs(numbers).iter().any(|(a, b)| (a.value, b.value) == (0, 0))
    }

    /// Whether brackets separate the table's two arrays, or its pairs, from each other.
    pub fn is_bracketed(self, numbers: &[ScannedNumber]) -> bool {
        let pairs = self.pairs(numbers);
        let (first_a, first_b) = pairs[0];
        let (last_a, last_b) = pairs[MOVES - 1];
        let has_bracketed_arrays = first_a.group == last_a.group
            && first_b.group == last_b.group
            && first_a.group != first_b.group;
        let has_bracketed_pairs =
            pairs.iter().all(|(a, b)| a.group == b.group) && first_a.group != last_a.group;
        has_bracketed_arrays || has_bracketed_pairs
    }

    /// Whether a ninth knight's move follows in the same pattern.
    pub fn has_ninth_move(self, numbers: &[ScannedNumber]) -> bool {
        let offset = MOVES * self.stride;
        // The second array may begin where the first would have its ninth number.
        if self.first + offset == self.second {
            return false;
        }
        match (numbers.get(self.first + offset), numbers.get(self.second + offset)) {
            (Some(a), Some(b)) => is_knight_move((a.value, b.value)),
            _ => false,
        }
    }
}

/// Each half of a correct table holds -2, -1, 1 and 2, twice each. This allows for a typo or two.
fn could_be_half(numbers: &[ScannedNumber], stride: usize) -> bool {
    let values = || numbers.iter().step_by(stride).map(|number| number.value);
    let mut usable = 0;
    for wanted in [-2, -1, 1, 2] {
        usable += values().filter(|&value| value == wanted).count().min(2);
    }
    usable >= MIN_KNIGHT_MOVES && values().all(|value| value.abs() <= MAX_TYPO_VALUE)
}

pub fn knight_moves() -> impl Iterator<Item = (i8, i8)> {
    Order::LECTURE.leaps().iter().map(|leap| (leap.dx, leap.dy))
}

pub fn is_knight_move(leap: (i8, i8)) -> bool {
    knight_moves().any(|known| known == leap)
}

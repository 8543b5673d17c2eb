//! Turns writes to a board into the knight's moves.

use rustc_hash::FxHashSet;

use super::frame::Placement;
use super::numbering::{Numbering, Value};
use crate::marking::moves::{Move, Pair, Record, Write, around, is_leap};

pub struct MoveMaker {
    pub record: Record,
    pub numbering: Numbering,
    pub frame: Placement,
    /// Whether the program ever frees a square. If not, only its marks show its back-offs.
    pub erases: bool,
    /// The squares are counted from 0.
    pub path: Vec<Pair>,
    /// Every square that has been marked, kept only for a program that never erases.
    marked: FxHashSet<Pair>,
}

impl MoveMaker {
    pub fn new(record: Record, numbering: Numbering, frame: Placement, erases: bool) -> Self {
        Self { record, numbering, frame, erases, path: Vec::new(), marked: FxHashSet::default() }
    }

    /// The back-offs that a write shows, and then the move that it makes, if any.
    pub fn moves_of(&self, write: Write) -> (usize, Option<Move>) {
        let (at, length) = (self.frame.counted_from_zero(write.at), self.path.len());
        let is_at = |depth: usize| length > depth && self.path[length - 1 - depth] == at;
        let is_strict = self.record == Record::ThreeLines;
        match self.numbering.value(write) {
            Value::Free if is_at(0) => (1, None),
            Value::Free if is_strict => (0, Some(Move::Stray(at))),
            // A program that erases after its pop frees the square that it has returned to.
            Value::Free if is_at(1) => (1, None),
            Value::Free => (0, self.path.contains(&at).then_some(Move::Stray(at))),
            // It writes a square of the path again, which is where the knight now stands.
            Value::Step(step) if self.path.get(step - 1) == Some(&at) => (length - step, None),
            Value::Step(step) if step <= length => (length + 1 - step, Some(Move::Enter(at))),
            Value::Taken if is_at(0) && !is_strict => (0, None),
            _ => (self.unseen_backoffs(at), Some(Move::Enter(at))),
        }
    }

    pub fn make(&mut self, next: Move) {
        match next {
            Move::Enter(square) => {
                self.path.push(square);
                self.marked.extend((!self.erases).then_some(square));
            }
            Move::Back => drop(self.path.pop()),
            Move::Stray(_) => {}
        }
    }

    /// A program that never erases backs off in silence, from each square that has no free move.
    fn unseen_backoffs(&self, next: Pair) -> usize {
        if self.erases {
            return 0;
        }
        let is_free = |square: &Pair| {
            self.frame.size.square_at(*square).is_some() && !self.marked.contains(square)
        };
        for (backoffs, &square) in self.path.iter().rev().enumerate() {
            if is_leap(square, next) {
                return backoffs;
            } else if around(square).iter().any(is_free) {
                break;
            }
        }
        0
    }
}

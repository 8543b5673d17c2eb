//! Turns writes to a board into the knight's moves.

use rustc_hash::FxHashSet;

use super::numbering::{Meaning, Numbering};
use super::placement::BoardPlacement;
use crate::marking::moves::{Move, Pair, Write, around, is_leap};

pub struct MoveMaker {
    pub numbering: Numbering,
    pub placement: BoardPlacement,
    /// Whether the program ever frees a square. If not, only its marks show its back-offs.
    pub erases: bool,
    /// Whether each write is one move, so that none is a mere repetition.
    pub is_one_move_a_write: bool,
    /// Every square that has been marked, kept only for a program that never erases.
    pub marked: FxHashSet<Pair>,
}

/// What one write shows: some back-offs, and then perhaps another move.
pub struct WrittenMoves {
    pub backoffs: usize,
    pub next: Option<Move>,
    /// The step that it writes, if the program's values are steps.
    pub written_step: Option<usize>,
}

impl MoveMaker {
    /// `path` holds the squares that the knight has passed, counted from 0.
    #[inline]
    pub fn moves_of(&self, write: Write, path: &[Pair]) -> WrittenMoves {
        let at = self.placement.counted_from_zero(write.at);
        match self.numbering.meaning(write) {
            Meaning::Free => self.moves_of_erasure(at, path),
            // It writes a square of the path again, which is where the knight now stands.
            Meaning::Step(step) if path.get(step - 1) == Some(&at) => {
                WrittenMoves::backoffs(path.len() - step)
            }
            Meaning::Step(step) if step <= path.len() => {
                WrittenMoves::entry(path.len() + 1 - step, at, Some(step))
            }
            Meaning::Step(step) => {
                WrittenMoves::entry(self.unseen_backoffs(at, path), at, Some(step))
            }
            Meaning::Taken if path.last() == Some(&at) && !self.is_one_move_a_write => {
                WrittenMoves::backoffs(0)
            }
            Meaning::Taken => WrittenMoves::entry(self.unseen_backoffs(at, path), at, None),
        }
    }

    fn moves_of_erasure(&self, at: Pair, path: &[Pair]) -> WrittenMoves {
        let stray = WrittenMoves { backoffs: 0, next: Some(Move::Stray(at)), written_step: None };
        match *path {
            [.., cur] if cur == at => WrittenMoves::backoffs(1),
            _ if self.is_one_move_a_write => stray,
            // A program that erases after its pop frees the square that it has returned to.
            [.., parent, _] if parent == at => WrittenMoves::backoffs(1),
            _ if path.contains(&at) => stray,
            _ => WrittenMoves::backoffs(0),
        }
    }

    pub fn note_mark(&mut self, square: Pair) {
        if !self.erases {
            self.marked.insert(square);
        }
    }

    /// A program that never erases backs off in silence, from each square that has no free move.
    fn unseen_backoffs(&self, next: Pair, path: &[Pair]) -> usize {
        if self.erases {
            return 0;
        }
        let is_free = |square: &Pair| {
            self.placement.size.square_at(*square).is_some() && !self.marked.contains(square)
        };
        for (backoffs, &square) in path.iter().rev().enumerate() {
            if is_leap(square, next) {
                return backoffs;
            } else if around(square).iter().any(is_free) {
                break;
            }
        }
        0
    }
}

impl WrittenMoves {
    fn backoffs(backoffs: usize) -> Self {
        Self { backoffs, next: None, written_step: None }
    }

    fn entry(backoffs: usize, at: Pair, written_step: Option<usize>) -> Self {
        Self { backoffs, next: Some(Move::Enter(at)), written_step }
    }
}

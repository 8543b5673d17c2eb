//! `NextDirection` for each strategy. A spot's *candidates* are the directions that the strategy
//! would try from it, in its order.

use super::{Cut, Fate, Mistake, Probe, Search, Strategy, cut};
use crate::engine::{Direction, Square};

/// Candidates are tried in rising rank.
type Rank = (usize, Direction);

impl Search {
    /// Where a direction from `Cur` leads, if that is on the board and free.
    pub(crate) fn feasible(&self, direction: Direction) -> Option<Square> {
        self.setup.target(self.cur.square, direction).filter(|&to| self.board.is_free(to))
    }

    /// The first candidate after `Cur.d`.
    pub(crate) fn next_direction(&self) -> Option<Direction> {
        let after = self.resume_after();
        self.ranked().filter(|&rank| Some(rank) > after).map(|rank| rank.1).find(|&d| self.keeps(d))
    }

    /// The candidate before `direction`; before `None`, the last of all.
    pub(super) fn candidate_before(&self, direction: Option<Direction>) -> Option<Direction> {
        let before = direction.and_then(|direction| self.rank(direction));
        let earlier = self.ranked().filter(|&rank| before.is_none_or(|before| rank < before));
        earlier.map(|rank| rank.1).rfind(|&d| self.keeps(d))
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = Direction> {
        self.ranked().map(|rank| rank.1).filter(|&d| self.keeps(d))
    }

    /// The fate of all eight directions from `Cur`.
    pub(crate) fn probes(&self) -> Vec<Probe> {
        let (after, next) = (self.resume_after(), self.next_direction());
        let probe = |direction| {
            let square = self.setup.target(self.cur.square, direction);
            let fate = match square.map(|square| self.board.step_at(square)) {
                None => Fate::OffBoard,
                Some(Some(step)) => Fate::Visited(step),
                Some(None) if next == Some(direction) => Fate::Next,
                Some(None) => match self.cut_of(direction) {
                    Some(cut) => Fate::Cut(cut),
                    None if self.rank(direction) <= after => Fate::Tried,
                    None => Fate::Waiting,
                },
            };
            Probe { direction, square, fate }
        };
        Direction::all().map(probe).collect()
    }

    fn resume_after(&self) -> Option<Rank> {
        let remembered = self.cur.d.filter(|_| self.setup.mistake != Some(Mistake::ForgetD));
        remembered.map(|d| self.rank(d).unwrap_or((0, d)))
    }

    fn rank(&self, direction: Direction) -> Option<Rank> {
        let to = self.feasible(direction)?;
        let by_onward_moves = self.setup.strategy == Strategy::Warnsdorff;
        Some((if by_onward_moves { self.board.onward(to) } else { 0 }, direction))
    }

    fn ranked(&self) -> impl DoubleEndedIterator<Item = Rank> + use<> {
        let mut ranks = [None; 8];
        Direction::all().for_each(|direction| ranks[direction.index()] = self.rank(direction));
        if self.setup.strategy == Strategy::Warnsdorff {
            ranks.sort_unstable();
        }
        ranks.into_iter().flatten()
    }

    fn keeps(&self, direction: Direction) -> bool {
        self.cut_of(direction).is_none()
    }

    fn cut_of(&self, direction: Direction) -> Option<Cut> {
        (self.setup.strategy == Strategy::Prune).then(|| cut(self, self.feasible(direction)?))?
    }
}

//! How the strategies change `NextDirection`, and why it takes or skips each direction. A spot's
//! *candidates* are the directions that the strategy would try from it, in its order.

use super::{Cut, Search, cut};
use crate::engine::{Direction, Square, Step};

/// Whether the search takes one direction from `Cur`, and if not, why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// The direction leads off the board.
    OffBoard,
    /// The direction leads to a square that was entered at this step.
    Visited(Step),
    /// The knight has taken the direction already, and backed out of it.
    Tried,
    /// Pruning skips the direction, for this reason.
    Cut(Cut),
    /// The next tick takes this direction.
    Next,
    /// The direction is free, but its turn has not come.
    Waiting,
}

/// One direction from `Cur`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    /// The direction that was probed.
    pub direction: Direction,
    /// The square that the direction leads to, or `None` if that is off the board.
    pub square: Option<Square>,
    /// Whether the search takes the direction, and if not, why.
    pub fate: Fate,
}

impl Search {
    /// The eight directions, in the order that the strategy tries them from `Cur`.
    pub(super) fn directions(&self) -> [Direction; 8] {
        let mut directions = Direction::ALL;
        if self.setup.strategy.ranks() {
            let onward = directions.map(|k| self.feasible(k).map(|to| self.board.onward(to)));
            directions.sort_by_key(|k| onward[k.index()]);
        }
        directions
    }

    /// How many of `directions` have been tried: those up to and including `Cur.d`.
    pub(super) fn directions_tried(&self, directions: &[Direction; 8]) -> usize {
        match directions.iter().position(|&k| Some(k) == self.cur.d) {
            Some(index) if self.setup.remembers_d() => index + 1,
            _ => 0,
        }
    }

    /// Why the strategy skips a feasible direction, if it does.
    pub(super) fn cut_of(&self, k: Direction) -> Option<Cut> {
        if self.setup.strategy.prunes() { cut(self, self.feasible(k)?) } else { None }
    }

    fn is_candidate(&self, k: Direction) -> bool {
        self.feasible(k).is_some() && self.cut_of(k).is_none()
    }

    pub(crate) fn candidates(&self) -> impl Iterator<Item = Direction> {
        self.directions().into_iter().filter(|&k| self.is_candidate(k))
    }

    /// Returns the candidate before `direction`, or the last candidate if `direction` is `None`.
    pub(super) fn candidate_before(&self, direction: Option<Direction>) -> Option<Direction> {
        let directions = self.directions();
        let end = directions.iter().position(|&k| Some(k) == direction).unwrap_or(directions.len());
        directions[..end].iter().copied().rfind(|&k| self.is_candidate(k))
    }

    /// The fate of directions 1 to 8 from `Cur`.
    pub fn probes(&self) -> [Probe; 8] {
        let directions = self.directions();
        let tried = &directions[..self.directions_tried(&directions)];
        let next = self.next_direction();
        Direction::ALL.map(|direction| Probe {
            direction,
            square: self.setup.target(self.cur.square, direction),
            fate: self.fate_of(direction, next, tried),
        })
    }

    fn fate_of(&self, k: Direction, next: Option<Direction>, tried: &[Direction]) -> Fate {
        let Some(square) = self.setup.target(self.cur.square, k) else {
            return Fate::OffBoard;
        };
        if let Some(step) = self.board.step_at(square) {
            Fate::Visited(step)
        } else if next == Some(k) {
            Fate::Next
        } else if let Some(cut) = self.cut_of(k) {
            Fate::Cut(cut)
        } else if tried.contains(&k) {
            Fate::Tried
        } else {
            Fate::Waiting
        }
    }
}

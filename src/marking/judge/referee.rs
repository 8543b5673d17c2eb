//! Follows a run move by move, and calls the first that breaks the rules of backtracking. Given a
//! bug, it holds the run to the rules of a program with that bug.

use super::precedence::{MoveSet, Precedence, members};
use super::{Bug, RunFault};
use crate::engine::{Budget, Search, Setup, Square, completion, work};
use crate::marking::moves::{Move, Pair, leap_between, pair_of};

/// This stands for a missing move. It leads to the knight's own square, which is never free.
const NO_MOVE: Pair = (0, 0);

#[derive(Clone, Copy)]
struct Visit {
    square: Square,
    tried: MoveSet,
    last: Option<usize>,
}

pub struct Referee {
    setup: Setup,
    /// Whether the set-up's order must be followed.
    binds: bool,
    bug: Option<Bug>,
    table: [Pair; 8],
    taken: Vec<bool>,
    visits: Vec<Visit>,
    pub precedence: Precedence,
}

pub fn moves_of(setup: Setup) -> [Pair; 8] {
    setup.order.leaps().map(|leap| (leap.dx.into(), leap.dy.into()))
}

impl Referee {
    pub fn new(mut setup: Setup, mut binds: bool, bug: Option<Bug>) -> Self {
        let size = setup.size;
        let (mut table, mut taken) = (moves_of(setup), vec![false; size.area()]);
        let replace = |missing, other| table.map(|leap| if leap == missing { other } else { leap });
        match bug {
            Some(Bug::MissingMove { missing, doubled }) => {
                table = replace(missing, doubled.unwrap_or(NO_MOVE))
            }
            Some(Bug::BadMove { missing, instead }) => table = replace(missing, instead),
            Some(Bug::EdgeUnused { row, column, last }) => {
                let (x, y) = if last { (size.rows() - 1, size.cols() - 1) } else { (0, 0) };
                taken = size
                    .squares()
                    .map(|square| (row && square.x == x) || (column && square.y == y))
                    .collect();
            }
            Some(Bug::SkipsDirection(order)) => {
                (setup, binds) = (setup.with_order(order), true);
                table = moves_of(setup);
            }
            _ => {}
        }
        Self {
            setup,
            binds,
            bug,
            table,
            taken,
            visits: Vec::new(),
            precedence: Precedence::default(),
        }
    }

    pub fn path(&self) -> Vec<Square> {
        self.visits.iter().map(|visit| visit.square).collect()
    }

    pub fn follow(&mut self, next: Move) -> Result<(), RunFault> {
        match next {
            Move::Enter(to) => self.enter(to),
            Move::Back => self.back(),
            Move::Stray(to) => Err(RunFault::Stray { to }),
        }
    }

    pub fn has_a_move_left(&self) -> bool {
        self.visits.last().is_some_and(|visit| self.free_moves(visit.square) & !visit.tried != 0)
    }

    fn target(&self, from: Square, place: usize) -> Option<Square> {
        let (dx, dy) = self.table[place];
        self.setup.size.square_at((i32::from(from.x) + dx, i32::from(from.y) + dy))
    }

    fn free_moves(&self, from: Square) -> MoveSet {
        let mut free = 0;
        for place in 0..8 {
            let to = self.target(from, place).filter(|&to| to != from);
            free |=
                MoveSet::from(to.is_some_and(|to| !self.taken[self.setup.size.index(to)])) << place;
        }
        free
    }

    /// Sorts these moves into the order in which the assignment's search tries them.
    fn ranked(&self, from: Square, moves: MoveSet) -> Vec<usize> {
        let mut places = Vec::from_iter(members(moves));
        if self.setup.strategy.ranks() {
            places.sort_by_key(|&place| {
                self.target(from, place).map(|to| self.free_moves(to).count_ones())
            });
        }
        places
    }

    /// A run that prunes may pass over a move, unless a tour is seen to lie that way.
    fn is_excused(&self, place: usize) -> bool {
        if !self.setup.strategy.prunes() || self.bug.is_some() {
            return false;
        }
        let mut path = self.path();
        path.extend(self.target(path[path.len() - 1], place));
        let search = Search::from_path(self.setup.with_start(path[0]), &path);
        let tour =
            Budget::untimed().within(work::WITHOUT_DELAY, |budget| completion(&search, budget));
        !matches!(tour, Ok(Some(_)))
    }

    fn enter(&mut self, pair: Pair) -> Result<(), RunFault> {
        let to = self.setup.size.square_at(pair);
        if let Some(&visit) = self.visits.last() {
            let place = self.direction_to(visit, pair, to)?;
            let top = self.visits.len() - 1;
            self.visits[top] =
                Visit { tried: visit.tried | 1 << place, last: Some(place), ..visit };
        }
        let square = to.ok_or(RunFault::OffBoard { to: pair })?;
        self.taken[self.setup.size.index(square)] = match self.bug {
            Some(Bug::StartUnmarked) => !self.visits.is_empty(),
            bug => bug != Some(Bug::NoVisitedTest),
        };
        self.visits.push(Visit { square, tried: 0, last: None });
        Ok(())
    }

    fn direction_to(
        &mut self,
        visit: Visit,
        pair: Pair,
        to: Option<Square>,
    ) -> Result<usize, RunFault> {
        let from = visit.square;
        let leap = leap_between(pair_of(from), pair);
        let mut places = (0..8).filter(|&place| self.table[place] == leap).peekable();
        places.peek().ok_or(RunFault::NoKnightMove { from, to: pair })?;
        let to = to.ok_or(RunFault::OffBoard { to: pair })?;
        if self.taken[self.setup.size.index(to)] {
            return Err(RunFault::Visited { to });
        }
        let is_open = |&place: &usize| match (self.bug, visit.last) {
            (Some(Bug::ForgetD), Some(last)) => place == last,
            _ => visit.tried & 1 << place == 0,
        };
        let place = places.find(is_open).ok_or(RunFault::Again { from, to })?;
        let open = self.free_moves(from) & !visit.tried;
        if self.binds {
            let mut earlier =
                self.ranked(from, open).into_iter().take_while(|&other| other != place);
            if let Some(expected) = earlier.find(|&other| !self.is_excused(other)) {
                return Err(RunFault::OutOfOrder {
                    from,
                    to,
                    expected: self.target(from, expected).unwrap_or(to),
                });
            }
        } else {
            self.precedence.learn(place, open & !(1 << place));
        }
        Ok(place)
    }

    fn back(&mut self) -> Result<(), RunFault> {
        let Some(&Visit { square: from, tried, .. }) = self.visits.last() else { return Ok(()) };
        let tried = if self.bug == Some(Bug::ForgetD) { 0 } else { tried };
        let open = self.free_moves(from) & !tried;
        let has_ended =
            self.bug == Some(Bug::OneShort) && self.visits.len() + 1 == self.taken.len();
        if let Some(free) =
            members(open).filter(|_| !has_ended).find(|&place| !self.is_excused(place))
        {
            return Err(RunFault::BackedOff {
                from,
                free: self.target(from, free).unwrap_or(from),
            });
        }
        self.visits.pop();
        let erased = match self.bug {
            Some(Bug::NoErase) => None,
            Some(Bug::ErasesWrongSquare) => self.visits.last().map(|parent| parent.square),
            _ => Some(from),
        };
        if let Some(square) = erased {
            self.taken[self.setup.size.index(square)] = false;
        }
        if let (Some(Bug::SkipsDirection(_)), Some(parent)) = (self.bug, self.visits.last_mut()) {
            parent.tried |= parent.last.map_or(0, |last| (1 << last) << 1);
        }
        Ok(())
    }
}

//! Follows a run move by move, and calls the first that breaks the rules of backtracking. Given a
//! bug, it holds the run to the rules of a program with that bug.

use super::bug::{Bug, MAX_TYPO, RunFault};
use super::precedence::{MoveSet, Precedence, members};
use crate::engine::{Budget, Search, Setup, Square, completion, work};
use crate::marking::moves::{Move, Pair, leap_between, pair_of};

/// This stands for a missing move. It leads to the knight's own square, which is never free.
const NO_MOVE: Pair = (0, 0);
/// The board has a margin of taken squares, so that no move needs a test of the bounds.
const MARGIN: usize = MAX_TYPO as usize;

#[derive(Clone, Copy)]
struct Visit {
    square: Square,
    tried: MoveSet,
    /// The place in the table of the move that was last taken from here.
    last: Option<usize>,
}

pub struct Referee {
    setup: Setup,
    /// Whether the set-up's order must be followed.
    binds_order: bool,
    bug: Option<Bug>,
    table: [Pair; 8],
    /// How far each move of the table leads in `is_free`.
    offsets: [isize; 8],
    is_free: Vec<bool>,
    visits: Vec<Visit>,
    pub precedence: Precedence,
}

pub fn moves_of(setup: Setup) -> [Pair; 8] {
    setup.order.leaps().map(|leap| (leap.dx.into(), leap.dy.into()))
}

/// The table of moves that a program with this bug has.
fn table_with(bug: Option<Bug>, setup: Setup) -> [Pair; 8] {
    let (missing, instead) = match bug {
        Some(Bug::MissingMove { missing, doubled }) => (missing, doubled.unwrap_or(NO_MOVE)),
        Some(Bug::BadMove { missing, instead }) => (missing, instead),
        _ => return moves_of(setup),
    };
    moves_of(setup).map(|leap| if leap == missing { instead } else { leap })
}

/// Whether a program with this bug takes the square to be off its board.
fn is_unused(square: Square, bug: Option<Bug>, setup: Setup) -> bool {
    let Some(Bug::EdgeUnused { row, column, last }) = bug else { return false };
    let (x, y) = if last { (setup.size.rows() - 1, setup.size.cols() - 1) } else { (0, 0) };
    (row && square.x == x) || (column && square.y == y)
}

impl Referee {
    pub fn new(mut setup: Setup, mut binds_order: bool, bug: Option<Bug>) -> Self {
        if let Some(Bug::SkipsDirection(order)) = bug {
            setup = setup.with_order(order);
            binds_order = true;
        }
        let table = table_with(bug, setup);
        let height = usize::from(setup.size.rows()) + 2 * MARGIN;
        let width = usize::from(setup.size.cols()) + 2 * MARGIN;
        let mut referee = Self {
            setup,
            binds_order,
            bug,
            table,
            offsets: table.map(|(dx, dy)| dx as isize * width as isize + dy as isize),
            is_free: vec![false; height * width],
            visits: Vec::new(),
            precedence: Precedence::default(),
        };
        for square in setup.size.squares() {
            referee.set_free(square, !is_unused(square, bug, setup));
        }
        referee
    }

    pub fn follow(&mut self, next: Move) -> Result<(), RunFault> {
        match next {
            Move::Enter(to) => self.enter(to),
            Move::Back => self.back_off(),
            Move::Stray(to) => Err(RunFault::Stray { to }),
        }
    }

    /// How many of these moves it follows before the first fault.
    pub fn moves_followed(&mut self, moves: &[Move]) -> usize {
        moves.iter().take_while(|&&next| self.follow(next).is_ok()).count()
    }

    pub fn has_a_move_left(&self) -> bool {
        self.visits.last().is_some_and(|visit| self.free_moves(visit.square) & !visit.tried != 0)
    }

    fn index(&self, square: Square) -> usize {
        let width = usize::from(self.setup.size.cols()) + 2 * MARGIN;
        (usize::from(square.x) + MARGIN) * width + usize::from(square.y) + MARGIN
    }

    fn set_free(&mut self, square: Square, is_free: bool) {
        let index = self.index(square);
        self.is_free[index] = is_free;
    }

    /// Where a move leads that is known to stay on the board.
    fn target(&self, from: Square, place: usize) -> Square {
        let (dx, dy) = self.table[place];
        Square::new((i32::from(from.x) + dx) as u16, (i32::from(from.y) + dy) as u16)
    }

    fn free_moves(&self, from: Square) -> MoveSet {
        let index = self.index(from);
        let mut free = 0;
        for (place, &offset) in self.offsets.iter().enumerate() {
            free |= MoveSet::from(self.is_free[index.wrapping_add_signed(offset)]) << place;
        }
        free
    }

    /// Those of the open moves that the assignment's search tries before this one, in its order.
    fn tried_before(&self, place: usize, open: MoveSet, from: Square) -> Vec<usize> {
        if !self.setup.strategy.ranks() {
            return members(open).take_while(|&other| other != place).collect();
        }
        let mut places: Vec<usize> = members(open).collect();
        places.sort_by_key(|&other| self.free_moves(self.target(from, other)).count_ones());
        places.into_iter().take_while(|&other| other != place).collect()
    }

    /// A run that prunes may pass over a move, unless a tour is seen to lie that way.
    fn is_excused(&self, from: Square, place: usize) -> bool {
        if !self.setup.strategy.prunes() || self.bug.is_some() {
            return false;
        }
        let mut path: Vec<Square> = self.visits.iter().map(|visit| visit.square).collect();
        path.push(self.target(from, place));
        let search = Search::from_path(self.setup.with_start(path[0]), &path);
        let tour =
            Budget::untimed().within(work::WITHOUT_DELAY, |budget| completion(&search, budget));
        !matches!(tour, Ok(Some(_)))
    }

    fn enter(&mut self, pair: Pair) -> Result<(), RunFault> {
        if let Some(&visit) = self.visits.last() {
            let place = self.place_of_move(visit, pair)?;
            self.check_order(visit, place)?;
            let top = self.visits.len() - 1;
            self.visits[top].tried |= 1 << place;
            self.visits[top].last = Some(place);
        }
        let square = self.setup.size.square_at(pair).ok_or(RunFault::OffBoard { to: pair })?;
        let stays_free = match self.bug {
            Some(Bug::StartUnmarked) => self.visits.is_empty(),
            Some(Bug::NoVisitedTest) => true,
            _ => false,
        };
        self.set_free(square, stays_free);
        self.visits.push(Visit { square, tried: 0, last: None });
        Ok(())
    }

    /// The place in the table of the move that leads to this square, if that move may be made.
    fn place_of_move(&self, visit: Visit, pair: Pair) -> Result<usize, RunFault> {
        let from = visit.square;
        let leap = leap_between(pair_of(from), pair);
        let mut places: MoveSet = 0;
        for (place, &entry) in self.table.iter().enumerate() {
            places |= MoveSet::from(entry == leap) << place;
        }
        if places == 0 {
            return Err(RunFault::NoKnightMove { from, to: pair });
        }
        let to = self.setup.size.square_at(pair).ok_or(RunFault::OffBoard { to: pair })?;
        if !self.is_free[self.index(to)] {
            return Err(RunFault::Visited { to });
        }
        let allowed = match (self.bug, visit.last) {
            (Some(Bug::ForgetD), Some(last)) => 1 << last,
            _ => !visit.tried,
        };
        members(places & allowed).next().ok_or(RunFault::Again { from, to })
    }

    /// If no order was given, the move shows something of the program's own.
    fn check_order(&mut self, visit: Visit, place: usize) -> Result<(), RunFault> {
        let from = visit.square;
        let open = self.free_moves(from) & !visit.tried;
        if !self.binds_order {
            self.precedence.learn(place, open & !(1 << place));
            return Ok(());
        }
        for skipped in self.tried_before(place, open, from) {
            if !self.is_excused(from, skipped) {
                let (to, expected) = (self.target(from, place), self.target(from, skipped));
                return Err(RunFault::OutOfOrder { from, to, expected });
            }
        }
        Ok(())
    }

    fn back_off(&mut self) -> Result<(), RunFault> {
        let Some(&visit) = self.visits.last() else { return Ok(()) };
        self.check_no_move_is_left(visit)?;
        self.visits.pop();
        match (self.bug, self.visits.last().copied()) {
            (Some(Bug::NoErase), _) | (Some(Bug::ErasesWrongSquare), None) => {}
            (Some(Bug::ErasesWrongSquare), Some(parent)) => self.set_free(parent.square, true),
            _ => self.set_free(visit.square, true),
        }
        if let Some(Bug::SkipsDirection(_)) = self.bug
            && let Some(parent) = self.visits.last_mut()
            && let Some(last) = parent.last
        {
            parent.tried |= (1 << last) << 1;
        }
        Ok(())
    }

    fn check_no_move_is_left(&self, visit: Visit) -> Result<(), RunFault> {
        let from = visit.square;
        let tried = match self.bug {
            Some(Bug::ForgetD) => 0,
            Some(Bug::OneShort) if self.visits.len() + 1 == self.setup.size.area() => return Ok(()),
            _ => visit.tried,
        };
        for place in members(self.free_moves(from) & !tried) {
            if !self.is_excused(from, place) {
                return Err(RunFault::BackedOff { from, free: self.target(from, place) });
            }
        }
        Ok(())
    }
}

//! Two ways to store the free squares for the fast walk. Both test a direction without an `if`,
//! which the processor would often mispredict.

use std::hint::select_unpredictable;

use super::Setup;
use super::padding::PaddedLayout;
use crate::engine::{Direction, Square};

/// Squares are numbered as cells, and a set of moves from one cell is a set of bits.
pub trait FreeSquares {
    /// Makes a board on which every square is free.
    fn new(setup: Setup) -> Self;
    fn cell(&self, square: Square) -> usize;
    fn square(&self, cell: usize) -> Square;
    fn fill(&mut self, cell: usize);
    /// Returns the state that `restore` needs to free the cells that are filled after this call.
    fn snapshot(&self) -> u64;
    fn restore(&mut self, snapshot: u64, filled_since: &[usize]);
    /// The moves that lead to a free square.
    fn moves(&self, from: usize) -> u64;
    /// The moves that come after `d` in the order, feasible or not.
    fn moves_after(&self, from: usize, d: Option<Direction>) -> u64;
    /// Picks, from `moves`, the one that comes first in the order.
    fn first_move(&self, from: usize, moves: u64) -> u64;
    fn destination(&self, from: usize, one_move: u64) -> usize;
}

/// Stores a board of up to 64 squares, a bit each. A move is the bit of the square it leads to.
///
/// Below, `% 64` never changes a cell. It lets the compiler leave out a bounds or overflow check.
pub struct Bitboard {
    setup: Setup,
    free: u64,
    masks: Box<[MoveMasks; 64]>,
}

/// The moves from one cell that stay on the board.
#[derive(Clone, Copy, Default)]
struct MoveMasks {
    all: u64,
    /// The moves in directions 1 to 4; in directions 1, 2, 5 and 6; and in the odd directions.
    /// These are the earlier half of all eight, of each four, and of each pair.
    earlier_halves: [u64; 3],
}

impl Bitboard {
    /// The moves in the wanted directions that stay on the board.
    #[inline]
    fn targets(&self, from: usize, wanted: impl Fn(Direction) -> bool) -> u64 {
        let mut moves = 0;
        for d in Direction::all() {
            if wanted(d)
                && let Some(square) = self.setup.target(self.square(from), d)
            {
                moves |= 1 << self.cell(square);
            }
        }
        moves
    }
}

impl FreeSquares for Bitboard {
    fn new(setup: Setup) -> Self {
        let mut board = Self { setup, free: u64::MAX, masks: Box::new([MoveMasks::default(); 64]) };
        for cell in 0..setup.size.area() {
            let earlier_half =
                |group: usize| board.targets(cell, |d| d.index() % group < group / 2);
            board.masks[cell] = MoveMasks {
                all: board.targets(cell, |_| true),
                earlier_halves: [earlier_half(8), earlier_half(4), earlier_half(2)],
            };
        }
        board
    }

    #[inline]
    fn cell(&self, square: Square) -> usize {
        self.setup.size.index(square)
    }

    #[inline]
    fn square(&self, cell: usize) -> Square {
        let cols = self.setup.size.cols();
        Square::new(cell as u16 / cols, cell as u16 % cols)
    }

    #[inline]
    fn fill(&mut self, cell: usize) {
        self.free ^= 1 << (cell % 64);
    }

    #[inline]
    fn snapshot(&self) -> u64 {
        self.free
    }

    #[inline]
    fn restore(&mut self, snapshot: u64, _: &[usize]) {
        self.free = snapshot;
    }

    #[inline]
    fn moves(&self, from: usize) -> u64 {
        self.masks[from % 64].all & self.free
    }

    #[inline]
    fn moves_after(&self, from: usize, d: Option<Direction>) -> u64 {
        self.targets(from, |later| Some(later) > d)
    }

    /// Halves the moves three times, keeping the earlier half unless it is empty.
    #[inline]
    fn first_move(&self, from: usize, mut moves: u64) -> u64 {
        for half in self.masks[from % 64].earlier_halves {
            let earlier = moves & half;
            moves = select_unpredictable(earlier != 0, earlier, moves);
        }
        moves
    }

    #[inline]
    fn destination(&self, _: usize, one_move: u64) -> usize {
        one_move.trailing_zeros() as usize
    }
}

/// Stores a board of any size, inside a margin of filled cells. A move is the bit of its direction.
pub struct Padded {
    /// A free cell holds 1, and a filled cell holds 0.
    free: Vec<u8>,
    layout: PaddedLayout,
}

impl FreeSquares for Padded {
    fn new(setup: Setup) -> Self {
        let layout = PaddedLayout::new(setup.size, setup.order);
        let mut free = vec![0; layout.cells()];
        for square in setup.size.squares() {
            free[layout.cell(square)] = 1;
        }
        Self { free, layout }
    }

    #[inline]
    fn cell(&self, square: Square) -> usize {
        self.layout.cell(square)
    }

    #[inline]
    fn square(&self, cell: usize) -> Square {
        self.layout.square(cell)
    }

    #[inline]
    fn fill(&mut self, cell: usize) {
        self.free[cell] = 0;
    }

    #[inline]
    fn snapshot(&self) -> u64 {
        0
    }

    #[inline]
    fn restore(&mut self, _: u64, filled_since: &[usize]) {
        for &cell in filled_since {
            self.free[cell] = 1;
        }
    }

    #[inline]
    fn moves(&self, from: usize) -> u64 {
        let mut moves = 0;
        // Each cell gives one binary digit, so bit `k` is set if direction `k` is free.
        for k in (0..8).rev() {
            moves = 2 * moves + u64::from(self.free[self.layout.leap(from, k)]);
        }
        moves
    }

    #[inline]
    fn moves_after(&self, _: usize, d: Option<Direction>) -> u64 {
        u64::MAX << d.map_or(0, Direction::number)
    }

    #[inline]
    fn first_move(&self, _: usize, moves: u64) -> u64 {
        // This keeps only the lowest bit that is set.
        moves & moves.wrapping_neg()
    }

    #[inline]
    fn destination(&self, from: usize, one_move: u64) -> usize {
        self.layout.leap(from, one_move.trailing_zeros() as usize)
    }
}

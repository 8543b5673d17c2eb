//! Two pictures of the free squares for the fast walker. Neither branches to probe a direction.

use std::hint::select_unpredictable;

use super::Setup;
use super::margin::Margin;
use crate::engine::{Direction, Square};

/// Squares are numbered as cells, and a set of moves from one cell is a set of bits.
pub trait Ground {
    /// With every square free.
    fn new(setup: Setup) -> Self;
    fn cell(&self, square: Square) -> usize;
    fn square(&self, cell: usize) -> Square;
    fn fill(&mut self, cell: usize);
    /// What `restore` needs, besides the cells that have been filled since.
    fn memento(&self) -> u64;
    fn restore(&mut self, memento: u64, filled_since: &[usize]);
    fn moves(&self, from: usize) -> u64;
    /// The moves that come after `d` in the order, feasible or not.
    fn after(&self, from: usize, d: Option<Direction>) -> u64;
    /// The one that comes first in the order.
    fn first(&self, from: usize, moves: u64) -> u64;
    /// Where a single move leads.
    fn follow(&self, from: usize, one_move: u64) -> usize;
}

/// Up to 64 squares, a bit each. A move is the bit of the square that it leads to.
pub struct Bits {
    setup: Setup,
    free: u64,
    /// For each cell: all its moves, then those whose place in the order lacks bit 2, 1 and 0.
    masks: Box<[[u64; 4]; 64]>,
}

impl Bits {
    fn targets(&self, from: usize, wanted: impl Fn(Direction) -> bool) -> u64 {
        let targets = Direction::all()
            .filter(|&d| wanted(d))
            .filter_map(|d| self.setup.target(self.square(from), d));
        targets.map(|square| 1 << self.cell(square)).sum()
    }
}

impl Ground for Bits {
    fn new(setup: Setup) -> Self {
        let mut bits = Self { setup, free: u64::MAX, masks: Box::new([[0; 4]; 64]) };
        for cell in 0..setup.size.area() {
            bits.masks[cell] = [0, 4, 2, 1].map(|bit| bits.targets(cell, |d| d.index() & bit == 0));
        }
        bits
    }

    fn cell(&self, square: Square) -> usize {
        self.setup.size.index(square)
    }

    fn square(&self, cell: usize) -> Square {
        let cols = self.setup.size.cols();
        Square::new(cell as u16 / cols, cell as u16 % cols)
    }

    fn fill(&mut self, cell: usize) {
        self.free ^= 1 << (cell % 64);
    }

    fn memento(&self) -> u64 {
        self.free
    }

    fn restore(&mut self, memento: u64, _: &[usize]) {
        self.free = memento;
    }

    fn moves(&self, from: usize) -> u64 {
        self.masks[from % 64][0] & self.free
    }

    fn after(&self, from: usize, d: Option<Direction>) -> u64 {
        self.targets(from, |later| Some(later) > d)
    }

    /// Halves the moves three times, keeping the earlier half unless it is empty.
    fn first(&self, from: usize, moves: u64) -> u64 {
        let halve =
            |moves: u64, mask: &u64| select_unpredictable(moves & mask != 0, moves & mask, moves);
        self.masks[from % 64][1..].iter().fold(moves, halve)
    }

    fn follow(&self, _: usize, one_move: u64) -> usize {
        one_move.trailing_zeros() as usize
    }
}

/// Any board, inside a filled margin. A move is the bit of its direction.
pub struct Padded {
    free: Vec<u8>,
    margin: Margin,
}

impl Ground for Padded {
    fn new(setup: Setup) -> Self {
        let margin = Margin::new(setup.size, setup.order);
        let mut ground = Self { free: vec![0; margin.cells()], margin };
        setup.size.squares().for_each(|square| ground.restore(0, &[margin.cell(square)]));
        ground
    }

    fn cell(&self, square: Square) -> usize {
        self.margin.cell(square)
    }

    fn square(&self, cell: usize) -> Square {
        self.margin.square(cell)
    }

    fn fill(&mut self, cell: usize) {
        self.free[cell] = 0;
    }

    fn memento(&self) -> u64 {
        0
    }

    fn restore(&mut self, _: u64, filled_since: &[usize]) {
        filled_since.iter().for_each(|&cell| self.free[cell] = u8::MAX);
    }

    fn moves(&self, from: usize) -> u64 {
        (0..8).fold(0, |bits, k| bits | self.free[self.margin.leap(from, k)] & (1 << k)).into()
    }

    fn after(&self, _: usize, d: Option<Direction>) -> u64 {
        u64::MAX << d.map_or(0, Direction::number)
    }

    fn first(&self, _: usize, moves: u64) -> u64 {
        moves & moves.wrapping_neg()
    }

    fn follow(&self, from: usize, one_move: u64) -> usize {
        self.margin.leap(from, one_move.trailing_zeros() as usize)
    }
}

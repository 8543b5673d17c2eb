//! A flood fill over the free squares, 64 of them at a time.

use super::padding::PaddedLayout;
use crate::engine::{Board, Order, Square};

/// Each cell is a bit, and a whole word of cells moves at once. A move can reach past the margin,
/// so there is a spare word at each end.
const SPARE_BITS: usize = 64;

pub struct Flood {
    layout: PaddedLayout,
    /// The knight's cell.
    knight: usize,
    /// The free squares, and the knight's own.
    open: Vec<u64>,
    /// The open squares that the flood has not reached.
    unreached: Vec<u64>,
}

impl Flood {
    /// Finds every free square that a knight on this square can reach.
    pub fn new(board: &Board, knight: Square) -> Self {
        let layout = PaddedLayout::new(board.size(), Order::LECTURE);
        let knight = SPARE_BITS + layout.cell(knight);
        let mut open = free_cells(board, &layout);
        open[knight / 64] |= 1 << (knight % 64);
        let mut flood = Self { layout, knight, unreached: open.clone(), open };
        flood.spread();
        flood
    }

    /// Sweeps down and up in turn, since one sweep carries the flood across the whole board.
    fn spread(&mut self) {
        // A cell is pending if the flood has reached it, but has not yet moved on from it.
        let mut pending = vec![0; self.open.len()];
        let knights_bit = 1 << (self.knight % 64);
        pending[self.knight / 64] = knights_bit;
        self.unreached[self.knight / 64] ^= knights_bit;
        while pending.iter().any(|&bits| bits != 0) {
            let down = 0..pending.len();
            let up = down.clone().rev();
            for word in down.chain(up) {
                while pending[word] != 0 {
                    self.spread_from(word, &mut pending);
                }
            }
        }
    }

    /// Makes all eight moves from the pending cells of one word.
    #[inline(always)]
    fn spread_from(&mut self, from: usize, pending: &mut [u64]) {
        let sources = std::mem::take(&mut pending[from]);
        for direction in 0..8 {
            let first = self.layout.leap(64 * from, direction);
            for (word, bits) in two_words(sources, first) {
                pending[word] |= bits & self.unreached[word];
                self.unreached[word] &= !bits;
            }
        }
    }

    /// The free squares with only one neighbour that is free or holds the knight.
    pub fn with_one_link(&self) -> impl Iterator<Item = Square> {
        self.squares(|word| {
            let reached = self.open[word] & !self.unreached[word];
            if reached == 0 {
                return 0;
            }
            // These two sets count the open neighbours of 64 cells at once, as far as two.
            let mut at_least_one = 0;
            let mut at_least_two = 0;
            for direction in 0..8 {
                let linked = self.open_from(self.layout.leap(64 * word, direction));
                at_least_two |= at_least_one & linked;
                at_least_one |= linked;
            }
            reached & !at_least_two
        })
    }

    /// Says which of the 64 cells from `first` on are open. They may lie across two words.
    #[inline]
    fn open_from(&self, first: usize) -> u64 {
        let low = u128::from(self.open[first / 64]);
        let high = u128::from(self.open[first / 64 + 1]);
        (((high << 64) | low) >> (first % 64)) as u64
    }

    pub fn unreached(&self) -> impl Iterator<Item = Square> {
        self.squares(|word| self.unreached[word])
    }

    /// Lists the squares of a bit set, apart from the knight's. `set` gives each word by its index.
    fn squares(&self, set: impl Fn(usize) -> u64) -> impl Iterator<Item = Square> {
        (0..self.open.len())
            .flat_map(move |word| cells_in(word, set(word)))
            .filter(|&cell| cell != self.knight)
            .map(|cell| self.layout.square(cell - SPARE_BITS))
    }
}

/// Returns a bit set of the board's free squares.
#[inline]
fn free_cells(board: &Board, layout: &PaddedLayout) -> Vec<u64> {
    let mut cells = vec![0; (layout.cells() + 3 * SPARE_BITS).div_ceil(64)];
    for (x, row) in (0..).zip(board.rows()) {
        let mut first = SPARE_BITS + layout.cell(Square::new(x, 0));
        for steps in row.chunks(64) {
            let mut free = 0;
            for &step in steps.iter().rev() {
                // There is no `if` here, because the processor would often mispredict it.
                free = (free << 1) | u64::from(step == 0);
            }
            for (word, bits) in two_words(free, first) {
                cells[word] |= bits;
            }
            first += 64;
        }
    }
    cells
}

/// Lists the cells whose bits are set in one word of a bit set, lowest first.
#[inline]
fn cells_in(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        bits &= bits - 1;
        Some(64 * word + lowest)
    })
}

/// Puts the lowest of these bits at cell `first`. They then fall in two words, and this returns the
/// index and the bits of each.
#[inline]
fn two_words(bits: u64, first: usize) -> [(usize, u64); 2] {
    let wide = u128::from(bits) << (first % 64);
    [(first / 64, wide as u64), (first / 64 + 1, (wide >> 64) as u64)]
}

use super::blocks::Block;
use crate::engine::{Board, Leap, Order, Size, Square, Step};

/// A tour stored as one byte a square, with a bit set for each direction that links to a neighbour.
pub struct Links {
    size: Size,
    bits: Vec<u8>,
}

/// In the lecture's order, the reverse of a move comes this many directions later.
const HALF_TURN: u32 = 4;

/// The bit of the move between two squares.
fn bit(from: Square, to: Square) -> u8 {
    let dx = to.x.wrapping_sub(from.x) as i8;
    let dy = to.y.wrapping_sub(from.y) as i8;
    match Order::LECTURE.leaps().iter().position(|&leap| leap == Leap { dx, dy }) {
        Some(index) => 1 << index,
        None => 0,
    }
}

impl Links {
    pub fn new(size: Size) -> Self {
        Self { size, bits: vec![0; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Links two squares, or unlinks them if they are linked already.
    pub fn toggle(&mut self, a: Square, b: Square) {
        self.bits[self.size.index(a)] ^= bit(a, b);
        self.bits[self.size.index(b)] ^= bit(b, a);
    }

    pub fn are_linked(&self, a: Square, b: Square) -> bool {
        a.attacks(b) && self.bits[self.size.index(a)] & bit(a, b) != 0
    }

    /// Adds the links of a block-sized pattern.
    pub fn add_pattern(&mut self, block: Block, pattern: &Self) {
        for (x, row) in (0..).zip(pattern.bits.chunks(block.size.cols().into())) {
            let first = self.size.index(block.global(Square::new(x, 0)));
            for (bits, more) in self.bits[first..].iter_mut().zip(row) {
                *bits |= more;
            }
        }
    }

    /// Numbers the board by following the links from `start`.
    pub fn to_board(&self, start: Square) -> Board {
        let offsets = Order::LECTURE.offsets(self.size.cols().into());
        let mut steps = vec![0; self.size.area()];
        let mut at = self.size.index(start);
        let mut link_back = 0u8;
        for step in 1..=steps.len() as Step {
            steps[at] = step;
            // The end of an open tour has no onward link, and `% 8` keeps `k` in range there.
            let k = (self.bits[at] & !link_back).trailing_zeros() % 8;
            at = at.wrapping_add_signed(offsets[k as usize]);
            link_back = 1 << ((k + HALF_TURN) % 8);
        }
        Board::from_steps(self.size, steps)
    }
}

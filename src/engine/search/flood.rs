//! A flood fill over the free squares, which counts each one's links on its way.

use super::margin::Margin;
use crate::engine::{Board, Order, Square};

/// A cell is 0 if it is filled. The knight's own square counts as a link.
const LINK: u8 = 1;
const UNSEEN: u8 = 2;

pub struct Flood {
    margin: Margin,
    cells: Vec<u8>,
    /// The knight's cell, then those reached, in `queue[..queued]`.
    queue: Vec<u32>,
    queued: usize,
    visited: usize,
}

impl Flood {
    pub fn new(board: &Board, knight: Square) -> Self {
        let margin = Margin::new(board.size(), Order::LECTURE);
        let mut cells = vec![0; margin.cells()];
        for (x, row) in (0..).zip(board.rows()) {
            for (cell, &step) in cells[margin.cell(Square::new(x, 0))..].iter_mut().zip(row) {
                *cell = if step == 0 { LINK | UNSEEN } else { 0 };
            }
        }
        cells[margin.cell(knight)] = LINK;
        let mut queue = vec![0; board.size().area() + 1];
        queue[0] = margin.cell(knight) as u32;
        Self { margin, cells, queue, queued: 1, visited: 0 }
    }

    /// Floods on to the next free square that has a way in and no other way out.
    pub fn next_with_one_link(&mut self) -> Option<Square> {
        let (cells, queue) = (&mut self.cells[..], &mut self.queue[..]);
        while self.visited < self.queued {
            let (from, mut links, mut queued) = (queue[self.visited] as usize, 0, self.queued);
            // Every neighbour is written to the queue, and only a new one kept, to spare a branch.
            for direction in 0..8 {
                let next = self.margin.leap(from, direction);
                let cell = cells[next];
                (cells[next], queue[queued]) = (cell & LINK, next as u32);
                queued += usize::from(cell / UNSEEN);
                links += cell & LINK;
            }
            (self.queued, self.visited) = (queued, self.visited + 1);
            if links <= 1 && self.visited > 1 {
                return Some(self.margin.square(from));
            }
        }
        None
    }

    /// The free squares reached so far, apart from the knight's.
    pub fn reached(&self) -> usize {
        self.queued - 1
    }

    pub fn missed(&self, square: Square) -> bool {
        self.cells[self.margin.cell(square)] & UNSEEN != 0
    }
}

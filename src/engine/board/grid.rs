use std::fmt;

use super::{Size, Square};

/// How many squares were filled when the knight arrived: 1 on the start.
pub type Step = u32;

/// The numbered board: 0 on a free square, otherwise the step at which the knight arrived.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    size: Size,
    steps: Vec<Step>,
}

impl Board {
    pub(crate) fn empty(size: Size) -> Self {
        Self { size, steps: vec![0; size.area()] }
    }

    /// `steps` holds the squares row by row.
    pub(crate) fn from_steps(size: Size, steps: Vec<Step>) -> Self {
        Self { size, steps }
    }

    /// Numbers the squares from 1, in the order given.
    pub(crate) fn from_route(size: Size, route: impl IntoIterator<Item = Square>) -> Self {
        let mut board = Self::empty(size);
        for (square, step) in route.into_iter().zip(1..) {
            board.write(square, step);
        }
        board
    }

    /// The board's numbers of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number on a square; `None` if the square is free or off the board.
    pub fn step_at(&self, square: Square) -> Option<Step> {
        if !self.size.contains(square) {
            return None;
        }
        match self.steps[self.size.index(square)] {
            0 => None,
            step => Some(step),
        }
    }

    /// The rows, top first, with 0 for a free square.
    pub fn rows(&self) -> impl Iterator<Item = &[Step]> {
        self.steps.chunks(self.size.cols().into())
    }

    /// The numbered squares, in the order of their numbers.
    pub fn route(&self) -> Vec<Square> {
        let mut by_step = vec![None; self.size.area() + 1];
        for (square, &step) in self.size.squares().zip(&self.steps) {
            by_step[step as usize] = Some(square);
        }
        // Entry 0 was written by the free squares, so it is skipped.
        by_step.into_iter().skip(1).flatten().collect()
    }

    pub(crate) fn is_free(&self, square: Square) -> bool {
        self.steps[self.size.index(square)] == 0
    }

    pub(crate) fn write(&mut self, square: Square, step: Step) {
        self.steps[self.size.index(square)] = step;
    }

    pub(crate) fn erase(&mut self, square: Square) {
        self.write(square, 0);
    }

    pub(crate) fn free_neighbours(&self, of: Square) -> impl Iterator<Item = Square> {
        self.size.neighbours(of).filter(|&square| self.is_free(square))
    }

    /// Counts the moves that a knight would have from this square.
    pub(crate) fn onward(&self, from: Square) -> usize {
        self.free_neighbours(from).count()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            write!(f, "\n{row:3?}")?;
        }
        Ok(())
    }
}

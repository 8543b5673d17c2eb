//! Runs the plain search on a board of any size, doing each run of pops as one jump to the last fork.

use super::padding::PaddedLayout;
use super::{Search, Tick};
use crate::engine::{Direction, Square, Step};

/// A set of directions, with one bit for each. The lowest bit comes first in the order.
type Moves = u32;

/// Runs most of `ticks`, and gives the deepest step on the way. It stops in a dead end shortly
/// before those ticks or the search have ended, and leaves the rest to `tick`.
pub fn walk_by_forks(search: &mut Search, ticks: u64) -> Step {
    let size = search.setup.size;
    let layout = PaddedLayout::new(size, search.setup.order);
    let mut free = vec![0; layout.cells()];
    for square in size.squares() {
        free[layout.cell(square)] = 1;
    }
    // Both stacks are allocated at full length, so that a push never has to make room.
    let mut path = vec![0; size.area()];
    let mut forks = vec![Fork::default(); size.area()];
    let mut walker = ForkWalker {
        layout: &layout,
        free: &mut free,
        path: &mut path,
        height: 0,
        forks: &mut forks,
        fork_count: 0,
    };
    walker.follow(search);

    let mut highest = walker.height;
    let mut ticks_left = ticks;
    // A turn of the loop can pop the whole path, and then push a whole new one.
    let max_ticks_per_turn = 2 * size.area() as u64;
    while ticks_left >= max_ticks_per_turn && walker.fork_count > 0 && !walker.is_tour(search) {
        let height_before = walker.height;
        let fork = walker.pop_to_last_fork();
        walker.push_to_dead_end(fork.untried);

        let pops = height_before - fork.height;
        let pushes = walker.height - fork.height;
        ticks_left -= (pops + pushes) as u64;
        highest = highest.max(walker.height);
    }
    if ticks_left < ticks {
        move_to_path(search, &walker.squares(), ticks - ticks_left);
    }
    highest as Step + 1
}

/// Gives a search the path that it would have after this many more ticks.
fn move_to_path(search: &mut Search, path: &[Square], ticks: u64) {
    let moved = Search::from_path(search.setup, path);
    // The ticks are pushes plus pops, and the stack has grown by pushes minus pops.
    let pops = (Tick::from(ticks) + search.stack.len() as Tick - moved.stack.len() as Tick) / 2;
    search.backoffs += pops;
    search.board = moved.board;
    search.cur = moved.cur;
    search.stack = moved.stack;
}

/// A spot on the path that still has moves to try.
#[derive(Clone, Copy, Default)]
struct Fork {
    height: usize,
    untried: Moves,
}

/// The state of a walk. It only borrows its storage, and its methods are always inlined. That
/// lets the compiler keep its fields in registers.
struct ForkWalker<'a> {
    layout: &'a PaddedLayout,
    /// A free cell holds 1. A filled cell holds 0, and so does the margin.
    free: &'a mut [u8],
    /// The cells of the path. The knight stands on `path[height]`.
    path: &'a mut [usize],
    height: usize,
    /// Only the first `fork_count` of these are in use.
    forks: &'a mut [Fork],
    fork_count: usize,
}

impl ForkWalker<'_> {
    /// Goes along the search's path, and notes the forks on it.
    #[inline(always)]
    fn follow(&mut self, search: &Search) {
        for (height, spot) in search.stack.iter().chain([&search.cur]).enumerate() {
            let cell = self.layout.cell(spot.square);
            self.enter(cell, height);
            let after_d = Moves::MAX << spot.d.map_or(0, Direction::number);
            let untried = self.moves(cell) & after_d;
            if untried != 0 && height >= search.given {
                self.add_fork(untried);
            }
        }
    }

    #[inline(always)]
    fn enter(&mut self, cell: usize, height: usize) {
        self.height = height;
        self.path[height] = cell;
        self.free[cell] = 0;
    }

    /// The moves that lead to a free square. It has no `if`, which would often be mispredicted.
    #[inline(always)]
    fn moves(&self, from: usize) -> Moves {
        let mut moves = 0;
        // Each cell gives one binary digit, so bit `k` is set if direction `k` is free.
        for k in (0..8).rev() {
            moves = 2 * moves + Moves::from(self.free[self.layout.leap(from, k)]);
        }
        moves
    }

    /// Remembers that these moves are still to be tried from the knight's cell.
    #[inline(always)]
    fn add_fork(&mut self, untried: Moves) {
        self.forks[self.fork_count] = Fork { height: self.height, untried };
        self.fork_count += 1;
    }

    #[inline(always)]
    fn pop_to_last_fork(&mut self) -> Fork {
        self.fork_count -= 1;
        let fork = self.forks[self.fork_count];
        for &cell in &self.path[fork.height + 1..=self.height] {
            self.free[cell] = 1;
        }
        self.height = fork.height;
        fork
    }

    /// Takes the first of these moves, and then the first move from each new cell.
    #[inline(always)]
    fn push_to_dead_end(&mut self, mut moves: Moves) {
        let mut cell = self.path[self.height];
        while moves != 0 {
            // This clears the lowest bit, which is the first move.
            let others = moves & (moves - 1);
            if others != 0 {
                self.add_fork(others);
            }
            cell = self.layout.leap(cell, moves.trailing_zeros() as usize);
            self.enter(cell, self.height + 1);
            moves = self.moves(cell);
        }
    }

    #[inline(always)]
    fn is_tour(&self, search: &Search) -> bool {
        self.height + 1 == self.path.len()
            && search.may_end_on(self.layout.square(self.path[self.height]))
    }

    #[inline(always)]
    fn squares(&self) -> Vec<Square> {
        let mut squares = Vec::new();
        for &cell in &self.path[..=self.height] {
            squares.push(self.layout.square(cell));
        }
        squares
    }
}

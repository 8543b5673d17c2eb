//! Runs many ticks at once. A walk lands on exactly the state that `tick` reaches, only sooner.

use super::free_squares::{Bitboard, FreeSquares, Padded};
use super::{Search, Tick};
use crate::engine::{Count, Square, Step, work};

impl Search {
    /// Runs `ticks` ticks, or to the end of the search. Gives the deepest step on the way.
    pub(crate) fn walk(&mut self, mut ticks: Tick) -> Step {
        let mut deepest = self.step();
        if work::walks_fast(self.setup) {
            let before = self.ticks();
            let limit = u64::try_from(ticks).unwrap_or(u64::MAX);
            deepest = if self.setup.size.area() <= 64 {
                fast_walk::<Bitboard>(self, limit)
            } else {
                fast_walk::<Padded>(self, limit)
            };
            ticks -= self.ticks() - before;
        }
        while ticks > 0 && self.tick().is_some() {
            ticks -= 1;
            deepest = deepest.max(self.step());
            if self.is_looping() && ticks > 3 {
                // The same push and pop repeat for ever, so all but the last few are just counted.
                let loops = ticks / 2 - 1;
                self.add_backoffs(Some(Count::Exact(loops)));
                ticks -= 2 * loops;
            }
        }
        deepest
    }
}

/// Runs the plain search, doing each run of pops as one jump to the last fork. It stops in a dead
/// end shortly before `ticks` or the search's end, and `tick` does the rest.
fn fast_walk<F: FreeSquares>(search: &mut Search, ticks: u64) -> Step {
    // Both stacks are allocated at full length, so that a push never has to make room.
    let area = search.setup.size.area();
    let mut path = vec![0; area];
    let mut forks = vec![Fork::default(); area];
    let mut free = F::new(search.setup);
    let mut walker = FastWalker {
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
    let max_ticks_per_turn = 2 * area as u64;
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
    untried: u64,
    /// The free squares, as they were when the knight stood on this spot.
    snapshot: u64,
}

/// The state of a fast walk. It only borrows its storage, and its methods are always inlined. That
/// lets the compiler keep its fields in registers.
struct FastWalker<'a, F> {
    free: &'a mut F,
    /// The cells of the path. The knight stands on `path[height]`.
    path: &'a mut [usize],
    height: usize,
    /// Only the first `fork_count` of these are in use.
    forks: &'a mut [Fork],
    fork_count: usize,
}

impl<F: FreeSquares> FastWalker<'_, F> {
    /// Goes along the search's path, and notes the forks on it.
    #[inline(always)]
    fn follow(&mut self, search: &Search) {
        for (height, spot) in search.stack.iter().chain([&search.cur]).enumerate() {
            let cell = self.free.cell(spot.square);
            self.enter(cell, height);
            let untried = self.free.moves(cell) & self.free.moves_after(cell, spot.d);
            if untried != 0 && height >= search.given {
                self.add_fork(untried);
            }
        }
    }

    #[inline(always)]
    fn enter(&mut self, cell: usize, height: usize) {
        self.height = height;
        self.path[height] = cell;
        self.free.fill(cell);
    }

    /// Remembers that these moves are still to be tried from the knight's cell.
    #[inline(always)]
    fn add_fork(&mut self, untried: u64) {
        self.forks[self.fork_count] =
            Fork { height: self.height, untried, snapshot: self.free.snapshot() };
        self.fork_count += 1;
    }

    #[inline(always)]
    fn pop_to_last_fork(&mut self) -> Fork {
        self.fork_count -= 1;
        let fork = self.forks[self.fork_count];
        self.free.restore(fork.snapshot, &self.path[fork.height + 1..=self.height]);
        self.height = fork.height;
        fork
    }

    /// Takes the first of these moves, and then the first move from each new cell.
    #[inline(always)]
    fn push_to_dead_end(&mut self, mut moves: u64) {
        let mut cell = self.path[self.height];
        while moves != 0 {
            // `moves & (moves - 1)` clears one bit, so it is 0 if there is only one move.
            if moves & (moves - 1) != 0 {
                let first = self.free.first_move(cell, moves);
                self.add_fork(moves ^ first);
                moves = first;
            }
            cell = self.free.destination(cell, moves);
            self.enter(cell, self.height + 1);
            moves = self.free.moves(cell);
        }
    }

    #[inline(always)]
    fn is_tour(&self, search: &Search) -> bool {
        self.height + 1 == self.path.len()
            && search.may_end_on(self.free.square(self.path[self.height]))
    }

    #[inline(always)]
    fn squares(&self) -> Vec<Square> {
        let mut squares = Vec::new();
        for &cell in &self.path[..=self.height] {
            squares.push(self.free.square(cell));
        }
        squares
    }
}

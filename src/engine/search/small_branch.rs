//! Runs through one small branch of the plain search, on a board of up to 64 squares.
//!
//! A branch with no tour costs one push and one pop for each node, in whatever order those are
//! visited. So we visit them level by level. That loop needs no `if` that depends on the board,
//! which the processor would often mispredict, and so it is much faster than going depth first.

use super::{Search, Tick};
use crate::engine::{Direction, Square, Step};

/// A set of squares, with one bit for each.
type SquareSet = u64;

pub const MAX_AREA: usize = SquareSet::BITS as usize;
/// A branch is small if no level of it has this many nodes. Two levels fit in the fastest cache.
const MAX_WIDTH: usize = 1024;

/// A position in the branch that still has moves to try.
#[derive(Clone, Copy, Default)]
struct Choice {
    free: SquareSet,
    untried: SquareSet,
}

pub struct SmallBranch {
    pub nodes: Tick,
    pub levels: Step,
}

/// The tables and the room that all the branches of one walk share.
pub struct BranchRunner {
    /// For each square, those that are one move away.
    targets: [SquareSet; MAX_AREA],
    /// The squares on which a tour may end.
    ends: SquareSet,
    level: Vec<Choice>,
    next_level: Vec<Choice>,
}

impl BranchRunner {
    pub fn new(search: &Search) -> Self {
        let setup = search.setup;
        let mut targets = [0; MAX_AREA];
        let mut ends = 0;
        for square in setup.size.squares() {
            for direction in Direction::all() {
                if let Some(target) = setup.target(square, direction) {
                    targets[setup.size.index(square)] |= bit_of(target, search);
                }
            }
            if search.may_end_on(square) {
                ends |= bit_of(square, search);
            }
        }
        let level = vec![Choice::default(); MAX_WIDTH];
        Self { targets, ends, next_level: level.clone(), level }
    }

    /// Measures the branch that a move from `Cur` to this free square begins. Gives `None` if it
    /// is not small, if it has more than `max_nodes`, or if it holds a tour.
    pub fn run(&mut self, search: &Search, to: Square, max_nodes: Tick) -> Option<SmallBranch> {
        self.level[0] = Choice { free: free_squares(search), untried: bit_of(to, search) };
        let mut choices = 1;
        let mut branch = SmallBranch { nodes: 0, levels: 0 };
        while choices > 0 {
            branch.levels += 1;
            let fills_the_board = branch.levels as usize == search.squares_left();
            if fills_the_board && self.level[..choices].iter().any(|it| it.untried & self.ends != 0)
            {
                return None;
            }
            let outcome = self.try_every_move(choices)?;
            branch.nodes += outcome.moves_made as Tick;
            if branch.nodes > max_nodes {
                return None;
            }
            std::mem::swap(&mut self.level, &mut self.next_level);
            choices = outcome.next_choices;
        }
        Some(branch)
    }

    /// Makes each move of the level's first `choices`, and fills the next level with the results.
    fn try_every_move(&mut self, mut choices: usize) -> Option<LevelOutcome> {
        let level = &mut self.level[..MAX_WIDTH];
        let next_level = &mut self.next_level[..MAX_WIDTH];
        let mut moves_made = 0;
        let mut next_choices = 0;
        while moves_made < choices {
            if choices >= MAX_WIDTH {
                return None;
            }
            // We take the move with the lowest bit. `x & (x - 1)` clears that bit.
            let Choice { free, untried } = level[moves_made];
            let others = untried & (untried - 1);
            let taken = untried ^ others;
            let free_after = free ^ taken;
            // `% MAX_AREA` changes nothing, but it lets the compiler leave out a bounds check.
            let onward = self.targets[untried.trailing_zeros() as usize % MAX_AREA] & free_after;
            moves_made += 1;

            // Both choices are always written, but one is kept only if it has a move to try.
            level[choices] = Choice { free, untried: others };
            choices += usize::from(others != 0);
            next_level[next_choices] = Choice { free: free_after, untried: onward };
            next_choices += usize::from(onward != 0);
        }
        Some(LevelOutcome { moves_made, next_choices })
    }
}

struct LevelOutcome {
    moves_made: usize,
    next_choices: usize,
}

fn bit_of(square: Square, search: &Search) -> SquareSet {
    1 << search.setup.size.index(square)
}

/// The bits that stand for no square are set too, which is harmless, as no move leads to them.
fn free_squares(search: &Search) -> SquareSet {
    let mut free = SquareSet::MAX;
    for square in search.path() {
        free ^= bit_of(square, search);
    }
    free
}

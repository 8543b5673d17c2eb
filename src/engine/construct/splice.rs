//! Brings one more block into a tour.

use rustc_hash::FxHashMap;

use super::blocks::{Block, BlockSide};
use super::links::Links;
use crate::engine::analysis::{graph::Graph, hamilton};
use crate::engine::{Board, Budget, Colour, Leap, Order, Size, Square};

/// The squares of a block that one detour covers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Coverage {
    Whole,
    /// Across a side of 4, a tour has two halves: the outer squares of one colour with the inner
    /// squares of the other, and then the rest. Each half takes a detour of its own.
    Half {
        outer: Colour,
    },
}

impl Coverage {
    /// Lists the detours that each block of this board needs.
    fn all_for(board: Size) -> &'static [Self] {
        if board.rows() == 4 || board.cols() == 4 {
            &[Self::Half { outer: Colour::Light }, Self::Half { outer: Colour::Dark }]
        } else {
            &[Self::Whole]
        }
    }

    /// Whether the detour passes through this square of its block.
    fn covers(self, square: Square, board: Size) -> bool {
        let Self::Half { outer } = self else { return true };
        let line = if board.rows() == 4 { square.x } else { square.y };
        let is_outer = line == 0 || line == 3;
        if is_outer { square.colour() == outer } else { square.colour() != outer }
    }
}

/// A square of a block on which a detour ends, and the move out of the block from there.
#[derive(Clone, Copy)]
struct DetourEnd {
    square: Square,
    leap: Leap,
}

impl DetourEnd {
    /// The square of the whole board that the move leads to, unless it leaves the board.
    fn beyond(self, block: Block, board: Size) -> Option<Square> {
        board.leap(block.global(self.square), self.leap)
    }
}

/// A path through a block, which can replace one move of the tour beside the block.
struct Detour {
    pattern: Links,
    entry: DetourEnd,
    exit: DetourEnd,
}

#[derive(Default)]
pub struct Splicer {
    /// The detours found so far, which are tried again on every block of the same kind.
    detours: FxHashMap<(Size, Coverage, BlockSide), Vec<Detour>>,
}

impl Splicer {
    /// Joins a block to the tour. Returns `None` if no move beside the block can be replaced.
    pub fn attach(&mut self, links: &mut Links, block: Block, side: BlockSide) -> Option<()> {
        for &coverage in Coverage::all_for(links.size()) {
            let known = self.detours.entry((block.size, coverage, side)).or_default();
            if let Some(detour) = known.iter().find(|detour| detour.fits(links, block)) {
                detour.splice_in(links, block)?;
            } else {
                let detour = Detour::find(links, block, coverage)?;
                detour.splice_in(links, block)?;
                known.push(detour);
            }
        }
        Some(())
    }
}

impl Detour {
    /// The two squares beyond the detour's ends. The detour replaces the move between them.
    fn replaced_move(&self, block: Block, board: Size) -> Option<(Square, Square)> {
        Some((self.entry.beyond(block, board)?, self.exit.beyond(block, board)?))
    }

    /// Whether the tour has the move that this detour replaces.
    fn fits(&self, links: &Links, block: Block) -> bool {
        self.replaced_move(block, links.size()).is_some_and(|(from, to)| links.are_linked(from, to))
    }

    /// Puts a detour that fits into the tour.
    fn splice_in(&self, links: &mut Links, block: Block) -> Option<()> {
        let (from, to) = self.replaced_move(block, links.size())?;
        links.add_pattern(block, &self.pattern);
        links.toggle(from, to);
        links.toggle(from, block.global(self.entry.square));
        links.toggle(to, block.global(self.exit.square));
        Some(())
    }

    /// Searches for a detour that fits the tour so far.
    fn find(links: &Links, block: Block, coverage: Coverage) -> Option<Self> {
        let (covered, left_out): (Vec<Square>, Vec<Square>) =
            block.size.squares().partition(|&square| coverage.covers(square, links.size()));
        // The squares that are left out are filled, so that the search keeps off them.
        let board = Board::from_route(block.size, left_out);
        let ends = possible_ends(&covered, block, links.size());
        for &(entry, from) in &ends {
            for &(exit, to) in &ends {
                if links.are_linked(from, to)
                    && let Some(path) = path_between(&board, entry.square, exit.square)
                    && path.len() == covered.len()
                {
                    let mut pattern = Links::new(block.size);
                    for pair in path.windows(2) {
                        pattern.toggle(pair[0], pair[1]);
                    }
                    return Some(Self { pattern, entry, exit });
                }
            }
        }
        None
    }
}

/// Lists each move out of the block from these squares, with the square that it leads to.
fn possible_ends(squares: &[Square], block: Block, board: Size) -> Vec<(DetourEnd, Square)> {
    let mut ends = Vec::new();
    for &square in squares {
        for &leap in Order::LECTURE.leaps() {
            let end = DetourEnd { square, leap };
            if let Some(beyond) = end.beyond(block, board)
                && block.local(beyond).is_none()
            {
                ends.push((end, beyond));
            }
        }
    }
    ends
}

/// Finds a path from `first` to `last` through every free square that `first` can reach.
fn path_between(board: &Board, first: Square, last: Square) -> Option<Vec<Square>> {
    let graph = Graph::reachable(board, first);
    hamilton::path(&graph, |end| end == last, &mut Budget::untimed()).unwrap_or(None)
}

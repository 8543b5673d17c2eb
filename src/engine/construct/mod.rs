//! Tours built without searching the whole board, in time linear in its area.
//!
//! The board is cut into small blocks. The *core* holds the start, and a tour of its own. Each
//! other block is then spliced in: one move of the tour so far is replaced by a detour through the
//! whole block. Detours are found by search when first needed, and reused.

mod blocks;
mod links;
mod splice;

use super::analysis::{graph::Graph, hamilton};
use super::{Board, Budget, NoTour, Size, Square, TourKind, why_no_tour};
use blocks::Tiling;
use links::Links;
use splice::Splicer;

/// A tour from `start`, the same on every machine, or why there is none.
///
/// ```
/// use knights_tour::{Size, Square, TourKind, construct};
///
/// let start = Square::new(40, 2);
/// let tour = construct(Size::new(99, 99)?, start, TourKind::Open).unwrap();
/// assert_eq!((tour.step_at(start), tour.route().len()), (Some(1), 99 * 99));
/// # Ok::<(), knights_tour::Invalid>(())
/// ```
pub fn construct(size: Size, start: Square, kind: TourKind) -> Result<Board, NoTour> {
    if let Some(why) = why_no_tour(size, start, kind) {
        return Err(why);
    }
    // A core's tour may have no move that a detour can replace. Then a larger core is tried, up to
    // the whole board.
    for tiling in Tiling::candidates(size, start) {
        if let Some(links) = build(&tiling, size, start, kind) {
            return Ok(links.to_board(start));
        }
    }
    Err(NoTour::Exhausted)
}

fn build(tiling: &Tiling, size: Size, start: Square, kind: TourKind) -> Option<Links> {
    let core = tiling.core();
    let path = tour_of_core(core.size, core.local(start)?, kind)?;
    let mut links = Links::new(size);
    for pair in path.windows(2) {
        links.toggle(core.global(pair[0]), core.global(pair[1]));
    }
    let mut splicer = Splicer::default();
    for (block, side) in tiling.outer_blocks() {
        splicer.attach(&mut links, block, side)?;
    }
    Some(links)
}

/// Finds a tour of the core alone. A closed tour lists its start again at the end.
fn tour_of_core(size: Size, start: Square, kind: TourKind) -> Option<Vec<Square>> {
    if why_no_tour(size, start, kind).is_some() {
        return None;
    }
    let closed = kind == TourKind::Closed;
    let graph = Graph::reachable(&Board::empty(size), start);
    let may_end = |end: Square| !closed || end.attacks(start);
    let Ok(Some(mut path)) = hamilton::path(&graph, may_end, &mut Budget::untimed()) else {
        return None;
    };
    if closed {
        path.push(start);
    }
    Some(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::{assert_tour, setup};

    fn check(rows: u16, cols: u16, start: Square) {
        for kind in [TourKind::Open, TourKind::Closed] {
            let setup = setup(rows, cols, start.x, start.y).with_kind(kind);
            match construct(setup.size, start, kind) {
                Ok(board) => assert_tour(&board.route(), setup),
                Err(why) => assert_eq!(Some(why), setup.why_no_tour(), "{setup:?}"),
            }
        }
    }

    #[test]
    fn every_start_of_the_small_boards() {
        let small = (1..=11).flat_map(|rows| (1..=11).map(move |cols| (rows, cols)));
        for (rows, cols) in small.chain([(3, 22), (23, 3), (4, 20), (19, 4), (5, 19), (17, 13)]) {
            for start in Size::new(rows, cols).unwrap().squares() {
                check(rows, cols, start);
            }
        }
    }

    #[test]
    fn a_start_off_the_board_has_no_tour() {
        for start in [Square::new(8, 0), Square::new(0, 8), Square::new(u16::MAX, u16::MAX)] {
            for kind in [TourKind::Open, TourKind::Closed] {
                assert_eq!(why_no_tour(Size::CHESS, start, kind), Some(NoTour::OffBoard));
                assert_eq!(construct(Size::CHESS, start, kind), Err(NoTour::OffBoard));
            }
        }
    }

    #[test]
    fn long_and_large_boards() {
        for (rows, cols) in [(3, 1999), (4, 2000), (2000, 3), (199, 201)] {
            for (x, y) in [(0, 0), (rows - 1, cols - 1), (0, cols / 4 * 2), (rows / 2, cols / 2)] {
                check(rows, cols, Square::new(x, y));
            }
        }
    }
}

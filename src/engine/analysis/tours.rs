//! How many tours a board has.

use num_bigint::BigUint;

use super::frontier::{self, Paths, Problem};
use super::graph::{Graph, Vertex};
use crate::engine::{Board, Budget, Colour, GaveUp, Size, Square, TourKind, why_no_tour};

const CORNER: Square = Square::new(0, 0);

/// Counts open tours from one start or from all, or closed tours. Each cycle counts only once.
pub fn count_tours(
    size: Size,
    start: Option<Square>,
    kind: TourKind,
    budget: &mut Budget,
) -> Result<BigUint, GaveUp> {
    // If any square has a tour, the corner has one.
    let root = start.unwrap_or(CORNER);
    if why_no_tour(size, root, kind).is_some() {
        return Ok(BigUint::ZERO);
    }
    if size.area() == 1 {
        return Ok(1u8.into());
    }
    // A frontier has to span the board. Checking that first avoids building a huge graph.
    if usize::from(size.rows().min(size.cols())) > frontier::MAX_WIDTH {
        return Err(GaveUp::OutOfReach);
    }
    match kind {
        TourKind::Open => count_open_tours(size, start, budget),
        TourKind::Closed => count_closed_tours(size, budget),
    }
}

fn count_open_tours(
    size: Size,
    start: Option<Square>,
    budget: &mut Budget,
) -> Result<BigUint, GaveUp> {
    let root = start.unwrap_or(CORNER);
    let graph = Graph::reachable(&Board::empty(size), root);
    let first = root.colour();
    let last = first.after(size.area() - 1);
    if start.is_some() {
        let paths = paths_with_free_ends(&[last]);
        return frontier::count(
            &Problem { graph: &graph, fixed_ends: &[Graph::ROOT], paths },
            budget,
        );
    }
    let paths = paths_with_free_ends(&[first, last]);
    let count = frontier::count(&Problem { graph: &graph, fixed_ends: &[], paths }, budget)?;
    // A path and its reverse were counted as one, but they are two tours.
    Ok(count * 2u8)
}

/// Every cycle passes through the corner by its only two moves. So this takes the corner away, and
/// counts the paths between the corner's two neighbours.
fn count_closed_tours(size: Size, budget: &mut Budget) -> Result<BigUint, GaveUp> {
    let graph = Graph::reachable(&Board::from_route(size, [CORNER]), Square::new(1, 2));
    let beside_corner: Vec<Vertex> =
        (0..graph.len()).filter(|&vertex| graph.squares[vertex].attacks(CORNER)).collect();
    let paths = paths_with_free_ends(&[]);
    frontier::count(&Problem { graph: &graph, fixed_ends: &beside_corner, paths }, budget)
}

/// Describes the paths through every vertex whose unfixed ends have these colours.
fn paths_with_free_ends(colours: &[Colour]) -> Paths {
    let ends_on = |colour| colours.iter().filter(|&&end| end == colour).count() as u8;
    Paths::Complete { free_ends: [ends_on(Colour::Light), ends_on(Colour::Dark)] }
}

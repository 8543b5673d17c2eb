//! Turns an order of vertices into stages that refer to slots in a state, and models their cost.

use super::{MAX_WIDTH, Paths, Problem};
use crate::engine::analysis::graph::Vertex;
use crate::engine::{Colour, GaveUp};

pub type Slot = u32;

/// The states multiply by this once a fixed end is on the frontier, as any segment may lead to it.
pub const FIXED_END_FACTOR: f64 = 2.0;
/// Past this product of growth factors, states grow faster: segment ends pair up in more ways.
const WIDE_FRONTIER: f64 = 5e3;
/// Scales the product of growth factors for paths through every vertex.
const COMPLETE_FACTOR: f64 = 0.5;

/// The elimination of one vertex.
pub struct Stage {
    pub slot: Slot,
    /// The far ends of the edges that it decides.
    pub edges: Vec<Slot>,
    /// Fixed ends that reach the frontier now.
    pub fixed_ends: Vec<Slot>,
    /// The vertex, and the neighbours that it leaves with no edge; each with its kind of free end.
    pub leaving: Vec<(Slot, usize)>,
    /// The frontier afterwards.
    pub staying: Vec<Slot>,
    /// Those of the frontier with one edge left, by kind of free end.
    pub last_edge: [Vec<Slot>; 2],
    /// Whether every vertex has reached the frontier.
    pub all_touched: bool,
    /// The modelled number of states afterwards.
    pub states: f64,
}

pub struct Plan {
    pub stages: Vec<Stage>,
    pub slots: Slot,
    pub paths: Paths,
}

/// How many times a frontier vertex multiplies the states, by its edges decided and left.
/// With the constants above, this gives 0.35 to 1.6 times the real states of the large branches
/// from (0,1), (1,1), (2,3), (2,4) and (2,5) of 8×8, and 0.6 to 4.1 times for tours of 6×6 to 7×7.
pub fn growth_factor(paths: Paths, done: usize, left: usize) -> f64 {
    match (paths, done, left) {
        (_, 0, _) | (_, _, 0) => 1.0,
        (Paths::Any, 1, 1) => 2.0,
        (Paths::Any, 1, _) => 2.1,
        (Paths::Any, _, 1) => 3.2,
        (Paths::Any, 2, _) => 3.4,
        (Paths::Any, ..) => 4.0,
        (_, 1, 1) => 1.5,
        (_, 1, _) => 2.1,
        (_, _, 1) => 2.6,
        (_, 2, _) => 3.3,
        _ => 3.9,
    }
}

/// The states expected of a frontier whose growth factors multiply to `product`. It takes the fourth
/// root by `sqrt`, since `powf` may round differently on another machine.
fn modelled_states(paths: Paths, product: f64) -> f64 {
    match paths {
        Paths::Any => product * (product / WIDE_FRONTIER).sqrt().sqrt().max(1.0),
        Paths::Complete { .. } => product * COMPLETE_FACTOR,
    }
}

impl Plan {
    /// Fails if the frontier grows wider than a state can hold.
    pub fn new(problem: &Problem, order: &[Vertex]) -> Result<Self, GaveUp> {
        let Problem { graph, fixed_ends, paths } = *problem;
        let end_kind = |v: Vertex| {
            usize::from(paths != Paths::Any && graph.squares[v].colour() == Colour::Dark)
        };
        let mut edges_left: Vec<usize> = graph.neighbours.iter().map(Vec::len).collect();
        let mut eliminated = vec![false; graph.len()];
        let mut frontier: Vec<Option<Vertex>> = Vec::new();
        let (mut stages, mut untouched, mut ends_met) = (Vec::new(), graph.len(), false);
        for &vertex in order {
            if eliminated[vertex] {
                continue;
            }
            let others = graph.neighbours[vertex].iter().copied().filter(|&v| !eliminated[v]);
            let involved: Vec<Vertex> = [vertex].into_iter().chain(others).collect();
            let (mut slots, mut arriving, mut leaving) = (Vec::new(), Vec::new(), Vec::new());
            for &v in &involved {
                let (slot, new) = assign_slot(&mut frontier, v);
                untouched -= usize::from(new);
                slots.push(slot);
                arriving.extend((new && fixed_ends.contains(&v)).then_some(slot));
                edges_left[v] = if v == vertex { 0 } else { edges_left[v] - 1 };
                eliminated[v] = edges_left[v] == 0;
                leaving.extend(eliminated[v].then_some((slot, end_kind(v))));
            }
            if frontier.len() > MAX_WIDTH {
                return Err(GaveUp::OutOfReach);
            }
            leaving.iter().for_each(|&(slot, _)| frontier[slot as usize] = None);
            ends_met |= !arriving.is_empty();

            let staying = || (0..).zip(&frontier).filter_map(|(slot, &v)| Some((slot, v?)));
            let last_edge = |kind| {
                let due = staying().filter(|&(_, v)| edges_left[v] == 1 && end_kind(v) == kind);
                due.map(|(slot, _)| slot).collect()
            };
            let factor = |(_, v): (Slot, Vertex)| {
                growth_factor(paths, graph.neighbours[v].len() - edges_left[v], edges_left[v])
            };
            stages.push(Stage {
                slot: slots[0],
                edges: slots[1..].to_vec(),
                fixed_ends: arriving,
                leaving,
                staying: staying().map(|(slot, _)| slot).collect(),
                last_edge: [last_edge(0), last_edge(1)],
                all_touched: untouched == 0,
                states: modelled_states(
                    paths,
                    staying().map(factor).product::<f64>()
                        * if ends_met { FIXED_END_FACTOR } else { 1.0 },
                ),
            });
        }
        Ok(Self { stages, slots: frontier.len() as Slot, paths })
    }

    pub fn peak(&self) -> f64 {
        self.stages.iter().map(|stage| stage.states).fold(0.0, f64::max)
    }

    pub fn states(&self) -> f64 {
        self.stages.iter().map(|stage| stage.states).sum()
    }
}

/// The vertex's slot, and whether it is newly assigned.
fn assign_slot(frontier: &mut Vec<Option<Vertex>>, vertex: Vertex) -> (Slot, bool) {
    if let Some(slot) = frontier.iter().position(|&held| held == Some(vertex)) {
        return (slot as Slot, false);
    }
    let slot = frontier.iter().position(Option::is_none).unwrap_or(frontier.len());
    frontier.resize(frontier.len().max(slot + 1), None);
    frontier[slot] = Some(vertex);
    (slot as Slot, true)
}

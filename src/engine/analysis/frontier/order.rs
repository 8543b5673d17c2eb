//! Chooses the order in which vertices are eliminated. It changes the cost by orders of magnitude.

use rustc_hash::FxHashSet;

use super::Problem;
use super::model::{self, Frontier, growth_factor};
use super::plan::CountPlan;
use crate::engine::analysis::graph::{Vertex, members};
use crate::engine::{Budget, GaveUp, Work, work};

/// Each width is about six times the last, so the earlier searches add only a fifth to the cost.
const BEAM_WIDTHS: [usize; 6] = [2, 12, 70, 400, 2400, 14_000];
/// Wider beams gain little, so they are not tried on a count that is far too large for memory.
const WIDE_BEAM: usize = 400;
/// A state of a large count takes this many bytes.
const STATE_BYTES: f64 = 24.0;
/// A prefix is ranked as if its states lasted this many more stages. The value matters little: it
/// was tried at 0, 1 and 16 from (0,1), (2,4) and (2,5) of 8×8.
const LOOKAHEAD: f64 = 4.0;

/// Returns the best order found by a sweep of the board and by ever wider beam searches.
pub fn search(problem: &Problem, budget: &mut Budget) -> Result<Vec<Vertex>, GaveUp> {
    let mut best = sweep(problem);
    let Some(neighbours) = problem.graph.bit_sets() else { return Ok(best) };
    let mut best_cost = OrderCost::of(problem, &best);
    for width in BEAM_WIDTHS {
        if !is_worth_a_beam(problem, width, best_cost, budget) {
            break;
        }
        let order = BeamSearch::new(problem, &neighbours).run(width, budget)?;
        let cost = OrderCost::of(problem, &order);
        if cost.time < best_cost.time {
            best = order;
            best_cost = cost;
        }
    }
    Ok(best)
}

/// What the model predicts for a count in some order.
#[derive(Clone, Copy)]
struct OrderCost {
    time: f64,
    peak_states: f64,
}

impl OrderCost {
    fn of(problem: &Problem, order: &[Vertex]) -> Self {
        match CountPlan::new(problem, order) {
            Ok(plan) => Self { time: plan.time_from(0), peak_states: plan.peak() },
            Err(_) => Self { time: f64::MAX, peak_states: f64::MAX },
        }
    }
}

/// Whether a beam search of this width is cheap beside the count that it may shorten.
fn is_worth_a_beam(problem: &Problem, width: usize, best: OrderCost, budget: &Budget) -> bool {
    let price = work::beam_search(width, problem.graph.len());
    let max_gain = (best.time * work::COUNT_STATE as f64).min(budget.work_left() as f64);
    let is_too_dear = price as f64 > max_gain / work::COUNT_TO_ORDER_RATIO;
    let min_bytes = best.peak_states * STATE_BYTES / model::max_overestimate(problem.paths);
    let is_hopeless = width > WIDE_BEAM && min_bytes > budget.memory() as f64;
    !is_too_dear && !is_hopeless
}

/// Orders the vertices line by line along the board's longer side, to keep the frontier short.
fn sweep(problem: &Problem) -> Vec<Vertex> {
    let squares = &problem.graph.squares;
    let last_row = squares.iter().map(|square| square.x).max();
    let last_col = squares.iter().map(|square| square.y).max();
    let is_wide = last_col > last_row;
    let mut order: Vec<Vertex> = (0..squares.len()).collect();
    order.sort_by_key(
        |&vertex| if is_wide { squares[vertex].transposed() } else { squares[vertex] },
    );
    order
}

/// The beginning of an order. Its sets of vertices are bit sets.
#[derive(Clone, Copy)]
struct Prefix {
    eliminated: u128,
    /// The vertices that are eliminated or on the frontier.
    touched: u128,
    /// The product of the growth factors of the frontier's vertices.
    growth: f64,
    /// The predicted number of states after this prefix.
    states: f64,
    /// The predicted time of this prefix's stages.
    cost: f64,
    end: PrefixEnd,
}

/// The last vertex of a prefix, and a link to the vertices before it.
#[derive(Clone, Copy)]
struct PrefixEnd {
    /// The index in the history of the prefix without this vertex, unless that prefix is empty.
    parent: Option<u32>,
    vertex: u8,
}

impl Prefix {
    const EMPTY: Self = Self {
        eliminated: 0,
        touched: 0,
        growth: 1.0,
        states: 1.0,
        cost: 0.0,
        end: PrefixEnd { parent: None, vertex: 0 },
    };

    /// The lower the score, the better the prefix.
    #[inline]
    fn score(&self) -> f64 {
        self.cost + LOOKAHEAD * self.states
    }
}

/// Grows many orders a vertex at a time, and keeps only the most promising of each length.
struct BeamSearch<'a> {
    problem: &'a Problem<'a>,
    neighbours: &'a [u128],
    fixed_ends: u128,
    /// The prefixes that compete with each other, by how many vertices they have eliminated.
    levels: Vec<Vec<Prefix>>,
}

impl<'a> BeamSearch<'a> {
    fn new(problem: &'a Problem<'a>, neighbours: &'a [u128]) -> Self {
        Self {
            problem,
            neighbours,
            fixed_ends: problem.fixed_ends.iter().map(|&vertex| 1 << vertex).sum(),
            levels: vec![Vec::new(); neighbours.len() + 1],
        }
    }

    /// Returns the best order that it finds by keeping `width` prefixes of each level.
    fn run(mut self, width: usize, budget: &mut Budget) -> Result<Vec<Vertex>, GaveUp> {
        let vertices = self.neighbours.len();
        let all = u128::MAX >> (128 - vertices);
        for vertex in members(all) {
            self.add_extension(&Prefix::EMPTY, None, vertex);
        }
        let mut history = Vec::new();
        for level in 1..=vertices {
            let mut prefixes = std::mem::take(&mut self.levels[level]);
            budget.spend(prefixes.len() as Work * work::ORDER_PREFIX)?;
            keep_best(&mut prefixes, width);
            // The best goes last, so that the history ends with the best complete order.
            for prefix in prefixes.iter().rev() {
                let index = history.len() as u32;
                history.push(prefix.end);
                for vertex in members(all & !prefix.eliminated) {
                    let around = self.neighbours[vertex] | (1 << vertex);
                    if around & prefix.touched != 0 {
                        self.add_extension(prefix, Some(index), vertex);
                    }
                }
            }
        }
        Ok(last_order(&history))
    }

    /// Extends a prefix by one vertex. `parent` is that prefix's index in the history.
    fn add_extension(&mut self, prefix: &Prefix, parent: Option<u32>, vertex: Vertex) {
        let paths = self.problem.paths;
        let others = self.neighbours[vertex] & !prefix.eliminated;
        let mut next = Prefix { end: PrefixEnd { parent, vertex: vertex as u8 }, ..*prefix };
        next.eliminated |= 1 << vertex;
        next.touched |= others | (1 << vertex);
        next.growth /= self.factor(vertex, prefix.eliminated);
        for other in members(others) {
            next.growth *=
                self.factor(other, next.eliminated) / self.factor(other, prefix.eliminated);
            // A neighbour with no edge left is eliminated too. There is no `if` here, because the
            // processor would often mispredict it.
            let has_no_edge_left = self.neighbours[other] & !next.eliminated == 0;
            next.eliminated |= u128::from(has_no_edge_left) << other;
        }
        let frontier = Frontier {
            growth: next.growth,
            width: (next.touched & !next.eliminated).count_ones() as usize,
            eliminated: next.eliminated.count_ones() as usize,
            has_met_fixed_end: self.fixed_ends & next.touched != 0,
        };
        next.states = model::states(paths, frontier);
        next.cost += prefix.states * model::time_per_state(paths, others.count_ones() as usize);
        self.levels[frontier.eliminated].push(next);
    }

    /// The growth factor of a vertex, once these vertices have been eliminated.
    #[inline]
    fn factor(&self, vertex: Vertex, eliminated: u128) -> f64 {
        let edges = self.problem.graph.neighbours[vertex].len();
        let done = (self.neighbours[vertex] & eliminated).count_ones() as usize;
        growth_factor(self.problem.paths, done, edges - done)
    }
}

/// Keeps the `width` best prefixes, best first. Of those that eliminate the same vertices, it keeps
/// only one.
fn keep_best(prefixes: &mut Vec<Prefix>, width: usize) {
    prefixes.sort_by(|a, b| a.score().total_cmp(&b.score()));
    let mut seen = FxHashSet::default();
    prefixes.retain(|prefix| seen.len() < width && seen.insert(prefix.eliminated));
}

/// Reads the order of the history's last prefix, by following its links back.
fn last_order(history: &[PrefixEnd]) -> Vec<Vertex> {
    let mut order = Vec::new();
    let mut next = history.last();
    while let Some(end) = next {
        order.push(Vertex::from(end.vertex));
        next = end.parent.map(|index| &history[index as usize]);
    }
    order.reverse();
    order
}

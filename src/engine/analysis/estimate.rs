//! The size of a subtree, by sampling.
//!
//! This is Knuth's estimator (1975) with many probes moving down together. Each level keeps a
//! sample of all the children, so no probe is lost to a dead end, and small trees come out exact.
//! A child's chance of being kept follows how large its own subtree looks.

use oorandom::Rand64;

use super::graph::Graph;
use crate::engine::{Budget, Count, GaveUp, Search, Work, work};

/// Each move left between two free squares makes a subtree about this many times larger. Any value
/// gives the right mean; this one gave the least spread from 8×8 to 20×20.
const GROWTH_A_MOVE: f64 = 1.45;
const LARGEST_ESTIMATE: f64 = 1e300;
/// The most probes at once, which bounds the memory: as sets of squares, and as whole searches.
const MOST_PROBES: usize = 30_000;
const MOST_PRUNED_PROBES: usize = 2000;

/// How many probes a level this much work pays for.
pub fn probes_for(node: &Search, work: Work) -> usize {
    let levels = node.squares_left().max(1) as Work;
    if node.setup().tries_every_path() {
        ((work / levels / work::PROBE_LEVEL) as usize).min(MOST_PROBES)
    } else {
        ((work / levels / work::look(node)) as usize).min(MOST_PRUNED_PROBES)
    }
}

/// The nodes under a newly entered square, itself included, from about `probes` nodes a level.
pub fn estimate(
    node: &Search,
    probes: usize,
    seed: u64,
    budget: &mut Budget,
) -> Result<Count, GaveUp> {
    let mut sampler = Sampler::new(probes, seed);
    let nodes = if node.setup().tries_every_path() {
        sample_paths(node, &mut sampler, budget)?
    } else {
        sample_searches(node, &mut sampler, budget)?
    };
    Ok(if sampler.kept_all { Count::Exact(nodes as u128) } else { Count::Estimate(nodes) })
}

/// Thins a level out evenly, by promise.
struct Sampler {
    random: Rand64,
    probes: usize,
    /// The promise that makes a node sure to be kept.
    stride: f64,
    due: f64,
    kept_all: bool,
}

impl Sampler {
    fn new(probes: usize, seed: u64) -> Self {
        Self { random: Rand64::new(seed.into()), probes, stride: 0.0, due: 0.0, kept_all: true }
    }

    fn begin_level(&mut self, nodes: usize, promise: f64) {
        self.stride = if nodes > self.probes { promise / self.probes as f64 } else { 0.0 };
        self.due = self.random.rand_float();
    }

    /// If the node is kept, how many like it it then stands for.
    fn keep(&mut self, promise: f64) -> Option<f64> {
        if promise >= self.stride {
            return Some(1.0);
        }
        self.kept_all = false;
        self.due -= promise / self.stride;
        if self.due >= 0.0 {
            return None;
        }
        self.due += 1.0;
        Some(self.stride / promise)
    }
}

#[derive(Clone, Copy)]
struct Walker {
    /// Which of the last level's walkers it came from.
    parent: u32,
    vertex: u32,
    /// The nodes of its level that it stands for.
    weight: f64,
    /// Its weight, times how large its subtree looks beside the others.
    promise: f64,
    onward: u32,
}

/// The unpruned tree is the simple paths from `Cur`. Each walker's free squares are a set of bits.
fn sample_paths(node: &Search, sampler: &mut Sampler, budget: &mut Budget) -> Result<f64, GaveUp> {
    budget.spend(work::GRAPH_SQUARE * node.squares_left() as Work)?;
    let graph = Graph::around(node);
    let words = graph.len().div_ceil(64);
    let is_in = |set: &[u64], vertex: usize| (set[vertex / 64] >> (vertex % 64) & 1) as u32;
    let worth: [f64; 9] = std::array::from_fn(|moves| moves as f64 / power(GROWTH_A_MOVE, moves));

    let root =
        Walker { parent: 0, vertex: Graph::ROOT as u32, weight: 1.0, promise: 1.0, onward: 1 };
    let (mut level, mut children) = (vec![root], Vec::new());
    let (mut free_sets, mut next_sets) = (vec![u64::MAX; words], Vec::new());
    free_sets[0] ^= 1 << Graph::ROOT;
    let mut nodes = 1.0;
    while !level.is_empty() {
        budget.spend(level.len() as Work * work::PROBE_LEVEL)?;
        let mut all_promise = 0.0;
        for (parent, (walker, free)) in (0..).zip(level.iter().zip(free_sets.chunks(words))) {
            let share = walker.promise / f64::from(walker.onward);
            for &vertex in &graph.neighbours[walker.vertex as usize] {
                if is_in(free, vertex) == 0 {
                    continue;
                }
                nodes += walker.weight;
                let onward = graph.neighbours[vertex].iter().map(|&next| is_in(free, next)).sum();
                if onward > 0 {
                    let promise = share * worth[onward as usize];
                    children.push(Walker {
                        parent,
                        vertex: vertex as u32,
                        promise,
                        onward,
                        ..*walker
                    });
                    all_promise += promise;
                }
            }
        }
        if nodes > LARGEST_ESTIMATE {
            return Err(GaveUp::OutOfReach);
        }
        sampler.begin_level(children.len(), all_promise);
        level.clear();
        for child in children.drain(..) {
            let Some(times) = sampler.keep(child.promise) else { continue };
            let (first, vertex) = (next_sets.len(), child.vertex as usize);
            next_sets.extend_from_slice(&free_sets[child.parent as usize * words..][..words]);
            next_sets[first + vertex / 64] ^= 1 << (vertex % 64);
            let promise = child.promise * times / all_promise;
            level.push(Walker { weight: child.weight * times, promise, ..child });
        }
        std::mem::swap(&mut free_sets, &mut next_sets);
        next_sets.clear();
    }
    Ok(nodes)
}

/// `powi` may round differently on another machine.
fn power(base: f64, exponent: usize) -> f64 {
    std::iter::repeat_n(base, exponent).product()
}

/// A pruned tree has no simpler form, so its probes are whole searches.
fn sample_searches(
    node: &Search,
    sampler: &mut Sampler,
    budget: &mut Budget,
) -> Result<f64, GaveUp> {
    let (mut level, mut weight, mut nodes) = (vec![node.clone()], 1.0, 1.0);
    while !level.is_empty() {
        let mut moves = Vec::new();
        for parent in &level {
            budget.spend(work::look(parent))?;
            moves.extend(parent.candidates().map(|direction| (parent, direction)));
        }
        nodes += weight * moves.len() as f64;
        if nodes > LARGEST_ESTIMATE {
            return Err(GaveUp::OutOfReach);
        }
        sampler.begin_level(moves.len(), moves.len() as f64);
        weight *= sampler.stride.max(1.0);
        moves.retain(|_| sampler.keep(1.0).is_some());
        level = moves.into_iter().map(|(parent, direction)| parent.child(direction)).collect();
    }
    Ok(nodes)
}

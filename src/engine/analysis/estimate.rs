//! Estimates the size of a subtree by sampling.
//!
//! This is Knuth's estimator (1975) with many probes moving down together. Each level keeps a
//! sample of all the children, so no probe is lost to a dead end, and small trees come out exact.
//! The larger a child's own subtree looks, the likelier it is to be kept.

use oorandom::Rand64;

use super::graph::{Graph, Vertex};
use crate::engine::{Budget, Count, GaveUp, Search, Work, work};

/// Each move left between two free squares makes a subtree about this many times larger. Any value
/// gives the right mean; this one gave the least spread from 8×8 to 20×20.
const GROWTH_PER_MOVE: f64 = 1.45;
const MAX_ESTIMATE: f64 = 1e300;
/// These limits bound the memory. The second is lower, as a pruned probe is a whole `Search`.
const MAX_PROBES: usize = 30_000;
const MAX_PRUNED_PROBES: usize = 2000;

/// Returns how many probes each level of the tree can have for this much work.
pub fn probes_for(node: &Search, work: Work) -> usize {
    let levels = node.squares_left().max(1) as Work;
    if node.setup().tries_every_path() {
        ((work / levels / work::PROBE_LEVEL) as usize).min(MAX_PROBES)
    } else {
        ((work / levels / work::copy_and_list(node)) as usize).min(MAX_PRUNED_PROBES)
    }
}

/// Estimates the nodes under a new square, itself included, by sampling `probes` nodes a level.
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

/// Keeps about `probes` nodes of a level, each with a chance in proportion to its priority.
struct Sampler {
    random: Rand64,
    probes: usize,
    /// A node with at least this priority is always kept.
    threshold: f64,
    /// Each other node takes its chance away from this, and is kept if that leaves it below 0. So
    /// the nodes that are kept are spread evenly over the level.
    gap: f64,
    kept_all: bool,
}

impl Sampler {
    fn new(probes: usize, seed: u64) -> Self {
        Self { random: Rand64::new(seed.into()), probes, threshold: 0.0, gap: 0.0, kept_all: true }
    }

    fn begin_level(&mut self, nodes: usize, total_priority: f64) {
        self.threshold =
            if nodes > self.probes { total_priority / self.probes as f64 } else { 0.0 };
        self.gap = self.random.rand_float();
    }

    /// Decides whether to keep a node. If it is kept, returns how many nodes it stands for.
    #[inline]
    fn keep(&mut self, priority: f64) -> Option<f64> {
        if priority >= self.threshold {
            return Some(1.0);
        }
        self.kept_all = false;
        self.gap -= priority / self.threshold;
        if self.gap >= 0.0 {
            return None;
        }
        self.gap += 1.0;
        Some(self.threshold / priority)
    }
}

/// A probe of an unpruned tree: a path from `Cur` that stands for many others of its length.
#[derive(Clone, Copy)]
struct SampledPath {
    /// The index of this probe's parent in the previous level.
    parent: u32,
    /// The vertex on which the path ends.
    vertex: u32,
    /// How many nodes of its level this probe stands for.
    weight: f64,
    /// The weight, multiplied by how large this probe's subtree looks beside the others.
    priority: f64,
    /// How many moves lead on from the path's end.
    onward: u32,
}

/// Samples an unpruned tree, whose nodes are the paths from `Cur`.
fn sample_paths(node: &Search, sampler: &mut Sampler, budget: &mut Budget) -> Result<f64, GaveUp> {
    budget.spend(work::GRAPH_SQUARE * node.squares_left() as Work)?;
    let mut descent = ProbeDescent::new(Graph::around(node));
    while !descent.level.is_empty() {
        budget.spend(descent.level.len() as Work * work::PROBE_LEVEL)?;
        let total_priority = descent.list_children();
        if descent.nodes > MAX_ESTIMATE {
            return Err(GaveUp::OutOfReach);
        }
        descent.keep_some_children(sampler, total_priority);
    }
    Ok(descent.nodes)
}

/// The probes on their way down an unpruned tree. The lists are reused from level to level.
struct ProbeDescent {
    graph: Graph,
    /// What a probe's priority is multiplied by, for each number of onward moves.
    growth: [f64; 9],
    level: Vec<SampledPath>,
    children: Vec<SampledPath>,
    /// The free vertices of each probe of the level in turn, as a bit set of `words_per_set` words.
    free_sets: Vec<u64>,
    next_free_sets: Vec<u64>,
    words_per_set: usize,
    /// The estimated number of nodes in the levels so far.
    nodes: f64,
}

impl ProbeDescent {
    fn new(graph: Graph) -> Self {
        let words_per_set = graph.len().div_ceil(64);
        let mut free_sets = vec![u64::MAX; words_per_set];
        free_sets[0] ^= 1 << Graph::ROOT;
        let vertex = Graph::ROOT as u32;
        let root = SampledPath { parent: 0, vertex, weight: 1.0, priority: 1.0, onward: 1 };
        Self {
            graph,
            growth: std::array::from_fn(|moves| moves as f64 / power(GROWTH_PER_MOVE, moves)),
            level: vec![root],
            children: Vec::new(),
            free_sets,
            next_free_sets: Vec::new(),
            words_per_set,
            nodes: 1.0,
        }
    }

    /// Counts the level's children, and lists those that are not dead ends. Returns the sum of
    /// their priorities.
    fn list_children(&mut self) -> f64 {
        let neighbours = self.graph.neighbours.as_slice();
        let free_sets = self.free_sets.chunks(self.words_per_set);
        let mut total_priority = 0.0;
        for (parent, (probe, free)) in (0..).zip(self.level.iter().zip(free_sets)) {
            let share = probe.priority / f64::from(probe.onward);
            for &vertex in &neighbours[probe.vertex as usize] {
                if bit_of(free, vertex) == 0 {
                    continue;
                }
                self.nodes += probe.weight;
                // The bits are added up with no `if`, which the processor would often mispredict.
                let onward = neighbours[vertex].iter().map(|&next| bit_of(free, next)).sum();
                if onward > 0 {
                    let priority = share * self.growth[onward as usize];
                    self.children.push(SampledPath {
                        parent,
                        vertex: vertex as u32,
                        weight: probe.weight,
                        priority,
                        onward,
                    });
                    total_priority += priority;
                }
            }
        }
        total_priority
    }

    /// Makes a sample of the children the new level.
    fn keep_some_children(&mut self, sampler: &mut Sampler, total_priority: f64) {
        let words = self.words_per_set;
        sampler.begin_level(self.children.len(), total_priority);
        self.level.clear();
        self.next_free_sets.clear();
        for child in self.children.drain(..) {
            let Some(stands_for) = sampler.keep(child.priority) else { continue };

            // The child's free vertices are its parent's, without the one that it has entered.
            let parents_set = &self.free_sets[child.parent as usize * words..][..words];
            let first_word = self.next_free_sets.len();
            let vertex = child.vertex as usize;
            self.next_free_sets.extend_from_slice(parents_set);
            self.next_free_sets[first_word + vertex / 64] ^= 1 << (vertex % 64);

            self.level.push(SampledPath {
                weight: child.weight * stands_for,
                priority: child.priority * stands_for / total_priority,
                ..child
            });
        }
        std::mem::swap(&mut self.free_sets, &mut self.next_free_sets);
    }
}

/// Returns 1 if the vertex is in the bit set, and 0 if it is not.
#[inline]
fn bit_of(set: &[u64], vertex: Vertex) -> u32 {
    ((set[vertex / 64] >> (vertex % 64)) & 1) as u32
}

/// Multiplies in a loop, because `powi` may round differently on another machine.
fn power(base: f64, exponent: usize) -> f64 {
    std::iter::repeat_n(base, exponent).product()
}

/// Samples a pruned tree. Pruning needs the whole position, so each probe is a `Search`.
fn sample_searches(
    node: &Search,
    sampler: &mut Sampler,
    budget: &mut Budget,
) -> Result<f64, GaveUp> {
    let mut level = vec![node.clone()];
    // All the probes of a level have the same priority, and so they stand for equally many nodes.
    let mut weight = 1.0;
    let mut nodes = 1.0;
    while !level.is_empty() {
        let mut moves = Vec::new();
        for parent in &level {
            budget.spend(work::copy_and_list(parent))?;
            moves.extend(parent.candidates().map(|direction| (parent, direction)));
        }
        nodes += weight * moves.len() as f64;
        if nodes > MAX_ESTIMATE {
            return Err(GaveUp::OutOfReach);
        }
        sampler.begin_level(moves.len(), moves.len() as f64);
        weight *= sampler.threshold.max(1.0);
        moves.retain(|_| sampler.keep(1.0).is_some());
        level = moves.into_iter().map(|(parent, direction)| parent.child(direction)).collect();
    }
    Ok(nodes)
}

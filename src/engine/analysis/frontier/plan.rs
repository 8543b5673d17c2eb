//! Turns an order of vertices into stages that refer to slots in a state, and models their cost.

use super::model::{self, Frontier, growth_factor};
use super::{MAX_WIDTH, Paths, Problem};
use crate::engine::analysis::graph::Vertex;
use crate::engine::{Colour, GaveUp};

pub type SlotIndex = u32;
/// An index into `free_ends`: 1 for a dark square when tours are counted, and otherwise 0.
pub type EndKind = usize;

/// The elimination of one vertex.
#[derive(Default)]
pub struct FrontierStage {
    /// The vertex's slot, if it is on the frontier. A newly arriving neighbour may reuse the slot.
    pub slot: Option<SlotIndex>,
    pub kind: EndKind,
    /// True if the vertex is a fixed end that was not yet on the frontier.
    pub is_new_fixed_end: bool,
    /// The slots of the neighbours whose edges to the vertex this stage decides.
    pub edges: Vec<SlotIndex>,
    /// The slots of the fixed ends that join the frontier in this stage.
    pub fixed_ends: Vec<SlotIndex>,
    /// The neighbours that leave the frontier, because this stage decides their last edge.
    pub leaving: Vec<(SlotIndex, EndKind)>,
    /// The slots that are on the frontier after this stage.
    pub staying: Vec<SlotIndex>,
    /// The slots whose vertices have one undecided edge left, indexed by `EndKind`.
    pub last_edge: [Vec<SlotIndex>; 2],
    /// Whether every vertex has reached the frontier.
    pub all_touched: bool,
    /// The predicted number of states after this stage.
    pub states: f64,
}

pub struct CountPlan {
    pub stages: Vec<FrontierStage>,
    pub slots: SlotIndex,
    pub paths: Paths,
}

impl CountPlan {
    /// Fails if the frontier grows wider than a state can hold.
    pub fn new(problem: &Problem, order: &[Vertex]) -> Result<Self, GaveUp> {
        let mut planner = StagePlanner::new(problem);
        let mut stages = Vec::new();
        for &vertex in order {
            // A vertex is gone already if its neighbours' stages have decided all its edges.
            if !planner.eliminated[vertex] {
                stages.push(planner.eliminate(vertex)?);
            }
        }
        Ok(Self { stages, slots: planner.slots.len() as SlotIndex, paths: problem.paths })
    }

    /// The largest number of states that any stage is predicted to have.
    pub fn peak(&self) -> f64 {
        self.stages.iter().map(|stage| stage.states).fold(0.0, f64::max)
    }

    /// Predicts the time of the stages from `first` on, in the unit of `time_per_state`.
    pub fn time_from(&self, first: usize) -> f64 {
        let mut time = 0.0;
        for pair in self.stages[first.saturating_sub(1)..].windows(2) {
            time += pair[0].states * model::time_per_state(self.paths, pair[1].edges.len());
        }
        time
    }
}

/// Follows the frontier as the vertices are eliminated one by one.
struct StagePlanner<'a> {
    problem: &'a Problem<'a>,
    /// The vertex that each slot holds, if it holds one.
    slots: Vec<Option<Vertex>>,
    /// How many undecided edges each vertex has.
    edges_left: Vec<usize>,
    eliminated: Vec<bool>,
    /// How many vertices are neither eliminated nor on the frontier.
    untouched: usize,
    has_met_fixed_end: bool,
}

impl<'a> StagePlanner<'a> {
    fn new(problem: &'a Problem<'a>) -> Self {
        let graph = problem.graph;
        Self {
            problem,
            slots: Vec::new(),
            edges_left: graph.neighbours.iter().map(Vec::len).collect(),
            eliminated: vec![false; graph.len()],
            untouched: graph.len(),
            has_met_fixed_end: false,
        }
    }

    fn eliminate(&mut self, vertex: Vertex) -> Result<FrontierStage, GaveUp> {
        let slot = self.slot_of(vertex);
        match slot {
            Some(slot) => self.slots[slot as usize] = None,
            None => self.untouched -= 1,
        }
        self.eliminated[vertex] = true;
        let mut stage = FrontierStage {
            slot,
            kind: self.end_kind(vertex),
            is_new_fixed_end: slot.is_none() && self.problem.fixed_ends.contains(&vertex),
            ..FrontierStage::default()
        };
        for &neighbour in &self.problem.graph.neighbours[vertex] {
            if !self.eliminated[neighbour] {
                self.decide_edge_to(neighbour, &mut stage);
            }
        }
        if self.slots.len() > MAX_WIDTH {
            return Err(GaveUp::OutOfReach);
        }
        for &(slot, _) in &stage.leaving {
            self.slots[slot as usize] = None;
        }
        if stage.is_new_fixed_end || !stage.fixed_ends.is_empty() {
            self.has_met_fixed_end = true;
        }
        self.describe_frontier(&mut stage);
        Ok(stage)
    }

    /// Adds to the stage the edge between its vertex and this neighbour.
    fn decide_edge_to(&mut self, neighbour: Vertex, stage: &mut FrontierStage) {
        let slot = match self.slot_of(neighbour) {
            Some(slot) => slot,
            None => {
                let slot = self.add_to_frontier(neighbour);
                if self.problem.fixed_ends.contains(&neighbour) {
                    stage.fixed_ends.push(slot);
                }
                slot
            }
        };
        stage.edges.push(slot);
        self.edges_left[neighbour] -= 1;
        if self.edges_left[neighbour] == 0 {
            self.eliminated[neighbour] = true;
            stage.leaving.push((slot, self.end_kind(neighbour)));
        }
    }

    /// Fills in what a stage says about the frontier that it leaves behind.
    fn describe_frontier(&self, stage: &mut FrontierStage) {
        let Problem { graph, paths, .. } = *self.problem;
        let mut growth = 1.0;
        for (slot, &held) in (0..).zip(&self.slots) {
            let Some(vertex) = held else { continue };
            let left = self.edges_left[vertex];
            stage.staying.push(slot);
            if left == 1 {
                stage.last_edge[self.end_kind(vertex)].push(slot);
            }
            growth *= growth_factor(paths, graph.neighbours[vertex].len() - left, left);
        }
        let width = stage.staying.len();
        let frontier = Frontier {
            growth,
            width,
            eliminated: graph.len() - self.untouched - width,
            has_met_fixed_end: self.has_met_fixed_end,
        };
        stage.all_touched = self.untouched == 0;
        stage.states = model::states(paths, frontier);
    }

    fn slot_of(&self, vertex: Vertex) -> Option<SlotIndex> {
        let slot = self.slots.iter().position(|&held| held == Some(vertex))?;
        Some(slot as SlotIndex)
    }

    /// Puts a vertex in the first empty slot, or in a new slot if none is empty.
    fn add_to_frontier(&mut self, vertex: Vertex) -> SlotIndex {
        self.untouched -= 1;
        if let Some(slot) = self.slots.iter().position(Option::is_none) {
            self.slots[slot] = Some(vertex);
            return slot as SlotIndex;
        }
        self.slots.push(Some(vertex));
        (self.slots.len() - 1) as SlotIndex
    }

    fn end_kind(&self, vertex: Vertex) -> EndKind {
        match (self.problem.paths, self.problem.graph.squares[vertex].colour()) {
            (Paths::Complete { .. }, Colour::Dark) => 1,
            _ => 0,
        }
    }
}

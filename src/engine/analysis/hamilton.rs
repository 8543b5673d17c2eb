//! Finds some path through every vertex of a graph, or proves that there is none.
//!
//! It decides edges, not moves: a vertex with two edges left needs both, and one with two taken
//! needs no other. An extra vertex joins the path's two ends, so that the path is a cycle.

use super::graph::{Graph, Vertex};
use crate::engine::{Budget, GaveUp, Square, Work, work};

/// Finds a path from the root through every vertex, to a square that `may_end` accepts.
pub fn path(
    graph: &Graph,
    may_end: impl Fn(Square) -> bool,
    budget: &mut Budget,
) -> Result<Option<Vec<Square>>, GaveUp> {
    let root = graph.squares[Graph::ROOT];
    if graph.len() == 1 {
        return Ok(if may_end(root) { Some(vec![root]) } else { None });
    }
    // The colours alternate along a path, so the root's colour has to be on every other square.
    let like_root = graph.squares.iter().filter(|square| square.colour() == root.colour());
    if like_root.count() != graph.len().div_ceil(2) {
        return Ok(None);
    }
    let last_colour = root.colour().after(graph.len() - 1);
    let mut solver = Solver::new(graph, |square| square.colour() == last_colour && may_end(square));
    if !solver.solve(budget)? {
        return Ok(None);
    }
    Ok(Some(solver.vertices().into_iter().map(|vertex| graph.squares[vertex]).collect()))
}

type Edge = usize;

/// This edge joins the root to the extra vertex. It is always taken, since the path begins there.
const ROOT_EDGE: Edge = 0;

/// The solver first restarts after this many conflicts. Each restart allows a quarter more.
const FIRST_CONFLICT_LIMIT: u64 = 30;

#[derive(Clone, Copy, PartialEq)]
enum EdgeState {
    Open,
    Taken,
    Dropped,
}

#[derive(Clone, Copy)]
struct Degree {
    taken: u32,
    /// How many of the vertex's edges are taken or still open.
    possible: u32,
    /// The other end of the chain of taken edges that ends here.
    far_end: Vertex,
}

/// One change that can be taken back: an edge that was decided, or a vertex with its old degree.
enum Undo {
    Edge(Edge),
    Vertex(Vertex, Degree),
}

/// The vertex at which the choices so far contradict each other.
struct Conflict(Vertex);

/// An edge that was taken without being forced.
struct GuessedEdge {
    edge: Edge,
    /// The length of the undo log just before the guess.
    log_length: usize,
}

struct Solver {
    /// The two vertices of each edge.
    ends: Vec<[Vertex; 2]>,
    /// The edges of each vertex, each with the vertex at its other end.
    incident: Vec<Vec<(Edge, Vertex)>>,
    choices: Vec<EdgeState>,
    degrees: Vec<Degree>,
    /// How many edges have been taken.
    taken: usize,
    undo_log: Vec<Undo>,
    /// The vertices whose edges have changed, and which may now force more changes.
    pending: Vec<Vertex>,
    /// Deciding first where conflicts have been most frequent keeps refutations short.
    conflicts_at: Vec<u32>,
}

impl Solver {
    fn new(graph: &Graph, may_end: impl Fn(Square) -> bool) -> Self {
        let extra = graph.len();
        let mut ends = vec![[Graph::ROOT, extra]];
        for (a, neighbours) in graph.neighbours.iter().enumerate() {
            for &b in neighbours {
                if a < b {
                    ends.push([a, b]);
                }
            }
            if a != Graph::ROOT && may_end(graph.squares[a]) {
                ends.push([a, extra]);
            }
        }
        let mut incident = vec![Vec::new(); extra + 1];
        for (edge, &[a, b]) in ends.iter().enumerate() {
            incident[a].push((edge, b));
            incident[b].push((edge, a));
        }
        let degree =
            |v: Vertex| Degree { taken: 0, possible: incident[v].len() as u32, far_end: v };
        Self {
            choices: vec![EdgeState::Open; ends.len()],
            degrees: (0..=extra).map(degree).collect(),
            taken: 0,
            undo_log: Vec::new(),
            pending: (0..=extra).collect(),
            conflicts_at: vec![1; extra + 1],
            ends,
            incident,
        }
    }

    /// Backtracks over the edges. Returns true if the taken edges have become one whole cycle.
    fn solve(&mut self, budget: &mut Budget) -> Result<bool, GaveUp> {
        let mut guesses: Vec<GuessedEdge> = Vec::new();
        let mut conflicts = 0;
        let mut conflict_limit = FIRST_CONFLICT_LIMIT;
        let mut last_decision = self.take(ROOT_EDGE);
        loop {
            budget.spend(work::DECISION_VERTEX * self.degrees.len() as Work)?;
            match last_decision.and_then(|()| self.propagate()) {
                Ok(()) => {
                    let Some(edge) = self.best_guess() else { return Ok(true) };
                    guesses.push(GuessedEdge { edge, log_length: self.undo_log.len() });
                    last_decision = self.take(edge);
                }
                Err(Conflict(vertex)) => {
                    self.conflicts_at[vertex] = self.conflicts_at[vertex].saturating_add(1);
                    let Some(wrong) = guesses.pop() else { return Ok(false) };
                    self.undo(wrong.log_length);
                    self.drop_edge(wrong.edge);
                    last_decision = Ok(());

                    conflicts += 1;
                    if conflicts > conflict_limit
                        && let Some(first) = guesses.first()
                    {
                        // A bad early guess can be slow to refute. Restart, keeping `conflicts_at`.
                        self.undo(first.log_length);
                        guesses.clear();
                        conflicts = 0;
                        conflict_limit += conflict_limit / 4;
                    }
                }
            }
        }
    }

    fn open_edges(&self, vertex: Vertex) -> impl Iterator<Item = (Edge, Vertex)> {
        self.incident[vertex]
            .iter()
            .copied()
            .filter(|&(edge, _)| self.choices[edge] == EdgeState::Open)
    }

    /// Picks an edge at the vertex with the least freedom, or `None` if every vertex has two edges.
    fn best_guess(&self) -> Option<Edge> {
        let freedom = |v: Vertex| {
            let Degree { taken, possible, .. } = self.degrees[v];
            let open = possible - taken;
            let needed = 2 - taken;
            // The shift scales the number up, so that the division does not round it to 0.
            (u64::from(open * needed) << 20) / u64::from(self.conflicts_at[v])
        };
        let undecided = (0..self.degrees.len()).filter(|&v| self.degrees[v].taken < 2);
        let vertex = undecided.min_by_key(|&v| freedom(v))?;
        let (edge, _) = self.open_edges(vertex).min_by_key(|&(_, v)| self.degrees[v].possible)?;
        Some(edge)
    }

    /// Takes or drops every edge that the choices so far force.
    fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(vertex) = self.pending.pop() {
            let Degree { taken, possible, .. } = self.degrees[vertex];
            if possible < 2 {
                return Err(Conflict(vertex));
            }
            let Some((edge, _)) = self.open_edges(vertex).next() else { continue };
            if taken == 2 {
                self.drop_edge(edge);
            } else if possible == 2 {
                self.take(edge)?;
            }
        }
        self.check_connected()
    }

    /// Fails if some vertex can be reached only by dropped edges.
    fn check_connected(&self) -> Result<(), Conflict> {
        let mut seen = vec![false; self.degrees.len()];
        let mut reached = vec![Graph::ROOT];
        while let Some(vertex) = reached.pop() {
            for &(edge, next) in &self.incident[vertex] {
                if self.choices[edge] != EdgeState::Dropped && !seen[next] {
                    seen[next] = true;
                    reached.push(next);
                }
            }
        }
        match seen.iter().position(|&is_seen| !is_seen) {
            Some(vertex) => Err(Conflict(vertex)),
            None => Ok(()),
        }
    }

    /// Takes an edge, which joins the chains at its two vertices into one.
    fn take(&mut self, edge: Edge) -> Result<(), Conflict> {
        let [a, b] = self.ends[edge];
        let far_a = self.degrees[a].far_end;
        let far_b = self.degrees[b].far_end;
        let closes_short_cycle = far_a == b && self.is_too_early_to_close();
        if closes_short_cycle || self.degrees[a].taken == 2 || self.degrees[b].taken == 2 {
            return Err(Conflict(a));
        }
        self.decide(edge, EdgeState::Taken, |degree| degree.taken += 1);
        self.taken += 1;
        self.change(far_a, |degree| degree.far_end = far_b);
        self.change(far_b, |degree| degree.far_end = far_a);
        let closing = self.open_edges(far_a).find(|&(_, other)| other == far_b);
        if let Some((closing, _)) = closing
            && self.is_too_early_to_close()
        {
            self.drop_edge(closing);
        }
        Ok(())
    }

    /// Whether a cycle that the next edge closed would leave some vertices out.
    fn is_too_early_to_close(&self) -> bool {
        self.taken + 1 < self.degrees.len()
    }

    fn drop_edge(&mut self, edge: Edge) {
        self.decide(edge, EdgeState::Dropped, |degree| degree.possible -= 1);
    }

    fn decide(&mut self, edge: Edge, state: EdgeState, change: impl Fn(&mut Degree)) {
        self.choices[edge] = state;
        self.undo_log.push(Undo::Edge(edge));
        for vertex in self.ends[edge] {
            self.change(vertex, &change);
            self.pending.push(vertex);
        }
    }

    fn change(&mut self, vertex: Vertex, change: impl Fn(&mut Degree)) {
        self.undo_log.push(Undo::Vertex(vertex, self.degrees[vertex]));
        change(&mut self.degrees[vertex]);
    }

    /// Takes changes back until the undo log has this length.
    fn undo(&mut self, log_length: usize) {
        self.pending.clear();
        for undo in self.undo_log.drain(log_length..).rev() {
            match undo {
                Undo::Vertex(vertex, degree) => self.degrees[vertex] = degree,
                Undo::Edge(edge) => {
                    if self.choices[edge] == EdgeState::Taken {
                        self.taken -= 1;
                    }
                    self.choices[edge] = EdgeState::Open;
                }
            }
        }
    }

    /// Lists the vertices of the solved cycle from the root, without the extra vertex.
    fn vertices(&self) -> Vec<Vertex> {
        let extra = self.degrees.len() - 1;
        let mut vertices = Vec::with_capacity(extra);
        let mut previous = extra;
        let mut current = Graph::ROOT;
        while vertices.len() < extra {
            vertices.push(current);
            let onward = self.incident[current]
                .iter()
                .find(|&&(edge, next)| self.choices[edge] == EdgeState::Taken && next != previous);
            let Some(&(_, next)) = onward else { break };
            previous = current;
            current = next;
        }
        vertices
    }
}

use rustc_hash::FxHashMap;

use crate::engine::{Board, Direction, Search, Square};

pub type Vertex = usize;

/// The free squares that a knight can still reach, and the moves between them.
pub struct Graph {
    pub squares: Vec<Square>,
    pub neighbours: Vec<Vec<Vertex>>,
}

impl Graph {
    /// The vertex on which the knight stands.
    pub const ROOT: Vertex = 0;

    pub fn around(search: &Search) -> Self {
        Self::reachable(search.board(), search.cur().square)
    }

    /// Like `around`, but the knight's first move must take one of these directions.
    pub fn by_way_of(search: &Search, directions: &[Direction]) -> Self {
        let firsts: Vec<Square> = directions.iter().filter_map(|&k| search.feasible(k)).collect();
        Self::through(search.board(), search.cur().square, &firsts)
    }

    pub fn reachable(board: &Board, root: Square) -> Self {
        let firsts: Vec<Square> = board.free_neighbours(root).collect();
        Self::through(board, root, &firsts)
    }

    /// Builds the graph in which the root's only neighbours are `firsts`.
    fn through(board: &Board, root: Square, firsts: &[Square]) -> Self {
        let is_edge = |from: Square, to: Square| {
            if from == root {
                firsts.contains(&to)
            } else if to == root {
                firsts.contains(&from)
            } else {
                board.is_free(to)
            }
        };
        let mut graph = Self { squares: vec![root], neighbours: Vec::new() };
        let mut vertex_of = FxHashMap::default();
        vertex_of.insert(root, Self::ROOT);
        // This is a breadth-first search. The squares with no list of neighbours yet are its queue.
        while let Some(&from) = graph.squares.get(graph.neighbours.len()) {
            let mut neighbours = Vec::new();
            for to in board.size().neighbours(from) {
                if !is_edge(from, to) {
                    continue;
                }
                let vertex = vertex_of.entry(to).or_insert_with(|| {
                    graph.squares.push(to);
                    graph.squares.len() - 1
                });
                neighbours.push(*vertex);
            }
            graph.neighbours.push(neighbours);
        }
        graph
    }

    pub fn len(&self) -> usize {
        self.squares.len()
    }

    /// Returns each vertex's neighbours as a bit set, if there are at most 128 vertices.
    pub fn bit_sets(&self) -> Option<Vec<u128>> {
        if self.len() > 128 {
            return None;
        }
        let bit_set = |vertices: &Vec<Vertex>| vertices.iter().map(|&v| 1 << v).sum::<u128>();
        Some(self.neighbours.iter().map(bit_set).collect())
    }
}

/// Lists the vertices in a bit set, lowest first.
#[inline]
pub fn members(mut set: u128) -> impl Iterator<Item = Vertex> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let vertex = set.trailing_zeros() as Vertex;
        // This clears the lowest bit that is set.
        set &= set - 1;
        Some(vertex)
    })
}

//! The solution-space tree around the knight: the path, what has failed and what is still to try.

use super::{Moment, TreeSizes};
use crate::engine::{Count, Event, Square, Step, split_candidates};

/// How many of the latest ticks are replayed, to show failed subtrees node by node.
const TICKS_REPLAYED: usize = 400;

/// One square of the path, and the other moves from it.
pub struct Level {
    pub step: Step,
    pub square: Square,
    pub failed: Vec<Failure>,
    pub untried: Vec<Square>,
}

pub struct Failure {
    /// `None` where only its size is known.
    pub subtree: Option<Subtree>,
    /// `None` while that is being worked out, or if it is out of reach.
    pub nodes: Option<Count>,
}

pub struct Subtree {
    pub square: Square,
    pub children: Vec<Subtree>,
}

impl Subtree {
    pub fn nodes(&self) -> usize {
        1 + self.children.iter().map(Self::nodes).sum::<usize>()
    }

    pub fn leaves(&self) -> usize {
        self.children.iter().map(Self::leaves).sum::<usize>().max(1)
    }

    pub fn depth(&self) -> usize {
        1 + self.children.iter().map(Self::depth).max().unwrap_or(0)
    }
}

/// The levels of the path from step `first` on, `count` of them at most.
pub fn levels(moment: &Moment, sizes: &TreeSizes, first: Step, count: usize) -> Vec<Level> {
    let (search, setup) = (moment.search, moment.search.setup());
    let (path, mut seen) = (Vec::from_iter(search.path()), failures_seen(moment));
    let mut levels = Vec::new();
    for step in (first..=search.step()).take(count) {
        let (square, seen) = (path[step as usize - 1], &mut seen[step as usize - 1]);
        let (failed, untried) = split_candidates(search, step);
        let mut level = Level { step, square, failed: Vec::new(), untried: Vec::new() };
        for direction in failed {
            let at =
                seen.iter().position(|tree| Some(tree.square) == setup.target(square, direction));
            let subtree = at.map(|at| seen.swap_remove(at));
            let nodes = subtree.as_ref().map(|tree| Count::Exact(tree.nodes() as u128));
            // A mistake may have passed over a direction that the right program would try.
            if subtree.is_some() || setup.is_right() {
                level
                    .failed
                    .push(Failure { subtree, nodes: nodes.or(sizes.get((step, direction))) });
            }
        }
        let targets = untried.into_iter().filter_map(|direction| setup.target(square, direction));
        level.untried =
            targets.filter(|&to| setup.erases() || search.board().is_free(to)).collect();
        levels.push(level);
    }
    levels
}

/// For each square of the path, the subtrees that were entered and left in the latest ticks.
fn failures_seen(moment: &Moment) -> Vec<Vec<Subtree>> {
    let (step, events) = moment.recent(TICKS_REPLAYED);
    let mut path: Vec<Vec<Subtree>> = (0..step).map(|_| Vec::new()).collect();
    // The squares up to here were entered before the replay began.
    let mut older = path.len();
    for event in events {
        match event {
            Event::Push { .. } => path.push(Vec::new()),
            Event::Pop { from, .. } => {
                let children = path.pop().unwrap_or_default();
                if path.len() < older {
                    older = path.len();
                } else if let Some(siblings) = path.last_mut() {
                    siblings.push(Subtree { square: from, children });
                }
            }
        }
    }
    path.resize_with(moment.search.step() as usize, Vec::new);
    path
}

//! The solution-space tree around the knight: the path, what has failed and what is still to try.

use super::Moment;
use crate::classroom::playback::{SideMoves, TreeSizes};
use crate::engine::{Count, Event, Square, Step};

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
    /// The failed subtree, or `None` if its nodes are not among the replayed ticks.
    pub subtree: Option<Subtree>,
    /// The subtree's size, or `None` while that is being worked out or if it is out of reach.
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

/// Returns at most `count` levels of the path, from step `first` on.
pub fn levels(moment: &Moment, sizes: &TreeSizes, first: Step, count: usize) -> Vec<Level> {
    let search = moment.search;
    let setup = search.setup();
    let path: Vec<Square> = search.path().collect();
    let mut seen = failures_seen(moment);
    let steps: Vec<Step> = (first..=search.step()).take(count).collect();
    let side_moves = moment.run.source().side_moves(search, &steps, sizes);
    let mut levels = Vec::new();
    for (step, SideMoves { failed, untried }) in steps.into_iter().zip(side_moves) {
        let index = step as usize - 1;
        let mut level = Level { step, square: path[index], failed: Vec::new(), untried };
        for (to, size) in failed {
            let at = seen[index].iter().position(|tree| tree.square == to);
            let subtree = at.map(|at| seen[index].swap_remove(at));
            let nodes = match &subtree {
                Some(tree) => Some(Count::Exact(tree.nodes() as u128)),
                None => size,
            };
            // A mistake may have passed over a direction that the right program would try.
            if subtree.is_some() || setup.has_no_mistake() {
                level.failed.push(Failure { subtree, nodes });
            }
        }
        if !setup.erases() {
            level.untried.retain(|&to| search.board().is_free(to));
        }
        levels.push(level);
    }
    levels
}

/// For each square of the path, the subtrees that were entered and left in the latest ticks.
fn failures_seen(moment: &Moment) -> Vec<Vec<Subtree>> {
    let (step, events) = moment.run.recent(TICKS_REPLAYED);
    let mut path: Vec<Vec<Subtree>> = (0..step).map(|_| Vec::new()).collect();
    // The first `older` squares of the path were entered before the replay began.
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

//! Puts the tree's nodes in columns. The path is a straight spine, with what has failed on its left
//! and what is still to try on its right. A subtree that does not fit is folded into its size.

use super::tree_levels::{Failure, Level, Subtree};
use crate::engine::{Count, Square};

/// The room that the tree has, counted in nodes.
#[derive(Clone, Copy)]
pub struct TreeSpace {
    pub depth: usize,
    pub columns: usize,
    pub right_of_spine: usize,
    /// True if the whole tree is shown, with an unlabelled dot for each node.
    pub is_whole: bool,
    /// How many characters the size of a folded branch may take.
    pub size_width: usize,
    /// How many columns a folded branch takes. It needs several if a node is only a dot.
    pub folded_columns: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NodeKind {
    /// A square of the path, with its index from 0.
    Path(Square, usize),
    Failed(Square),
    DeadEnd(Square),
    /// Failed subtrees with this many nodes, if that is known.
    Folded(Option<Count>),
    /// The move that the next tick makes.
    Next(Square),
    Untried(Square),
    /// A stand-in for this many untried moves that do not fit.
    More(usize),
}

pub struct TreeNode {
    pub kind: NodeKind,
    /// The node's level, counted from the first level in view.
    pub level: usize,
    pub column: usize,
    /// The column of its parent, one level up.
    pub parent: Option<usize>,
}

pub struct TreeLayout {
    pub nodes: Vec<TreeNode>,
    pub spine: usize,
    /// How many levels lie above the first in view.
    pub skipped: usize,
    /// How many columns are still free on the left of each level.
    free: Vec<usize>,
    folded_columns: usize,
}

impl TreeLayout {
    pub fn deepest(&self) -> usize {
        self.nodes.iter().map(|node| node.level).max().unwrap_or(0)
    }

    pub(super) fn new(levels: &[Level], skipped: usize, space: TreeSpace) -> Self {
        let TreeSpace { depth, columns, right_of_spine, folded_columns, .. } = space;
        let spine = columns.saturating_sub(right_of_spine + 1);
        let free = vec![spine; depth];
        let mut layout = Self { nodes: Vec::new(), spine, skipped, free, folded_columns };
        // The deepest failures lie nearest to the spine, so that no branch crosses another.
        for (index, level) in levels.iter().enumerate().rev() {
            let kind = NodeKind::Path(level.square, level.step as usize - 1);
            let parent = (index > 0).then_some(spine);
            layout.nodes.push(TreeNode { kind, level: index, column: spine, parent });
            if index + 1 < depth {
                layout.add_failures(&level.failed, index + 1);
                let is_last = index + 1 == levels.len();
                let first = if is_last { spine } else { spine + 1 };
                layout.add_untried(&level.untried, index + 1, first..columns);
            }
        }
        layout
    }

    fn add(&mut self, kind: NodeKind, level: usize, column: usize) {
        self.nodes.push(TreeNode { kind, level, column, parent: Some(self.spine) });
    }

    fn add_untried(&mut self, squares: &[Square], level: usize, columns: std::ops::Range<usize>) {
        for (index, column) in columns.clone().enumerate().take(squares.len()) {
            let is_crowded = column + 1 == columns.end && index + 1 < squares.len();
            let kind = if is_crowded {
                NodeKind::More(squares.len() - index)
            } else {
                NodeKind::Untried(squares[index])
            };
            self.add(kind, level, column);
        }
    }

    fn add_failures(&mut self, failures: &[Failure], level: usize) {
        for (index, failure) in failures.iter().enumerate().rev() {
            // Room is kept for the earlier failures, if there are any.
            let kept = if index > 0 { self.folded_columns } else { 0 };
            if let Some(subtree) = &failure.subtree
                && let Some(first) = self.take_room_for(subtree, level, kept)
            {
                self.add_subtree(subtree, level, first, self.spine);
                continue;
            }
            let Some(first) = self.free[level].checked_sub(self.folded_columns) else { return };
            self.free[level] = first;
            let column = first + self.folded_columns / 2;
            if first < self.folded_columns {
                // No further node fits, so this one stands for all the earlier failures too.
                let nodes = failures[..=index].iter().map(|failure| failure.nodes).sum();
                self.add(NodeKind::Folded(nodes), level, column);
                return;
            }
            self.add(NodeKind::Folded(failure.nodes), level, column);
        }
    }

    /// Takes a column for each leaf, on every level that the subtree reaches, and returns the first.
    /// Takes nothing if the subtree is too deep, or if fewer than `kept` columns would stay free.
    fn take_room_for(&mut self, subtree: &Subtree, level: usize, kept: usize) -> Option<usize> {
        let levels = self.free.get_mut(level..level + subtree.depth())?;
        let free = *levels.iter().min()?;
        let leaves = subtree.leaves();
        if free < leaves + kept {
            return None;
        }
        let first = free - leaves;
        levels.fill(first);
        Some(first)
    }

    /// Gives each leaf a column, from `first` on, and puts each node above its last leaf.
    fn add_subtree(&mut self, subtree: &Subtree, level: usize, mut first: usize, parent: usize) {
        let column = first + subtree.leaves() - 1;
        let kind = if subtree.children.is_empty() {
            NodeKind::DeadEnd(subtree.square)
        } else {
            NodeKind::Failed(subtree.square)
        };
        self.nodes.push(TreeNode { kind, level, column, parent: Some(parent) });
        for child in &subtree.children {
            self.add_subtree(child, level + 1, first, column);
            first += child.leaves();
        }
    }
}

//! The solution-space tree around the knight. The stack is one path down it.

use std::ops::RangeInclusive;

use super::tree_levels::levels;
use super::{Extent, Label, Moment, NodeKind, Role, TreeLayout, TreeSpace};
use crate::classroom::playback::{CostlyMove, Scroll, TreeSizes};
use crate::engine::{Size, Square, Step, work};
use crate::language::tiny;

/// The tree of a board with this many squares is drawn whole, with a dot for a node.
pub const MAX_AREA_OF_WHOLE_TREE: usize = 16;

/// In a tree of dots, a folded branch's size is written in this many characters.
const SIZE_WIDTH: usize = 4;
/// In a tree of dots, a folded branch takes the room of this many nodes.
const FOLDED_COLUMNS: usize = 3;

/// How a tree fits on a grid of cells.
pub struct TreeGrid {
    pub space: TreeSpace,
    /// The columns on the left for the numbers of the steps.
    pub gutter: u16,
    pub node: Extent,
}

pub struct TreeView<'a> {
    moment: Moment<'a>,
    sizes: &'a TreeSizes,
    /// The costly move, where there is one and it may be given away.
    wrong_move: Option<&'a CostlyMove>,
    /// The knight's untried moves would tell a class whether a push or a pop comes next.
    pub shows_moves_from_cur: bool,
}

impl<'a> TreeView<'a> {
    pub(in crate::classroom) fn of(
        moment: &Moment<'a>,
        sizes: &'a TreeSizes,
        wrong_move: Option<&'a CostlyMove>,
    ) -> Self {
        Self { moment: moment.clone(), sizes, wrong_move, shows_moves_from_cur: true }
    }

    pub fn names_wrong_move(&self) -> bool {
        self.wrong_move.is_some()
    }

    pub fn board_size(&self) -> Size {
        self.moment.search.setup().size
    }

    /// The room's first row is for the title, and its last for the legend.
    pub fn grid(&self, room: Extent) -> TreeGrid {
        let size = self.board_size();
        let gutter = size.area().to_string().len() as u16 + 1;
        let (width, height) = (room.columns - gutter, room.rows - 2);
        let is_whole = size.area() <= MAX_AREA_OF_WHOLE_TREE.min(height.into());
        let node = if is_whole {
            let rows = (height - 1) / (size.area() as u16 - 1).max(1);
            Extent::new(if width >= 64 { 3 } else { 2 }, rows.clamp(1, 3))
        } else {
            let is_wide = size.longer_side() > 10 || width >= 56;
            Extent::new(if is_wide { 6 } else { 5 }, if height >= 27 { 3 } else { 2 })
        };
        let columns = usize::from(width / node.columns);
        let space = TreeSpace {
            depth: height.div_ceil(node.rows).into(),
            columns,
            right_of_spine: if is_whole { 3 } else { columns.saturating_sub(1) * 3 / 7 },
            is_whole,
            // One column is for the ▲, and one keeps the node from its neighbour.
            size_width: if is_whole { SIZE_WIDTH } else { usize::from(node.columns) - 2 },
            folded_columns: if is_whole { FOLDED_COLUMNS } else { 1 },
        };
        TreeGrid { space, gutter, node }
    }

    /// Keeps the selected node, or else the knight's, in view.
    pub fn scroll(&self, space: TreeSpace) -> Scroll {
        let focus = self.moment.selected.unwrap_or(self.moment.search.stack().len());
        self.moment.scrolls.tree.following(focus, &self.in_view(space))
    }

    fn depth(&self, space: TreeSpace) -> usize {
        space.depth.min(work::levels_per_frame(self.moment.search) as usize)
    }

    fn in_view(&self, space: TreeSpace) -> RangeInclusive<usize> {
        1..=self.depth(space).saturating_sub(2).max(1)
    }

    pub fn layout(&self, space: TreeSpace) -> TreeLayout {
        let moment = &self.moment;
        let depth = self.depth(space);
        let skipped =
            if space.is_whole { 0 } else { self.scroll(space).skipped(&self.in_view(space)) };
        let mut levels = levels(moment, self.sizes, skipped as Step + 1, depth);
        if !self.shows_moves_from_cur
            && let Some(level) = levels.iter_mut().find(|level| level.step == moment.search.step())
        {
            level.untried.clear();
        }
        let mut layout = TreeLayout::new(&levels, skipped, TreeSpace { depth, ..space });
        if !moment.hides_next
            && let Some((_, next)) = moment.next()
        {
            for node in &mut layout.nodes {
                if node.column == layout.spine && node.kind == NodeKind::Untried(next) {
                    node.kind = NodeKind::Next(next);
                }
            }
        }
        layout
    }

    pub fn title(&self, layout: &TreeLayout) -> Label {
        match self.wrong_move {
            Some(CostlyMove { from, wrong, .. }) => {
                Label::new(self.moment.lang.tree_wrong_move(*from, wrong.square), Role::Fail)
            }
            None if layout.skipped > 0 => {
                Label::new(self.moment.lang.tree_above(layout.skipped), Role::Dim)
            }
            None => Label::new(self.moment.lang.tree_title(), Role::Strong),
        }
    }

    /// Explains the signs that this layout has.
    pub fn signs(&self, layout: &TreeLayout) -> Vec<Label> {
        let lang = self.moment.lang;
        let mut signs = Vec::new();
        if layout.nodes.iter().any(|node| matches!(node.kind, NodeKind::DeadEnd(_))) {
            signs.push(Label::new(lang.tree_failed(), Role::Fail));
        }
        if layout.nodes.iter().any(|node| matches!(node.kind, NodeKind::Folded(_))) {
            signs.push(Label::new(lang.tree_folded(), Role::Fail));
        }
        signs
    }

    /// Explains the signs, and the colours of a terminal's text.
    pub fn legend(&self, layout: &TreeLayout) -> Vec<Label> {
        let lang = self.moment.lang;
        let mut legend = self.signs(layout);
        legend.push(Label::new(
            if self.moment.sees_stack { lang.tree_stack() } else { lang.tree_path() },
            Role::Push,
        ));
        if layout.nodes.iter().any(|node| matches!(node.kind, NodeKind::Untried(_))) {
            legend.push(Label::new(lang.tree_untried(), Role::Dim));
        }
        legend
    }

    /// The text is empty for a node that is only a dot.
    pub fn label(&self, kind: NodeKind, space: TreeSpace) -> Label {
        let detail = |text: String| if space.is_whole { String::new() } else { text };
        let name = |square: Square| detail(format!("{},{}", square.x, square.y));
        match kind {
            NodeKind::Path(square, index) => {
                Label::new(name(square), self.path_role(square, index, space))
            }
            NodeKind::Failed(square) => Label::new(name(square), Role::Fail),
            NodeKind::DeadEnd(square) => Label::new(format!("×{}", name(square)), Role::Fail),
            NodeKind::Folded(nodes) => {
                let size = nodes.map_or("…".into(), |nodes| tiny(nodes, space.size_width));
                Label::new(format!("▲{size}"), Role::Fail)
            }
            NodeKind::Next(square) => Label::new(name(square), Role::Good),
            NodeKind::Untried(square) => Label::new(name(square), Role::Dim),
            NodeKind::More(more) => Label::new(format!("+{}", detail(more.to_string())), Role::Dim),
        }
    }

    /// The role of the path's square at this index.
    fn path_role(&self, square: Square, index: usize, space: TreeSpace) -> Role {
        let height = self.moment.search.stack().len();
        let is_wrong_move = self
            .wrong_move
            .is_some_and(|costly| costly.step as usize == index && costly.wrong.square == square);
        if self.moment.selected == Some(index) {
            Role::Selected
        } else if is_wrong_move {
            Role::Failed
        } else if index == height {
            Role::Knight
        } else if space.is_whole {
            Role::Push
        } else {
            Role::Square(self.moment.entry_shade(index), square.colour())
        }
    }
}

impl NodeKind {
    /// The role of the branch that leads down to it.
    pub fn branch_role(self) -> Role {
        match self {
            Self::Path(..) => Role::Push,
            Self::Next(_) => Role::Good,
            Self::Untried(_) | Self::More(_) => Role::Rule,
            Self::Failed(_) | Self::DeadEnd(_) | Self::Folded(_) => Role::Fail,
        }
    }
}

//! The solution-space tree around the knight. The stack is one path down it.

use super::tree_levels::levels;
use super::{Label, Moment, NodeKind, Role, Shade, TreeLayout, TreeSpace};
use crate::classroom::playback::{TreeSizes, WrongMove};
use crate::engine::{Size, Square, Step, work};
use crate::language::tiny;

/// The tree of a board with this many squares is drawn whole, with a dot for a node.
pub const LARGEST_TREE_DRAWN_WHOLE: usize = 16;

pub struct TreeView<'a> {
    moment: Moment<'a>,
    sizes: &'a TreeSizes,
    /// The costly move, where there is one and it may be given away.
    wrong_move: Option<&'a WrongMove>,
}

impl<'a> TreeView<'a> {
    pub(in crate::classroom) fn of(
        moment: &Moment<'a>,
        sizes: &'a TreeSizes,
        wrong_move: Option<&'a WrongMove>,
    ) -> Self {
        Self { moment: moment.clone(), sizes, wrong_move }
    }

    pub fn names_wrong_move(&self) -> bool {
        self.wrong_move.is_some()
    }

    pub fn board_size(&self) -> Size {
        self.moment.search.setup().size
    }

    pub fn layout(&self, space: TreeSpace) -> TreeLayout {
        let moment = &self.moment;
        let depth = space.depth.min(work::levels_per_frame(moment.search) as usize);
        let focus = moment.selected.unwrap_or(moment.search.stack().len());
        let in_view = 1..=depth.saturating_sub(2).max(1);
        let skipped =
            if space.is_whole { 0 } else { moment.run.tree_scroll.skipped(focus, in_view) };
        let levels = levels(moment, self.sizes, skipped as Step + 1, depth);
        let mut layout = TreeLayout::new(&levels, skipped, TreeSpace { depth, ..space });
        if let Some((_, next)) = moment.next().filter(|_| !moment.hides_next) {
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
            Some(WrongMove { from, wrong, .. }) => {
                Label::new(self.moment.lang.tree_wrong_move(*from, wrong.square), Role::Fail)
            }
            None if layout.skipped > 0 => {
                Label::new(self.moment.lang.tree_above(layout.skipped), Role::Dim)
            }
            None => Label::new(self.moment.lang.tree_title(), Role::Strong),
        }
    }

    pub fn legend(&self) -> [Label; 4] {
        let lang = self.moment.lang;
        [
            Label::new(lang.tree_failed(), Role::Fail),
            Label::new(lang.tree_folded(), Role::Fail),
            Label::new(lang.tree_stack(), Role::Push),
            Label::new(lang.tree_untried(), Role::Dim),
        ]
    }

    /// Its text is empty for a node that is only a dot.
    pub fn label(&self, kind: NodeKind, space: TreeSpace) -> Label {
        let height = self.moment.search.stack().len();
        let detail = |text: String| if space.is_whole { String::new() } else { text };
        let name = |square: Square| detail(format!("{},{}", square.x, square.y));
        match kind {
            NodeKind::Path(square, index) => {
                let is_doomed =
                    |it: &WrongMove| (it.step as usize, it.wrong.square) == (index, square);
                let role = match index {
                    _ if self.moment.selected == Some(index) => Role::Selected,
                    _ if self.wrong_move.is_some_and(is_doomed) => Role::Failed,
                    _ if index == height => Role::Knight,
                    _ if space.is_whole => Role::Push,
                    _ => Role::Square(Shade::of_entry(index, height), square.colour()),
                };
                Label::new(name(square), role)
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

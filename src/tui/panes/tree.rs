//! The solution-space tree around the knight. The stack is one path down it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::classroom::Action;
use crate::classroom::view::{
    Extent, Label, NodeKind, Role, TreeGrid, TreeLayout, TreeNode, TreeSpace, TreeView, width,
};
use crate::tui::painter::Painter;

pub fn draw(p: &mut Painter, area: Rect, tree: &TreeView) {
    let [title, rest, legend] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    let TreeGrid { space, gutter, node } = tree.grid(Extent::new(area.width, area.height));
    let [steps, room] = Layout::horizontal([Length(gutter - 1), Fill(1)]).spacing(1).areas(rest);
    let canvas = TreeCanvas { room, space, node };
    let layout = tree.layout(space);

    let heading = p.label(&tree.title(&layout));
    if layout.skipped > 0 && !tree.names_wrong_move() {
        // A dotted line above the spine stands for the levels that are out of view.
        let line = Line::from(vec![heading, p.span(" ┊", Role::Push)]).right_aligned();
        p.line(line, Rect { width: canvas.x(layout.spine) + 1 - title.x, ..title });
    } else {
        p.line(heading, title);
    }
    draw_steps(p, steps, &layout, node.rows);
    canvas.branches(p, &layout);
    for node in &layout.nodes {
        canvas.node(p, node, tree.label(node.kind, space));
    }
    draw_legend(p, legend, tree, &layout);
}

/// Writes beside each level the step that its nodes stand for.
fn draw_steps(p: &mut Painter, area: Rect, layout: &TreeLayout, rows_per_level: u16) {
    for (level, row) in (0..=layout.deepest()).zip(area.rows().step_by(rows_per_level.into())) {
        let step = (layout.skipped + level + 1).to_string();
        p.line(p.span(step, Role::Dim).into_right_aligned_line(), row);
    }
}

/// A word of the legend that does not fit is left out.
fn draw_legend(p: &mut Painter, area: Rect, tree: &TreeView, layout: &TreeLayout) {
    let mut line = Line::default();
    for Label { text, role } in tree.legend(layout) {
        let word = p.span(if line.spans.is_empty() { text } else { format!("  {text}") }, role);
        if line.width() + word.width() <= area.width.into() {
            line.push_span(word);
        }
    }
    p.line(line, area);
}

struct TreeCanvas {
    room: Rect,
    space: TreeSpace,
    /// The columns for each node, and the rows for each level.
    node: Extent,
}

impl TreeCanvas {
    fn x(&self, column: usize) -> u16 {
        self.room.x + column as u16 * self.node.columns + (self.node.columns - 1) / 2
    }

    fn y(&self, level: usize) -> u16 {
        self.room.y + level as u16 * self.node.rows
    }

    /// A branch goes down from the parent, across, and down to the child. With one row a level, it
    /// goes across on the parent's own row.
    fn branches(&self, p: &mut Painter, layout: &TreeLayout) {
        // Where branches share the spine, it is drawn last, and so keeps its own colour.
        let (spine, others): (Vec<_>, Vec<_>) =
            layout.nodes.iter().partition(|node| node.column == layout.spine);
        for node in others.into_iter().chain(spine) {
            let Some(from) = node.parent.map(|column| self.x(column)) else { continue };
            let to = self.x(node.column);
            let (top, bottom) = (self.y(node.level - 1), self.y(node.level));
            let across = (top + 1).min(bottom - 1);
            let corners = [(from, top), (from, across), (to, across), (to, bottom)];
            p.polyline(&corners, node.kind.branch_role());
        }
    }

    fn node(&self, p: &mut Painter, node: &TreeNode, label: Label) {
        let Label { mut text, mut role } = label;
        if matches!(node.kind, NodeKind::Path(..)) && !self.space.is_whole {
            text = format!("{text:^5}");
            if role != Role::Selected {
                role = p.standing_out(role);
            }
        } else if text.is_empty() {
            text = symbol(node.kind, role).into();
        }
        let left = self.x(node.column).saturating_sub(width(&text) / 2).max(self.room.x);
        let place = Rect::new(left, self.y(node.level), width(&text), 1);
        p.fill(place, Role::Paper);
        p.put(text, role, place);
        if let NodeKind::Path(_, index) = node.kind {
            p.on_click(place, Action::SelectEntry(index));
        }
    }
}

/// What stands for a node whose label has no text.
fn symbol(kind: NodeKind, role: Role) -> &'static str {
    match kind {
        NodeKind::Path(..) if role == Role::Knight => "♞",
        NodeKind::Path(..) => "■",
        NodeKind::Failed(_) => "●",
        _ => "○",
    }
}

//! The solution-space tree around the knight. The stack is one path down it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::classroom::Action;
use crate::classroom::view::{
    LARGEST_TREE_DRAWN_WHOLE, Label, NodeKind, Role, TreeLayout, TreeNode, TreeSpace, TreeView,
};
use crate::engine::Size;
use crate::tui::painter::{Painter, width};

/// In a tree of dots: the digits of a folded branch's size, and the columns that they need.
const SIZE_WIDTH: usize = 4;
const FOLDED_COLUMNS: usize = 3;

pub fn draw(p: &mut Painter, area: Rect, tree: &TreeView) {
    let area = p.ruled_off(area, 0);
    let [title, rest, legend] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    let digits = width(&tree.board_size().area().to_string());
    let [steps, room] = Layout::horizontal([Length(digits), Fill(1)]).spacing(1).areas(rest);
    let canvas = TreeCanvas::new(tree.board_size(), room);
    let layout = tree.layout(canvas.space);

    let heading = p.label(&tree.title(&layout));
    if layout.skipped > 0 && !tree.names_wrong_move() {
        let line = Line::from(vec![heading, p.span(" ┊", Role::Push)]).right_aligned();
        p.line(line, Rect { width: canvas.x(layout.spine) + 1 - title.x, ..title });
    } else {
        p.line(heading, title);
    }
    for (level, row) in
        (0..=layout.deepest()).zip(steps.rows().step_by(canvas.rows_per_level.into()))
    {
        let step = (layout.skipped + level + 1).to_string();
        p.line(p.span(step, Role::Dim).into_right_aligned_line(), row);
    }
    canvas.branches(p, &layout);
    for node in &layout.nodes {
        canvas.node(p, node, tree.label(node.kind, canvas.space));
    }
    let mut line = Line::default();
    for Label { text, role } in tree.legend() {
        let word = p.span(if line.spans.is_empty() { text } else { format!("  {text}") }, role);
        if line.width() + word.width() <= legend.width.into() {
            line.push_span(word);
        }
    }
    p.line(line, legend);
}

struct TreeCanvas {
    room: Rect,
    space: TreeSpace,
    columns_per_node: u16,
    rows_per_level: u16,
}

impl TreeCanvas {
    fn new(size: Size, room: Rect) -> Self {
        let is_whole = size.area() <= LARGEST_TREE_DRAWN_WHOLE.min(room.height.into());
        let (columns_per_node, rows_per_level) = if is_whole {
            let rows = (room.height - 1) / (size.area() as u16 - 1).max(1);
            (if room.width >= 64 { 3 } else { 2 }, rows.clamp(1, 3))
        } else {
            let is_wide = size.longer_side() > 10 || room.width >= 56;
            (if is_wide { 6 } else { 5 }, if room.height >= 27 { 3 } else { 2 })
        };
        let columns = usize::from(room.width / columns_per_node);
        let space = TreeSpace {
            depth: room.height.div_ceil(rows_per_level).into(),
            columns,
            right_of_spine: if is_whole { 3 } else { columns.saturating_sub(1) * 3 / 7 },
            is_whole,
            // One column is for the sign, and one keeps it from its neighbour.
            size_width: if is_whole { SIZE_WIDTH } else { usize::from(columns_per_node) - 2 },
            folded_columns: if is_whole { FOLDED_COLUMNS } else { 1 },
        };
        Self { room, space, columns_per_node, rows_per_level }
    }

    fn x(&self, column: usize) -> u16 {
        self.room.x + column as u16 * self.columns_per_node + (self.columns_per_node - 1) / 2
    }

    fn y(&self, level: usize) -> u16 {
        self.room.y + level as u16 * self.rows_per_level
    }

    /// Each goes down from the parent, across, and down to the child. With one row a level, it
    /// goes across on the parent's own row.
    fn branches(&self, p: &mut Painter, layout: &TreeLayout) {
        // Where branches share the spine, it is drawn last, and so keeps its own colour.
        let (spine, others): (Vec<_>, Vec<_>) =
            layout.nodes.iter().partition(|node| node.column == layout.spine);
        for node in others.into_iter().chain(spine) {
            let Some(from) = node.parent.map(|column| self.x(column)) else { continue };
            let (to, top, bottom) =
                (self.x(node.column), self.y(node.level - 1), self.y(node.level));
            let across = (top + 1).min(bottom - 1);
            let corners = [(from, top), (from, across), (to, across), (to, bottom)];
            p.polyline(&corners, node.kind.branch_role());
        }
    }

    fn node(&self, p: &mut Painter, node: &TreeNode, Label { text, role }: Label) {
        let (text, role) = match node.kind {
            NodeKind::Path(..) if !self.space.is_whole && role == Role::Selected => {
                (format!("{text:^5}"), role)
            }
            NodeKind::Path(..) if !self.space.is_whole => {
                (format!("{text:^5}"), p.standing_out(role))
            }
            _ if !text.is_empty() => (text, role),
            NodeKind::Path(..) => (if role == Role::Knight { "♞" } else { "■" }.into(), role),
            NodeKind::Failed(_) => ("●".into(), role),
            _ => ("○".into(), role),
        };
        let left = self.x(node.column).saturating_sub(width(&text) / 2).max(self.room.x);
        let place = Rect::new(left, self.y(node.level), width(&text), 1);
        p.fill(place, Role::Paper);
        p.put(text, role, place);
        if let NodeKind::Path(_, index) = node.kind {
            p.on_click(place, Action::SelectEntry(index));
        }
    }
}

//! The solution-space tree around the knight. The stack is one path down it.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use crate::classroom::{
    LARGEST_TREE_DRAWN_WHOLE, Moment, NodeKind, Shade, TreeLayout, TreeNode, TreeSizes, TreeSpace,
};
use crate::engine::{Count, Solution, Square, work};
use crate::language::{Lang, compact, tiny};
use crate::tui::action::Action;
use crate::tui::painter::{Painter, width};
use crate::tui::slice::Slice;
use crate::tui::theme::Role;

const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;

/// How large the tree is drawn.
#[derive(Clone, Copy)]
struct Scale {
    /// Whether a node shows its square.
    labelled: bool,
    columns_a_node: u16,
    rows_a_level: u16,
    right_of_spine: usize,
}

impl Scale {
    fn new(moment: &Moment, room: Rect) -> Self {
        let size = moment.search.setup().size;
        if size.area() <= LARGEST_TREE_DRAWN_WHOLE.min(room.height.into()) {
            let rows_a_level = ((room.height - 1) / (size.area() as u16 - 1).max(1)).clamp(1, 3);
            let columns_a_node = if room.width >= 64 { 3 } else { 2 };
            return Self { labelled: false, columns_a_node, rows_a_level, right_of_spine: 3 };
        }
        let columns_a_node = if size.longer_side() > 10 || room.width >= 56 { 6 } else { 5 };
        let right_of_spine = usize::from(room.width / columns_a_node).saturating_sub(1) * 3 / 7;
        Self {
            labelled: true,
            columns_a_node,
            rows_a_level: if room.height >= 27 { 3 } else { 2 },
            right_of_spine,
        }
    }
}

/// `solution` is given where a wrong move may be pointed out.
pub fn draw(
    p: &mut Painter,
    area: Rect,
    moment: &Moment,
    sizes: &TreeSizes,
    solution: Option<&Solution>,
) {
    let (lang, search) = (p.lang, moment.search);
    let (title, rest) = area.split_top(1);
    let (rest, legend) = rest.split_bottom(1);
    let (gutter, room) = rest.split_left(width(&search.setup().size.area().to_string()) + 1);
    let scale = Scale::new(moment, room);

    let depth = usize::from(room.height.div_ceil(scale.rows_a_level))
        .min(work::levels_a_frame(search) as usize);
    let columns = usize::from(room.width / scale.columns_a_node);
    let plan = TreeLayout::of(
        moment,
        sizes,
        TreeSpace {
            depth,
            columns,
            right_of_spine: scale.right_of_spine,
            is_whole: !scale.labelled,
        },
    );
    let (canvas, skipped) = (TreeCanvas { room, scale }, plan.skipped);

    match solution.and_then(|solution| sizes.costly_move(search, solution)) {
        Some((step, nodes)) => {
            p.put(title, &lang.tree_wrong_move(step, &compact(nodes)), Role::Fail)
        }
        _ if skipped > 0 => {
            let spine = title.beyond(canvas.x(plan.spine) - title.x);
            p.put(spine, "┊", Role::Push);
            p.put_right(title.split_right(spine.width + 1).0, &lang.tree_above(skipped), Role::Dim)
        }
        _ => p.put(title, &lang.tree_title(), Role::Strong),
    };
    for level in 0..=plan.deepest() {
        let row = gutter.row(level as u16 * scale.rows_a_level).split_right(1).0;
        p.put_right(row, &(skipped + level + 1).to_string(), Role::Dim);
    }
    canvas.branches(p, &plan);
    for node in &plan.nodes {
        canvas.node(p, node, moment);
    }
    draw_legend(p, legend, lang);
}

fn draw_legend(p: &mut Painter, mut row: Rect, lang: Lang) {
    for (word, role) in [
        (lang.tree_failed(), Role::Fail),
        (lang.tree_folded(), Role::Fail),
        (lang.tree_stack(), Role::Push),
        (lang.tree_untried(), Role::Dim),
    ] {
        if width(&word) <= row.width {
            row = p.put(row, &word, role).beyond(2);
        }
    }
}

struct TreeCanvas {
    room: Rect,
    scale: Scale,
}

impl TreeCanvas {
    fn x(&self, column: usize) -> u16 {
        self.room.x
            + column as u16 * self.scale.columns_a_node
            + (self.scale.columns_a_node - 1) / 2
    }

    fn y(&self, level: usize) -> u16 {
        self.room.y + level as u16 * self.scale.rows_a_level
    }

    /// Each goes down from the parent, across, and down to the child. With one row a level, it
    /// goes across on the parent's own row.
    fn branches(&self, p: &mut Painter, plan: &TreeLayout) {
        let mut cells = BTreeMap::<(u16, u16), (u8, Role)>::new();
        for node in &plan.nodes {
            let Some(parent) = node.parent else { continue };
            let role = match node.kind {
                NodeKind::Path(..) => Role::Push,
                NodeKind::Next(_) => Role::Good,
                NodeKind::Untried(_) | NodeKind::More(_) => Role::Rule,
                _ => Role::Fail,
            };
            let mut link = |x: u16, y: u16, arms: u8| {
                let cell = cells.entry((x, y)).or_insert((0, role));
                *cell = (
                    cell.0 | arms,
                    if x == self.x(plan.spine) && node.column == plan.spine {
                        role
                    } else {
                        cell.1
                    },
                );
            };
            let (from, to, bottom) = (self.x(parent), self.x(node.column), self.y(node.level));
            let across = (self.y(node.level - 1) + 1).min(bottom - 1);
            link(from, across, UP);
            for x in from.min(to)..from.max(to) {
                link(x, across, RIGHT);
                link(x + 1, across, LEFT);
            }
            link(to, across, DOWN);
            for y in across + 1..bottom {
                link(to, y, UP | DOWN);
            }
        }
        for ((x, y), (arms, role)) in cells {
            p.put(Rect::new(x, y, 1, 1), joint(arms), role);
        }
    }

    fn node(&self, p: &mut Painter, node: &TreeNode, moment: &Moment) {
        let height = moment.search.stack().len();
        let name = |square: Square, dot: &str| match self.scale.labelled {
            true => format!("{},{}", square.x, square.y),
            false => dot.to_owned(),
        };
        let (text, role) = match node.kind {
            NodeKind::Path(square, index) if moment.selected == Some(index) => {
                (name(square, "■"), Role::Selected)
            }
            NodeKind::Path(square, index) if index == height => (name(square, "♞"), Role::Knight),
            NodeKind::Path(square, index) if self.scale.labelled => (
                name(square, ""),
                p.ground(Role::Square(Shade::of_entry(index, height), square.colour())),
            ),
            NodeKind::Path(..) => ("■".into(), Role::Push),
            NodeKind::Failed(square) => (name(square, "●"), Role::Fail),
            NodeKind::DeadEnd(square) => (format!("×{}", name(square, "")), Role::Fail),
            NodeKind::Folded(nodes) => (format!("▲{}", self.size(nodes)), Role::Fail),
            NodeKind::Next(square) => (name(square, "○"), Role::Good),
            NodeKind::Untried(square) => (name(square, "○"), Role::Dim),
            NodeKind::More(more) if self.scale.labelled => (format!("+{more}"), Role::Dim),
            NodeKind::More(_) => ("+".into(), Role::Dim),
        };
        let is_boxed = self.scale.labelled && matches!(node.kind, NodeKind::Path(..));
        let text = if is_boxed { format!("{text:^5}") } else { text };
        let left = self.x(node.column).saturating_sub(width(&text) / 2).max(self.room.x);
        let place = Rect::new(left, self.y(node.level), width(&text), 1);
        p.fill(place, Role::Paper);
        p.put(place, &text, role);
        if let NodeKind::Path(_, index) = node.kind {
            p.on_click(place, Action::SelectEntry(index));
        }
    }

    fn size(&self, nodes: Option<Count>) -> String {
        match nodes {
            _ if !self.scale.labelled => String::new(),
            Some(nodes) => tiny(nodes, usize::from(self.scale.columns_a_node) - 1),
            None => "…".into(),
        }
    }
}

fn joint(arms: u8) -> &'static str {
    const BY_ARMS: [&str; 16] =
        [" ", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"];
    BY_ARMS[usize::from(arms)]
}

//! Draws the solution-space tree around the knight. The stack is one path down it.

use super::palette::{Paint, Palette};
use super::shapes::{CHART_HEIGHT, CHART_WIDTH, Class, Picture, Point};
use crate::classroom::view::{
    Label, MAX_AREA_OF_WHOLE_TREE, NodeKind, Role, TreeNode, TreeSpace, TreeView,
};

/// The room for the part of a tree that is around the knight.
const PART: TreeSpace = TreeSpace {
    depth: 8,
    columns: 8,
    right_of_spine: 3,
    is_whole: false,
    size_width: 4,
    folded_columns: 1,
};
/// The room for the whole tree of a very small board.
const WHOLE: TreeSpace = TreeSpace {
    depth: MAX_AREA_OF_WHOLE_TREE,
    columns: 22,
    is_whole: true,
    folded_columns: 3,
    ..PART
};
/// The margin holds the title above, the legend below, and the step numbers on the left.
const MARGIN: f32 = 36.0;
const TEXT: f32 = 17.0;
const DOT: f32 = 8.0;
/// The width and height of a node that is labelled with its square.
const LABEL: Point = (60.0, 28.0);

pub fn space(tree: &TreeView) -> TreeSpace {
    let area = tree.board_size().area();
    if area <= WHOLE.depth { TreeSpace { depth: area, ..WHOLE } } else { PART }
}

pub fn tree_picture(tree: &TreeView, palette: &Palette) -> Picture {
    let space = space(tree);
    let layout = tree.layout(space);
    let mut picture = Picture::new(CHART_WIDTH as u32, CHART_HEIGHT as u32, palette.paper);

    let title = tree.title(&layout);
    let title_centre = (CHART_WIDTH / 2.0, MARGIN / 2.0);
    let title_ink = palette.foreground(title.role);
    picture.text(&title.text, title_centre, TEXT * 1.2, Class::Caption, title_ink);

    let signs: Vec<String> = tree.signs(&layout).into_iter().map(|sign| sign.text).collect();
    let legend_centre = (CHART_WIDTH / 2.0, CHART_HEIGHT - MARGIN / 2.0);
    picture.text(&signs.join("   "), legend_centre, TEXT, Class::Caption, palette.fail);

    for level in 0..=layout.deepest() {
        let step = layout.skipped + level + 1;
        let (_, y) = centre(space, level, 0);
        picture.label(step, (MARGIN / 2.0, y), TEXT, palette.dim);
    }
    // All the branches come first, so that none is drawn over a node.
    for node in &layout.nodes {
        draw_branch(&mut picture, node, space, palette);
    }
    for node in &layout.nodes {
        draw_node(&mut picture, node, tree.label(node.kind, space), space, palette);
    }
    picture
}

fn centre(space: TreeSpace, level: usize, column: usize) -> Point {
    let across = (CHART_WIDTH - MARGIN) / space.columns as f32;
    let down = (CHART_HEIGHT - 2.0 * MARGIN) / space.depth as f32;
    (
        (MARGIN + (column as f32 + 0.5) * across).round(),
        (MARGIN + (level as f32 + 0.5) * down).round(),
    )
}

/// Draws the line from a node's parent: down, across, and down again to the node.
fn draw_branch(picture: &mut Picture, node: &TreeNode, space: TreeSpace, palette: &Palette) {
    let Some(parent) = node.parent else { return };
    let thickness = if matches!(node.kind, NodeKind::Path(..)) { 5.0 } else { 2.0 };
    let paint = palette.foreground(node.kind.branch_role());
    let from = centre(space, node.level - 1, parent);
    let to = centre(space, node.level, node.column);
    if parent == node.column {
        picture.line(from, to, thickness, paint);
        return;
    }
    let halfway = (from.1 + to.1) / 2.0;
    let below_parent = (from.0, halfway);
    let above_node = (to.0, halfway);
    picture.line(below_parent, above_node, thickness, paint);
    picture.line(above_node, to, thickness, paint);
    picture.line(from, below_parent, thickness, paint);
}

fn draw_node(
    picture: &mut Picture,
    node: &TreeNode,
    label: Label,
    space: TreeSpace,
    palette: &Palette,
) {
    let fill = background(label.role, palette);
    let centre = centre(space, node.level, node.column);
    if space.is_whole && !matches!(node.kind, NodeKind::Folded(_)) {
        picture.disc(centre, DOT, fill);
    } else {
        let height = if space.is_whole { 2.5 * DOT } else { LABEL.1 };
        picture.rounded_box(centre, (LABEL.0, height), DOT, fill);
    }
    if !label.text.is_empty() {
        picture.label(label.text, centre, TEXT, fill.text_colour());
    }
}

/// Returns a node's fill. Every node is filled here, so roles for text get a background too.
fn background(role: Role, palette: &Palette) -> Paint {
    palette.background(role).unwrap_or(match role {
        Role::Push => palette.pushed,
        Role::Fail => palette.failed,
        Role::Good => palette.next,
        _ => palette.blocked,
    })
}

//! Draws the solution-space tree around the knight. The stack is one path down it.

use super::palette::{Paint, Palette};
use super::shapes::{CHART_HEIGHT, CHART_WIDTH, Class, Picture, Point, Shape};
use crate::classroom::{
    LARGEST_TREE_DRAWN_WHOLE, Moment, NodeKind, TreeLayout, TreeNode, TreeSizes, TreeSpace,
};
use crate::engine::{Count, Square, Step};
use crate::language::{Lang, compact, tiny};

const WHOLE: TreeSpace =
    TreeSpace { depth: LARGEST_TREE_DRAWN_WHOLE, columns: 22, right_of_spine: 3, is_whole: true };
const PART: TreeSpace = TreeSpace { depth: 8, columns: 8, right_of_spine: 3, is_whole: false };
/// For the title above, the legend below, and the steps on the left.
const MARGIN: f32 = 36.0;
const TEXT: f32 = 17.0;
const DOT: f32 = 8.0;
/// A node that shows its square.
const LABEL: Point = (60.0, 28.0);
const SIZE_CHARACTERS: usize = 4;

/// `wrong` is the step of a costly move, with the nodes under it.
pub fn tree_picture(
    moment: &Moment,
    sizes: &TreeSizes,
    wrong: Option<(Step, Count)>,
    lang: Lang,
    palette: &Palette,
) -> Picture {
    let area = moment.search.setup().size.area();
    let room = if area <= WHOLE.depth { TreeSpace { depth: area, ..WHOLE } } else { PART };
    let plan = TreeLayout::of(moment, sizes, room);
    let mut picture = Picture::new(CHART_WIDTH as u32, CHART_HEIGHT as u32, palette.paper);

    let (title, ink) = match wrong {
        Some((step, nodes)) => (lang.tree_wrong_move(step, &compact(nodes)), palette.fail),
        None => (lang.tree_title(), palette.ink),
    };
    picture.text(title, (CHART_WIDTH / 2.0, MARGIN / 2.0), TEXT * 1.2, Class::Caption, ink);
    let legend = [lang.tree_failed(), lang.tree_folded()].join("   ");
    picture.text(
        legend,
        (CHART_WIDTH / 2.0, CHART_HEIGHT - MARGIN / 2.0),
        TEXT,
        Class::Caption,
        palette.fail,
    );
    for level in 0..=plan.deepest() {
        let (step, y) = (plan.skipped + level + 1, centre(room, level, 0).1);
        picture.text(step, (MARGIN / 2.0, y), TEXT, Class::Label, palette.dim);
    }
    for node in &plan.nodes {
        branch(&mut picture, node, room, palette);
    }
    for node in &plan.nodes {
        let (label, ground) = label_and_ground(node.kind, moment, room, palette);
        let (x, y) = centre(room, node.level, node.column);
        if room.is_whole {
            picture.disc((x, y), DOT, ground);
        } else {
            let (width, height) = LABEL;
            picture.add(
                Shape::Box {
                    corner: (x - width / 2.0, y - height / 2.0),
                    width,
                    height,
                    radius: DOT,
                },
                ground,
            );
        }
        if !label.is_empty() {
            picture.text(label, (x, y), TEXT, Class::Label, ground.text_colour());
        }
    }
    picture
}

fn centre(room: TreeSpace, level: usize, column: usize) -> Point {
    let across = (CHART_WIDTH - MARGIN) / room.columns as f32;
    let down = (CHART_HEIGHT - 2.0 * MARGIN) / room.depth as f32;
    (
        (MARGIN + (column as f32 + 0.5) * across).round(),
        (MARGIN + (level as f32 + 0.5) * down).round(),
    )
}

/// Down from the parent, across, and down to the node.
fn branch(picture: &mut Picture, node: &TreeNode, room: TreeSpace, palette: &Palette) {
    let Some(parent) = node.parent else { return };
    let (thickness, paint) = match node.kind {
        NodeKind::Path(..) => (5.0, palette.push),
        NodeKind::Next(_) => (2.0, palette.good),
        NodeKind::Untried(_) | NodeKind::More(_) => (2.0, palette.rule),
        NodeKind::Failed(_) | NodeKind::DeadEnd(_) | NodeKind::Folded(_) => (2.0, palette.fail),
    };
    let (from, to) = (centre(room, node.level - 1, parent), centre(room, node.level, node.column));
    if parent == node.column {
        return picture.line(from, to, thickness, paint);
    }
    let bend = (to.0, (from.1 + to.1) / 2.0);
    picture.line((from.0, bend.1), bend, thickness, paint);
    picture.line(bend, to, thickness, paint);
    picture.line(from, (from.0, bend.1), thickness, paint);
}

fn label_and_ground(
    kind: NodeKind,
    moment: &Moment,
    room: TreeSpace,
    palette: &Palette,
) -> (String, Paint) {
    let detail = |text: String| if room.is_whole { String::new() } else { text };
    let name = |square: Square| detail(format!("{},{}", square.x, square.y));
    match kind {
        NodeKind::Path(square, index) if index == moment.search.stack().len() => {
            (name(square), palette.knight)
        }
        NodeKind::Path(square, index) if moment.selected == Some(index) => {
            (name(square), palette.ink)
        }
        NodeKind::Path(square, _) => (name(square), palette.pushed),
        NodeKind::Failed(square) => (name(square), palette.failed),
        NodeKind::DeadEnd(square) => (format!("×{}", name(square)), palette.failed),
        NodeKind::Folded(nodes) => {
            let size = nodes.map_or("?".into(), |nodes| tiny(nodes, SIZE_CHARACTERS));
            (format!("▲{}", detail(size)), palette.failed)
        }
        NodeKind::Next(square) => (name(square), palette.next),
        NodeKind::Untried(square) => (name(square), palette.blocked),
        NodeKind::More(more) => (format!("+{}", detail(more.to_string())), palette.blocked),
    }
}

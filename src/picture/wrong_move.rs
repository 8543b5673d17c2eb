//! Draws a failed branch as a triangle with its cost inside, beside the move that the tour makes.

use super::palette::{Paint, Palette};
use super::shapes::{CHART_HEIGHT, CHART_WIDTH, Class, Picture, Point};
use crate::classroom::view::WrongMoveView;
use crate::engine::Square;

const TEXT: f32 = 18.0;
const LINE: f32 = 4.0;
const NODE: Point = (76.0, 28.0);
/// These are the centres of the step labels, the wrong move, the trunk and the right move.
const STEPS_X: f32 = 48.0;
const WRONG_X: f32 = 205.0;
const TRUNK_X: f32 = 330.0;
const RIGHT_X: f32 = 455.0;
/// These are the heights of the square that the moves leave, those they enter, and the base.
const FORK_Y: f32 = 104.0;
const MOVES_Y: f32 = 176.0;
const BASE_Y: f32 = 376.0;
const TRUNK_GAP: f32 = 46.0;
const HALF_BASE: f32 = 190.0;
const ROW: f32 = 26.0;

pub fn wrong_move_picture(view: &WrongMoveView, palette: &Palette) -> Picture {
    let mut picture = Picture::new(CHART_WIDTH as u32, CHART_HEIGHT as u32, palette.paper);
    picture.text(&view.title, (CHART_WIDTH / 2.0, TEXT), TEXT * 1.15, Class::Caption, palette.fail);
    let top = FORK_Y - TRUNK_GAP * (view.trunk.len() - 1) as f32;
    draw_branches(&mut picture, view, top, palette);
    draw_nodes(&mut picture, view, top, palette);
    draw_outcomes(&mut picture, view, palette);
    picture
}

/// Draws the trunk from `top` down, the two moves that leave it, and the triangle.
fn draw_branches(picture: &mut Picture, view: &WrongMoveView, top: f32, palette: &Palette) {
    let bend = FORK_Y + ROW;
    picture.line((TRUNK_X, top), (TRUNK_X, bend), LINE, palette.good);
    for (side, x, paint) in
        [(&view.wrong, WRONG_X, palette.fail), (&view.right, RIGHT_X, palette.good)]
    {
        picture.polyline(&[(TRUNK_X, bend), (x, bend), (x, MOVES_Y)], LINE, paint);
        picture.label(&side.direction, ((x + TRUNK_X) / 2.0, bend + TEXT), TEXT * 0.9, paint);
    }
    let left = (WRONG_X - HALF_BASE, BASE_Y);
    let right = (WRONG_X + HALF_BASE, BASE_Y);
    picture.polyline(&[(WRONG_X, MOVES_Y), left, right, (WRONG_X, MOVES_Y)], LINE, palette.fail);
    picture.line((RIGHT_X, MOVES_Y), (RIGHT_X, MOVES_Y + 1.3 * ROW), LINE, palette.good);
}

fn draw_nodes(picture: &mut Picture, view: &WrongMoveView, top: f32, palette: &Palette) {
    for (index, (step, square)) in view.trunk.iter().enumerate() {
        let y = top + TRUNK_GAP * index as f32;
        picture.label(step, (STEPS_X, y), TEXT, palette.dim);
        draw_node(picture, *square, (TRUNK_X, y), palette.blocked);
    }
    picture.label(&view.step, (STEPS_X, MOVES_Y), TEXT, palette.dim);
    draw_node(picture, view.wrong.square, (WRONG_X, MOVES_Y), palette.failed);
    draw_node(picture, view.right.square, (RIGHT_X, MOVES_Y), palette.next);
}

/// Writes what each of the two moves leads to, and what that costs.
fn draw_outcomes(picture: &mut Picture, view: &WrongMoveView, palette: &Palette) {
    picture.label(&view.wrong.outcome, (WRONG_X, BASE_Y - 3.0 * ROW), TEXT * 1.3, palette.fail);
    picture.label(&view.wrong.cost, (WRONG_X, BASE_Y - 1.3 * ROW), TEXT * 1.1, palette.ink);
    picture.label(&view.right.outcome, (RIGHT_X, MOVES_Y + 2.0 * ROW), TEXT, palette.good);
    picture.label(&view.right.cost, (RIGHT_X, MOVES_Y + 3.0 * ROW), TEXT * 0.9, palette.ink);
    for (index, note) in view.footnotes.iter().enumerate() {
        picture.label(note, (WRONG_X, BASE_Y + ROW * (index as f32 + 0.9)), TEXT, palette.dim);
    }
}

fn draw_node(picture: &mut Picture, square: Square, centre: Point, fill: Paint) {
    picture.rounded_box(centre, NODE, NODE.1 / 4.0, fill);
    picture.label(square, centre, TEXT, fill.text_colour());
}

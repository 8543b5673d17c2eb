//! A whole view as one picture: its panes side by side, above their captions.

use super::board::{self, BoardLayout};
use super::flowchart::flowchart_picture;
use super::palette::Palette;
use super::shapes::{ADVANCE, Class, Picture};
use super::stack::{self, stack_picture};
use super::text_pane::text_panes_picture;
use super::tree::{self, tree_picture};
use super::wrong_move::wrong_move_picture;
use crate::classroom::playback::Scrolls;
use crate::classroom::view::{BoardView, Field, Pane, View, width};

/// The chessboard's side, which other boards keep to as far as their squares allow.
const BOARD: f32 = 576.0;
const MAX_SQUARE_SIDE: f32 = 96.0;
/// The room between two panes and around them all. The board has as much again for its labels.
const GAP: f32 = 20.0;
const CAPTION_ROW: f32 = 28.0;
const CAPTION_SIZE: f32 = 18.0;
const MIN_WIDTH_FOR_CAPTIONS: f32 = 560.0;
const CODE_ROWS: u16 = 23;

/// Draws a view. The frames of an animation all have one size, whatever their text.
pub fn compose(view: &View, is_animated: bool, palette: &Palette) -> Picture {
    let parts = parts(view, is_animated, palette);
    let captions = captions(view, is_animated);
    let parts_width = parts.iter().map(|part| part.width as f32 + GAP).sum::<f32>() + GAP;
    let parts_height = parts.iter().map(|part| part.height).max().unwrap_or(0) as f32;
    let whole_width =
        if captions.is_empty() { parts_width } else { parts_width.max(MIN_WIDTH_FOR_CAPTIONS) };
    let whole_height = parts_height + 2.0 * GAP + CAPTION_ROW * captions.len() as f32;

    let mut picture = Picture::new(whole_width as u32, whole_height as u32, palette.paper);
    let mut x = ((whole_width - parts_width) / 2.0).floor() + GAP;
    for part in parts {
        let y = GAP + (parts_height - part.height as f32) / 2.0;
        let next_x = x + part.width as f32 + GAP;
        picture.place(part, (x, y.floor()));
        x = next_x;
    }
    draw_captions(&mut picture, &captions, GAP + parts_height, palette);
    picture
}

/// Returns the pictures that stand side by side, from left to right.
fn parts(view: &View, is_animated: bool, palette: &Palette) -> Vec<Picture> {
    let mut parts = Vec::new();
    if let Some(board) = view.board() {
        parts.push(board_part(board, palette));
    }
    if let Some(stack) = view.stack() {
        parts.push(stack_picture(stack, stack_height(view), palette));
    }
    let panes = view.text_panes(CODE_ROWS);
    if !panes.is_empty() {
        let fixed_height = is_animated.then_some(BOARD + GAP);
        parts.push(text_panes_picture(&panes, fixed_height, palette));
    }
    if let Some(chart) = chart_picture(view, palette) {
        parts.push(chart);
    }
    parts
}

fn draw_captions(picture: &mut Picture, captions: &[String], top: f32, palette: &Palette) {
    let whole_width = picture.width as f32;
    for (row, text) in (1u8..).zip(captions) {
        if text.is_empty() {
            continue;
        }
        // A long caption shrinks to the picture's width.
        let size = CAPTION_SIZE.min((whole_width - 2.0 * GAP) / f32::from(width(text)) / ADVANCE);
        let centre = (whole_width / 2.0, top + CAPTION_ROW * f32::from(row));
        picture.text(text, centre, size, Class::Caption, palette.ink);
    }
}

/// The flowchart or the tree, if the view has one.
pub fn chart_picture(view: &View, palette: &Palette) -> Option<Picture> {
    view.panes.iter().find_map(|pane| match pane {
        Pane::Flowchart(chart) => Some(flowchart_picture(chart, palette)),
        Pane::Tree(tree) => Some(tree_picture(tree, palette)),
        Pane::WrongMove(fork) => Some(wrong_move_picture(fork, palette)),
        _ => None,
    })
}

/// Where the stack and the tree are scrolled to in a picture, given where they were before.
pub fn scrolls(view: &View, mut scrolls: Scrolls) -> Scrolls {
    for pane in &view.panes {
        match pane {
            Pane::Stack(stack_view) => {
                scrolls.stack = stack_view.scroll(stack::slot_rows(stack_height(view)));
            }
            Pane::Tree(tree_view) => scrolls.tree = tree_view.scroll(tree::space(tree_view)),
            _ => {}
        }
    }
    scrolls
}

fn square_side(board: &BoardView) -> f32 {
    let side = (BOARD / f32::from(board.size().longer_side())).floor();
    side.clamp(BoardLayout::min_side(board.size()) + 4.0, MAX_SQUARE_SIDE)
}

fn board_part(view: &BoardView, palette: &Palette) -> Picture {
    let side = square_side(view);
    let width = side * f32::from(view.size().cols()) + 2.0 * GAP;
    let height = side * f32::from(view.size().rows()) + GAP;
    let mut part = Picture::new(width as u32, height as u32, palette.paper);
    board::draw(&mut part, view, BoardLayout { corner: (GAP, GAP), side }, palette);
    part
}

fn stack_height(view: &View) -> u32 {
    let board_height = match view.board() {
        Some(board) => square_side(board) * f32::from(board.size().rows()),
        None => BOARD,
    };
    (board_height.max(stack::MIN_HEIGHT) + GAP) as u32
}

fn captions(view: &View, is_animated: bool) -> Vec<String> {
    let mut captions = Vec::new();
    if let Some(words) = view.narration() {
        captions.push(format!("{}   {}", words.badge.text, words.what).trim_end().to_owned());
        // An animation keeps this row even when it is empty, so that its frames have one height.
        if !words.next.is_empty() || (is_animated && !words.what.is_empty()) {
            captions.push(words.next.clone());
        }
    }
    let equation =
        |field: &Field| format!("{} = {}", field.label, field.value).replace("= ≈", "≈ ");
    let equations: Vec<String> = view.counters().iter().map(equation).collect();
    if !equations.is_empty() {
        captions.push(equations.join("   "));
    }
    captions
}

//! A picture of whatever a lesson's page can show: its parts side by side, above their captions.

use super::board::{BoardLayout, board_picture};
use super::export::{CAPTION_ROW, MARGIN, MIN_WIDTH, caption, equations};
use super::flowchart::flowchart_picture;
use super::palette::Palette;
use super::shapes::Picture;
use super::stack::stack_picture;
use super::text_pane::text_panes_picture;
use super::tree::tree_picture;
use super::wrong_move::wrong_move_picture;
use crate::classroom::view::{Pane, View};

/// Of the chessboard with its labels.
const HEIGHT: f32 = 620.0;
const LARGEST_SQUARE: f32 = 96.0;
const CODE_ROWS: usize = 23;

/// The flowchart or the tree, if the view has one.
pub fn chart_picture(view: &View, palette: &Palette) -> Option<Picture> {
    match view.pane.as_ref()? {
        Pane::Flowchart(chart) => Some(flowchart_picture(chart, palette)),
        Pane::Tree(tree) => Some(tree_picture(tree, palette)),
        Pane::WrongMove(fork) => Some(wrong_move_picture(fork, palette)),
        _ => None,
    }
}

/// The frames of an animation all have one size.
pub fn illustration_picture(view: &View, is_animated: bool, palette: &Palette) -> Picture {
    let mut parts = Vec::new();
    if view.shows_board {
        let size = view.board.size();
        // One more line leaves room for the labels.
        let side = (HEIGHT / f32::from(size.longer_side() + 1)).floor();
        let side = side.clamp(BoardLayout::min_side(size) + 4.0, LARGEST_SQUARE);
        let [width, height] = [size.cols(), size.rows()].map(|lines| side * f32::from(lines + 1));
        parts.push(board_picture(&view.board, width as u32, height as u32, palette));
    }
    parts.extend(view.stack.iter().map(|stack| stack_picture(stack, HEIGHT as u32, palette)));
    let panes = view.text_panes(CODE_ROWS);
    if !panes.is_empty() {
        parts.push(text_panes_picture(&panes, is_animated.then_some(HEIGHT), palette));
    }
    parts.extend(chart_picture(view, palette));

    let mut captions = Vec::new();
    if let Some(words) = &view.narration {
        captions.extend([format!("{}   {}", words.badge.text, words.what), words.next.clone()]);
    }
    captions.extend((!view.counters.is_empty()).then(|| equations(&view.counters)));
    let gap = MARGIN / 2.0;
    let wide = parts.iter().map(|part| part.width as f32 + gap).sum::<f32>() + gap;
    let width = if captions.is_empty() { wide } else { wide.max(MIN_WIDTH) };
    let high = parts.iter().map(|part| part.height).max().unwrap_or(0) as f32;
    let height = high + MARGIN + CAPTION_ROW * captions.len() as f32;

    let mut picture = Picture::new(width as u32, height as u32, palette.paper);
    let mut x = ((width - wide) / 2.0).floor() + gap;
    for part in parts {
        let (next, y) =
            (x + part.width as f32 + gap, gap + ((high - part.height as f32) / 2.0).floor());
        picture.place(part, (x, y));
        x = next;
    }
    for (row, text) in captions.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
        caption(&mut picture, text, gap + high + CAPTION_ROW * (row as f32 + 0.5), palette.ink);
    }
    picture
}

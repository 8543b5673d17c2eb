//! A picture for slides: the board, the stack beside it, and captions under both.

use super::board::{self, BoardLayout};
use super::palette::{Paint, Palette};
use super::shapes::{ADVANCE, Class, Picture};
use super::stack;
use crate::classroom::view::{Field, View};

/// The chessboard's side, which other boards keep to as far as their squares allow.
const BOARD: f32 = 576.0;
const LARGEST_SQUARE: f32 = 96.0;
pub const MARGIN: f32 = 40.0;
pub const CAPTION_ROW: f32 = 28.0;
const CAPTION: f32 = 18.0;
/// Room for the captions.
pub const MIN_WIDTH: f32 = 480.0;

#[derive(Clone, Copy)]
pub struct PictureOptions {
    pub palette: &'static Palette,
    pub stack: bool,
    pub captions: Captions,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Captions {
    /// For a tour that no search made, and for a question.
    None,
    /// The badge and the counters.
    Short,
    /// What has happened too.
    Full,
}

pub fn export_picture(view: &View, options: PictureOptions) -> Picture {
    let (size, palette) = (view.board.size(), options.palette);
    let side = (BOARD / f32::from(size.longer_side()))
        .floor()
        .clamp(BoardLayout::min_side(size) + 4.0, LARGEST_SQUARE);
    let (wide, high) = (side * f32::from(size.cols()), side * f32::from(size.rows()));
    let (stack_width, high) =
        if options.stack { (stack::WIDTH, high.max(stack::MIN_HEIGHT)) } else { (0.0, high) };
    let width = (wide + stack_width).max(MIN_WIDTH) + 2.0 * MARGIN;
    let captions = captions(view, options.captions);
    let height = 1.5 * MARGIN + high + CAPTION_ROW * captions.len() as f32;

    let mut picture = Picture::new(width as u32, height as u32, palette.paper);
    let left = ((width - wide - stack_width) / 2.0).floor();
    let layout = BoardLayout { corner: (left, MARGIN), side };
    board::draw(&mut picture, &view.board, layout, palette);
    if let Some(entries) = view.stack.as_ref().filter(|_| options.stack) {
        let corner = (left + wide + MARGIN / 2.0, MARGIN / 2.0);
        stack::draw(&mut picture, entries, corner, high + MARGIN / 2.0, palette);
    }
    for (row, text) in captions.iter().enumerate() {
        let ink = if row == 0 { palette.ink } else { palette.dim };
        caption(&mut picture, text, MARGIN + high + CAPTION_ROW * (row as f32 + 1.0), ink);
    }
    picture
}

/// It shrinks to the picture's width.
pub fn caption(picture: &mut Picture, text: &str, y: f32, ink: Paint) {
    let (width, columns) = (picture.width as f32, unicode_width::UnicodeWidthStr::width(text));
    let size = CAPTION.min((width - MARGIN) / columns as f32 / ADVANCE);
    picture.text(text, (width / 2.0, y), size, Class::Caption, ink);
}

pub fn equations(fields: &[Field]) -> String {
    let equation =
        |field: &Field| format!("{} = {}", field.label, field.value).replace("= ≈", "≈ ");
    Vec::from_iter(fields.iter().map(equation)).join("   ")
}

fn captions(view: &View, kind: Captions) -> Vec<String> {
    let (Some(narration), Some(stack), [step, counters @ ..]) =
        (&view.narration, &view.stack, &view.counters[..])
    else {
        return Vec::new();
    };
    let cur = stack.summary().swap_remove(0);
    let (badge, state) = (&narration.badge.text, equations(&[step.clone().shortened(), cur]));
    match kind {
        Captions::None => Vec::new(),
        Captions::Short => vec![format!("{badge}   {state}"), equations(counters)],
        Captions::Full => vec![
            format!("{badge}   {}", narration.what),
            format!("{state}   {}", equations(counters)),
        ],
    }
}

//! What a terminal needs to be told to show a picture, and the pictures of one frame.

use ratatui::layout::{Rect, Size as Extent};

use crate::classroom::view::BoardView;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Protocol {
    Sixel,
    Kitty,
    Iterm,
}

/// How this terminal shows pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// In pixels: one cell, and the largest picture that it takes.
    pub cell: Extent,
    pub largest: Extent,
    pub colours: usize,
}

/// A board to be shown over some blank cells.
#[derive(Clone)]
pub struct BoardImage {
    pub area: Rect,
    pub board: BoardView,
}

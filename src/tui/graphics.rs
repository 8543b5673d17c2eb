//! What a terminal needs to be told to show a picture, and the pictures of one frame.

use ratatui::layout::{Rect, Size as Extent};

use crate::classroom::view::BoardView;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Sixel,
    Kitty,
    Iterm,
}

impl Protocol {
    pub const ALL: [Self; 3] = [Self::Sixel, Self::Kitty, Self::Iterm];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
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

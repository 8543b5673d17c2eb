//! What a terminal needs to be told to show a picture, and the picture of one frame.

use ratatui::layout::{Rect, Size as Extent};

use crate::classroom::view::BoardView;
use crate::picture::Palette;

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
    /// The size in pixels of one cell.
    pub cell: Extent,
    /// The size in pixels of the largest picture that the terminal takes.
    pub largest: Extent,
    /// The width and height of a cell that is no whole number of pixels. The parts of a picture
    /// would not line up on such cells, so it is sent whole.
    pub uneven_cell: Option<(f32, f32)>,
    pub colours: usize,
}

/// A board to be shown over some blank cells.
#[derive(Clone)]
pub struct BoardImage {
    pub area: Rect,
    pub board: BoardView,
    pub graphics: Graphics,
    pub palette: Palette,
}

impl BoardImage {
    /// True if drawing this picture leaves nothing of the other on the screen.
    pub fn covers(&self, other: &Self) -> bool {
        self.area == other.area && self.graphics == other.graphics && self.palette == other.palette
    }
}

impl Graphics {
    /// The width and height of a picture that keeps within these cells.
    pub fn pixels(&self, area: Rect) -> (u32, u32) {
        let (width, height) =
            self.uneven_cell.unwrap_or((self.cell.width.into(), self.cell.height.into()));
        ((f32::from(area.width) * width) as u32, (f32::from(area.height) * height) as u32)
    }
}

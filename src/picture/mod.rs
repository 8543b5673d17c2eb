//! Turns a view into shapes, and those into SVG, or into pixels for PNG, GIF and the terminal.

mod board;
mod canvas;
mod colour_table;
mod compose;
mod flowchart;
mod gif;
mod glyphs;
mod knight;
mod palette;
mod png;
mod raster;
mod shapes;
mod sixel;
mod stack;
mod svg;
mod text_pane;
mod tree;
mod wrong_move;

pub use self::gif::Gif;
pub use self::png::{indexed_png, png};
pub use board::{BoardLayout, board_picture};
pub use canvas::{Canvas, Patch};
pub use colour_table::ColourTable;
pub use compose::{chart_picture, compose, scrolls};
pub use palette::{Paint, Palette, Rgb};
pub use shapes::{Picture, Shape};
pub use sixel::sixel;
pub use stack::stack_picture;
pub use svg::{svg, svg_element};

//! One drawing of a scene, as shapes; then SVG, or pixels for PNG, GIF and the terminal.

mod board;
mod canvas;
mod figure;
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
mod swatches;
mod tree;

pub use self::gif::Film;
pub use self::png::{indexed_png, png};
pub use board::{BoardPlan, board_picture};
pub use canvas::{Canvas, Patch};
pub use figure::{Dress, figure};
pub use flowchart::flowchart_picture;
pub use palette::{Paint, Palette, Rgb};
pub use shapes::{Picture, Shape};
pub use sixel::sixel;
pub use stack::stack_picture;
pub use svg::{element, svg};
pub use swatches::Swatches;
pub use tree::tree_picture;

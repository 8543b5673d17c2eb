//! One drawing of a scene, as shapes; then SVG, or pixels for PNG, GIF and the terminal.

mod board;
mod canvas;
mod figure;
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

pub use self::gif::Film;
pub use self::png::{indexed_png, png};
pub use board::{BoardPlan, board_picture};
pub use canvas::{Canvas, Patch};
pub use figure::{Dress, figure};
pub use palette::{Paint, Palette};
pub use sixel::sixel;
pub use svg::svg;
pub use swatches::Swatches;

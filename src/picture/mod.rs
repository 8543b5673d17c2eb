//! Pictures for slides. One drawing of shapes becomes an SVG, or a frame of a GIF.
//! Its only words are the lecture's identifiers, so it suits slides in any language.

mod drawing;
mod gif;
mod palette;
mod raster;
mod shapes;
mod svg;

pub use self::gif::Animation;
pub use drawing::{Inks, Style, draw};
use palette::Rgb;
pub use palette::{Paint, Palette};
use shapes::{Class, Picture, Point, Shape};
pub use svg::svg;

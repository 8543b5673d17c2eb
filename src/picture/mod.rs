//! Pictures for slides. One drawing of shapes becomes an SVG, or a frame of a GIF.
//! Its only words are the lecture's identifiers, so it suits slides in any language.

mod drawing;
mod gif;
mod raster;
mod shapes;
mod svg;

pub use self::gif::Animation;
pub use drawing::{Palette, Style, draw};
use shapes::{Class, Picture, Point, Rgb, Shape};
pub use svg::svg;

//! Pictures for slides. One drawing of shapes becomes an SVG, or a frame of a GIF.
//! Its only words are the lecture's identifiers, so it suits slides in any language.

mod drawing;
mod gif;
mod raster;
mod svg;

pub use self::gif::Animation;
pub use drawing::{Options, Palette, draw};
pub use svg::svg;

type Rgb = [u8; 3];
type Point = (f32, f32);

pub struct Picture {
    width: u16,
    height: u16,
    /// Back to front.
    shapes: Vec<(Shape, Rgb)>,
}

enum Shape {
    Rect {
        corner: Point,
        width: f32,
        height: f32,
    },
    /// With round ends, so one of no length is a disc.
    Line {
        from: Point,
        to: Point,
        thickness: f32,
    },
    Polygon(Vec<Point>),
    /// Centred on `at`. `height` is that of a line of text.
    Text {
        text: String,
        at: Point,
        height: u8,
        part: Part,
    },
}

/// What a piece of text is, so that an SVG can be restyled or read back.
#[derive(Clone, Copy, Debug)]
enum Part {
    Step,
    Label,
    Caption,
    Stack,
}

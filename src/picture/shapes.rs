use super::Rgb;

pub type Point = (f32, f32);

pub struct Picture {
    pub width: u16,
    pub height: u16,
    /// Back to front.
    pub shapes: Vec<(Shape, Rgb)>,
}

pub enum Shape {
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
        part: Class,
    },
}

/// What a piece of text is, so that an SVG can be restyled or read back.
#[derive(Clone, Copy, Debug)]
pub enum Class {
    Step,
    Label,
    Caption,
    Stack,
}

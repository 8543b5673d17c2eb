//! What a picture is made of. Lengths are in pixels.

use super::palette::{Paint, Rgb};

pub type Point = (f32, f32);

/// The width of a character, as a share of the text's size. The font is monospaced.
pub const ADVANCE: f32 = 0.602;
/// The height of a digit, as a share of the text's size.
pub const DIGIT_HEIGHT: f32 = 0.73;

/// The distance between the dots of a dotted line, as a multiple of its thickness.
pub const DOT_SPACING: f32 = 2.2;

/// The size of the flowchart and of the tree, which take turns in one place.
pub const CHART_WIDTH: f32 = 560.0;
pub const CHART_HEIGHT: f32 = 440.0;

#[derive(Clone, Default)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// The shapes in drawing order, from back to front.
    pub shapes: Vec<(Shape, Rgb)>,
    /// The shapes that a web page moves together, each group with its name.
    pub groups: Vec<(&'static str, std::ops::Range<usize>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rectangle, whose corners are rounded unless `radius` is 0.
    Box {
        corner: Point,
        width: f32,
        height: f32,
        radius: f32,
    },
    Line {
        from: Point,
        to: Point,
        thickness: f32,
        dotted: bool,
    },
    Disc {
        centre: Point,
        radius: f32,
    },
    /// The knight, in a square of this side.
    Knight {
        centre: Point,
        side: f32,
    },
    Text {
        text: String,
        centre: Point,
        size: f32,
        class: Class,
    },
}

/// What a piece of text is, so that an SVG can be restyled or read back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Step,
    Sign,
    Label,
    /// The number of a row of the board, in its margin.
    Row,
    Column,
    Caption,
    Stack,
}

impl Class {
    /// The name of the class in an SVG.
    pub fn name(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Sign => "sign",
            Self::Label => "label",
            Self::Row => "label row",
            Self::Column => "label column",
            Self::Caption => "caption",
            Self::Stack => "stack",
        }
    }
}

impl Shape {
    /// Returns the top left and bottom right corners of the shape's bounding box.
    pub fn bounds(&self) -> (Point, Point) {
        let around = |(x, y): Point, across: f32, down: f32| {
            ((x - across, y - down), (x + across, y + down))
        };
        match *self {
            Self::Box { corner, width, height, .. } => {
                (corner, (corner.0 + width, corner.1 + height))
            }
            Self::Line { from, to, thickness, .. } => {
                let middle = between(from, to, 0.5);
                let (across, down) = ((to.0 - middle.0).abs(), (to.1 - middle.1).abs());
                around(middle, across + thickness, down + thickness)
            }
            Self::Disc { centre, radius } => around(centre, radius, radius),
            Self::Knight { centre, side } => around(centre, side / 2.0, side / 2.0),
            Self::Text { ref text, centre, size, .. } => {
                let width = text.chars().count() as f32 * size * ADVANCE;
                around(centre, width / 2.0 + 1.0, size * 0.62)
            }
        }
    }
}

/// Returns the point that lies a share `along` of the way from one point to another.
pub fn between(from: Point, to: Point, along: f32) -> Point {
    (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along)
}

pub fn length(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// The corners of a rectangle, clockwise from the top left and back to it. `across` and `down` are
/// measured from the centre.
pub fn corners_around((x, y): Point, across: f32, down: f32) -> [Point; 5] {
    let (left, top) = (x - across, y - down);
    let (right, bottom) = (x + across, y + down);
    [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
}

impl Picture {
    pub fn new(width: u32, height: u32, paper: Paint) -> Self {
        let mut picture = Self { width, height, ..Self::default() };
        picture.fill((0.0, 0.0), width as f32, height as f32, paper);
        picture
    }

    pub fn add(&mut self, shape: Shape, paint: Paint) {
        self.shapes.push((shape, paint.rgb));
    }

    /// Adds another picture, with its top left corner at this point.
    pub fn place(&mut self, other: Self, (right, down): Point) {
        let shift = |point: &mut Point| *point = (point.0 + right, point.1 + down);
        for (mut shape, colour) in other.shapes {
            match &mut shape {
                Shape::Line { from, to, .. } => {
                    shift(from);
                    shift(to);
                }
                Shape::Box { corner: point, .. }
                | Shape::Disc { centre: point, .. }
                | Shape::Knight { centre: point, .. }
                | Shape::Text { centre: point, .. } => shift(point),
            }
            self.shapes.push((shape, colour));
        }
    }

    /// Makes a named group of the shapes from index `first` on.
    pub fn group(&mut self, name: &'static str, first: usize) {
        self.groups.push((name, first..self.shapes.len()));
    }

    pub fn fill(&mut self, corner: Point, width: f32, height: f32, paint: Paint) {
        self.add(Shape::Box { corner, width, height, radius: 0.0 }, paint);
    }

    pub fn rounded_box(&mut self, centre: Point, size: Point, radius: f32, paint: Paint) {
        let corner = (centre.0 - size.0 / 2.0, centre.1 - size.1 / 2.0);
        self.add(Shape::Box { corner, width: size.0, height: size.1, radius }, paint);
    }

    pub fn line(&mut self, from: Point, to: Point, thickness: f32, paint: Paint) {
        self.add(Shape::Line { from, to, thickness, dotted: false }, paint);
    }

    /// Draws a line from each point to the next.
    pub fn polyline(&mut self, points: &[Point], thickness: f32, paint: Paint) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], thickness, paint);
        }
    }

    pub fn dots(&mut self, from: Point, to: Point, thickness: f32, paint: Paint) {
        self.add(Shape::Line { from, to, thickness, dotted: true }, paint);
    }

    pub fn disc(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.add(Shape::Disc { centre, radius }, paint);
    }

    pub fn text(&mut self, text: &str, centre: Point, size: f32, class: Class, paint: Paint) {
        self.add(Shape::Text { text: text.into(), centre, size, class }, paint);
    }

    pub fn label(&mut self, text: impl ToString, centre: Point, size: f32, paint: Paint) {
        self.text(&text.to_string(), centre, size, Class::Label, paint);
    }
}

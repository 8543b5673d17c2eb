//! Turns shapes into pixels, with smooth edges.

use std::ops::Range;

use tiny_skia::{FillRule, LineCap, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::palette::Rgb;
use super::shapes::{DOT_SPACING, Point, Shape, between, length};
use super::{glyphs, knight};

/// A Bézier curve fits a quarter circle if each control point is this many radii from its end.
const QUARTER_CIRCLE: f32 = 0.552;

/// Paints one shape. `transform` takes the picture's pixels to the pixmap's.
pub fn paint(
    pixmap: &mut Pixmap,
    (shape, [red, green, blue]): &(Shape, Rgb),
    transform: Transform,
) {
    let mut paint = tiny_skia::Paint::default();
    paint.set_color_rgba8(*red, *green, *blue, u8::MAX);
    if let &Shape::Box { corner: (x, y), width, height, radius: 0.0 } = shape {
        paint.anti_alias = false;
        if let Some(rect) = Rect::from_xywh(x, y, width, height)
            && let Some(rect) = rect.transform(transform)
        {
            pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
        return;
    }
    let column_in_picture = |x: f32| (x - transform.tx) / transform.sx;
    let in_view = column_in_picture(0.0)..column_in_picture(pixmap.width() as f32);
    if let Some(path) = outline(shape, &in_view) {
        pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
    }
}

fn outline(shape: &Shape, in_view: &Range<f32>) -> Option<Path> {
    let mut path = PathBuilder::new();
    match *shape {
        Shape::Box { corner: (x, y), width, height, radius } => {
            let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)];
            return rounded_rectangle(corners, radius);
        }
        Shape::Line { from, to, thickness, dotted: false } => {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
            let stroke = Stroke { width: thickness, line_cap: LineCap::Round, ..Stroke::default() };
            return path.finish()?.stroke(&stroke, 1.0);
        }
        Shape::Line { from, to, thickness, dotted: true } => {
            let dots = (length(from, to) / thickness / DOT_SPACING).round().max(1.0);
            for dot in 0..=dots as u32 {
                let (x, y) = between(from, to, dot as f32 / dots);
                path.push_circle(x, y, thickness / 2.0);
            }
        }
        Shape::Disc { centre: (x, y), radius } => path.push_circle(x, y, radius),
        Shape::Knight { centre, side } => {
            let outline = knight::outline(centre, side);
            path.move_to(outline.start.0, outline.start.1);
            for [(x1, y1), (x2, y2), (x, y)] in outline.curves {
                path.cubic_to(x1, y1, x2, y2, x, y);
            }
        }
        Shape::Text { ref text, centre, size, .. } => {
            return glyphs::outline(text, centre, size, in_view);
        }
    }
    path.finish()
}

fn rounded_rectangle(corners: [Point; 4], radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (index, &corner) in corners.iter().enumerate() {
        let towards =
            |other: Point, distance: f32| between(corner, other, distance / length(corner, other));
        let before = corners[(index + 3) % 4];
        let after = corners[(index + 1) % 4];
        // The curve runs from `start` to `end`, with the control points `first` and `second`.
        let start = towards(before, radius);
        let first = towards(before, radius * (1.0 - QUARTER_CIRCLE));
        let second = towards(after, radius * (1.0 - QUARTER_CIRCLE));
        let end = towards(after, radius);
        if index == 0 {
            path.move_to(start.0, start.1);
        }
        path.line_to(start.0, start.1);
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
    }
    path.finish()
}

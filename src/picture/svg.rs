use std::fmt::Write;

use super::knight::outline;
use super::shapes::{DIGIT_HEIGHT, DOT_SPACING, Picture, Shape};

pub fn svg(picture: &Picture) -> String {
    let Picture { width, height, shapes, .. } = picture;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}""#
    );
    svg += r#" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-weight="bold""#;
    svg += r#" text-anchor="middle" stroke-linecap="round">"#;
    for (shape, [red, green, blue]) in shapes {
        svg += "\n";
        svg += &element(shape, &format!("#{red:02x}{green:02x}{blue:02x}"));
    }
    svg + "\n</svg>\n"
}

pub fn element(shape: &Shape, colour: &str) -> String {
    match *shape {
        Shape::Box { corner: (x, y), width, height, radius } => {
            let place = format!(r#"x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}""#);
            format!(r#"<rect {place} rx="{radius:.1}" fill="{colour}"/>"#)
        }
        Shape::Line { from: (x1, y1), to: (x2, y2), thickness, dotted } => {
            let ends = format!(r#"x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}""#);
            let dots = if dotted {
                format!(r#" stroke-dasharray="0.1 {:.1}""#, DOT_SPACING * thickness)
            } else {
                String::new()
            };
            format!(r#"<line {ends} stroke="{colour}" stroke-width="{thickness:.1}"{dots}/>"#)
        }
        Shape::Disc { centre: (x, y), radius } => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{colour}"/>"#)
        }
        Shape::Knight { centre, side } => {
            let outline = outline(centre, side);
            let mut path = format!("M{:.1} {:.1}C", outline.start.0, outline.start.1);
            for (x, y) in outline.curves.as_flattened() {
                let _ = write!(path, "{x:.1} {y:.1} ");
            }
            format!(r#"<path class="knight" d="{path}Z" fill="{colour}"/>"#)
        }
        Shape::Text { ref text, centre: (x, y), size, class } => {
            // Slide programs ignore `dominant-baseline` and fold spaces, so neither is relied on.
            let (baseline, class) =
                (y + size * DIGIT_HEIGHT / 2.0, format!("{class:?}").to_lowercase());
            let text = text
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;")
                .replace(' ', "\u{a0}");
            let place = format!(r#"x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}""#);
            format!(r#"<text class="{class}" {place} fill="{colour}">{text}</text>"#)
        }
    }
}

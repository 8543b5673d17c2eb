//! Writes a picture as SVG.

use maud::{Markup, html};

use super::knight::outline;
use super::shapes::{DIGIT_HEIGHT, DOT_SPACING, Picture, Shape};

const FONTS: &str = "DejaVu Sans Mono, Menlo, Consolas, monospace";

pub fn svg(picture: &Picture) -> Markup {
    let Picture { width, height, shapes, .. } = picture;
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox={"0 0 " (width) " " (height)}
            font-family=(FONTS) font-weight="bold" text-anchor="middle" stroke-linecap="round" {
            @for (shape, [red, green, blue]) in shapes {
                "\n" (svg_element(shape, &format!("#{red:02x}{green:02x}{blue:02x}")))
            }
            "\n"
        }
        "\n"
    }
}

/// Rounds a length to a tenth of a pixel, since nothing finer can be seen.
fn px(length: f32) -> String {
    ((length * 10.0).round() / 10.0).to_string()
}

pub fn svg_element(shape: &Shape, colour: &str) -> Markup {
    match *shape {
        Shape::Box { corner: (x, y), width, height, radius } => html! {
            rect x=(px(x)) y=(px(y)) width=(px(width)) height=(px(height)) rx=(px(radius)) fill=(colour) {}
        },
        Shape::Line { from: (x1, y1), to: (x2, y2), thickness, dotted } => html! {
            line x1=(px(x1)) y1=(px(y1)) x2=(px(x2)) y2=(px(y2)) stroke=(colour) stroke-width=(px(thickness))
                stroke-dasharray=[dotted.then(|| format!("0.1 {}", px(DOT_SPACING * thickness)))] {}
        },
        Shape::Disc { centre: (x, y), radius } => html! {
            circle cx=(px(x)) cy=(px(y)) r=(px(radius)) fill=(colour) {}
        },
        Shape::Knight { centre, side } => {
            let outline = outline(centre, side);
            let point = |&(x, y): &(f32, f32)| format!("{} {}", px(x), px(y));
            let points: Vec<String> = outline.curves.as_flattened().iter().map(point).collect();
            let curves = points.join(" ");
            html! { path.knight d={"M" (point(&outline.start)) "C" (curves) "Z"} fill=(colour) {} }
        }
        // Slide programs ignore `dominant-baseline` and fold spaces, so neither is relied on.
        Shape::Text { ref text, centre: (x, y), size, class } => html! {
            text class=(class.name()) x=(px(x)) y=(px(y + size * DIGIT_HEIGHT / 2.0))
                font-size=(px(size)) fill=(colour) { (text.replace(' ', "\u{a0}")) }
        },
    }
}

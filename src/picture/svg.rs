use std::io::{self, Write};

use super::{Picture, Shape};

pub fn svg(picture: &Picture, out: &mut impl Write) -> io::Result<()> {
    let Picture { width, height, shapes } = picture;
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}""#
    )?;
    writeln!(
        out,
        r#" font-family="Consolas, Menlo, monospace" font-weight="bold" text-anchor="middle" stroke-linecap="round">"#
    )?;
    for (shape, [red, green, blue]) in shapes {
        let colour = format!("#{red:02x}{green:02x}{blue:02x}");
        match shape {
            Shape::Rect { corner: (x, y), width, height } => {
                writeln!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>"#
                )
            }
            Shape::Line { from, to: (x, y), thickness } if *from == (*x, *y) => {
                writeln!(
                    out,
                    r#"<circle cx="{x:.1}" cy="{y:.1}" r="{:.1}" fill="{colour}"/>"#,
                    thickness / 2.0
                )
            }
            Shape::Line { from: (x1, y1), to: (x2, y2), thickness } => {
                writeln!(
                    out,
                    r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{colour}" stroke-width="{thickness:.1}"/>"#
                )
            }
            Shape::Polygon(points) => {
                let points: Vec<String> =
                    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
                writeln!(out, r#"<polygon points="{}" fill="{colour}"/>"#, points.join(" "))
            }
            Shape::Text { text, at: (x, y), height, part } => {
                // Slide programs ignore `dominant-baseline` and fold spaces, so neither is relied on.
                let size = f32::from(*height) * 0.78;
                let (baseline, class) = (y + size * 0.36, format!("{part:?}").to_lowercase());
                let text = text.replace('>', "&gt;").replace(' ', "\u{a0}");
                writeln!(
                    out,
                    r#"<text class="{class}" x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{colour}">{text}</text>"#
                )
            }
        }?;
    }
    writeln!(out, "</svg>")
}

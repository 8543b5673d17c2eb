//! Shapes to pixels. Edges are smoothed in quarters only, which keeps a frame within a GIF's colours.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::{Picture, Point, Rgb, Shape};

pub struct Raster {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Raster {
    pub fn of(picture: &Picture) -> Self {
        let width = usize::from(picture.width);
        let mut raster = Self { width, pixels: vec![[0; 3]; width * usize::from(picture.height)] };
        for &(ref shape, colour) in &picture.shapes {
            match *shape {
                Shape::Rect { corner: (x, y), width, height } => {
                    for row in raster
                        .pixels
                        .chunks_mut(raster.width)
                        .take((y + height) as usize)
                        .skip(y as usize)
                    {
                        row.iter_mut()
                            .take((x + width) as usize)
                            .skip(x as usize)
                            .for_each(|pixel| *pixel = colour);
                    }
                }
                Shape::Line { from, to, thickness } => {
                    let radius = thickness / 2.0;
                    raster.cover(&[from, to], radius, colour, |at| {
                        radius + 0.5 - distance(at, from, to)
                    });
                }
                Shape::Polygon(ref points) => raster.cover(points, 0.0, colour, |(x, y)| {
                    let samples = [(-0.1, -0.4), (0.4, -0.1), (0.1, 0.4), (-0.4, 0.1)];
                    samples.iter().filter(|(dx, dy)| encloses(points, (x + dx, y + dy))).count()
                        as f32
                        / 4.0
                }),
                Shape::Text { ref text, at, height, .. } => raster.write(text, at, height, colour),
            }
        }
        raster
    }

    /// Paints each pixel near the points by how much of it is covered, from 0 to 1.
    fn cover(
        &mut self,
        points: &[Point],
        margin: f32,
        colour: Rgb,
        coverage: impl Fn(Point) -> f32,
    ) {
        let span = |axis: fn(&Point) -> f32| {
            let values = || points.iter().map(axis);
            (values().fold(f32::MAX, f32::min) - margin - 1.0) as usize
                ..=(values().fold(0.0, f32::max) + margin + 1.0) as usize
        };
        for y in span(|point| point.1) {
            span(|point| point.0)
                .for_each(|x| self.blend(x, y, colour, coverage((x as f32 + 0.5, y as f32 + 0.5))));
        }
    }

    fn blend(&mut self, x: usize, y: usize, colour: Rgb, coverage: f32) {
        let quarters = (coverage.min(1.0) * 4.0 + 0.5) as u16;
        if let Some(pixel) =
            self.pixels.get_mut(y * self.width + x).filter(|_| quarters > 0 && x < self.width)
        {
            *pixel = std::array::from_fn(|i| {
                ((u16::from(colour[i]) * quarters + u16::from(pixel[i]) * (4 - quarters)) / 4) as u8
            });
        }
    }

    fn write(&mut self, text: &str, (x, y): Point, height: u8, colour: Rgb) {
        let size = match height {
            ..20 => RasterHeight::Size16,
            20..24 => RasterHeight::Size20,
            _ => RasterHeight::Size24,
        };
        let advance = get_raster_width(FontWeight::Bold, size);
        let (left, top) = (
            (x - (advance * text.len()) as f32 / 2.0) as usize,
            (y - f32::from(height) * 0.47) as usize,
        );
        for (index, glyph) in
            text.chars().filter_map(|c| get_raster(c, FontWeight::Bold, size)).enumerate()
        {
            for (row, inks) in glyph.rows().enumerate() {
                for (column, &ink) in inks.iter().enumerate() {
                    self.blend(
                        left + index * advance + column,
                        top + row,
                        colour,
                        f32::from(ink) / 255.0,
                    );
                }
            }
        }
    }
}

/// From a point to the segment between `a` and `b`.
fn distance(at: Point, a: Point, b: Point) -> f32 {
    let ((px, py), (dx, dy)) = ((at.0 - a.0, at.1 - a.1), (b.0 - a.0, b.1 - a.1));
    let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
    ((px - along * dx).powi(2) + (py - along * dy).powi(2)).sqrt()
}

/// Whether a ray to the right crosses the outline an odd number of times.
fn encloses(outline: &[Point], (x, y): Point) -> bool {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    edges
        .filter(|(a, b)| (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0))
        .count()
        % 2
        == 1
}

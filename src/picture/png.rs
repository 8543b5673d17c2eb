//! Encodes pictures as PNG, for a file or for a terminal.

use std::io::{self, Write};

use ::png::{ColorType, Compression, Encoder, Filter};
use tiny_skia::{Pixmap, Transform};

use super::canvas::{Canvas, Patch};
use super::colour_table::ColourTable;
use super::raster;
use super::shapes::Picture;
use crate::engine::Budget;

/// A picture up to this wide or high is drawn at twice its size, which suits a slide.
const MAX_DOUBLED_SIDE: u32 = 1200;
/// Drawing this many rows at a time bounds the memory, and the time between checks of the budget.
const STRIP_ROWS: u32 = 256;

/// Encodes a picture in full colour. If the budget runs out, the file is left incomplete.
pub fn png(picture: &Picture, budget: &Budget) -> io::Result<Vec<u8>> {
    let scale = if picture.width.max(picture.height) <= MAX_DOUBLED_SIDE { 2 } else { 1 };
    let (width, height) = (scale * picture.width, scale * picture.height);
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for top in (0..height).step_by(STRIP_ROWS as usize) {
        if budget.check().is_err() {
            break;
        }
        let mut strip =
            Pixmap::new(width, STRIP_ROWS.min(height - top)).ok_or(io::ErrorKind::OutOfMemory)?;
        draw_strip(&mut strip, picture, scale as f32, top);
        rows.write_all(strip.data())?;
    }
    // The writers finish the file when they are dropped.
    drop(rows);
    drop(writer);
    Ok(file)
}

/// Draws the rows of the scaled picture that begin at `top`.
fn draw_strip(strip: &mut Pixmap, picture: &Picture, scale: f32, top: u32) {
    let transform = Transform::from_scale(scale, scale).post_translate(0.0, -(top as f32));
    let bottom = top + STRIP_ROWS;
    for shape in &picture.shapes {
        let ((_, upper), (_, lower)) = shape.0.bounds();
        if lower * scale >= top as f32 && upper * scale < bottom as f32 {
            raster::paint(strip, shape, transform);
        }
    }
}

/// Encodes a part of a canvas, with compression that favours speed over size.
pub fn indexed_png(canvas: &Canvas, patch: &Patch, table: &ColourTable) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, patch.columns.len() as u32, patch.rows.len() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(table.colours().concat());
    encoder.set_compression(Compression::Fast);
    encoder.set_filter(Filter::Up);
    let rows: Vec<&[u8]> = canvas.rows(patch).collect();
    encoder.write_header()?.write_image_data(&rows.concat())?;
    Ok(file)
}

//! The pixels of a picture that changes. Only the tiles whose shapes have changed are drawn again.

use std::collections::VecDeque;
use std::ops::Range;

use tiny_skia::{Pixmap, Transform};

use super::colour_table::ColourTable;
use super::palette::Rgb;
use super::raster;
use super::shapes::{Picture, Point, Shape};

/// The side of a tile, in pixels.
const TILE: usize = 48;

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Patch {
    /// Returns the smallest patch that holds both.
    pub fn joined(self, other: Option<Self>) -> Self {
        let Some(other) = other else { return self };
        let join = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: join(self.columns, other.columns), rows: join(self.rows, other.rows) }
    }
}

/// One way that a tile has looked.
struct TileDrawing {
    shapes: Vec<(Shape, Rgb)>,
    /// The pixels row by row, as indices into the colour table.
    pixels: Vec<u8>,
}

pub struct Canvas {
    width: usize,
    height: usize,
    /// The tiles row by row, each with its latest drawings. The first of those is shown.
    tiles: Vec<VecDeque<TileDrawing>>,
    drawings_kept: usize,
    /// The pixels row by row, as indices into the colour table.
    pixels: Vec<u8>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::keeping(1)
    }
}

impl Canvas {
    /// A back-off brings back an earlier picture, so it saves time to keep more than one drawing.
    pub fn keeping(drawings_kept: usize) -> Self {
        Self { width: 0, height: 0, tiles: Vec::new(), drawings_kept, pixels: Vec::new() }
    }

    pub fn whole(&self) -> Patch {
        Patch { columns: 0..self.width, rows: 0..self.height }
    }

    pub fn rows<'a>(&'a self, patch: &'a Patch) -> impl Iterator<Item = &'a [u8]> {
        patch.rows.clone().map(move |y| &self.pixels[y * self.width..][patch.columns.clone()])
    }

    /// Draws a picture, and returns the smallest patch that holds every change since the last one.
    pub fn show(&mut self, picture: Picture, table: &mut ColourTable) -> Option<Patch> {
        let (width, height) = (picture.width as usize, picture.height as usize);
        let has_new_size = (width, height) != (self.width, self.height);
        let sorted = sort_into_tiles(&picture);
        if has_new_size {
            *self = Self { width, height, ..Self::keeping(self.drawings_kept) };
            self.tiles.resize_with(sorted.len(), VecDeque::new);
            self.pixels.resize(width * height, 0);
        }
        let tiles_across = width.div_ceil(TILE);
        let mut pixmap = Pixmap::new(TILE as u32, TILE as u32)?;
        let mut changed = None;
        for (index, (indices, drawings)) in sorted.iter().zip(&mut self.tiles).enumerate() {
            let shapes = || indices.iter().map(|&shape| &picture.shapes[shape as usize]);
            let left = index % tiles_across * TILE;
            let top = index / tiles_across * TILE;
            let drawing = match drawings.iter().position(|old| shapes().eq(&old.shapes)) {
                Some(0) => continue,
                Some(earlier) => drawings.remove(earlier)?,
                None => {
                    let into_tile = Transform::from_translate(-(left as f32), -(top as f32));
                    for shape in shapes() {
                        raster::paint(&mut pixmap, shape, into_tile);
                    }
                    TileDrawing {
                        shapes: shapes().cloned().collect(),
                        pixels: indexed(&pixmap, table),
                    }
                }
            };
            for (y, fresh) in (top..height).zip(drawing.pixels.chunks(TILE)) {
                let row = &mut self.pixels[y * width..][left..width.min(left + TILE)];
                if let Some(Range { start, end }) = repaint(row, fresh) {
                    let in_row = Patch { columns: left + start..left + end, rows: y..y + 1 };
                    changed = Some(in_row.joined(changed));
                }
            }
            drawings.push_front(drawing);
            drawings.truncate(self.drawings_kept);
        }
        if has_new_size { Some(self.whole()) } else { changed }
    }
}

/// Gives each pixel of a tile its index in the colour table.
fn indexed(pixmap: &Pixmap, table: &mut ColourTable) -> Vec<u8> {
    let mut pixels = vec![0; TILE * TILE];
    // Most pixels have the colour of the one before, which need not be looked up again.
    let mut last_colour = [0; 4];
    let mut last_index = 0;
    for (index, &colour) in pixels.iter_mut().zip(pixmap.data().as_chunks().0) {
        if colour != last_colour {
            last_colour = colour;
            last_index = table.index_of([colour[0], colour[1], colour[2]]);
        }
        *index = last_index;
    }
    pixels
}

/// Copies new pixels into a row, and returns the part of the row that has changed.
fn repaint(row: &mut [u8], fresh: &[u8]) -> Option<Range<usize>> {
    let fresh = &fresh[..row.len()];
    if row == fresh {
        return None;
    }
    let differs = |&x: &usize| row[x] != fresh[x];
    let first_change = (0..row.len()).find(differs)?;
    let last_change = (0..row.len()).rfind(differs)?;
    row.copy_from_slice(fresh);
    Some(first_change..last_change + 1)
}

/// Lists, for each tile, the indices of the shapes that may reach into it.
fn sort_into_tiles(picture: &Picture) -> Vec<Vec<u32>> {
    let across = (picture.width as usize).div_ceil(TILE);
    let down = (picture.height as usize).div_ceil(TILE);
    let mut tiles = vec![Vec::new(); across * down];
    for (index, (shape, _)) in (0..).zip(&picture.shapes) {
        let ((left, top), (right, bottom)) = shape.bounds();
        for row in tiles_between(top, bottom, down) {
            for column in tiles_between(left, right, across) {
                let x = (column as f32 + 0.5) * TILE as f32;
                let y = (row as f32 + 0.5) * TILE as f32;
                if may_reach(shape, (x, y)) {
                    tiles[row * across + column].push(index);
                }
            }
        }
    }
    tiles
}

/// In a line of `count` tiles, returns those that cover the pixels from `from` to `to`.
fn tiles_between(from: f32, to: f32, count: usize) -> Range<usize> {
    let first = from as usize / TILE;
    let end = (to.ceil() as usize).div_ceil(TILE);
    first..end.min(count)
}

/// Whether a shape may reach the tile with this centre, which lies within the shape's bounds. A
/// slanting line misses most such tiles.
fn may_reach(shape: &Shape, (x, y): Point) -> bool {
    let &Shape::Line { from, to, thickness, .. } = shape else { return true };
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let off_the_line = (across * (y - from.1) - down * (x - from.0)).abs();
    off_the_line <= (across.abs() + down.abs()) * (TILE as f32 / 2.0 + thickness)
}

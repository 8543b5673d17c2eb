use std::io::{self, Write};
use std::ops::Range;

use ::gif::{Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::raster::Raster;
use super::{Picture, Rgb};

/// The index for a pixel that the frame before has drawn already.
const UNCHANGED: u8 = 0;

/// A looping GIF, written a frame at a time.
pub struct Animation<W: Write> {
    encoder: Encoder<W>,
    last: Vec<Rgb>,
}

impl<W: Write> Animation<W> {
    /// Every frame must have the size of `like`.
    pub fn new(out: W, like: &Picture) -> io::Result<Self> {
        let mut encoder =
            Encoder::new(out, like.width, like.height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, last: Vec::new() })
    }

    pub fn add(&mut self, picture: &Picture, hundredths: u16) -> io::Result<()> {
        let Raster { width, pixels } = Raster::of(picture);
        let (rows, columns) = changed(&self.last, &pixels, width);
        let (mut palette, mut indices) = (vec![[0; 3]], FxHashMap::default());
        let index = |at: usize| match (self.last.get(at), pixels[at]) {
            (Some(&before), pixel) if before == pixel => UNCHANGED,
            (_, pixel) => *indices.entry(pixel).or_insert_with(|| place(&mut palette, pixel)),
        };
        let places = rows.clone().flat_map(|y| columns.clone().map(move |x| y * width + x));
        let buffer: Vec<u8> = places.map(index).collect();
        let mut frame = Frame::from_palette_pixels(
            columns.len() as u16,
            rows.len() as u16,
            buffer,
            palette.concat(),
            Some(UNCHANGED),
        );
        (frame.left, frame.top) = (columns.start as u16, rows.start as u16);
        frame.delay = hundredths;
        self.last = pixels;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io::Error::other)
    }
}

/// The rows and columns that hold every change: all of a first frame, and at least one pixel.
fn changed(before: &[Rgb], after: &[Rgb], width: usize) -> (Range<usize>, Range<usize>) {
    if before.is_empty() {
        return (0..after.len() / width, 0..width);
    }
    let rows = before.chunks(width).zip(after.chunks(width)).enumerate();
    let spans = rows.filter(|(_, (old, new))| old != new).filter_map(|(y, (old, new))| {
        let differs = |&x: &usize| old[x] != new[x];
        Some((y..y + 1, (0..width).find(differs)?..(0..width).rfind(differs)? + 1))
    });
    let join = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    spans.reduce(|a, b| (join(a.0, b.0), join(a.1, b.1))).unwrap_or((0..1, 0..1))
}

/// Adds a colour to the palette or, once that is full, finds the nearest in it.
fn place(palette: &mut Vec<Rgb>, colour: Rgb) -> u8 {
    if let Ok(index) = u8::try_from(palette.len()) {
        palette.push(colour);
        return index;
    }
    let distance = |index: &u8| {
        (0..3).map(|i| u32::from(palette[usize::from(*index)][i].abs_diff(colour[i]))).sum::<u32>()
    };
    (1..=u8::MAX).min_by_key(distance).unwrap_or(1)
}

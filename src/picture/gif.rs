use std::io::{self, Write};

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
        let pixels = Raster::of(picture).pixels;
        let (mut palette, mut indices) = (vec![[0; 3]], FxHashMap::default());
        let index = |(at, &pixel): (usize, &Rgb)| match self.last.get(at) {
            Some(&before) if before == pixel => UNCHANGED,
            _ => *indices.entry(pixel).or_insert_with(|| place(&mut palette, pixel)),
        };
        let buffer: Vec<u8> = pixels.iter().enumerate().map(index).collect();
        let mut frame = Frame::from_palette_pixels(
            picture.width,
            picture.height,
            buffer,
            palette.concat(),
            Some(UNCHANGED),
        );
        frame.delay = hundredths;
        self.last = pixels;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io::Error::other)
    }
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

//! A stretch of a search as a looping GIF.

use std::io;
use std::ops::Range;
use std::time::Duration;

use ::gif::{Encoder, Frame, Repeat};
use salzweg::encoder::GifStyleEncoder;

use super::canvas::{Canvas, Patch};
use super::colour_table::ColourTable;
use super::palette::Palette;
use super::shapes::Picture;
use crate::classroom::playback::{MOVE_TIME, ScrolledRun, Scrolls, Way};
use crate::engine::{Budget, Search, map_on_all_cores};

/// A GIF counts time in hundredths of a second.
const HUNDREDTH: Duration = Duration::from_millis(10);
/// How long a frame of a movement stays, and the last frame before the loop begins again.
const MOVING_FRAME: u16 = 4;
const LAST_FRAME: u16 = 200;
/// A longer or faster GIF has no motion.
const MAX_TICKS_WITH_MOTION: usize = 100;
const MAX_SPEED_WITH_MOTION: u16 = 5;
/// The frames are drawn in batches of this many ticks, on all cores.
const TICKS_PER_BATCH: usize = 100;
/// The search goes to and fro, so each tile keeps this many of its drawings to use again.
const DRAWINGS_KEPT: usize = 32;
/// The index for a pixel that the frame before has drawn already.
const UNCHANGED: u8 = u8::MAX;
/// A compressed frame begins with the number of bits in each pixel's index.
const INDEX_BITS: u8 = 8;

#[derive(Clone, Copy)]
pub struct Gif<'a> {
    /// The pictures that this draws must all have one size.
    pub draw: &'a (dyn Fn(&ScrolledRun) -> Picture + Sync),
    pub palette: &'static Palette,
    /// Says where the stack is scrolled to at a tick, so that its entries keep still.
    pub scrolls: &'a (dyn Fn(&ScrolledRun) -> Scrolls + Sync),
    pub ticks: usize,
    /// The speed, in ticks a second.
    pub speed: u16,
    pub motion: bool,
}

/// Some ticks that one core draws, and the run as it stands before them.
struct GifBatch {
    run: ScrolledRun,
    /// The ticks are counted from 0, at the start of the GIF.
    ticks: Range<usize>,
}

impl Gif<'_> {
    /// Encodes the GIF. If the budget runs out, the file is left incomplete.
    pub fn encode(self, from: &Search, budget: &Budget) -> io::Result<Vec<u8>> {
        let first = (self.draw)(&ScrolledRun::new(from.clone()));
        // The file's table needs all 256 entries, of three bytes each, to include `UNCHANGED`.
        let mut colours = ColourTable::new(self.palette, UNCHANGED.into()).colours().concat();
        colours.resize(3 * 256, 0);
        let mut encoder =
            Encoder::new(Vec::new(), first.width as u16, first.height as u16, &colours)
                .map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;

        let batches = self.batches(from, budget);
        let frames = map_on_all_cores(&batches, |batch| self.frames(batch, budget));
        for frame in frames.iter().flatten() {
            encoder.write_lzw_pre_encoded_frame(frame).map_err(io::Error::other)?;
        }
        encoder.into_inner().map_err(io::Error::other)
    }

    /// Each batch begins from the run as the last one leaves it, scrolled as it is there.
    fn batches(self, from: &Search, budget: &Budget) -> Vec<GifBatch> {
        let mut run = ScrolledRun::new(from.clone());
        if self.ticks <= TICKS_PER_BATCH {
            return vec![GifBatch { run, ticks: 0..self.ticks }];
        }
        let mut batches = Vec::new();
        for first in (0..self.ticks).step_by(TICKS_PER_BATCH) {
            let ticks = first..self.ticks.min(first + TICKS_PER_BATCH);
            batches.push(GifBatch { run: run.clone(), ticks: ticks.clone() });
            for _ in ticks {
                if budget.check().is_err() {
                    break;
                }
                self.step(&mut run);
            }
        }
        batches
    }

    /// Returns the frames that follow each tick of a batch. The first batch also opens the GIF.
    fn frames(self, batch: &GifBatch, budget: &Budget) -> Vec<Frame<'static>> {
        let mut run = batch.run.clone();
        let mut encoder = FrameEncoder::new(self.palette);
        let moving = self.moving_frames();
        let rest_after = |ticks_done: usize| {
            if ticks_done == self.ticks {
                LAST_FRAME
            } else {
                self.hundredths(ticks_done) - moving * MOVING_FRAME
            }
        };

        // A frame holds only changes, so every batch must show its encoder the picture before it.
        run.stop_animation();
        let opening = encoder.frame((self.draw)(&run), rest_after(0));
        let mut frames = Vec::new();
        if batch.ticks.start == 0 {
            frames.push(opening);
        }
        for tick in batch.ticks.clone() {
            if budget.check().is_err() {
                break;
            }
            self.step(&mut run);
            for _ in 0..moving {
                run.run.animator.advance(MOVE_TIME / u32::from(moving + 1));
                frames.push(encoder.frame((self.draw)(&run), MOVING_FRAME));
            }
            run.stop_animation();
            frames.push(encoder.frame((self.draw)(&run), rest_after(tick + 1)));
            budget.report(tick as f64 / self.ticks as f64);
        }
        frames
    }

    fn step(self, run: &mut ScrolledRun) {
        run.scrolls = (self.scrolls)(run);
        run.step(Way::Forward);
    }

    /// How many frames show the knight on its way, in each tick.
    fn moving_frames(self) -> u16 {
        let moves = self.motion
            && self.ticks <= MAX_TICKS_WITH_MOTION
            && self.speed <= MAX_SPEED_WITH_MOTION;
        let frames = MOVE_TIME.div_duration_f32(HUNDREDTH * MOVING_FRAME.into()).round() as u16;
        if moves { frames - 1 } else { 0 }
    }

    /// How long a tick takes. Each is rounded so that their sum keeps to the speed.
    fn hundredths(self, tick: usize) -> u16 {
        let begins =
            |tick: usize| (100 * tick + usize::from(self.speed) / 2) / usize::from(self.speed);
        (begins(tick + 1) - begins(tick)) as u16
    }
}

struct FrameEncoder {
    table: ColourTable,
    canvas: Canvas,
    /// The rows of the last frame.
    last: Vec<Vec<u8>>,
}

impl FrameEncoder {
    fn new(palette: &'static Palette) -> Self {
        let table = ColourTable::new(palette, UNCHANGED.into());
        Self { table, canvas: Canvas::keeping(DRAWINGS_KEPT), last: Vec::new() }
    }

    /// Only what has changed is written.
    fn frame(&mut self, picture: Picture, hundredths: u16) -> Frame<'static> {
        let changed = self.canvas.show(picture, &mut self.table);
        // A frame cannot be empty, so it has one pixel if nothing has changed.
        let patch = changed.unwrap_or(Patch { columns: 0..1, rows: 0..1 });
        let whole = self.canvas.whole();
        self.last.resize(whole.rows.end, vec![UNCHANGED; whole.columns.end]);
        let mut pixels = Vec::with_capacity(patch.columns.len() * patch.rows.len());
        for (row, last) in self.canvas.rows(&patch).zip(&mut self.last[patch.rows.clone()]) {
            let last = &mut last[patch.columns.clone()];
            let changed = |(&now, &before)| if now == before { UNCHANGED } else { now };
            pixels.extend(row.iter().zip(&*last).map(changed));
            last.copy_from_slice(row);
        }
        let mut compressed = vec![INDEX_BITS];
        GifStyleEncoder::encode(&pixels[..], &mut compressed, INDEX_BITS)
            .expect("every byte is an index, and a Vec takes every write");
        Frame {
            left: patch.columns.start as u16,
            top: patch.rows.start as u16,
            width: patch.columns.len() as u16,
            height: patch.rows.len() as u16,
            delay: hundredths,
            transparent: Some(UNCHANGED),
            buffer: compressed.into(),
            ..Frame::default()
        }
    }
}

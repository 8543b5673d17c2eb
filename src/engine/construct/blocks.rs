//! Cuts a board into a core and the blocks around it.

use std::ops::Range;

use crate::engine::{Size, Square};

#[derive(Clone, Copy)]
pub struct Block {
    pub corner: Square,
    pub size: Size,
}

/// Where a block lies, relative to the part of the tour that it is joined to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BlockSide {
    Left,
    Right,
    Above,
    Below,
}

impl Block {
    /// Turns a square of the block into a square of the whole board.
    pub fn global(self, local: Square) -> Square {
        Square::new(self.corner.x + local.x, self.corner.y + local.y)
    }

    /// Turns a square of the whole board into a square of the block, if it lies in the block.
    pub fn local(self, global: Square) -> Option<Square> {
        let x = global.x.checked_sub(self.corner.x)?;
        let y = global.y.checked_sub(self.corner.y)?;
        let local = Square::new(x, y);
        if self.size.contains(local) { Some(local) } else { None }
    }
}

/// Some neighbouring rows, or some neighbouring columns. A block is where two bands cross.
struct Band {
    lines: Range<u16>,
    place: BandPlace,
}

#[derive(Clone, Copy)]
enum BandPlace {
    Core,
    BeforeCore,
    AfterCore,
}

/// The bands that the rows, or the columns, are cut into.
struct Bands {
    core: Range<u16>,
    /// The number of rows, or of columns, on the board.
    lines: u16,
    /// The width of the bands outside the core. The outermost ones may be wider.
    band_width: u16,
}

impl Bands {
    /// Lists the ways to cut the rows or columns into bands around `start`, narrowest core first.
    /// `across` is the length of the board's other side.
    fn candidates(lines: u16, across: u16, start: u16) -> impl Iterator<Item = Self> {
        // This is the narrowest block that a detour can cover, on a board of this width.
        let band_width = match across {
            3 => 4,
            4 => 3,
            _ => 6,
        };
        let core_widths = lines.min(5)..=lines;
        let cores = core_widths.flat_map(move |width| {
            // The core has to hold the start, and to stay on the board.
            let earliest = (start + 1).saturating_sub(width);
            let latest = start.min(lines - width);
            (earliest..=latest).map(move |first| first..first + width)
        });
        cores.map(move |core| Self { core, lines, band_width }).filter(|bands| {
            bands.can_cut(bands.core.start) && bands.can_cut(bands.lines - bands.core.end)
        })
    }

    /// Makes one band of all the lines.
    fn whole(lines: u16) -> Self {
        Self { core: 0..lines, lines, band_width: lines }
    }

    /// Whether this many lines between the core and an edge of the board can be cut into bands.
    fn can_cut(&self, margin: u16) -> bool {
        match self.band_width {
            6 => margin == 0 || (margin >= 6 && margin.is_multiple_of(2)),
            width => margin.is_multiple_of(width),
        }
    }

    /// Lists the core's band, then the bands before it outward, then those after it outward.
    fn outward(&self) -> Vec<Band> {
        let Range { start, end } = self.core;
        let mut bands = vec![Band { lines: start..end, place: BandPlace::Core }];
        for distance in self.distances(start) {
            let lines = start - distance.end..start - distance.start;
            bands.push(Band { lines, place: BandPlace::BeforeCore });
        }
        for distance in self.distances(self.lines - end) {
            let lines = end + distance.start..end + distance.end;
            bands.push(Band { lines, place: BandPlace::AfterCore });
        }
        bands
    }

    /// Cuts a margin into bands, and gives the distances from the core that each one covers.
    fn distances(&self, margin: u16) -> impl Iterator<Item = Range<u16>> {
        let width = self.band_width;
        let count = margin / width;
        (0..count).map(move |index| {
            let near = index * width;
            // The last band also takes the lines that are left over.
            let far = if index + 1 == count { margin } else { near + width };
            near..far
        })
    }
}

pub struct Tiling {
    rows: Bands,
    cols: Bands,
}

fn block(rows: &Range<u16>, cols: &Range<u16>) -> Block {
    let size =
        Size::new(rows.end - rows.start, cols.end - cols.start).expect("a band is part of a board");
    Block { corner: Square::new(rows.start, cols.start), size }
}

impl Tiling {
    /// Lists the ways to cut the board, smallest core first. The core grows in both directions
    /// together, and stops growing in one when it covers that whole side.
    pub fn candidates(size: Size, start: Square) -> impl Iterator<Item = Self> {
        let mut row_cuts = Bands::candidates(size.rows(), size.cols(), start.x);
        let mut col_cuts = Bands::candidates(size.cols(), size.rows(), start.y);
        std::iter::from_fn(move || match (row_cuts.next(), col_cuts.next()) {
            (None, None) => None,
            (rows, cols) => Some(Self {
                rows: rows.unwrap_or(Bands::whole(size.rows())),
                cols: cols.unwrap_or(Bands::whole(size.cols())),
            }),
        })
    }

    pub fn core(&self) -> Block {
        block(&self.rows.core, &self.cols.core)
    }

    /// Lists the blocks from the core outward, so that each comes after a block that it touches.
    pub fn outer_blocks(&self) -> Vec<(Block, BlockSide)> {
        let col_bands = self.cols.outward();
        let mut blocks = Vec::new();
        for rows in self.rows.outward() {
            for cols in &col_bands {
                let side = match (rows.place, cols.place) {
                    (BandPlace::Core, BandPlace::Core) => continue,
                    (BandPlace::BeforeCore, BandPlace::Core) => BlockSide::Above,
                    (BandPlace::AfterCore, BandPlace::Core) => BlockSide::Below,
                    (_, BandPlace::BeforeCore) => BlockSide::Left,
                    (_, BandPlace::AfterCore) => BlockSide::Right,
                };
                blocks.push((block(&rows.lines, &cols.lines), side));
            }
        }
        blocks
    }
}

//! A fixed set of at most 256 colours, for pictures that are sent a part at a time.

use super::palette::{Paint, Palette, Rgb};

/// A colour is looked up by the top `BITS` bits of its red, green and blue.
const BITS: u32 = 6;
const DROPPED_BITS: u32 = 8 - BITS;
/// The cache holds this for a colour that has not been looked up yet.
const UNKNOWN: u16 = u16::MAX;

pub struct ColourTable {
    colours: Vec<Rgb>,
    /// A cache of the index of the nearest table colour, for each colour that has been looked up.
    nearest: Vec<u16>,
}

impl ColourTable {
    /// Takes the palette's colours, most important first, and then blends that smooth their edges.
    pub fn new(palette: &Palette, max_colours: usize) -> Self {
        let mut colours: Vec<Rgb> = Vec::new();
        for paint in paints_by_importance(palette) {
            if !colours.contains(&paint.rgb) && colours.len() < max_colours {
                colours.push(paint.rgb);
            }
        }
        // This runs backwards, so that the more important of two colours with one key wins.
        let mut nearest = vec![UNKNOWN; 1 << (3 * BITS)];
        for (index, &colour) in colours.iter().enumerate().rev() {
            nearest[key(colour)] = index as u16;
        }
        let blends = edge_blends(palette, &colours);
        add_blends(&mut colours, &blends, max_colours);
        Self { colours, nearest }
    }

    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        let known = &mut self.nearest[key(colour)];
        if *known == UNKNOWN {
            // Colours with one key share an answer, so it must not depend on which came first.
            *known = closest(&self.colours, middle_of_key(colour)) as u16;
        }
        *known as u8
    }
}

/// Nearly every edge is against the paper, a square, or the black or white of a number.
fn backgrounds(palette: &Palette) -> [Paint; 8] {
    [
        palette.paper,
        palette.free[0],
        palette.free[1],
        palette.visited[0],
        palette.visited[1],
        palette.knight,
        Paint::BLACK,
        Paint::WHITE,
    ]
}

fn paints_by_importance(palette: &Palette) -> Vec<Paint> {
    let route = [palette.trail[0], palette.good, palette.failed, palette.panel];
    let marks = [palette.trail[2], palette.dim, palette.witness, palette.fail, palette.trail[4]];
    let text = [palette.ink, palette.rule, palette.accent, palette.push, palette.pop, palette.cut];
    let rest = [palette.popped, palette.next, palette.blocked];

    let mut paints = backgrounds(palette).to_vec();
    paints.extend(route);
    paints.extend(marks);
    paints.extend(text);
    paints.extend(rest);
    paints.extend(palette.trail);
    paints.extend(palette.toured);
    paints.extend(palette.costs);
    if let Some(rim) = palette.rim {
        paints.push(rim);
    }
    paints
}

/// Returns the colours that appear along a smooth edge, between an ink and a background.
fn edge_blends(palette: &Palette, inks: &[Rgb]) -> Vec<Rgb> {
    let mut blends = Vec::new();
    for ground in backgrounds(palette) {
        for &ink in inks {
            for fifths in 1..=4 {
                blends.push(blend(ground.rgb, ink, fifths));
            }
        }
    }
    blends
}

/// Mixes this many fifths of `ground` with the rest of `ink`.
fn blend(ground: Rgb, ink: Rgb, fifths: u16) -> Rgb {
    std::array::from_fn(|channel| {
        let sum = u16::from(ground[channel]) * fifths + u16::from(ink[channel]) * (5 - fifths);
        (sum / 5) as u8
    })
}

/// Fills up the table, each time with the blend that lies furthest from every colour in it.
fn add_blends(colours: &mut Vec<Rgb>, blends: &[Rgb], max_colours: usize) {
    let gap_to_table = |&blend: &Rgb| distance(colours[closest(colours, blend)], blend);
    let mut gaps: Vec<u32> = blends.iter().map(gap_to_table).collect();
    while colours.len() < max_colours
        && let Some(furthest) = (0..gaps.len()).max_by_key(|&index| gaps[index])
        && gaps[furthest] > 0
    {
        let added = blends[furthest];
        colours.push(added);
        for (gap, &blend) in gaps.iter_mut().zip(blends) {
            *gap = distance(blend, added).min(*gap);
        }
    }
}

fn key(colour: Rgb) -> usize {
    colour.into_iter().fold(0, |key, level| key << BITS | usize::from(level >> DROPPED_BITS))
}

/// Returns the colour in the middle of all those that have the same key as this one.
fn middle_of_key(colour: Rgb) -> Rgb {
    let half_step = 1 << (DROPPED_BITS - 1);
    colour.map(|level| (level >> DROPPED_BITS << DROPPED_BITS) | half_step)
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|i| u32::from(a[i].abs_diff(b[i])).pow(2)).sum()
}

fn closest(colours: &[Rgb], colour: Rgb) -> usize {
    (0..colours.len()).min_by_key(|&index| distance(colours[index], colour)).unwrap_or(0)
}

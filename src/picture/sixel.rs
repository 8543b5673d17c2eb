//! Encodes pixels as sixels, a terminal format that draws bands of six rows, one colour at a time.

use std::io::Write;

use super::canvas::{Canvas, Patch};
use super::colour_table::ColourTable;

const BAND: usize = 6;
/// A sixel is this character plus one bit for each of the band's rows, with the top row lowest.
const NO_PIXELS: u8 = b'?';
/// A run longer than this takes fewer bytes when it is written as a repeat count.
const MAX_LITERAL_RUN: usize = 3;

/// One colour's pass along a band.
#[derive(Clone, Default)]
struct Pass {
    text: Vec<u8>,
    /// The column that `text` has reached.
    reached: usize,
}

impl Pass {
    fn push_run(&mut self, sixel: u8, length: usize) {
        if length > MAX_LITERAL_RUN {
            self.text.push(b'!');
            push_number(&mut self.text, length);
            self.text.push(sixel);
        } else {
            self.text.extend(std::iter::repeat_n(sixel, length));
        }
        self.reached += length;
    }
}

/// Appends a number in decimal. `write!` would take most of the encoding time.
fn push_number(text: &mut Vec<u8>, number: usize) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(b'0' + (number % 10) as u8);
}

/// Encodes a patch. A colour keeps its register, as some terminals share those between pictures.
pub fn sixel(canvas: &Canvas, patch: &Patch, table: &ColourTable) -> Vec<u8> {
    let rows: Vec<&[u8]> = canvas.rows(patch).collect();
    let width = patch.columns.len();
    let mut bands = Vec::new();
    let mut is_used = [false; 256];
    // These two are kept from band to band, to save allocating them again.
    let mut passes = vec![Pass::default(); table.colours().len()];
    let mut columns = vec![[0; BAND]; width];
    for band in rows.chunks(BAND) {
        for (bit, row) in band.iter().enumerate() {
            for (column, &colour) in columns.iter_mut().zip(*row) {
                column[bit] = colour;
            }
        }
        fill_passes(&mut passes, &columns, band.len());
        push_band(&mut bands, &mut passes, &mut is_used);
    }
    // No band follows the last one, so its `-` is dropped.
    bands.pop();

    let mut text = format!("\x1bP0;1q\"1;1;{width};{}", rows.len()).into_bytes();
    for (index, colour) in table.colours().iter().enumerate() {
        if is_used[index] {
            // The levels of a colour are percentages here.
            let [red, green, blue] = colour.map(|level| (u32::from(level) * 100 + 127) / 255);
            let _ = write!(text, "#{index};2;{red};{green};{blue}");
        }
    }
    [&text[..], &bands, b"\x1b\\"].concat()
}

/// Sorts the pixels of a band into one pass for each colour. The last band may have fewer rows.
fn fill_passes(passes: &mut [Pass], columns: &[[u8; BAND]], height: usize) {
    let mut x = 0;
    for equal_columns in columns.chunk_by(|a, b| a == b) {
        let column = &equal_columns[0][..height];
        for (first, &colour) in column.iter().enumerate() {
            let pass = &mut passes[usize::from(colour)];
            // If the pass is beyond `x`, a pixel higher in this column had the same colour.
            if pass.reached <= x {
                let rows = (first..column.len()).filter(|&row| column[row] == colour);
                let bits: u8 = rows.map(|row| 1 << row).sum();
                pass.push_run(NO_PIXELS, x - pass.reached);
                pass.push_run(NO_PIXELS + bits, equal_columns.len());
            }
        }
        x += equal_columns.len();
    }
}

/// Appends the passes of one band to the text, and empties them. `#` picks a colour, `$` goes back
/// to the start of the band, and `-` goes on to the next band.
fn push_band(text: &mut Vec<u8>, passes: &mut [Pass], is_used: &mut [bool; 256]) {
    for (colour, pass) in passes.iter_mut().enumerate() {
        if pass.reached > 0 {
            text.push(b'#');
            push_number(text, colour);
            text.append(&mut pass.text);
            text.push(b'$');
            pass.reached = 0;
            is_used[colour] = true;
        }
    }
    // The last pass ends in `-` instead of `$`.
    text.pop();
    text.push(b'-');
}

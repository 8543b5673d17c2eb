//! A look at the records of an `.xls` before calamine reads them. It sets memory aside for as many
//! cells as a record claims, which for a damaged record ends the program, and it does not tell
//! which numbers are shown with zeros in front.

use std::io::{Cursor, Read};

use rustc_hash::FxHashMap;

use super::sheet::{MAX_COLUMNS, MAX_SHEET_BYTES};

// These are the kinds of record, as Microsoft's [MS-XLS] numbers them.
const BEGINS_PART: u16 = 0x0809;
const SHEET: u16 = 0x0085;
const DIMENSIONS: u16 = 0x0200;
const FORMAT: u16 = 0x041e;
const STYLE: u16 = 0x00e0;
const NUMBER_CELLS: [u16; 3] = [0x0203, 0x027e, 0x00bd];
const OTHER_CELLS: [u16; 5] = [0x0006, 0x00d6, 0x00fd, 0x0204, 0x0205];
const MAX_ROWS: usize = 1 << 16;

/// Gives `None` if the file is damaged, and otherwise whether a number is shown with zeros in front.
pub fn has_padded_numbers(bytes: &[u8]) -> Option<bool> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes)).ok()?, Vec::new());
    let name = if file.exists("/Workbook") { "/Workbook" } else { "/Book" };
    file.open_stream(name).ok()?.take(MAX_SHEET_BYTES as u64).read_to_end(&mut stream).ok()?;

    let (mut formats, mut styles, mut is_padded) = (FxHashMap::default(), Vec::new(), false);
    let (mut parts, mut sheets, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some((kind, length)) = number(&stream, at, 2).zip(number(&stream, at + 2, 2)) {
        let (kind, data) = (kind as u16, stream.get(at + 4..at + 4 + length)?);
        match kind {
            BEGINS_PART => parts.push(at),
            SHEET => sheets.push(number(data, 0, 4)?),
            DIMENSIONS => {
                // Excel 95 gave a row two bytes, and later releases four.
                let row = if length == 10 { 2 } else { 4 };
                let rows = number(data, row, row)?.checked_sub(number(data, 0, row)?)?;
                let columns =
                    number(data, 2 * row + 2, 2)?.saturating_sub(number(data, 2 * row, 2)?);
                (rows <= MAX_ROWS && columns <= MAX_COLUMNS + 1).then_some(())?;
            }
            FORMAT => {
                let code =
                    Vec::from_iter(data.get(4..)?.iter().filter(|byte| byte.is_ascii_graphic()));
                formats.insert(
                    number(data, 0, 2)?,
                    code.len() > 1 && code.iter().all(|&&byte| byte == b'0'),
                );
            }
            STYLE => styles.push(number(data, 2, 2)?),
            _ if NUMBER_CELLS.contains(&kind) || OTHER_CELLS.contains(&kind) => {
                (number(data, 2, 2)? < MAX_COLUMNS).then_some(())?;
                let format = styles.get(number(data, 4, 2)?).and_then(|format| formats.get(format));
                is_padded |= NUMBER_CELLS.contains(&kind) && format == Some(&true);
            }
            _ => {}
        }
        at += 4 + length;
    }
    sheets.iter().all(|sheet| parts.contains(sheet)).then_some(is_padded)
}

/// Reads a number whose lowest byte comes first.
fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    let digits = bytes.get(at..at + length)?.iter().rev();
    Some(digits.fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

//! A look at the records of an `.xls` before calamine reads them. It sets memory aside for as many
//! cells as a record claims, which for a damaged record ends the program, and it does not tell
//! which numbers are shown with zeros in front.

use std::io::{Cursor, Read};

use rustc_hash::FxHashMap;

use super::sheet::{BadSheet, MAX_COLUMNS, MAX_SHEET_BYTES};

// These are the kinds of record, as Microsoft's [MS-XLS] numbers them.
const BEGINS_PART: u16 = 0x0809;
const SHEET: u16 = 0x0085;
const DIMENSIONS: u16 = 0x0200;
const FORMAT: u16 = 0x041e;
const STYLE: u16 = 0x00e0;
const NUMBER_CELLS: [u16; 3] = [0x0203, 0x027e, 0x00bd];
const OTHER_CELLS: [u16; 5] = [0x0006, 0x00d6, 0x00fd, 0x0204, 0x0205];
const MAX_ROWS: usize = 1 << 16;
/// Each record begins with two bytes for its kind, and two for the length of its data.
const HEADER_BYTES: usize = 4;

/// What the records so far have said.
#[derive(Default)]
struct XlsSurvey {
    /// Where each part of the file begins.
    parts: Vec<usize>,
    /// Where each sheet is said to begin.
    sheets: Vec<usize>,
    /// For each format, by its number, whether it puts zeros in front.
    is_padding: FxHashMap<usize, bool>,
    /// The number of each style's format.
    format_of_style: Vec<usize>,
    has_padded_number: bool,
}

/// Whether a number is shown with zeros in front. A damaged file is an error.
pub fn has_padded_numbers(bytes: &[u8]) -> Result<bool, BadSheet> {
    let stream = workbook_stream(bytes).ok_or(BadSheet::Workbook)?;
    let mut survey = XlsSurvey::default();
    let mut at = 0;
    while at + HEADER_BYTES <= stream.len() {
        let kind = number(&stream, at, 2)? as u16;
        let length = number(&stream, at + 2, 2)?;
        survey.take(kind, slice(&stream, at + HEADER_BYTES, length)?, at)?;
        at += HEADER_BYTES + length;
    }
    if !survey.sheets.iter().all(|sheet| survey.parts.contains(sheet)) {
        return Err(BadSheet::Workbook);
    }
    Ok(survey.has_padded_number)
}

/// An `.xls` is a small file system, and the records are one file in it.
fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let name = if file.exists("/Workbook") { "/Workbook" } else { "/Book" };
    let mut stream = Vec::new();
    file.open_stream(name).ok()?.take(MAX_SHEET_BYTES as u64).read_to_end(&mut stream).ok()?;
    Some(stream)
}

impl XlsSurvey {
    /// Takes the record that begins at the byte `at`.
    fn take(&mut self, kind: u16, data: &[u8], at: usize) -> Result<(), BadSheet> {
        match kind {
            BEGINS_PART => self.parts.push(at),
            SHEET => self.sheets.push(number(data, 0, 4)?),
            DIMENSIONS => check_dimensions(data)?,
            FORMAT => self.take_format(data)?,
            STYLE => self.format_of_style.push(number(data, 2, 2)?),
            _ if NUMBER_CELLS.contains(&kind) || OTHER_CELLS.contains(&kind) => {
                self.take_cell(kind, data)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn take_format(&mut self, data: &[u8]) -> Result<(), BadSheet> {
        let text = data.get(4..).ok_or(BadSheet::Workbook)?;
        let code: Vec<u8> = text.iter().copied().filter(u8::is_ascii_graphic).collect();
        let is_padding = code.len() > 1 && code.iter().all(|&byte| byte == b'0');
        self.is_padding.insert(number(data, 0, 2)?, is_padding);
        Ok(())
    }

    fn take_cell(&mut self, kind: u16, data: &[u8]) -> Result<(), BadSheet> {
        let column = number(data, 2, 2)?;
        let style = number(data, 4, 2)?;
        if column >= MAX_COLUMNS {
            return Err(BadSheet::Workbook);
        }
        if NUMBER_CELLS.contains(&kind)
            && let Some(format) = self.format_of_style.get(style)
            && self.is_padding.get(format) == Some(&true)
        {
            self.has_padded_number = true;
        }
        Ok(())
    }
}

/// A sheet that claims more cells than an `.xls` can hold is damaged.
fn check_dimensions(data: &[u8]) -> Result<(), BadSheet> {
    // Excel 95 gave a row two bytes, and later releases four.
    let row_bytes = if data.len() == 10 { 2 } else { 4 };
    let first_row = number(data, 0, row_bytes)?;
    let end_row = number(data, row_bytes, row_bytes)?;
    let first_column = number(data, 2 * row_bytes, 2)?;
    let end_column = number(data, 2 * row_bytes + 2, 2)?;
    let rows = end_row.checked_sub(first_row).ok_or(BadSheet::Workbook)?;
    let columns = end_column.saturating_sub(first_column);
    if rows <= MAX_ROWS && columns <= MAX_COLUMNS + 1 { Ok(()) } else { Err(BadSheet::Workbook) }
}

fn slice(bytes: &[u8], at: usize, length: usize) -> Result<&[u8], BadSheet> {
    bytes.get(at..at + length).ok_or(BadSheet::Workbook)
}

/// Reads a number whose lowest byte comes first.
fn number(bytes: &[u8], at: usize, length: usize) -> Result<usize, BadSheet> {
    let digits = slice(bytes, at, length)?.iter().rev();
    Ok(digits.fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

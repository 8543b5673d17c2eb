//! The rows of an `.xlsx` or `.xls` file.

use std::io::Cursor;
use std::panic;

use calamine::{Data, Reader, SheetVisible, Xls, Xlsx};
use zip::ZipArchive;

use super::sheet::{BadSheet, MAX_COLUMNS, MAX_ROWS, SheetRow, plain_character, tidy_cell};
use super::xls_records::has_padded_numbers;

const XLSX_BEGINS: &[u8] = b"PK\x03\x04";
const XLS_BEGINS: &[u8] = b"\xd0\xcf\x11\xe0";
const MAX_UNPACKED_BYTES: u128 = 64 << 20;
/// A spreadsheet keeps 15 digits of a number, and has lost the rest of a larger one.
const FIRST_ROUNDED_NUMBER: f64 = 1e15;
const MAX_DIGITS: usize = 30;

/// A sheet that is in sight. A text file is one sheet, with no name.
pub struct Worksheet {
    pub name: String,
    pub rows: Vec<SheetRow>,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(XLSX_BEGINS) || bytes.starts_with(XLS_BEGINS)
}

pub fn read_workbook(bytes: &[u8]) -> Result<Vec<Worksheet>, BadSheet> {
    // calamine panics on some damaged files. That is our refusal, and no crash to report.
    let report_a_panic = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let read_sheets = if bytes.starts_with(XLS_BEGINS) { read_xls } else { read_xlsx };
    let read = panic::catch_unwind(|| read_sheets(bytes));
    panic::set_hook(report_a_panic);
    let sheets = read.map_err(damaged)??;
    if sheets.iter().all(|sheet| sheet.rows.is_empty()) { Err(BadSheet::Empty) } else { Ok(sheets) }
}

fn read_xls(bytes: &[u8]) -> Result<Vec<Worksheet>, BadSheet> {
    if has_padded_numbers(bytes)? {
        return Err(BadSheet::PaddedNumbers);
    }
    let mut book = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = visible_sheets(book.sheets_metadata());
    for sheet in &mut sheets {
        let range = book.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.add((top + row as u32, left + column as u32), cell_text(value, 0))?;
        }
    }
    Ok(sheets)
}

/// This reads cell by cell, since a whole range takes memory for every empty cell before a stray one.
fn read_xlsx(bytes: &[u8]) -> Result<Vec<Worksheet>, BadSheet> {
    let unpacked = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?.decompressed_size();
    if unpacked.is_some_and(|size| size > MAX_UNPACKED_BYTES) {
        return Err(BadSheet::TooLarge);
    }
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = visible_sheets(book.sheets_metadata());
    for sheet in &mut sheets {
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let digits = format.map_or(0, |format| padded_digits(&format.format_code));
            let value: Data = cell.get_value().clone().into();
            sheet.add(cell.get_position(), cell_text(&value, digits))?;
        }
    }
    Ok(sheets)
}

/// A format such as `00000` shows every number with at least that many digits.
fn padded_digits(format: &str) -> usize {
    if format.bytes().all(|byte| byte == b'0') { format.len() } else { 0 }
}

/// A number is shown with at least `digits` digits.
fn cell_text(value: &Data, digits: usize) -> String {
    match value {
        Data::Float(number) if *number >= FIRST_ROUNDED_NUMBER => {
            format!("{number:E}").replace('E', "E+")
        }
        Data::Float(number) if digits > 1 => {
            format!("{number:0digits$.0}", digits = digits.min(MAX_DIGITS))
        }
        other => {
            let plain: String = other.to_string().chars().filter_map(plain_character).collect();
            tidy_cell(&plain)
        }
    }
}

fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<Worksheet> {
    let visible = sheets.iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    });
    visible.map(|sheet| Worksheet { name: sheet.name.clone(), rows: Vec::new() }).collect()
}

fn damaged<Error>(_: Error) -> BadSheet {
    BadSheet::Workbook
}

impl Worksheet {
    /// Adds a cell. Cells must come row by row.
    fn add(&mut self, (row, column): (u32, u32), text: String) -> Result<(), BadSheet> {
        let line = row as usize + 1;
        let column = column as usize;
        if text.is_empty() || column >= MAX_COLUMNS {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.line != line) {
            self.rows.push(SheetRow { line, cells: Vec::new() });
        }
        let last = self.rows.len() - 1;
        let cells = &mut self.rows[last].cells;
        if cells.len() <= column {
            cells.resize(column + 1, String::new());
        }
        cells[column] = text;
        if self.rows.len() > MAX_ROWS { Err(BadSheet::TooManyStudents) } else { Ok(()) }
    }
}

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
    let read =
        panic::catch_unwind(
            || if bytes.starts_with(XLS_BEGINS) { xls(bytes) } else { xlsx(bytes) },
        );
    panic::set_hook(report_a_panic);
    let sheets = read.map_err(damaged)??;
    if sheets.iter().all(|sheet| sheet.rows.is_empty()) { Err(BadSheet::Empty) } else { Ok(sheets) }
}

fn xls(bytes: &[u8]) -> Result<Vec<Worksheet>, BadSheet> {
    if has_padded_numbers(bytes).ok_or(BadSheet::Workbook)? {
        return Err(BadSheet::PaddedNumbers);
    }
    let mut book = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = visible_sheets(book.sheets_metadata());
    for sheet in &mut sheets {
        let range = book.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.add((top + row as u32, left + column as u32), value, 0)?;
        }
    }
    Ok(sheets)
}

/// Cell by cell, since a whole range takes memory for every empty cell before a stray one.
fn xlsx(bytes: &[u8]) -> Result<Vec<Worksheet>, BadSheet> {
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
            let zeros =
                format.map(|it| &it.format_code).filter(|code| code.bytes().all(|it| it == b'0'));
            sheet.add(
                cell.get_position(),
                &cell.get_value().clone().into(),
                zeros.map_or(0, String::len),
            )?;
        }
    }
    Ok(sheets)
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
    /// Cells come row by row. A number is shown with at least `digits` digits.
    fn add(
        &mut self,
        (row, column): (u32, u32),
        value: &Data,
        digits: usize,
    ) -> Result<(), BadSheet> {
        let text = match value {
            Data::Float(number) if *number >= FIRST_ROUNDED_NUMBER => {
                format!("{number:E}").replace('E', "E+")
            }
            Data::Float(number) if digits > 1 => {
                format!("{number:0digits$.0}", digits = digits.min(MAX_DIGITS))
            }
            other => {
                tidy_cell(&String::from_iter(other.to_string().chars().filter_map(plain_character)))
            }
        };
        let (line, column) = (row as usize + 1, column as usize);
        if text.is_empty() || column >= MAX_COLUMNS {
            return Ok(());
        }
        let mut row = self
            .rows
            .pop_if(|row| row.line == line)
            .unwrap_or(SheetRow { line, cells: Vec::new() });
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text;
        self.rows.push(row);
        if self.rows.len() > MAX_ROWS { Err(BadSheet::TooManyStudents) } else { Ok(()) }
    }
}

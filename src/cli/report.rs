//! Turns marks into the rows of a report, and writes those as JSON, CSV or a workbook.

use std::io;

use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};
use serde::Serialize;
use serde_json::{Value, json};

use super::Output;
use super::definition::PROGRAM;
use super::options::Format;
use super::output::{BYTE_ORDER_MARK, escape_formula};
use crate::engine::{Order, Setup, Tick, TourKind};
use crate::homework::{SHEET_COLUMNS, Standing, read_workbook};
use crate::language::Lang;
use crate::marking::{Evidence, Mark};

/// The names of `Row`'s fields, in its order. Only a gradebook has the last three.
const COLUMNS: [&str; 15] = [
    "file",
    "verdict",
    "message",
    "size",
    "start",
    "cause",
    "order",
    "matches",
    "count",
    "same_as",
    "id",
    "name",
    "standing",
    "task_of",
    "other_ids",
];
const GRADEBOOK_ONLY: usize = 3;

const MAX_COLUMN_PIXELS: u32 = 500;
/// Excel's cells hold 32,767 units of UTF-16, and a character may take two.
const MAX_CELL_CHARACTERS: usize = 16_000;

#[derive(Default, Serialize)]
pub struct Row {
    pub file: Option<String>,
    verdict: &'static str,
    pub message: String,
    size: Option<String>,
    start: Option<[u16; 2]>,
    cause: Option<&'static str>,
    order: Option<String>,
    matches: Option<bool>,
    count: Option<&'static str>,
    pub same_as: Option<String>,
    pub id: Option<String>,
    pub name: Option<String>,
    #[serde(flatten)]
    pub student: Option<StudentFields>,
}

#[derive(Serialize)]
pub struct StudentFields {
    pub standing: Standing,
    pub task_of: Option<String>,
    pub other_ids: Vec<String>,
}

fn is_gradebook(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.student.is_some())
}

fn columns(rows: &[Row]) -> &'static [&'static str] {
    if is_gradebook(rows) { &COLUMNS } else { &COLUMNS[..COLUMNS.len() - GRADEBOOK_ONLY] }
}

fn cells(row: &Row, columns: &[&str]) -> Vec<String> {
    let fields = json!(row);
    let cell = |name: &&str| match &fields[name] {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(ids) if *name == "other_ids" => {
            Vec::from_iter(ids.iter().filter_map(Value::as_str)).join(" ")
        }
        other => other.to_string(),
    };
    columns.iter().map(cell).collect()
}

/// The files that are nobody's have a second sheet, if there are any.
pub fn workbook(rows: &[Row], unowned: &[[String; 2]], lang: Lang) -> Result<Vec<u8>, XlsxError> {
    let student_first = SHEET_COLUMNS.map(|(field, _)| field);
    let columns = if is_gradebook(rows) { &student_first } else { columns(rows) };
    let mut book = Workbook::new();
    let marks = rows.iter().map(|row| {
        let mut cells = cells(row, columns);
        if let Some(student) = &row.student
            && let Some(at) = columns.iter().position(|&field| field == "standing")
        {
            cells[at] = lang.standing(student.standing);
        }
        cells
    });
    fill(book.add_worksheet().set_name(lang.sheet_of_marks())?, columns, marks, lang)?;
    if !unowned.is_empty() {
        let sheet = book.add_worksheet().set_name(lang.sheet_of_unowned())?;
        fill(sheet, &["file", "message"], unowned.iter().map(|row| row.to_vec()), lang)?;
    }
    book.save_to_buffer()
}

/// Every cell is text, so a number keeps its zeros, and a name is never a formula.
fn fill(
    sheet: &mut Worksheet,
    columns: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
    lang: Lang,
) -> Result<(), XlsxError> {
    let text = rust_xlsxwriter::Format::new().set_num_format("@");
    let headings = columns.iter().map(|field| lang.heading_of(field));
    sheet.write_row_with_format(0, 0, headings, &text.clone().set_bold())?;
    let cut_short = |cell: String| match cell.char_indices().nth(MAX_CELL_CHARACTERS) {
        Some((end, _)) => format!("{}…", &cell[..end]),
        None => cell,
    };
    let mut last_line = 0;
    for row in rows {
        last_line += 1;
        sheet.write_row_with_format(last_line, 0, row.into_iter().map(cut_short), &text)?;
    }
    sheet.autofilter(0, 0, last_line, columns.len() as u16 - 1)?;
    sheet.set_freeze_panes(1, 0)?.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
    Ok(())
}

/// Returns true if `check` wrote this file.
pub fn is_a_report(bytes: &[u8]) -> bool {
    let header = match read_workbook(bytes) {
        Ok(sheets) => sheets[0].rows.first().map_or(String::new(), |row| row.cells.join(",")),
        Err(_) => String::from_utf8_lossy(bytes).replace(BYTE_ORDER_MARK, ""),
    };
    // A report in words has a summary of the class, whatever its figures are.
    let words = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    let has_summary = |lang: Lang| words(&header).contains(&words(&lang.class_summary(0, 0, 0, 0)));
    let begins_with = |fields: &[&str], lang: Lang| {
        header.starts_with(
            &Vec::from_iter(fields.iter().map(|field| lang.heading_of(field))).join(","),
        )
    };
    let is_in = |lang| {
        has_summary(lang)
            || begins_with(&COLUMNS[..3], lang)
            || begins_with(&SHEET_COLUMNS.map(|(field, _)| field)[..5], lang)
    };
    Lang::ALL.into_iter().any(is_in) || header.starts_with("[{\"file\":")
}

/// Prints the rows as JSON if `format` asks for that, and otherwise as CSV.
pub fn print(rows: &[Row], format: Format, out: &mut Output) -> io::Result<()> {
    if format == Format::Json {
        return out.json(&rows);
    }
    let columns = columns(rows);
    out.csv([columns])?;
    let escaped = |row| Vec::from_iter(cells(row, columns).iter().map(|cell| escape_formula(cell)));
    out.csv(rows.iter().map(escaped))
}

pub fn row(file: Option<String>, mark: &Mark, lang: Lang) -> Row {
    let facts = &mark.facts;
    Row {
        file,
        verdict: mark.verdict.into(),
        message: message(mark, lang),
        size: facts.size.map(|size| format!("{}x{}", size.rows(), size.cols())),
        start: facts.start.map(|start| [start.x, start.y]),
        cause: facts.bug.map(Into::into),
        order: facts.order.map(|order| order.to_string()),
        matches: facts.matches,
        count: facts.is_count_right.map(|is_right| if is_right { "right" } else { "wrong" }),
        ..Row::default()
    }
}

pub fn message(mark: &Mark, lang: Lang) -> String {
    let mut sentences: Vec<String> =
        mark.remarks.iter().map(|remark| lang.remark(remark)).collect();
    if let Some(Evidence::Rows { setup, tick, .. }) = mark.evidence {
        sentences.push(lang.trace_command(&command(setup, tick)));
    }
    lang.join(&sentences)
}

/// Builds the command that opens the visualizer at this tick.
pub fn command(setup: Setup, tick: Tick) -> String {
    let Setup { size, start, order, strategy, kind, .. } = setup;
    let (rows, cols) = (size.rows(), size.cols());
    let mut command = format!("{PROGRAM} --size {rows}x{cols} --start {},{}", start.x, start.y);
    if order != Order::LECTURE {
        command += &format!(" --order {order}");
    }
    if !setup.is_plain() {
        command += &format!(" --strategy {}", strategy.name());
    }
    if kind == TourKind::Closed {
        command += " --closed";
    }
    format!("{command} --tick {tick}")
}

//! Turns marks into the rows of a report, and writes those as JSON, CSV or a workbook.

use std::io::{self, Write};

use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};
use serde::Serialize;
use serde_json::{Value, json};

use super::Output;
use super::explanation::visualizer_command;
use super::output::{BYTE_ORDER_MARK, escape_formula};
use crate::homework::{SHEET_COLUMNS, Standing, read_workbook};
use crate::language::Lang;
use crate::marking::{Evidence, Mark, Verdict};

/// How a report is written.
#[derive(Clone, Copy, PartialEq)]
pub enum ReportForm {
    /// A file has headings, by which a later `check` knows that it is no student's.
    Text {
        has_headings: bool,
    },
    Json,
    Csv,
    Workbook,
}

/// The names of `ReportRow`'s fields, in its order. Only a gradebook has the last three.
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
pub struct ReportRow {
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

fn is_gradebook(rows: &[ReportRow]) -> bool {
    rows.iter().any(|row| row.student.is_some())
}

fn columns(rows: &[ReportRow]) -> &'static [&'static str] {
    if is_gradebook(rows) { &COLUMNS } else { &COLUMNS[..COLUMNS.len() - GRADEBOOK_ONLY] }
}

fn cells(row: &ReportRow, columns: &[&str]) -> Vec<String> {
    let fields = json!(row);
    let cell = |name: &&str| match &fields[name] {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(ids) if *name == "other_ids" => {
            ids.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
        }
        other => other.to_string(),
    };
    columns.iter().map(cell).collect()
}

/// The files that are nobody's have a second sheet, if there are any.
fn workbook(rows: &[ReportRow], unowned: &[[String; 2]], lang: Lang) -> Result<Vec<u8>, XlsxError> {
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

/// Whether `check` wrote this file. Every report begins with its headings, in one language or the other.
pub fn is_a_report(bytes: &[u8]) -> bool {
    let opening = match read_workbook(bytes) {
        Ok(sheets) => sheets[0].rows.first().map_or(String::new(), |row| row.cells.join(",")),
        Err(_) => String::from_utf8_lossy(bytes).replace(BYTE_ORDER_MARK, ""),
    };
    let words = opening.split([',', ' ', '\r', '\n']).filter(|word| !word.is_empty());
    let begins_with = |fields: &[&str], lang: Lang| {
        words.clone().take(fields.len()).eq(fields.iter().map(|field| lang.heading_of(field)))
    };
    let student_first = SHEET_COLUMNS.map(|(field, _)| field);
    let first_fields = [&COLUMNS[..3], &student_first[..5], &["name", "verdict", "message"]];
    let is_in = |lang| first_fields.iter().any(|fields| begins_with(fields, lang));
    Lang::ALL.into_iter().any(is_in) || opening.starts_with("[{\"file\":")
}

/// Prints every field of the rows, in any form but text. Only a workbook lists nobody's files.
pub fn print_fields(
    rows: &[ReportRow],
    unowned: &[[String; 2]],
    form: ReportForm,
    lang: Lang,
    out: &mut Output,
) -> io::Result<()> {
    match form {
        ReportForm::Json => out.json(&rows),
        ReportForm::Workbook => {
            out.write_all(&workbook(rows, unowned, lang).map_err(io::Error::other)?)
        }
        ReportForm::Csv | ReportForm::Text { .. } => {
            let columns = columns(rows);
            let escaped = |row| -> Vec<String> {
                cells(row, columns).iter().map(|cell| escape_formula(cell)).collect()
            };
            out.csv([columns])?;
            out.csv(rows.iter().map(escaped))
        }
    }
}

/// Each row has a subject, a verdict and a message. `subject_field` heads the first, if any is wanted.
pub fn print_table(
    subject_field: Option<&str>,
    mut rows: Vec<Vec<String>>,
    lang: Lang,
    out: &mut Output,
) -> io::Result<()> {
    if let Some(field) = subject_field {
        rows.insert(0, [field, "verdict", "message"].map(|field| lang.heading_of(field)).into());
    }
    out.table("", &rows, &[0, 1, 2])
}

impl ReportRow {
    /// A row with no mark behind it, such as that of a student who has no file.
    pub fn new(file: Option<String>, verdict: Verdict) -> Self {
        Self { file, verdict: verdict.into(), ..Self::default() }
    }

    pub fn of_mark(file: Option<String>, mark: &Mark, lang: Lang) -> Self {
        let fields = &mark.fields;
        Self {
            message: message(mark, lang),
            size: fields.size.map(|size| format!("{}x{}", size.rows(), size.cols())),
            start: fields.start.map(|start| [start.x, start.y]),
            cause: fields.bug.map(Into::into),
            order: fields.order.map(|order| order.to_string()),
            matches: fields.matches,
            count: fields.is_count_right.map(|is_right| if is_right { "right" } else { "wrong" }),
            ..Self::new(file, mark.verdict())
        }
    }
}

fn message(mark: &Mark, lang: Lang) -> String {
    let mut sentences: Vec<String> =
        mark.remarks.iter().map(|remark| lang.remark(remark)).collect();
    if let Some(Evidence::Rows { setup, tick, .. }) = mark.evidence {
        sentences.push(lang.trace_command(&visualizer_command(setup, tick)));
    }
    lang.join(&sentences)
}

//! Reads a user's file up to a size limit, and makes its name safe to print.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, anyhow};

use super::Output;
use super::options::Options;
use crate::homework::{
    Assignments, BadSheet, MAX_SHEET_BYTES, SheetRow, Worksheet, is_workbook, read_workbook,
    rows_of_text,
};
use crate::language::{Lang, printable};
use crate::notation::{Decoding, decode, decode_path};

/// Reads at most `max_bytes + 1` bytes, so that the caller can tell when a file is too large.
pub fn read(path: &Path, max_bytes: usize, lang: Lang) -> Result<Vec<u8>> {
    read_up_to(path, max_bytes + 1)
        .map_err(|error| anyhow!(lang.cannot_open(&name(path), &lang.io_error(&error))))
}

pub fn read_up_to(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a roster or `assignments.csv`. A guessed encoding is reported, since it may garble names.
pub fn read_sheets(path: &Path, options: &Options, out: &mut Output) -> Result<Vec<Worksheet>> {
    let lang = options.lang;
    let guess = if lang == Lang::Zh { Decoding::GuessChinese } else { Decoding::Guess };
    let decoding = options.decoding(guess)?;
    let bytes = read(path, MAX_SHEET_BYTES, lang)?;
    let refusal = |bad: BadSheet| anyhow!(lang.labelled(&name(path), &lang.bad_sheet(&bad)));
    if bytes.len() > MAX_SHEET_BYTES {
        return Err(refusal(BadSheet::TooLarge));
    }
    if is_workbook(&bytes) {
        return read_workbook(&bytes).map_err(refusal);
    }
    let (text, encoding) = decode(&bytes, decoding);
    if decoding == guess && encoding.output_encoding() != encoding_rs::UTF_8 {
        out.note(&lang.guessed_encoding(&name(path), encoding.name()))?;
    }
    Ok(vec![Worksheet { name: String::new(), rows: rows_of_text(&text).map_err(refusal)? }])
}

/// Reads a table of tasks from the first sheet that has rows. `parse` knows the kind of table.
pub fn read_tasks(
    path: &Path,
    parse: fn(Vec<SheetRow>) -> Result<Assignments, BadSheet>,
    options: &Options,
    out: &mut Output,
) -> Result<Assignments> {
    let lang = options.lang;
    let file = name(path);
    let refusal = |bad: BadSheet| anyhow!(lang.labelled(&file, &lang.bad_sheet(&bad)));
    let sheets = read_sheets(path, options, out)?;
    let Some(sheet) = sheets.into_iter().find(|sheet| !sheet.rows.is_empty()) else {
        return Err(refusal(BadSheet::Empty));
    };
    let tasks = parse(sheet.rows).map_err(refusal)?;
    if let Some(&first_line) = tasks.rounded_lines.first() {
        let warning = lang.numbers_were_rounded(tasks.rounded_lines.len(), first_line);
        out.note(&lang.labelled(&file, &warning))?;
    }
    Ok(tasks)
}

/// Returns the folder that holds a file, which is `.` if the path is a bare name.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

pub fn name(path: &Path) -> String {
    printable(&decode_path(path))
}

//! Reads a user's file up to a size limit, and makes its name safe to print.

use std::fs::File;
use std::io::Read;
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
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| anyhow!(lang.cannot_open(&name(path), &lang.io_error(&error))))?;
    Ok(bytes)
}

/// Reads a roster or `assignments.csv`. A guessed encoding is reported, since it may garble names.
pub fn read_sheets(path: &Path, options: &Options, out: &mut Output) -> Result<Vec<Worksheet>> {
    let lang = options.lang;
    let guess = if lang == Lang::Zh { Decoding::GuessChinese } else { Decoding::Guess };
    let (decoding, bytes) = (options.decoding(guess)?, read(path, MAX_SHEET_BYTES, lang)?);
    let refusal = |bad: BadSheet| anyhow!(lang.labelled(&name(path), &lang.bad_sheet(&bad)));
    if bytes.len() > MAX_SHEET_BYTES {
        return Err(refusal(BadSheet::TooLarge));
    } else if is_workbook(&bytes) {
        return read_workbook(&bytes).map_err(refusal);
    }
    let (text, encoding) = decode(&bytes, decoding);
    if decoding == guess && encoding.output_encoding() != encoding_rs::UTF_8 {
        out.note(&lang.guessed_encoding(&name(path), encoding.name()))?;
    }
    Ok(vec![Worksheet { name: String::new(), rows: rows_of_text(&text).map_err(refusal)? }])
}

/// `parse` is the reader for this kind of table of tasks.
pub fn read_tasks(
    path: &Path,
    parse: fn(Vec<SheetRow>) -> Result<Assignments, BadSheet>,
    options: &Options,
    out: &mut Output,
) -> Result<Assignments> {
    let (lang, file) = (options.lang, name(path));
    let sheet = read_sheets(path, options, out)?.into_iter().find(|sheet| !sheet.rows.is_empty());
    let read = sheet.ok_or(BadSheet::Empty).and_then(|sheet| parse(sheet.rows));
    let read = read.map_err(|bad| anyhow!(lang.labelled(&file, &lang.bad_sheet(&bad))))?;
    if let Some(&line) = read.rounded_lines.first() {
        out.note(
            &lang.labelled(&file, &lang.numbers_were_rounded(read.rounded_lines.len(), line)),
        )?;
    }
    Ok(read)
}

pub fn name(path: &Path) -> String {
    printable(&decode_path(path))
}

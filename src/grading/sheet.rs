//! A table as a registry or a spreadsheet saves it.

use crate::notation::{BadValue, half_width, lines};

pub const MOST_STUDENTS: usize = 2000;
pub const MOST_SHEET_BYTES: usize = 4 << 20;
/// With room for titles and a header.
const MOST_ROWS: usize = MOST_STUDENTS + 100;
const MOST_COLUMNS: usize = 256;

#[derive(Debug, PartialEq)]
pub enum BadSheet {
    Workbook,
    NotText,
    TooLarge,
    Empty,
    TooManyStudents,
    /// It is not plain which cell is the number, or which the name.
    Ambiguous {
        line: usize,
    },
    Twice {
        line: usize,
        earlier: usize,
    },
    /// A spreadsheet has turned a long number into something like 2.02E+11.
    RoundedNumber {
        line: usize,
    },
    NoColumn(&'static str),
    Value {
        line: usize,
        column: &'static str,
        why: BadValue,
    },
}

pub struct SheetRow {
    pub line: usize,
    pub cells: Vec<String>,
}

impl SheetRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// Refuses a file that is not worth decoding.
pub fn check_bytes(bytes: &[u8]) -> Result<(), BadSheet> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        Err(BadSheet::Workbook)
    } else if bytes.len() > MOST_SHEET_BYTES {
        Err(BadSheet::TooLarge)
    } else {
        Ok(())
    }
}

/// The rows that have something in them.
pub fn rows(text: &str) -> Result<Vec<SheetRow>, BadSheet> {
    if text.contains('\0') {
        return Err(BadSheet::NotText);
    }
    let plain = |c: char| {
        if c.is_alphabetic() && !('Ａ'..='ｚ').contains(&c) { c } else { half_width(c) }
    };
    let lines: Vec<String> = lines(text)
        .map(|line| {
            line.chars()
                .filter(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\x1a'))
                .map(plain)
                .collect()
        })
        .collect();
    let lines_with = |separator: &u8| {
        lines.iter().filter(|line| line.trim().as_bytes().contains(separator)).count()
    };
    // Of equals the last is taken, since a start has a comma in it whatever the separator is.
    let separator = b",;\t".iter().copied().max_by_key(lines_with).unwrap_or(b',');
    let mut rows = Vec::new();
    for (line, text) in (1..).zip(&lines) {
        // A spreadsheet may save a million empty rows.
        if text.starts_with("sep=") || text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c))
        {
            continue;
        } else if rows.len() > MOST_ROWS {
            return Err(BadSheet::TooManyStudents);
        }
        let spaced = format!("{} \"", separator as char);
        let text = text.trim_matches(' ').replace(&spaced, &spaced.replace(' ', ""));
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
        rows.push(SheetRow {
            line,
            cells: record.iter().take(MOST_COLUMNS).map(unguarded).collect(),
        });
    }
    rows.retain(|row| row.filled() > 0);
    if rows.is_empty() { Err(BadSheet::Empty) } else { Ok(rows) }
}

/// Drops what tells a spreadsheet that a cell is text: `'007` or `="007"`.
fn unguarded(cell: &str) -> String {
    let cell = cell.trim();
    let is_guarded =
        |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit() || "=+-@".contains(c));
    let quoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(cell.strip_prefix('\'').filter(is_guarded)).unwrap_or(cell).to_owned()
}

pub fn is_rounded(id: &str) -> bool {
    id.to_ascii_uppercase().contains("E+") && id.replace(',', ".").parse::<f64>().is_ok()
}

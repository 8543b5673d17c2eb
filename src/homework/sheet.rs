//! A table as a registry or a spreadsheet saves it: its rows, and what can be wrong with it.

use crate::marking::text_of_page;
use crate::notation::{BadValue, half_width, is_digits, lines};

pub const MAX_STUDENTS: usize = 2000;
pub const MAX_SHEET_BYTES: usize = 4 << 20;
/// A sheet may have titles and a header besides its students.
pub const MAX_ROWS: usize = MAX_STUDENTS + 100;
pub const MAX_COLUMNS: usize = 256;

#[derive(Debug, PartialEq)]
pub enum BadSheet {
    /// It begins as a workbook does, and cannot be opened as one.
    Workbook,
    NotText,
    TooLarge,
    Empty,
    TooManyStudents,
    UnclosedQuote {
        line: usize,
    },
    /// It is not plain which of these columns has the numbers, or which the names.
    UnclearColumns(Vec<ColumnSample>),
    NoSuchColumn {
        wanted: String,
        columns: Vec<ColumnSample>,
    },
    /// The headings stand again from this column on.
    SecondList {
        column: usize,
    },
    /// Several sheets could be the roster, or the one that was asked for is not among these.
    WhichSheet(Vec<String>),
    /// It is a web page with merged rows, or XML, under a workbook's name.
    Markup,
    /// An `.xls` shows numbers with zeros in front, which cannot be read from it.
    PaddedNumbers,
    /// A row that may be a student, with cells that do not fit the columns.
    OddRow {
        line: usize,
    },
    Twice {
        later: RowPlace,
        earlier: RowPlace,
    },
    /// A spreadsheet has turned a long number into something like 2.02E+11.
    RoundedNumber {
        line: usize,
    },
    /// The two copies of a student's number in `assignments.csv` differ.
    TwoNumbers {
        line: usize,
    },
    NoColumn(&'static str),
    Value {
        line: usize,
        column: &'static str,
        why: BadValue,
    },
}

/// What a message shows of a column, so that the teacher can choose it.
#[derive(Debug, PartialEq)]
pub struct ColumnSample {
    /// Columns are numbered from 1.
    pub number: usize,
    /// Its heading, or else its first cell.
    pub text: String,
}

/// Where a row stands. The sheet of a text file has no name.
#[derive(Clone, Debug, PartialEq)]
pub struct RowPlace {
    pub sheet: String,
    pub line: usize,
}

#[derive(Clone)]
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

    /// Its cells, as a message shows them.
    pub fn text(&self) -> String {
        let filled = self.cells.iter().filter(|cell| !cell.is_empty());
        let cells: Vec<&str> = filled.map(String::as_str).collect();
        cells.join(", ")
    }
}

/// The rows of a CSV file that have something in them.
pub fn rows_of_text(text: &str) -> Result<Vec<SheetRow>, BadSheet> {
    if text.contains('\0') {
        return Err(BadSheet::NotText);
    }
    if text.trim_start().starts_with('<') && text.to_lowercase().contains("</table>") {
        return rows_of_web_page(text);
    }
    let plain = plain_text(text);
    let separator = likeliest_separator(&plain);
    // People type a space before a quoted cell.
    let spaced = format!("{} \"", char::from(separator));
    let tight = format!("{}\"", char::from(separator));
    rows_between(separator, &plain.replace(&spaced, &tight))
}

fn rows_of_web_page(html: &str) -> Result<Vec<SheetRow>, BadSheet> {
    let page = text_of_page(html);
    let is_table = page.text.contains('\t') && !page.has_merged_rows;
    if is_table { rows_between(b'\t', &page.text) } else { Err(BadSheet::Markup) }
}

/// Excel's `sep=` line is left empty, so that the other lines keep their numbers.
fn plain_text(text: &str) -> String {
    let mut plain = String::new();
    for line in lines(text) {
        if !line.starts_with("sep=") {
            plain.extend(line.trim_matches(' ').chars().filter_map(plain_character));
        }
        plain.push('\n');
    }
    plain
}

/// The separator is the one that leaves the fewest rows in one piece. The comma loses a tie, since
/// a start has a comma in it whatever the separator is.
fn likeliest_separator(text: &str) -> u8 {
    let rows_in_one_piece = |separator: &u8| {
        let records = reader(*separator, text).into_records().flatten().take(MAX_ROWS);
        records.filter(|record| record.len() == 1 && !record[0].trim().is_empty()).count()
    };
    b"\t;,".iter().copied().min_by_key(rows_in_one_piece).unwrap_or(b',')
}

fn reader(separator: u8, text: &str) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes())
}

fn rows_between(separator: u8, text: &str) -> Result<Vec<SheetRow>, BadSheet> {
    let mut reader = reader(separator, text);
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    let mut bytes_read = 0;
    let mut next_line = 1;
    while reader.read_record(&mut record).map_err(|_| BadSheet::NotText)? {
        let raw = &text[bytes_read..reader.position().byte() as usize];
        let empty_lines = raw.len() - raw.trim_start_matches('\n').len();
        let line = next_line + empty_lines;
        bytes_read += raw.len();
        next_line += raw.matches('\n').count();
        // A quote that is never closed would swallow every student after it.
        if raw.trim().contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(BadSheet::UnclosedQuote { line });
        }
        let cells: Vec<String> = record.iter().take(MAX_COLUMNS).map(tidy_cell).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(SheetRow { line, cells });
        }
        if rows.len() > MAX_ROWS {
            return Err(BadSheet::TooManyStudents);
        }
    }
    if rows.is_empty() { Err(BadSheet::Empty) } else { Ok(rows) }
}

/// Gives ASCII for a full-width form, and `None` for what cannot be seen.
pub fn plain_character(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}' | '\x1a' => None,
        c if c.is_alphabetic() && !('Ａ'..='ｚ').contains(&c) => Some(c),
        c => Some(half_width(c)),
    }
}

/// Puts a cell on one line, and drops what tells a spreadsheet that it is text, as in `'007` or
/// `="007"`.
pub fn tidy_cell(cell: &str) -> String {
    let cell = cell.trim();
    let is_guarded =
        |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit() || "=+-@".contains(c));
    let quoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let bare = quoted.or(cell.strip_prefix('\'').filter(is_guarded)).unwrap_or(cell);
    // A spreadsheet may write the number 12 as 12.0.
    let bare = bare.strip_suffix(".0").filter(|whole| is_digits(whole)).unwrap_or(bare);
    let words: Vec<&str> = bare.split_whitespace().collect();
    words.join(" ")
}

/// Whether a spreadsheet has turned a number into something like 2.02E+11.
pub fn is_rounded(id: &str) -> bool {
    id.to_ascii_uppercase().contains("E+") && id.replace(',', ".").parse::<f64>().is_ok()
}

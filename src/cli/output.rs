//! Writes lines, tables, boards, JSON and CSV to standard output, and notes to standard error.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Exit;
use crate::engine::{Board, Step};
use crate::language::{ascii_fallback, wrapping};

/// Prose is wrapped to this many columns.
const WIDTH: usize = 79;

/// Excel takes a CSV for UTF-8 only if it begins with this.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet runs a cell that begins like a formula. An apostrophe keeps it text.
pub fn escape_formula(cell: &str) -> String {
    let is_formula =
        cell != "-" && cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell.to_owned() }
}

pub struct Output<'a> {
    stdout: BufWriter<Box<dyn Write + 'a>>,
    ascii: bool,
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

impl Output<'_> {
    pub fn new(ascii: bool) -> Self {
        Self { stdout: BufWriter::with_capacity(1 << 16, Box::new(io::stdout())), ascii }
    }

    /// An output like this one, whose results go to `writer`.
    pub fn redirected<'w>(&self, writer: impl Write + 'w) -> Output<'w> {
        Output { stdout: BufWriter::new(Box::new(writer)), ascii: self.ascii }
    }

    /// Runs `print`, and returns its output in place of writing that to standard output.
    pub fn captured(
        &self,
        print: impl FnOnce(&mut Output) -> io::Result<()>,
    ) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        // The writer flushes when it is dropped, and writing to memory cannot fail.
        print(&mut self.redirected(&mut bytes))?;
        Ok(bytes)
    }

    fn ascii_if_asked(&self, text: &str) -> String {
        text.chars().map(|c| if self.ascii { ascii_fallback(c) } else { c }).collect()
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.stdout, "{}", self.ascii_if_asked(text).trim_end())
    }

    /// Writes an empty line, and then a heading.
    pub fn heading(&mut self, text: &str) -> io::Result<()> {
        self.line("")?;
        self.line(text)
    }

    pub fn paragraph(&mut self, indent: &str, text: &str) -> io::Result<()> {
        // Long words are not broken, so that a path or a command can still be copied whole.
        let options = wrapping(text, WIDTH).initial_indent(indent).subsequent_indent(indent);
        self.line(&textwrap::fill(text, options.break_words(false)))
    }

    /// Writes a remark to standard error, after flushing the results so far.
    pub fn note(&mut self, text: &str) -> io::Result<()> {
        self.flush()?;
        // A failure is ignored, since the results are useful even without the remark.
        let _ = writeln!(io::stderr(), "{}", self.ascii_if_asked(text));
        Ok(())
    }

    /// Ends a command that has not done what was asked, with a note that says why.
    pub fn end_with(&mut self, exit: Exit, why: &str) -> anyhow::Result<Exit> {
        self.note(why)?;
        Ok(exit)
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, value)?;
        writeln!(self.stdout)
    }

    /// A row is a list or a tuple. A tuple inside it gives several cells, and `None` an empty one.
    pub fn csv(&mut self, rows: impl IntoIterator<Item: Serialize>) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(&mut self.stdout);
        let written = rows.into_iter().try_for_each(|row| writer.serialize(row));
        // The I/O error is taken out of the CSV error, so that a closed pipe is still recognised.
        written.map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
        writer.flush()
    }

    /// Prints columns two spaces apart. Those listed in `left` align left, and the others right.
    pub fn table(&mut self, indent: &str, rows: &[Vec<String>], left: &[usize]) -> io::Result<()> {
        let widths = column_widths(rows);
        for row in rows {
            let mut cells = Vec::new();
            for (column, cell) in row.iter().enumerate() {
                let gap = " ".repeat(widths[column] - cell.width());
                if left.contains(&column) {
                    cells.push(format!("{cell}{gap}"));
                } else {
                    cells.push(format!("{gap}{cell}"));
                }
            }
            self.line(&format!("{indent}{}", cells.join("  ")))?;
        }
        Ok(())
    }

    /// Prints the numbered board. It formats digits itself, as `write!` would be too slow.
    pub fn board(&mut self, board: &Board) -> io::Result<()> {
        let width = board.size().area().to_string().len() + 1;
        let mut line = vec![b' '; width * usize::from(board.size().cols()) + 1];
        for row in board.rows() {
            line.fill(b' ');
            for (field, &step) in line.chunks_exact_mut(width).zip(row) {
                write_right_aligned(field, step);
            }
            line[width * row.len()] = b'\n';
            self.stdout.write_all(&line)?;
        }
        Ok(())
    }
}

/// Returns the width of each column's widest cell. The rows may differ in length.
fn column_widths(rows: &[Vec<String>]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            widths[column] = widths[column].max(cell.width());
        }
    }
    widths
}

fn write_right_aligned(field: &mut [u8], number: Step) {
    let mut rest = number;
    for digit in field.iter_mut().rev() {
        *digit = b'0' + (rest % 10) as u8;
        rest /= 10;
        if rest == 0 {
            break;
        }
    }
}

//! Standard output and standard error, and the shapes that several commands print.

use std::io::{self, BufWriter, Stdout, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::engine::Board;
use crate::language::{ascii_fallback, wrap};

/// Prose is wrapped to this many columns.
const WIDTH: usize = 79;

/// Excel takes a CSV for UTF-8 only if it begins with this.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet runs a cell that begins like a formula. An apostrophe keeps it text.
pub fn escape_formula(cell: &str) -> String {
    let formula =
        cell != "-" && cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if formula { format!("'{cell}") } else { cell.to_owned() }
}

enum Sink {
    Stdout(Stdout),
    Memory(Vec<u8>),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(stdout) => stdout.write(bytes),
            Self::Memory(memory) => memory.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if let Self::Stdout(stdout) = self { stdout.flush() } else { Ok(()) }
    }
}

pub struct Output {
    stdout: BufWriter<Sink>,
    ascii: bool,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

impl Output {
    pub fn new(ascii: bool) -> Self {
        Self { stdout: BufWriter::with_capacity(1 << 16, Sink::Stdout(io::stdout())), ascii }
    }

    /// What `print` would have put on standard output.
    pub fn captured(&self, print: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<Vec<u8>> {
        let mut out = Self { stdout: BufWriter::new(Sink::Memory(Vec::new())), ascii: self.ascii };
        print(&mut out)?;
        Ok(match out.stdout.into_inner()? {
            Sink::Memory(bytes) => bytes,
            Sink::Stdout(_) => Vec::new(),
        })
    }

    fn styled(&self, text: &str) -> String {
        text.chars().map(|c| if self.ascii { ascii_fallback(c) } else { c }).collect()
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.stdout, "{}", self.styled(text).trim_end())
    }

    pub fn paragraph(&mut self, indent: &str, text: &str) -> io::Result<()> {
        wrap(text, WIDTH - indent.len())
            .iter()
            .try_for_each(|line| self.line(&format!("{indent}{line}")))
    }

    /// A remark for standard error, after the results so far.
    pub fn note(&mut self, text: &str) -> io::Result<()> {
        self.flush()?;
        // With no standard error, the results are still worth having.
        let _ = writeln!(io::stderr(), "{}", self.styled(text));
        Ok(())
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, value)?;
        writeln!(self.stdout)
    }

    pub fn csv<R: IntoIterator<Item: AsRef<[u8]>>>(
        &mut self,
        rows: impl IntoIterator<Item = R>,
    ) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(&mut self.stdout);
        let written = rows.into_iter().try_for_each(|row| writer.write_record(row));
        // Unwrapped, so that a closed pipe is still known for one.
        written.map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
        writer.flush()
    }

    /// Columns two spaces apart. Those in `left` are aligned left, and the others right.
    pub fn table(&mut self, indent: &str, rows: &[Vec<String>], left: &[usize]) -> io::Result<()> {
        let width = |column| {
            rows.iter().filter_map(|row| row.get(column)).map(|c: &String| c.width()).max()
        };
        let widths: Vec<usize> = (0..).map_while(width).collect();
        rows.iter().try_for_each(|row| {
            let pad = |(column, cell): (usize, &String)| {
                let gap = " ".repeat(widths[column] - cell.width());
                if left.contains(&column) { format!("{cell}{gap}") } else { gap + cell }
            };
            let cells: Vec<String> = row.iter().enumerate().map(pad).collect();
            self.line(&format!("{indent}{}", cells.join("  ")))
        })
    }

    /// The numbered board. Digits are written by hand, since `write!` would take most of the time.
    pub fn board(&mut self, board: &Board) -> io::Result<()> {
        let width = board.size().area().to_string().len() + 1;
        let mut line = vec![b' '; width * usize::from(board.size().cols()) + 1];
        for row in board.rows() {
            line.fill(b' ');
            for (field, &step) in line.chunks_exact_mut(width).zip(row) {
                let mut rest = step;
                for digit in field.iter_mut().rev() {
                    *digit = b'0' + (rest % 10) as u8;
                    rest /= 10;
                    if rest == 0 {
                        break;
                    }
                }
            }
            line[width * row.len()] = b'\n';
            self.stdout.write_all(&line)?;
        }
        Ok(())
    }
}

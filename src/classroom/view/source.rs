//! A student's own source, with the line that has just run lit.

use unicode_width::UnicodeWidthChar;

use super::code::coloured;
use super::{Extent, Label, Role, TextRow};
use crate::classroom::listing::Listing;
use crate::language::printable;

/// This many lines stay in sight above and below the lit one.
const MARGIN_LINES: usize = 2;
/// The number of a line, and the sign after it, take this many columns.
const NUMBER_COLUMNS: usize = 4;
const MAX_LINES_OF_OUTPUT: usize = 1000;
const MAX_ROWS_OF_A_LINE: usize = 3;

/// The lines of a source, coloured once for each save.
pub struct ColouredSource {
    lines: Vec<Vec<Label>>,
    /// Each file numbers its lines afresh. These are the lines before each.
    files_begin: Vec<usize>,
}

/// Lines are numbered from 1.
pub struct LitLines {
    pub current: Option<usize>,
    pub role: Role,
    /// The lines that have changed a variable during this tick.
    pub writers: Vec<usize>,
}

pub struct SourceView<'a> {
    pub source: &'a ColouredSource,
    pub lit: LitLines,
    /// The index of the first line that was in sight before.
    pub first_shown: usize,
}

impl ColouredSource {
    pub fn new(source: &str, is_python: bool, files_begin: Vec<usize>) -> Self {
        let text: String = source.lines().map(|line| harmless(line) + "\n").collect();
        let listing = if is_python { Listing::Python } else { Listing::C };
        Self { lines: coloured(&text, listing), files_begin }
    }

    /// What a program has printed, of which the last lines matter most.
    pub fn of_output(output: &str) -> Self {
        let last_lines = output.lines().rev().take(MAX_LINES_OF_OUTPUT);
        let mut lines: Vec<_> =
            last_lines.map(|line| vec![Label::new(harmless(line), Role::Text)]).collect();
        lines.reverse();
        Self { lines, files_begin: Vec::new() }
    }

    pub fn length(&self) -> usize {
        self.lines.len()
    }

    /// Output has no numbers, so that none is taken for a line of the source.
    fn number_of(&self, line: usize) -> String {
        let lines_before = self.files_begin.iter().rfind(|&&before| before < line);
        lines_before.map_or(String::new(), |before| (line - before).to_string())
    }
}

fn harmless(line: &str) -> String {
    printable(&line.trim_start_matches('\u{feff}').trim_end().replace('\t', "    "))
}

impl SourceView<'_> {
    /// The lines keep still for as long as the lit one is in sight. Then it comes to the middle.
    pub fn first_shown(&self, room: Extent) -> usize {
        let rows = usize::from(room.rows);
        let last_first = self.source.lines.len().saturating_sub(rows);
        let Some(lit) = self.lit.current.map(|line| line.saturating_sub(1)) else {
            return self.first_shown.min(last_first);
        };
        let in_sight =
            self.first_shown + MARGIN_LINES..(self.first_shown + rows).saturating_sub(MARGIN_LINES);
        if in_sight.contains(&lit) { self.first_shown } else { lit.saturating_sub(rows / 2) }
            .min(last_first)
    }

    /// The lit line takes more rows if it needs them. Any other is cut short, with a sign of that.
    pub fn text_rows(&self, room: Extent) -> Vec<TextRow> {
        let columns = usize::from(room.columns).saturating_sub(NUMBER_COLUMNS + 1).max(2);
        let mut rows = Vec::new();
        for (index, parts) in self.source.lines.iter().enumerate().skip(self.first_shown(room)) {
            let number = index + 1;
            let is_lit = self.lit.current == Some(number);
            let (sign, role) = match self.lit.role {
                Role::Failed if is_lit => ('!', Some(Role::Failed)),
                Role::Text if is_lit => (' ', None),
                role if is_lit => ('›', Some(role)),
                _ if self.lit.writers.contains(&number) => ('·', Some(Role::Accent)),
                _ => (' ', None),
            };
            let mut margin = format!("{:>3}{sign}", self.source.number_of(number));
            for piece in pieces(parts, columns, if is_lit { MAX_ROWS_OF_A_LINE } else { 1 }) {
                let margin = Label::new(
                    std::mem::replace(&mut margin, " ".repeat(NUMBER_COLUMNS)),
                    Role::Dim,
                );
                rows.push(TextRow { labels: [vec![margin], piece].concat(), role, action: None });
            }
            if rows.len() >= room.rows.into() {
                break;
            }
        }
        rows.truncate(room.rows.into());
        rows
    }
}

/// Cuts a line into at most this many pieces. The last ends with an ellipsis if more was left.
fn pieces(parts: &[Label], columns: usize, most: usize) -> Vec<Vec<Label>> {
    let mut pieces = Vec::new();
    let mut piece: Vec<Label> = Vec::new();
    let mut used = 0;
    for (c, role) in parts.iter().flat_map(|part| part.text.chars().map(|c| (c, part.role))) {
        used += c.width().unwrap_or(0);
        if used > columns && pieces.len() + 1 == most {
            piece.push(Label::new("…", Role::Dim));
            break;
        } else if used > columns {
            pieces.push(std::mem::take(&mut piece));
            used = c.width().unwrap_or(0);
        }
        match piece.last_mut() {
            Some(last) if last.role == role => last.text.push(c),
            _ => piece.push(Label::new(c, role)),
        }
    }
    pieces.push(piece);
    pieces
}

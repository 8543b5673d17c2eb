//! The edits that make a copy. Each write to the board is wrapped where it stands, so it is still
//! one expression, and each of its indices is still worked out once. No edit adds a line.

use std::ops::Range;

use super::arrays::{ArrayName, aliases, likely_boards};
use super::writes::{Access, AccessKind, accesses};
use crate::lab::edits::Edit;
use crate::lab::functions::c_functions;
use crate::lab::statements::{key_reader_edits, loop_probes, probes};
use crate::lab::tokens::{SourceToken, tokens};
use crate::marking::SourceLanguage::{self, C, Cpp, Java, Python};

/// A source whose board has been found.
pub struct WatchedBoard<'a> {
    language: SourceLanguage,
    pub tokens: Vec<SourceToken<'a>>,
    writes: Vec<Access<'a>>,
    /// The names that are declared as arrays of two dimensions.
    declared: Vec<&'a str>,
}

#[derive(Debug, PartialEq)]
pub enum NoBoard {
    NoneFound,
    Several(Vec<String>),
    /// The array that was asked for is never written as `name[x][y]`.
    NeverWritten(String),
    AlreadyInstrumented,
}

/// What a copy tells, besides its writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Probes {
    /// Only that a loop goes round, by which it knows when it is stuck. Any compiler takes these.
    Loops,
    /// Every statement, and the size of the array.
    Statements,
}

impl<'a> WatchedBoard<'a> {
    /// `asked` is what `--board` names.
    pub fn find(
        source: &'a str,
        language: SourceLanguage,
        asked: Option<&str>,
    ) -> Result<Self, NoBoard> {
        let tokens = tokens(source, language);
        if tokens.iter().any(|token| ["board_log", "BoardLog"].contains(&token.text)) {
            return Err(NoBoard::AlreadyInstrumented);
        }
        let accesses = accesses(&tokens, language);
        let mut boards = likely_boards(&tokens, &accesses);
        if let Some(asked) = asked {
            let mut all = boards.iter().copied().chain(accesses.iter().map(ArrayName::of));
            let named = all.find(|board| board.array == asked || board.to_string() == asked);
            boards = vec![named.ok_or_else(|| NoBoard::NeverWritten(asked.into()))?];
        }
        let board = match boards[..] {
            [] => return Err(NoBoard::NoneFound),
            [only] => only,
            _ => return Err(NoBoard::Several(boards.iter().map(ArrayName::to_string).collect())),
        };

        let names = aliases(&tokens, &accesses, board.array);
        let mut writes = Vec::new();
        let mut declared = Vec::new();
        for access in accesses.into_iter().filter(|access| names.contains(access.name)) {
            if access.kind == AccessKind::Declaration {
                declared.push(access.name);
            } else if access.is_write() && access.field == board.field {
                writes.push(access);
            }
        }
        if writes.is_empty() {
            return Err(NoBoard::NeverWritten(board.to_string()));
        }
        Ok(Self { language, tokens, writes, declared })
    }

    /// The board's names, of which there are several if it is passed to a function.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> =
            self.writes.iter().map(|write| ArrayName::of(write).to_string()).collect();
        names.sort();
        names.dedup();
        names
    }

    /// Each line that writes to the board.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<usize> = self.writes.iter().map(|write| self.line_of(write)).collect();
        lines.dedup();
        lines
    }

    /// What a line calls the board.
    pub fn name_at(&self, line: usize) -> ArrayName<'a> {
        let write = self.writes.iter().find(|write| self.line_of(write) == line);
        ArrayName::of(write.unwrap_or(&self.writes[0]))
    }

    fn line_of(&self, write: &Access) -> usize {
        self.tokens[write.array.start].line
    }

    /// A probe comes before the write that its statement begins with.
    pub fn edits(&self, wanted: Probes) -> Vec<Edit> {
        let mut edits = self.probe_edits(wanted);
        for write in &self.writes {
            edits.extend(self.wrapping(write, wanted));
        }
        edits
    }

    /// Python tells its own lines, and in Python and Java a second thread sees a stuck program.
    fn probe_edits(&self, wanted: Probes) -> Vec<Edit> {
        let function = match (self.language, wanted) {
            (Python, _) | (Java, Probes::Loops) => return Vec::new(),
            (Java, Probes::Statements) => "BoardLogSender.line",
            (C | Cpp, _) => "BOARD_LOG_LINE",
        };
        let code: Vec<SourceToken> =
            self.tokens.iter().copied().filter(|token| !token.is_directive).collect();
        let probe = |at: usize| format!("{function}({})", code[at].line);
        let mut edits = Vec::new();
        for function in c_functions(&code) {
            if wanted == Probes::Loops {
                edits.extend(loop_probes(&code, function.body, &probe));
            } else {
                edits.extend(probes(&code, function.body.clone(), self.language, &probe));
                edits.extend(key_reader_edits(&code[function.body]));
            }
        }
        edits
    }

    /// Turns `board[x][y] = n` on line 7 into `board_log(board[board_log_x(x)][board_log_y(y)] = n, 0, 7)`.
    fn wrapping(&self, write: &Access, wanted: Probes) -> Vec<Edit> {
        let wrap = |range: &Range<usize>, before: &str, after: &str| {
            let (first, last) = (self.tokens[range.start], self.tokens[range.end - 1]);
            vec![
                Edit::insertion(first.offset, before.into()),
                Edit::insertion(last.end(), after.into()),
            ]
        };
        let AccessKind::Write { expression, change } = &write.kind else { return Vec::new() };
        let [wrote, row, column] = match (self.language, write.field) {
            // An assignment is no expression in Python, so there the array is wrapped instead.
            (Python, None) => return wrap(&write.array, "BoardLog(", ")"),
            (Python, Some(_)) => return wrap(&write.array, "BoardLog(", ", True)"),
            (Java, _) => ["BoardLog.wrote(", "BoardLog.x(", "BoardLog.y("],
            (C | Cpp, _) => ["board_log(", "board_log_x(", "board_log_y("],
        };
        let [x, y] = &write.indices;
        let name = write.name;
        let row_edits = match self.language {
            _ if wanted == Probes::Loops || write.array.len() > 1 => wrap(x, row, ")"),
            Java => wrap(x, &format!("{row}BoardLogSender.array({name}, "), "))"),
            _ if self.declared.contains(&name) => {
                wrap(x, &format!("{row}(BOARD_LOG_ARRAY({name}), "), "))")
            }
            _ => wrap(x, row, ")"),
        };
        let whole = wrap(expression, wrote, &format!(", {change}, {})", self.line_of(write)));
        [whole, row_edits, wrap(y, column, ")")].concat()
    }
}

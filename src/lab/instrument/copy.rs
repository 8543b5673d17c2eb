//! Writes the copy. Each write to the board is wrapped where it stands, so it is still one
//! expression, and each of its indices is still worked out once.

use std::ops::Range;

use super::arrays::{aliases, likely_boards};
use super::language::logging_code;
use super::writes::{Access, AccessKind, accesses};
use crate::lab::edits::{Edit, edited};
use crate::lab::tokens::{SourceToken, tokens};
use crate::marking::SourceLanguage::{self, Java, Python};

/// The copy stops its program after this many writes, which are plenty to judge it by.
const MAX_WRITES: usize = 200_000;
const C_DECLARATIONS: &str =
    "static int board_log_x(int), board_log_y(int); static long board_log(long, int); ";

pub struct Instrumented {
    pub text: String,
    /// The board's names, of which there are several if it is passed to a function.
    pub names: Vec<String>,
    /// The number and the text of each line of the original that writes to the board.
    pub changed: Vec<(usize, String)>,
}

#[derive(Debug, PartialEq)]
pub enum NoBoard {
    NoneFound,
    Several(Vec<String>),
    /// The array that was asked for is never written as `name[x][y]`.
    NeverWritten(String),
    AlreadyInstrumented,
}

pub fn instrument(
    source: &str,
    language: SourceLanguage,
    board: Option<&str>,
) -> Result<Instrumented, NoBoard> {
    let tokens = tokens(source, language);
    if tokens.iter().any(|token| ["board_log", "BoardLog"].contains(&token.text)) {
        return Err(NoBoard::AlreadyInstrumented);
    }
    let accesses = accesses(&tokens, language);
    let board = match board {
        Some(name) => name,
        None => only_likely_board(&tokens, &accesses)?,
    };
    let names = aliases(&tokens, &accesses, board);
    let writes: Vec<&Access> =
        accesses.iter().filter(|access| access.is_write() && names.contains(access.name)).collect();
    if writes.is_empty() {
        return Err(NoBoard::NeverWritten(board.into()));
    }

    let mut insertions = logger(source, &tokens, language);
    for write in &writes {
        insertions.extend(wrapping(write, &tokens, language));
    }
    Ok(Instrumented {
        text: edited(source, insertions),
        names: names_written(&writes),
        changed: lines_with(&writes, source, &tokens),
    })
}

fn only_likely_board<'a>(
    tokens: &[SourceToken<'a>],
    accesses: &[Access<'a>],
) -> Result<&'a str, NoBoard> {
    let names = likely_boards(tokens, accesses);
    match names[..] {
        [] => Err(NoBoard::NoneFound),
        [only] => Ok(only),
        _ => Err(NoBoard::Several(names.into_iter().map(str::to_owned).collect())),
    }
}

fn names_written(writes: &[&Access]) -> Vec<String> {
    let mut names: Vec<String> = writes.iter().map(|write| write.name.to_owned()).collect();
    names.sort();
    names.dedup();
    names
}

/// Gives the number and the text of each line that has one of these writes.
fn lines_with(writes: &[&Access], source: &str, tokens: &[SourceToken]) -> Vec<(usize, String)> {
    let texts: Vec<&str> = source.lines().collect();
    let mut lines = Vec::new();
    for write in writes {
        let number = tokens[write.array.start].line;
        lines.push((number, texts.get(number - 1).map_or("", |text| text.trim()).to_owned()));
    }
    lines.dedup();
    lines
}

/// Turns `board[x][y] = n` into `board_log(board[board_log_x(x)][board_log_y(y)] = n, 0)`.
fn wrapping(write: &Access, tokens: &[SourceToken], language: SourceLanguage) -> Vec<Edit> {
    let wrap = |range: &Range<usize>, function: &str, more_arguments: &str| {
        let (first, last) = (tokens[range.start], tokens[range.end - 1]);
        [
            Edit::insertion(first.offset, format!("{function}(")),
            Edit::insertion(last.end(), format!("{more_arguments})")),
        ]
    };
    let AccessKind::Write { expression, change } = &write.kind else { return Vec::new() };
    let [wrote, row, column] = match language {
        // An assignment is no expression in Python, so there the array is wrapped instead.
        Python => return wrap(&write.array, "BoardLog", "").into(),
        Java => ["BoardLog.wrote", "BoardLog.x", "BoardLog.y"],
        _ => ["board_log", "board_log_x", "board_log_y"],
    };
    let [x, y] = &write.indices;
    [wrap(expression, wrote, &format!(", {change}")), wrap(x, row, ""), wrap(y, column, "")]
        .concat()
}

/// Adds the code that prints. In C and Java it goes at the end, so that lines keep their numbers.
fn logger(source: &str, tokens: &[SourceToken], language: SourceLanguage) -> Vec<Edit> {
    let line_end = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let code = logging_code(language).replace("MAX_WRITES", &MAX_WRITES.to_string());
    let lines: Vec<&str> = code.lines().collect();
    let code = lines.join(line_end) + line_end;
    let at_the_end = Edit::insertion(source.len(), format!("{line_end}{code}"));
    match language {
        Python => {
            let offset = first_python_statement(tokens).unwrap_or(0);
            vec![Edit::insertion(offset, code + line_end)]
        }
        Java => vec![at_the_end],
        _ => {
            let first = tokens.iter().find(|token| !token.is_directive);
            let offset = first.map_or(0, |token| token.offset);
            vec![Edit::insertion(offset, C_DECLARATIONS.into()), at_the_end]
        }
    }
}

/// Only a docstring and imports from `__future__` have to come before the logger.
fn first_python_statement(tokens: &[SourceToken]) -> Option<usize> {
    for pair in tokens.windows(2) {
        let (token, next) = (pair[0], pair[1]);
        let begins_statement = token.begins_line && token.depth == 0 && token.text != ")";
        let must_lead = token.text.starts_with(['"', '\'']) || next.text == "__future__";
        if begins_statement && !must_lead {
            return Some(token.offset);
        }
    }
    None
}

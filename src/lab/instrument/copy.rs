//! Writes the copy. Each write to the board is wrapped where it stands, so it is still one
//! expression, and each of its indices is still worked out once.

use std::ops::Range;

use super::language::logging_code;
use super::tokens::{Token, tokens};
use super::writes::{Access, AccessKind, accesses, aliases, likely_boards};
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

/// Text to put in before a byte of the source.
type Insertion = (usize, String);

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
    let board = match (board, &likely_boards(&tokens, &accesses)[..]) {
        (Some(name), _) | (None, &[name]) => name,
        (None, []) => return Err(NoBoard::NoneFound),
        (None, several) => {
            return Err(NoBoard::Several(several.iter().map(|&it| it.into()).collect()));
        }
    };
    let names = aliases(&tokens, &accesses, board);
    let writes =
        Vec::from_iter(accesses.iter().filter(|it| it.is_write() && names.contains(it.name)));
    if writes.is_empty() {
        return Err(NoBoard::NeverWritten(board.into()));
    }

    let mut insertions = logger(source, &tokens, language);
    let mut changed = Vec::new();
    for write in &writes {
        insertions.extend(wrapping(write, &tokens, language));
        let line = source[..tokens[write.array.start].offset].matches('\n').count();
        changed.push((line + 1, source.lines().nth(line).unwrap_or_default().trim().to_owned()));
    }
    changed.dedup();
    insertions.sort_by_key(|insertion| insertion.0);
    let (mut text, mut copied) = (String::new(), 0);
    for (offset, inserted) in insertions {
        text.extend([&source[copied..offset], &inserted]);
        copied = offset;
    }
    text += &source[copied..];
    let mut names = Vec::from_iter(writes.iter().map(|write| write.name.to_owned()));
    names.sort();
    names.dedup();
    Ok(Instrumented { text, names, changed })
}

/// Turns `board[x][y] = n` into `board_log(board[board_log_x(x)][board_log_y(y)] = n, 0)`.
fn wrapping(write: &Access, tokens: &[Token], language: SourceLanguage) -> Vec<Insertion> {
    let wrap = |range: &Range<usize>, function: &str, more: &str| {
        let (first, last) = (tokens[range.start], tokens[range.end - 1]);
        [(first.offset, format!("{function}(")), (last.end(), format!("{more})"))]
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
fn logger(source: &str, tokens: &[Token], language: SourceLanguage) -> Vec<Insertion> {
    let line_end = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let code = logging_code(language).replace("MAX_WRITES", &MAX_WRITES.to_string());
    let code = Vec::from_iter(code.lines()).join(line_end) + line_end;
    let at_the_end = (source.len(), format!("{line_end}{code}"));
    match language {
        Python => vec![(first_python_statement(tokens).unwrap_or(0), code + line_end)],
        Java => vec![at_the_end],
        _ => {
            let first = tokens.iter().find(|token| !token.is_directive);
            vec![(first.map_or(0, |token| token.offset), C_DECLARATIONS.into()), at_the_end]
        }
    }
}

/// Only a docstring and imports from `__future__` have to come before the logger.
fn first_python_statement(tokens: &[Token]) -> Option<usize> {
    let must_lead =
        |pair: &[Token]| pair[0].text.starts_with(['"', '\'']) || pair[1].text == "__future__";
    let is_first = |pair: &&[Token]| {
        pair[0].begins_line && pair[0].depth == 0 && pair[0].text != ")" && !must_lead(pair)
    };
    tokens.windows(2).find(is_first).map(|pair| pair[0].offset)
}

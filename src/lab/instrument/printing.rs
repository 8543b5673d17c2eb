//! The copy that `instrument` writes, which prints its log among its own output.

use super::copy::{Probes, WatchedBoard};
use crate::lab::edits::{Edit, edited};
use crate::lab::tokens::SourceToken;
use crate::marking::SourceLanguage;

/// The copy stops its program after this many writes, which are plenty to judge it by.
const MAX_WRITES: usize = 200_000;
pub const C_HEADER: &str = include_str!("../../../assets/instrument/board_log.h");
pub const C_WATCHER: &str = include_str!("../../../assets/instrument/board_log.c");
const C_PRINTER: &str = include_str!("../../../assets/instrument/board_log_print.c");

/// The code that watches the writes, and prints them unless the lab takes that over.
pub fn logging_code(language: SourceLanguage) -> String {
    let code = match language {
        SourceLanguage::C | SourceLanguage::Cpp => &[C_HEADER, C_PRINTER, C_WATCHER].join("\n"),
        SourceLanguage::Java => include_str!("../../../assets/instrument/BoardLog.java"),
        SourceLanguage::Python => include_str!("../../../assets/instrument/board_log.py"),
    };
    code.replace("MAX_WRITES", &MAX_WRITES.to_string())
}

/// The line that a student adds by hand after each write, if the board is not found.
pub fn line_to_add(language: SourceLanguage) -> &'static str {
    match language {
        SourceLanguage::C => r#"printf("board %d %d %d\n", x, y, value);"#,
        SourceLanguage::Cpp => r#"std::cout << "board " << x << ' ' << y << ' ' << value << '\n';"#,
        SourceLanguage::Java => r#"System.out.println("board " + x + " " + y + " " + value);"#,
        SourceLanguage::Python => r#"print("board", x, y, value)"#,
    }
}

/// In C and Java, the compiler gives each line the number that it has in the original.
pub fn printing_copy(source: &str, language: SourceLanguage, board: &WatchedBoard) -> String {
    let code = logging_code(language);
    let (offset, code) = match language {
        SourceLanguage::Java => (source.len(), format!("\n{code}")),
        SourceLanguage::Python => (first_python_statement(&board.tokens).unwrap_or(0), code + "\n"),
        SourceLanguage::C | SourceLanguage::Cpp => {
            let first = after_first_includes(&board.tokens);
            (first.offset, format!("\n{code}#line {}\n", first.line))
        }
    };
    let line_end = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let code = code.replace("\r\n", "\n").replace('\n', line_end);
    edited(source, [vec![Edit::insertion(offset, code)], board.edits(Probes::Loops)].concat())
}

/// Visual C++ skips all that comes before a precompiled header, so those lines stay first.
fn after_first_includes<'a>(tokens: &[SourceToken<'a>]) -> SourceToken<'a> {
    for two in tokens.windows(2) {
        if two[0].begins_line && (two[0].text, two[1].text) != ("#", "include") {
            return two[0];
        }
    }
    tokens[0]
}

/// Only a docstring and imports from `__future__` have to come before the logger.
fn first_python_statement(tokens: &[SourceToken]) -> Option<usize> {
    for pair in tokens.windows(2) {
        let (token, next) = (pair[0], pair[1]);
        let begins_statement = token.begins_line && token.depth == 0 && token.text != ")";
        let is_string = |token: SourceToken| token.text.starts_with(['"', '\'']);
        // A docstring may have a letter before it, as in r"""…""".
        let has_prefix = is_string(next) && token.end() == next.offset && token.text.len() == 1;
        if begins_statement && !(is_string(token) || has_prefix || next.text == "__future__") {
            return Some(token.offset);
        }
    }
    None
}

//! Tells keywords and comments from the rest, as far as our own listings need.

use super::Listing;

const C_KEYWORDS: [&str; 14] = [
    "#define", "#include", "char", "continue", "else", "for", "if", "int", "long", "return",
    "struct", "typedef", "void", "while",
];
const PYTHON_KEYWORDS: [&str; 16] = [
    "False", "None", "True", "and", "class", "def", "else", "for", "global", "if", "import", "in",
    "not", "or", "return", "while",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Keyword,
    Comment,
    Other,
}

/// Splits a whole program into tokens. A comment token may span several lines.
pub fn tokens(source: &str, listing: Listing) -> Vec<(&str, Syntax)> {
    let keywords: &[&str] = if listing.is_python() { &PYTHON_KEYWORDS } else { &C_KEYWORDS };
    let mut tokens = Vec::new();
    let mut rest = source;
    while !rest.is_empty() {
        let comment = comment_length(rest, listing);
        let (token, after) = rest.split_at(comment.unwrap_or_else(|| code_length(rest)));
        let syntax = if comment.is_some() {
            Syntax::Comment
        } else if keywords.contains(&token) {
            Syntax::Keyword
        } else {
            Syntax::Other
        };
        tokens.push((token, syntax));
        rest = after;
    }
    tokens
}

/// Returns the length of the comment that begins `text`, or `None` if it begins with code.
fn comment_length(text: &str, listing: Listing) -> Option<usize> {
    let line_comment = if listing.is_python() { "#" } else { "//" };
    if text.starts_with("/*") {
        Some(text.find("*/").map_or(text.len(), |at| at + "*/".len()))
    } else if text.starts_with(line_comment) {
        Some(text.find('\n').unwrap_or(text.len()))
    } else {
        None
    }
}

/// Returns the length of the word, or of the run of other characters, that begins `text`.
fn code_length(text: &str) -> usize {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '#';
    let is_word = text.starts_with(is_in_word);
    // A slash may begin a comment, so it ends the token. A slash that does not is a token itself.
    let end = text.find(|c| is_in_word(c) != is_word || c == '/');
    end.map_or(text.len(), |at| at.max(1))
}

//! Cuts source into words and signs, leaving out its comments.

use crate::marking::SourceLanguage;

/// Any other sign is one character long.
const LONG_SIGNS: [&str; 17] = [
    "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "^=", "|=", "&=", "++", "--", "->", "::", "&&",
    "||",
];

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A string or a character is one token, with its quotes.
    pub text: &'a str,
    /// Its first byte in the source.
    pub offset: usize,
    /// The brackets that are open around it. A bracket itself is outside its own pair.
    pub depth: usize,
    /// Whether a line has ended before it, with no backslash to join the two.
    pub begins_line: bool,
    /// Whether it is in a line for C's preprocessor.
    pub is_directive: bool,
}

impl Token<'_> {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$')
    }

    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

pub fn tokens(source: &str, language: SourceLanguage) -> Vec<Token<'_>> {
    let is_python = language == SourceLanguage::Python;
    let (mut all, mut rest) = (Vec::new(), source);
    let (mut depth, mut begins_line, mut is_directive) = (0usize, true, false);
    while let Some(first) = rest.chars().next() {
        let skipped = match first {
            '\\' if rest[1..].starts_with("\r\n") => 3,
            '\\' if rest[1..].starts_with('\n') => 2,
            '#' if is_python => rest.find(['\r', '\n']).unwrap_or(rest.len()),
            '/' if !is_python && rest.starts_with("//") => {
                rest.find(['\r', '\n']).unwrap_or(rest.len())
            }
            '/' if !is_python && rest.starts_with("/*") => {
                rest[2..].find("*/").map_or(rest.len(), |end| end + 4)
            }
            '\r' | '\n' => {
                (begins_line, is_directive) = (true, false);
                1
            }
            _ if first.is_whitespace() || first == '\u{feff}' => first.len_utf8(),
            _ => 0,
        };
        if skipped > 0 {
            rest = &rest[skipped..];
            continue;
        }
        let (offset, text) = (source.len() - rest.len(), &rest[..token_length(rest, first)]);
        is_directive |= begins_line && text == "#";
        depth = depth.saturating_sub(usize::from(matches!(text, ")" | "]" | "}")));
        all.push(Token { text, offset, depth, begins_line, is_directive });
        depth += usize::from(matches!(text, "(" | "[" | "{"));
        (rest, begins_line) = (&rest[text.len()..], false);
    }
    all
}

fn token_length(text: &str, first: char) -> usize {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    if first.is_ascii_digit() {
        // C++ may group a number's digits with apostrophes.
        text.find(|c| !is_in_word(c) && c != '\'').unwrap_or(text.len())
    } else if is_in_word(first) {
        text.find(|c| !is_in_word(c)).unwrap_or(text.len())
    } else if first == '"' || first == '\'' {
        string_length(text)
    } else if LONG_SIGNS.iter().any(|sign| text.starts_with(sign)) {
        2
    } else {
        first.len_utf8()
    }
}

/// A string in triple quotes may have several lines. Any other ends with its line at the latest.
fn string_length(text: &str) -> usize {
    let is_triple = text.starts_with("\"\"\"") || text.starts_with("'''");
    let quote = &text[..if is_triple { 3 } else { 1 }];
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, c)) = characters.next() {
        if c == '\\' {
            characters.next();
        } else if text[at..].starts_with(quote) {
            return at + quote.len();
        } else if c == '\n' && !is_triple {
            return at;
        }
    }
    text.len()
}

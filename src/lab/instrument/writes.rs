//! Finds where a program reads, tests and writes its arrays of two dimensions.

use std::ops::Range;

use crate::lab::tokens::{SourceToken, closing_bracket};
use crate::marking::SourceLanguage;

const ASSIGNMENTS: [&str; 8] = ["=", "+=", "-=", "*=", "/=", "^=", "|=", "&="];
/// A bracket after one of these does not make it a function that is called.
const KEYWORDS: [&str; 4] = ["else", "do", "return", "if"];

/// A use of `name[row][column]`, or of a field of that. Every range and place in it counts tokens.
pub struct Access<'a> {
    pub name: &'a str,
    pub field: Option<&'a str>,
    /// The array, with whatever owns it, as in `this->board`.
    pub array: Range<usize>,
    pub indices: [Range<usize>; 2],
    pub kind: AccessKind,
}

#[derive(PartialEq)]
pub enum AccessKind {
    /// `expression` is all of the write. The value that is stored is its own value plus `change`,
    /// which is 0 except after a trailing `++` or `--`.
    Write {
        expression: Range<usize>,
        change: i8,
    },
    /// It is compared for equality, or used as a condition.
    Test,
    Read,
    Declaration,
}

impl Access<'_> {
    pub fn is_write(&self) -> bool {
        matches!(self.kind, AccessKind::Write { .. })
    }
}

struct TokenList<'a, 'b> {
    tokens: &'b [SourceToken<'a>],
    is_python: bool,
    is_java: bool,
}

pub fn accesses<'a>(tokens: &[SourceToken<'a>], language: SourceLanguage) -> Vec<Access<'a>> {
    let source = TokenList {
        tokens,
        is_python: language == SourceLanguage::Python,
        is_java: language == SourceLanguage::Java,
    };
    (0..tokens.len()).filter_map(|at| source.access_at(at)).collect()
}

impl<'a> TokenList<'a, '_> {
    fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// Gives the text of the token `distance` places before this one, or "" if there is none.
    fn text_before(&self, at: usize, distance: usize) -> &'a str {
        at.checked_sub(distance).map_or("", |before| self.text(before))
    }

    fn access_at(&self, at: usize) -> Option<Access<'a>> {
        if !self.tokens[at].is_name() || self.text(at + 1) != "[" {
            return None;
        }
        let indices = self.indices_after(at)?;
        // The bracket that closes the second index is the last token of the element.
        let mut after = indices[1].end + 1;
        let has_field = self.text(after) == "." && self.text(after + 2) != "(";
        let field = has_field.then(|| self.text(after + 1));
        if has_field {
            after += 2;
        }
        if indices.iter().any(Range::is_empty)
            || after > self.tokens.len()
            || ["[", ".", "->"].contains(&self.text(after))
        {
            return None;
        }
        let begins = self.beginning_of_owner(at);
        let kind = self.kind(begins, after);
        Some(Access { name: self.text(at), field, array: begins..at + 1, indices, kind })
    }

    /// Finds the two indices after an array's name, if it has two.
    fn indices_after(&self, name: usize) -> Option<[Range<usize>; 2]> {
        let first_begins = name + 2;
        let first_ends = closing_bracket(self.tokens, name + 1);
        if self.text(first_ends + 1) == "[" {
            let second_ends = closing_bracket(self.tokens, first_ends + 1);
            return Some([first_begins..first_ends, first_ends + 2..second_ends]);
        }
        if !self.is_python {
            return None;
        }
        // NumPy's arrays, and dictionaries, take both indices in one pair of brackets.
        let inside = self.tokens[name].depth + 1;
        let is_comma = |&at: &usize| self.text(at) == "," && self.tokens[at].depth == inside;
        let comma = (first_begins..first_ends).find(is_comma)?;
        Some([first_begins..comma, comma + 1..first_ends])
    }

    /// Goes back over `game.`, `this->`, `games[k].` and the like.
    fn beginning_of_owner(&self, mut at: usize) -> usize {
        // In Java an arrow comes before a lambda's body, or a case's.
        let signs: &[&str] = if self.is_java { &["."] } else { &[".", "->", "::"] };
        while at >= 2 && signs.contains(&self.text(at - 1)) {
            let mut owner = at - 2;
            while owner > 0 && ["]", ")"].contains(&self.text(owner)) {
                let open = self.opening_bracket(owner);
                let before = self.tokens[open.saturating_sub(1)];
                let is_called_or_indexed =
                    before.text == "]" || (before.is_name() && !KEYWORDS.contains(&before.text));
                if !is_called_or_indexed {
                    return open;
                }
                owner = open.saturating_sub(1);
            }
            at = owner;
        }
        at
    }

    /// Gives the place of the bracket that this one closes, or else the beginning of the source.
    fn opening_bracket(&self, close: usize) -> usize {
        let is_outside = |&at: &usize| self.tokens[at].depth <= self.tokens[close].depth;
        (0..close).rfind(is_outside).unwrap_or(0)
    }

    /// Says what is done with the element that these tokens name.
    fn kind(&self, begins: usize, after: usize) -> AccessKind {
        let write = |expression, change| AccessKind::Write { expression, change };
        if self.is_python && self.is_python_target(begins, after) {
            return write(begins..after, 0);
        }
        if self.is_tested(begins, after) {
            return AccessKind::Test;
        }
        if self.is_python {
            return AccessKind::Read;
        }
        let next = self.text(after);
        match (self.text_before(begins, 1), next) {
            _ if self.is_declared(begins) => AccessKind::Declaration,
            (_, "=") if self.text(after + 1) == "{" => AccessKind::Read,
            ("++" | "--", _) => write(begins - 1..after, 0),
            (_, "++") => write(begins..after + 1, 1),
            (_, "--") => write(begins..after + 1, -1),
            _ if ASSIGNMENTS.contains(&next) => write(begins..self.end_of_expression(after), 0),
            _ => AccessKind::Read,
        }
    }

    /// A name is being declared if it stands outside every function, or just after a type.
    fn is_declared(&self, begins: usize) -> bool {
        let Some(before) = begins.checked_sub(1).map(|at| self.tokens[at]) else { return false };
        let is_type = before.is_name() && !KEYWORDS.contains(&before.text);
        let is_global = self.tokens[begins].depth == 0 && [",", "}"].contains(&before.text);
        !before.is_directive && (is_type || is_global)
    }

    /// Decides by the tokens on each side of the element.
    fn is_tested(&self, begins: usize, after: usize) -> bool {
        match (self.text_before(begins, 1), self.text(after)) {
            ("!" | "not" | "==" | "!=", _) | (_, "==" | "!=" | "is") => true,
            ("if" | "and" | "or", ":" | "and" | "or") => true,
            ("&&" | "||", ")" | "&&" | "||") | ("(", "&&" | "||") => true,
            ("(", ")") => self.text_before(begins, 2) == "if",
            _ => false,
        }
    }

    /// Python may assign to several things at once, as in `board[x][y], step = step, step + 1`.
    fn is_python_target(&self, begins: usize, after: usize) -> bool {
        let next = self.text(after);
        self.tokens[begins].depth == 0
            && (ASSIGNMENTS.contains(&next) || (next == "," && self.statement_assigns_after(after)))
    }

    /// Whether an `=` comes between this token and the end of its Python statement.
    fn statement_assigns_after(&self, at: usize) -> bool {
        for token in self.tokens[at..].iter().filter(|token| token.depth == 0) {
            if token.begins_line || [";", ":"].contains(&token.text) {
                return false;
            }
            if token.text == "=" {
                return true;
            }
        }
        false
    }

    fn end_of_expression(&self, sign: usize) -> usize {
        let SourceToken { depth, is_directive, .. } = self.tokens[sign];
        let is_end = |&at: &usize| {
            let token = self.tokens[at];
            token.depth < depth
                || (token.depth == depth && [";", ","].contains(&token.text))
                || (is_directive && token.begins_line)
        };
        (sign + 1..self.tokens.len()).find(is_end).unwrap_or(self.tokens.len())
    }
}

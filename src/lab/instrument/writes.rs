//! Finds where a program writes to an array of two dimensions, and which array is its board.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::tokens::Token;
use crate::marking::SourceLanguage;

const ASSIGNMENTS: [&str; 8] = ["=", "+=", "-=", "*=", "/=", "^=", "|=", "&="];
const KEYWORDS: [&str; 4] = ["else", "do", "return", "if"];

/// A use of `name[row][column]`. Every range and place in it counts tokens.
pub struct Access<'a> {
    pub name: &'a str,
    /// The array, with whatever owns it, as in `this->board`.
    pub array: Range<usize>,
    pub indices: [Range<usize>; 2],
    pub kind: AccessKind,
}

#[derive(PartialEq)]
pub enum AccessKind {
    /// `expression` is all of the write. Its own value plus `change` is the value stored, which
    /// differ after a trailing `++` or `--`.
    Write {
        expression: Range<usize>,
        change: i8,
    },
    /// It is compared for equality, or used as a condition.
    Test,
    Read,
}

impl Access<'_> {
    pub fn is_write(&self) -> bool {
        matches!(self.kind, AccessKind::Write { .. })
    }
}

struct Source<'a, 'b> {
    tokens: &'b [Token<'a>],
    is_python: bool,
}

pub fn accesses<'a>(tokens: &[Token<'a>], language: SourceLanguage) -> Vec<Access<'a>> {
    let source = Source { tokens, is_python: language == SourceLanguage::Python };
    (0..tokens.len()).filter_map(|at| source.access_at(at)).collect()
}

/// The arrays that may be the board. A table such as `path[k][0]` is never written at a square that
/// varies both ways, and of two arrays that are, the board is the one that is tested.
pub fn likely_boards<'a>(tokens: &[Token<'a>], accesses: &[Access<'a>]) -> Vec<&'a str> {
    let varies = |index: &Range<usize>| tokens[index.clone()].iter().any(Token::is_name);
    let is_marked = |access: &&Access| access.is_write() && access.indices.iter().all(varies);
    let mut names = Vec::new();
    for access in accesses.iter().filter(is_marked) {
        if !names.iter().any(|&known| aliases(tokens, accesses, known).contains(access.name)) {
            names.push(access.name);
        }
    }
    let is_tested = |name: &&str| {
        let aliases = aliases(tokens, accesses, name);
        accesses.iter().any(|it| aliases.contains(it.name) && it.kind == AccessKind::Test)
    };
    let tested = Vec::from_iter(names.iter().copied().filter(is_tested));
    if tested.is_empty() { names } else { tested }
}

/// An array's names: its own, and those of the parameters that it is passed as.
pub fn aliases<'a>(
    tokens: &[Token<'a>],
    accesses: &[Access<'a>],
    name: &'a str,
) -> BTreeSet<&'a str> {
    let arrays = BTreeSet::from_iter(accesses.iter().map(|access| access.name));
    // For each function and position: the arrays that stand there, and whether one is a parameter.
    let mut places: BTreeMap<(&str, usize), (BTreeSet<&str>, bool)> = BTreeMap::new();
    let source = Source { tokens, is_python: false };
    for open in (1..tokens.len()).filter(|&at| tokens[at].text == "(" && tokens[at - 1].is_name()) {
        let (function, close) = (tokens[open - 1].text, source.closing(open));
        let is_method = source.text(open + 1) == "self";
        let is_definition = source.text(open.wrapping_sub(2)) == "def"
            || (source.text(close + 1) == "{"
                && !["if", "for", "while", "switch"].contains(&function));
        let inside = tokens[open].depth + 1;
        let arguments = tokens[open + 1..close].split(|it| it.text == "," && it.depth == inside);
        for (position, argument) in
            arguments.skip(usize::from(is_method && is_definition)).enumerate()
        {
            let whole = if is_definition {
                argument
            } else {
                &argument[argument.len().saturating_sub(1)..]
            };
            let place = places.entry((function, position)).or_default();
            place.0.extend(whole.iter().map(|it| it.text).filter(|text| arrays.contains(text)));
            place.1 |= is_definition;
        }
    }
    let mut names = BTreeSet::from([name]);
    // A function that is given several arrays, such as one that prints them, joins none of them.
    let pairs =
        Vec::from_iter(places.into_values().filter(|it| it.1 && it.0.len() == 2).map(|it| it.0));
    while let Some(pair) = pairs.iter().find(|pair| pair.intersection(&names).count() == 1) {
        names.extend(pair);
    }
    names
}

impl<'a> Source<'a, '_> {
    fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// The bracket that closes this one, or the end of the source.
    fn closing(&self, open: usize) -> usize {
        let is_outside = |&at: &usize| self.tokens[at].depth <= self.tokens[open].depth;
        (open + 1..self.tokens.len()).find(is_outside).unwrap_or(self.tokens.len())
    }

    fn access_at(&self, at: usize) -> Option<Access<'a>> {
        if !self.tokens[at].is_name() || self.text(at + 1) != "[" {
            return None;
        }
        let first_end = self.closing(at + 1);
        let inside = self.tokens[at].depth + 1;
        let comma =
            (at + 2..first_end).find(|&it| self.text(it) == "," && self.tokens[it].depth == inside);
        let (indices, after) = match comma {
            _ if self.text(first_end + 1) == "[" => {
                let second_end = self.closing(first_end + 1);
                ([at + 2..first_end, first_end + 2..second_end], second_end + 1)
            }
            // NumPy's arrays, and dictionaries, take both indices in one pair of brackets.
            Some(comma) if self.is_python => ([at + 2..comma, comma + 1..first_end], first_end + 1),
            _ => return None,
        };
        if indices.iter().any(Range::is_empty)
            || after > self.tokens.len()
            || ["[", "."].contains(&self.text(after))
        {
            return None;
        }
        let begins = self.beginning_of_owner(at);
        let kind = self.kind(begins, after)?;
        Some(Access { name: self.text(at), array: begins..at + 1, indices, kind })
    }

    /// Goes back over `game.`, `this->`, `games[k].` and the like.
    fn beginning_of_owner(&self, mut at: usize) -> usize {
        while at >= 2 && [".", "->", "::"].contains(&self.text(at - 1)) {
            let mut owner = at - 2;
            while owner > 0 && ["]", ")"].contains(&self.text(owner)) {
                let is_outside = |&it: &usize| self.tokens[it].depth <= self.tokens[owner].depth;
                let open = (0..owner).rfind(is_outside).unwrap_or(0);
                let before = self.tokens[open.saturating_sub(1)];
                if !(before.is_name() && !KEYWORDS.contains(&before.text) || before.text == "]") {
                    return open;
                }
                owner = open.saturating_sub(1);
            }
            at = owner;
        }
        at
    }

    /// What is done with the element that these tokens name. Gives `None` for a declaration.
    fn kind(&self, begins: usize, after: usize) -> Option<AccessKind> {
        let (before, next) = (self.text(begins.wrapping_sub(1)), self.text(after));
        let write = |expression, change| Some(AccessKind::Write { expression, change });
        match (before, next) {
            _ if self.is_python && self.is_python_target(begins, after) => write(begins..after, 0),
            ("!" | "not" | "==" | "!=", _) | (_, "==" | "!=" | "is") => Some(AccessKind::Test),
            ("if" | "and" | "or", ":" | "and" | "or") => Some(AccessKind::Test),
            ("&&" | "||", ")" | "&&" | "||") | ("(", "&&" | "||") => Some(AccessKind::Test),
            ("(", ")") if self.text(begins.wrapping_sub(2)) == "if" => Some(AccessKind::Test),
            _ if self.is_python => Some(AccessKind::Read),
            ("++" | "--", _) => write(begins - 1..after, 0),
            (_, "++") => write(begins..after + 1, 1),
            (_, "--") => write(begins..after + 1, -1),
            (_, "=") if self.text(after + 1) == "{" => None,
            _ if ASSIGNMENTS.contains(&next) => write(begins..self.end_of_expression(after), 0),
            _ => Some(AccessKind::Read),
        }
    }

    /// Python may assign to several things at once, as in `board[x][y], step = step, step + 1`.
    fn is_python_target(&self, begins: usize, after: usize) -> bool {
        let goes_on =
            |it: &&Token| it.depth > 0 || !(it.begins_line || [";", ":"].contains(&it.text));
        let mut statement = self.tokens[after..].iter().take_while(goes_on);
        self.tokens[begins].depth == 0
            && (ASSIGNMENTS.contains(&self.text(after))
                || (self.text(after) == "," && statement.any(|it| it.text == "=" && it.depth == 0)))
    }

    fn end_of_expression(&self, sign: usize) -> usize {
        let Token { depth, is_directive, .. } = self.tokens[sign];
        let is_end = |&at: &usize| {
            let token = self.tokens[at];
            token.depth < depth
                || (token.depth == depth && [";", ","].contains(&token.text))
                || (is_directive && token.begins_line)
        };
        (sign + 1..self.tokens.len()).find(is_end).unwrap_or(self.tokens.len())
    }
}

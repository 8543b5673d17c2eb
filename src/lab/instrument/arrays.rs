//! Which of a program's arrays is its board, and what other names that array has.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;

use super::writes::{Access, AccessKind};
use crate::lab::tokens::{SourceToken, closing_bracket};

/// A bracket and a block follow each of these, as they follow the name of a function.
const BLOCK_KEYWORDS: [&str; 4] = ["if", "for", "while", "switch"];

/// The arrays that stand at one position in a function's brackets, in its calls and its definition.
#[derive(Default)]
struct ArraysAtPosition<'a> {
    names: BTreeSet<&'a str>,
    /// Whether the function's definition is in this source.
    is_defined: bool,
}

/// An array, or one field of each of its elements.
#[derive(Clone, Copy)]
pub struct ArrayName<'a> {
    pub array: &'a str,
    pub field: Option<&'a str>,
}

impl<'a> ArrayName<'a> {
    pub fn of(access: &Access<'a>) -> Self {
        Self { array: access.name, field: access.field }
    }

    /// Such as `grid[0][4]`.
    pub fn element(self, (x, y): (i32, i32)) -> String {
        let field = self.field.map_or(String::new(), |field| format!(".{field}"));
        format!("{}[{x}][{y}]{field}", self.array)
    }
}

impl fmt::Display for ArrayName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.field {
            Some(field) => write!(f, "{}.{field}", self.array),
            None => write!(f, "{}", self.array),
        }
    }
}

/// Lists the arrays that may be the board. A table such as `path[k][0]` is never written at a square
/// that varies both ways, and of two arrays that are, the board is the one that is tested.
pub fn likely_boards<'a>(
    tokens: &[SourceToken<'a>],
    accesses: &[Access<'a>],
) -> Vec<ArrayName<'a>> {
    let varies = |index: &Range<usize>| tokens[index.clone()].iter().any(SourceToken::is_name);
    let mut written = Vec::new();
    let mut tested = Vec::new();
    let mut seen = BTreeSet::new();
    for write in accesses.iter().filter(|access| access.is_write()) {
        if !write.indices.iter().all(varies) || seen.contains(&(write.name, write.field)) {
            continue;
        }
        let names = aliases(tokens, accesses, write.name);
        seen.extend(names.iter().map(|&name| (name, write.field)));
        written.push(ArrayName::of(write));
        let is_its_test = |access: &Access| {
            access.kind == AccessKind::Test
                && names.contains(access.name)
                && access.field == write.field
        };
        if accesses.iter().any(is_its_test) {
            tested.push(ArrayName::of(write));
        }
    }
    if tested.is_empty() { written } else { tested }
}

/// Gives an array's names: its own, and those of the parameters that it is passed as.
pub fn aliases<'a>(
    tokens: &[SourceToken<'a>],
    accesses: &[Access<'a>],
    name: &'a str,
) -> BTreeSet<&'a str> {
    let mut pairs = Vec::new();
    for position in arrays_at_positions(tokens, accesses) {
        // A function that is given several arrays, such as one that prints them, joins none of them.
        if position.is_defined && position.names.len() == 2 {
            pairs.push(position.names);
        }
    }
    let mut names = BTreeSet::from([name]);
    while let Some(pair) = pairs.iter().find(|pair| pair.intersection(&names).count() == 1) {
        names.extend(pair);
    }
    names
}

/// Gives one answer for each parameter of each function that the source calls or defines.
fn arrays_at_positions<'a>(
    tokens: &[SourceToken<'a>],
    accesses: &[Access<'a>],
) -> Vec<ArraysAtPosition<'a>> {
    let arrays: BTreeSet<&str> = accesses.iter().map(|access| access.name).collect();
    let mut positions: BTreeMap<(&str, usize), ArraysAtPosition> = BTreeMap::new();
    for open in 1..tokens.len() {
        let function = tokens[open - 1];
        if tokens[open].text != "(" || !function.is_name() {
            continue;
        }
        let is_definition = is_definition(tokens, open);
        for (index, argument) in arguments(tokens, open, is_definition).into_iter().enumerate() {
            let position = positions.entry((function.text, index)).or_default();
            position.is_defined |= is_definition;
            // In a call only the last token can name the whole array, as in `game.board`.
            let first = if is_definition { 0 } else { argument.len().saturating_sub(1) };
            for token in &argument[first..] {
                if arrays.contains(token.text) {
                    position.names.insert(token.text);
                }
            }
        }
    }
    positions.into_values().collect()
}

/// Whether the bracket at `open` begins the parameters of a function, and not a call.
fn is_definition(tokens: &[SourceToken], open: usize) -> bool {
    let follows_def = open >= 2 && tokens[open - 2].text == "def";
    let next = tokens.get(closing_bracket(tokens, open) + 1);
    let has_block = next.is_some_and(|token| token.text == "{");
    follows_def || (has_block && !BLOCK_KEYWORDS.contains(&tokens[open - 1].text))
}

/// Splits what stands in the brackets at `open`. A definition's `self` is left out, since no call
/// has it.
fn arguments<'a, 'b>(
    tokens: &'b [SourceToken<'a>],
    open: usize,
    is_definition: bool,
) -> Vec<&'b [SourceToken<'a>]> {
    let inside = &tokens[open + 1..closing_bracket(tokens, open)];
    let depth = tokens[open].depth + 1;
    let mut arguments: Vec<&[SourceToken]> =
        inside.split(|token| token.text == "," && token.depth == depth).collect();
    if is_definition && inside.first().is_some_and(|token| token.text == "self") {
        arguments.remove(0);
    }
    arguments
}

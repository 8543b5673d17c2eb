//! Selects a part of a listing, by the names that it defines or by its line numbers.

use std::ops::Range;

use super::{Listing, Syntax, tokens};

/// An excerpt runs from the beginning of one definition or line to the end of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    first: Bound,
    last: Bound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Bound {
    /// The name of a function, a type or a global variable. Letter case is ignored.
    Name(String),
    /// A line number, counted from 1.
    Line(usize),
}

impl Excerpt {
    /// Parses text such as `Push`, `Push-Pop`, `21` or `21-24`.
    pub fn new(text: &str) -> Self {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        Self { first: Bound::new(first), last: Bound::new(last) }
    }

    /// Returns the indices of the excerpt's lines, or `None` if a bound is missing or out of order.
    pub fn find(&self, lines: &[&str], listing: Listing) -> Option<Range<usize>> {
        let first = self.first.find(lines, listing)?;
        let last = self.last.find(lines, listing)?;
        (first.start <= last.start).then_some(first.start..last.end)
    }
}

impl Bound {
    fn new(text: &str) -> Self {
        match text.parse() {
            Ok(number) => Self::Line(number),
            Err(_) => Self::Name(text.into()),
        }
    }

    fn find(&self, lines: &[&str], listing: Listing) -> Option<Range<usize>> {
        match *self {
            Self::Line(number) if (1..=lines.len()).contains(&number) => Some(number - 1..number),
            Self::Line(_) => None,
            Self::Name(ref name) => find_definition(name, lines, listing),
        }
    }
}

/// A definition is the first unindented line with the name, and the indented lines after it.
fn find_definition(name: &str, lines: &[&str], listing: Listing) -> Option<Range<usize>> {
    let continues = |line: &str| line.starts_with([' ', '}']);
    let is_name = |&(token, syntax): &(&str, Syntax)| {
        syntax == Syntax::Other && token.eq_ignore_ascii_case(name)
    };
    let defines = |line: &&str| !continues(line) && tokens(line, listing).iter().any(is_name);
    let start = lines.iter().position(defines)?;
    let length = lines[start + 1..].iter().take_while(|line| continues(line)).count();
    Some(start..start + 1 + length)
}

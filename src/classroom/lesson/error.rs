use crate::engine::{BadPath, Tick};
use crate::notation::BadValue;

/// A mistake in a lesson's file.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    /// From 1.
    pub line: usize,
    pub kind: ErrorKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ErrorKind {
    TooLarge,
    NoPages,
    NoTitle,
    OutsideAPage,
    EmptyPart,
    SecondSetting,
    UnknownWord(String),
    /// This word needs a value after it.
    NoValue(String),
    BadValue(String, BadValue),
    BadPath(BadPath),
    /// The program has no such definition or line.
    NoSuchLines(String),
    NoSuchFunction(String),
    /// The next tick never calls that function, or ends before that line.
    LineNotReached,
    /// Where only what is shown can be chosen.
    SetsTheSearch,
    /// It could be a size or a tick.
    BareNumber(String),
    /// `step` is an element to show, and this number follows it.
    NumberedStep(String),
    /// The second word takes back the first.
    Contradiction(String, String),
    /// It needs the plain strategy with no mistake.
    NeedsPlain(String),
    /// It can be changed only where a search begins.
    NeedsNewSearch(String),
    TwoPanes,
    PlaysBackwards,
    UnknownFigure(String),
    UnclosedFigure,
    TooManySearches,
    OutOfReach,
    /// Its stretch plays for this many seconds.
    PlaysTooLong(f64),
    /// The search ends at this tick.
    PastTheEnd(Tick),
}

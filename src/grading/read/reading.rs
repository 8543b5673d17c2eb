//! One way to read a log: what the lines of each statement mean, and how well that fits them.

use std::sync::Arc;

use super::log_line::{LogLine, Statement};
use crate::grading::moves::{Convention, LineFit, LogEvent, MoveMaker};

/// A line that makes no sense weighs as much as this many that do.
const NONSENSE_WEIGHT: isize = 4;
/// A reading fits if no more than one line in this many is nonsense.
const TOLERANCE: usize = 20;
/// A run that gets no further is no run.
const FEWEST_SQUARES: usize = 4;
/// A reading is given up after this much nonsense.
const MOST_NONSENSE: usize = 600;

/// The readings that fit a file's log best, and equally well. The likeliest is first.
pub struct Log {
    pub readings: Vec<Arc<Reading>>,
    /// Whether its lines may as well be a route, and so are read as one too.
    pub may_be_route: bool,
}

/// With the places of the square and the step among a line's numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Start(usize),
    Push(usize),
    Leap { from: usize, to: usize },
    Pop(Option<usize>),
    At(usize, Option<usize>),
    Path,
}

#[derive(Clone, PartialEq)]
pub struct Reading {
    pub meanings: Vec<(Statement, Meaning)>,
    pub convention: Convention,
    pub examples: Examples,
    /// Whether its lines are in the one form that we document, and so need no guess.
    pub is_certain: bool,
}

/// The first line of each kind, for saying how a log was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Examples {
    pub start: Option<String>,
    pub pushes: Vec<String>,
    pub pops: Vec<String>,
    pub positions: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Fit {
    lines: usize,
    confirmed: usize,
    odd_leaps: usize,
    pub nonsense: usize,
    deepest: usize,
    pub backoffs: usize,
    /// Whether a path grew longer than its squares allow.
    pub overflows: bool,
}

impl Fit {
    pub fn score(self) -> isize {
        self.confirmed as isize
            - NONSENSE_WEIGHT * self.nonsense as isize
            - isize::from(self.has_odd_leap())
    }

    pub fn has_odd_leap(self) -> bool {
        self.odd_leaps > 0
    }

    pub fn is_good(self) -> bool {
        self.deepest >= FEWEST_SQUARES
            && self.confirmed >= self.odd_leaps.max(FEWEST_SQUARES - 1)
            && self.nonsense * TOLERANCE <= self.lines
    }
}

impl Reading {
    pub fn new(meanings: Vec<(Statement, Meaning)>, convention: Convention) -> Self {
        Self { meanings, convention, examples: Examples::default(), is_certain: false }
    }

    /// A pop names the square that it returns to.
    pub fn of_trace() -> Self {
        let meanings =
            vec![(Statement::PUSH, Meaning::Push(0)), (Statement::POP, Meaning::Pop(Some(0)))];
        Self::new(meanings, Convention::Entered)
    }

    pub fn of_boards(convention: Convention) -> Self {
        Self::new(vec![(Statement::PUSH, Meaning::At(0, Some(2)))], convention)
    }

    pub fn with(&self, statement: Statement, meaning: Meaning) -> Self {
        Self::new([&self.meanings[..], &[(statement, meaning)]].concat(), self.convention)
    }

    /// Other ways to take the same lines. They confirm fewer moves, and may still be what was meant.
    pub fn variants(&self) -> Vec<Self> {
        let (main, Meaning::Push(at)) = self.meanings[0] else { return Vec::new() };
        let mut variants = vec![Self { convention: Convention::Spots, ..self.clone() }];
        if self.meanings.iter().any(|known| known.1 == Meaning::Pop(None)) {
            // What was taken for a pop may tell of a direction that was refused.
            variants.push(Self::new(vec![(main, Meaning::At(at, None))], Convention::Returns));
        }
        variants
    }

    pub fn meaning(&self, statement: Statement) -> Option<Meaning> {
        self.meanings.iter().find(|known| known.0 == statement).map(|known| known.1)
    }

    pub fn names_its_start(&self) -> bool {
        self.meanings.iter().any(|known| {
            matches!(known.1, Meaning::Start(_) | Meaning::Leap { .. } | Meaning::Path)
        })
    }

    pub fn event(&self, line: &LogLine) -> Option<LogEvent> {
        Some(match self.meaning(line.statement)? {
            Meaning::Start(at) => LogEvent::Start(line.pair(at)),
            Meaning::Push(at) => LogEvent::Push(line.pair(at)),
            Meaning::Leap { from, to } => {
                LogEvent::Leap { from: line.pair(from), to: line.pair(to) }
            }
            Meaning::Pop(at) => LogEvent::Pop(at.map(|at| line.pair(at))),
            Meaning::At(at, step) => {
                LogEvent::At(line.pair(at), step.map(|step| line.numbers[step]))
            }
            Meaning::Path => {
                LogEvent::Path { start: line.pair(3), last: line.pair(0), step: line.numbers[2] }
            }
        })
    }

    pub fn fit(&self, lines: &[LogLine]) -> Fit {
        let (mut fit, mut maker) = (Fit::default(), MoveMaker::new(self.convention));
        // A back-off that names no square counts once a knight's move has followed from it.
        let (mut unconfirmed, mut deepest) = (0, 0);
        for event in lines.iter().filter_map(|line| self.event(line)) {
            if maker.begins_anew(event) {
                fit.nonsense += usize::from(deepest < FEWEST_SQUARES);
                fit.backoffs += maker.backoffs;
                (maker, deepest, unconfirmed) = (MoveMaker::new(self.convention), 0, 0);
            }
            match maker.follow(event) {
                LineFit::Confirmed => fit.confirmed += 1 + std::mem::take(&mut unconfirmed),
                LineFit::Unconfirmed => unconfirmed += 1,
                LineFit::Neutral => {}
                LineFit::OddLeap => fit.odd_leaps += 1,
                LineFit::Nonsense => (fit.nonsense, unconfirmed) = (fit.nonsense + 1, 0),
            }
            deepest = deepest.max(maker.path.len());
            (fit.lines, fit.deepest) = (fit.lines + 1, fit.deepest.max(deepest));
            if fit.nonsense > MOST_NONSENSE {
                break;
            }
        }
        let is_overfull = maker.span.is_some_and(|span| span.is_filled_by(maker.path.len() / 2));
        Fit { backoffs: fit.backoffs + maker.backoffs, overflows: is_overfull, ..fit }
    }
}

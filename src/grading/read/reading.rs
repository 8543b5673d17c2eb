//! A log of moves, in any words. Lines printed by one statement share a pattern. Each way of reading
//! the commonest patterns is tried, and the one that makes most sense as knight's moves is kept.

use std::hash::Hasher;

use rustc_hash::{FxHashMap, FxHasher};

use super::counts::stated_count;
use crate::grading::trail::{Convention, Pair, Said, Trail};

const MOST_NUMBERS: usize = 8;
const LONGEST_LINE: usize = 300;
/// Readings are compared on this many lines of the log, and on this many of its patterns.
const TRIAL_LINES: usize = 600;
const MAIN_PATTERNS: usize = 5;
const MOST_PATTERNS: usize = 24;
/// A reading fits if no more than one line in this many is nonsense.
const TOLERANCE: usize = 20;

const PUSH_WORDS: [&str; 4] = ["push", "入栈", "进栈", "压"];
/// They tell a log that has not backed off yet from a route with a square on each line.
const MOVE_WORDS: [&str; 10] = [
    "move to",
    "moved to",
    "moving to",
    "go to",
    "jump to",
    "enter",
    "走到",
    "跳到",
    "移动到",
    "前进",
];
const REJECT_WORDS: [&str; 10] =
    ["block", "reject", "invalid", "skip", "already", "out of", "越界", "出界", "不可", "已访问"];
const POP_WORDS: [&str; 12] =
    ["pop", "back", "undo", "retreat", "remove", "leav", "return", "出栈", "退", "回", "弹", "撤"];

/// A hash of a line's letters, and how many numbers it has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern(u64, usize);

#[derive(Clone, Copy)]
pub struct LogLine {
    pub pattern: Pattern,
    numbers: [i32; MOST_NUMBERS],
    /// Whether it lists the whole path. Its numbers are then the last square, the step and the start.
    is_path: bool,
}

impl LogLine {
    /// `None` for a line that cannot be one of a log.
    pub fn of(text: &str) -> Option<Self> {
        Self::of_path(text).or_else(|| Self::of_words(text))
    }

    /// What Python prints for a list of squares: `[(0, 0), (1, 2)]`.
    fn of_path(text: &str) -> Option<Self> {
        let (words, list) = text.trim_end().strip_suffix(")]")?.split_once("[(")?;
        let mut numbers = [0; MOST_NUMBERS];
        for (step, square) in (1..).zip(list.split("), (")) {
            let (x, y) = square.split_once(", ")?;
            numbers[..3].copy_from_slice(&[x.parse().ok()?, y.parse().ok()?, step]);
            if step == 1 {
                numbers.copy_within(..2, 3);
            }
        }
        let mut letters = FxHasher::default();
        words.bytes().filter(|byte| !byte.is_ascii_digit()).for_each(|byte| letters.write_u8(byte));
        Some(Self { pattern: Pattern(!letters.finish(), 3), numbers, is_path: true })
    }

    /// A program that prints its path after each move has no line for its start alone.
    pub fn start_of_first_move(&self) -> Option<Said> {
        (self.is_path && self.numbers[2] == 2).then(|| Said::At(self.pair(3), Some(1)))
    }

    fn of_words(text: &str) -> Option<Self> {
        let bytes = Some(text.as_bytes()).filter(|bytes| bytes.len() <= LONGEST_LINE)?;
        let (mut letters, mut numbers, mut count) = (FxHasher::default(), [0; MOST_NUMBERS], 0);
        let is_name = |two: &[u8]| two[0].is_ascii_alphabetic() && two[1].is_ascii_digit();
        let mut at = 0;
        while at < bytes.len() {
            let digits = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            if digits > 0 {
                let size = text[at..at + digits].parse().unwrap_or(i32::MAX);
                *numbers.get_mut(count)? = if text[..at].ends_with('-') { -size } else { size };
                count += 1;
            } else if bytes[at].is_ascii_alphabetic() || !bytes[at].is_ascii() {
                // The letter of a line's one chess name is no part of its wording.
                if !bytes[at..].get(..2).is_some_and(is_name)
                    || bytes.windows(2).filter(|two| is_name(two)).count() > 1
                {
                    letters.write_u8(bytes[at].to_ascii_lowercase());
                }
            }
            at += digits.max(1);
        }
        let pattern = Pattern(letters.finish(), count);
        (pattern != Pattern(FxHasher::default().finish(), 0)).then_some(Self {
            pattern,
            numbers,
            is_path: false,
        })
    }

    fn pair(&self, at: usize) -> Pair {
        (self.numbers[at], self.numbers[at + 1])
    }
}

/// What the lines of a pattern say, with the places of their square and step among their numbers.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Push(usize),
    Pop(Option<usize>),
    At(usize, Option<usize>),
}

#[derive(Clone)]
pub struct Reading(Vec<(Pattern, Meaning)>);

impl Reading {
    pub fn said(&self, line: &LogLine) -> Option<Said> {
        Some(match self.0.iter().find(|known| known.0 == line.pattern)?.1 {
            Meaning::Push(at) => Said::Push(line.pair(at)),
            Meaning::Pop(at) => Said::Pop(at.map(|at| line.pair(at))),
            Meaning::At(at, step) => Said::At(line.pair(at), step.map(|step| line.numbers[step])),
        })
    }

    fn and(&self, pattern: Pattern, meaning: Meaning) -> Self {
        Self([&self.0[..], &[(pattern, meaning)]].concat())
    }
}

/// What is known of a pattern before any reading.
#[derive(Clone, Copy)]
struct Statement {
    pattern: Pattern,
    lines: usize,
    first: usize,
    says_push: bool,
    says_move: bool,
    says_pop: bool,
    says_rejected: bool,
    is_count: bool,
    is_path: bool,
}

impl Statement {
    fn places(&self) -> std::ops::Range<usize> {
        if self.is_path { 0..0 } else { 0..self.pattern.1.saturating_sub(1) }
    }

    fn pushes(&self) -> impl Iterator<Item = Meaning> {
        self.places().filter(|_| self.says_push || !self.says_pop).map(Meaning::Push)
    }

    fn pops(&self) -> impl Iterator<Item = Meaning> {
        let unnamed = (self.says_pop && !self.is_count && !self.is_path).then_some(None);
        let places = self.places().map(Some).chain(unnamed);
        places.filter(|_| self.says_pop || !self.says_push).map(Meaning::Pop)
    }

    fn positions(&self) -> impl Iterator<Item = Meaning> {
        let with_steps = move |at: usize| {
            let steps = (0..self.pattern.1).filter(move |&step| step != at && step != at + 1);
            steps.map(Some).chain([None]).map(move |step| Meaning::At(at, step))
        };
        self.places().flat_map(with_steps).chain(self.is_path.then_some(Meaning::At(0, Some(2))))
    }
}

#[derive(Clone, Copy, Default)]
struct Sense {
    lines: usize,
    nonsense: usize,
    backs_off: bool,
    has_odd_leap: bool,
    deepest: usize,
}

impl Sense {
    fn score(self) -> isize {
        self.lines as isize - 4 * self.nonsense as isize - 2 * isize::from(self.has_odd_leap)
    }
}

pub enum LogFit {
    None,
    /// It speaks of pushes and pops, with these patterns, but not as backtracking would.
    Lost(Vec<Pattern>),
    /// Moves that only go forward, which may as well be a route.
    Forward(Reading),
    Log(Reading),
}

/// The opening lines of a file, from which a reading is chosen.
#[derive(Default)]
pub struct Sample {
    pub lines: Vec<LogLine>,
    statements: FxHashMap<Pattern, Statement>,
}

impl Sample {
    pub fn add(&mut self, line: LogLine, text: &str) {
        let (pattern, first) = (line.pattern, self.lines.len());
        let statement = self.statements.entry(pattern).or_insert_with(|| {
            let text = text.to_lowercase();
            let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
            let is_count = pattern.1 == 1 && stated_count(&text).is_some();
            Statement {
                pattern,
                lines: 0,
                first,
                says_push: says(&PUSH_WORDS),
                says_move: says(&MOVE_WORDS),
                says_pop: says(&POP_WORDS),
                says_rejected: says(&REJECT_WORDS),
                is_count,
                is_path: line.is_path,
            }
        });
        statement.lines += 1;
        self.lines.push(line);
    }

    /// A program has a few print statements, however long it runs.
    pub fn never_repeats_itself(&self) -> bool {
        const MOST_STATEMENTS: usize = 5000;
        self.statements.len() > MOST_STATEMENTS && 10 * self.statements.len() > 9 * self.lines.len()
    }

    pub fn fit(&self) -> LogFit {
        let mut statements: Vec<Statement> = self.statements.values().copied().collect();
        statements.retain(|statement| {
            statement.pattern.1 >= 2 || statement.says_pop || statement.says_push
        });
        statements.retain(|statement| !statement.says_rejected || statement.says_pop);
        statements.sort_by_key(|statement| (usize::MAX - statement.lines, statement.first));
        statements.truncate(MOST_PATTERNS);
        let best = self.best_reading(&statements);
        let reading = best.map(|reading| self.widened(reading, &statements));
        let sense =
            reading.as_ref().map(|reading| self.sense(reading, usize::MAX)).unwrap_or_default();
        let fits = sense.deepest >= 4 && sense.nonsense * TOLERANCE <= sense.lines;
        let worded: Vec<&Statement> = statements
            .iter()
            .filter(|statement| statement.says_push || statement.says_pop)
            .collect();
        let tells_of_moves = |reading: &Reading| {
            let main = self.statements[&reading.0[0].0];
            main.says_push || main.says_move || main.is_path
        };
        match reading.filter(|_| fits) {
            Some(reading) if sense.backs_off || tells_of_moves(&reading) => LogFit::Log(reading),
            _ if worded.iter().any(|statement| statement.lines >= 4 && !statement.is_count)
                && worded.len() >= 2 =>
            {
                LogFit::Lost(
                    statements
                        .iter()
                        .filter(|statement| statement.lines >= 4)
                        .map(|statement| statement.pattern)
                        .collect(),
                )
            }
            Some(reading) => LogFit::Forward(reading),
            None => LogFit::None,
        }
    }

    /// Of one pattern for positions, or one for pushes and one for pops.
    fn best_reading(&self, statements: &[Statement]) -> Option<Reading> {
        let main = &statements[..statements.len().min(MAIN_PATTERNS)];
        let mut readings = Vec::new();
        for first in main.iter().filter(|statement| statement.lines >= 3) {
            readings.extend(first.positions().map(|at| Reading(vec![(first.pattern, at)])));
            for push in first.pushes() {
                let pushes = Reading(vec![(first.pattern, push)]);
                for second in main.iter().filter(|second| second.pattern != first.pattern) {
                    readings.extend(second.pops().map(|pop| pushes.and(second.pattern, pop)));
                }
                readings.push(pushes);
            }
        }
        // Of equals, the first is kept. The trial counts lines of the file, so that all see the same.
        readings
            .into_iter()
            .rev()
            .max_by_key(|reading| self.sense(reading, self.trial_length(main)).score())
    }

    /// Far enough to take in the first lines of each main pattern.
    fn trial_length(&self, main: &[Statement]) -> usize {
        let frequent = main.iter().filter(|statement| statement.lines >= 3);
        frequent.map(|statement| statement.first).max().unwrap_or(0) + TRIAL_LINES
    }

    /// Adds a line that names the start, and other wordings of a push or a pop.
    fn widened(&self, mut reading: Reading, statements: &[Statement]) -> Reading {
        let (main, meaning) = reading.0[0];
        let begins = self.statements[&main].first;
        for statement in statements {
            if reading.0.iter().any(|known| known.0 == statement.pattern) {
                continue;
            }
            let meanings: Vec<Meaning> = match meaning {
                Meaning::At(_, step) if statement.says_pop || statement.says_push => {
                    statement.positions().filter(|at| matches!(at, Meaning::At(_, other) if other.is_some() == step.is_some())).collect()
                }
                Meaning::At(..) => Vec::new(),
                _ => {
                    let may_push = statement.says_push || statement.first + 1 == begins;
                    statement.pushes().filter(|_| may_push).chain(statement.pops()).collect()
                }
            };
            let length = statement.first.max(begins) + TRIAL_LINES;
            for wider in Vec::from_iter(
                meanings.into_iter().map(|meaning| reading.and(statement.pattern, meaning)),
            ) {
                if self.sense(&wider, length).score() > self.sense(&reading, length).score() {
                    reading = wider;
                }
            }
        }
        reading
    }

    fn sense(&self, reading: &Reading, length: usize) -> Sense {
        let said: Vec<Said> =
            self.lines.iter().take(length).filter_map(|line| reading.said(line)).collect();
        let under = |&convention: &Convention| {
            let (mut sense, mut trail) = (Sense::default(), Trail::new(convention));
            for &said in &said {
                if trail.begins_anew(said) {
                    // A run that got nowhere is no run.
                    sense.nonsense += trail.nonsense
                        + usize::from(trail.span.is_some_and(|span| span.least == span.most));
                    trail = Trail::new(convention);
                }
                trail.follow(said);
                (sense.lines, sense.deepest) =
                    (sense.lines + 1, sense.deepest.max(trail.path.len()));
                sense.has_odd_leap |= trail.has_odd_leap();
                sense.backs_off |= trail.has_backed_off();
                if trail.nonsense > TRIAL_LINES {
                    break;
                }
            }
            Sense { nonsense: sense.nonsense + trail.nonsense, ..sense }
        };
        Convention::of(&said)
            .iter()
            .map(under)
            .max_by_key(|sense| sense.score())
            .unwrap_or_default()
    }
}

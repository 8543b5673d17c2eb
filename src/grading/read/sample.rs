//! Chooses how to read a log, from its opening lines. The moves decide, and not the words: each way
//! of reading the commonest statements is tried, and those that make most sense are kept.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::log_line::{LogLine, Statement};
use super::reading::{Fit, Log, Meaning, Reading};
use super::tokens::{Kind, tokens};
use crate::grading::moves::{Convention, Move, MoveMaker, is_leap};

/// Readings are compared on this many lines, after the first of each statement.
const TRIAL_LINES: usize = 600;
/// The commonest statements are tried in pairs, and the next ones are added where they help.
const MAIN_STATEMENTS: usize = 8;
const MOST_STATEMENTS: usize = 24;
const MOST_READINGS: usize = 6;
/// A statement's first few squares show whether it names the knight's.
const GLANCE: usize = 12;
/// With this many back-offs, a list of squares is no route with a slip in it.
const BACKOFFS_OF_A_LOG: usize = 3;
const LONGEST_EXAMPLE: usize = 40;

/// Where no move tells a log that has not backed off yet from a route that stops short, these do.
const MOVE_WORDS: [&str; 14] = [
    "push",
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
    "入栈",
    "进栈",
    "压",
];

/// What is known of a statement before any reading.
struct StatementUse {
    statement: Statement,
    lines: usize,
    /// The place of its first line in the sample, and that line's text.
    first: usize,
    text: String,
}

impl StatementUse {
    /// One that stands once or twice may be a title or a last word.
    fn recurs(&self) -> bool {
        self.lines >= 3
    }

    /// Where a square may stand among its numbers.
    fn places(&self) -> std::ops::Range<usize> {
        0..self.statement.numbers.saturating_sub(1)
    }

    fn pops(&self) -> impl Iterator<Item = Meaning> + use<> {
        self.places().map(Some).chain([None]).map(Meaning::Pop)
    }

    fn positions(&self, at: usize) -> impl Iterator<Item = Meaning> + use<> {
        let steps = (0..self.statement.numbers).filter(move |&step| step != at && step != at + 1);
        steps.map(Some).chain([None]).map(move |step| Meaning::At(at, step))
    }

    /// Whether it ends in this word and a square. A prompt may stand before the first line.
    fn is_form(&self, word: &str) -> bool {
        let tokens = Vec::from_iter(tokens(&self.text));
        let [.., last_word, x, y] = &tokens[..] else { return false };
        let is_alone = tokens.len() == 3 || self.lines == 1;
        last_word.text == word && x.kind != Kind::Word && y.kind != Kind::Word && is_alone
    }
}

#[derive(Default)]
pub struct Sample {
    lines: Vec<LogLine>,
    seen: FxHashMap<Statement, StatementUse>,
}

impl Sample {
    pub fn add(&mut self, line: LogLine, text: &str) {
        let (statement, first) = (line.statement, self.lines.len());
        let new = || StatementUse {
            statement,
            lines: 0,
            first,
            text: text.trim().chars().take(300).collect(),
        };
        self.seen.entry(statement).or_insert_with(new).lines += 1;
        self.lines.push(line);
    }

    /// A program has a few print statements, however long it runs.
    pub fn never_repeats_itself(&self) -> bool {
        const MOST_IN_A_PROGRAM: usize = 5000;
        self.seen.len() > MOST_IN_A_PROGRAM && 2 * self.seen.len() > self.lines.len()
    }

    pub fn log(&self) -> Option<Log> {
        let mut seen = Vec::from_iter(self.seen.values());
        seen.sort_by_key(|seen| (Reverse(seen.lines), seen.first));
        let guesses = self.best_readings(&seen[..seen.len().min(MOST_STATEMENTS)]);
        let is_log = |(reading, fit): &(Reading, Fit)| {
            let (main, meaning) = reading.meanings[0];
            let text = self.seen[&main].text.to_lowercase();
            let prints_pops =
                reading.meanings.iter().any(|known| matches!(known.1, Meaning::Pop(_)));
            MOVE_WORDS.iter().any(|word| text.contains(word))
                || meaning == Meaning::Path
                || fit.overflows
                || fit.backoffs >= if prints_pops { 1 } else { BACKOFFS_OF_A_LOG }
        };
        let form = self.documented_form(&seen);
        let may_be_route = form.is_none() && !guesses.iter().any(is_log);
        let mut readings = Vec::from_iter(form);
        for (reading, fit) in guesses {
            readings.extend(self.with_start_line(&reading, fit, &seen));
            readings.push(reading);
        }
        let readings =
            Vec::from_iter(readings.into_iter().map(|it| Arc::new(self.with_examples(it))));
        (!readings.is_empty()).then_some(Log { readings, may_be_route })
    }

    /// `start x y`, `push x y` and `pop x y`, whatever their squares are.
    fn documented_form(&self, seen: &[&StatementUse]) -> Option<Reading> {
        let mut meanings = Vec::new();
        for word in ["push", "pop", "start"] {
            for seen in seen.iter().filter(|seen| seen.is_form(word)) {
                let at = seen.statement.numbers - 2;
                let meaning = match word {
                    "push" => Meaning::Push(at),
                    "pop" => Meaning::Pop(None),
                    _ => Meaning::Start(at),
                };
                meanings.push((seen.statement, meaning));
            }
        }
        let reading = Reading { is_certain: true, ..Reading::new(meanings, Convention::Entered) };
        (reading.names_its_start() && matches!(reading.meanings[0].1, Meaning::Push(_)))
            .then_some(reading)
    }

    fn best_readings(&self, seen: &[&StatementUse]) -> Vec<(Reading, Fit)> {
        let main = &seen[..seen.len().min(MAIN_STATEMENTS)];
        let latest = main.iter().filter(|seen| seen.recurs()).map(|seen| seen.first).max();
        let trial = self.opening(latest.unwrap_or(0));
        let mut readings = self.simple_readings(main);
        // A second statement must explain something.
        readings.retain(|reading| {
            let alone = Reading::new(reading.meanings[..1].into(), reading.convention);
            alone == *reading || reading.fit(trial).score() > alone.fit(trial).score()
        });
        readings.sort_by_cached_key(|reading| Reverse(reading.fit(trial).score()));
        readings.truncate(MOST_READINGS);

        let mut fitting: Vec<(Reading, Fit)> = Vec::new();
        for reading in readings {
            let reading = self.widened(reading, seen);
            let fit = reading.fit(&self.lines);
            if fit.is_good() && fitting.iter().all(|other| other.0 != reading) {
                fitting.push((reading, fit));
            }
        }
        let best = fitting.iter().map(|it| it.1.score()).max();
        fitting.retain(|it| Some(it.1.score()) == best);
        for (reading, fit) in fitting.clone() {
            for variant in reading.variants() {
                let other = variant.fit(&self.lines);
                if other.nonsense <= fit.nonsense && fitting.iter().all(|known| known.0 != variant)
                {
                    fitting.push((variant, other));
                }
            }
        }
        fitting
    }

    fn opening(&self, after: usize) -> &[LogLine] {
        &self.lines[..self.lines.len().min(after + TRIAL_LINES)]
    }

    /// Of one statement for positions, or one for pushes and perhaps one for pops.
    fn simple_readings(&self, main: &[&StatementUse]) -> Vec<Reading> {
        use Convention::*;
        let mut readings = Vec::new();
        let mut add = |meanings: &[(Statement, Meaning)], conventions: &[Convention]| {
            readings.extend(conventions.iter().map(|&it| Reading::new(meanings.into(), it)));
        };
        for first in main {
            if first.statement.is_path {
                add(&[(first.statement, Meaning::Path)], &[Returns, Entered]);
            }
            for at in first.places().filter(|&at| self.leaps(first, at)) {
                let push = (first.statement, Meaning::Push(at));
                for second in
                    main.iter().filter(|it| it.statement != first.statement && it.recurs())
                {
                    for pop in second.pops() {
                        add(&[push, (second.statement, pop)], &[Entered, Spots, Repush]);
                    }
                }
                add(&[push], &[Entered]);
                for position in first.positions(at) {
                    add(&[(first.statement, position)], &[Returns, Entered]);
                }
                add(&[push], &[Spots, PushesOnly]);
            }
        }
        readings
    }

    /// Whether a third of the first changes of these two numbers are knight's moves.
    fn leaps(&self, seen: &StatementUse, at: usize) -> bool {
        let own = self.lines[seen.first..].iter().filter(|line| line.statement == seen.statement);
        let mut squares = Vec::from_iter(own.take(TRIAL_LINES).map(|line| line.pair(at)));
        squares.dedup();
        squares.truncate(GLANCE);
        let leaps = squares.windows(2).filter(|two| is_leap(two[0], two[1])).count();
        leaps >= 2 && 3 * leaps >= squares.len()
    }

    /// Adds other wordings of a move, if most of their lines make sense. One that does not recur is
    /// added only if other lines make no sense without it.
    fn widened(&self, mut reading: Reading, seen: &[&StatementUse]) -> Reading {
        let (main, meaning) = reading.meanings[0];
        for other in seen.iter().filter(|other| !other.statement.is_path) {
            if reading.meaning(other.statement).is_some()
                || reading.convention == Convention::PushesOnly
            {
                continue;
            }
            let meanings = match meaning {
                Meaning::Push(_) => {
                    Vec::from_iter(other.places().map(Meaning::Push).chain(other.pops()))
                }
                _ => other.places().flat_map(|at| other.positions(at)).collect(),
            };
            let trial = self.opening(other.first.max(self.seen[&main].first));
            let (narrow, fit) = (reading.clone(), reading.fit(trial));
            if !other.recurs() && fit.nonsense == 0 && !fit.has_odd_leap() {
                continue;
            }
            let lines = trial.iter().filter(|line| line.statement == other.statement).count();
            let mut best = fit.score() + (lines as isize / 2).max(1);
            for wider in meanings.into_iter().map(|meaning| narrow.with(other.statement, meaning)) {
                let score = wider.fit(trial).score();
                if score > best {
                    (reading, best) = (wider, score);
                }
            }
        }
        reading
    }

    /// The start is a knight's move before the first square. The first push may name it too, or
    /// else the nearest earlier line, in any words.
    fn with_start_line(
        &self,
        reading: &Reading,
        fit: Fit,
        seen: &[&StatementUse],
    ) -> Option<Reading> {
        let (begins, event) = self
            .lines
            .iter()
            .enumerate()
            .find_map(|(at, line)| Some((at, reading.event(line)?)))?;
        let mut maker = MoveMaker::new(reading.convention);
        maker.follow(event);
        let Some(&Move::Enter(first)) = maker.moves.first() else { return None };
        if let ((main, Meaning::Push(to)), Convention::Entered) =
            (reading.meanings[0], reading.convention)
        {
            for from in self.seen[&main].places() {
                let mut both = reading.clone();
                both.meanings[0].1 = Meaning::Leap { from, to };
                if both.fit(&self.lines).score() > fit.score() {
                    return Some(both);
                }
            }
        }
        let mut earlier = Vec::from_iter(seen.iter().filter(|seen| seen.first < begins));
        earlier.sort_by_key(|seen| Reverse(seen.first));
        for seen in earlier {
            for at in seen.places().rev() {
                let (x, y) = self.lines[seen.first].pair(at);
                let is_size = ["x", "×", "*"]
                    .iter()
                    .any(|by| seen.text.replace(' ', "").contains(&format!("{x}{by}{y}")));
                let wider = reading.with(seen.statement, Meaning::Start(at));
                if is_leap((x, y), first)
                    && !is_size
                    && wider.fit(&self.lines).score() > fit.score()
                {
                    return Some(wider);
                }
            }
        }
        None
    }

    fn with_examples(&self, mut reading: Reading) -> Reading {
        for &(statement, meaning) in &reading.meanings {
            // Its end, since a prompt may come first.
            let text = &self.seen[&statement].text;
            let text =
                text.chars().skip(text.chars().count().saturating_sub(LONGEST_EXAMPLE)).collect();
            match meaning {
                Meaning::Start(_) => reading.examples.start = Some(text),
                Meaning::Push(_) | Meaning::Leap { .. } => reading.examples.pushes.push(text),
                Meaning::Pop(_) => reading.examples.pops.push(text),
                Meaning::At(..) | Meaning::Path => reading.examples.positions.push(text),
            }
        }
        reading
    }
}

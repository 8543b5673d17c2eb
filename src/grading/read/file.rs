//! Sorts a file's lines as they come. Rows of a trace and lines of a log are handed on at once, and
//! the rest is kept, to be searched for boards and routes.

use std::io::Read;
use std::ops::ControlFlow;

use super::found::{Answer, Found, MAX_BYTES, MOST_LINES, Unreadable};
use super::log::{LogFit, LogLine, Sample};
use super::{boards, decode, json, results, traces};
use crate::engine::{Budget, Size, TraceRow};
use crate::grading::trail::Mention;
use crate::notation::Decoding;

/// A log must show itself within this many lines. Boards printed after each move are handed on in
/// batches of as many.
const BATCH: usize = 20_000;
/// A batch with this many boards is such a series.
const SERIES: usize = 100;
const DENIALS: [&str; 14] = [
    "no solution",
    "no tour",
    "no knight",
    "not exist",
    "n't exist",
    "no path",
    "not found",
    "impossible",
    "无解",
    "没有解",
    "不存在",
    "找不到",
    "没有找到",
    "未找到",
];
const LONGEST_DENIAL: usize = 200;
/// A file with one of these is a program, whose "no solution" is only what it might print.
const PRINT_CALLS: [&str; 7] =
    ["printf(", "print(", "println", "puts(", "cout", "WriteLine(", "console.log("];

pub enum Excerpt {
    /// With its line.
    Row(usize, TraceRow),
    Mention(Mention),
    Found(Found),
}

/// What there is to say of the file as a whole.
#[derive(Default)]
pub struct Coverage {
    pub lines: usize,
    /// Whether the time limit came before its end.
    pub is_cut_short: bool,
    /// Whether it says that there is no tour.
    pub denies_tour: bool,
    pub has_trace_header: bool,
}

/// Takes the pieces of a file, and says whether to read on.
pub type Listener<'a> = dyn FnMut(Excerpt, &mut Budget) -> ControlFlow<()> + 'a;

struct Sorter<'a, 'b> {
    size: Option<Size>,
    listener: &'a mut Listener<'b>,
    budget: &'a mut Budget,
    flow: ControlFlow<()>,
    coverage: Coverage,
    has_handed_on: bool,
    trace: traces::Reader,
    /// Until `fit` is known.
    sample: Sample,
    fit: Option<LogFit>,
    /// The lines that are kept, and their numbers.
    text: String,
    numbers: Vec<usize>,
    next_batch: usize,
}

/// `size` is the assignment's, which settles what a file leaves open.
pub fn read(
    source: impl Read,
    decoding: Decoding,
    size: Option<Size>,
    budget: &mut Budget,
    listener: &mut Listener,
) -> Result<Coverage, Unreadable> {
    let mut sorter = Sorter {
        size,
        listener,
        budget,
        flow: ControlFlow::Continue(()),
        coverage: Coverage::default(),
        has_handed_on: false,
        trace: traces::Reader::default(),
        sample: Sample::default(),
        fit: None,
        text: String::new(),
        numbers: Vec::new(),
        next_batch: BATCH,
    };
    let is_whole =
        decode::each_line(source, decoding, |line| sorter.take(line).map(|()| sorter.flow))?;
    sorter.coverage.is_cut_short = !is_whole;
    sorter.coverage.has_trace_header = sorter.trace.has_header();
    if sorter.flow.is_continue() {
        sorter.finish()?;
    }
    Ok(sorter.coverage)
}

impl Sorter<'_, '_> {
    fn hand_on(&mut self, piece: Excerpt) {
        self.has_handed_on = true;
        if self.flow.is_continue() {
            self.flow = (self.listener)(piece, self.budget);
        }
    }

    fn take(&mut self, text: &str) -> Result<(), Unreadable> {
        self.coverage.lines += 1;
        let number = self.coverage.lines;
        if let Some(row) = self.trace.take(text, number)? {
            if let Some(row) = row {
                self.hand_on(Excerpt::Row(number, row));
            }
            return Ok(());
        }
        if self.fit.is_none()
            && let Some(line) = LogLine::of(text)
        {
            self.sample.add(line, text);
        }
        self.sort(text, number);
        if self.numbers.len() >= self.next_batch {
            self.end_batch()?;
        }
        if self.text.len() as u64 > MAX_BYTES {
            Err(Unreadable::TooLarge)
        } else if self.numbers.len() > MOST_LINES {
            Err(Unreadable::TooManyNumbers)
        } else {
            Ok(())
        }
    }

    /// A line of a log leaves a gap, which parts the boards around it.
    fn sort(&mut self, text: &str, number: usize) {
        let is_logged = match &self.fit {
            Some(LogFit::Log(reading)) => {
                let line = LogLine::of(text);
                let said = line.and_then(|line| reading.said(&line));
                if let Some((line, said)) = line.zip(said) {
                    if !self.has_handed_on
                        && let Some(start) = line.start_of_first_move()
                    {
                        self.hand_on(Excerpt::Mention(Mention { line: number, said: start }));
                    }
                    self.hand_on(Excerpt::Mention(Mention { line: number, said }));
                }
                said.is_some()
            }
            Some(LogFit::Lost(patterns)) => {
                LogLine::of(text).is_some_and(|line| patterns.contains(&line.pattern))
            }
            _ => false,
        };
        let text = if is_logged { "" } else { text };
        if !text.is_empty() || !self.text.ends_with("\n\n") {
            self.text.extend([text, "\n"]);
            self.numbers.push(number);
        }
    }

    /// Sorts the kept lines again, now that it is known how to read them.
    fn settle(&mut self, fit: LogFit) {
        let changes = matches!(fit, LogFit::Log(_) | LogFit::Lost(_));
        (self.fit, self.sample) = (Some(fit), Sample::default());
        if changes {
            let (text, numbers) =
                (std::mem::take(&mut self.text), std::mem::take(&mut self.numbers));
            for (line, number) in text.lines().zip(numbers) {
                self.sort(line, number);
            }
        }
    }

    fn end_batch(&mut self) -> Result<(), Unreadable> {
        let is_babble = self.sample.never_repeats_itself();
        if self.fit.is_none() {
            self.settle(self.sample.fit());
        }
        let has_progress = self.has_handed_on || matches!(self.fit, Some(LogFit::Lost(_)));
        let lines = results::lines_of(&self.text, &self.numbers, &mut Budget::untimed())?;
        let mut found = results::find(&lines, self.size).unwrap_or_default();
        if is_babble && !has_progress && !found.iter().any(|found| found.convincing) {
            return Err(Unreadable::Babble(BATCH));
        }
        found.retain(|found| matches!(found.work, Answer::Board(_)));
        if found.len() < SERIES && !has_progress {
            self.next_batch = usize::MAX;
            return Ok(());
        }
        // The last boards may not be whole yet.
        let tail = self.numbers.len().saturating_sub(2 * usize::from(Size::MAX_SIDE));
        let from_line = self.numbers.get(tail).copied().unwrap_or(0);
        let whole = found.partition_point(|found| found.line < from_line);
        let from_line = found.get(whole).map_or(from_line, |first_kept| first_kept.line);
        for found in found.drain(..whole) {
            self.hand_on(Excerpt::Found(found));
        }
        let dropped = self.numbers.partition_point(|&number| number < from_line);
        let bytes: usize = self.text.split_inclusive('\n').take(dropped).map(str::len).sum();
        self.text.drain(..bytes);
        self.numbers.drain(..dropped);
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Unreadable> {
        if let Some(found) = json::board(&self.text) {
            self.hand_on(Excerpt::Found(found?));
            return Ok(());
        }
        let mut forward = None;
        if self.fit.is_none() {
            match self.sample.fit() {
                LogFit::Forward(reading) => forward = Some(reading),
                fit => self.settle(fit),
            }
        }
        if self.coverage.is_cut_short {
            return if self.has_handed_on { Ok(()) } else { Err(Unreadable::OutOfTime) };
        }
        let lines = results::lines_of(&self.text, &self.numbers, self.budget)?;
        let mut found = results::find(&lines, self.size)?;
        let is_board = |found: &Found| matches!(found.work, Answer::Board(_));
        self.coverage.denies_tour = denies_tour(&self.text);
        // Moves before an unfinished board, or before "no solution", show how it came to that.
        let is_unfinished = |found: &Found| matches!(&found.work, Answer::Board(board) if board.has_empty_squares());
        if let Some(reading) =
            forward.filter(|_| self.coverage.denies_tour || found.last().is_some_and(is_unfinished))
        {
            self.settle(LogFit::Log(reading));
        }
        let is_lost = matches!(self.fit, Some(LogFit::Lost(_)));
        if self.has_handed_on || is_lost {
            let is_whole = |found: &Found| matches!(&found.work, Answer::Route(route) if route.squares.len() == route.size.area());
            found.retain(|found| found.convincing && (is_board(found) || is_whole(found)));
        } else if found.is_empty() && !self.trace.has_header() {
            match boards::last_resort(&lines, self.size) {
                _ if self.text.trim().is_empty() => return Err(Unreadable::Empty),
                Err(Unreadable::NothingFound) => {}
                only => found.push(only?),
            }
            results::annotate(&mut found, &lines);
        }
        if is_lost && found.is_empty() {
            return Err(Unreadable::NoReading);
        }
        self.text = String::new();
        drop(lines);
        for found in found {
            self.hand_on(Excerpt::Found(found));
        }
        Ok(())
    }
}

fn denies_tour(text: &str) -> bool {
    let mut denies = false;
    for line in text.lines().rev().take(BATCH).filter(|line| line.len() <= LONGEST_DENIAL) {
        if PRINT_CALLS.iter().any(|call| line.contains(call)) {
            return false;
        }
        let line = line.to_lowercase();
        denies |= DENIALS.iter().any(|denial| line.contains(denial));
    }
    denies
}

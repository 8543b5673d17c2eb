//! Sorts a file's lines as they come. Rows of a trace and lines of a log are handed on at once, and
//! the rest is kept, to be searched for boards and routes.

use std::io::Read;
use std::ops::ControlFlow;

use super::found::{Answer, Found, MAX_BYTES, MOST_LINES, Unreadable};
use super::log_line::{LogLine, Statement};
use super::reading::Log;
use super::sample::Sample;
use super::traces::TraceLine;
use super::{boards, claims, decode, json, results, traces};
use crate::engine::{Budget, Size, TraceRow};
use crate::notation::Decoding;

/// A log must show itself within this many lines. Boards printed after each move are handed on in
/// batches of as many.
const BATCH: usize = 20_000;
/// A batch with this many boards is such a series.
const SERIES: usize = 100;

/// A part of what a student handed in.
pub enum Item {
    /// With its line.
    Row(usize, TraceRow),
    /// It comes before its lines.
    Log(Log),
    LogLine(LogLine),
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

/// Takes the items of a file, and says whether to read on.
pub type Listener<'a> = dyn FnMut(Item, &mut Budget) -> ControlFlow<()> + 'a;

struct LineSorter<'a, 'b> {
    size: Option<Size>,
    listener: &'a mut Listener<'b>,
    budget: &'a mut Budget,
    flow: ControlFlow<()>,
    coverage: Coverage,
    /// The line of the last move that was handed on, or 0.
    last_move: usize,
    trace: traces::Reader,
    /// `None` once it is known how to read the log, if there is one.
    sample: Option<Sample>,
    /// The statements of the log.
    logged: Vec<Statement>,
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
    let mut sorter = LineSorter {
        size,
        listener,
        budget,
        flow: ControlFlow::Continue(()),
        coverage: Coverage::default(),
        last_move: 0,
        trace: traces::Reader::default(),
        sample: Some(Sample::default()),
        logged: Vec::new(),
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

impl LineSorter<'_, '_> {
    fn hand_on(&mut self, item: Item) {
        if self.flow.is_continue() {
            self.flow = (self.listener)(item, self.budget);
        }
    }

    fn take(&mut self, text: &str) -> Result<(), Unreadable> {
        self.coverage.lines += 1;
        let number = self.coverage.lines;
        match self.trace.take(text, number)? {
            TraceLine::Row(row) => {
                self.last_move = number;
                self.hand_on(Item::Row(number, row));
                return Ok(());
            }
            TraceLine::WithoutTick => return Ok(()),
            TraceLine::Other => {}
        }
        if let Some(sample) = &mut self.sample
            && let Some(line) = LogLine::of(text, number)
        {
            sample.add(line, text);
        }
        if self.text.len() + text.len() > MAX_BYTES as usize {
            return Err(Unreadable::TooLarge);
        }
        self.sort(text, number, false);
        if self.numbers.len() >= self.next_batch {
            self.end_batch()?;
        }
        if self.numbers.len() > MOST_LINES { Err(Unreadable::TooManyNumbers) } else { Ok(()) }
    }

    /// A line of a log leaves a gap, which parts the boards around it.
    fn sort(&mut self, mut text: &str, number: usize, may_be_route: bool) {
        if !self.logged.is_empty()
            && let Some(line) =
                LogLine::of(text, number).filter(|line| self.logged.contains(&line.statement))
        {
            self.hand_on(Item::LogLine(line));
            if !may_be_route {
                (text, self.last_move) = ("", number);
            }
        }
        if !text.is_empty() || !self.text.ends_with("\n\n") {
            self.text.extend([text, "\n"]);
            self.numbers.push(number);
        }
    }

    /// Sorts the kept lines again, now that it is known how to read them.
    fn begin_log(&mut self, log: Log) {
        self.logged = log.readings.iter().flat_map(|it| &it.meanings).map(|it| it.0).collect();
        let may_be_route = log.may_be_route;
        self.hand_on(Item::Log(log));
        let (text, numbers) = (std::mem::take(&mut self.text), std::mem::take(&mut self.numbers));
        for (line, number) in text.lines().zip(numbers) {
            self.sort(line, number, may_be_route);
        }
    }

    fn end_batch(&mut self) -> Result<(), Unreadable> {
        let sample = self.sample.take().unwrap_or_default();
        // So long a list with no back-off is a route.
        if let Some(log) = sample.log().filter(|log| !log.may_be_route) {
            self.begin_log(log);
        }
        let lines = results::lines_of(&self.text, &self.numbers, &mut Budget::untimed())?;
        let mut found = results::find(&lines, self.size);
        let is_promising = |found: &Found| found.is_convincing && !found.is_unfinished_route();
        if sample.never_repeats_itself() && self.last_move == 0 && !found.iter().any(is_promising) {
            return Err(Unreadable::NotProgramOutput(BATCH));
        }
        found.retain(|found| matches!(found.answer, Answer::Board(_)));
        if found.len() < SERIES && self.last_move == 0 {
            self.next_batch = usize::MAX;
            return Ok(());
        }
        // The last boards may not be whole yet.
        let tail = self.numbers.len().saturating_sub(2 * usize::from(Size::MAX_SIDE));
        let from_line = self.numbers.get(tail).copied().unwrap_or(0);
        let whole = found.partition_point(|found| found.line < from_line);
        let from_line = found.get(whole).map_or(from_line, |first_kept| first_kept.line);
        for found in found.drain(..whole) {
            self.last_move = self.last_move.max(found.line);
            self.hand_on(Item::Found(found));
        }
        let dropped = self.numbers.partition_point(|&number| number < from_line);
        let bytes: usize = self.text.split_inclusive('\n').take(dropped).map(str::len).sum();
        self.text.drain(..bytes);
        self.numbers.drain(..dropped);
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Unreadable> {
        if let Some(found) = json::board(&self.text) {
            self.hand_on(Item::Found(found?));
            return Ok(());
        }
        if let Some(log) = self.sample.take().and_then(|sample| sample.log()) {
            self.begin_log(log);
        }
        let has_moves = self.last_move > 0;
        if self.coverage.is_cut_short {
            return if has_moves { Ok(()) } else { Err(Unreadable::OutOfTime) };
        } else if !has_moves && !self.trace.has_header() && self.text.trim().is_empty() {
            return Err(Unreadable::Empty);
        }
        let (text, numbers) = (std::mem::take(&mut self.text), std::mem::take(&mut self.numbers));
        let last_lines = numbers.iter().copied().rev().zip(text.lines().rev()).take(BATCH);
        self.coverage.denies_tour = claims::denies_tour(last_lines, self.last_move);
        let lines = results::lines_of(&text, &numbers, self.budget)?;
        drop((text, numbers));

        let mut found = results::find(&lines, self.size);
        if has_moves {
            // Beside a log, a list of a few squares is a stack or a step, and no result.
            found.retain(|found| found.is_convincing && !found.is_unfinished_route());
        } else if found.is_empty() && !self.trace.has_header() {
            match boards::last_resort(&lines, self.size) {
                Err(Unreadable::NothingFound) => {}
                only => found.push(only?),
            }
            results::annotate(&mut found, &lines);
        }
        drop(lines);
        for found in found {
            self.hand_on(Item::Found(found));
        }
        Ok(())
    }
}

//! Boards that a program prints as it goes are a run, and only the last may be its result.

use super::log::Log;
use super::path::judge_numbers;
use super::run::RunChecker;
use super::{Assignment, Fault};
use crate::engine::Size;
use crate::marking::moves::{Pair, Record, Write, pair_of};
use crate::marking::read::Found;

/// The most wordings above a run's boards that are remembered.
const MAX_HEADINGS: usize = 16;

pub struct Series {
    pub last: Found,
    size: Size,
    steps: Vec<i32>,
    pub boards: usize,
    /// Whether they all have as many squares filled.
    is_level: bool,
    headings: Vec<Option<u32>>,
    /// Whether the last board repeats the one before, or has words of its own above it.
    is_set_apart: bool,
    /// A full board that it went on from.
    pub full: Option<Found>,
    /// `None` once a board has skipped moves.
    log: Option<Log>,
    /// How many times in a row the same board has been printed again.
    repeats: usize,
}

impl Series {
    /// `None` unless it is a board.
    pub fn new(first: Found, assignment: Assignment, most_kept: usize) -> Option<Self> {
        let board = first.board()?;
        let (size, steps, line) = (board.size, Vec::from_iter(board.steps()), first.line);
        let assignment = Assignment { size: Some(size), ..assignment };
        let mut series = Self {
            size,
            steps: vec![0; size.area()],
            boards: 1,
            is_level: true,
            headings: vec![first.heading],
            is_set_apart: false,
            full: None,
            log: Some(Log::new(Record::Boards, assignment, most_kept)),
            repeats: 0,
            last: first,
        };
        series.follow(steps, line, 2);
        Some(series)
    }

    /// Gives the board back if it belongs to another run.
    pub fn take(&mut self, found: Found) -> Option<Found> {
        let Some((board, before)) = found.board().zip(self.last.board()) else {
            return Some(found);
        };
        if board.size != self.size {
            let is_cut_off = self.boards > 2
                && board.size.cols() == self.size.cols()
                && board.size.rows() < self.size.rows();
            return (!is_cut_off).then_some(found);
        }
        let steps: Vec<i32> = board.steps().collect();
        let start = |steps: &[i32]| steps.iter().position(|&step| step == 1);
        let is_next = self.entered(&steps).len() <= 1 && self.log.is_some();
        let is_legal = || {
            judge_numbers(before)
                .iter()
                .any(|walk| matches!(walk.tour, Err(Fault::Incomplete { .. })))
        };
        let was_full = !self.steps.contains(&0);
        let goes_on = match was_full {
            true => self.boards > 2 && (steps == self.steps || (is_next && steps.contains(&2))),
            false => {
                start(&steps).is_none_or(|start_now| Some(start_now) == start(&self.steps))
                    && (is_next || is_legal())
            }
        };
        if !goes_on {
            return Some(found);
        }
        let is_new_heading = found.heading.is_some() && !self.headings.contains(&found.heading);
        self.is_set_apart =
            is_new_heading || (steps == self.steps && found.heading != self.last.heading);
        self.is_set_apart |= steps == self.steps && self.boards > 2 && self.repeats_once();
        if is_new_heading && self.headings.len() < MAX_HEADINGS {
            self.headings.push(found.heading);
        }
        let empty = |steps: &[i32]| steps.iter().filter(|&&step| step == 0).count();
        self.is_level &= empty(&steps) == empty(&self.steps);
        self.boards += 1;
        self.follow(steps, found.line, 1);
        let before = std::mem::replace(&mut self.last, found);
        if was_full && self.full.is_none() {
            self.full = Some(before);
        }
        None
    }

    /// A program that never erases repeats its board after each back-off.
    fn repeats_once(&self) -> bool {
        self.steps.iter().filter(|&&step| step > 0).count() == self.deepest() && !self.is_set_apart
    }

    /// The steps that this board has and the last had not, the lowest first.
    fn entered(&self, steps: &[i32]) -> Vec<(i32, Pair)> {
        let mut entered = Vec::new();
        for ((square, &now), &before) in self.size.squares().zip(steps).zip(&self.steps) {
            if now > 0 && now != before {
                entered.push((now, pair_of(square)));
            }
        }
        entered.sort_unstable();
        entered
    }

    fn deepest(&self) -> usize {
        self.steps.iter().max().map_or(0, |&step| step as usize)
    }

    /// Hands on the writes that lead from the last board to this one.
    fn follow(&mut self, steps: Vec<i32>, line: usize, most_moves: usize) {
        let mut entered = self.entered(&steps);
        let has_skipped = |last: &(i32, Pair)| last.0 as usize > self.deepest() + most_moves;
        if entered.len() > most_moves || entered.last().is_some_and(has_skipped) {
            self.log = None;
        }
        // A changed square below the new step was overwritten, and not freed.
        let (lowest, mut freed) = (entered.first().map_or(0, |first| first.0), Vec::new());
        self.repeats = if steps == self.steps { self.repeats + 1 } else { 0 };
        for ((square, &now), &before) in self.size.squares().zip(&steps).zip(&self.steps) {
            // No run of back-offs is this long, so the knight enters one dead end again and again.
            let is_looping = self.repeats > self.size.area() && before as usize == self.deepest();
            if is_looping || (before > 0 && now != before && (now == 0 || before >= lowest)) {
                freed.push((before, pair_of(square)));
            }
            entered.extend(is_looping.then_some((now, pair_of(square))));
        }
        freed.sort_unstable();
        if let Some(log) = &mut self.log {
            for (value, at) in freed.into_iter().rev().map(|(_, at)| (0, at)).chain(entered) {
                log.take(Write { line, at, value });
            }
        }
        self.steps = steps;
    }

    /// Whether its last board is given as what the program found. Boards that neither follow one
    /// another move by move nor differ in how far they get are each a result.
    pub fn ends_in_a_result(&self, has_run: bool) -> bool {
        self.boards == 1
            || (self.is_level && !has_run)
            || !self.steps.contains(&0)
            || (self.is_set_apart && self.full.is_none())
    }

    pub fn current(&self) -> Option<&RunChecker> {
        self.log.as_ref()?.run()
    }

    pub fn take_run(&mut self) -> Option<RunChecker> {
        self.log.take().filter(|_| self.boards > 1)?.finish(None, false)
    }
}

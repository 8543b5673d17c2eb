//! Boards that a program prints as it goes are a run, and only the last may be its result.

use crate::engine::Size;
use crate::marking::assignment::Assignment;
use crate::marking::follow::{Conventions, Ending, Log, ProgramRun};
use crate::marking::moves::{Pair, Stored, Write, pair_of};
use crate::marking::path::{Fault, check_numbers};
use crate::marking::read::{Found, Numbers, Wording};

/// The most wordings above a run's boards that are remembered.
const MAX_HEADINGS: usize = 16;

pub struct Series {
    last: Found,
    size: Size,
    /// The last board's steps, from 1, with 0 for an empty square.
    steps: Vec<i32>,
    boards: usize,
    /// Whether they all have as many squares filled.
    is_level: bool,
    headings: Vec<Option<Wording>>,
    /// Whether the last board repeats the one before, or has words of its own above it.
    is_set_apart: bool,
    /// A full board that it went on from.
    full: Option<Found>,
    /// This is `None` once a board has skipped moves.
    log: Option<Log>,
    /// How many times in a row the same board has been printed again.
    repeats: usize,
}

pub struct FinishedSeries {
    /// Where its last board begins.
    pub line: usize,
    pub boards: usize,
    pub run: Option<ProgramRun>,
    pub result: Option<Found>,
}

/// A step with the square that it stands on. These sort by their steps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PlacedStep {
    step: i32,
    at: Pair,
}

impl Series {
    /// Gives `None` unless it is a board.
    pub fn new(first: Found, assignment: Assignment, max_kept: usize) -> Option<Self> {
        let board = first.board()?;
        let size = board.size;
        let steps = board.steps().collect();
        let line = first.line;
        let assignment = Assignment { size: Some(size), ..assignment };
        let mut series = Self {
            size,
            steps: vec![0; size.area()],
            boards: 1,
            is_level: true,
            headings: vec![first.heading],
            is_set_apart: false,
            full: None,
            log: Some(Log::new(Conventions::BOARDS, assignment, max_kept)),
            repeats: 0,
            last: first,
        };
        // The first board may be printed only after the first move.
        series.follow(steps, line, 2);
        Some(series)
    }

    /// Gives the board back if it belongs to another run.
    pub fn take(&mut self, found: Found) -> Option<Found> {
        let Some(board) = found.board() else { return Some(found) };
        if board.size != self.size {
            return if self.is_cut_off(board) { None } else { Some(found) };
        }
        let steps: Vec<i32> = board.steps().collect();
        if !self.leads_to(&steps) {
            return Some(found);
        }
        let was_full = self.is_full();
        self.note_heading(found.heading, steps == self.steps);
        self.is_level &= count_filled(&steps) == count_filled(&self.steps);
        self.boards += 1;
        self.follow(steps, found.line, 1);
        let before = std::mem::replace(&mut self.last, found);
        if was_full && self.full.is_none() {
            self.full = Some(before);
        }
        None
    }

    fn is_full(&self) -> bool {
        !self.steps.contains(&0)
    }

    /// Whether this is one more of its boards, which lacks its last rows.
    fn is_cut_off(&self, board: &Numbers) -> bool {
        self.boards > 2
            && board.size.cols() == self.size.cols()
            && board.size.rows() < self.size.rows()
    }

    /// Whether a board with these steps is a later state of the same search.
    fn leads_to(&self, steps: &[i32]) -> bool {
        let is_next_move = self.entered(steps).len() <= 1 && self.log.is_some();
        if self.is_full() {
            return self.boards > 2
                && (steps == self.steps || (is_next_move && steps.contains(&2)));
        }
        let start = |steps: &[i32]| steps.iter().position(|&step| step == 1);
        let has_same_start = start(steps).is_none() || start(steps) == start(&self.steps);
        has_same_start && (is_next_move || self.last.board().is_some_and(is_legal_so_far))
    }

    fn note_heading(&mut self, heading: Option<Wording>, is_same_board: bool) {
        let is_new_heading = heading.is_some() && !self.headings.contains(&heading);
        // A program that never erases prints the same board after each back-off, with steps twice.
        let is_printed_once_more = self.boards > 2 && self.has_one_square_per_step();
        self.is_set_apart = is_new_heading
            || (is_same_board && (heading != self.last.heading || is_printed_once_more));
        if is_new_heading && self.headings.len() < MAX_HEADINGS {
            self.headings.push(heading);
        }
    }

    fn has_one_square_per_step(&self) -> bool {
        count_filled(&self.steps) == self.deepest()
    }

    fn deepest(&self) -> usize {
        self.steps.iter().max().map_or(0, |&step| step as usize)
    }

    /// The steps that this board has and the last had not, the lowest first.
    fn entered(&self, steps: &[i32]) -> Vec<PlacedStep> {
        let mut entered = Vec::new();
        for ((square, &now), &before) in self.size.squares().zip(steps).zip(&self.steps) {
            if now > 0 && now != before {
                entered.push(PlacedStep { step: now, at: pair_of(square) });
            }
        }
        entered.sort_unstable();
        entered
    }

    /// The steps that the last board had and this has not, the lowest first. A changed square below
    /// the new step was overwritten, and not freed.
    fn freed(&self, steps: &[i32], new_step: i32) -> Vec<PlacedStep> {
        let mut freed = Vec::new();
        for ((square, &now), &before) in self.size.squares().zip(steps).zip(&self.steps) {
            if before > 0 && now != before && (now == 0 || before >= new_step) {
                freed.push(PlacedStep { step: before, at: pair_of(square) });
            }
        }
        freed.sort_unstable();
        freed
    }

    fn deepest_squares(&self) -> Vec<PlacedStep> {
        let deepest = self.deepest() as i32;
        let squares = self.size.squares().zip(&self.steps).filter(|(_, step)| **step == deepest);
        squares.map(|(square, _)| PlacedStep { step: deepest, at: pair_of(square) }).collect()
    }

    /// Hands on the writes that lead from the last board to this one.
    fn follow(&mut self, steps: Vec<i32>, line: usize, max_moves: usize) {
        let mut entered = self.entered(&steps);
        let mut freed = self.freed(&steps, entered.first().map_or(0, |first| first.step));
        let has_skipped = |last: &PlacedStep| last.step as usize > self.deepest() + max_moves;
        if entered.len() > max_moves || entered.last().is_some_and(has_skipped) {
            self.log = None;
        }
        self.repeats = if steps == self.steps { self.repeats + 1 } else { 0 };
        // No run of back-offs is this long, so the knight enters one dead end again and again.
        if self.repeats > self.size.area() {
            freed = self.deepest_squares();
            entered = freed.clone();
        }
        if let Some(log) = &mut self.log {
            for &PlacedStep { at, .. } in freed.iter().rev() {
                log.take(Write { line, at, value: Stored::Number(0) });
            }
            for PlacedStep { step, at } in entered {
                log.take(Write { line, at, value: Stored::Number(step) });
            }
        }
        self.steps = steps;
    }

    pub fn run(&self) -> Option<&ProgramRun> {
        self.log.as_ref()?.run()
    }

    pub fn finish(mut self) -> FinishedSeries {
        let run = match self.log.take() {
            Some(log) if self.boards > 1 => log.finish(None, Ending::Unknown),
            _ => None,
        };
        // Boards that neither follow one another move by move nor differ in how far they get are
        // each a result.
        let ends_in_a_result = self.boards == 1
            || (self.is_level && run.is_none())
            || self.is_full()
            || (self.is_set_apart && self.full.is_none());
        let line = self.last.line;
        let result = if ends_in_a_result { Some(self.last) } else { self.full };
        FinishedSeries { line, boards: self.boards, run, result }
    }
}

fn count_filled(steps: &[i32]) -> usize {
    steps.iter().filter(|&&step| step > 0).count()
}

fn is_legal_so_far(board: &Numbers) -> bool {
    check_numbers(board).iter().any(|walk| matches!(walk.tour, Err(Fault::Incomplete { .. })))
}

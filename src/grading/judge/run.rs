//! One run of a student's program, under one set of assumptions about its log.

use std::sync::Arc;

use super::diagnosis::{MOVES_AFTER, likely_bug};
use super::path::judge_route;
use super::referee::Referee;
use super::{Bug, RunFault};
use crate::engine::{Order, Setup, Square};
use crate::grading::moves::{LineFit, LogEvent, Move, MoveMaker, Pair};
use crate::grading::read::{LogLine, Reading};

/// What a log leaves unsaid.
#[derive(Clone)]
pub struct LogAssumptions {
    pub reading: Arc<Reading>,
    /// Its size, and the assignment's rules.
    pub setup: Setup,
    /// Whether the set-up's order must be followed.
    pub binds: bool,
    /// The number of the first row and column: 0, 1, or 2 inside a fence.
    pub first_line: i32,
    /// A start that the log does not name, as it would count it.
    pub start: Option<Pair>,
}

#[derive(Clone)]
pub struct FirstFault {
    pub line: usize,
    /// Its place among the moves.
    pub at: usize,
    pub kind: RunFault,
    /// The squares that the knight had passed by then.
    pub path: Vec<Square>,
    pub bug: Option<Bug>,
    /// False if it may be the reading that is at fault.
    pub is_sure: bool,
}

pub struct RunChecker {
    pub assumed: LogAssumptions,
    maker: MoveMaker,
    referee: Referee,
    /// The first moves, counted from 0, and the line of each.
    pub moves: Vec<Move>,
    pub lines: Vec<usize>,
    most_kept: usize,
    /// Pushes and pops, and the pops alone.
    pub ticks: usize,
    pub backoffs: usize,
    pub last_line: usize,
    /// The lines that make no sense as moves.
    pub nonsense: usize,
    pub fault: Option<FirstFault>,
    /// How many moves it had when its bug was looked for.
    diagnosed_at: usize,
    pub has_unnamed: bool,
    tour: Option<Vec<Square>>,
}

impl RunChecker {
    pub fn new(assumed: LogAssumptions, most_kept: usize, first_line: usize) -> Self {
        let mut run = Self {
            maker: MoveMaker::new(assumed.reading.convention),
            referee: Referee::new(assumed.setup, assumed.binds, None),
            assumed,
            moves: Vec::new(),
            lines: Vec::new(),
            most_kept,
            ticks: 0,
            backoffs: 0,
            last_line: first_line,
            nonsense: 0,
            fault: None,
            diagnosed_at: 0,
            has_unnamed: false,
            tour: None,
        };
        if let Some(start) = run.assumed.start {
            run.follow(LogEvent::Start(start));
        }
        run
    }

    /// False, with nothing done, if the line belongs to another run.
    pub fn take(&mut self, line: &LogLine) -> bool {
        let Some(event) = self.assumed.reading.event(line) else { return true };
        if self.maker.begins_anew(event) {
            return false;
        }
        self.last_line = line.line;
        if !self.has_outgrown_its_board() {
            self.follow(event);
        }
        true
    }

    fn has_outgrown_its_board(&self) -> bool {
        self.maker.path.len() > 2 * self.assumed.setup.size.area()
    }

    /// Whether no more of the log could change the verdict.
    pub fn is_hopeless(&self) -> bool {
        matches!(self.bug(), Some(Bug::ForgetD | Bug::NoVisitedTest))
    }

    pub fn bug(&self) -> Option<Bug> {
        self.fault.as_ref()?.bug
    }

    pub fn forget_all_but_its_start(&mut self) {
        self.moves = self.moves.iter().take(1).copied().collect();
        self.lines = self.lines.iter().take(1).copied().collect();
    }

    fn counted_from_zero(&self, (x, y): Pair) -> Pair {
        (x.saturating_sub(self.assumed.first_line), y.saturating_sub(self.assumed.first_line))
    }

    fn follow(&mut self, event: LogEvent) {
        let sense = self.maker.follow(event);
        for index in 0..self.maker.moves.len() {
            let next = match self.maker.moves[index] {
                Move::Enter(pair) => Move::Enter(self.counted_from_zero(pair)),
                back => back,
            };
            let is_unnamed = next == Move::Unnamed;
            self.ticks += usize::from(!self.moves.is_empty()) + usize::from(is_unnamed);
            self.backoffs += usize::from(!matches!(next, Move::Enter(_)));
            self.has_unnamed |= is_unnamed;
            if self.fault.is_none() {
                self.judge(next);
            }
            if self.moves.len() < self.most_kept {
                self.moves.push(next);
                self.lines.push(self.last_line);
            }
        }
        self.nonsense += usize::from(sense == LineFit::Nonsense);
        if self.tour.is_none() && self.maker.path.len() == self.assumed.setup.size.area() {
            self.tour = self.completed(self.path());
        }
    }

    fn judge(&mut self, next: Move) {
        if next == Move::Unnamed && self.tour.is_none() {
            self.tour = self.completed(self.referee.path());
        }
        if let Err(kind) = self.referee.follow(next) {
            let (line, at, path) = (self.last_line, self.moves.len(), self.referee.path());
            let is_sure = self.assumed.reading.is_certain
                || (self.nonsense == 0 && !self.maker.guesses_backoffs());
            self.fault = Some(FirstFault { line, at, kind, path, bug: None, is_sure });
        }
    }

    /// The squares that the knight has passed, for as long as they are on the board.
    pub fn path(&self) -> Vec<Square> {
        let square = |&pair| self.assumed.setup.size.square_at(self.counted_from_zero(pair));
        self.maker.path.iter().map_while(square).collect()
    }

    /// The path, with its last square if that alone is lacking, if that is a tour.
    fn completed(&self, mut path: Vec<Square>) -> Option<Vec<Square>> {
        let size = self.assumed.setup.size;
        if path.len() + 1 == size.area() {
            path.extend(size.neighbours(*path.last()?).find(|square| !path.contains(square)));
        }
        (path.len() == size.area()).then(|| judge_route(size, &path).1.tour.ok())?
    }

    /// Whether its log names every square of a tour.
    pub fn names_a_tour(&self) -> bool {
        self.tour.is_some() && self.assumed.start.is_none() && !self.has_unnamed
    }

    /// The first tour that it reached.
    pub fn tour(&self) -> Option<Vec<Square>> {
        self.tour
            .clone()
            .or_else(|| self.completed(self.path()).filter(|_| self.maker.has_moved_on()))
    }

    pub fn start(&self) -> Option<Square> {
        let Move::Enter(start) = *self.moves.first()? else { return None };
        self.assumed.setup.size.square_at(start)
    }

    pub fn setup(&self) -> Setup {
        self.assumed.setup.with_start(self.start().unwrap_or_default())
    }

    /// Up to `most` orders in which the plain search makes these moves, the assignment's first.
    pub fn orders(&self, most: usize) -> Vec<Order> {
        self.referee.precedence.orders(self.assumed.setup.order, most)
    }

    pub fn order(&self) -> Option<Order> {
        self.orders(1).pop()
    }

    /// Whether its moves show an order, as those of the plain search do.
    pub fn shows_its_order(&self) -> bool {
        !self.has_unnamed && !self.assumed.binds && self.assumed.setup.is_plain()
    }

    /// Looks for the bug behind its fault, unless no move has come since that could tell more.
    pub fn diagnose(&mut self) {
        let Some(fault) = &mut self.fault else { return };
        if self.diagnosed_at < self.moves.len().min(fault.at + MOVES_AFTER)
            && fault.at < self.moves.len()
        {
            fault.bug = likely_bug(self.assumed.setup, &self.moves, fault.at);
            self.diagnosed_at = self.moves.len();
        }
    }

    /// Why a run with no fault in it would stop on this path.
    pub fn reason_to_stop(&self, path: &[Square]) -> Option<Bug> {
        let size = self.assumed.setup.size;
        let is_stuck = size.neighbours(*path.last()?).all(|square| path.contains(&square));
        // It may print one back-off as it gives up.
        let gives_up = self.backoffs == 1 && !matches!(self.moves.last(), Some(Move::Enter(_)));
        match size.area().checked_sub(path.len())? {
            0 => None,
            _ if gives_up || (is_stuck && self.backoffs == 0) => Some(Bug::NoBacktracking),
            left => (left == 1).then_some(Bug::OneShort),
        }
    }
}

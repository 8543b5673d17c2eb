//! One run of a student's program, under one guess at what its log means.

use super::diagnosis::likely_bug;
use super::path::judge_route;
use super::referee::Referee;
use super::{Bug, Foul};
use crate::engine::{Order, Setup, Square};
use crate::grading::trail::{Convention, Mention, Pair, Stride, Trail};

/// What a log leaves unsaid.
#[derive(Clone, Copy)]
pub struct Premise {
    pub convention: Convention,
    /// Its size, and the assignment's rules.
    pub setup: Setup,
    pub binds: bool,
    /// The number of the first row and column: 0 or 1.
    pub first_line: i32,
    /// A start that the log does not name, as it would count it.
    pub start: Option<Pair>,
}

#[derive(Clone, Copy)]
pub struct Offence {
    pub line: usize,
    /// Its place among the strides.
    pub at: usize,
    pub foul: Foul,
    pub bug: Option<Bug>,
}

pub struct Follower {
    pub premise: Premise,
    trail: Trail,
    referee: Referee,
    /// The first strides, counted from 0, and the line of each.
    pub strides: Vec<Stride>,
    pub lines: Vec<usize>,
    most_kept: usize,
    /// Pushes and pops, and the pops alone.
    pub ticks: usize,
    pub backoffs: usize,
    pub last_line: usize,
    pub offence: Option<Offence>,
    /// The path when the foul was made.
    pub path_at_foul: Vec<Square>,
    pub has_unnamed: bool,
    tour: Option<Vec<Square>>,
}

impl Follower {
    pub fn new(premise: Premise, most_kept: usize, first_line: usize) -> Self {
        let mut follower = Self {
            premise,
            trail: Trail::new(premise.convention),
            referee: Referee::new(premise.setup, premise.binds, None),
            strides: Vec::new(),
            lines: Vec::new(),
            most_kept,
            ticks: 0,
            backoffs: 0,
            last_line: first_line,
            offence: None,
            path_at_foul: Vec::new(),
            has_unnamed: false,
            tour: None,
        };
        if let Some(start) = premise.start {
            follower.trail.begin_on(start);
            follower.judge_strides();
        }
        follower
    }

    /// False, with nothing done, if the line belongs to another run.
    pub fn take(&mut self, mention: Mention) -> bool {
        if self.trail.begins_anew(mention.said) {
            return false;
        }
        self.last_line = mention.line;
        if !self.has_outgrown_its_board() {
            self.trail.follow(mention.said);
            self.judge_strides();
        }
        true
    }

    fn has_outgrown_its_board(&self) -> bool {
        self.trail.path.len() > 2 * self.premise.setup.size.area()
    }

    /// Whether no more of the log could change the verdict.
    pub fn is_hopeless(&self) -> bool {
        self.has_outgrown_its_board()
            || self.offence.is_some_and(|offence| offence.bug == Some(Bug::ForgetD))
    }

    pub fn forget_all_but_its_start(&mut self) {
        self.strides = self.strides.iter().take(1).copied().collect();
        self.lines = self.lines.iter().take(1).copied().collect();
    }

    pub fn nonsense(&self) -> usize {
        self.trail.nonsense
    }

    fn counted_from_zero(&self, (x, y): Pair) -> Pair {
        (x.saturating_sub(self.premise.first_line), y.saturating_sub(self.premise.first_line))
    }

    fn judge_strides(&mut self) {
        for index in 0..self.trail.strides().len() {
            let (stride, ticks, backoffs) = match self.trail.strides()[index] {
                Stride::Enter(pair) => {
                    (Stride::Enter(self.counted_from_zero(pair)), !self.strides.is_empty(), false)
                }
                back => (back, true, true),
            };
            let is_unnamed = stride == Stride::Unnamed;
            self.ticks += usize::from(ticks) + usize::from(is_unnamed);
            self.backoffs += usize::from(backoffs);
            self.has_unnamed |= is_unnamed;
            if self.offence.is_none() {
                if is_unnamed && self.tour.is_none() {
                    self.tour = self.completed(self.referee.path());
                }
                if let Err(foul) = self.referee.follow(stride) {
                    self.offence = Some(Offence {
                        line: self.last_line,
                        at: self.strides.len(),
                        foul,
                        bug: None,
                    });
                    self.path_at_foul = self.referee.path();
                }
            }
            if self.strides.len() < self.most_kept {
                self.strides.push(stride);
                self.lines.push(self.last_line);
            }
        }
        if self.tour.is_none() && self.trail.path.len() == self.premise.setup.size.area() {
            self.tour = self.completed(self.path());
        }
    }

    /// The squares that the knight has passed, for as long as they are on the board.
    pub fn path(&self) -> Vec<Square> {
        self.trail
            .path
            .iter()
            .map_while(|&pair| self.premise.setup.size.square_at(self.counted_from_zero(pair)))
            .collect()
    }

    /// The path, with its last square if that alone is lacking, if that is a tour.
    fn completed(&self, mut path: Vec<Square>) -> Option<Vec<Square>> {
        let size = self.premise.setup.size;
        if path.len() + 1 == size.area() {
            path.extend(size.neighbours(*path.last()?).find(|square| !path.contains(square)));
        }
        (path.len() == size.area()).then(|| judge_route(size, &path).1.tour.ok())?
    }

    /// The first tour that it reached.
    pub fn tour(&self) -> Option<Vec<Square>> {
        self.tour
            .clone()
            .or_else(|| self.completed(self.path()).filter(|_| self.trail.has_moved_on()))
    }

    pub fn start(&self) -> Option<Square> {
        let Stride::Enter(start) = *self.strides.first()? else { return None };
        self.premise.setup.size.square_at(start)
    }

    pub fn setup(&self) -> Setup {
        self.premise.setup.with_start(self.start().unwrap_or_default())
    }

    /// An order in which the plain search makes these moves.
    pub fn order(&self) -> Option<Order> {
        self.referee.precedence.orders(self.premise.setup.order, 1).pop()
    }

    /// Whether its moves show an order, as those of the plain search do.
    pub fn shows_its_order(&self) -> bool {
        !self.has_unnamed && !self.premise.binds && self.premise.setup.is_plain()
    }

    pub fn lacks_an_order(&self) -> bool {
        self.shows_its_order() && self.order().is_none()
    }

    pub fn diagnose(&mut self) {
        let setup = self.premise.setup;
        if let Some(offence) =
            self.offence.as_mut().filter(|offence| offence.at < self.strides.len())
        {
            offence.bug = likely_bug(setup, &self.strides, offence.at);
        }
    }

    /// Why a run with no foul in it would stop on this path.
    pub fn reason_to_stop(&self, path: &[Square]) -> Option<Bug> {
        let size = self.premise.setup.size;
        let is_stuck = size.neighbours(*path.last()?).all(|square| path.contains(&square));
        match size.area().checked_sub(path.len())? {
            0 => None,
            _ if is_stuck && self.backoffs == 0 => Some(Bug::NoBacktracking),
            left => (left == 1).then_some(Bug::OneShort),
        }
    }
}

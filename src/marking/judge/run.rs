//! One run of a student's program: its moves, its first fault, and how it ends.

use super::diagnosis::likely_bug;
use super::move_maker::MoveMaker;
use super::path::judge_route;
use super::referee::Referee;
use super::{Assignment, Bug, RunFault};
use crate::engine::{Order, Setup, Square, TourKind};
use crate::marking::moves::{Move, Pair, Record, Write, is_leap, pair_of};

#[derive(Clone)]
pub struct FirstFault {
    pub line: usize,
    /// Its place among the moves.
    pub at: usize,
    pub kind: RunFault,
    /// The squares that the knight had passed by then.
    pub path: Vec<Square>,
    pub bug: Option<Bug>,
}

pub struct RunChecker {
    pub maker: MoveMaker,
    pub assignment: Assignment,
    referee: Referee,
    /// The first moves, counted from 0, and the line of each.
    pub moves: Vec<Move>,
    pub lines: Vec<usize>,
    max_kept: usize,
    /// The pushes and the pops together.
    pub ticks: usize,
    pub backoffs: usize,
    pub first_line: usize,
    pub last_line: usize,
    pub fault: Option<FirstFault>,
    /// The first tour that it reached.
    pub tour: Option<Vec<Square>>,
    pub has_gone_past_a_tour: bool,
    /// Whether the program is known to have stopped by itself.
    pub has_ended: bool,
    /// Whether its writes show only the path that the program ended with, and not its search.
    pub is_only_a_result: bool,
}

impl RunChecker {
    pub fn new(maker: MoveMaker, assignment: Assignment, max_kept: usize, line: usize) -> Self {
        let setup = assignment.rules.with_size(maker.frame.size);
        Self {
            maker,
            assignment,
            referee: Referee::new(setup, assignment.binds_order, None),
            moves: Vec::new(),
            lines: Vec::new(),
            max_kept,
            ticks: 0,
            backoffs: 0,
            first_line: line,
            last_line: line,
            fault: None,
            tour: None,
            has_gone_past_a_tour: false,
            has_ended: false,
            is_only_a_result: false,
        }
    }

    pub fn begin(&mut self, start: Pair, line: usize) {
        self.follow(Move::Enter(self.maker.frame.counted_from_zero(start)), line);
    }

    pub fn take(&mut self, write: Write) {
        self.last_line = self.last_line.max(write.line);
        // A program that goes round in a circle has shown that long before this.
        if self.maker.path.len() > 2 * self.maker.frame.size.area() {
            return;
        }
        let (backoffs, next) = self.maker.moves_of(write);
        for next in std::iter::repeat_n(Move::Back, backoffs).chain(next) {
            self.follow(next, write.line);
        }
    }

    /// A program that never erases shows its last back-offs only by ending.
    pub fn end(&mut self) {
        self.has_ended = true;
        let has_unwound = !self.maker.erases && self.backoffs > 0 && self.tour.is_none();
        let was_right = self.fault.is_none();
        while has_unwound && self.maker.path.len() > 1 {
            self.follow(Move::Back, self.last_line);
        }
        if let Some(fault) = self.fault.as_mut().filter(|_| was_right)
            && let RunFault::BackedOff { from, free } = fault.kind
        {
            fault.kind = RunFault::NeverTried { from, free };
        }
    }

    fn follow(&mut self, next: Move, line: usize) {
        self.ticks += usize::from(!self.moves.is_empty());
        self.backoffs += usize::from(next == Move::Back);
        self.has_gone_past_a_tour |= self.tour.is_some() && next == Move::Back;
        if self.fault.is_none()
            && self.tour.is_none()
            && let Err(kind) = self.referee.follow(next)
        {
            let (at, path) = (self.moves.len(), self.referee.path());
            self.fault = Some(FirstFault { line, at, kind, path, bug: None });
        }
        if self.moves.len() < self.max_kept {
            self.moves.push(next);
            self.lines.push(line);
        }
        self.maker.make(next);
        if self.tour.is_none() && self.maker.path.len() == self.maker.frame.size.area() {
            self.tour = self.tour_on_the_board();
        }
    }

    fn tour_on_the_board(&self) -> Option<Vec<Square>> {
        let route = judge_route(self.maker.frame.size, &self.path()).1.tour.ok()?;
        let (first, last) = (route[0], route[route.len() - 1]);
        let is_wanted = self.assignment.rules.kind == TourKind::Open || last.attacks(first);
        // A program that can enter its start has no mark there, so its board is not full.
        let has_lost_its_start =
            self.fault.as_ref().is_some_and(|fault| fault.kind == RunFault::Visited { to: first });
        (is_wanted && !has_lost_its_start).then_some(route)
    }

    /// Whether no more of the log could change the verdict.
    pub fn is_hopeless(&self) -> bool {
        matches!(self.bug(), Some(Bug::ForgetD | Bug::NoVisitedTest))
    }

    pub fn bug(&self) -> Option<Bug> {
        self.fault.as_ref()?.bug
    }

    /// Its first fault, unless a right program could have printed that too.
    pub fn sure_fault(&self) -> Option<&FirstFault> {
        let fault = self.fault.as_ref()?;
        let Assignment { rules, binds_strategy, .. } = self.assignment;
        let is_sure = match (self.maker.record, fault.kind) {
            _ if fault.bug.is_some() || self.is_only_a_result => true,
            // These lines are placed by hand, and may be in the wrong places.
            (Record::ThreeLines, _) => false,
            (Record::Trace, _) | (_, RunFault::OffBoard { .. }) => true,
            (_, RunFault::NoKnightMove { .. }) => self.maker.numbering.has_steps(),
            (_, RunFault::Stray { .. }) => false,
            // A program may prune, or mark each candidate in turn to count its onward moves.
            _ => binds_strategy && !rules.strategy.ranks(),
        };
        is_sure.then_some(fault)
    }

    pub fn forget_all_but_its_start(&mut self) {
        self.moves = self.moves.iter().take(1).copied().collect();
        self.lines = self.lines.iter().take(1).copied().collect();
    }

    /// The squares that the knight has passed, for as long as they are on the board.
    pub fn path(&self) -> Vec<Square> {
        self.maker.path.iter().map_while(|&pair| self.maker.frame.size.square_at(pair)).collect()
    }

    pub fn start(&self) -> Option<Square> {
        let Move::Enter(start) = *self.moves.first()? else { return None };
        self.maker.frame.size.square_at(start)
    }

    pub fn setup(&self) -> Setup {
        self.assignment.on(self.maker.frame.size, self.start().unwrap_or_default())
    }

    /// Up to `most` orders in which the plain search makes these moves, the assignment's first.
    pub fn orders(&self, most: usize) -> Vec<Order> {
        self.referee.precedence.orders(self.assignment.rules.order, most)
    }

    pub fn order(&self) -> Option<Order> {
        self.orders(1).pop()
    }

    /// Whether its moves show an order, as those of the plain search do.
    pub fn shows_its_order(&self) -> bool {
        !self.assignment.binds_order && self.assignment.rules.is_plain()
    }

    /// Looks for the bug behind its fault, if the moves up to that fault were kept.
    pub fn diagnose(&mut self) {
        let (setup, erases) = (self.setup(), self.maker.erases);
        let Some(fault) = self.fault.as_mut().filter(|_| !self.is_only_a_result) else { return };
        if fault.at < self.moves.len() {
            fault.bug = likely_bug(setup, &self.moves, fault.at, erases);
        }
    }

    /// Whether it has tried every path from its start.
    pub fn is_exhausted(&self) -> bool {
        self.maker.path.len() <= 1 && self.fault.is_none() && !self.referee.has_a_move_left()
    }

    /// Whether the program stopped on a legal path, with the board not yet full.
    pub fn ends_in_mid_search(&self) -> bool {
        let path = &self.maker.path;
        let is_legal = path.windows(2).all(|two| is_leap(two[0], two[1]));
        let is_unfinished =
            if self.fault.is_none() { !self.is_exhausted() } else { path.len() > 1 };
        self.has_ended && self.tour.is_none() && is_legal && is_unfinished
    }

    /// Whether the path lacks only one square, which could be a start that the log does not show.
    pub fn may_lack_its_start(&self) -> bool {
        let (size, path) = (self.maker.frame.size, self.path());
        let is_unseen = |square: Square| !self.moves.contains(&Move::Enter(pair_of(square)));
        path.len() + 1 == size.area()
            && path.first().is_some_and(|&first| size.neighbours(first).any(is_unseen))
    }

    /// Why a run with no fault in it would stop on this path.
    pub fn reason_to_stop(&self, path: &[Square]) -> Option<Bug> {
        let size = self.maker.frame.size;
        let is_stuck = |&square: &Square| size.neighbours(square).all(|it| path.contains(&it));
        // It may free its dead end as it gives up.
        let gives_up = self.backoffs == 1 && self.moves.last() == Some(&Move::Back);
        let is_first_dead_end = self.backoffs == 0 && is_stuck(path.last()?);
        match size.area().checked_sub(path.len())? {
            0 => None,
            1 if !is_first_dead_end && !gives_up => Some(Bug::OneShort),
            // A program that does not erase would stop here too, if no move is left anywhere.
            1 => None,
            _ if is_first_dead_end && path.iter().all(is_stuck) => None,
            _ => (gives_up || (is_first_dead_end && self.maker.frame.is_size_known))
                .then_some(Bug::NoBacktracking),
        }
    }
}

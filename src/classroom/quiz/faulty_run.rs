//! A run of the lecture's program with one line left out or wrong. The engine can make only two
//! mistakes, so the loop is written out here, with a test before each line.

use crate::classroom::listing::{Line, SearchState, Top};
use crate::engine::{Direction, Search, Setup, Spot, Square};

/// The lines of the loop, and the one line of `NextDirection` that students get wrong.
pub const LINES: [Line; 11] = [
    Line::For,
    Line::SetD,
    Line::Push,
    Line::MoveCur,
    Line::StepUp,
    Line::Write,
    Line::IfEmpty,
    Line::Erase,
    Line::StepDown,
    Line::Pop,
    Line::Count,
];
/// A fault shows within this many ticks, counted from the first that it could change.
const TICKS_TO_SHOW: usize = 3;

/// Where the knight stood before a tick, and after it.
#[derive(Clone, Copy, PartialEq)]
pub enum FaultyTick {
    Push { from: Square, to: Square },
    Pop { from: Square, to: Square },
    PopOfNothing { from: Square },
}

#[derive(Clone)]
pub struct FaultyRun {
    /// `For` begins at direction 1. Any other line is left out.
    pub fault: Line,
    pub setup: Setup,
    pub state: SearchState,
    pub ticks: Vec<FaultyTick>,
}

impl FaultyRun {
    /// Runs until the fault shows. The search must reach a dead end, and for `IfEmpty` have no tour.
    pub fn new(setup: Setup, fault: Line) -> Self {
        let state = SearchState::after(&Search::new(setup), &[]);
        let mut run = Self { fault, setup, state, ticks: Vec::new() };
        while !run.shows_its_fault() {
            let tick = match run.next_move() {
                Some((k, next)) => run.push(k, next),
                None => run.back_off(),
            };
            run.ticks.push(tick);
        }
        run.state.top = Top::of_height(run.state.stack.len());
        run
    }

    fn shows_its_fault(&self) -> bool {
        let is_a_pop = |tick: &FaultyTick| matches!(tick, FaultyTick::Pop { .. });
        let first_pop = self.ticks.iter().position(is_a_pop);
        match self.fault {
            Line::Push | Line::MoveCur | Line::StepUp | Line::Write => {
                self.ticks.len() == TICKS_TO_SHOW || self.next_move().is_none()
            }
            Line::IfEmpty => matches!(self.ticks.last(), Some(FaultyTick::PopOfNothing { .. })),
            _ => first_pop.is_some_and(|first| self.ticks.len() == first + TICKS_TO_SHOW),
        }
    }

    fn has(&self, line: Line) -> bool {
        line != self.fault
    }

    fn next_move(&self) -> Option<(Direction, Square)> {
        let cur = self.state.cur;
        let tried = if self.has(Line::For) { cur.d_number() } else { 0 };
        for &k in &Direction::ALL[tried.into()..] {
            if let Some(next) = self.setup.target(cur.square, k)
                && self.state.board.is_free(next)
            {
                return Some((k, next));
            }
        }
        None
    }

    fn push(&mut self, k: Direction, next: Square) -> FaultyTick {
        let from = self.state.cur.square;
        if self.has(Line::SetD) {
            self.state.cur.d = Some(k);
        }
        if self.has(Line::Push) {
            self.state.stack.push(self.state.cur);
        }
        if self.has(Line::MoveCur) {
            self.state.cur = Spot { square: next, d: None };
        }
        if self.has(Line::StepUp) {
            self.state.step += 1;
        }
        if self.has(Line::Write) {
            self.state.board.write(self.state.cur.square, self.state.step);
        }
        FaultyTick::Push { from, to: self.state.cur.square }
    }

    fn back_off(&mut self) -> FaultyTick {
        let from = self.state.cur.square;
        if self.has(Line::Erase) {
            self.state.board.erase(from);
        }
        if self.has(Line::StepDown) {
            self.state.step -= 1;
        }
        if self.has(Line::Pop) {
            let Some(top) = self.state.stack.pop() else {
                return FaultyTick::PopOfNothing { from };
            };
            self.state.cur = top;
        }
        if self.has(Line::Count) {
            self.state.count += 1;
        }
        FaultyTick::Pop { from, to: self.state.cur.square }
    }

    /// Whether the screen shows that a line has done its work. Only such a line is offered as a
    /// wrong answer, and the reply to it says what is tested here.
    pub fn shows_to_be_sound(&self, line: Line) -> bool {
        let SearchState { board, stack, cur, step, count, .. } = &self.state;
        let last_pop = self.ticks.iter().rev().find_map(|tick| match *tick {
            FaultyTick::Pop { from, to } => Some((from, to)),
            _ => None,
        });
        let has_done_its_work = match line {
            // The run ends two ticks after its first pop, so this looks at the push after that pop.
            Line::For => match self.ticks[..] {
                [.., FaultyTick::Pop { from: left, .. }, FaultyTick::Push { to, .. }, _] => {
                    to != left
                }
                _ => false,
            },
            Line::SetD => !stack.is_empty() && stack.iter().all(|spot| spot.d.is_some()),
            Line::Push => !stack.is_empty(),
            Line::MoveCur => cur.square != self.setup.start || last_pop.is_some(),
            Line::StepUp => *step > 1,
            Line::Write => cur.square != self.setup.start && !board.is_free(cur.square),
            Line::Erase => last_pop.is_some_and(|(from, _)| board.is_free(from)),
            Line::StepDown => last_pop.is_some() && *step as usize == stack.len() + 1,
            Line::Pop => last_pop.is_some_and(|(from, to)| from != to),
            Line::Count => *count > 0,
            _ => false,
        };
        has_done_its_work && self.has(line)
    }
}

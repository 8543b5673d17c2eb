//! The moves of someone else's program, which need not be those of any search.

use super::{Event, Search, Setup, Spot, Strategy, Stuck, Tick};
use crate::engine::{Direction, Square};

#[derive(Clone, Copy)]
struct RecordedMove {
    event: Event,
    /// The value of `Cur` before the move.
    before: Spot,
    /// The tick at which the knight entered the square of `before`.
    entered_at: usize,
    /// The line of the student's file that reports the move.
    line: usize,
}

/// A recording moves a `Search` forward and back along its moves, in place of the algorithm.
pub struct Recording {
    /// The state after the last move.
    end: Search,
    /// The tick at which the knight entered each square of `end`'s path.
    entered_at: Vec<usize>,
    moves: Vec<RecordedMove>,
    fault: Option<Tick>,
    /// Whether the program printed the lecture's variables at each tick, as a trace does.
    pub has_variables: bool,
    /// The number that the program stored at each tick, from tick 0, if it stored one.
    pub stored: Vec<Option<i32>>,
}

impl Recording {
    pub fn new(setup: Setup) -> Self {
        let end = Search::new(setup.with_strategy(Strategy::default()));
        Self {
            end,
            entered_at: vec![0],
            moves: Vec::new(),
            fault: None,
            has_variables: false,
            stored: Vec::new(),
        }
    }

    /// Records a move, even one that no knight could make. Returns false unless the square is free.
    pub fn enter(&mut self, coordinates: (i32, i32), line: usize) -> bool {
        let Some(to) = self.setup().size.square_at(coordinates) else { return false };
        if !self.end.board.is_free(to) {
            return false;
        }
        let before = self.end.cur;
        let event = push_to(&mut self.end, to);
        let entered_at = self.entered_at[self.entered_at.len() - 1];
        self.moves.push(RecordedMove { event, before, entered_at, line });
        self.entered_at.push(self.moves.len());
        true
    }

    /// Records a back-off. Returns false if the stack is empty.
    pub fn back_off(&mut self, line: usize) -> bool {
        let before = self.end.cur;
        let Some(event) = self.end.pop() else { return false };
        let entered_at = self.entered_at.pop().unwrap_or(0);
        self.moves.push(RecordedMove { event, before, entered_at, line });
        true
    }

    pub fn mark_fault(&mut self) {
        self.fault = Some(self.ticks());
    }

    pub fn setup(&self) -> Setup {
        self.end.setup
    }

    pub fn ticks(&self) -> Tick {
        self.moves.len() as Tick
    }

    pub fn ends_with_a_tour(&self) -> bool {
        self.end.is_tour()
    }

    /// The tick of the first faulty move, or the tick before it if that move could not be recorded.
    pub fn fault(&self) -> Option<Tick> {
        self.fault
    }

    /// Returns the move of a tick. Ticks count from 1.
    fn move_at(&self, tick: Tick) -> Option<RecordedMove> {
        let index = usize::try_from(tick).ok()?.checked_sub(1)?;
        self.moves.get(index).copied()
    }

    pub fn event_at(&self, tick: Tick) -> Option<Event> {
        Some(self.move_at(tick)?.event)
    }

    pub fn line_at(&self, tick: Tick) -> Option<usize> {
        Some(self.move_at(tick)?.line)
    }

    /// The number that the program stored on each square of the path at this tick, from its start.
    pub fn stored_on_path(&self, tick: Tick) -> Vec<Option<i32>> {
        let parent_of = |entry: usize| Some(self.move_at(entry as Tick)?.entered_at);
        let own_entry = match self.move_at(tick) {
            Some(RecordedMove { event: Event::Pop { .. }, entered_at, .. }) => {
                parent_of(entered_at)
            }
            _ => Some(tick as usize),
        };
        let entries = std::iter::successors(own_entry, |&entry| parent_of(entry));
        let mut stored: Vec<Option<i32>> =
            entries.map(|entry| self.stored.get(entry).copied().flatten()).collect();
        stored.reverse();
        stored
    }

    pub fn is_dead_end_at(&self, tick: Tick) -> bool {
        matches!(self.event_at(tick + 1), Some(Event::Pop { why: Stuck::DeadEnd, .. }))
    }

    pub fn tick(&self, search: &mut Search) -> Option<Event> {
        match self.event_at(search.ticks() + 1)? {
            Event::Push { to, .. } => Some(push_to(search, to)),
            Event::Pop { .. } => search.pop(),
        }
    }

    pub fn untick(&self, search: &mut Search) -> Option<Event> {
        let last = self.move_at(search.ticks())?;
        match last.event {
            Event::Push { to, .. } => {
                search.board.erase(to);
                search.stack.pop();
            }
            Event::Pop { from, .. } => {
                search.stack.push(search.cur);
                search.board.write(from, search.step());
                search.backoffs -= 1;
            }
        }
        search.cur = last.before;
        Some(last.event)
    }

    /// Lists the moves taken back from each square of the path at this tick, each with the size of
    /// its subtree. A program that loops has any number of them, so each square lists only its last
    /// eight.
    pub fn failed_moves(&self, mut tick: Tick) -> Vec<Vec<(Square, Tick)>> {
        let mut levels = Vec::new();
        let mut failed = Vec::new();
        // The moves are read backwards, so the knight's own square comes first.
        while let Some(last) = self.move_at(tick) {
            let entered_at = last.entered_at as Tick;
            match last.event {
                Event::Push { .. } => {
                    levels.push(std::mem::take(&mut failed));
                    tick -= 1;
                }
                Event::Pop { .. } if failed.len() == Direction::ALL.len() => {
                    // This square has enough, so go back to the push that entered it.
                    tick = self.move_at(entered_at).map_or(0, |push| push.entered_at as Tick);
                }
                Event::Pop { from, .. } => {
                    // Each node took one push and one pop.
                    failed.insert(0, (from, (tick - entered_at).div_ceil(2)));
                    tick = entered_at - 1;
                }
            }
        }
        levels.push(failed);
        levels.reverse();
        levels
    }
}

fn push_to(search: &mut Search, to: Square) -> Event {
    let from = Spot { d: search.setup.direction_between(search.cur.square, to), ..search.cur };
    search.stack.push(from);
    search.cur = Spot { square: to, d: None };
    search.board.write(to, search.step());
    Event::Push { from, to }
}

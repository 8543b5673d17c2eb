//! The moves of a student's own program.

use crate::engine::{Event, Search, Setup, Spot, Strategy};

#[derive(Clone, Copy)]
pub struct Turn {
    pub event: Event,
    /// `Cur` before it.
    pub before: Spot,
    /// The line of the file that tells of it.
    pub line: usize,
}

pub struct Recording {
    /// After the last turn.
    search: Search,
    pub turns: Vec<Turn>,
    /// How many turns lead up to the first fault, with it if it can be shown.
    pub fault: Option<usize>,
}

impl Recording {
    pub fn new(setup: Setup) -> Self {
        Self {
            search: Search::new(setup.with_strategy(Strategy::default())),
            turns: Vec::new(),
            fault: None,
        }
    }

    pub fn setup(&self) -> Setup {
        self.search.setup()
    }

    /// False if that is no free square.
    pub fn enter(&mut self, place: (i32, i32), line: usize) -> bool {
        self.record(line, |search| search.force_push(search.setup().size.square_at(place)?))
    }

    /// False if the stack is empty.
    pub fn back_off(&mut self, line: usize) -> bool {
        self.record(line, Search::pop)
    }

    pub fn mark_fault(&mut self) {
        self.fault = Some(self.turns.len());
    }

    fn record(&mut self, line: usize, turn: impl FnOnce(&mut Search) -> Option<Event>) -> bool {
        let before = self.search.cur();
        let Some(event) = turn(&mut self.search) else { return false };
        self.turns.push(Turn { event, before, line });
        true
    }
}

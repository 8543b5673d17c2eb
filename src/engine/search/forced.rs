//! Moves that someone else's program made, which need not be those of any search.

use super::{Event, Search, Spot};
use crate::engine::Square;

impl Search {
    /// Pushes `Cur` and moves to a free square, by a knight's move or not.
    pub(crate) fn force_push(&mut self, to: Square) -> Option<Event> {
        if !self.board.is_free(to) {
            return None;
        }
        let from = Spot { d: self.setup.direction_between(self.cur.square, to), ..self.cur };
        self.stack.push(from);
        self.cur = Spot { square: to, d: None };
        self.board.write(to, self.step());
        Some(Event::Push { from, to })
    }

    /// Undoes a push or a pop, given what `Cur` was before it.
    pub(crate) fn take_back(&mut self, event: Event, before: Spot) {
        match event {
            Event::Push { to, .. } => {
                self.board.erase(to);
                self.stack.pop();
            }
            Event::Pop { from, .. } => {
                self.stack.push(self.cur);
                self.board.write(from, self.step());
                self.backoffs -= 1;
            }
        }
        self.cur = before;
    }
}

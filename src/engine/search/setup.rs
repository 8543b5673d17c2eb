use super::{Mistake, Strategy};
use crate::engine::{Direction, Invalid, NoTour, Order, Size, Square, TourKind, why_no_tour};

/// Everything that decides a search. The default is the lecture's: 8×8, from (0,0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(crate) size: Size,
    pub(crate) start: Square,
    pub(crate) order: Order,
    pub(crate) strategy: Strategy,
    pub(crate) kind: TourKind,
    pub(crate) mistake: Option<Mistake>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: Size::CHESS,
            start: Square::default(),
            order: Order::LECTURE,
            strategy: Strategy::Plain,
            kind: TourKind::Open,
            mistake: None,
        }
    }
}

impl Setup {
    /// The lecture's search for an open tour, on this board and from this square.
    pub fn new(size: Size, start: Square) -> Result<Self, Invalid> {
        if !size.contains(start) {
            return Err(Invalid::Start);
        }
        Ok(Self { size, start, ..Self::default() })
    }

    /// Returns this set-up with the directions in another order.
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Returns this set-up with another strategy.
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy, mistake: None, ..self }
    }

    /// Returns this set-up with another kind of tour.
    pub fn with_kind(self, kind: TourKind) -> Self {
        Self { kind, ..self }
    }

    /// The board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The knight's first square.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The order of the directions.
    pub fn order(&self) -> Order {
        self.order
    }

    /// How the next direction is chosen.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Whether the tour must be closed.
    pub fn kind(&self) -> TourKind {
        self.kind
    }

    /// Whether this is the lecture's own program: the plain strategy, with no mistake.
    pub(crate) fn is_plain(&self) -> bool {
        self.strategy == Strategy::Plain && self.has_no_mistake()
    }

    pub(crate) fn has_no_mistake(&self) -> bool {
        self.mistake.is_none()
    }

    /// Whether the search goes on from the direction after `d`.
    pub(crate) fn remembers_d(&self) -> bool {
        self.mistake.is_none_or(Mistake::remembers_d)
    }

    /// Whether a back-off frees its square.
    pub(crate) fn erases(&self) -> bool {
        self.mistake.is_none_or(Mistake::erases)
    }

    /// Whether a failed branch holds every path under it, so that it can be counted and skipped.
    pub(crate) fn tries_every_path(&self) -> bool {
        self.has_no_mistake() && !self.strategy.prunes()
    }

    /// Sets the mistake. Only the plain strategy has mistakes, so setting one selects that too.
    pub(crate) fn with_mistake(self, mistake: Option<Mistake>) -> Self {
        let strategy = if mistake.is_some() { Strategy::Plain } else { self.strategy };
        Self { strategy, mistake, ..self }
    }

    pub(crate) fn with_start(self, start: Square) -> Self {
        Self { start, ..self }
    }

    /// Changes the board. The start moves to (0,0) if it is off the new board.
    pub(crate) fn with_size(self, size: Size) -> Self {
        let start = if size.contains(self.start) { self.start } else { Square::new(0, 0) };
        Self { size, start, ..self }
    }

    pub(crate) fn why_no_tour(&self) -> Option<NoTour> {
        why_no_tour(self.size, self.start, self.kind)
    }

    /// Where a direction leads, unless that is off the board.
    #[inline]
    pub(crate) fn target(&self, from: Square, direction: Direction) -> Option<Square> {
        self.size.leap(from, self.order.leap(direction))
    }

    pub(crate) fn direction_between(&self, from: Square, to: Square) -> Option<Direction> {
        Direction::all().find(|&direction| self.target(from, direction) == Some(to))
    }
}

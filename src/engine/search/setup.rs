use crate::engine::{Direction, Invalid, NoTour, Order, Size, Square, TourKind, why_no_tour};

/// How a search chooses its next direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The lecture's: every free direction, in order.
    #[default]
    Plain,
    /// The same order, without the moves that provably lose. It finds the same tour.
    Prune,
    /// The square with the fewest onward moves first; ties in direction order.
    Warnsdorff,
}

impl Strategy {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::Prune, Self::Warnsdorff];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Prune => "prune",
            Self::Warnsdorff => "warnsdorff",
        }
    }
}

/// A classic bug in the plain search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// `NextDirection` always starts at 1, so the first dead end is entered for ever.
    ForgetD,
    /// A back-off leaves its square marked, so the stack empties with no tour.
    NoErase,
}

impl Mistake {
    pub const ALL: [Self; 2] = [Self::ForgetD, Self::NoErase];

    pub fn name(self) -> &'static str {
        match self {
            Self::ForgetD => "forget-d",
            Self::NoErase => "no-erase",
        }
    }
}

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
        let setup = Self { size, start, ..Self::default() };
        size.contains(start).then_some(setup).ok_or(Invalid::Start)
    }

    /// The same, with the directions in another order.
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// The same, with another strategy.
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy, mistake: None, ..self }
    }

    /// The same, for another kind of tour.
    pub fn with_kind(self, kind: TourKind) -> Self {
        Self { kind, ..self }
    }

    /// Mistakes go with the plain strategy only.
    pub(crate) fn with_mistake(self, mistake: Option<Mistake>) -> Self {
        let strategy = mistake.map_or(self.strategy, |_| Strategy::Plain);
        Self { strategy, mistake, ..self }
    }

    pub(crate) fn with_start(self, start: Square) -> Self {
        Self { start, ..self }
    }

    /// Keeps the start if the new board has that square.
    pub(crate) fn with_size(self, size: Size) -> Self {
        let start = Some(self.start).filter(|&start| size.contains(start)).unwrap_or_default();
        Self { size, start, ..self }
    }

    pub(crate) fn with_next_strategy(self) -> Self {
        self.with_strategy(match self.strategy {
            Strategy::Plain => Strategy::Prune,
            Strategy::Prune => Strategy::Warnsdorff,
            Strategy::Warnsdorff => Strategy::Plain,
        })
    }

    pub(crate) fn why_no_tour(&self) -> Option<NoTour> {
        why_no_tour(self.size, self.start, self.kind)
    }

    /// Where a direction leads, unless that is off the board.
    pub(crate) fn target(&self, from: Square, direction: Direction) -> Option<Square> {
        self.size.leap(from, self.order.leap(direction))
    }

    pub(crate) fn direction_between(&self, from: Square, to: Square) -> Option<Direction> {
        Direction::all().find(|&direction| self.target(from, direction) == Some(to))
    }
}

//! What a file is judged against.

use crate::engine::{Count, Setup, Size, Square, TourKind};

/// What the class was asked for. A size or start that was not stated may be any.
#[derive(Clone, Copy, Default)]
pub struct Assignment {
    pub size: Option<Size>,
    pub start: Option<Square>,
    /// The order, strategy and kind of tour.
    pub rules: Setup,
    /// Whether the order was stated. If not, a run may have its own.
    pub binds_order: bool,
    /// Whether the strategy was stated. If not, a run that skips a move may be pruning.
    pub binds_strategy: bool,
    /// The back-offs of the search, if it is one student's own task.
    pub own_backoffs: Option<Count>,
}

impl Assignment {
    pub fn on(&self, size: Size, start: Square) -> Setup {
        self.rules.with_size(size).with_start(start)
    }

    /// Whether this board and start are the ones that were stated, if any were.
    pub fn allows(&self, setup: Setup) -> bool {
        self.size.is_none_or(|size| size == setup.size)
            && self.start.is_none_or(|start| start == setup.start)
    }

    /// Whether anything at all was asked for.
    pub fn is_given(&self) -> bool {
        let is_placed = self.size.is_some() || self.start.is_some();
        is_placed || self.binds_order || self.binds_strategy || self.rules.kind == TourKind::Closed
    }

    /// Whether a run's own moves are what shows its order, as those of the plain search do.
    pub fn leaves_order_open(&self) -> bool {
        !self.binds_order && self.rules.is_plain()
    }

    /// Whether both the board and the start were stated.
    pub fn is_stated(&self) -> bool {
        self.size.is_some() && self.start.is_some()
    }

    /// With the lecture's board and start for what was not stated.
    pub fn setup(&self) -> Setup {
        self.on(self.size.unwrap_or(Size::CHESS), self.start.unwrap_or_default())
    }
}

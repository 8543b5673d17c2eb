//! What each format of log promises about its writes. Nothing else knows the formats apart.

use super::numbering::Numbering;

#[derive(Clone, Copy)]
pub struct Conventions {
    /// What the values mean. It is `None` if the log's opening must show that.
    pub numbering: Option<Numbering>,
    /// Whether the rows and the columns are known to count from 0.
    pub counts_from_zero: bool,
    /// Whether a back-off shows even if the program frees no square.
    pub shows_backoffs: bool,
    /// Lines that a student has placed by hand name each move, but may be in the wrong places.
    pub is_placed_by_hand: bool,
    /// Whether the program claims that each write is one tick of its search.
    pub claims_every_tick: bool,
}

impl Conventions {
    /// Lines of `board X Y VALUE`, whose values may be numbered in any way.
    pub const BOARD_LOG: Self = Self {
        numbering: None,
        counts_from_zero: false,
        shows_backoffs: false,
        is_placed_by_hand: false,
        claims_every_tick: false,
    };

    /// `start` and `push` write 1, and `pop` writes 0.
    pub const THREE_LINES: Self = Self {
        numbering: Some(Numbering::FLAGS),
        shows_backoffs: true,
        is_placed_by_hand: true,
        ..Self::BOARD_LOG
    };

    /// Each row writes its step on the square where the knight then stands.
    pub const TRACE: Self = Self {
        numbering: Some(Numbering::STEPS),
        shows_backoffs: true,
        claims_every_tick: true,
        ..Self::BOARD_LOG
    };

    /// Each board writes the squares in which it differs from the one before.
    pub const BOARDS: Self =
        Self { numbering: Some(Numbering::STEPS), counts_from_zero: true, ..Self::BOARD_LOG };
}

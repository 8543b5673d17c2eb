use crate::engine::GaveUp;

/// Why a page cannot be written.
pub enum PageError {
    /// There are too many frames. For a lesson, this holds the line of its file that caused it.
    TooLong(Option<usize>),
    /// A board is too large to animate. For a lesson, this holds the line likewise.
    TooWide(Option<usize>),
    NoQuestion,
    GaveUp(GaveUp),
}

impl From<GaveUp> for PageError {
    fn from(why: GaveUp) -> Self {
        Self::GaveUp(why)
    }
}

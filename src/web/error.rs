use crate::engine::GaveUp;

/// Why a page cannot be written.
pub enum Error {
    /// Each with the line of a lesson's file that is the cause.
    TooLong(Option<usize>),
    TooWide(Option<usize>),
    NoQuestion,
    GaveUp(GaveUp),
}

impl From<GaveUp> for Error {
    fn from(why: GaveUp) -> Self {
        Self::GaveUp(why)
    }
}

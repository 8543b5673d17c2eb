/// A value that cannot describe a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Invalid {
    /// A side is 0, or longer than [`Size::MAX_SIDE`](crate::Size::MAX_SIDE).
    #[error("side out of range")]
    Size,
    /// The start is not on the board.
    #[error("start off the board")]
    Start,
    /// The directions are not the eight knight's moves, each once.
    #[error("not the eight knight's moves")]
    Order,
}

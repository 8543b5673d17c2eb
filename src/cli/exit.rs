/// How a command ended, other than by an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done,
    No,
    BadInput,
    GaveUp,
    Signal(u8),
}

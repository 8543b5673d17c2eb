/// How a command ended, other than by an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done,
    No,
    BadInput,
    GaveUp,
    Signal(u8),
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::GaveUp => 3,
            // Shells report a program that a signal has ended in this way.
            Self::Signal(number) => 128 + number,
        }
    }
}

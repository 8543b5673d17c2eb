//! The three points that the lecture ends on.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeachingPoint {
    WhatTheStackIsFor,
    WhenToPushAndPop,
    HowDPreventsTheLoop,
}

impl TeachingPoint {
    pub const ALL: [Self; 3] =
        [Self::WhatTheStackIsFor, Self::WhenToPushAndPop, Self::HowDPreventsTheLoop];

    /// The page of our own lesson that teaches it, from 1.
    pub fn page(self) -> usize {
        match self {
            Self::WhatTheStackIsFor => 8,
            Self::WhenToPushAndPop => 9,
            Self::HowDPreventsTheLoop => 13,
        }
    }
}

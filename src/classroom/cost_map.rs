//! What each start of a board costs, coarsely.

use crate::engine::{Count, work};

/// How long a student's program would take, from the quickest to the slowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostBand {
    Seconds,
    Minutes,
    Hours,
    Days,
    Years,
    Centuries,
}

impl CostBand {
    pub const ALL: [Self; 6] =
        [Self::Seconds, Self::Minutes, Self::Hours, Self::Days, Self::Years, Self::Centuries];

    pub fn of(backoffs: Count) -> Self {
        let seconds = work::lecture_seconds(backoffs.in_ticks());
        let bounds = [work::MINUTE, work::HOUR, work::DAY, work::YEAR, work::CENTURY];
        let bounds_passed = bounds.into_iter().filter(|&bound| seconds >= bound).count();
        Self::ALL[bounds_passed]
    }
}

//! What each start of a board costs, coarsely.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use num_bigint::BigUint;

use super::playback::Job;
use crate::engine::{
    Count, Effort, Search, Setup, Square, count_tours, forecast, map_on_all_cores, work,
};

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
        Self::ALL[bounds.into_iter().filter(|&bound| seconds >= bound).count()]
    }
}

/// It fills in square by square.
pub struct CostMap {
    setup: Setup,
    /// By square. `None` where the cost is out of reach, or there is no tour.
    bands: Arc<Vec<OnceLock<Option<CostBand>>>>,
    job: Job<()>,
}

impl CostMap {
    /// `None` for a board with too many squares.
    pub fn new(setup: Setup) -> Option<Self> {
        if setup.size.area() > work::LARGEST_TO_MAP {
            return None;
        }
        let bands = Arc::new(vec![OnceLock::new(); setup.size.area()]);
        let filled = Arc::clone(&bands);
        let job = Job::start(move |budget| {
            let starts: Vec<Square> = setup.size.squares().collect();
            map_on_all_cores(&starts, |&start| {
                let search = Search::new(setup.with_start(start).with_mistake(None));
                let mut band = None;
                if search.setup().why_no_tour().is_none() {
                    let solution =
                        forecast(&search, Effort::Rough, &mut budget.share(starts.len()));
                    band = solution.ok().and_then(|solution| solution.backoffs()).map(CostBand::of);
                }
                filled[setup.size.index(start)].get_or_init(|| band);
            });
            Ok(())
        });
        Some(Self { setup, bands, job })
    }

    /// Whether it is the map for this set-up, from whichever start.
    pub fn serves(&self, setup: Setup) -> bool {
        setup.size == self.setup.size && setup.with_start(self.setup.start) == self.setup
    }

    /// `None` while it is being worked out.
    pub fn band(&self, start: Square) -> Option<Option<CostBand>> {
        self.bands[self.setup.size.index(start)].get().copied()
    }

    pub fn wait(&self) -> Option<Duration> {
        self.job.wait()
    }
}

/// The tours from a start, if they can be counted in a moment.
pub fn tour_count(setup: Setup) -> Job<BigUint> {
    Job::start(move |budget| {
        let count = |budget: &mut _| count_tours(setup.size, Some(setup.start), setup.kind, budget);
        budget.within(work::for_tour_count(setup.size), count)
    })
}

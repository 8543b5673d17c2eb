//! A move to a tick that may be far away.

use std::time::Duration;

use super::Job;
use crate::engine::{Budget, GaveUp, Search, seek, work};

/// A jump is given this long to show its pace.
pub const TRIAL_TIME: Duration = Duration::from_millis(1500);
/// One that would take longer than this at that pace is out of reach.
const LONGEST: Duration = Duration::from_secs(10 * 60);

pub trait JumpFn: Fn(&mut Search, &mut Budget) -> Result<(), GaveUp> + Send + 'static {}
impl<T: Fn(&mut Search, &mut Budget) -> Result<(), GaveUp> + Send + 'static> JumpFn for T {}

/// One that takes time has its age.
pub enum Jump {
    Landed(Vec<Search>),
    Underway(Job<Vec<Search>>, Duration),
    /// To the ends of the searches, which their forecasts are finding.
    ToTheEnd(Duration),
}

impl Jump {
    /// Moves each search by itself.
    pub fn each(searches: Vec<Search>, go: impl JumpFn) -> Self {
        Self::begin(move |budget| {
            let mut moved = searches.clone();
            for (index, search) in moved.iter_mut().enumerate() {
                let part = |index: usize| index as f64 / searches.len() as f64;
                match budget.part(part(index), part(index + 1), |budget| go(search, budget)) {
                    Err(GaveUp::TooDear) => return Err(GaveUp::TooDear),
                    // Past the end, an estimate of the counters will do.
                    Err(why) if search.outcome().is_none() => return Err(why),
                    _ => {}
                }
            }
            Ok(moved)
        })
    }

    /// Moves the search at `lead`, and to its tick those that can keep level with it.
    pub fn led(searches: Vec<Search>, lead: usize, go: impl JumpFn) -> Self {
        Self::begin(move |budget| {
            let mut moved = searches.clone();
            go(&mut moved[lead], budget)?;
            let (before, tick) = (&searches[lead], moved[lead].ticks());
            for (index, search) in moved.iter_mut().enumerate() {
                let is_level = search.ticks() == before.ticks() || search.outcome().is_some();
                if index != lead && is_level && search.is_exact() && before.is_exact() {
                    seek(search, tick, budget)?;
                }
            }
            Ok(moved)
        })
    }

    /// A jump that is not over in a moment moves to a worker.
    fn begin(go: impl Fn(&mut Budget) -> Result<Vec<Search>, GaveUp> + Send + 'static) -> Self {
        match Budget::untimed().within(work::WITHOUT_DELAY, &go) {
            Ok(searches) => Self::Landed(searches),
            Err(_) => Self::Underway(Job::start(go), Duration::ZERO),
        }
    }

    /// Where it lands, once that is known. The player lands `ToTheEnd` itself.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Result<Vec<Search>, GaveUp>> {
        match self {
            Self::Landed(searches) => Some(Ok(std::mem::take(searches))),
            Self::ToTheEnd(age) => {
                *age += elapsed;
                None
            }
            Self::Underway(job, age) => {
                *age += elapsed;
                let hopeless = *age >= TRIAL_TIME && *age > LONGEST.mul_f64(job.progress());
                match job.result() {
                    Some(result) => Some(result.cloned()),
                    None => hopeless.then_some(Err(GaveUp::OutOfReach)),
                }
            }
        }
    }
}

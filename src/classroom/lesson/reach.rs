//! Finds the mistakes that show only when a lesson's searches are run.

use rustc_hash::FxHashMap;

use super::{Error, ErrorKind, Illustration, Lesson, Part, PartTransition, Piece, SearchOrigin};
use crate::engine::{Budget, Count, Effort, GaveUp, Search, Tick, forecast, seek, work};

/// No class watches one part play for more than this many seconds.
const MAX_PLAY_SECONDS: f64 = 10.0 * work::MINUTE;

/// Lists the figures and ticks that are out of reach, or too slow for a class. If time runs out, it
/// returns the errors found so far, with the reason why it stopped.
pub fn out_of_reach(lesson: &Lesson, budget: &mut Budget) -> (Vec<Error>, Option<GaveUp>) {
    let mut checker = ReachChecker::default();
    let mut errors = Vec::new();
    let parts = lesson.parts().count();
    for (index, part) in lesson.parts().enumerate() {
        budget.report(index as f64 / parts as f64);
        let found = checker.errors_of(part, budget);
        // A check that failed for lack of time proves nothing, so this part's errors are dropped.
        if let Err(why) = budget.check() {
            return (errors, Some(why));
        }
        errors.extend(found);
    }
    (errors, None)
}

/// Remembers what it has found, since a lesson returns to a few searches.
#[derive(Default)]
struct ReachChecker {
    /// How many ticks each whole search takes. `None` means that this is out of reach.
    ends: FxHashMap<SearchOrigin, Option<Count>>,
    reached: FxHashMap<SearchOrigin, ReachedSoFar>,
}

struct ReachedSoFar {
    /// The search, as far as it has been taken.
    search: Search,
    /// The lowest tick that it has failed to reach, or `Tick::MAX` if it has not failed.
    too_far: Tick,
}

impl ReachChecker {
    fn errors_of(&mut self, part: &Part, budget: &Budget) -> Vec<Error> {
        let mut errors = Vec::new();
        if let Err(kind) = self.check_illustration(part, budget) {
            errors.push(Error { line: part.line, kind });
        }
        for piece in &part.text {
            if let Piece::Figure { origin, line, .. } = piece
                && self.ticks_in_all(origin, budget).is_none()
            {
                errors.push(Error { line: *line, kind: ErrorKind::OutOfReach });
            }
        }
        errors.sort_by_key(|error| error.line);
        errors
    }

    fn check_illustration(&mut self, part: &Part, budget: &Budget) -> Result<(), ErrorKind> {
        // A part that stays where the last one was has no new tick to reach.
        if part.transition != PartTransition::Stay {
            self.check_tick(part, budget)?;
        }
        self.check_line(&part.illustration, budget)
    }

    fn check_tick(&mut self, part: &Part, budget: &Budget) -> Result<(), ErrorKind> {
        let origin = &part.illustration.origin;
        let last = match part.illustration.tick {
            // A jump to the end of an endless search stops in its loop.
            None if part.transition == PartTransition::Jump && !origin.setup.has_no_mistake() => {
                return Ok(());
            }
            None => self.ticks_in_all(origin, budget).ok_or(ErrorKind::OutOfReach)?.rounded(),
            Some(tick) => {
                self.reach(origin, tick, budget)?;
                tick
            }
        };
        if let PartTransition::Play { from, speed } = part.transition {
            let ticks_per_second = speed.ticks_per_second().unwrap_or(work::LECTURE_RATE);
            let seconds = last.saturating_sub(from) as f64 / ticks_per_second;
            if seconds > MAX_PLAY_SECONDS {
                return Err(ErrorKind::PlaysTooLong(seconds));
            }
        }
        Ok(())
    }

    fn check_line(&self, illustration: &Illustration, budget: &Budget) -> Result<(), ErrorKind> {
        if illustration.line.is_none() {
            return Ok(());
        }
        let tick = illustration.tick.ok_or(ErrorKind::LineNotReached)?;
        let origin = &illustration.origin;
        let mut search = match self.reached.get(origin) {
            Some(reached) => reached.search.clone(),
            None => origin.search(),
        };
        let jump = |budget: &mut Budget| seek(&mut search, tick, budget);
        budget.share(1).within(work::LESSON_JUMP, jump).map_err(|_| ErrorKind::OutOfReach)?;
        if illustration.has_its_line(&search) { Ok(()) } else { Err(ErrorKind::LineNotReached) }
    }

    fn ticks_in_all(&mut self, origin: &SearchOrigin, budget: &Budget) -> Option<Count> {
        if !origin.setup.remembers_d() {
            return None;
        }
        let find = || forecast(&origin.search(), Effort::Rough, &mut budget.share(1)).ok()?.ticks();
        *self.ends.entry(origin.clone()).or_insert_with(find)
    }

    fn reach(
        &mut self,
        origin: &SearchOrigin,
        tick: Tick,
        budget: &Budget,
    ) -> Result<(), ErrorKind> {
        let unstarted = || ReachedSoFar { search: origin.search(), too_far: Tick::MAX };
        let ReachedSoFar { search, too_far } =
            self.reached.entry(origin.clone()).or_insert_with(unstarted);
        let jump = |budget: &mut Budget| seek(search, tick.max(search.ticks()), budget);
        if tick >= *too_far || budget.share(1).within(work::LESSON_JUMP, jump).is_err() {
            *too_far = tick.min(*too_far);
            Err(ErrorKind::OutOfReach)
        } else if search.ticks() < tick {
            Err(ErrorKind::PastTheEnd(search.ticks()))
        } else {
            Ok(())
        }
    }
}

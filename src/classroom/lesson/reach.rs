//! The mistakes that only running a lesson's searches shows.

use rustc_hash::FxHashMap;

use super::{Error, ErrorKind, Lesson, Part, Piece, Transition};
use crate::engine::{Budget, Count, Effort, Search, Setup, Tick, forecast, seek, work};

/// No class watches one stretch for longer, in seconds.
const LONGEST_PLAY: f64 = 10.0 * work::MINUTE;

/// The figures and the ticks that a class would wait for in vain.
pub fn out_of_reach(lesson: &Lesson, budget: &mut Budget) -> Vec<Error> {
    let (mut checker, mut errors) = (ReachChecker::default(), Vec::new());
    let parts = lesson.parts().count();
    for (index, part) in lesson.parts().enumerate() {
        budget.report(index as f64 / parts as f64);
        for piece in &part.text {
            if let &Piece::Figure { setup, line, .. } = piece
                && checker.ticks_in_all(setup, budget).is_none()
            {
                errors.push(Error { line, kind: ErrorKind::OutOfReach });
            }
        }
        // A part that stays where the last one was has nothing new to reach.
        if part.transition != Transition::Stay
            && let Err(kind) = checker.check(part, budget)
        {
            errors.push(Error { line: part.line, kind });
        }
    }
    errors.sort_by_key(|error| error.line);
    errors
}

/// Remembers what it has found, since a lesson returns to a few searches.
#[derive(Default)]
struct ReachChecker {
    ends: FxHashMap<Setup, Option<Count>>,
    /// The furthest that each search has been taken, and a tick that it could not reach.
    runs: FxHashMap<Setup, (Search, Tick)>,
}

impl ReachChecker {
    fn check(&mut self, part: &Part, budget: &Budget) -> Result<(), ErrorKind> {
        let setup = part.illustration.setup;
        let last = match part.illustration.tick {
            // A jump to the end of an endless search stops in its loop.
            None if part.transition == Transition::Jump && !setup.has_no_mistake() => return Ok(()),
            None => self.ticks_in_all(setup, budget).ok_or(ErrorKind::OutOfReach)?.rounded(),
            Some(tick) => {
                self.reach(setup, tick, budget)?;
                tick
            }
        };
        if let Transition::Play { from, speed } = part.transition {
            let seconds = last.saturating_sub(from) as f64
                / speed.ticks_per_second().unwrap_or(work::LECTURE_RATE);
            if seconds > LONGEST_PLAY {
                return Err(ErrorKind::PlaysTooLong(seconds));
            }
        }
        Ok(())
    }

    fn ticks_in_all(&mut self, setup: Setup, budget: &Budget) -> Option<Count> {
        if !setup.remembers_d() {
            return None;
        }
        let find =
            || forecast(&Search::new(setup), Effort::Rough, &mut budget.share(1)).ok()?.ticks();
        *self.ends.entry(setup).or_insert_with(find)
    }

    fn reach(&mut self, setup: Setup, tick: Tick, budget: &Budget) -> Result<(), ErrorKind> {
        let (search, too_far) = self.runs.entry(setup).or_insert((Search::new(setup), Tick::MAX));
        let go = |budget: &mut Budget| seek(search, tick.max(search.ticks()), budget);
        if tick >= *too_far || budget.share(1).within(work::LESSON_JUMP, go).is_err() {
            *too_far = tick.min(*too_far);
            Err(ErrorKind::OutOfReach)
        } else if search.ticks() < tick {
            Err(ErrorKind::PastTheEnd(search.ticks()))
        } else {
            Ok(())
        }
    }
}

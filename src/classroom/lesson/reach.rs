//! The mistakes that only running a lesson's searches shows.

use rustc_hash::FxHashMap;

use super::{Arrival, Flaw, FlawKind, Lesson, Part, Piece};
use crate::engine::{Budget, Count, Effort, Search, Setup, Tick, forecast, seek, work};

/// No class watches one stretch for longer, in seconds.
const LONGEST_PLAY: f64 = 10.0 * work::MINUTE;

/// The figures and the ticks that a class would wait for in vain.
pub fn out_of_reach(lesson: &Lesson, budget: &mut Budget) -> Vec<Flaw> {
    let (mut scout, mut flaws) = (Scout::default(), Vec::new());
    let parts = lesson.parts().count();
    for (index, part) in lesson.parts().enumerate() {
        budget.report(index as f64 / parts as f64);
        for piece in &part.text {
            if let &Piece::Figure { setup, line, .. } = piece
                && scout.ticks_in_all(setup, budget).is_none()
            {
                flaws.push(Flaw { line, kind: FlawKind::OutOfReach });
            }
        }
        if let Err(kind) = scout.follow(part, budget) {
            flaws.push(Flaw { line: part.line, kind });
        }
    }
    flaws.sort_by_key(|flaw| flaw.line);
    flaws
}

/// Remembers what it has found, since a lesson returns to a few searches.
#[derive(Default)]
struct Scout {
    ends: FxHashMap<Setup, Option<Count>>,
    /// The furthest that each search has been taken, and a tick that it could not reach.
    runs: FxHashMap<Setup, (Search, Tick)>,
}

impl Scout {
    fn follow(&mut self, part: &Part, budget: &Budget) -> Result<(), FlawKind> {
        let setup = part.stage.setup;
        let last = match (part.arrival, part.stage.tick) {
            (Arrival::Stay, _) => return Ok(()),
            // A jump to the end of an endless search stops in its loop.
            (Arrival::Jump, None) if !setup.is_right() => return Ok(()),
            (_, None) => self.ticks_in_all(setup, budget).ok_or(FlawKind::OutOfReach)?.rounded(),
            (_, Some(tick)) => {
                self.reach(setup, tick, budget)?;
                tick
            }
        };
        if let Arrival::Play { from, speed } = part.arrival {
            let seconds = last.saturating_sub(from) as f64
                / speed.ticks_a_second().unwrap_or(work::LECTURE_RATE);
            if seconds > LONGEST_PLAY {
                return Err(FlawKind::PlaysTooLong(seconds));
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

    fn reach(&mut self, setup: Setup, tick: Tick, budget: &Budget) -> Result<(), FlawKind> {
        let (search, too_far) = self.runs.entry(setup).or_insert((Search::new(setup), Tick::MAX));
        let go = |budget: &mut Budget| seek(search, tick.max(search.ticks()), budget);
        if tick >= *too_far || budget.share(1).within(work::LESSON_JUMP, go).is_err() {
            *too_far = tick.min(*too_far);
            Err(FlawKind::OutOfReach)
        } else if search.ticks() < tick {
            Err(FlawKind::PastTheEnd(search.ticks()))
        } else {
            Ok(())
        }
    }
}

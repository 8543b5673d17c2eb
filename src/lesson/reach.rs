//! The mistakes that only running a lesson's searches shows.

use rustc_hash::FxHashMap;

use super::{Arrival, Flaw, FlawKind, Lesson, Piece};
use crate::engine::{Budget, Effort, Search, Setup, Tick, forecast, seek, work};

/// The figures and the ticks that a class would wait for in vain.
pub fn out_of_reach(lesson: &Lesson, budget: &mut Budget) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    let mut ends = FxHashMap::<Setup, bool>::default();
    // For each search: the furthest that it has been taken, and a tick that it could not reach.
    let mut runs = FxHashMap::<Setup, (Search, Tick)>::default();
    let parts = lesson.parts().count();
    for (index, part) in lesson.parts().enumerate() {
        budget.report(index as f64 / parts as f64);
        let mut has_an_end = |setup: Setup| {
            let find = || {
                setup.remembers_d()
                    && forecast(&Search::new(setup), Effort::Rough, &mut budget.share(1))
                        .is_ok_and(|end| end.backoffs().is_some())
            };
            *ends.entry(setup).or_insert_with(find)
        };
        for piece in &part.text {
            if let &Piece::Figure { setup, line, .. } = piece
                && !has_an_end(setup)
            {
                flaws.push(Flaw { line, kind: FlawKind::OutOfReach });
            }
        }
        let setup = part.stage.setup;
        let kind = match (part.arrival, part.stage.tick) {
            (Arrival::Stay, _) => None,
            // A jump to the end of an endless search stops in its loop.
            (Arrival::Jump, None) if !setup.is_right() => None,
            (_, None) => (!has_an_end(setup)).then_some(FlawKind::OutOfReach),
            (_, Some(tick)) => {
                let (search, too_far) =
                    runs.entry(setup).or_insert((Search::new(setup), Tick::MAX));
                let mut go = |budget: &mut Budget| seek(search, tick.max(search.ticks()), budget);
                if tick >= *too_far || budget.share(1).within(work::LESSON_JUMP, &mut go).is_err() {
                    *too_far = tick.min(*too_far);
                    Some(FlawKind::OutOfReach)
                } else {
                    (search.ticks() < tick).then(|| FlawKind::PastTheEnd(search.ticks()))
                }
            }
        };
        flaws.extend(kind.map(|kind| Flaw { line: part.line, kind }));
    }
    flaws.sort_by_key(|flaw| flaw.line);
    flaws
}

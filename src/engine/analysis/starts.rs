//! What the search costs from each square of a board.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::solve::finish;
use crate::engine::{
    Budget, Count, Effort, GaveUp, Outcome, Search, Setup, Square, map_on_all_cores,
};

pub struct StartCost {
    pub start: Square,
    /// `None` if the end was not reached.
    pub outcome: Option<Outcome>,
    pub backoffs: Option<Count>,
    /// The limit that made this cost less precise than was asked for, if any did.
    pub gave_up: Option<GaveUp>,
}

/// Returns the costs row by row. Each is found with `Effort::Rough`, unless `asked` is `Exact`.
pub fn cost_of_every_start(setup: Setup, asked: Effort, budget: &Budget) -> Vec<StartCost> {
    let starts: Vec<Square> = setup.size.squares().collect();
    let passes = if asked == Effort::Exact { 2 } else { 1 };
    let begun = AtomicUsize::new(0);
    let begin_one = || {
        let so_far = begun.fetch_add(1, Relaxed) + 1;
        budget.report(so_far as f64 / (passes * starts.len()) as f64);
    };
    let measure = |start, effort| {
        cost_from(setup.with_start(start), effort, asked, &mut budget.share(starts.len()))
    };

    let mut costs = map_on_all_cores(&starts, |&start| {
        begin_one();
        measure(start, Effort::Rough)
    });
    if asked != Effort::Exact {
        return costs;
    }
    // The cheapest starts go first, so that as many as possible are exact when time runs out.
    let size = |cost: &StartCost| cost.backoffs.map_or(f64::MAX, Count::to_f64);
    let mut by_size: Vec<&mut StartCost> = costs.iter_mut().collect();
    by_size.sort_by(|a, b| size(a).total_cmp(&size(b)));
    for rough in by_size {
        begin_one();
        if rough.gave_up.is_none() {
            continue;
        }
        let counted = measure(rough.start, Effort::Exact);
        if counted.gave_up.is_some() {
            rough.gave_up = counted.gave_up;
        } else {
            *rough = counted;
        }
    }
    costs
}

fn cost_from(setup: Setup, effort: Effort, asked: Effort, budget: &mut Budget) -> StartCost {
    let start = setup.start;
    match finish(&mut Search::new(setup), effort, budget) {
        Ok(solution) => StartCost {
            start,
            outcome: Some(if solution.no_tour.is_some() { Outcome::NoTour } else { Outcome::Tour }),
            backoffs: solution.backoffs(),
            gave_up: solution.cut_short(asked),
        },
        Err(why) => StartCost { start, outcome: None, backoffs: None, gave_up: Some(why) },
    }
}

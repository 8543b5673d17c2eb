//! Jumps to far ticks. A jump skips whole subtrees, but lands on the state that ticking would
//! reach. If a jump gives up, the search stays as far as it got.

use super::branch::walk_to;
use super::skip::skip_to;
use super::solve::{finish, forecast, forecast_past_tours};
use crate::engine::work::{self, CHECK_END_BEYOND};
use crate::engine::{Budget, Effort, Event, GaveUp, Limits, Search, Tick, TourNumber};

/// A rough estimate of a search's end is trusted to within this factor.
const MARGIN_OF_ERROR: f64 = 3.0;

impl Search {
    /// Goes forward or back to a tick, or to the end of the search if that comes first. Whole
    /// branches are counted and skipped, so a tick that would take days to run takes seconds.
    /// On giving up, the search is left as it was.
    ///
    /// ```
    /// use knights_tour::{Limits, Search, Setup};
    ///
    /// let mut search = Search::new(Setup::default());
    /// search.seek(1_000_000, Limits::default())?;
    /// assert_eq!(search.ticks(), 1_000_000);
    /// # Ok::<(), knights_tour::GaveUp>(())
    /// ```
    pub fn seek(&mut self, tick: Tick, limits: Limits) -> Result<(), GaveUp> {
        let mut moved = self.clone();
        seek(&mut moved, tick, &mut Budget::new(limits))?;
        *self = moved;
        Ok(())
    }
}

/// Goes to a tick, or to the end of the search if that comes first.
pub fn seek(search: &mut Search, goal: Tick, budget: &mut Budget) -> Result<(), GaveUp> {
    budget.spend(work::copy_and_list(search))?;
    if let Some(tour) = search.at_last_passed_tour()
        && tour.is_exact()
        && goal.abs_diff(tour.ticks()) < goal.abs_diff(search.ticks())
    {
        *search = tour;
    }
    if is_sooner_from_tick_0(search, goal) {
        *search = search.restarted();
    }
    if !search.setup().tries_every_path() {
        if goal < search.ticks() {
            search.rewind(search.ticks() - goal);
        }
        return walk_to(search, goal.min(2 * Search::MAX_BACKOFFS), budget);
    }
    let ahead = goal.saturating_sub(search.ticks());
    if ahead > CHECK_END_BEYOND && is_far_past_the_end(search, goal, budget)? {
        let solution = finish(search, Effort::Exact, budget)?;
        *search = solution.end;
        return match solution.shortfall {
            Some(why) => Err(why),
            None => Ok(()),
        };
    }
    let mut moved = search.clone();
    let result = skip_to(&mut moved, goal, budget);
    // The jump may have overshot the goal and then given up. Such a state is not kept.
    if moved.ticks() <= goal {
        *search = moved;
    }
    result
}

fn is_sooner_from_tick_0(search: &Search, goal: Tick) -> bool {
    let distance = goal.abs_diff(search.ticks());
    let is_behind = goal < search.ticks();
    if !search.is_exact() {
        true
    } else if is_behind && distance <= work::quick_rewind(search) {
        false
    } else if !search.setup().tries_every_path() {
        is_behind
    } else {
        // From here, a jump climbs out of one branch and then descends into another. That is twice
        // the work of a descent alone, which grows as about the square root of the distance.
        distance > goal / 4 && (is_behind || distance > work::DESCEND_BEYOND)
    }
}

fn is_far_past_the_end(search: &Search, goal: Tick, budget: &mut Budget) -> Result<bool, GaveUp> {
    let roughly = |budget: &mut Budget| forecast(search, Effort::Rough, budget);
    let end = budget.part(0.0, 0.0, |budget| budget.attempt(work::UNLIMITED, roughly))?;
    let ticks = end.and_then(|end| end.ticks());
    Ok(ticks.is_some_and(|ticks| MARGIN_OF_ERROR * ticks.to_f64() < goal as f64))
}

/// Goes to the end. An endless search stops after going round its loop once.
pub fn seek_end(search: &mut Search, budget: &mut Budget) -> Result<(), GaveUp> {
    if !search.setup().has_no_mistake() {
        let has_gone_round = |search: &Search| search.is_looping() && search.backoffs() > 1;
        while !has_gone_round(search) && search.tick().is_some() {}
    } else if search.outcome().is_none() {
        *search = forecast_past_tours(search, budget)?.end;
    }
    Ok(())
}

/// Passes tours until the search wants this one, or has found that there are no more.
pub fn want_tour(search: &mut Search, tour: TourNumber, budget: &mut Budget) -> Result<(), GaveUp> {
    while search.tour_wanted() < tour {
        let done = search.tour_wanted() as f64 / tour as f64;
        budget.part(done, done, |budget| seek_end(search, budget))?;
        budget.report(done);
        let Some(onward) = search.wanting_the_next_tour() else { break };
        *search = onward;
    }
    Ok(())
}

/// Moves with `step` (`tick` or `untick`) to the nearest dead end, or as far as the search goes.
pub fn seek_dead_end(
    search: &mut Search,
    step: fn(&mut Search) -> Option<Event>,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    while step(search).is_some() && !search.at_dead_end() {
        budget.spend(work::untick(search))?;
    }
    Ok(())
}

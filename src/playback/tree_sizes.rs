//! The sizes of the branches beside the search's path, worked out in the background and kept
//! for as long as that part of the path stands.

use std::collections::BTreeMap;

use super::Job;
use crate::engine::{
    Budget, Count, Direction, Effort, Event, GaveUp, Search, Solution, Square, Step, branch_size,
    split_candidates, work,
};

/// A move: the step that it leaves from, and its direction.
type Move = (Step, Direction);
type Sizes = BTreeMap<Move, Option<Count>>;

#[derive(Default)]
pub struct TreeSizes {
    /// The path that `known` is about.
    path: Vec<Square>,
    known: Sizes,
    job: Option<Job<(Vec<Square>, Sizes)>>,
    /// The search and wrong move for which nothing is missing.
    settled: Option<(Search, Option<Move>)>,
}

/// The first move of the path that the tour does not make.
pub fn wrong_move(search: &Search, solution: &Solution) -> Option<Move> {
    let tour = solution.no_tour.is_none().then_some(&solution.end)?;
    let mut pairs = search.stack().iter().zip(tour.stack()).zip(1..);
    pairs
        .find(|((ours, theirs), _)| ours.d != theirs.d)
        .and_then(|((ours, _), step)| Some((step, ours.d?)))
}

impl TreeSizes {
    /// `None` while it is being worked out; `Some(None)` if it is out of reach.
    pub fn get(&self, branch: Move) -> Option<Option<Count>> {
        self.known.get(&branch).copied()
    }

    /// The steps that the largest known branches leave from.
    pub fn heaviest_steps(&self, count: usize) -> impl Iterator<Item = Step> {
        let mut sizes: Vec<_> = self
            .known
            .iter()
            .filter_map(|(branch, size)| Some((size.as_ref()?.rounded(), branch.0)))
            .collect();
        sizes.sort_unstable();
        sizes.into_iter().rev().take(count).map(|(_, step)| step)
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    pub fn follow(&mut self, search: &Search, solution: Option<&Solution>) {
        let wrong = solution.and_then(|solution| wrong_move(search, solution));
        let path: Vec<Square> = search.path().collect();
        let shared =
            |other: &[Square]| path.iter().zip(other).take_while(|(a, b)| a == b).count() as Step;
        let still_true = shared(&self.path);
        self.known.retain(|&(step, _), _| step <= still_true);
        let finished = self.job.take_if(|job| job.result().is_some());
        if let Some((old_path, sizes)) = finished.as_ref().and_then(Job::answer) {
            let still_true = shared(old_path);
            self.known.extend(sizes.iter().filter(|&(&(step, _), _)| step <= still_true));
        }
        if let Some(solution) = solution {
            // The branches that the search's own figure adds up are shown with the same sizes.
            let on_its_path = shared(&solution.end.path().collect::<Vec<_>>());
            for branch in solution.branches.iter().filter(|branch| branch.step <= on_its_path) {
                self.known.insert((branch.step, branch.direction), Some(branch.nodes));
            }
        }
        self.path = path;
        if self.job.is_some()
            || self.settled.as_ref().is_some_and(|(s, w)| s == search && *w == wrong)
        {
            return;
        }
        let failed_at = |step| split_candidates(search, step).0.into_iter().map(move |d| (step, d));
        let near = (search.step().saturating_sub(work::levels_a_frame(search)) + 1..=search.step())
            .rev()
            .flat_map(failed_at);
        let missing: Vec<Move> = wrong
            .into_iter()
            .chain(near)
            .filter(|m| !self.known.contains_key(m))
            .take(16)
            .collect();
        if missing.is_empty() {
            self.settled = Some((search.clone(), wrong));
        } else {
            let search = search.clone();
            self.job = Some(Job::start(move |budget| {
                let sizes =
                    missing.into_iter().map(|branch| (branch, size(&search, branch, budget).ok()));
                Ok((search.path().collect(), sizes.collect()))
            }));
        }
    }
}

fn size(search: &Search, (step, direction): Move, budget: &mut Budget) -> Result<Count, GaveUp> {
    if search.setup().is_right() {
        return branch_size(search, (step, direction), Effort::Rough, budget);
    }
    // A mistake has a tree of its own, which only a replay shows.
    let spot =
        search.stack().get(step as usize - 1).map_or(search.cur().square, |spot| spot.square);
    let (mut replay, mut entered_at) = (search.restarted(), None);
    while let Some(event) = replay.tick() {
        match (event, entered_at) {
            (Event::Push { from, .. }, None)
                if from.square == spot && from.d == Some(direction) =>
            {
                entered_at = Some(replay.backoffs());
            }
            (Event::Pop { .. }, Some(before)) if replay.step() == step => {
                return Ok(Count::Exact(replay.backoffs() - before));
            }
            _ => budget.spend(work::single_tick(&replay))?,
        }
    }
    Err(GaveUp::OutOfReach)
}

//! The sizes of the branches beside the search's path, worked out in the background and kept
//! for as long as that part of the path stands.

use std::collections::BTreeMap;

use super::Job;
use crate::engine::{
    Count, Direction, Effort, Search, Solution, Square, Step, branch_size, split_candidates, work,
};

/// A wrong move with fewer nodes under it is not pointed out.
const COSTLY: u128 = 1000;
/// The most branches that one job sizes.
const BRANCHES_PER_JOB: usize = 16;

/// A move: the step that it leaves from, and its direction.
type Move = (Step, Direction);
type Sizes = BTreeMap<Move, Option<Count>>;

#[derive(Default)]
pub struct TreeSizes {
    /// The path that `known` is about.
    path: Vec<Square>,
    known: Sizes,
    wrong: Option<Move>,
    job: Option<Job<(Vec<Square>, Sizes)>>,
    /// The search and wrong move for which nothing is missing.
    settled: Option<(Search, Option<Move>)>,
}

/// The first move of the path that the tour does not make.
fn wrong_move(search: &Search, solution: &Solution) -> Option<Move> {
    let tour = solution.no_tour.is_none().then_some(&solution.end)?;
    let mut pairs = search.stack().iter().zip(tour.stack()).zip(1..);
    pairs
        .find(|((ours, theirs), _)| ours.d != theirs.d)
        .and_then(|((ours, _), step)| Some((step, ours.d?)))
}

impl TreeSizes {
    /// `None` while it is being worked out, or if it is out of reach.
    pub fn get(&self, branch: Move) -> Option<Count> {
        *self.known.get(&branch)?
    }

    /// The step at which the path has gone wrong, and the nodes under that move, if they are many.
    pub fn costly_move(&self) -> Option<(Step, Count)> {
        let wrong = self.wrong?;
        let nodes = self.get(wrong)?;
        (nodes.rounded() >= COSTLY).then_some((wrong.0, nodes))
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
        (self.path, self.wrong) = (path, wrong);
        // A mistake has a tree of its own, which only a replay shows.
        if self.job.is_some()
            || !search.setup().has_no_mistake()
            || self.settled.as_ref().is_some_and(|(s, w)| s == search && *w == wrong)
        {
            return;
        }
        let failed_at = |step| split_candidates(search, step).0.into_iter().map(move |d| (step, d));
        let near = (search.step().saturating_sub(work::levels_per_frame(search)) + 1
            ..=search.step())
            .rev()
            .flat_map(failed_at);
        let missing = wrong.into_iter().chain(near).filter(|m| !self.known.contains_key(m));
        let missing = Vec::from_iter(missing.take(BRANCHES_PER_JOB));
        if missing.is_empty() {
            self.settled = Some((search.clone(), wrong));
        } else {
            let search = search.clone();
            self.job = Some(Job::start(move |budget| {
                let sizes = missing.into_iter().map(|branch| {
                    (branch, branch_size(&search, branch, Effort::Rough, budget).ok())
                });
                Ok((search.path().collect(), sizes.collect()))
            }));
        }
    }
}

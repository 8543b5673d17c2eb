//! The sizes of the branches beside the search's path, worked out in the background and kept
//! for as long as that part of the path stands.

use std::collections::BTreeMap;

use super::Job;
use super::wrong_move::{self, Move, WrongMove};
use crate::engine::{
    Count, Effort, Search, Solution, Square, Step, branch_size, split_candidates, work,
};

/// The most branches that one job sizes.
const BRANCHES_PER_JOB: usize = 16;

type Sizes = BTreeMap<Move, Option<Count>>;

#[derive(Default)]
pub struct TreeSizes {
    /// The path that `known` is about.
    path: Vec<Square>,
    known: Sizes,
    wrong: Option<WrongMove>,
    job: Option<Job<(Vec<Square>, Sizes)>>,
    /// The search, the wrong move and the step in view for which nothing is missing.
    settled: Option<(Search, Option<Move>, Step)>,
}

impl TreeSizes {
    /// `None` while it is being worked out, or if it is out of reach.
    pub fn get(&self, branch: Move) -> Option<Count> {
        *self.known.get(&branch)?
    }

    pub fn wrong_move(&self) -> Option<&WrongMove> {
        self.wrong.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some() || self.wrong.as_ref().is_some_and(WrongMove::is_pending)
    }

    fn follow_wrong_move(&mut self, wrong: Option<Move>, solution: Option<&Solution>) {
        let sized = wrong.and_then(|branch| Some((branch, self.get(branch)?, solution?)));
        match (sized, &self.wrong) {
            (Some((branch, nodes, _)), Some(known)) if known.is(branch, nodes) => {}
            (Some((branch, nodes, solution)), _) => {
                self.wrong = WrongMove::new(branch, nodes, solution)
            }
            (None, _) => self.wrong = None,
        }
        if let Some(wrong) = &mut self.wrong {
            wrong.advance();
        }
    }

    /// The branches near the step `in_view` are sized.
    pub fn follow(&mut self, search: &Search, solution: Option<&Solution>, in_view: Step) {
        let wrong = solution.and_then(|solution| wrong_move::find(search, solution));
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
        if let Some(solution) = solution.filter(|solution| solution.has_branch_sizes()) {
            // The branches that the search's own figure adds up are shown with the same sizes.
            let on_its_path = shared(&solution.end.path().collect::<Vec<_>>());
            for branch in solution.branches.iter().filter(|branch| branch.step <= on_its_path) {
                self.known.insert((branch.step, branch.direction), Some(branch.nodes));
            }
        }
        self.path = path;
        self.follow_wrong_move(wrong, solution);
        // A mistake has a tree of its own, which only a replay shows.
        if self.job.is_some()
            || !search.setup().has_no_mistake()
            || self
                .settled
                .as_ref()
                .is_some_and(|(s, w, v)| s == search && (*w, *v) == (wrong, in_view))
        {
            return;
        }
        let failed_at = |step| split_candidates(search, step).0.into_iter().map(move |d| (step, d));
        let levels = work::levels_per_frame(search);
        let steps = in_view.saturating_sub(levels) + 1..=search.step().min(in_view + levels);
        let near = steps.rev().flat_map(failed_at);
        let missing = wrong.into_iter().chain(near).filter(|m| !self.known.contains_key(m));
        let missing = Vec::from_iter(missing.take(BRANCHES_PER_JOB));
        if missing.is_empty() {
            self.settled = Some((search.clone(), wrong, in_view));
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

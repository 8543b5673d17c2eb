//! The sizes of the branches beside the search's path. Each is kept for as long as that part of
//! the path stands.

use std::collections::BTreeMap;

use super::CostlyMove;
use crate::classroom::jobs::{Job, Jobs, Reply};
use crate::engine::{
    Count, MoveAtStep, Search, Setup, Solution, Square, Step, split_candidates, work,
};

const MAX_BRANCHES_PER_JOB: usize = 16;

#[derive(Default)]
pub struct TreeSizes {
    /// The set-up and the path that `known` is about.
    setup: Setup,
    path: Vec<Square>,
    /// A size of `None` is out of reach.
    known: BTreeMap<MoveAtStep, Option<Count>>,
    wrong: Option<CostlyMove>,
    /// The job under way. It is kept while the search plays on, or no job would ever end.
    pending: Option<BranchesToSize>,
    /// The last sight in which no size was missing, so that it need not be looked through again.
    complete: Option<TreeInSight>,
}

/// Some failed moves from the path of a search.
struct BranchesToSize {
    search: Search,
    moves: Vec<MoveAtStep>,
}

/// All that decides which sizes are needed.
#[derive(PartialEq)]
struct TreeInSight {
    search: Search,
    wrong: Option<MoveAtStep>,
    /// The step whose surroundings are shown.
    step: Step,
}

impl TreeSizes {
    /// Gives `None` while the size is being worked out, or if it is out of reach.
    pub fn get(&self, branch: MoveAtStep) -> Option<Count> {
        *self.known.get(&branch)?
    }

    pub fn wrong_move(&self) -> Option<&CostlyMove> {
        self.wrong.as_ref()
    }

    /// Takes in the size of the wrong move, and of the branches near the step `in_view`.
    pub fn take_answers(
        &mut self,
        jobs: &Jobs,
        search: &Search,
        solution: Option<&Solution>,
        in_view: Step,
    ) {
        self.follow_path(search);
        if let Some(solution) = solution {
            self.copy_sizes_of(solution);
        }
        let wrong = solution.and_then(|solution| solution.wrong_move(search));
        while let Some(branches) =
            self.pending.take().or_else(|| self.missing(search, wrong, in_view))
        {
            let Reply::Known(sizes) = jobs.branch_sizes(&branches.search, &branches.moves) else {
                self.pending = Some(branches);
                break;
            };
            self.store(branches, sizes);
        }
        self.follow_wrong_move(wrong, solution);
        if let Some(wrong) = &mut self.wrong {
            wrong.right.take_cost(jobs);
        }
    }

    pub fn ask(&self, jobs: &mut Jobs) {
        if let Some(BranchesToSize { search, moves }) = &self.pending {
            jobs.want(Job::BranchSizes(search.clone(), moves.clone()));
        }
        if let Some(wrong) = &self.wrong {
            wrong.right.ask_for_cost(jobs);
        }
    }

    /// Forgets the sizes beside any part of the path that the search has left.
    fn follow_path(&mut self, search: &Search) {
        if self.setup != search.setup() {
            *self = Self { setup: search.setup(), ..Self::default() };
        }
        let still_true = self.steps_shared_with(search);
        self.known.retain(|&(step, _), _| step <= still_true);
        self.path = search.path().collect();
    }

    /// The search's total cost is a sum of branches, and the tree shows them with those same sizes.
    fn copy_sizes_of(&mut self, solution: &Solution) {
        if !solution.has_branch_sizes() {
            return;
        }
        let on_its_path = self.steps_shared_with(&solution.end);
        for branch in solution.branches.iter().filter(|branch| branch.step <= on_its_path) {
            self.known.insert((branch.step, branch.direction), Some(branch.nodes));
        }
    }

    fn store(&mut self, branches: BranchesToSize, sizes: Vec<Option<Count>>) {
        let still_true = self.steps_shared_with(&branches.search);
        for ((step, direction), size) in branches.moves.into_iter().zip(sizes) {
            if step <= still_true {
                self.known.entry((step, direction)).or_insert(size);
            }
        }
    }

    fn steps_shared_with(&self, search: &Search) -> Step {
        search.path().zip(&self.path).take_while(|(theirs, ours)| theirs == *ours).count() as Step
    }

    /// The next branches to size, if there are any.
    fn missing(
        &mut self,
        search: &Search,
        wrong: Option<MoveAtStep>,
        in_view: Step,
    ) -> Option<BranchesToSize> {
        let sight = Some(TreeInSight { search: search.clone(), wrong, step: in_view });
        // A program with a mistake does not follow the tree that we can count.
        if !search.setup().has_no_mistake() || self.complete == sight {
            return None;
        }
        let failed_at = |step| {
            let (failed, _) = split_candidates(search, step);
            failed.into_iter().map(move |direction| (step, direction))
        };
        let levels = work::levels_per_frame(search);
        let first_step = in_view.saturating_sub(levels) + 1;
        let last_step = search.step().min(in_view + levels);
        let near = (first_step..=last_step).rev().flat_map(failed_at);
        let moves: Vec<MoveAtStep> = wrong
            .into_iter()
            .chain(near)
            .filter(|branch| !self.known.contains_key(branch))
            .take(MAX_BRANCHES_PER_JOB)
            .collect();
        if moves.is_empty() {
            self.complete = sight;
            return None;
        }
        Some(BranchesToSize { search: search.clone(), moves })
    }

    fn follow_wrong_move(&mut self, wrong: Option<MoveAtStep>, solution: Option<&Solution>) {
        if let Some(branch) = wrong
            && let Some(nodes) = self.get(branch)
            && let Some(solution) = solution
        {
            let is_unchanged = self.wrong.as_ref().is_some_and(|known| known.is(branch, nodes));
            if !is_unchanged {
                self.wrong = CostlyMove::new(branch, nodes, solution);
            }
        } else {
            self.wrong = None;
        }
    }
}

//! Where a search's time goes, and why.

use super::branch::{Branch, Wanted, failed_branches, walk_to};
use super::solve::{Solution, finish, forecast};
use crate::engine::{
    Budget, Count, Cut, Effort, GaveUp, Search, Square, Strategy, Tick, cut, work,
};

pub struct Explanation {
    pub solution: Solution,
    pub worst: Option<CostliestMove>,
    /// Each strategy's back-offs from the same start, where they are within reach.
    pub strategies: [(Strategy, Option<Count>); 3],
    /// The limit that left a figure out, or made it less exact than was asked for.
    pub cut_short: Option<GaveUp>,
}

/// The move that cost the most.
pub struct CostliestMove {
    pub branch: Branch,
    pub from: Square,
    pub to: Square,
    pub why: WhyNoTour,
}

/// Why no tour follows a move.
pub enum WhyNoTour {
    /// It breaks this pruning rule at once.
    Rule(Cut),
    /// It breaks no rule at once; the pruned search refutes it in this many back-offs.
    Refuted(Tick),
    /// The pruned search was still going after this many back-offs.
    Unrefuted(Tick),
}

pub fn explain(
    search: &Search,
    effort: Effort,
    budget: &mut Budget,
) -> Result<Explanation, GaveUp> {
    let setup = search.setup();
    let mut solution = finish(&mut search.restarted(), effort, budget)?;
    if solution.backoffs().is_none() {
        return Err(solution.shortfall.unwrap_or(GaveUp::OutOfReach));
    }
    if !solution.has_branch_sizes() {
        let costs = failed_branches(&solution.end, Wanted::EachBranch, effort, budget)?;
        solution.branches = costs.branches;
        solution.shortfall = costs.shortfall;
    }
    let mut cut_short = solution.cut_short(effort);
    let worst = solution.costliest_failure(&solution.end);
    let worst = worst.map(|branch| explain_move(&solution.end, branch, budget));
    let strategies = Strategy::ALL.map(|strategy| {
        if strategy == setup.strategy {
            return (strategy, solution.backoffs());
        }
        let other = search.restarted_as(setup.with_strategy(strategy));
        let (backoffs, gave_up) = match forecast(&other, Effort::Usual, budget) {
            Ok(solved) => (solved.backoffs(), solved.shortfall),
            Err(why) => (None, Some(why)),
        };
        if cut_short.is_none() && gave_up == Some(GaveUp::Time) {
            cut_short = gave_up;
        }
        (strategy, backoffs)
    });
    Ok(Explanation { solution, worst, strategies, cut_short })
}

fn explain_move(end: &Search, branch: Branch, budget: &mut Budget) -> CostliestMove {
    let node = branch.node(end);
    let from = node.stack()[branch.step as usize - 1].square;
    let to = node.cur().square;
    let why = match cut(&node, to) {
        Some(rule) => WhyNoTour::Rule(rule),
        None => refute(&node, budget),
    };
    CostliestMove { branch, from, to, why }
}

/// Runs the pruned search under a node, to see how soon it shows that no tour lies there.
fn refute(node: &Search, budget: &mut Budget) -> WhyNoTour {
    let setup = node.setup().with_strategy(Strategy::Prune);
    let mut pruned = node.with_path_fixed().restarted_as(setup);
    match budget.within(work::OPTIONAL_PART, |budget| walk_to(&mut pruned, Tick::MAX, budget)) {
        // Taking the move itself back is one more back-off.
        Ok(()) => WhyNoTour::Refuted(pruned.backoffs() + 1),
        Err(_) => WhyNoTour::Unrefuted(pruned.backoffs()),
    }
}

//! Where a search's time goes, and why.

use super::branch::{Branch, Effort, failed_branches, walk_on};
use super::solve::{Solution, finish};
use crate::engine::{Budget, Count, Cut, GaveUp, Search, Setup, Square, Strategy, Tick, cut};

pub struct Explanation {
    pub solution: Solution,
    /// The moves tried before the tour's own, earliest first.
    pub branches: Vec<Branch>,
    pub worst: Option<WrongMove>,
    /// Each strategy's back-offs from the same start, where they are within reach.
    pub strategies: [(Strategy, Option<Count>); 3],
}

/// The move that cost the most.
pub struct WrongMove {
    pub branch: Branch,
    pub from: Square,
    pub to: Square,
    pub doom: Doom,
}

/// Why no tour follows a move.
pub enum Doom {
    Rule(Cut),
    /// It breaks no rule at once; the pruned search refutes it in this many back-offs.
    Refuted(Tick),
    /// The pruned search was still going after this many.
    Stubborn(Tick),
}

pub fn explain(setup: Setup, effort: Effort, budget: &mut Budget) -> Result<Explanation, GaveUp> {
    let glance = |budget: &mut Budget| finish(&mut Search::new(setup), Effort::Glance, budget);
    let mut solution = budget.part(0.0, 0.0, glance)?;
    let (branches, shortfall) = match failed_branches(&solution.end, effort, budget) {
        Err(GaveUp::CalledOff) => Err(GaveUp::OutOfReach),
        sized => sized,
    }?;
    if !solution.backoffs.is_some_and(Count::is_exact) {
        solution.backoffs = Some(branches.iter().map(|branch| branch.nodes).sum());
        solution.shortfall = shortfall;
    }
    let worst = branches.iter().max_by(|a, b| a.nodes.to_f64().total_cmp(&b.nodes.to_f64()));
    let worst = worst.map(|&branch| wrong_move(&solution.end, branch, budget));
    let cost = |strategy| {
        if strategy == setup.strategy {
            return (strategy, solution.backoffs);
        }
        let mut rival = Search::new(setup.with_strategy(strategy));
        let rival = finish(&mut rival, Effort::Cheap, &mut budget.capped(2 * Effort::Cheap.work()));
        (strategy, rival.ok().and_then(|rival| rival.backoffs))
    };
    let strategies = Strategy::ALL.map(cost);
    Ok(Explanation { solution, branches, worst, strategies })
}

fn wrong_move(end: &Search, branch: Branch, budget: &Budget) -> WrongMove {
    let node = branch.node(end);
    let to = node.cur().square;
    let doom = cut(&node, to).map(Doom::Rule).unwrap_or_else(|| {
        let pruned = node.setup().with_strategy(Strategy::Prune);
        let mut refutation = node.handed_over().restarted_as(pruned);
        match walk_on(&mut refutation, Tick::MAX, &mut budget.capped(Effort::Cheap.work())) {
            Ok(()) => Doom::Refuted(refutation.backoffs() + 1),
            Err(_) => Doom::Stubborn(refutation.backoffs()),
        }
    });
    WrongMove { branch, from: node.stack()[branch.step as usize - 1].square, to, doom }
}

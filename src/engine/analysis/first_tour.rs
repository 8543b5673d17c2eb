//! Finds the tour that a search would end with, without running that search.

use super::graph::Graph;
use super::hamilton;
use crate::engine::{Budget, GaveUp, Search, Square, Work, cut, work};

/// Finds any way to finish the tour, as a list of `Cur`'s square and then all the free ones.
pub fn completion(search: &Search, budget: &mut Budget) -> Result<Option<Vec<Square>>, GaveUp> {
    budget.spend(work::copy_and_list(search))?;
    if cut(search, search.cur().square).is_some() {
        return Ok(None);
    }
    if search.leads_to_a_passed_tour() {
        return completion_by_each_move(search, budget);
    }
    budget.spend(work::GRAPH_SQUARE * search.squares_left() as Work)?;
    hamilton::path(&Graph::around(search), |square| search.may_end_on(square), budget)
}

/// The graph knows nothing of the tours to pass, so it is asked only where the path has left them.
fn completion_by_each_move(
    search: &Search,
    budget: &mut Budget,
) -> Result<Option<Vec<Square>>, GaveUp> {
    for direction in search.candidates() {
        if let Some(mut rest) = completion(&search.child(direction), budget)? {
            rest.insert(0, search.cur().square);
            return Ok(Some(rest));
        }
    }
    Ok(None)
}

/// Returns true if some tour begins with this path. It gives up after `work::FIND_END`.
pub fn has_tour(search: &Search, budget: &mut Budget) -> Result<bool, GaveUp> {
    if search.setup().why_no_tour().is_some() {
        return Ok(false);
    }
    Ok(budget.within(work::FIND_END, |budget| completion(search, budget))?.is_some())
}

/// Returns the search as it stands at the first tour under `node`, a newly entered square.
/// The back-offs on the way there are not counted.
pub fn first_tour(node: &Search, budget: &mut Budget) -> Result<Option<Search>, GaveUp> {
    let Some(mut known) = completion(node, budget)? else { return Ok(None) };
    let mut search = node.clone();
    while search.squares_left() > 0 {
        // The known completion shows that its next move works, so only earlier ones need a test.
        let known_next = known[known.len() - search.squares_left()];
        let mut chosen = search.setup().direction_between(search.cur().square, known_next);
        for direction in search.candidates() {
            if Some(direction) == chosen {
                break;
            }
            if let Some(earlier) = completion(&search.child(direction), budget)? {
                known = earlier;
                chosen = Some(direction);
                break;
            }
        }
        let direction = chosen.ok_or(GaveUp::OutOfReach)?;
        search.push(direction).ok_or(GaveUp::OutOfReach)?;
    }
    Ok(Some(search))
}

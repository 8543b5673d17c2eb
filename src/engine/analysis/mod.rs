//! Answers questions about a search that would take too long to run.

mod branch;
mod estimate;
mod explain;
mod first_tour;
mod frontier;
pub(super) mod graph;
pub(super) mod hamilton;
#[cfg(test)]
mod later_tours_tests;
mod precision;
mod seek;
mod skip;
mod solve;
mod span;
#[cfg(test)]
mod span_tests;
mod starts;
#[cfg(test)]
mod tests;
mod tours;
mod what_if;

pub use branch::{Branch, branch_size, split_candidates, walk_to};
pub use explain::{Explanation, WhyNoTour, explain};
pub use first_tour::{completion, first_tour, has_tour};
pub use precision::Precision;
pub use seek::{seek, seek_dead_end, seek_end, want_tour};
pub use solve::{MoveAtStep, Solution, finish, forecast, forecast_past_tours, solve};
pub use span::{Span, SpanEnd, recorded_span, span};
pub use starts::{StartCost, cost_of_every_start};
pub use tours::count_tours;
pub use what_if::{MoveFuture, add_move_costs, move_outcomes};

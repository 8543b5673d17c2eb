//! Which search a valid tour comes from, and whether the count printed with it is right.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::engine::{
    Budget, Count, Effort, GaveUp, Limits, Order, Precision, Search, Setup, Square, Strategy, Tick,
    TourKind, Work, completion, first_tour, forecast, walk_to, work,
};
use crate::marking::follow::Precedence;
use crate::marking::read::StatedCount;

/// A rough estimate of a count is within this share of the true one.
const ROUGH_ERROR: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourOrigin {
    Assignment,
    /// The assignment's search, in a program that takes `x` for the column.
    Swapped,
    Warnsdorff,
    /// The same search, when it is asked for a closed tour.
    Closed,
    /// The plain search finds it in this order.
    OtherOrder(Order),
    /// The plain search finds it in no order.
    NoOrder,
    /// Not the assignment's; whether any order gives it is out of reach.
    Other,
    /// The assignment's own tour is out of reach.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CountRemark {
    Right,
    IsTicks(Count),
    IsPushes(Count),
    Wrong(Count),
    /// It agrees with an estimate, which is all that there is.
    Plausible(Count),
}

impl CountRemark {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::Plausible(_))
    }
}

/// Remembers each search's printed, since a class shares a few starts.
#[derive(Default)]
pub struct KnownSearches {
    tours: FxHashMap<Setup, Option<Vec<Square>>>,
    others: FxHashMap<(Setup, Vec<Square>), TourOrigin>,
    costs: FxHashMap<(Setup, Effort), Option<Count>>,
}

impl KnownSearches {
    /// Gives a tour's origin, and the search that its count should be compared with.
    pub fn origin_of(
        &mut self,
        assignment: Setup,
        route: &[Square],
        budget: &mut Budget,
    ) -> (TourOrigin, Setup) {
        let is_assignments = self.gives(assignment, route, budget);
        if is_assignments == Some(true) {
            return (TourOrigin::Assignment, assignment);
        }
        let mut suspects = vec![
            (TourOrigin::Swapped, assignment.with_order(assignment.order.transposed())),
            (TourOrigin::Warnsdorff, assignment.with_strategy(Strategy::Warnsdorff)),
        ];
        if route.last().is_some_and(|last| last.attacks(assignment.start)) {
            suspects.push((TourOrigin::Closed, assignment.with_kind(TourKind::Closed)));
        }
        for (origin, setup) in suspects {
            if self.gives(setup, route, budget) == Some(true) {
                return (origin, setup);
            }
        }
        if is_assignments.is_none() {
            return (TourOrigin::Unknown, assignment);
        }
        match self.origin_among_orders(assignment, route, budget) {
            TourOrigin::OtherOrder(order) => {
                let search = assignment.with_strategy(Strategy::Plain).with_order(order);
                (TourOrigin::OtherOrder(order), search)
            }
            origin => (origin, assignment),
        }
    }

    fn origin_among_orders(
        &mut self,
        setup: Setup,
        route: &[Square],
        budget: &mut Budget,
    ) -> TourOrigin {
        if setup.size.area() > work::MAX_AREA_TO_MAP {
            return TourOrigin::Other;
        }
        *self.others.entry((setup, route.to_vec())).or_insert_with(|| {
            match budget.within(work::OPTIONAL_PART, |budget| order_for(setup, route, budget)) {
                Ok(Some(order)) => TourOrigin::OtherOrder(order),
                Ok(None) => TourOrigin::NoOrder,
                Err(_) => TourOrigin::Other,
            }
        })
    }

    /// Whether this search ends with this tour. Gives `None` if its end is out of reach.
    pub fn gives(&mut self, setup: Setup, route: &[Square], budget: &mut Budget) -> Option<bool> {
        let mut search = Search::new(setup.with_strategy(setup.strategy.unpruned()));
        if setup.size.area() > work::MAX_AREA_TO_ANALYZE {
            let one_pass = 3 * setup.size.area() as Work * work::tick(&search);
            return budget.within(one_pass, |budget| keeps_to(&mut search, route, budget));
        }
        if let Entry::Vacant(unknown) = self.tours.entry(setup) {
            let tour =
                budget.attempt(work::OPTIONAL_PART, |budget| first_tour(&search, budget)).ok()?;
            unknown.insert(tour.flatten().map(|tour| tour.path().collect()));
        }
        Some(self.tours[&setup].as_ref()? == route)
    }

    pub fn count_remark(
        &mut self,
        setup: Setup,
        stated: StatedCount,
        budget: &mut Budget,
    ) -> Option<CountRemark> {
        let near = |count: Count, times: f64| {
            (stated as f64 / (times * count.to_f64()) - 1.0).abs() < ROUGH_ERROR
        };
        let mut backoffs = self.cost(setup, Effort::Rough, budget)?;
        if near(backoffs, 1.0) || near(backoffs, 2.0) {
            if !backoffs.is_exact() {
                backoffs = self.cost(setup, Effort::Usual, budget)?;
            }
        } else {
            // The count is far off, and one digit of ours shows that.
            backoffs = Precision::Digits(1).round(backoffs);
        }
        let moves = setup.size.area() as Tick - 1;
        let stated = Tick::try_from(stated).ok();
        Some(match backoffs {
            Count::Exact(count) if stated == Some(count) => CountRemark::Right,
            Count::Exact(count) if stated == Some(count + moves) => CountRemark::IsPushes(backoffs),
            Count::Exact(count) if stated == Some(2 * count + moves) => {
                CountRemark::IsTicks(backoffs)
            }
            Count::Estimate(_) if near(backoffs, 1.0) => CountRemark::Plausible(backoffs),
            _ => CountRemark::Wrong(backoffs),
        })
    }

    /// The back-offs of a whole search, if they are within reach.
    pub fn backoffs(&mut self, setup: Setup, limits: Limits) -> Option<Count> {
        self.cost(setup, Effort::Usual, &mut Budget::new(limits))
    }

    pub(super) fn cost(
        &mut self,
        setup: Setup,
        effort: Effort,
        budget: &mut Budget,
    ) -> Option<Count> {
        if let Entry::Vacant(unknown) = self.costs.entry((setup, effort)) {
            let cost = forecast(&Search::new(setup), effort, budget).ok();
            // A count that this file's time limit cut short is not stored, so the next may retry.
            budget.check().ok()?;
            unknown.insert(cost.and_then(|cost| cost.backoffs()));
        }
        self.costs[&(setup, effort)]
    }
}

/// The plain search finds a tour if, at each square, its move comes before every other that leads
/// to a tour. The late squares are taken first, since they are the quickest to decide.
fn order_for(setup: Setup, route: &[Square], budget: &mut Budget) -> Result<Option<Order>, GaveUp> {
    let setup = setup.with_strategy(Strategy::Plain);
    let mut precedence = Precedence::default();
    for step in (1..route.len()).rev() {
        let search = Search::from_path(setup, &route[..step]);
        let Some(taken) = setup.direction_between(route[step - 1], route[step]) else { continue };
        for other in search.candidates().filter(|&other| other != taken) {
            if !precedence.knows(taken.index(), other.index())
                && completion(&search.child(other), budget)?.is_some()
            {
                precedence.learn(taken.index(), 1 << other.index());
            }
        }
        if precedence.orders(setup.order, 1).is_empty() {
            return Ok(None);
        }
    }
    Ok(precedence.orders(setup.order, 1).pop())
}

/// `None` once the search has left the route so far behind that it could never back off to it.
fn keeps_to(search: &mut Search, route: &[Square], budget: &mut Budget) -> Option<bool> {
    const STRETCH: usize = 2000;
    while search.outcome().is_none() {
        walk_to(search, search.ticks() + STRETCH as Tick, budget).ok()?;
        budget.spend(STRETCH as Work * work::tick(search)).ok()?;
        let behind = search.stack().len().saturating_sub(STRETCH);
        if search.stack().get(behind).is_some_and(|spot| spot.square != route[behind]) {
            return None;
        }
    }
    Some(search.path().eq(route.iter().copied()))
}

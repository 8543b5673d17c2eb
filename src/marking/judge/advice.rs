//! Tells a program that is slow from one that is wrong: what its whole search costs, and where to
//! try it instead.

use super::origin::KnownSearches;
use super::remark::Remark;
use crate::engine::{Budget, Count, Effort, Order, Precision, Setup, Size, Square, work};

/// If more orders than this fit a log, no cost is given, since each would have to be counted.
pub const MAX_ORDERS: usize = 6;
/// Costs that differ by less than this factor are the same to whoever waits for them.
const ALIKE: f64 = 1.1;
/// A test should end within a second on a slow computer too.
const QUICK_BACKOFFS: f64 = work::LECTURE_RATE / 10.0;
/// Every search of this board is quick.
const SMALL_SIDE: u16 = 5;

impl KnownSearches {
    /// `orders` are those that the program may have, the likeliest first. No cost is given that
    /// depends on which it has.
    pub fn advice_on_time(
        &mut self,
        setup: Setup,
        orders: &[Order],
        budget: &mut Budget,
    ) -> Vec<Remark> {
        if setup.size.area() > work::MAX_AREA_TO_MAP || orders.is_empty() {
            return Vec::new();
        } else if orders.len() > MAX_ORDERS || !self.cost_alike(setup, orders, budget) {
            return vec![Remark::CostNeedsOrder];
        }
        let setup = setup.with_order(orders[0]);
        let Some(mut backoffs) = self.cost(setup, Effort::Usual, budget) else { return Vec::new() };
        let is_slow = work::lecture_seconds(backoffs.in_ticks()) >= 1.0;
        if orders.len() > 1 && !is_slow {
            backoffs = Precision::Digits(1).round(Count::Estimate(backoffs.to_f64()));
        }
        let mut advice = vec![Remark::Cost(setup, backoffs)];
        if is_slow && let Some(quick_start) = self.quick_start(setup, budget) {
            advice.push(quick_start);
        }
        advice
    }

    fn cost_alike(&mut self, setup: Setup, orders: &[Order], budget: &mut Budget) -> bool {
        if orders.len() == 1 {
            return true;
        }
        let mut costs = Vec::new();
        for &order in orders {
            match self.cost(setup.with_order(order), Effort::Rough, budget) {
                Some(cost) => costs.push(cost.to_f64()),
                None => return false,
            }
        }
        costs.iter().all(|cost| costs.iter().all(|other| *cost <= ALIKE * other))
    }

    /// The first start from which this order finds a tour within a second.
    pub fn quick_start(&mut self, setup: Setup, budget: &mut Budget) -> Option<Remark> {
        let mut trials = Vec::new();
        if setup.size.area() <= Size::CHESS.area() {
            trials.extend(setup.size.squares().map(|start| setup.with_start(start)));
        }
        let small = Size::new(SMALL_SIDE, SMALL_SIDE).ok()?;
        trials.push(setup.with_size(small).with_start(Square::new(0, 0)));
        for trial in trials {
            let is_quick = |backoffs: Count| backoffs.to_f64() < QUICK_BACKOFFS;
            if trial.why_no_tour().is_none()
                && self.cost(trial, Effort::Rough, budget).is_some_and(is_quick)
            {
                return Some(Remark::QuickStart(trial, self.cost(trial, Effort::Usual, budget)?));
            }
        }
        None
    }
}

//! The costs that a lesson quotes, worked out ahead.

use std::collections::VecDeque;

use crate::classroom::playback::Forecast;
use crate::engine::{Search, Setup, Solution};

/// One at a time, in the order in which they will be wanted.
pub struct QuotedCosts {
    waiting: VecDeque<Setup>,
    started: Vec<(Setup, Forecast)>,
}

impl QuotedCosts {
    pub fn new(setups: Vec<Setup>) -> Self {
        let mut costs = Self { waiting: setups.into(), started: Vec::new() };
        costs.advance();
        costs
    }

    pub fn advance(&mut self) {
        while self.started.iter().all(|(_, forecast)| forecast.wait().is_none())
            && let Some(&setup) = self.waiting.front()
        {
            self.start_now(setup);
        }
    }

    /// Begins on a search at once.
    pub fn start_now(&mut self, setup: Setup) {
        if let Some(at) = self.waiting.iter().position(|&waiting| waiting == setup) {
            self.waiting.remove(at);
            self.started.push((setup, Forecast::of(&Search::new(setup))));
        }
    }

    pub fn is_working(&self) -> bool {
        !self.waiting.is_empty()
            || self.started.iter().any(|(_, forecast)| forecast.wait().is_some())
    }

    pub fn includes(&self, setup: Setup) -> bool {
        self.waiting.contains(&setup) || self.started.iter().any(|(started, _)| *started == setup)
    }

    /// `None` while it is being worked out, and `Some(None)` if it is out of reach.
    pub fn get(&self, setup: Setup) -> Option<Option<&Solution>> {
        let (_, forecast) = self.started.iter().find(|(started, _)| *started == setup)?;
        Some(forecast.result()?.ok())
    }
}

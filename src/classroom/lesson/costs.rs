//! The costs that a lesson quotes, worked out ahead.

use crate::classroom::playback::Forecast;
use crate::engine::{Search, Setup, Solution};

/// One at a time, in the order in which they will be wanted.
pub struct QuotedCosts(Vec<(Setup, Option<Forecast>)>);

impl QuotedCosts {
    pub fn new(setups: Vec<Setup>) -> Self {
        Self(setups.into_iter().map(|setup| (setup, None)).collect())
    }

    /// Begins on the first that is not known, if nobody has.
    pub fn advance(&mut self) {
        while let Some(&(setup, None)) = self.0.iter().find(|(setup, _)| self.get(*setup).is_none())
        {
            self.start_now(setup);
        }
    }

    pub fn start_now(&mut self, setup: Setup) {
        for (_, forecast) in self.0.iter_mut().filter(|(other, _)| *other == setup) {
            forecast.get_or_insert_with(|| Forecast::of(&Search::new(setup)));
        }
    }

    pub fn is_working(&self) -> bool {
        self.0.iter().any(|(setup, _)| self.get(*setup).is_none())
    }

    pub fn includes(&self, setup: Setup) -> bool {
        self.0.iter().any(|(other, _)| *other == setup)
    }

    /// `None` while it is being worked out, and `Some(None)` if it is out of reach.
    pub fn get(&self, setup: Setup) -> Option<Option<&Solution>> {
        let (_, forecast) = self.0.iter().find(|(other, _)| *other == setup)?;
        Some(forecast.as_ref()?.job.result()?.ok())
    }
}

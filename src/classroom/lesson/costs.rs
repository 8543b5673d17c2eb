//! The costs that a lesson quotes, worked out ahead.

use super::Origin;
use crate::classroom::playback::Forecast;
use crate::engine::Solution;

/// One at a time, in the order in which they will be wanted.
pub struct QuotedCosts(Vec<(Origin, Option<Forecast>)>);

impl QuotedCosts {
    pub fn new(origins: Vec<Origin>) -> Self {
        Self(origins.into_iter().map(|origin| (origin, None)).collect())
    }

    /// Begins on the first that is not known, if nobody has.
    pub fn advance(&mut self) {
        for (origin, forecast) in &mut self.0 {
            let forecast = forecast.get_or_insert_with(|| Forecast::of(&origin.search()));
            if forecast.job.result().is_none() {
                break;
            }
        }
    }

    pub fn start_now(&mut self, origin: &Origin) {
        for (_, forecast) in self.0.iter_mut().filter(|(other, _)| other == origin) {
            forecast.get_or_insert_with(|| Forecast::of(&origin.search()));
        }
    }

    pub fn is_working(&self) -> bool {
        self.0.iter().any(|(origin, _)| self.get(origin).is_none())
    }

    /// `None` while it is being worked out, and `Some(None)` if it is out of reach.
    pub fn get(&self, origin: &Origin) -> Option<Option<&Solution>> {
        let (_, forecast) = self.0.iter().find(|(other, _)| other == origin)?;
        Some(forecast.as_ref()?.job.result()?.ok())
    }
}

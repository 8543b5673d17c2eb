use std::sync::Arc;

use super::Accuracy;
use crate::engine::Square;

/// A tour that a search goes past, with the back-offs that it had made on reaching it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassedTour {
    pub path: Arc<[Square]>,
    pub backoffs: u128,
    pub accuracy: Accuracy,
}

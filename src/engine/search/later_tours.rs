//! A search that goes on past a tour. It treats each tour that it has to pass as a dead end, so
//! its ticks are those of a program that lists every tour.

use std::sync::Arc;

use super::{PassedTour, Search};

/// Which tour of a search this is, counted from 1.
pub type TourNumber = usize;

impl Search {
    /// The tour at which this search will end, if there are so many.
    pub(crate) fn tour_wanted(&self) -> TourNumber {
        self.passed.len() + 1
    }

    pub(crate) fn passes_tours(&self) -> bool {
        !self.passed.is_empty()
    }

    /// The number of the tour that is on the board, whether or not the search ends there.
    pub(crate) fn tour_number(&self) -> Option<TourNumber> {
        if self.squares_left() > 0 || !self.may_end_on(self.cur.square) {
            return None;
        }
        let index = self.passed.iter().position(|tour| self.is_on_the_way_to(tour));
        Some(index.map_or(self.tour_wanted(), |index| index + 1))
    }

    /// Whether some tour that is to be passed begins with this path.
    pub(crate) fn leads_to_a_passed_tour(&self) -> bool {
        self.passed.iter().any(|tour| self.is_on_the_way_to(tour))
    }

    fn is_on_the_way_to(&self, tour: &PassedTour) -> bool {
        // Tours that are found one after another differ near their ends, so the end is tried first.
        tour.path[self.stack.len()] == self.cur.square
            && self.path().zip(tour.path.iter()).all(|(ours, &theirs)| ours == theirs)
    }

    /// Gives this state of the search that wants the tour after the one on the board.
    pub(crate) fn wanting_the_next_tour(&self) -> Option<Self> {
        let earlier = self.tour_number()? - 1;
        let mut passed = self.passed[..earlier].to_vec();
        passed.push(PassedTour {
            path: self.path().collect(),
            backoffs: self.backoffs,
            accuracy: self.accuracy,
        });
        Some(Self { passed: passed.into(), ..self.clone() })
    }

    /// Gives this state of the search that ends at its first tour.
    pub(crate) fn wanting_any_tour(&self) -> Self {
        Self { passed: Arc::default(), ..self.clone() }
    }

    /// Gives the search as it stands on the last of the tours that it passes.
    pub(crate) fn at_last_passed_tour(&self) -> Option<Self> {
        let tour = self.passed.last()?;
        Some(Self {
            backoffs: tour.backoffs,
            accuracy: tour.accuracy,
            given: self.given,
            given_d: self.given_d,
            passed: self.passed.clone(),
            ..Self::from_path(self.setup, &tour.path)
        })
    }
}

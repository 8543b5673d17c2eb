//! A run on its way from one activity to another, or into a picture.

use super::{Run, Scrolls, Way};
use crate::engine::Search;

/// The scrolling goes along with the run, so that the stack does not shift as it is handed on.
#[derive(Clone)]
pub struct ScrolledRun {
    pub run: Run,
    pub scrolls: Scrolls,
}

impl ScrolledRun {
    pub fn new(search: Search) -> Self {
        Self::unscrolled(Run::new(search))
    }

    pub fn unscrolled(run: Run) -> Self {
        Self { run, scrolls: Scrolls::default() }
    }

    pub fn step(&mut self, way: Way) {
        self.run.step(way);
    }

    pub fn stop_animation(&mut self) {
        self.run.stop_animation();
    }
}

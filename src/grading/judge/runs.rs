//! Cuts a log into runs as its lines come.

use std::sync::Arc;

use super::Assignment;
use super::assumptions::{AssumptionChooser, Record};
use super::run::RunChecker;
use crate::engine::Size;
use crate::grading::read::{LogLine, Reading};

/// A run's assumptions are chosen on this many lines, and then held.
pub const OPENING: usize = 20_000;
const MOST_RUNS: usize = 200;
const SHORTEST_RUN: usize = 2;

pub struct RunSplitter {
    chooser: AssumptionChooser,
    opening: Vec<LogLine>,
    current: Option<RunChecker>,
    done: Vec<RunChecker>,
}

impl RunSplitter {
    pub fn new(
        assignment: Assignment,
        record: Record,
        readings: Vec<Arc<Reading>>,
        most_kept: usize,
    ) -> Self {
        let chooser = AssumptionChooser { assignment, record, readings, most_kept };
        Self { chooser, opening: Vec::new(), current: None, done: Vec::new() }
    }

    pub fn current(&self) -> Option<&RunChecker> {
        self.current.as_ref()
    }

    pub fn take(&mut self, line: LogLine) {
        if self.current.as_mut().is_some_and(|run| run.take(&line)) {
            return;
        }
        self.close();
        self.opening.push(line);
        if self.opening.len() == OPENING {
            self.settle(None);
        }
    }

    /// `printed` is the size of a board in the same file.
    pub fn finish(mut self, printed: Option<Size>) -> Vec<RunChecker> {
        self.settle(printed);
        self.close();
        self.done
    }

    fn close(&mut self) {
        let is_run = |run: &RunChecker| run.ticks >= SHORTEST_RUN || self.done.is_empty();
        let Some(mut run) = self.current.take().filter(is_run) else { return };
        run.diagnose();
        // Past the limit, only a first fault is worth the room.
        let is_first_fault = run.fault.is_some() && self.done.iter().all(|run| run.fault.is_none());
        if !is_first_fault && !self.done.is_empty() {
            run.forget_all_but_its_start();
        }
        if self.done.len() < MOST_RUNS || is_first_fault {
            self.done.push(run);
        }
    }

    fn settle(&mut self, printed: Option<Size>) {
        let opening = std::mem::take(&mut self.opening);
        let mut rest = &opening[..];
        while !rest.is_empty() {
            self.close();
            let Some((run, taken)) = self.chooser.first_run(rest, printed) else { return };
            (self.current, rest) = (Some(run), &rest[taken.max(1)..]);
        }
    }
}

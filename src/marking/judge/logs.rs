//! Turns the lines of the two documented logs into writes, and cuts them into runs.

use super::Assignment;
use super::log::Log;
use super::run::RunChecker;
use crate::engine::Size;
use crate::marking::moves::{Record, Write};
use crate::marking::read::LogLine;

/// A program may search from every start. Past this many runs, only a first fault is kept.
const MAX_RUNS: usize = 200;

pub struct Logs {
    assignment: Assignment,
    max_kept: usize,
    board_log: Option<Log>,
    has_ended: bool,
    /// The run since the last `start` line.
    three_lines: Option<Log>,
    done: Vec<RunChecker>,
}

impl Logs {
    pub fn new(assignment: Assignment, max_kept: usize) -> Self {
        Self {
            assignment,
            max_kept,
            board_log: None,
            has_ended: false,
            three_lines: None,
            done: Vec::new(),
        }
    }

    pub fn current(&self) -> Option<&RunChecker> {
        self.board_log.as_ref().or(self.three_lines.as_ref())?.run()
    }

    pub fn take(&mut self, line: usize, said: LogLine) {
        let (assignment, max_kept) = (self.assignment, self.max_kept);
        let new = |record| Log::new(record, assignment, max_kept);
        let (at, value) = match said {
            LogLine::Board(at, value) => {
                let log = self.board_log.get_or_insert_with(|| new(Record::BoardLog));
                return log.take(Write { line, at, value });
            }
            LogLine::BoardEnd => return self.has_ended = true,
            LogLine::BoardCut | LogLine::Malformed => return,
            LogLine::Start(at) => {
                self.close(None);
                self.three_lines = Some(new(Record::ThreeLines));
                (at, 1)
            }
            LogLine::Push(at) => (at, 1),
            LogLine::Pop(at) => (at, 0),
        };
        if let Some(log) = &mut self.three_lines {
            log.take(Write { line, at, value });
        }
    }

    /// `printed` is the size of a board in the same file. A board log needs no judgement of where
    /// its lines go, so it is preferred to any other.
    pub fn finish(mut self, printed: Option<Size>) -> Vec<RunChecker> {
        let board_log = self.board_log.take().and_then(|log| log.finish(printed, self.has_ended));
        if let Some(run) = board_log.filter(|run| run.ticks > 0) {
            return vec![run];
        }
        self.close(printed);
        self.done
    }

    fn close(&mut self, printed: Option<Size>) {
        let run = self.three_lines.take().and_then(|log| log.finish(printed, false));
        let Some(mut run) = run.filter(|run| run.ticks > 0) else { return };
        let is_first_fault = run.fault.is_some() && self.done.iter().all(|run| run.fault.is_none());
        if !is_first_fault && !self.done.is_empty() {
            run.forget_all_but_its_start();
        }
        if self.done.len() < MAX_RUNS || is_first_fault {
            self.done.push(run);
        }
    }
}

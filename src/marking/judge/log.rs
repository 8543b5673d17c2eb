//! The writes of one run as they come. Its opening is kept until that shows how to read them.

use super::Assignment;
use super::frame::{Placement, unwritten_start};
use super::move_maker::MoveMaker;
use super::numbering::{Habits, Numbering, Value, read_habits};
use super::run::RunChecker;
use crate::engine::Size;
use crate::marking::moves::{Bounds, Record, Write};

/// The opening holds all that a copy made by `instrument` prints.
const OPENING_WRITES: usize = 200_001;

pub struct Log {
    record: Record,
    assignment: Assignment,
    max_kept: usize,
    opening: Vec<Write>,
    run: Option<RunChecker>,
}

impl Log {
    pub fn new(record: Record, assignment: Assignment, max_kept: usize) -> Self {
        Self { record, assignment, max_kept, opening: Vec::new(), run: None }
    }

    /// This is `None` until the opening is whole.
    pub fn run(&self) -> Option<&RunChecker> {
        self.run.as_ref()
    }

    pub fn take(&mut self, write: Write) {
        if let Some(run) = &mut self.run {
            return run.take(write);
        }
        self.opening.push(write);
        if self.opening.len() == OPENING_WRITES {
            self.run = self.follow_opening(None);
            // Some bugs make a log endless, and knowing one lets the reading stop.
            if let Some(run) = &mut self.run {
                run.diagnose();
            }
        }
    }

    /// `printed` is the size of a board in the same file, and `has_ended` says whether the program
    /// is known to have stopped by itself. Gives `None` if the log never marks a square.
    pub fn finish(mut self, printed: Option<Size>, has_ended: bool) -> Option<RunChecker> {
        let mut run = self.run.take().or_else(|| self.follow_opening(printed))?;
        if has_ended {
            run.end();
        }
        run.diagnose();
        Some(run)
    }

    fn follow_opening(&mut self, printed: Option<Size>) -> Option<RunChecker> {
        let mut writes = std::mem::take(&mut self.opening);
        let first_line = writes.first()?.line;
        let assignment = Assignment { size: self.assignment.size.or(printed), ..self.assignment };
        let known = |numbering| Habits { numbering, cleared: None, numbers_on_return: false };
        let Habits { numbering, cleared, numbers_on_return } = match self.record {
            Record::BoardLog => read_habits(&mut writes),
            Record::ThreeLines => known(Numbering::FLAGS),
            Record::Trace | Record::Boards => known(Numbering::STEPS),
        };
        let first = *writes.first()?;
        let is_mark = |write: &Write| numbering.value(*write) != Value::Free;
        let marks =
            Vec::from_iter([first].into_iter().chain(writes[1..].iter().copied().filter(is_mark)));
        let span = Bounds::of(marks.iter().map(|write| write.at))?;
        let frame_from = |start| {
            let frame = Placement::of(Bounds::with(Some(span), start), cleared, start, assignment);
            if self.record == Record::Boards { Placement { origin: 0, ..frame } } else { frame }
        };
        let start = match marks.iter().find(|write| numbering.is_start(**write)) {
            Some(write) => write.at,
            None => unwritten_start(&marks, frame_from(first.at), assignment)?,
        };

        let frame = frame_from(start);
        let erases =
            marks.len() < writes.len() || matches!(self.record, Record::ThreeLines | Record::Trace);
        let maker = MoveMaker::new(self.record, numbering, frame, erases);
        let mut run = RunChecker::new(maker, assignment, self.max_kept, first_line);
        run.is_only_a_result = numbers_on_return;
        run.begin(start, first.line);
        for &write in &writes[usize::from(numbering.is_start(first))..] {
            run.take(write);
        }
        Some(run)
    }
}

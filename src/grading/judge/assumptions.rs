//! Chooses what a log leaves unsaid: its reading, its board, how it counts, and its start. A run is
//! right if any of them makes it so, and is blamed only for what none of them excuses.

use std::cmp::Reverse;
use std::sync::Arc;

use super::referee::{moves_of, pair_of};
use super::run::{LogAssumptions, RunChecker};
use super::{Assignment, Bug, RunFault};
use crate::engine::Size;
use crate::grading::moves::{LogEvent, Move, MoveMaker, Pair, Span};
use crate::grading::read::{LogLine, Reading};

/// Textbooks put two rows of fence round the board, so that no move needs a test of the bounds.
const WIDEST_FENCE: i32 = 2;
/// For each reading, this many of its faulty runs are searched for a bug.
const MOST_DIAGNOSED: usize = 4;

/// What a run is read from.
#[derive(Clone, Copy, PartialEq)]
pub enum Record {
    Log,
    /// It never names its start.
    Trace,
    /// They show the start, and count from 0.
    Boards,
}

pub struct AssumptionChooser {
    pub assignment: Assignment,
    pub record: Record,
    pub readings: Vec<Arc<Reading>>,
    pub most_kept: usize,
}

/// A run that has been followed as far as its first fault.
struct Trial {
    run: RunChecker,
    /// The lines that it has taken.
    taken: usize,
    misses_start: bool,
}

/// What speaks against a trial with no fault. Trials are compared field by field, from the top,
/// and the least is chosen.
#[derive(PartialEq, PartialOrd)]
struct Doubts {
    has_nonsense: bool,
    misses_start: bool,
    names_no_tour: bool,
    names_no_start: bool,
    has_no_order: bool,
    guesses_start: bool,
    has_other_order: bool,
}

/// The same for trials with a fault. The least is the likeliest to show the real one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FaultRank {
    is_unsure: bool,
    misses_start: bool,
    has_no_cause: bool,
    cause_rests_on_a_guess: bool,
    /// The later the fault, the more of the log is explained.
    line: Reverse<usize>,
    guesses_start: bool,
}

struct Candidate {
    assumed: LogAssumptions,
    /// Whether a fault under these assumptions can be held against the student.
    may_blame: bool,
}

impl Trial {
    fn follow(&mut self, lines: &[LogLine], stops_at_fault: bool) {
        let has_stopped = |run: &RunChecker| stops_at_fault && run.fault.is_some();
        while self.taken < lines.len()
            && !has_stopped(&self.run)
            && self.run.take(&lines[self.taken])
        {
            self.taken += 1;
        }
    }

    fn doubts(&self) -> Doubts {
        let (run, order) = (&self.run, self.run.order().filter(|_| self.run.shows_its_order()));
        Doubts {
            has_nonsense: run.nonsense > 0,
            misses_start: self.misses_start,
            names_no_tour: !run.names_a_tour(),
            names_no_start: !run.assumed.reading.names_its_start(),
            has_no_order: run.shows_its_order() && order.is_none(),
            guesses_start: run.assumed.start.is_some(),
            has_other_order: order != Some(run.assumed.setup.order),
        }
    }

    fn fault_rank(&self) -> FaultRank {
        let fault = self.run.fault.as_ref();
        let (has_cause, guesses_start) =
            (self.run.bug().is_some(), self.run.assumed.start.is_some());
        FaultRank {
            is_unsure: !fault.is_some_and(|fault| fault.is_sure),
            misses_start: self.misses_start,
            has_no_cause: !has_cause,
            cause_rests_on_a_guess: has_cause && guesses_start,
            line: Reverse(fault.map_or(0, |fault| fault.line)),
            guesses_start,
        }
    }
}

impl AssumptionChooser {
    /// The first run in these lines, and how many it takes. `printed` is the size of a board in the file.
    pub fn first_run(
        &self,
        lines: &[LogLine],
        printed: Option<Size>,
    ) -> Option<(RunChecker, usize)> {
        let (mut right, mut faulty) = (None::<Trial>, Vec::new());
        for reading in &self.readings {
            let mut own = Vec::new();
            for Candidate { assumed, may_blame } in self.candidates(reading, lines, printed) {
                let run = RunChecker::new(assumed, self.most_kept, lines[0].line);
                let mut trial = Trial { run, taken: 0, misses_start: false };
                trial.follow(lines, true);
                trial.misses_start =
                    self.assignment.start.is_some_and(|it| trial.run.start() != Some(it));
                if trial.run.fault.is_some() {
                    own.extend(may_blame.then_some(trial));
                } else if right.as_ref().is_none_or(|best| trial.doubts() < best.doubts()) {
                    right = Some(trial);
                }
            }
            own.sort_by_key(Trial::fault_rank);
            // A start that is only guessed may put a fault off, and so crowd out the one that is named.
            let named = own.iter().position(|trial| trial.run.assumed.start.is_none());
            let kept = own
                .into_iter()
                .enumerate()
                .filter(|&(at, _)| at < MOST_DIAGNOSED || Some(at) == named);
            faulty.extend(kept.map(|(_, trial)| trial));
        }
        let chosen = self.choose(right, faulty, lines)?;
        Some((chosen.run, chosen.taken))
    }

    fn choose(
        &self,
        right: Option<Trial>,
        mut faulty: Vec<Trial>,
        lines: &[LogLine],
    ) -> Option<Trial> {
        if let Some(right) = right {
            // A run that is right only without its start is not right, if it enters that start again.
            faulty.retain(|trial| {
                let reading = &trial.run.assumed.reading;
                let fault = trial.run.fault.as_ref().map(|fault| fault.kind);
                let is_at_start = fault == trial.run.start().map(|to| RunFault::Visited { to });
                let knows_start =
                    reading.names_its_start() || (right.misses_start && !trial.misses_start);
                reading.is_certain || (knows_start && is_at_start)
            });
            if right.run.assumed.reading.names_its_start() || faulty.is_empty() {
                return Some(right);
            }
        } else if self.readings[0].is_certain {
            faulty.retain(|trial| trial.run.assumed.reading.is_certain);
        }
        for trial in &mut faulty {
            trial.follow(lines, false);
            trial.run.diagnose();
        }
        faulty.sort_by_key(Trial::fault_rank);
        let mut faulty = faulty.into_iter();
        let mut chosen = faulty.next()?;
        // A cause is named only if no likely reading gives another.
        let cause = chosen.run.bug().map(Bug::name);
        let is_as_likely = |other: &Trial| {
            (other.misses_start, other.run.assumed.start.is_some())
                == (chosen.misses_start, chosen.run.assumed.start.is_some())
        };
        if faulty
            .filter(is_as_likely)
            .any(|other| other.run.bug().is_some_and(|bug| Some(bug.name()) != cause))
        {
            chosen.run.fault.as_mut()?.bug = None;
        }
        Some(chosen)
    }

    /// The likeliest first.
    fn candidates(
        &self,
        reading: &Arc<Reading>,
        lines: &[LogLine],
        printed: Option<Size>,
    ) -> Vec<Candidate> {
        let (mut maker, mut entered) = (MoveMaker::new(reading.convention), Vec::new());
        let events = || lines.iter().filter_map(|line| reading.event(line));
        for event in events() {
            if maker.begins_anew(event) {
                break;
            }
            maker.follow(event);
            entered.extend(
                maker.moves.iter().filter_map(|next| {
                    if let Move::Enter(pair) = next { Some(*pair) } else { None }
                }),
            );
        }
        let (Some(span), Some(first)) = (maker.span, events().next()) else { return Vec::new() };
        let (known, mut all) = (self.assignment.size.or(printed), Vec::new());
        let last_origin = match (self.record, known) {
            (Record::Boards, _) => 0,
            (_, Some(_)) => WIDEST_FENCE,
            (_, None) => span.least.0.min(span.least.1).clamp(0, WIDEST_FENCE),
        };
        for first_line in 0..=last_origin {
            for start in self.starts(&entered, first_line, first) {
                let span = start.map_or(span, |start| Span::with(Some(span), start));
                let sizes =
                    known.map_or_else(|| sizes_holding(span, first_line), |size| vec![size]);
                for (index, size) in sizes.into_iter().enumerate() {
                    let (setup, binds) =
                        (self.assignment.rules.with_size(size), self.assignment.binds_order);
                    // A fault on the smallest board that holds the run is a fault on any.
                    let may_blame = known.is_some() || (index == 0 && first_line == last_origin);
                    let reading = Arc::clone(reading);
                    let assumed = LogAssumptions { reading, setup, binds, first_line, start };
                    all.push(Candidate { assumed, may_blame });
                }
            }
        }
        all.sort_by_key(|candidate| !candidate.may_blame);
        all
    }

    /// The first square named, or a square before it: the assignment's, or any that is never entered.
    fn starts(&self, entered: &[Pair], first_line: i32, first: LogEvent) -> Vec<Option<Pair>> {
        let mut starts = Vec::from_iter((self.record != Record::Trace).then_some(None));
        let is_named = matches!(
            first,
            LogEvent::Start(_)
                | LogEvent::Leap { .. }
                | LogEvent::Path { .. }
                | LogEvent::At(_, Some(..=0))
        );
        if is_named || self.record == Record::Boards {
            return starts;
        }
        let assigned =
            self.assignment.start.map(pair_of).map(|(x, y)| (x + first_line, y + first_line));
        for (dx, dy) in moves_of(self.assignment.rules) {
            let start = (entered[0].0.saturating_add(dx), entered[0].1.saturating_add(dy));
            let may_be_any = assigned.is_none() || self.record == Record::Trace;
            if assigned == Some(start)
                || (may_be_any && start.0.min(start.1) >= first_line && !entered.contains(&start))
            {
                starts.push(Some(start));
            }
        }
        starts
    }
}

/// The smallest first.
fn sizes_holding(span: Span, first_line: i32) -> Vec<Size> {
    let side =
        |most: i32| most.saturating_add(1 - first_line).clamp(1, Size::MAX_SIDE.into()) as u16;
    let (rows, cols) = (side(span.most.0), side(span.most.1));
    let (longer, mut sizes) = (rows.max(cols), Vec::new());
    for (rows, cols) in [(rows, cols), (longer, longer), (8, 8), (longer + 1, longer + 1)] {
        sizes.extend(Size::new(rows, cols).ok().filter(|size| !sizes.contains(size)));
    }
    sizes
}

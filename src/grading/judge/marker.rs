//! The policy of marking: which verdict a file gets, and which remarks.

use super::follower::Follower;
use super::footage::{recording, recording_of_route};
use super::hearing::Attempt;
use super::origin::Origins;
use super::results::{Judged, impossibility};
use super::runs::rests_on_a_guess;
use super::{
    Assignment, Bug, CountRemark, Evidence, Facts, Fault, Foul, Mark, Origin, Remark, Verdict,
};
use crate::engine::Recording;
use crate::engine::{Budget, Search, Setup, Square, Tick, work};
use crate::grading::read::{Answer, Coverage, Found, Numbers, Unreadable};

/// One serves a whole class, since it remembers what each search gives.
#[derive(Default)]
pub struct Marker {
    origins: Origins,
}

/// A file's mark, and the attempt that it is about.
pub struct Marked {
    pub mark: Mark,
    attempt: Attempt,
    tour: Option<(Setup, Vec<Square>)>,
}

impl Marked {
    fn bare(mark: Mark) -> Self {
        Self { mark, attempt: Attempt::default(), tour: None }
    }

    /// Its run, or else its tour.
    pub fn recording(&self) -> Option<Recording> {
        let of_tour = |(setup, route): &(Setup, Vec<Square>)| {
            recording_of_route(*setup, route, self.attempt.line)
        };
        self.attempt.run.as_ref().map(recording).or_else(|| self.tour.as_ref().map(of_tour))
    }
}

impl Marker {
    /// A file gets the worst of its attempts' verdicts.
    pub fn mark(
        &mut self,
        assignment: Assignment,
        read: Result<(Vec<Attempt>, Coverage), Unreadable>,
        budget: &mut Budget,
    ) -> Marked {
        let (attempts, coverage) = match read {
            Ok(read) => read,
            Err(why) => return Marked::bare(refusal(assignment, why)),
        };
        let (all, mut worst, mut has_tour) = (attempts.len(), None::<Marked>, false);
        for mut attempt in attempts {
            let (mark, tour) = attempt
                .mark
                .take()
                .map_or_else(|| judge(assignment, &attempt), |mark| (mark, None));
            has_tour |= tour.is_some();
            if worst.as_ref().is_none_or(|worst| mark.verdict > worst.mark.verdict) {
                worst = Some(Marked { mark, attempt, tour });
            }
        }
        let is_assigned = assignment.size.is_some() && assignment.start.is_some();
        if coverage.denies_tour && !has_tour && is_assigned {
            worst = Some(judge_denial(assignment.setup(), worst));
        }
        let Some(mut marked) = worst else {
            return Marked::bare(match coverage.has_trace_header {
                true if Search::new(assignment.setup()).outcome().is_some() => {
                    Mark::new(Verdict::Trace, Remark::TraceAgrees { ticks: 0, complete: true })
                }
                true => Mark::new(Verdict::Unreadable, Remark::TraceHasNoRows),
                false => refusal(assignment, Unreadable::NothingFound),
            });
        };
        let mark = &mut marked.mark;
        if let Some((setup, route)) = marked.tour.as_ref().filter(|_| mark.verdict.is_right()) {
            let stated = marked.attempt.result.as_ref().and_then(|found| found.stated);
            self.trace_to_its_search(
                mark,
                *setup,
                route,
                stated.map(|count| (count, assignment.binds_order)),
                budget,
            );
        }
        match all {
            0 | 1 => {}
            all if mark.verdict.is_right() => mark.remarks.insert(0, Remark::AllRight(all)),
            results => {
                mark.remarks.insert(0, Remark::WorstOf { results, line: marked.attempt.line })
            }
        }
        mark.remarks.extend(coverage.is_cut_short.then_some(Remark::CutShort(coverage.lines)));
        mark.facts.tour = marked
            .tour
            .as_ref()
            .filter(|tour| tour.1.len() <= work::LARGEST_TO_ANALYZE)
            .map(|tour| tour.1.clone());
        mark.facts.has_run = marked.attempt.run.is_some();
        // A board or a trace shows where it began. A log may not.
        if let Attempt { run: Some(run), result: None, glimpses: 0, is_trace: false, .. } =
            &marked.attempt
            && !is_assigned
            && marked.tour.is_none()
            && mark.verdict != Verdict::Unreadable
        {
            mark.remarks.extend(coverage.denies_tour.then_some(Remark::DenialNotJudged));
            mark.remarks.push(Remark::Guessed(run.setup()));
        }
        marked
    }

    /// `stated` is its count, and whether that must be the count of the assignment's order.
    fn trace_to_its_search(
        &mut self,
        mark: &mut Mark,
        setup: Setup,
        route: &[Square],
        stated: Option<(Tick, bool)>,
        budget: &mut Budget,
    ) {
        let (origin, search) = self.origins.of(setup, route, budget);
        mark.remarks.push(Remark::Origin(origin));
        mark.facts.matches = (origin != Origin::Unknown).then_some(origin == Origin::Assignment);
        mark.facts.order = match origin {
            Origin::Assignment | Origin::Swapped if !search.strategy.ranks() => Some(search.order),
            Origin::OtherOrder(order) => Some(order),
            _ => None,
        };
        let Some((stated, binds)) = stated.filter(|_| origin != Origin::Unknown) else { return };
        let Some(remark) = self.origins.count_remark(search, stated, budget) else { return };
        let is_right = matches!(remark, CountRemark::Right | CountRemark::Plausible(_));
        // Several orders may give one tour, each with a count of its own.
        if is_right
            || binds
            || !matches!(origin, Origin::OtherOrder(_) | Origin::NoOrder | Origin::Other)
        {
            mark.remarks.push(Remark::Count(remark, stated));
            mark.facts.is_count_right = Some(is_right);
        }
    }
}

fn refusal(assignment: Assignment, why: Unreadable) -> Mark {
    let has_no_result = matches!(why, Unreadable::NothingFound | Unreadable::Empty);
    let mut mark = Mark::new(Verdict::Unreadable, Remark::Unreadable(why));
    if has_no_result {
        // The program may have ended with a false "no tour", or not at all.
        let (setup, stated) =
            (assignment.setup(), assignment.size.is_some() || assignment.start.is_some());
        mark.remarks.extend(impossibility(setup).or(stated.then_some(Remark::TourExists(setup))));
    }
    mark
}

/// A foul in the run still counts, and tells why a false denial was made.
fn judge_denial(setup: Setup, worst: Option<Marked>) -> Marked {
    let mut marked = worst.unwrap_or(Marked::bare(Mark::new(Verdict::NoTour, Remark::SaysNoTour)));
    let (mark, run) = (&mut marked.mark, marked.attempt.run.as_ref());
    let (has_foul, why_none) = (run.is_some_and(|run| run.offence.is_some()), impossibility(setup));
    if !has_foul {
        *mark = Mark::new(
            if why_none.is_some() { Verdict::NoTour } else { Verdict::Wrong },
            Remark::SaysNoTour,
        );
        (mark.facts.size, mark.facts.start, mark.facts.matches) =
            (Some(setup.size), Some(setup.start), Some(why_none.is_some()));
    }
    mark.remarks.push(why_none.unwrap_or(Remark::TourExists(setup)));
    if let Some(bug) = run.filter(|_| !has_foul).and_then(|run| run.reason_to_stop(&run.path())) {
        (mark.verdict, mark.facts.bug) = (Verdict::Wrong, Some(bug));
        mark.remarks.push(Remark::Bug(bug));
    }
    marked
}

fn judge(assignment: Assignment, attempt: &Attempt) -> Judged {
    let result = attempt.result.as_ref().map(|found| assignment.judge(found));
    let Some(run) = &attempt.run else {
        let glimpses = (Mark::new(Verdict::Trace, Remark::Glimpses(attempt.glimpses)), None);
        let (mut mark, tour) = result.unwrap_or(glimpses);
        if attempt.result.as_ref().is_some_and(|found| stops_one_short(found, &mark)) {
            // A hint only: it takes a run to establish a cause.
            mark.remarks.push(Remark::Bug(Bug::OneShort));
        }
        return (mark, tour);
    };
    let reached =
        || Some(assignment.judge_tour(run.setup(), run.tour().filter(|_| !attempt.is_trace)?));
    match (result.or_else(reached), run.offence) {
        (Some((mut mark, Some(tour))), offence) => {
            if let Some(offence) = offence {
                mark.remarks.extend([
                    Remark::Oddity,
                    Remark::Foul { line: offence.line, foul: offence.foul },
                ]);
            }
            (mark, Some(tour))
        }
        (Some((mut mark, None)), None) => {
            mark.facts.bug = attempt
                .result
                .as_ref()
                .and_then(path_on)
                .and_then(|path| run.reason_to_stop(&path));
            mark.remarks.extend(mark.facts.bug.map(Remark::Bug));
            (mark, None)
        }
        (result, _) => (judge_run(assignment, run, result.is_some() || attempt.glimpses > 0), None),
    }
}

/// A program that never backs off may also end with one square left, but only where it is stuck.
fn stops_one_short(found: &Found, mark: &Mark) -> bool {
    let (
        Some(Remark::Fault(fault, size) | Remark::TwoReadings { from_one: fault, size, .. }),
        Some(path),
    ) = (mark.remarks.first(), path_on(found))
    else {
        return false;
    };
    let Fault::Incomplete { squares, last: Some(last) } = *fault else { return false };
    let could_go_on = size.neighbours(last).any(|square| !path.contains(&square));
    squares + 1 == size.area() && (could_go_on || found.stated.is_some_and(|count| count > 0))
}

/// The squares of a board in the order of their steps.
fn path_on(found: &Found) -> Option<Vec<Square>> {
    let Answer::Board(board) = &found.work else { return None };
    let mut steps =
        Vec::from_iter(board.steps().zip(board.size.squares()).filter(|step| step.0 > 0));
    steps.sort_by_key(|step| step.0);
    Some(steps.into_iter().map(|step| step.1).collect())
}

fn judge_run(assignment: Assignment, run: &Follower, has_board: bool) -> Mark {
    let Setup { size, start, .. } = run.setup();
    let mut mark = match run.offence {
        Some(_) if assignment.size.is_none() && !has_board && rests_on_a_guess(run) => {
            return Mark::new(Verdict::Unreadable, Remark::GiveSize);
        }
        Some(offence) => {
            let mut mark =
                Mark::new(Verdict::Wrong, Remark::Foul { line: offence.line, foul: offence.foul });
            mark.remarks.extend(offence.bug.map(Remark::Bug));
            Mark {
                evidence: board_at_foul(run, offence.foul),
                facts: Facts { bug: offence.bug, ..Facts::default() },
                ..mark
            }
        }
        None => {
            let mut mark =
                Mark::new(Verdict::Trace, Remark::RunIsRight { size, start, ticks: run.ticks });
            if run.shows_its_order() {
                mark.remarks.push(Remark::RunOrder(run.order()));
                mark.facts.order = run.order();
            }
            mark.remarks.extend(impossibility(run.setup()).filter(|_| assignment.size.is_some()));
            mark
        }
    };
    let other_size = assignment.size.filter(|&assigned| assigned != size).map(Remark::MissesSize);
    for miss in other_size
        .into_iter()
        .chain(assignment.start.filter(|&assigned| assigned != start).map(Remark::MissesStart))
    {
        mark.verdict = Verdict::Wrong;
        mark.remarks.push(miss);
    }
    mark.remarks.extend((run.premise.first_line == 1).then_some(Remark::SquaresFromOne));
    mark.facts = Facts { size: Some(size), start: run.start(), matches: Some(false), ..mark.facts };
    mark
}

fn board_at_foul(run: &Follower, foul: Foul) -> Option<Evidence> {
    let size = run.setup().size;
    let mut board = Numbers { size, cells: vec![0; size.area()] };
    for (&square, step) in run.path_at_foul.iter().zip(1..) {
        board.cells[size.index(square)] = step;
    }
    let other = match foul {
        Foul::NoKnightMove { to, .. } | Foul::OffBoard { to } => size.square_at(to),
        Foul::Visited { to } | Foul::Again { to, .. } | Foul::OutOfOrder { to, .. } => Some(to),
        Foul::BackedOff { free, .. } => Some(free),
    };
    Evidence::of_board(&board, run.path_at_foul.last().copied().into_iter().chain(other).collect())
}

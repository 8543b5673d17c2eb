//! The policy of marking: which verdict a file gets, and which remarks.

use super::advice::MAX_ORDERS;
use super::attempt_verdict::{drop_chatter, judge_attempt};
use super::attempts::{Attempt, MAX_ATTEMPTS};
use super::origin::Origins;
use super::recording::{recording_of_route, to_recording};
use super::results::impossibility;
use super::run::RunChecker;
use super::{Assignment, Bug, CountRemark, Mark, Origin, Remark, Tour, Verdict};
use crate::engine::{Budget, Count, Order, Recording, Search, Setup, Square, work};
use crate::marking::SourceLanguage;
use crate::marking::moves::Record;
use crate::marking::read::{Contents, StatedCount, Unreadable};
use crate::notation::{self, BadValue};

/// A gradebook looks for classmates' tours among this many of a file's results.
const MAX_TOURS_KEPT: usize = 20;

/// One marker serves a whole class, so that each search is run only once.
#[derive(Default)]
pub struct Marker {
    pub origins: Origins,
}

/// A file's mark, and the attempt that it is about.
pub struct Marked {
    pub mark: Mark,
    attempt: Attempt,
}

impl Marked {
    fn bare(mark: Mark) -> Self {
        Self { mark, attempt: Attempt::default() }
    }

    /// Drops what only a replay needs, since a whole class's marks are kept in memory.
    pub fn into_mark(mut self) -> Mark {
        self.mark.facts.tour.take_if(|tour| tour.route.len() > work::MAX_AREA_TO_ANALYZE);
        self.mark
    }

    /// For a program that says that there is no tour, although its own run has gone past one.
    fn blame_a_missed_end(&mut self) {
        let Some(run) = self.attempt.run.as_deref().filter(|run| run.has_gone_past_a_tour) else {
            return;
        };
        // The squares that it filled may be only a part of its board.
        if !run.maker.frame.is_size_known {
            self.mark = Mark::new(Verdict::Unreadable, Remark::GiveSize);
            return;
        }
        self.mark = Mark::new(Verdict::Wrong, Remark::Bug(Bug::MissesTheEnd));
        let facts = &mut self.mark.facts;
        (facts.bug, facts.matches) = (Some(Bug::MissesTheEnd), Some(false));
        (facts.size, facts.start) = (Some(run.setup().size), run.start());
    }

    /// Gives the moves to replay: those of the run, or else those of the tour.
    pub fn recording(&self) -> Option<Recording> {
        let of_tour = |tour: &Tour| recording_of_route(tour.setup, &tour.route, self.attempt.line);
        let run = self.attempt.run.as_deref();
        run.map(to_recording).or_else(|| self.mark.facts.tour.as_ref().map(of_tour))
    }
}

impl Marker {
    /// A file gets the worst of its attempts' verdicts, unless it has the result of the student's own task.
    pub fn mark(
        &mut self,
        assignment: Assignment,
        read: Result<(Vec<Attempt>, Contents), Unreadable>,
        budget: &mut Budget,
    ) -> Marked {
        let (mut attempts, mut contents) = match read {
            Ok(read) => read,
            Err(why) => return Marked::bare(refusal(assignment, why)),
        };
        let has_more = attempts.len() > MAX_ATTEMPTS;
        attempts.truncate(MAX_ATTEMPTS);
        let all_tours = small_tours(&attempts, assignment);
        if let Some(at) = self.own_result(&attempts, assignment, budget) {
            attempts = vec![attempts.swap_remove(at)];
            contents.denies_tour = false;
        }
        drop_chatter(&mut attempts, assignment);
        let (all, mut worst, mut has_tour) = (attempts.len(), None::<Marked>, false);
        let prints_a_tour = attempts
            .iter()
            .filter_map(|it| it.result.as_ref())
            .any(|found| contents.denies_tour && assignment.judge(found).facts.tour.is_some());
        for attempt in attempts {
            let mut marked = Marked { mark: judge_attempt(assignment, &attempt), attempt };
            if contents.denies_tour && !prints_a_tour {
                marked.blame_a_missed_end();
            }
            let facts = &marked.mark.facts;
            has_tour |= facts.tour.is_some() || facts.bug == Some(Bug::MissesTheEnd);
            if worst.as_ref().is_none_or(|worst| marked.mark.verdict > worst.mark.verdict) {
                worst = Some(marked);
            }
        }
        let denies_tour = contents.denies_tour && !has_tour;
        if denies_tour && assignment.is_stated() {
            worst = Some(judge_denial(assignment.setup(), worst));
        }
        let Some(mut marked) = worst else {
            return Marked::bare(with_no_attempt(assignment, &contents));
        };
        match all {
            0 | 1 => {}
            all if marked.mark.verdict.is_right() => {
                marked.mark.remarks.insert(0, Remark::AllRight(all))
            }
            results => marked
                .mark
                .remarks
                .insert(0, Remark::WorstOf { results, line: marked.attempt.line }),
        }
        self.explain(&mut marked, assignment, denies_tour, budget);
        let is_trace = marked.attempt.trace.is_some();
        let mark = &mut marked.mark;
        mark.facts.all_tours = all_tours;
        if let Some(backoffs) = assignment.own_backoffs {
            // The last row of a whole trace has the count.
            check_own_count(mark, backoffs, contents.shows_own_count || is_trace);
        }
        mark.remarks.extend(has_more.then_some(Remark::OnlyFirst(MAX_ATTEMPTS)));
        mark.remarks.extend(contents.is_cut_short.then_some(Remark::CutShort(contents.lines)));
        let has_no_log = marked.attempt.run.is_none()
            && marked.attempt.trace.is_none()
            && mark.facts.tour.is_none();
        let is_unclear = mark.verdict == Verdict::Unreadable && !contents.has_board_log;
        if is_unclear || (mark.verdict == Verdict::Wrong && has_no_log) {
            mark.remarks.push(Remark::HowToLog);
        }
        marked
    }

    /// The attempt that is the whole result of the student's own task. Of several, one with a count is taken.
    fn own_result(
        &mut self,
        attempts: &[Attempt],
        assignment: Assignment,
        budget: &mut Budget,
    ) -> Option<usize> {
        assignment.own_backoffs?;
        let mut own = None;
        for (at, attempt) in attempts.iter().enumerate() {
            let mark = judge_attempt(assignment, attempt);
            let is_own = match &mark.facts.tour {
                _ if !mark.verdict.is_right() => false,
                Some(tour) => self.origins.gives(tour.setup, &tour.route, budget) == Some(true),
                None => mark.facts.matches == Some(true),
            };
            let has_count = attempt.result.as_ref().is_some_and(|found| found.stated.is_some());
            if is_own && (own.is_none() || has_count) {
                own = Some(at);
            }
        }
        own
    }

    /// Adds where a tour comes from, and how long an unfinished search takes.
    fn explain(
        &mut self,
        marked: &mut Marked,
        assignment: Assignment,
        denies_tour: bool,
        budget: &mut Budget,
    ) {
        let Marked { mark, attempt } = marked;
        if mark.verdict.is_right() {
            let stated = attempt.result.as_ref().and_then(|found| found.stated);
            self.trace_to_its_search(mark, stated, assignment, budget);
        }
        let Some(run) = attempt.run.as_deref() else { return };
        mark.facts.has_run = true;
        // A board or a trace shows where it began. A log may not.
        let is_log_alone = attempt.result.is_none()
            && attempt.snapshots == 0
            && attempt.trace.is_none()
            && mark.facts.tour.is_none();
        if mark.verdict == Verdict::Trace
            && !denies_tour
            && run.tour.is_none()
            && !run.is_exhausted()
        {
            let is_size_known = run.maker.frame.is_size_known || !is_log_alone || run.backoffs > 0;
            let is_start_known = assignment.start.is_some() || run.maker.record != Record::Trace;
            if is_size_known && is_start_known {
                mark.remarks.extend(self.origins.advice_on_time(
                    run.setup(),
                    &possible_orders(run),
                    budget,
                ));
            }
        }
        if is_log_alone && !assignment.is_stated() {
            mark.remarks.extend(denies_tour.then_some(Remark::DenialNotJudged));
            mark.remarks
                .extend((!run.maker.frame.is_size_known).then(|| Remark::Guessed(run.setup())));
        }
    }

    /// Source is never marked. Its table of moves still tells how long a right program would take.
    pub fn advise_on_source(
        &mut self,
        source: &str,
        language: Option<SourceLanguage>,
        assignment: Assignment,
        budget: &mut Budget,
    ) -> Marked {
        let mut mark = Mark::new(Verdict::Unreadable, Remark::Unreadable(Unreadable::Source));
        match notation::table_of_program(source) {
            Ok(table) => {
                let (setup, order) = (assignment.setup().with_order(table.order), table.order);
                mark.remarks.push(Remark::SourceTable(table));
                if assignment.start.is_some() {
                    mark.remarks.extend(impossibility(setup));
                    mark.remarks.extend(self.origins.advice_on_time(setup, &[order], budget));
                } else {
                    mark.remarks.extend(self.origins.quick_start(setup, budget));
                    mark.remarks.push(Remark::CostNeedsStart);
                }
                let is_python = language == Some(SourceLanguage::Python);
                mark.remarks.extend(is_python.then_some(Remark::PythonIsSlower));
            }
            Err(BadValue::Order | BadValue::NotKnightMoves) => {
                mark.remarks.push(Remark::SourceHasNoTable)
            }
            Err(fault) => mark.remarks.push(Remark::SourceTableFault(fault)),
        }
        mark.remarks.push(if language.is_some() {
            Remark::InstrumentIt
        } else {
            Remark::LogByHand
        });
        Marked::bare(mark)
    }

    /// `stated` is the count of back-offs that was printed with the tour.
    fn trace_to_its_search(
        &mut self,
        mark: &mut Mark,
        stated: Option<StatedCount>,
        assignment: Assignment,
        budget: &mut Budget,
    ) {
        let Some(tour) = &mark.facts.tour else { return };
        let (mut origin, search) = self.origins.of(tour.setup, &tour.route, budget);
        // With no assignment, x may as well be the column, which is only another order.
        if origin == Origin::Swapped
            && assignment.start.is_none()
            && !assignment.binds_order
            && search.is_plain()
        {
            origin = Origin::OtherOrder(search.order);
        }
        if assignment.is_given() {
            mark.remarks.push(Remark::Origin(origin));
        } else {
            mark.remarks.push(Remark::OriginAlone(origin));
        }
        mark.facts.matches = (origin != Origin::Unknown).then_some(origin == Origin::Assignment);
        mark.facts.order = match origin {
            Origin::Assignment | Origin::Swapped if !search.strategy.ranks() => Some(search.order),
            Origin::OtherOrder(order) => Some(order),
            _ => None,
        };
        let Some(stated) = stated.filter(|_| origin != Origin::Unknown) else { return };
        let Some(remark) = self.origins.count_remark(search, stated, budget) else { return };
        let is_right = matches!(remark, CountRemark::Right | CountRemark::Plausible(_));
        // Several orders may give one tour, each with a count of its own.
        if is_right
            || assignment.binds_order
            || !matches!(origin, Origin::OtherOrder(_) | Origin::NoOrder | Origin::Other)
        {
            mark.remarks.push(Remark::Count(remark, stated));
            mark.facts.is_count_right = Some(is_right);
        }
    }
}

/// The first few tours among these attempts, of those that are small enough to be a student's task.
fn small_tours(attempts: &[Attempt], assignment: Assignment) -> Vec<Vec<Square>> {
    let mut tours = Vec::new();
    for attempt in attempts.iter().take(MAX_TOURS_KEPT) {
        if attempt.result.as_ref().is_none_or(|found| found.area() <= work::MAX_AREA_TO_MAP)
            && let Some(tour) = judge_attempt(assignment, attempt).facts.tour
        {
            tours.push(tour.route);
        }
    }
    tours
}

/// We know what the count of a student's own task should be, so it is right under any label.
fn check_own_count(mark: &mut Mark, backoffs: Count, is_shown: bool) {
    if !mark.verdict.is_right() || mark.facts.matches != Some(true) {
        return;
    }
    if is_shown && let Count::Exact(count) = backoffs {
        mark.remarks.retain(|remark| !matches!(remark, Remark::Count(..)));
        mark.remarks.push(Remark::Count(CountRemark::Right, count as StatedCount));
        mark.facts.is_count_right = Some(true);
    } else if mark.facts.is_count_right.is_none() {
        mark.remarks.push(Remark::NoCount(backoffs));
    }
}

/// Gives the orders that the program may have. The list is empty if its moves cannot show one.
fn possible_orders(run: &RunChecker) -> Vec<Order> {
    match run.assignment.binds_order {
        true => vec![run.assignment.rules.order],
        false if run.shows_its_order() => run.orders(MAX_ORDERS + 1),
        false => Vec::new(),
    }
}

fn with_no_attempt(assignment: Assignment, contents: &Contents) -> Mark {
    if contents.denies_tour {
        let mut mark = refusal(assignment, Unreadable::NothingFound);
        mark.remarks[0] = Remark::DenialNotJudged;
        mark
    } else if contents.has_board_log {
        Mark::new(Verdict::Unreadable, Remark::NoMovesOnBoard)
    } else if !contents.has_trace_header {
        refusal(assignment, Unreadable::NothingFound)
    } else if Search::new(assignment.setup()).outcome().is_some() {
        Mark::new(Verdict::Trace, Remark::TraceAgrees { ticks: 0, complete: true })
    } else {
        let mut mark = Mark::new(Verdict::Unreadable, Remark::TraceHasNoRows);
        mark.remarks.push(Remark::HowToLog);
        mark
    }
}

fn refusal(assignment: Assignment, why: Unreadable) -> Mark {
    let (has_no_result, was_read) = (
        matches!(why, Unreadable::NothingFound | Unreadable::Empty),
        !matches!(why, Unreadable::Io(_) | Unreadable::Zip(_) | Unreadable::Word(_)),
    );
    let mut mark = Mark::new(Verdict::Unreadable, Remark::Unreadable(why));
    if has_no_result {
        // The program may have ended with a false "no tour", or not at all.
        let (setup, stated) =
            (assignment.setup(), assignment.size.is_some() || assignment.start.is_some());
        mark.remarks.extend(impossibility(setup).or(stated.then_some(Remark::TourExists(setup))));
    }
    mark.remarks.extend(was_read.then_some(Remark::HowToLog));
    mark
}

/// A fault in the run still counts, and tells why a false denial was made.
fn judge_denial(setup: Setup, worst: Option<Marked>) -> Marked {
    let mut marked = worst.unwrap_or(Marked::bare(Mark::new(Verdict::NoTour, Remark::SaysNoTour)));
    let (mark, run) = (&mut marked.mark, marked.attempt.run.as_ref());
    let has_fault = run.is_some_and(|run| run.sure_fault().is_some());
    let why_none = impossibility(setup);
    if !has_fault {
        *mark = Mark::new(
            if why_none.is_some() { Verdict::NoTour } else { Verdict::Wrong },
            Remark::SaysNoTour,
        );
        (mark.facts.size, mark.facts.start, mark.facts.matches) =
            (Some(setup.size), Some(setup.start), Some(why_none.is_some()));
    }
    mark.remarks.push(why_none.unwrap_or(Remark::TourExists(setup)));
    if let Some(bug) =
        run.filter(|run| run.fault.is_none()).and_then(|run| run.reason_to_stop(&run.path()))
    {
        (mark.verdict, mark.facts.bug) = (Verdict::Wrong, Some(bug));
        mark.remarks.push(Remark::Bug(bug));
    }
    marked
}

//! Makes the mark from the decision: the remarks, the evidence and the fields.

use super::mark::{Evidence, Fields, Mark};
use super::origin::KnownSearches;
use super::remark::Remark;
use super::verdict::{Case, Decision, Verdict};
use crate::engine::{Budget, Setup};
use crate::marking::assignment::Assignment;
use crate::marking::gather::{Attempt, MAX_ATTEMPTS, ProgramOutput, Seen};
use crate::marking::read::Unreadable;

/// Gathers what there is to say. The files beside this one add its methods for each kind of case.
pub struct Explainer<'a> {
    pub assignment: Assignment,
    pub searches: &'a mut KnownSearches,
    pub budget: &'a mut Budget,
    pub remarks: Vec<Remark>,
    pub evidence: Option<Evidence>,
    pub fields: Fields,
}

pub fn explain(
    decision: &Decision,
    seen: &Seen,
    assignment: Assignment,
    searches: &mut KnownSearches,
    budget: &mut Budget,
) -> Mark {
    let mut explainer = Explainer {
        assignment,
        searches,
        budget,
        remarks: Vec::new(),
        evidence: None,
        fields: Fields::default(),
    };
    explainer.say_which_attempt(decision);
    let shows_own_count = matches!(seen, Seen::Output(output) if output.contents.shows_own_count);
    explainer.say_case(decision, shows_own_count);
    if let Seen::Output(output) = seen {
        explainer.say_how_it_was_read(decision, output);
    }
    let Explainer { remarks, evidence, fields, .. } = explainer;
    let has_run = decision.attempt.is_some_and(|attempt| attempt.run.is_some());
    Mark::new(decision.case.verdict(), remarks, evidence, Fields { has_run, ..fields })
}

impl Explainer<'_> {
    pub fn say(&mut self, remark: Remark) {
        self.remarks.push(remark);
    }

    fn say_which_attempt(&mut self, decision: &Decision) {
        let Some(attempt) = decision.attempt else { return };
        if decision.counted > 1 && decision.case.verdict().is_right() {
            self.say(Remark::AllRight(decision.counted));
        } else if decision.counted > 1 {
            self.say(Remark::WorstOf { results: decision.counted, line: attempt.line });
        }
    }

    fn say_case(&mut self, decision: &Decision, shows_own_count: bool) {
        let attempt = decision.attempt;
        let run = attempt.and_then(|attempt| attempt.run.as_deref());
        let result = attempt.and_then(|attempt| attempt.result.as_ref());
        match &decision.case {
            Case::Tour(tour) => {
                self.say_tour(tour, result, run);
                let stated = result.and_then(|result| result.stated);
                self.say_origin_and_count(tour, stated, shows_own_count);
            }
            Case::OtherTour(tour) => self.say_tour(tour, result, run),
            Case::FlawedResult(flawed) => self.say_flaw(flawed, result, run),
            Case::UnclearResult(why) => self.say(Remark::Unreadable((*why).clone())),
            Case::TrueDenial | Case::LuckyDenial => self.say_denial(run, false),
            Case::FalseDenial => self.say_denial(run, true),

            Case::WholeTrace(run) => self.say_whole_trace(run),
            Case::RightSoFar(run) => {
                self.say_right_so_far(run);
                // A board shows the size of a search. A log shows it only by backing off.
                let has_board = attempt.is_some_and(|attempt| attempt.snapshots > 0);
                if !decision.says_no_tour {
                    self.say_how_long_it_takes(run, has_board);
                }
            }
            Case::OtherSearch(run) => self.say_right_so_far(run),
            Case::Fault(run, fault) => {
                self.say_sure_fault(run, fault);
                if decision.says_no_tour && self.assignment.is_stated() {
                    self.say_whether_a_tour_exists(self.assignment.setup());
                }
            }
            Case::DoubtfulFault(run, fault) => self.say_doubtful_fault(run, fault),
            Case::MissesTheEnd(run) => self.say_missed_end(run),
            Case::EndsInMidSearch(run) => self.say_early_end(run, false),
            Case::StartMayBeUnseen(run) => self.say_early_end(run, true),
            Case::Stuck(run) => self.say_stuck(*run),
            Case::MissesEveryTour(run) => self.say_missed_tours(run),
            Case::Snapshots(boards) => self.say(Remark::Snapshots(*boards)),
            Case::NeedsSize => self.say(Remark::GiveSize),
            Case::NoMovesOnBoard => self.say(Remark::NoMovesOnBoard),

            Case::RightExcerpt(excerpt) => self.say_right_excerpt(excerpt),
            Case::ExcerptDiffers(difference) => self.say_difference(*difference, None),
            Case::ExcerptMiscounts { line } => self.say(Remark::ColumnsDisagree(*line)),
            Case::ExcerptNeedsOptions if self.assignment.is_stated() => self.say(Remark::GiveOrder),
            Case::ExcerptNeedsOptions => self.say(Remark::GiveSizeAndStart),
            Case::ExcerptOutOfReach => self.say(Remark::TraceOutOfTime),
            Case::EmptyTrace => self.say(Remark::TraceAgrees { ticks: 0, complete: true }),
            Case::TraceHasNoRows => self.say(Remark::TraceHasNoRows),

            Case::Source { text, language } => self.say_source(text, *language),
            Case::Refused(why) => self.say_refusal(why),
            Case::NothingFound => self.say_no_result(Remark::Unreadable(Unreadable::NothingFound)),
            Case::UnjudgedDenial => self.say_no_result(Remark::DenialNotJudged),
        }
    }

    fn say_refusal(&mut self, why: &Unreadable) {
        let remark = Remark::Unreadable(why.clone());
        match why {
            Unreadable::Io(_)
            | Unreadable::Zip(_)
            | Unreadable::Word(_)
            | Unreadable::EmptyFolder => {
                return self.say(remark);
            }
            Unreadable::Empty | Unreadable::NothingFound => self.say_no_result(remark),
            _ => self.say(remark),
        }
        self.say(Remark::HowToLog);
    }

    /// The program may have ended with a false "no tour", or not at all.
    fn say_no_result(&mut self, remark: Remark) {
        self.say(remark);
        if self.assignment.size.is_some() || self.assignment.start.is_some() {
            self.say_whether_a_tour_exists(self.assignment.setup());
        }
    }

    pub fn say_whether_a_tour_exists(&mut self, setup: Setup) {
        match setup.why_no_tour() {
            Some(why) => self.say(Remark::NoTourExists(setup, why)),
            None => self.say(Remark::TourExists(setup)),
        }
    }

    /// A student may have been hunting a tour that does not exist.
    pub fn say_if_impossible(&mut self, setup: Setup) {
        if let Some(why) = setup.why_no_tour() {
            self.say(Remark::NoTourExists(setup, why));
        }
    }

    /// Says what we had to assume or to leave unread, and how the student could show us more.
    fn say_how_it_was_read(&mut self, decision: &Decision, output: &ProgramOutput) {
        if let Some(attempt) = decision.attempt {
            self.say_assumptions(attempt, decision);
        }
        if output.has_more_attempts {
            self.say(Remark::OnlyFirst(MAX_ATTEMPTS));
        }
        if output.contents.is_cut_short {
            self.say(Remark::CutShort(output.contents.lines));
        }
        let is_a_trace = decision.attempt.is_some_and(Attempt::is_a_trace);
        let has_log = is_a_trace || decision.attempt.is_some_and(|attempt| attempt.run.is_some());
        let needs_log = match decision.case.verdict() {
            Verdict::Unreadable => !output.contents.has_board_log && !is_a_trace,
            Verdict::Wrong => !has_log && !matches!(decision.case, Case::OtherTour(_)),
            _ => false,
        };
        if needs_log {
            self.say(Remark::HowToLog);
        }
    }
}

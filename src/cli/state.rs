//! A state of the search, as `solve` and `show` report it.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};

use super::Output;
use crate::engine::{Count, GaveUp, Outcome, Search, Spot, Step};
use crate::language::{Lang, grouped};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SearchEnd {
    Running,
    Tour,
    NoTour,
    GaveUp,
}

impl SearchEnd {
    /// An outcome of `None` means that we gave up before finding it.
    pub fn of(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Tour) => Self::Tour,
            Some(Outcome::NoTour) => Self::NoTour,
            None => Self::GaveUp,
        }
    }
}

pub struct Report<'a> {
    pub search: &'a Search,
    pub ending: SearchEnd,
    pub reason: Option<String>,
    pub ticks: Option<Count>,
    pub backoffs: Option<Count>,
}

#[derive(Serialize)]
struct JsonReport<'a> {
    outcome: SearchEnd,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    ticks: Option<String>,
    backoffs: Option<String>,
    exact: bool,
    step: Step,
    cur: [u16; 3],
    stack: Vec<[u16; 3]>,
    board: Vec<&'a [Step]>,
}

impl<'a> Report<'a> {
    /// Makes a report that shows the search's own tick and back-off counters.
    pub fn new(search: &'a Search, ending: SearchEnd, reason: Option<String>) -> Self {
        Self {
            search,
            ending,
            reason,
            ticks: search.tick_count(),
            backoffs: search.backoff_count(),
        }
    }

    pub fn uncounted(search: &'a Search, ending: SearchEnd, reason: Option<String>) -> Self {
        Self { search, ending, reason, ticks: None, backoffs: None }
    }

    pub fn json(&self, out: &mut Output) -> io::Result<()> {
        let triple = |spot: &Spot| [spot.square.x, spot.square.y, spot.d_number().into()];
        out.json(&JsonReport {
            outcome: self.ending,
            reason: self.reason.as_deref(),
            ticks: self.ticks.map(Count::digits),
            backoffs: self.backoffs.map(Count::digits),
            exact: self.backoffs.is_none_or(Count::is_exact),
            step: self.search.step(),
            cur: triple(&self.search.cur()),
            stack: self.search.stack().iter().map(triple).collect(),
            board: self.search.board().rows().collect(),
        })
    }

    pub fn counters(&self, lang: Lang, out: &mut Output) -> io::Result<()> {
        out.line(&lang.labelled(&lang.label_backoffs(), &counter_value(self.backoffs, lang)))?;
        out.line(&lang.labelled(&lang.label_ticks(), &counter_value(self.ticks, lang)))
    }
}

fn counter_value(count: Option<Count>, lang: Lang) -> String {
    match count {
        Some(Count::Exact(count)) => grouped(count),
        Some(estimate) => lang.an_estimate(&lang.amount(estimate)),
        None => lang.unknown(),
    }
}

/// Says why a search was given up, how far it got, and what would help.
pub fn gave_up_message(why: GaveUp, reached: &Search, lang: Lang) -> String {
    let setup = reached.setup();
    let tick = reached.tick_count().map_or(lang.unknown(), |ticks| lang.amount(ticks));
    let mut sentences = vec![lang.gave_up(why), lang.reached(&tick, reached.step())];
    // With a fixed path, there may be no tour.
    let has_tour = setup.why_no_tour().is_none() && reached.given() == 0;
    if has_tour && setup.has_no_mistake() && reached.outcome().is_none() {
        sentences.push(lang.try_construct());
        if !setup.strategy.ranks() {
            sentences.push(lang.try_warnsdorff());
        }
    }
    lang.join(&sentences)
}

/// Gives the cells `backoffs` and `exact` of a row of CSV.
pub fn cost_cells(backoffs: Option<Count>) -> (Option<String>, bool) {
    (backoffs.map(Count::digits), backoffs.is_none_or(Count::is_exact))
}

/// Adds `backoffs` and `exact` to an object.
pub fn with_cost(mut object: Value, backoffs: Option<Count>) -> Value {
    object["backoffs"] = json!(backoffs.map(Count::digits));
    object["exact"] = json!(backoffs.is_none_or(Count::is_exact));
    object
}

//! `solve`: the tour that a search ends with, and what it costs.

use anyhow::Result;

use super::options::{Format, Options};
use super::progress::with_progress;
use super::state::{Report, SearchEnd, gave_up_message};
use super::{Exit, Output};
use crate::engine::{Budget, Effort, GaveUp, Search, Setup, Size, construct, finish};

pub fn run(options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let mut search = options.search(Size::MAX_SIDE)?;
    let lang = options.lang;
    let setup = search.setup();
    if options.constructs() {
        return build(setup, options, budget, out);
    }
    // If a theorem rules out a tour, the answer should not wait for a slow count of back-offs.
    let is_ruled_out = setup.why_no_tour().is_some();
    let mut effort = options.effort();
    if is_ruled_out && effort == Effort::Usual {
        effort = Effort::Rough;
    }
    let solved =
        with_progress(lang.counting(), budget, |budget| finish(&mut search, effort, budget));
    let solution = match solved {
        Ok(solution) => solution,
        Err(why) => {
            let reason = gave_up_message(why, &search, lang);
            return print(&Report::new(&search, SearchEnd::GaveUp, Some(reason)), options, out);
        }
    };
    let reason = solution.no_tour.map(|_| lang.no_tour_for(&search));
    let ending = if reason.is_some() { SearchEnd::NoTour } else { SearchEnd::Tour };
    let mut report = Report::uncounted(&solution.end, ending, reason);
    // Where a theorem gives the answer, the cost is shown only if it is exact.
    if !is_ruled_out || solution.shortfall.is_none() {
        report.ticks = solution.ticks();
        report.backoffs = solution.backoffs();
    }
    let exit = print(&report, options, out)?;

    let Some(shortfall) = solution.shortfall else { return Ok(exit) };
    let has_tour = ending == SearchEnd::Tour;
    if effort == Effort::Exact || (shortfall == GaveUp::Time && has_tour) {
        let mut sentences = vec![lang.gave_up(shortfall)];
        if has_tour {
            sentences.push(lang.tour_stands());
        }
        return out.end_with(Exit::GaveUp, &lang.join(&sentences));
    }
    if shortfall == GaveUp::TooDear && options.format() == Format::Text && report.backoffs.is_some()
    {
        out.line(&lang.exact_hint())?;
    }
    Ok(exit)
}

/// Builds a tour from blocks, with no search.
fn build(setup: Setup, options: &Options, budget: &Budget, out: &mut Output) -> Result<Exit> {
    let mut refuse = |ending, reason| {
        print(&Report::uncounted(&Search::new(setup), ending, Some(reason)), options, out)
    };
    let board = match (construct(setup.size, setup.start, setup.kind), budget.check()) {
        (Ok(board), Ok(())) => board,
        (Err(why), _) => return refuse(SearchEnd::NoTour, options.lang.no_tour(setup, why)),
        (_, Err(why)) => return refuse(SearchEnd::GaveUp, options.lang.gave_up(why)),
    };
    match options.format() {
        Format::Json => {
            let search = Search::from_path(setup, &board.route());
            Report::uncounted(&search, SearchEnd::Tour, None).json(out)?;
        }
        Format::Csv => out.csv(board.rows())?,
        Format::Text => {
            out.board(&board)?;
            out.line("")?;
            out.line(&options.lang.constructed())?;
        }
    }
    Ok(Exit::Done)
}

fn print(state: &Report, options: &Options, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let reason = state.reason.clone().unwrap_or_default();
    match (options.format(), state.ending) {
        (Format::Json, _) => state.json(out)?,
        (Format::Csv, SearchEnd::Tour) => out.csv(state.search.board().rows())?,
        (Format::Csv, SearchEnd::NoTour) => out.note(&reason)?,
        (Format::Text, SearchEnd::Tour) => {
            out.board(state.search.board())?;
            out.line("")?;
            state.counters(lang, out)?;
        }
        (Format::Text, SearchEnd::NoTour) => {
            out.paragraph("", &reason)?;
            if state.backoffs.is_some() {
                state.counters(lang, out)?;
            }
        }
        _ => {}
    }
    match state.ending {
        SearchEnd::GaveUp => out.end_with(Exit::GaveUp, &reason),
        SearchEnd::NoTour => Ok(Exit::No),
        _ => Ok(Exit::Done),
    }
}

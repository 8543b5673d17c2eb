//! `show`: the board, `Cur`, the stack and the counters at one tick.

use std::io;

use anyhow::Result;

use super::definition::Opt;
use super::options::{Format, Options};
use super::progress::with_progress;
use super::state::{Report, SearchEnd, cost_cells, gave_up_message};
use super::{Exit, Output};
use crate::engine::{Budget, Count, GaveUp, Outcome, Search, Spot, Tick, seek};
use crate::language::Lang;
use crate::notation::MAX_SCREEN_SIDE;

const ENTRIES_PER_LINE: usize = 8;

/// Takes a search to a tick, with a progress bar. If it gives up, the search stays where it got to.
pub fn reach(
    search: &mut Search,
    tick: Tick,
    lang: Lang,
    budget: &mut Budget,
) -> Result<(), GaveUp> {
    with_progress(lang.seeking(), budget, |budget| seek(search, tick, budget))
}

pub fn run(options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let tick = options.tick(Opt::Tick)?.unwrap_or_default();
    let mut search = options.search(MAX_SCREEN_SIDE)?;
    let gave_up = reach(&mut search, tick, lang, budget).err();
    let complaint = gave_up.map(|why| gave_up_message(why, &search, lang));
    let (ending, reason) = match search.outcome() {
        Some(Outcome::Tour) => (SearchEnd::Tour, None),
        Some(Outcome::NoTour) => (SearchEnd::NoTour, Some(why_it_found_no_tour(&search, lang))),
        None if gave_up.is_some() => (SearchEnd::GaveUp, complaint.clone()),
        None => (SearchEnd::Running, None),
    };
    let state = Report::new(&search, ending, reason);
    match options.format() {
        Format::Json => state.json(out)?,
        Format::Csv => as_csv(&state, out)?,
        Format::Text => as_text(&state, lang, out)?,
    }
    match complaint {
        Some(why) => out.end_with(Exit::GaveUp, &why),
        None => Ok(Exit::Done),
    }
}

fn why_it_found_no_tour(search: &Search, lang: Lang) -> String {
    let setup = search.setup();
    if setup.mistake.is_some() && setup.why_no_tour().is_none() {
        lang.ended_by_no_erase()
    } else {
        lang.no_tour_for(search)
    }
}

fn as_text(state: &Report, lang: Lang, out: &mut Output) -> io::Result<()> {
    let search = state.search;
    let triple = |spot: &Spot| format!("{},{},{}", spot.square.x, spot.square.y, spot.d_number());
    out.board(search.board())?;
    out.line("")?;
    out.line(&lang.labelled("Step", &search.step().to_string()))?;
    out.line(&lang.labelled("Cur (x,y,d)", &triple(&search.cur())))?;
    state.counters(lang, out)?;
    let stack: Vec<String> = search.stack().iter().map(triple).collect();
    let if_empty = if stack.is_empty() { lang.stack_is_empty() } else { String::new() };
    out.line(&lang.labelled(&lang.stack_bottom_first(), &if_empty))?;
    for entries in stack.chunks(ENTRIES_PER_LINE) {
        out.line(&format!("  {}", entries.join("  ")))?;
    }
    let remark = match state.ending {
        SearchEnd::Tour => Some(lang.ended_in_tour()),
        SearchEnd::NoTour => state.reason.clone(),
        _ => search.is_looping().then(|| lang.loops_for_ever()),
    };
    if let Some(remark) = remark {
        out.paragraph("", &remark)?;
    }
    Ok(())
}

/// Prints one row for each spot: the stack from the bottom, then `Cur`.
fn as_csv(state: &Report, out: &mut Output) -> io::Result<()> {
    let search = state.search;
    let in_every_row = (state.ending, state.ticks.map(Count::digits), cost_cells(state.backoffs));
    let row = |(spot, step): (&Spot, u32)| {
        (step, spot.square.x, spot.square.y, spot.d_number(), &in_every_row)
    };
    out.csv([["step", "x", "y", "d", "outcome", "ticks", "backoffs", "exact"]])?;
    out.csv(search.stack().iter().chain([&search.cur()]).zip(1..).map(row))
}

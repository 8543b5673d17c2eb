//! `count`: the exact number of tours of a board.

use anyhow::Result;
use serde_json::json;

use super::definition::Opt;
use super::options::{Format, Options};
use super::progress::with_progress;
use super::{Exit, Output};
use crate::engine::{Budget, GaveUp, Size, TourKind, count_tours};
use crate::language::grouped;

pub fn run(options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let setup = options.setup(Size::MAX_SIDE)?;
    let size = setup.size;
    let start = options.has(Opt::Start).then_some(setup.start);
    let work = |budget: &mut _| count_tours(size, start, setup.kind, budget);
    let tours = match with_progress(lang.counting(), budget, work) {
        Ok(tours) => tours,
        Err(why) => return give_up(why, options, out),
    };
    match options.format() {
        Format::Json => out.json(&json!({"tours": tours.to_string()}))?,
        Format::Csv => out.csv([["tours".to_owned()], [tours.to_string()]])?,
        Format::Text => {
            out.line(&match (setup.kind, start) {
                (TourKind::Closed, _) => lang.tours_closed(size, &grouped(tours)),
                (TourKind::Open, Some(start)) => lang.tours_from(size, start, &grouped(tours)),
                (TourKind::Open, None) => lang.tours_open(size, &grouped(tours)),
            })?;
            if let Some(why) = setup.why_no_tour() {
                out.paragraph("", &lang.why_no_tour(why, size))?;
            }
        }
    }
    Ok(Exit::Done)
}

fn give_up(why: GaveUp, options: &Options, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let cause =
        if why == GaveUp::OutOfReach { lang.too_wide_to_count() } else { lang.gave_up(why) };
    let reason = lang.join(&[cause, lang.tours_exist()]);
    if options.format() == Format::Json {
        out.json(&json!({"tours": null, "reason": reason}))?;
    }
    out.end_with(Exit::GaveUp, &reason)
}

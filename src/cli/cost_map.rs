//! `analyze --all`: the cost of every start.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use serde_json::json;

use super::options::{Format, Options};
use super::progress::with_progress;
use super::state::{Ending, with_cost};
use super::{Exit, Output};
use crate::engine::work::{LECTURE_RATE, lecture_seconds};
use crate::engine::{
    Budget, Count, Effort, GaveUp, Search, Setup, Square, finish, map_on_all_cores,
};
use crate::text::{Lang, figure};

struct Cost {
    start: Square,
    ending: Ending,
    backoffs: Option<Count>,
    gave_up: Option<GaveUp>,
}

pub fn run(setup: Setup, options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let work = |budget: &mut Budget| measure(setup, options.effort() == Effort::Exact, budget);
    let costs = with_progress(lang.counting(), budget, work);
    match options.format() {
        Format::Text => as_text(setup, &costs, lang, out)?,
        Format::Json => {
            let object = |cost: &Cost| {
                let start = [cost.start.x, cost.start.y];
                with_cost(json!({"start": start, "outcome": cost.ending.name()}), cost.backoffs)
            };
            out.json(&json!({"starts": costs.iter().map(object).collect::<Vec<_>>()}))?;
        }
        Format::Csv => {
            out.csv([["x", "y", "outcome", "backoffs", "exact"]])?;
            out.csv(costs.iter().map(|Cost { start, ending, backoffs, .. }| {
                let digits = backoffs.map(Count::digits).unwrap_or_default();
                let exact = backoffs.is_none_or(Count::is_exact).to_string();
                [start.x.to_string(), start.y.to_string(), ending.name().into(), digits, exact]
            }))?;
        }
    }
    let Some(why) = costs.iter().find_map(|cost| cost.gave_up) else { return Ok(Exit::Done) };
    out.note(&lang.gave_up(why))?;
    Ok(Exit::GaveUp)
}

fn measure(setup: Setup, exact: bool, budget: &mut Budget) -> Vec<Cost> {
    let cost = |start, effort, budget: &mut Budget| match finish(
        &mut Search::new(setup.with_start(start)),
        effort,
        budget,
    ) {
        Err(why) => Cost { start, ending: Ending::GaveUp, backoffs: None, gave_up: Some(why) },
        Ok(solution) => Cost {
            start,
            ending: solution.no_tour.map_or(Ending::Tour, |_| Ending::NoTour),
            backoffs: solution.backoffs(),
            gave_up: solution.cut_short(if exact { Effort::Exact } else { effort }),
        },
    };
    let (starts, done) = (Vec::from_iter(setup.size.squares()), AtomicUsize::new(0));
    let passes = if exact { 2 } else { 1 };
    let report = |budget: &Budget| {
        budget.report((done.fetch_add(1, Relaxed) + 1) as f64 / (passes * starts.len()) as f64);
    };
    let mut costs = map_on_all_cores(&starts, |&start| {
        report(budget);
        cost(start, Effort::Rough, &mut budget.share(starts.len()))
    });
    if exact {
        // Cheapest first, so that the time limit leaves as few estimates as it can.
        let size = |cost: &Cost| cost.backoffs.map_or(f64::MAX, Count::to_f64);
        let mut by_size: Vec<&mut Cost> = costs.iter_mut().collect();
        by_size.sort_by(|a, b| size(a).total_cmp(&size(b)));
        for rough in
            by_size.into_iter().inspect(|_| report(budget)).filter(|cost| cost.gave_up.is_some())
        {
            match cost(rough.start, Effort::Exact, &mut budget.share(starts.len())) {
                Cost { gave_up: Some(why), .. } => rough.gave_up = Some(why),
                counted => *rough = counted,
            }
        }
    }
    costs
}

fn as_text(setup: Setup, costs: &[Cost], lang: Lang, out: &mut Output) -> io::Result<()> {
    let mut board = |title: String, show: &dyn Fn(Count) -> String| {
        let cell = |cost: &Cost| match cost.backoffs {
            _ if cost.ending == Ending::NoTour => "-".to_owned(),
            backoffs => backoffs.map_or("?".to_owned(), show),
        };
        let labels = (0..setup.size.cols()).map(|y| y.to_string());
        let mut rows = vec![Vec::from_iter([String::new()].into_iter().chain(labels))];
        for (x, row) in costs.chunks(setup.size.cols().into()).enumerate() {
            rows.push([x.to_string()].into_iter().chain(row.iter().map(cell)).collect());
        }
        out.line(&title)?;
        out.table("", &rows, &[])?;
        out.line("")
    };
    let short = |count: Count| match count {
        Count::Exact(1_000_000..) => format!("{:.1e}", count.to_f64()),
        _ => figure(count),
    };
    let heading = lang.setup_words(setup, false, true).join("  ");
    board(format!("{heading}\n{}", lang.map_backoffs()), &short)?;
    board(lang.map_times(), &|count| lang.short_duration(lecture_seconds(count + count)))?;
    out.line(&lang.map_key())?;
    out.line(&lang.map_times_key(LECTURE_RATE / 1e6))
}

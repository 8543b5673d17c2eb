//! `analyze --all`: the cost of every start.

use std::io;

use anyhow::Result;
use serde_json::{Value, json};

use super::options::{Format, Options};
use super::progress::with_progress;
use super::state::{SearchEnd, cost_cells, with_cost};
use super::{Exit, Output};
use crate::engine::work::{LECTURE_RATE, lecture_seconds};
use crate::engine::{Budget, Count, Outcome, Setup, Size, StartCost, cost_of_every_start};
use crate::language::{Lang, in_full};

pub fn run(setup: Setup, options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let work = |budget: &mut Budget| cost_of_every_start(setup, options.effort(), budget);
    let costs = with_progress(lang.counting(), budget, work);
    match options.format() {
        Format::Text => as_text(setup, &costs, lang, out)?,
        Format::Json => as_json(&costs, out)?,
        Format::Csv => as_csv(&costs, out)?,
    }
    match costs.iter().find_map(|cost| cost.gave_up) {
        Some(why) => out.end_with(Exit::GaveUp, &lang.gave_up(why)),
        None => Ok(Exit::Done),
    }
}

fn as_json(costs: &[StartCost], out: &mut Output) -> io::Result<()> {
    let mut starts: Vec<Value> = Vec::new();
    for cost in costs {
        let start = [cost.start.x, cost.start.y];
        let object = json!({"start": start, "outcome": SearchEnd::of(cost.outcome)});
        starts.push(with_cost(object, cost.backoffs));
    }
    out.json(&json!({"starts": starts}))
}

fn as_csv(costs: &[StartCost], out: &mut Output) -> io::Result<()> {
    out.csv([["x", "y", "outcome", "backoffs", "exact"]])?;
    out.csv(costs.iter().map(|cost| {
        (cost.start.x, cost.start.y, SearchEnd::of(cost.outcome), cost_cells(cost.backoffs))
    }))
}

fn as_text(setup: Setup, costs: &[StartCost], lang: Lang, out: &mut Output) -> io::Result<()> {
    let as_backoffs = |count: Count| match count {
        Count::Exact(1_000_000..) => format!("{:.1e}", count.to_f64()),
        _ => in_full(count),
    };
    let as_time = |count: Count| lang.short_duration(lecture_seconds(count.in_ticks()));

    out.line(&lang.setup_words(setup, false, true).join("  "))?;
    out.line(&lang.map_backoffs())?;
    out.table("", &map_rows(setup.size, costs, as_backoffs), &[])?;
    out.heading(&lang.map_times())?;
    out.table("", &map_rows(setup.size, costs, as_time), &[])?;
    out.line("")?;
    out.line(&lang.map_key())?;
    out.line(&lang.map_times_key(LECTURE_RATE / 1e6))
}

/// Lays the costs out like the board, with its rows and columns numbered.
fn map_rows(size: Size, costs: &[StartCost], figure: impl Fn(Count) -> String) -> Vec<Vec<String>> {
    let mut headings = vec![String::new()];
    headings.extend((0..size.cols()).map(|y| y.to_string()));
    let mut rows = vec![headings];
    for (x, costs_in_row) in costs.chunks(size.cols().into()).enumerate() {
        let mut row = vec![x.to_string()];
        for cost in costs_in_row {
            row.push(match (cost.outcome, cost.backoffs) {
                (Some(Outcome::NoTour), _) => "-".to_owned(),
                (_, Some(backoffs)) => figure(backoffs),
                (_, None) => "?".to_owned(),
            });
        }
        rows.push(row);
    }
    rows
}

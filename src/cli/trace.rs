//! `trace`: one row for each tick of a search.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::options::{Format, Options};
use super::state::gave_up_message;
use super::{Exit, Output, show};
use crate::engine::{Budget, Tick, TraceRow, work};
use crate::language::grouped;
use crate::notation::MAX_SCREEN_SIDE;

const DEFAULT_ROWS: Tick = 1000;

/// Counts are strings, since they may be too large for a JSON number.
#[derive(Serialize)]
struct JsonRow {
    tick: String,
    event: &'static str,
    step: i32,
    x: i32,
    y: i32,
    d: i32,
    backoffs: String,
}

pub fn run(options: &Options, budget: &mut Budget, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let format = options.format();
    let (from, to) = options.range()?;
    let first = from.unwrap_or(1).max(1);
    let last = to.unwrap_or(first + DEFAULT_ROWS - 1);
    let mut search = options.search(MAX_SCREEN_SIDE)?;
    let mut gave_up = show::reach(&mut search, first - 1, lang, budget).err();

    let width = tick_column_width(first, last);
    print_header(format, width, out)?;
    while gave_up.is_none() && search.ticks() < last {
        let Some(row) = TraceRow::next(&mut search) else { break };
        print_row(&row, format, width, row.tick == first, out)?;
        gave_up = budget.spend(work::ROW + work::single_tick(&search)).err();
    }
    if format == Format::Json {
        writeln!(out, "\n]")?;
    }

    let reached = grouped(search.ticks());
    if let Some(why) = gave_up {
        return out.end_with(Exit::GaveUp, &gave_up_message(why, &search, lang));
    }
    if search.outcome().is_none() && to.is_none() {
        out.note(&lang.more_rows(&reached))?;
    } else if search.outcome().is_some() && search.ticks() < first {
        out.note(&lang.no_rows(&reached))?;
    }
    Ok(Exit::Done)
}

/// The column fits the last row's tick, unless that row is further than anyone would read.
fn tick_column_width(first: Tick, last: Tick) -> usize {
    let furthest_read = first.saturating_mul(10).max(99_999_999);
    let digits = last.min(furthest_read).to_string().len();
    digits.max("tick".len())
}

fn print_header(format: Format, width: usize, out: &mut Output) -> io::Result<()> {
    let [tick, event, step, x, y, d, backoffs] = TraceRow::COLUMNS;
    match format {
        Format::Text => {
            writeln!(out, "{tick:>width$}  {event:<5} {step:>5} {x:>2} {y:>2} {d:>2}  {backoffs}")
        }
        Format::Csv => out.csv([TraceRow::COLUMNS]),
        Format::Json => write!(out, "["),
    }
}

fn print_row(
    row: &TraceRow,
    format: Format,
    width: usize,
    is_first: bool,
    out: &mut Output,
) -> io::Result<()> {
    let TraceRow { tick, step, x, y, d, backoffs, .. } = *row;
    let event = row.event();
    match format {
        Format::Text => writeln!(
            out,
            "{tick:>width$}  {event:<5} {step:>5} {x:>2} {y:>2} {d:>2}  {backoffs:>8}"
        ),
        Format::Csv => writeln!(out, "{row}"),
        Format::Json => {
            out.write_all(if is_first { b"\n" } else { b",\n" })?;
            let tick = tick.to_string();
            let backoffs = backoffs.to_string();
            Ok(serde_json::to_writer(out, &JsonRow { tick, event, step, x, y, d, backoffs })?)
        }
    }
}

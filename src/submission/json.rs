//! The JSON that `solve`, `show` and `trace` print.

use serde::Deserialize;

use super::{Found, MOST_LINES, Unreadable, Work, boards};
use crate::engine::TraceRow;

#[derive(Deserialize)]
struct State {
    board: Vec<Vec<i32>>,
    backoffs: Option<String>,
    exact: Option<bool>,
}

#[derive(Deserialize)]
struct Row<'a> {
    tick: &'a str,
    event: &'a str,
    step: i32,
    x: i32,
    y: i32,
    d: i32,
    backoffs: &'a str,
}

/// `None` for any other text, JSON or not.
pub fn read(text: &str) -> Option<Result<Found, Unreadable>> {
    if text.trim_start().starts_with('{') && text.matches('[').count() < MOST_LINES {
        let State { board, backoffs, exact } = serde_json::from_str(text).ok()?;
        let stated =
            backoffs.filter(|_| exact != Some(false)).and_then(|digits| digits.parse().ok());
        let rows: Vec<&[i32]> = board.iter().map(Vec::as_slice).collect();
        let even = rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len());
        return (even && !rows.is_empty())
            .then(|| boards::board(&rows, 1).map(|found| Found { stated, ..found }));
    }
    let row = |&Row { tick, event, step, x, y, d, backoffs }: &Row| {
        let tick = tick.parse().ok().filter(|&tick| tick > 0)?;
        Some(TraceRow {
            tick,
            push: event == "push",
            step,
            x,
            y,
            d,
            backoffs: backoffs.parse().ok()?,
        })
    };
    let rows: Vec<TraceRow> =
        serde_json::from_str::<Vec<Row>>(text).ok()?.iter().map(row).collect::<Option<_>>()?;
    (!rows.is_empty()).then(|| Ok(Found::new(Work::Trace(rows), 1, true)))
}

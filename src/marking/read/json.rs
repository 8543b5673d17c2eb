//! The JSON that `solve`, `show` and `trace` print.

use serde::Deserialize;

use super::found::MOST_LINES;
use super::{Answer, Found, Unreadable, boards};
use crate::engine::{Search, TraceRow};

#[derive(Deserialize)]
struct JsonState {
    board: Vec<Vec<i32>>,
    backoffs: Option<String>,
    exact: Option<bool>,
}

#[derive(Deserialize)]
struct JsonRow<'a> {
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
        let JsonState { board, backoffs, exact } = serde_json::from_str(text).ok()?;
        let stated =
            backoffs.filter(|_| exact != Some(false)).and_then(|digits| digits.parse().ok());
        let rows: Vec<&[i32]> = board.iter().map(Vec::as_slice).collect();
        let even = rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len());
        return (even && !rows.is_empty())
            .then(|| boards::board(&rows, 1).map(|found| Found { stated, ..found }));
    }
    let row = |&JsonRow { tick, event, step, x, y, d, backoffs }: &JsonRow| {
        let tick = tick.parse().ok().filter(|tick| (1..=Search::MAX_BACKOFFS).contains(tick))?;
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
        serde_json::from_str::<Vec<JsonRow>>(text).ok()?.iter().map(row).collect::<Option<_>>()?;
    (!rows.is_empty()).then(|| Ok(Found::new(Answer::Trace(rows), 1, true)))
}

//! The JSON that `solve`, `show` and `trace` print.

use serde::Deserialize;
use serde_json::Value;

use super::found::MOST_LINES;
use super::{Found, Unreadable, boards};
use crate::engine::TraceRow;

#[derive(Deserialize)]
struct JsonState {
    board: Vec<Vec<i32>>,
    backoffs: Option<String>,
    exact: Option<bool>,
}

/// `None` for any other text, JSON or not.
pub fn board(text: &str) -> Option<Result<Found, Unreadable>> {
    if !text.trim_start().starts_with('{') || text.matches('[').count() >= MOST_LINES {
        return None;
    }
    let JsonState { board, backoffs, exact } = serde_json::from_str(text).ok()?;
    let stated = backoffs.filter(|_| exact != Some(false)).and_then(|digits| digits.parse().ok());
    let rows: Vec<&[i32]> = board.iter().map(Vec::as_slice).collect();
    let even = rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len());
    (even && !rows.is_empty())
        .then(|| boards::board(&rows, 1).map(|found| Found { stated, ..found }))
}

/// An object of a trace as a row of CSV, so that both follow the same rules.
pub fn trace_row(text: &str) -> Option<String> {
    let object = text.trim_start_matches(['[', ',', ' ', '\t']);
    if !object.starts_with('{') || !object.contains("\"tick\"") || object.contains("\"board\"") {
        return None;
    }
    let object: Value = serde_json::from_str(object).ok()?;
    Some(TraceRow::COLUMNS.map(|name| object[name].to_string()).join(","))
}

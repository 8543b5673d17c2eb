//! The JSON that `solve` and `show` print.

use serde::Deserialize;

use super::found::MAX_LINES;
use super::{Found, Unreadable, boards};

#[derive(Deserialize)]
struct JsonState {
    board: Vec<Vec<i32>>,
    backoffs: Option<String>,
    exact: Option<bool>,
}

/// Gives `None` for any text but our own JSON.
pub fn board(text: &str) -> Option<Result<Found, Unreadable>> {
    if !text.trim_start().starts_with('{') || text.matches('[').count() >= MAX_LINES {
        return None;
    }
    let JsonState { board, backoffs, exact } = serde_json::from_str(text).ok()?;
    let rows: Vec<&[i32]> = board.iter().map(Vec::as_slice).collect();
    let width = rows.first()?.len();
    if width == 0 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_estimate = exact == Some(false);
    let stated = if is_estimate { None } else { backoffs.and_then(|digits| digits.parse().ok()) };
    Some(boards::board(&rows, 1).map(|found| Found { stated, ..found }))
}

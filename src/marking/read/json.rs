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

/// `None` for any other text, JSON or not.
pub fn board(text: &str) -> Option<Result<Found, Unreadable>> {
    if !text.trim_start().starts_with('{') || text.matches('[').count() >= MAX_LINES {
        return None;
    }
    let JsonState { board, backoffs, exact } = serde_json::from_str(text).ok()?;
    let stated = backoffs.filter(|_| exact != Some(false)).and_then(|digits| digits.parse().ok());
    let rows: Vec<&[i32]> = board.iter().map(Vec::as_slice).collect();
    let even = rows.iter().all(|row| !row.is_empty() && row.len() == rows[0].len());
    (even && !rows.is_empty())
        .then(|| boards::board(&rows, 1).map(|found| Found { stated, ..found }))
}

//! What `analyze --path` adds: the outcome and the cost of each move from the path's last square.

use std::io;

use serde_json::{Value, json};

use super::Output;
use super::state::{SearchEnd, cost_cells, with_cost};
use crate::engine::work::LECTURE_RATE;
use crate::engine::{MoveFuture, Square};
use crate::language::{Lang, in_full};

pub fn as_text(moves: &[MoveFuture], from: Square, lang: Lang, out: &mut Output) -> io::Result<()> {
    if moves.is_empty() {
        out.line("")?;
        return out.line(&lang.no_move_is_free(from));
    }
    let mut rows = vec![vec![
        lang.column_direction(),
        lang.column_square(),
        lang.column_outcome(),
        lang.label_backoffs(),
        lang.column_time(),
    ]];
    for MoveFuture { direction, square, outcome, backoffs, .. } in moves {
        rows.push(vec![
            direction.to_string(),
            square.to_string(),
            lang.outcome(*outcome),
            backoffs.map_or(lang.unknown(), in_full),
            backoffs.map_or(String::new(), |backoffs| lang.running_time(backoffs.in_ticks())),
        ]);
    }
    out.heading(&lang.if_it_goes_to())?;
    out.table("  ", &rows, &[1, 2, 4])?;
    for MoveFuture { direction, reason, .. } in moves {
        if let Some(cut) = reason {
            out.paragraph("  ", &lang.move_is_doomed(*direction, &lang.why_cut(cut)))?;
        }
    }
    out.paragraph("  ", &lang.move_costs_key(LECTURE_RATE / 1e6))
}

pub fn as_json(moves: &[MoveFuture], lang: Lang) -> Value {
    let object = |future: &MoveFuture| {
        let mut object = json!({
            "direction": future.direction.number(),
            "square": [future.square.x, future.square.y],
            "outcome": SearchEnd::of(future.outcome),
        });
        if let Some(cut) = &future.reason {
            object["reason"] = json!(lang.move_is_doomed(future.direction, &lang.why_cut(cut)));
        }
        with_cost(object, future.backoffs)
    };
    moves.iter().map(object).collect()
}

pub fn as_csv(moves: &[MoveFuture], out: &mut Output) -> io::Result<()> {
    out.csv([["direction", "x", "y", "outcome", "backoffs", "exact"]])?;
    out.csv(moves.iter().map(|&MoveFuture { direction, square, outcome, backoffs, .. }| {
        (direction.number(), square.x, square.y, SearchEnd::of(outcome), cost_cells(backoffs))
    }))
}

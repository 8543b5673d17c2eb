//! A mark as a row of a report.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};

use super::Output;
use super::definition::PROGRAM;
use super::options::Format;
use super::output::escape_formula;
use crate::engine::{Order, Setup, Tick, TourKind};
use crate::grading::{Bug, Evidence, Mark};
use crate::language::Lang;

/// The names of `Row`'s fields, in its order.
const COLUMNS: [&str; 12] = [
    "file", "verdict", "message", "size", "start", "cause", "order", "matches", "count", "same_as",
    "id", "name",
];

#[derive(Default, Serialize)]
pub struct Row {
    pub file: Option<String>,
    verdict: &'static str,
    pub message: String,
    size: Option<String>,
    start: Option<[u16; 2]>,
    cause: Option<&'static str>,
    order: Option<String>,
    matches: Option<bool>,
    count: Option<&'static str>,
    pub same_as: Option<String>,
    pub id: Option<String>,
    pub name: Option<String>,
}

/// As JSON, or else as CSV.
pub fn print(rows: &[Row], format: Format, out: &mut Output) -> io::Result<()> {
    if format == Format::Json {
        return out.json(&rows);
    }
    out.csv([COLUMNS])?;
    out.csv(rows.iter().map(|row| json!(row)).map(|row| COLUMNS.map(|name| cell(&row[name]))))
}

pub fn row(file: Option<String>, mark: &Mark, lang: Lang) -> Row {
    let facts = &mark.facts;
    Row {
        file,
        verdict: mark.verdict.name(),
        message: message(mark, lang),
        size: facts.size.map(|size| format!("{}x{}", size.rows(), size.cols())),
        start: facts.start.map(|start| [start.x, start.y]),
        cause: facts.bug.map(Bug::name),
        order: facts.order.map(|order| order.to_string()),
        matches: facts.matches,
        count: facts.is_count_right.map(|is_right| if is_right { "right" } else { "wrong" }),
        ..Row::default()
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => escape_formula(text),
        other => other.to_string(),
    }
}

pub fn message(mark: &Mark, lang: Lang) -> String {
    let mut sentences: Vec<String> =
        mark.remarks.iter().map(|remark| lang.remark(remark)).collect();
    if let Some(Evidence::Rows { setup, tick, .. }) = mark.evidence {
        sentences.push(lang.trace_command(&command(setup, tick)));
    }
    lang.join(&sentences)
}

/// Opens the visualizer at a tick.
pub fn command(setup: Setup, tick: Tick) -> String {
    let Setup { size, start, order, strategy, kind, .. } = setup;
    let (rows, cols) = (size.rows(), size.cols());
    let mut command = format!("{PROGRAM} --size {rows}x{cols} --start {},{}", start.x, start.y);
    if order != Order::LECTURE {
        command += &format!(" --order {order}");
    }
    if !setup.is_plain() {
        command += &format!(" --strategy {}", strategy.name());
    }
    if kind == TourKind::Closed {
        command += " --closed";
    }
    format!("{command} --tick {tick}")
}

//! A mark as a row of a report.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Output;
use super::definition::PROGRAM;
use super::options::Format;
use super::output::escape_formula;
use crate::engine::{Order, Setup, Tick, TourKind};
use crate::grading::{Bug, Evidence, Mark};
use crate::language::Lang;

const FIELDS: [&str; 12] = [
    "file", "verdict", "message", "size", "start", "cause", "order", "matches", "count", "same_as",
    "id", "name",
];

/// As JSON, or else as CSV.
pub fn print(rows: &[Value], format: Format, out: &mut Output) -> io::Result<()> {
    if format == Format::Json {
        // Written in the order of the fields, which a map would lose.
        let object = |row: &Value| {
            format!("{{{}}}", FIELDS.map(|field| format!("\"{field}\":{}", row[field])).join(","))
        };
        return writeln!(out, "[{}]", Vec::from_iter(rows.iter().map(object)).join(","));
    }
    out.csv([FIELDS])?;
    out.csv(rows.iter().map(|row| FIELDS.map(|field| cell(&row[field]))))
}

pub fn fields(name: &str, mark: &Mark, lang: Lang) -> Value {
    let facts = &mark.facts;
    json!({
        "file": name,
        "verdict": mark.verdict.name(),
        "message": message(mark, lang),
        "size": facts.size.map(|size| format!("{}x{}", size.rows(), size.cols())),
        "start": facts.start.map(|start| [start.x, start.y]),
        "cause": facts.bug.map(Bug::name),
        "order": facts.order.map(|order| order.to_string()),
        "matches": facts.matches,
        "count": facts.is_count_right.map(|is_right| if is_right { "right" } else { "wrong" }),
    })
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

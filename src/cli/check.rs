use std::io;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::definition::{Opt, PROGRAM};
use super::options::{Format, Options};
use super::{Exit, Output};
use crate::engine::{Order, Setup, Size, Square, Tick, TourKind, TraceRow};
use crate::marking::{Assignment, Bug, Evidence, Mark, Verdict, mark_all};
use crate::text::{Lang, printable};

const FIELDS: [&str; 9] =
    ["file", "verdict", "message", "size", "start", "cause", "order", "matches", "count"];

pub fn run(options: &Options, out: &mut Output) -> Result<Exit> {
    let assignment = options.assignment(Size::MAX_SIDE)?;
    let marks = mark_all(&options.values::<PathBuf>(Opt::Files), assignment, options.limits()?);
    let named = |(path, mark): (PathBuf, Mark)| (printable(&path.to_string_lossy()), mark);
    let marks: Vec<(String, Mark)> = marks.into_iter().map(named).collect();
    report(&marks, options, out)?;
    Ok(match marks.iter().map(|(_, mark)| mark.verdict).max() {
        Some(Verdict::Unreadable) => Exit::BadInput,
        Some(Verdict::Wrong) => Exit::No,
        _ => Exit::Done,
    })
}

fn report(marks: &[(String, Mark)], options: &Options, out: &mut Output) -> io::Result<()> {
    let lang = options.lang;
    let with = |verdict| marks.iter().filter(|(_, mark)| mark.verdict == verdict).count();
    let (wrong, unreadable) = (with(Verdict::Wrong), with(Verdict::Unreadable));
    let summary =
        lang.class_summary(marks.len(), marks.len() - wrong - unreadable, wrong, unreadable);
    match (options.format(), marks) {
        (Format::Text, [(name, mark)]) => {
            explain(name, mark, lang, out)?;
            if mark.facts.has_run {
                out.line(&format!("\n  {}", lang.replay_command(&replay_command(name, options))))?;
            }
            return Ok(());
        }
        (Format::Text, _) => {
            let row = |(name, mark): &(String, Mark)| {
                vec![name.clone(), lang.verdict(mark.verdict), message(mark, lang)]
            };
            out.table("", &marks.iter().map(row).collect::<Vec<_>>(), &[0, 1, 2])?;
            let mut sentences = vec![summary];
            sentences.extend((wrong > 0).then(|| lang.class_hint()));
            return out.line(&format!("\n{}", lang.join(&sentences)));
        }
        (Format::Json, _) => {
            out.json(&Vec::from_iter(marks.iter().map(|(name, mark)| fields(name, mark, lang))))?
        }
        (Format::Csv, _) => {
            out.csv([FIELDS])?;
            out.csv(marks.iter().map(|(name, mark)| {
                Vec::from_iter(FIELDS.map(|field| cell(&fields(name, mark, lang)[field])))
            }))?;
        }
    }
    if marks.len() > 1 { out.note(&summary) } else { Ok(()) }
}

fn fields(name: &str, mark: &Mark, lang: Lang) -> Value {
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
        Value::String(text) => inert(text),
        other => other.to_string(),
    }
}

/// With the options that the run was judged by.
fn replay_command(name: &str, options: &Options) -> String {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "./-_\\:".contains(c));
    let mut command =
        format!("{PROGRAM} replay {}", if is_plain { name.into() } else { format!("'{name}'") });
    let Ok(Assignment { size, start, rules, binds_order }) = options.assignment(Size::MAX_SIDE)
    else {
        return command;
    };
    command.extend(size.map(|size| format!(" --size {}x{}", size.rows(), size.cols())));
    command.extend(start.map(|start| format!(" --start {},{}", start.x, start.y)));
    command.extend(binds_order.then(|| format!(" --order {}", rules.order)));
    command.extend((!rules.is_plain()).then(|| format!(" --strategy {}", rules.strategy.name())));
    command
}

fn message(mark: &Mark, lang: Lang) -> String {
    let mut sentences: Vec<String> =
        mark.remarks.iter().map(|remark| lang.remark(remark)).collect();
    if let Some(Evidence::Rows { setup, tick, .. }) = mark.evidence {
        sentences.push(lang.trace_command(&command(setup, tick)));
    }
    lang.join(&sentences)
}

/// A spreadsheet runs a cell that begins like a formula. An apostrophe keeps it text.
fn inert(cell: &str) -> String {
    let formula =
        cell != "-" && cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if formula { format!("'{cell}") } else { cell.to_owned() }
}

fn explain(name: &str, mark: &Mark, lang: Lang, out: &mut Output) -> io::Result<()> {
    out.line(&lang.labelled(name, &lang.verdict(mark.verdict)))?;
    for remark in &mark.remarks {
        out.paragraph("  ", &lang.remark(remark))?;
    }
    let Some(evidence) = &mark.evidence else { return Ok(()) };
    out.line("")?;
    match evidence {
        Evidence::Board { rows, cols, numbers, marked } => {
            out.table("  ", &board(rows, cols, numbers, marked), &[])
        }
        Evidence::Rows { setup, tick, ours, theirs } => {
            let row = |label: String, fields: String| {
                [label].into_iter().chain(fields.split(',').map(str::to_owned)).collect()
            };
            let mut table = vec![row(String::new(), TraceRow::COLUMNS.join(","))];
            table.extend(ours.map(|ours| row(lang.trace_ours(), ours.to_string())));
            table.push(row(lang.trace_theirs(), theirs.to_string()));
            out.table("  ", &table, &[])?;
            out.line(&format!("\n  {}", lang.trace_command(&command(*setup, *tick))))
        }
    }
}

/// With the marked squares in brackets.
fn board(rows: &[u16], cols: &[u16], numbers: &[i32], marked: &[Square]) -> Vec<Vec<String>> {
    let heading = ["x\\y".to_owned()].into_iter().chain(cols.iter().map(|y| format!("{y} ")));
    let mut table = vec![heading.collect()];
    for (&x, numbers) in rows.iter().zip(numbers.chunks(cols.len())) {
        let mut row = vec![format!("{x} |")];
        for (&y, number) in cols.iter().zip(numbers) {
            let is_marked = marked.contains(&Square::new(x, y));
            let number = if *number == -1 { ".".into() } else { number.to_string() };
            row.push(if is_marked { format!("[{number}]") } else { format!("{number} ") });
        }
        table.push(row);
    }
    table
}

/// Opens the visualizer at a tick.
fn command(setup: Setup, tick: Tick) -> String {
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

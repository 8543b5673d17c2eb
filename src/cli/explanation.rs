//! The report on one file alone: each remark, the fault drawn, and the commands that show more.

use std::io;
use std::path::{MAIN_SEPARATOR, Path};

use super::Output;
use super::definition::{Opt, PROGRAM};
use super::files::name;
use super::options::Options;
use crate::engine::{Order, Setup, Size, Square, Tick, TourKind, TraceRow};
use crate::language::{Lang, printable};
use crate::marking::{Evidence, MarkedFile, Remark};

/// `path` is the file on the disk, which may be a zip that holds the one that was marked.
pub fn explain_file(
    file: &MarkedFile,
    path: Option<&Path>,
    options: &Options,
    out: &mut Output,
) -> io::Result<()> {
    let lang = options.lang;
    let mark = &file.mark;
    let just_stops = |remark: &Remark| matches!(remark, Remark::StopsInMidSearch);
    let is_unfinished = mark.verdict().is_right() && mark.remarks.iter().any(just_stops);
    let heading = match mark.remarks[..] {
        [Remark::IsSource, ..] => lang.heading_source(),
        _ if is_unfinished => lang.heading_unfinished(),
        _ => lang.verdict(mark.verdict()),
    };
    out.line(&lang.labelled(&printable(&file.name.shown), &heading))?;
    for remark in &mark.remarks {
        out.paragraph("  ", &lang.remark(remark))?;
    }
    if let Some(evidence) = &mark.evidence {
        out.line("")?;
        draw(evidence, lang, out)?;
    }
    if mark.fields.has_run
        && let Some(path) = path
    {
        out.line(&format!("\n  {}", lang.replay_command(&replay_command(path, options))))?;
    }
    Ok(())
}

fn draw(evidence: &Evidence, lang: Lang, out: &mut Output) -> io::Result<()> {
    match evidence {
        Evidence::Board { rows, cols, numbers, marked } => {
            out.table("  ", &board(rows, cols, numbers, marked), &[])
        }
        Evidence::Rows { setup, tick, ours, theirs } => {
            let row = |label: String, fields: String| {
                [label].into_iter().chain(fields.split(',').map(str::to_owned)).collect()
            };
            let mut table = vec![row(String::new(), TraceRow::COLUMNS.join(","))];
            if let Some(ours) = ours {
                table.push(row(lang.trace_ours(), ours.to_string()));
            }
            table.push(row(lang.trace_theirs(), theirs.to_string()));
            out.table("  ", &table, &[])?;
            out.line(&format!("\n  {}", lang.trace_command(&visualizer_command(*setup, *tick))))
        }
    }
}

/// Lays a board out as a table, with the marked squares in brackets.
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

/// Builds the `replay` command for a file, with the options that it was read and judged by.
fn replay_command(path: &Path, options: &Options) -> String {
    let mut command = format!("{PROGRAM} replay {}", shell_quoted(&name(path)));
    if let Ok(assignment) = options.assignment(Size::MAX_SIDE) {
        if let Some(size) = assignment.size {
            command += &format!(" --size {}x{}", size.rows(), size.cols());
        }
        if let Some(start) = assignment.start {
            command += &format!(" --start {},{}", start.x, start.y);
        }
        if assignment.binds_order {
            command += &format!(" --order {}", assignment.rules.order);
        }
        if assignment.binds_strategy {
            command += &format!(" --strategy {}", assignment.rules.strategy.name());
        }
        if assignment.rules.kind == TourKind::Closed {
            command += " --closed";
        }
    }
    if let Some(encoding) = options.text(Opt::Encoding) {
        command += &format!(" --encoding {}", shell_quoted(&printable(&encoding)));
    }
    command
}

/// Builds the command that opens the visualizer at this tick.
pub fn visualizer_command(setup: Setup, tick: Tick) -> String {
    format!("{} --tick {tick}", search_command(setup))
}

/// Builds the command that opens a search at its beginning.
pub fn search_command(setup: Setup) -> String {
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
    if let Some(mistake) = setup.mistake {
        command += &format!(" --mistake {}", mistake.name());
    }
    command
}

/// Quotes a file name. `cmd.exe` needs double quotes, but in those a Unix shell would expand `$`.
pub fn shell_quoted(name: &str) -> String {
    if name.chars().all(|c| c.is_alphanumeric() || "./-_:".contains(c) || c == MAIN_SEPARATOR) {
        name.to_owned()
    } else if cfg!(windows) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}

use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use same_file::Handle;

use super::definition::{Opt, PROGRAM};
use super::destination::Destination;
use super::files::{self, name};
use super::options::{Format, Options};
use super::output::BYTE_ORDER_MARK;
use super::report::{self, command, message};
use super::{Exit, Output, gradebook};
use crate::engine::{Size, Square, TourKind, TraceRow};
use crate::homework::MAX_SHEET_BYTES;
use crate::language::{Lang, printable};
use crate::marking::{Assignment, Evidence, HandIn, Mark, Remark, Unreadable, Verdict, mark_all};

pub fn run(options: &Options, out: &mut Output) -> Result<Exit> {
    let (lang, format) = (options.lang, options.format());
    let is_workbook = wants_workbook(options)?;
    let destination = options.output().map(|path| Destination::new(path, options)).transpose()?;
    let hand_in =
        HandIn::gather(&options.values::<PathBuf>(Opt::Files), |file| is_own_report(file, options))
            .map_err(|(zip, bad)| anyhow!(lang.labelled(&printable(&zip), &lang.bad_zip(bad))))?;
    if let Some(destination) = &destination {
        destination.ensure_not_among(hand_in.on_disk())?;
    }
    let deliver = |out: &mut Output, print: &dyn Fn(&mut Output) -> io::Result<()>| -> Result<()> {
        let Some(destination) = &destination else { return Ok(print(out)?) };
        let bytes = out.captured(|out| {
            write!(out, "{}", if format == Format::Csv { BYTE_ORDER_MARK } else { "" })?;
            print(out)
        })?;
        destination.write(&bytes, out)
    };
    let print_workbook =
        |rows: &[report::Row], unowned: &[[String; 2]], notes: String, out: &mut Output| {
            out.write_all(&report::workbook(rows, unowned, lang).map_err(io::Error::other)?)?;
            out.note(&notes)
        };
    let worst = if let Some(path) = options.path(Opt::Assignments) {
        let book = gradebook::mark(&path, &hand_in, options, out)?;
        deliver(out, &|out| match is_workbook {
            true => {
                let (unowned, notes) =
                    (gradebook::unowned_rows(&book, lang), gradebook::notes(&book, lang));
                print_workbook(&gradebook::rows(&book, lang), &unowned, notes, out)
            }
            false => gradebook::print(&book, format, lang, out),
        })?;
        book.grades.iter().map(|grade| grade.verdict()).max()
    } else {
        let marks = mark_all(&hand_in, options.assignment(Size::MAX_SIDE)?, options.reading()?);
        let marks = Vec::from_iter(marks.into_iter().map(|(name, mark)| (printable(&name), mark)));
        deliver(out, &|out| match is_workbook {
            true => print_workbook(&rows(&marks, lang), &[], summary(&marks, lang), out),
            false => report(&marks, options, out),
        })?;
        marks.iter().map(|(_, mark)| mark.verdict).max()
    };
    Ok(match worst {
        Some(Verdict::Unreadable) => Exit::BadInput,
        Some(Verdict::Wrong | Verdict::Missing) => Exit::No,
        _ => Exit::Done,
    })
}

/// An earlier report in the class's folder is no student's file, and nor is the one being printed.
fn is_own_report(file: &Path, options: &Options) -> bool {
    let Some(handle) = file.is_file().then(|| Handle::from_path(file).ok()).flatten() else {
        return false;
    };
    let is_same = |other: io::Result<Handle>| other.is_ok_and(|other| other == handle);
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let may_be_report = ["csv", "json", "xlsx"].iter().any(|known| extension == *known)
        || options.output().is_some_and(|output| is_same(Handle::from_path(output)));
    let bytes = || files::read(file, MAX_SHEET_BYTES, options.lang);
    is_same(Handle::stdout())
        || (may_be_report && bytes().is_ok_and(|bytes| report::is_a_report(&bytes)))
}

fn wants_workbook(options: &Options) -> Result<bool> {
    let path = options.output().filter(|_| !options.has(Opt::Format)).unwrap_or_default();
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("xls" | "ods") => {
            bail!(options.lang.cannot_write(&name(&path), &options.lang.only_xlsx()))
        }
        extension => Ok(extension == Some("xlsx")),
    }
}

fn rows(marks: &[(String, Mark)], lang: Lang) -> Vec<report::Row> {
    marks.iter().map(|(name, mark)| report::row(Some(name.clone()), mark, lang)).collect()
}

fn summary(marks: &[(String, Mark)], lang: Lang) -> String {
    let with = |verdict| marks.iter().filter(|(_, mark)| mark.verdict == verdict).count();
    let (wrong, unreadable) = (with(Verdict::Wrong), with(Verdict::Unreadable));
    lang.class_summary(marks.len(), marks.len() - wrong - unreadable, wrong, unreadable)
}

fn report(marks: &[(String, Mark)], options: &Options, out: &mut Output) -> io::Result<()> {
    let lang = options.lang;
    let summary = summary(marks, lang);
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
            sentences.extend(
                marks
                    .iter()
                    .any(|(_, mark)| mark.verdict == Verdict::Wrong)
                    .then(|| lang.class_hint()),
            );
            return out.line(&format!("\n{}", lang.join(&sentences)));
        }
        (format, _) => report::print(&rows(marks, lang), format, out)?,
    }
    if marks.len() > 1 { out.note(&summary) } else { Ok(()) }
}

/// Builds the `replay` command for a file, with the options that its run was judged by.
fn replay_command(name: &str, options: &Options) -> String {
    let mut command = format!("{PROGRAM} replay {}", shell_quoted(name));
    let Ok(Assignment { size, start, rules, binds_order, binds_strategy, .. }) =
        options.assignment(Size::MAX_SIDE)
    else {
        return command;
    };
    command.extend(size.map(|size| format!(" --size {}x{}", size.rows(), size.cols())));
    command.extend(start.map(|start| format!(" --start {},{}", start.x, start.y)));
    command.extend(binds_order.then(|| format!(" --order {}", rules.order)));
    command.extend(binds_strategy.then(|| format!(" --strategy {}", rules.strategy.name())));
    command.extend((rules.kind == TourKind::Closed).then_some(" --closed"));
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

fn explain(name: &str, mark: &Mark, lang: Lang, out: &mut Output) -> io::Result<()> {
    let heading = match mark.remarks[..] {
        [Remark::Unreadable(Unreadable::Source), ..] => lang.heading_source(),
        _ => lang.verdict(mark.verdict),
    };
    out.line(&lang.labelled(name, &heading))?;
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

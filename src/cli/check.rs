//! `check`: marks files, and writes the report.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use same_file::Handle;

use super::definition::Opt;
use super::destination::Destination;
use super::explanation::explain_file;
use super::files::{self, name};
use super::options::{Format, Options};
use super::output::BYTE_ORDER_MARK;
use super::report::{self, ReportForm, ReportRow};
use super::{Exit, Output, gradebook};
use crate::engine::Size;
use crate::homework::MAX_SHEET_BYTES;
use crate::language::{Lang, printable};
use crate::marking::{HandIn, MarkedFile, Marker, Verdict};

pub fn run(options: &Options, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let form = form(options)?;
    let destination = options.output().map(|path| Destination::new(path, options)).transpose()?;
    let paths = options.values::<PathBuf>(Opt::Files);
    let hand_in = gather(&paths, |file| is_own_report(file, options), lang)?;
    if let Some(destination) = &destination {
        destination.ensure_not_among(hand_in.on_disk())?;
    }

    let worst = if let Some(path) = options.path(Opt::Assignments) {
        let book = gradebook::mark(&path, &hand_in, options, out)?;
        deliver(destination, form, out, |out| gradebook::print(&book, form, lang, out))?;
        book.grades.iter().map(|grade| grade.verdict()).max()
    } else {
        let assignment = options.assignment(Size::MAX_SIDE)?;
        let files = Marker::new(options.reading()?).mark_all(&hand_in, assignment);
        deliver(destination, form, out, |out| {
            match (form, &files[..], hand_in.on_disk().next()) {
                (ReportForm::Text { .. }, [only], path) => explain_file(only, path, options, out),
                _ => print(&files, form, lang, out),
            }
        })?;
        files.iter().map(|file| file.mark.verdict()).max()
    };
    Ok(match worst {
        Some(Verdict::Unreadable) => Exit::BadInput,
        Some(Verdict::Wrong | Verdict::Missing) => Exit::No,
        _ => Exit::Done,
    })
}

/// Lists the files that these paths stand for, but for those that `is_passed_over`.
pub fn gather(
    paths: &[PathBuf],
    is_passed_over: impl Fn(&Path) -> bool,
    lang: Lang,
) -> Result<HandIn> {
    HandIn::gather(paths, is_passed_over)
        .map_err(|(zip, bad)| anyhow!(lang.labelled(&printable(&zip), &lang.bad_zip(bad))))
}

/// Prints the report into the file that was asked for, or else to standard output.
fn deliver(
    destination: Option<Destination>,
    form: ReportForm,
    out: &mut Output,
    print: impl Fn(&mut Output) -> io::Result<()>,
) -> Result<()> {
    let Some(destination) = destination else { return Ok(print(out)?) };
    let bytes = out.captured(|out| {
        // Without this mark, Excel takes the file to be in the system's own encoding.
        if form == ReportForm::Csv {
            write!(out, "{BYTE_ORDER_MARK}")?;
        }
        print(out)
    })?;
    destination.write(&bytes, out)
}

/// An earlier report in the class's folder is no student's file, and nor is the one being printed.
fn is_own_report(file: &Path, options: &Options) -> bool {
    // Opening a pipe would wait for its writer.
    if !file.is_file() {
        return false;
    }
    let Ok(handle) = Handle::from_path(file) else { return false };
    let is_same = |other: io::Result<Handle>| other.is_ok_and(|other| other == handle);
    if is_same(Handle::stdout()) {
        return true;
    }
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let may_be_report = ["csv", "json", "xlsx"].iter().any(|known| extension == *known)
        || options.output().is_some_and(|output| is_same(Handle::from_path(output)));
    may_be_report
        && files::read(file, MAX_SHEET_BYTES, options.lang)
            .is_ok_and(|bytes| report::is_a_report(&bytes))
}

/// A workbook is asked for by the name of the file, unless a format is given.
fn form(options: &Options) -> Result<ReportForm> {
    if let Some(path) = options.output()
        && !options.has(Opt::Format)
    {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("xlsx") => return Ok(ReportForm::Workbook),
            Some("xls" | "ods") => {
                bail!(options.lang.cannot_write(&name(&path), &options.lang.only_xlsx()))
            }
            _ => {}
        }
    }
    Ok(match options.format() {
        Format::Text => ReportForm::Text { has_headings: options.output().is_some() },
        Format::Json => ReportForm::Json,
        Format::Csv => ReportForm::Csv,
    })
}

fn print(files: &[MarkedFile], form: ReportForm, lang: Lang, out: &mut Output) -> io::Result<()> {
    let row =
        |file: &MarkedFile| ReportRow::of_mark(Some(printable(&file.name.shown)), &file.mark, lang);
    let rows: Vec<ReportRow> = files.iter().map(row).collect();
    let count = |verdict| files.iter().filter(|file| file.mark.verdict() == verdict).count();
    let wrong = count(Verdict::Wrong);
    let unreadable = count(Verdict::Unreadable);
    let summary =
        lang.class_summary(files.len(), files.len() - wrong - unreadable, wrong, unreadable);

    let ReportForm::Text { has_headings } = form else {
        report::print_fields(&rows, &[], form, lang, out)?;
        return if files.len() > 1 || form == ReportForm::Workbook {
            out.note(&summary)
        } else {
            Ok(())
        };
    };
    let mut table = Vec::new();
    for (file, row) in files.iter().zip(rows) {
        table.push(vec![
            printable(&file.name.shown),
            lang.verdict(file.mark.verdict()),
            row.message,
        ]);
    }
    report::print_table(has_headings.then_some("file"), table, lang, out)?;
    let mut sentences = vec![summary];
    if wrong > 0 {
        sentences.push(lang.class_hint());
    }
    out.line(&format!("\n{}", lang.join(&sentences)))
}

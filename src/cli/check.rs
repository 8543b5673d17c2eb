use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;

use super::definition::Opt;
use super::feedback::{Feedback, Marker, Verdict};
use super::options::{Format, Options};
use super::{Exit, Output};
use crate::engine::{Assignment, Origins, Size};
use crate::submission::{self, Unreadable};
use crate::text::{Lang, printable};

pub fn run(options: &Options, out: &mut Output) -> Result<Exit> {
    let (lang, setup) = (options.lang, options.setup(Size::MAX_SIDE)?);
    let assignment = Assignment {
        size: options.text(Opt::Size).map(|_| setup.size),
        start: options.text(Opt::Start).map(|_| setup.start),
        rules: setup,
    };
    let mut marker = Marker { assignment, lang, origins: Origins::default() };
    let mut marks: Vec<(String, Feedback)> = Vec::new();
    for argument in options.values::<PathBuf>(Opt::Files) {
        let mut files = Vec::new();
        gather(&argument, &mut files);
        if files.is_empty() {
            marks.push((
                name(&argument),
                Feedback::new(Verdict::Unreadable, vec![lang.folder_empty()]),
            ));
        }
        for path in files {
            let read = match path.to_str() {
                Some("-") => submission::read(io::stdin().lock(), assignment.size),
                _ => File::open(&path)
                    .map_err(Unreadable::Io)
                    .and_then(|file| submission::read(file, assignment.size)),
            };
            // Each file has the whole time limit, so that a slow one costs the others nothing.
            marks.push((name(&path), marker.mark(read, &mut options.budget()?)));
        }
    }
    report(&marks, options, out)?;
    Ok(match marks.iter().map(|mark| mark.1.verdict).max() {
        Some(Verdict::Unreadable) => Exit::BadInput,
        Some(Verdict::Wrong) => Exit::No,
        _ => Exit::Done,
    })
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A folder's files, in order of name and with those of its subfolders. Hidden files are passed
/// over, and so are pipes and links to folders, on which reading might never end.
fn gather(path: &Path, files: &mut Vec<PathBuf>) {
    let Some(entries) = fs::read_dir(path).ok().filter(|_| path != Path::new("-")) else {
        return files.push(path.to_owned());
    };
    let visible =
        entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths
        .iter()
        .filter(|path| path.is_file() || !path.exists() || (path.is_dir() && !path.is_symlink()))
    {
        gather(path, files);
    }
}

fn message(feedback: &Feedback, lang: Lang) -> String {
    let command = feedback.command.as_ref().map(|command| lang.trace_command(command));
    lang.join(&feedback.sentences.iter().cloned().chain(command).collect::<Vec<_>>())
}

fn report(marks: &[(String, Feedback)], options: &Options, out: &mut Output) -> io::Result<()> {
    let lang = options.lang;
    let with = |verdict| marks.iter().filter(|mark| mark.1.verdict == verdict).count();
    let (wrong, unreadable) = (with(Verdict::Wrong), with(Verdict::Unreadable));
    let summary =
        lang.class_summary(marks.len(), marks.len() - wrong - unreadable, wrong, unreadable);
    match (options.format(), marks) {
        (Format::Text, [(name, feedback)]) => return explain(name, feedback, lang, out),
        (Format::Text, _) => {
            let row = |(name, feedback): &(String, Feedback)| {
                vec![name.clone(), feedback.verdict.words(lang), message(feedback, lang)]
            };
            out.table("", &marks.iter().map(row).collect::<Vec<_>>(), &[0, 1, 2])?;
            let hint = (wrong > 0).then(|| lang.class_hint());
            return out.line(&format!(
                "\n{}",
                lang.join(&Vec::from_iter([summary].into_iter().chain(hint)))
            ));
        }
        (Format::Json, _) => {
            let object = |(name, feedback): &(String, Feedback)| json!({"file": name, "verdict": feedback.verdict.name(), "message": message(feedback, lang)});
            out.json(&marks.iter().map(object).collect::<Vec<_>>())?;
        }
        (Format::Csv, _) => {
            out.csv([["file", "verdict", "message"]])?;
            out.csv(marks.iter().map(|(name, feedback)| {
                [inert(name), feedback.verdict.name().into(), inert(&message(feedback, lang))]
            }))?;
        }
    }
    if marks.len() > 1 { out.note(&summary) } else { Ok(()) }
}

/// A spreadsheet runs a cell that begins like a formula. An apostrophe keeps it text.
fn inert(cell: &str) -> String {
    let formula =
        cell != "-" && cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if formula { format!("'{cell}") } else { cell.to_owned() }
}

fn explain(name: &str, feedback: &Feedback, lang: Lang, out: &mut Output) -> io::Result<()> {
    out.line(&lang.labelled(name, &feedback.verdict.words(lang)))?;
    feedback.sentences.iter().try_for_each(|sentence| out.paragraph("  ", sentence))?;
    if !feedback.drawing.is_empty() {
        out.line("")?;
        out.table("  ", &feedback.drawing, &[])?;
    }
    feedback
        .command
        .as_ref()
        .map_or(Ok(()), |command| out.line(&format!("\n  {}", lang.trace_command(command))))
}

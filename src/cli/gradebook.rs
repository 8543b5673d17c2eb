//! `check --assignments`: one row a student.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::definition::Opt;
use super::files::{self, name};
use super::options::{Format, Options};
use super::{Output, report};
use crate::homework::{Grade, Gradebook, Standing, UnownedFile, grade, read_assignments};
use crate::language::{Lang, printable};
use crate::marking::{HandIn, Mark, Remark};

pub fn mark(
    assignments: &Path,
    hand_in: &HandIn,
    options: &Options,
    out: &mut Output,
) -> Result<Gradebook> {
    let (lang, read) =
        (options.lang, files::read_tasks(assignments, read_assignments, options, out)?);
    let paths = options.values::<PathBuf>(Opt::Files);
    for path in paths.iter().filter(|path| !path.to_string_lossy().contains(['*', '?'])) {
        path.metadata()
            .map_err(|error| anyhow!(lang.cannot_open(&name(path), &lang.io_error(&error))))?;
    }
    Ok(grade(read.tasks, hand_in, options.reading()?))
}

fn row(book: &Gradebook, index: usize, lang: Lang) -> report::Row {
    let (student, grade) = (&book.tasks[index].student, &book.grades[index]);
    let file = |grade: &Grade| grade.judged().map(|file| printable(&file.name.shown));
    let known = |text: &str| Some(printable(text)).filter(|text| !text.is_empty());
    let missing = Mark::new(grade.verdict(), Remark::NothingHandedIn);
    let mut row =
        report::row(file(grade), grade.judged().map_or(&missing, |file| &file.mark), lang);
    row.message = lang.grade_message(book, index, row.message);
    let task_of = grade.borrowed.as_ref().map(|borrowed| borrowed.task_of);
    let original = task_of.map(|other| &book.grades[other]);
    row.same_as = original.filter(|other| other.standing() == Standing::Finished).and_then(file);
    (row.id, row.name) = (known(&student.id), known(&student.name));
    let other = task_of.map(|other| &book.tasks[other].student);
    row.student = Some(report::StudentFields {
        standing: grade.standing(),
        task_of: other.and_then(|other| known(&other.id).or(known(&other.label()))),
        other_ids: student.other_ids.iter().map(|id| printable(id)).collect(),
    });
    row
}

pub fn rows(book: &Gradebook, lang: Lang) -> Vec<report::Row> {
    (0..book.tasks.len()).map(|index| row(book, index, lang)).collect()
}

/// The name of each file that is nobody's, and what there is to say of it.
pub fn unowned_rows(book: &Gradebook, lang: Lang) -> Vec<[String; 2]> {
    let row =
        |file: &UnownedFile| [printable(&file.name.shown), lang.unowned_note(file, &book.tasks)];
    book.unowned_files.iter().map(row).collect()
}

/// Lists the files that match no student. The summary comes last, so that it stays on screen.
pub fn notes(book: &Gradebook, lang: Lang) -> String {
    let mut notes = Vec::from_iter(
        book.unowned_files.iter().map(|unowned| lang.unowned_note(unowned, &book.tasks)),
    );
    notes.push(lang.gradebook_summary(book));
    notes.join("\n")
}

pub fn print(book: &Gradebook, format: Format, lang: Lang, out: &mut Output) -> io::Result<()> {
    if format != Format::Text {
        report::print(&rows(book, lang), format, out)?;
        return out.note(&notes(book, lang));
    }
    let mut table = Vec::new();
    for ((task, grade), row) in book.tasks.iter().zip(&book.grades).zip(rows(book, lang)) {
        let message =
            row.file.map_or(row.message.clone(), |file| lang.labelled(&file, &row.message));
        table.push(vec![printable(&task.student.label()), lang.grade_verdict(grade), message]);
    }
    out.table("", &table, &[0, 1, 2])?;
    out.line(&format!("\n{}", notes(book, lang)))
}

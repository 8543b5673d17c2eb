//! `check --assignments`: one row a student.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::Output;
use super::definition::Opt;
use super::files::{self, name};
use super::options::Options;
use super::report::{self, ReportForm, ReportRow, StudentFields};
use crate::homework::{Grade, Gradebook, Standing, grade, read_assignments};
use crate::language::{Lang, printable};
use crate::marking::HandIn;

pub fn mark(
    assignments: &Path,
    hand_in: &HandIn,
    options: &Options,
    out: &mut Output,
) -> Result<Gradebook> {
    let lang = options.lang;
    let read = files::read_tasks(assignments, read_assignments, options, out)?;
    let paths = options.values::<PathBuf>(Opt::Files);
    for path in paths.iter().filter(|path| !path.to_string_lossy().contains(['*', '?'])) {
        path.metadata()
            .map_err(|error| anyhow!(lang.cannot_open(&name(path), &lang.io_error(&error))))?;
    }
    Ok(grade(read.tasks, hand_in, options.reading()?))
}

fn judged_file(grade: &Grade) -> Option<String> {
    grade.judged().map(|file| printable(&file.name.shown))
}

fn unless_empty(text: &str) -> Option<String> {
    if text.is_empty() { None } else { Some(printable(text)) }
}

fn row(book: &Gradebook, index: usize, lang: Lang) -> ReportRow {
    let student = &book.tasks[index].student;
    let grade = &book.grades[index];
    let mut row = match grade.judged().and_then(|file| file.mark.as_ref()) {
        Some(mark) => ReportRow::of_mark(judged_file(grade), mark, lang),
        None => ReportRow::new(judged_file(grade), grade.verdict()),
    };
    row.message = lang.grade_message(book, index, row.message);
    row.id = unless_empty(&student.id);
    row.name = unless_empty(&student.name);

    let mut task_of = None;
    if let Some(borrowed) = &grade.borrowed {
        let other = &book.tasks[borrowed.task_of].student;
        task_of = unless_empty(&other.id).or(unless_empty(&other.label()));
        let original = &book.grades[borrowed.task_of];
        if original.standing() == Standing::Finished {
            row.same_as = judged_file(original);
        }
    }
    let other_ids = student.other_ids.iter().map(|id| printable(id)).collect();
    row.student = Some(StudentFields { standing: grade.standing(), task_of, other_ids });
    row
}

pub fn print(book: &Gradebook, form: ReportForm, lang: Lang, out: &mut Output) -> io::Result<()> {
    let rows: Vec<ReportRow> = (0..book.tasks.len()).map(|index| row(book, index, lang)).collect();
    let mut unowned = Vec::new();
    let mut notes = String::new();
    for file in &book.unowned_files {
        let note = lang.unowned_note(file, &book.tasks);
        notes += &format!("{note}\n");
        unowned.push([printable(&file.name.shown), note]);
    }
    // The summary comes last, so that it stays on screen.
    notes += &lang.gradebook_summary(book);

    let ReportForm::Text { has_headings } = form else {
        report::print_fields(&rows, &unowned, form, lang, out)?;
        return out.note(&notes);
    };
    let mut table = Vec::new();
    for ((task, grade), row) in book.tasks.iter().zip(&book.grades).zip(rows) {
        let message = match row.file {
            Some(file) => lang.labelled(&file, &row.message),
            None => row.message,
        };
        table.push(vec![printable(&task.student.label()), lang.grade_verdict(grade), message]);
    }
    report::print_table(has_headings.then_some("name"), table, lang, out)?;
    out.line(&format!("\n{notes}"))
}

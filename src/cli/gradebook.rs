//! `check --assignments`: one row a student.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::files::{self, name};
use super::options::{Format, Options};
use super::{Output, report};
use crate::grading::Verdict;
use crate::grading::{Grade, Task, Unowned, grade, read_assignments};
use crate::language::{Lang, printable};

pub struct Gradebook {
    tasks: Vec<Task>,
    grades: Vec<Grade>,
    strays: Vec<(PathBuf, Unowned)>,
}

impl Gradebook {
    pub fn mark(
        assignments: &Path,
        paths: &[PathBuf],
        options: &Options,
        out: &mut Output,
    ) -> Result<Self> {
        let lang = options.lang;
        let tasks = read_assignments(&files::read_sheet(assignments, options, out)?);
        let tasks = tasks
            .map_err(|bad| anyhow!(lang.labelled(&name(assignments), &lang.bad_sheet(&bad))))?;
        for path in paths.iter().filter(|path| !path.to_string_lossy().contains(['*', '?'])) {
            path.metadata()
                .map_err(|error| anyhow!(lang.cannot_open(&name(path), &lang.io_error(&error))))?;
        }
        let (grades, strays) = grade(&tasks, paths, options.reading()?);
        Ok(Self { tasks, grades, strays })
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.grades.iter().map(|grade| grade.mark.verdict)
    }

    fn label(&self, place: usize) -> String {
        printable(&self.tasks[place].student.label())
    }

    fn message(&self, grade: &Grade, lang: Lang) -> String {
        let copied = grade.copied_from.map(|other| lang.tour_is_anothers(&self.label(other)));
        lang.join(&Vec::from_iter([report::message(&grade.mark, lang)].into_iter().chain(copied)))
    }

    fn row(&self, task: &Task, grade: &Grade, lang: Lang) -> report::Row {
        let file = |grade: &Grade| grade.file.as_deref().map(name);
        let known = |text: &str| Some(printable(text)).filter(|text| !text.is_empty());
        let mut row = report::row(file(grade), &grade.mark, lang);
        row.message = self.message(grade, lang);
        row.same_as = grade.copied_from.and_then(|other| file(&self.grades[other]));
        (row.id, row.name) = (known(&task.student.id), known(&task.student.name));
        row
    }

    pub fn print(&self, format: Format, lang: Lang, out: &mut Output) -> io::Result<()> {
        let with = |verdict| self.verdicts().filter(|&other| other == verdict).count();
        let right = self.verdicts().filter(|verdict| verdict.is_right()).count();
        let [wrong, unreadable, missing] =
            [Verdict::Wrong, Verdict::Unreadable, Verdict::Missing].map(with);
        let mut notes =
            vec![lang.gradebook_summary(self.tasks.len(), right, wrong, unreadable, missing)];
        let facts = self.grades.iter().map(|grade| &grade.mark.facts);
        let own = facts.filter(|facts| facts.matches == Some(true));
        let counted = own.clone().filter(|facts| facts.is_count_right == Some(true)).count();
        notes.push(lang.gradebook_own_tasks(own.count(), counted));
        notes.extend(self.strays.iter().map(|(file, why)| match *why {
            Unowned::Nobody => lang.file_is_nobodys(&name(file)),
            Unowned::Between(one, other) => {
                lang.file_is_between(&name(file), &self.label(one), &self.label(other))
            }
        }));
        if format == Format::Text {
            let row = |(place, grade): (usize, &Grade)| {
                vec![self.label(place), lang.verdict(grade.mark.verdict), self.message(grade, lang)]
            };
            out.table("", &Vec::from_iter(self.grades.iter().enumerate().map(row)), &[0, 1, 2])?;
            return out.line(&format!("\n{}", notes.join("\n")));
        }
        let rows =
            self.tasks.iter().zip(&self.grades).map(|(task, grade)| self.row(task, grade, lang));
        report::print(&Vec::from_iter(rows), format, out)?;
        out.note(&notes.join("\n"))
    }
}

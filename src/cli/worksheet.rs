//! `worksheet`: the sheets, their key, and the tasks for the gradebook.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::definition::Opt;
use super::destination::Destination;
use super::files::{self, name};
use super::options::Options;
use super::output::{BYTE_ORDER_MARK, escape_formula};
use super::progress::with_progress;
use super::{Exit, Output};
use crate::engine::{Budget, Size};
use crate::homework::{
    COLUMNS, ClassChanges, ColumnChoice, GivenTasks, MAX_STUDENTS, NoTask, Student, Task,
    is_from_seed, read_assignments, read_former_tasks, read_rosters, set_tasks,
};
use crate::language::printable;
use crate::notation;
use crate::web;

/// The seed is fixed, so that the same command gives the same sheets.
const DEFAULT_SEED: u64 = 1;
const ASSIGNMENTS: &str = "assignments.csv";
/// This file keeps the tasks of students who have left, in case they come back.
const FORMER: &str = "former-students.csv";
/// On larger boards, hardly any plain search ends in time.
const MAX_SIDE: u16 = 10;

pub fn run(options: &Options, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let folder = options.output().unwrap_or_default();
    let is_new = !folder.exists();
    if !is_new && !folder.is_dir() {
        bail!(lang.cannot_write(&name(&folder), &lang.not_a_folder()));
    }
    let written = write_into(&folder, options, out);
    if written.is_err() && is_new {
        let _ = fs::remove_dir(&folder);
    }
    written.map(|()| Exit::Done)
}

/// How the tasks of a folder are drawn, and those that it has given out.
struct TaskSource {
    size: Size,
    /// A folder from an early release may not say which seed it had.
    seed: Option<u64>,
    given: GivenTasks,
}

fn write_into(folder: &Path, options: &Options, out: &mut Output) -> Result<()> {
    let lang = options.lang;
    let students = students(options, out)?;
    fs::create_dir_all(folder)
        .map_err(|error| anyhow!(lang.cannot_write(&name(folder), &lang.io_error(&error))))?;
    let sheets = Destination::new(folder.join("sheets.html"), options)?;
    let key = Destination::new(folder.join("key.html"), options)?;
    let assignments = Destination::new(folder.join(ASSIGNMENTS), options)?;
    let former = Destination::new(folder.join(FORMER), options)?;
    let refusal = |why: String| anyhow!(lang.labelled(&name(folder), &why));

    let TaskSource { size, seed, given } = task_source(folder, options, out)?;
    let had_tasks = !given.current.is_empty();
    let class = ClassChanges::new(students, given);
    if class.former().count() > MAX_STUDENTS {
        return Err(refusal(lang.too_many_former(MAX_STUDENTS)));
    }
    let exercises = with_progress(lang.setting_tasks(), &mut Budget::untimed(), |budget| {
        set_tasks(&class, size, seed.unwrap_or(DEFAULT_SEED), budget)
    });
    let exercises = exercises.map_err(|why| match why {
        NoTask::TooFew(found) => anyhow!(lang.no_task_left(found, size)),
        NoTask::Unusable(student) => refusal(lang.task_is_unusable(&printable(&student.label()))),
    })?;

    let sheets_page = web::sheets_page(&exercises, lang);
    let key_page = web::key_page(&exercises, seed, lang);
    let current_table = table(exercises.iter().map(|exercise| &exercise.task), seed, out)?;
    let former_table = table(class.former(), seed, out)?;
    let mut files = vec![
        (&sheets, sheets_page.as_bytes()),
        (&key, key_page.as_bytes()),
        (&assignments, &current_table),
    ];
    if class.former().next().is_some() || folder.join(FORMER).exists() {
        files.push((&former, &former_table));
    }
    Destination::write_together(&files, out)?;
    if had_tasks {
        out.note(&lang.class_changes(&class))?;
    }
    Ok(())
}

fn table<'a>(
    tasks: impl Iterator<Item = &'a Task>,
    seed: Option<u64>,
    out: &mut Output,
) -> io::Result<Vec<u8>> {
    out.captured(|out| {
        write!(out, "{BYTE_ORDER_MARK}")?;
        out.csv([COLUMNS])?;
        out.csv(tasks.map(|task| task.cells(seed).map(|cell| escape_formula(&printable(&cell)))))
    })
}

/// A folder that has tasks keeps its seed and its size. Asking for others is refused, since the
/// sheets may have been handed out.
fn task_source(folder: &Path, options: &Options, out: &mut Output) -> Result<TaskSource> {
    let lang = options.lang;
    let asked_size = options.size(MAX_SIDE)?;
    let asked_seed = options.read(Opt::Seed, notation::seed)?;
    if !folder.join(ASSIGNMENTS).is_file() {
        return Ok(TaskSource {
            size: asked_size.unwrap_or(Size::CHESS),
            seed: Some(asked_seed.unwrap_or(DEFAULT_SEED)),
            given: GivenTasks::default(),
        });
    }
    let stored = files::read_tasks(&folder.join(ASSIGNMENTS), read_assignments, options, out)?;
    let refusal =
        |option: String| anyhow!(lang.labelled(&name(folder), &lang.tasks_have_other(&option)));

    let size = asked_size.unwrap_or(stored.tasks[0].setup.size);
    if !stored.tasks.iter().any(|task| task.setup.size == size) {
        return Err(refusal(format!("--size {}x{}", size.rows(), size.cols())));
    }
    let mut seed = stored.seed;
    let likely_seed = asked_seed.unwrap_or(DEFAULT_SEED);
    if seed.is_none() && is_from_seed(&stored.tasks, likely_seed) {
        seed = Some(likely_seed);
    }
    if let Some(asked) = asked_seed
        && seed != Some(asked)
    {
        return Err(refusal(format!("--seed {asked}")));
    }

    let mut given = GivenTasks { current: stored.tasks, former: Vec::new() };
    if folder.join(FORMER).is_file() {
        given.former =
            files::read_tasks(&folder.join(FORMER), read_former_tasks, options, out)?.tasks;
    }
    Ok(TaskSource { size, seed, given })
}

fn students(options: &Options, out: &mut Output) -> Result<Vec<Student>> {
    match options.path(Opt::Roster) {
        Some(path) => students_of_roster(&path, options, out),
        None => numbered_students(options),
    }
}

fn students_of_roster(path: &Path, options: &Options, out: &mut Output) -> Result<Vec<Student>> {
    let lang = options.lang;
    let listed = |option| match options.text(option) {
        Some(text) => text.split([',', '，']).map(str::to_owned).collect(),
        None => Vec::new(),
    };
    let choice = ColumnChoice { id: options.text(Opt::IdColumn), names: listed(Opt::NameColumn) };
    let sheets = files::read_sheets(path, options, out)?;
    let rosters = read_rosters(&sheets, &listed(Opt::Sheet), &choice)
        .map_err(|bad| anyhow!(lang.labelled(&name(path), &lang.bad_sheet(&bad))))?;
    for roster in &rosters {
        out.note(&lang.roster_account(roster))?;
    }
    Ok(rosters.into_iter().flat_map(|roster| roster.students).collect())
}

fn numbered_students(options: &Options) -> Result<Vec<Student>> {
    let why_refused = options.lang.bad_students(MAX_STUDENTS);
    let count = options.number(Opt::Students, MAX_STUDENTS, &why_refused)?.unwrap_or_default();
    // The numbers are padded with zeros, so that the 2 in "lab2" matches no student.
    let student = |number| Student { id: format!("{number:03}"), ..Student::default() };
    Ok((1..=count).map(student).collect())
}

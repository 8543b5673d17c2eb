//! `assignments.csv`: each student's task. It is stored data, and a spreadsheet may have saved it.

use super::roster::{Student, check_students};
use super::sheet::{BadSheet, RowPlace, SheetRow, is_rounded, rows_of_text};
use crate::engine::Setup;
use crate::notation::{self, MAX_SCREEN_SIDE};

/// Files from release 1.1 have the first five, and those from 1.2 the first seven.
pub const COLUMNS: [&str; 8] =
    ["id", "name", "size", "start", "order", "id_text", "other_ids", "seed"];
/// With this in front, a spreadsheet leaves a number alone: it drops no zero, and rounds nothing.
const TEXT_MARK: char = '#';
/// A spreadsheet may change a number by this fraction, as when 202600001001 becomes 2.03E+11.
const MAX_ROUNDING: f64 = 0.01;

pub struct Task {
    pub student: Student,
    pub setup: Setup,
}

pub struct Assignments {
    pub tasks: Vec<Task>,
    /// The lines whose number a spreadsheet has rounded away. Those students are known by name.
    pub rounded_lines: Vec<usize>,
    /// The seed that the tasks were drawn with, if the file says.
    pub seed: Option<u64>,
}

impl Task {
    pub fn cells(&self, seed: Option<u64>) -> [String; COLUMNS.len()] {
        let student = &self.student;
        let Setup { size, start, order, .. } = self.setup;
        let other_ids: Vec<String> =
            student.other_ids.iter().map(|id| with_text_mark(id)).collect();
        [
            student.id.clone(),
            student.name.clone(),
            format!("{}x{}", size.rows(), size.cols()),
            format!("{},{}", start.x, start.y),
            order.to_string(),
            with_text_mark(&student.id),
            other_ids.join(" "),
            seed.map_or(String::new(), |seed| with_text_mark(&seed.to_string())),
        ]
    }
}

fn with_text_mark(number: &str) -> String {
    if number.is_empty() { String::new() } else { format!("{TEXT_MARK}{number}") }
}

fn without_text_mark(cell: &str) -> String {
    cell.strip_prefix(TEXT_MARK).unwrap_or(cell).to_owned()
}

pub fn read_assignments(rows: Vec<SheetRow>) -> Result<Assignments, BadSheet> {
    let (assignments, lines) = read_rows(rows)?;
    let places = lines.into_iter().map(|line| RowPlace { sheet: String::new(), line });
    check_students(places.zip(assignments.tasks.iter().map(|task| &task.student)))?;
    Ok(assignments)
}

/// Reads the tasks of students who have left. Two of them may have had one number in turn.
pub fn read_former_tasks(rows: Vec<SheetRow>) -> Result<Assignments, BadSheet> {
    let (assignments, _lines) = read_rows(rows)?;
    Ok(assignments)
}

/// Reads the tasks, and also gives the line of each.
fn read_rows(mut rows: Vec<SheetRow>) -> Result<(Assignments, Vec<usize>), BadSheet> {
    for row in &mut rows {
        split_if_in_one_cell(row);
    }
    let header = rows.iter().position(|row| column_named(row, "order").is_some()).unwrap_or(0);
    let columns = TaskColumns::of(&rows[header])?;
    let body = &rows[header + 1..];

    let mut tasks = Vec::new();
    let mut lines = Vec::new();
    let mut rounded_lines = Vec::new();
    for row in body {
        let setup = columns.setup(row)?;
        let mut student = columns.student(row);
        if let Some(exact) = columns.exact_id(row) {
            if !may_be_saved_as(&exact, &student.id) {
                return Err(BadSheet::TwoNumbers { line: row.line });
            }
            student.id = exact;
        } else if is_rounded(&student.id) {
            if student.name.is_empty() {
                return Err(BadSheet::RoundedNumber { line: row.line });
            }
            rounded_lines.push(row.line);
            student.id.clear();
        }
        tasks.push(Task { student, setup });
        lines.push(row.line);
    }
    let seed = body.first().and_then(|row| columns.seed(row));
    Ok((Assignments { tasks, rounded_lines, seed }, lines))
}

/// Where each of the [`COLUMNS`] stands in a file. An older file lacks the last ones.
struct TaskColumns {
    id: usize,
    name: usize,
    size: usize,
    start: usize,
    order: usize,
    id_text: Option<usize>,
    other_ids: Option<usize>,
    seed: Option<usize>,
}

impl TaskColumns {
    fn of(header: &SheetRow) -> Result<Self, BadSheet> {
        let required = |name| column_named(header, name).ok_or(BadSheet::NoColumn(name));
        Ok(Self {
            id: required("id")?,
            name: required("name")?,
            size: required("size")?,
            start: required("start")?,
            order: required("order")?,
            id_text: column_named(header, "id_text"),
            other_ids: column_named(header, "other_ids"),
            seed: column_named(header, "seed"),
        })
    }

    fn setup(&self, row: &SheetRow) -> Result<Setup, BadSheet> {
        let bad = |column, why| BadSheet::Value { line: row.line, column, why };
        let size =
            notation::size(row.cell(self.size), MAX_SCREEN_SIDE).map_err(|why| bad("size", why))?;
        // Where the comma is the decimal mark, a spreadsheet takes 3,4 for a number, and 3,0 for 3.
        let mut start = row.cell(self.start).replace('.', ",");
        if notation::is_digits(&start) {
            start += ",0";
        }
        let start = notation::square(&start, size).map_err(|why| bad("start", why))?;
        let order = notation::order(row.cell(self.order)).map_err(|why| bad("order", why))?;
        Ok(Setup::default().with_size(size).with_start(start).with_order(order))
    }

    fn student(&self, row: &SheetRow) -> Student {
        let other_ids = self.other_ids.map_or("", |column| row.cell(column));
        Student {
            id: row.cell(self.id).into(),
            name: row.cell(self.name).into(),
            other_ids: other_ids.split_whitespace().map(without_text_mark).collect(),
        }
    }

    /// Reads the copy of the student's number that a spreadsheet leaves alone, if the row has one.
    fn exact_id(&self, row: &SheetRow) -> Option<String> {
        let id = without_text_mark(row.cell(self.id_text?));
        if id.is_empty() { None } else { Some(id) }
    }

    fn seed(&self, row: &SheetRow) -> Option<u64> {
        row.cell(self.seed?).trim_start_matches(TEXT_MARK).parse().ok()
    }
}

fn column_named(header: &SheetRow, name: &str) -> Option<usize> {
    header.cells.iter().position(|cell| cell.eq_ignore_ascii_case(name))
}

/// Where semicolons part the cells, Excel opens a line with commas as one cell, and saves it so.
fn split_if_in_one_cell(row: &mut SheetRow) {
    if row.filled() == 1
        && let Ok(mut rows) = rows_of_text(&row.text())
    {
        row.cells = rows.swap_remove(0).cells;
    }
}

/// Whether a spreadsheet could have made `saved` of the number `exact`. If not, a person changed one.
fn may_be_saved_as(exact: &str, saved: &str) -> bool {
    let may_be_rounded = is_rounded(saved) || saved.ends_with("000");
    match (exact.parse::<f64>(), saved.replace(',', ".").parse::<f64>()) {
        (Ok(exact), Ok(saved)) if may_be_rounded => (exact - saved).abs() <= exact * MAX_ROUNDING,
        (Ok(exact), Ok(saved)) if exact == saved => true,
        _ => exact == saved,
    }
}

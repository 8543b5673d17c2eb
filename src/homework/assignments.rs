//! `assignments.csv`: each student's task. It is stored data, and a spreadsheet may have saved it.

use super::roster::{Student, told_apart};
use super::sheet::{BadSheet, RowPlace, SheetRow, is_rounded, rows_of_text};
use crate::engine::Setup;
use crate::notation::{self, MAX_SCREEN_SIDE};

/// Files from release 1.1 have the first five, and those from 1.2 the first seven.
pub const COLUMNS: [&str; 8] =
    ["id", "name", "size", "start", "order", "id_text", "other_ids", "seed"];
/// With this in front, a spreadsheet leaves a number alone: it drops no zero, and rounds nothing.
const TEXT_MARK: char = '#';
/// 202600001001 may come back as 2.03E+11.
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
        let (student, Setup { size, start, order, .. }) = (&self.student, self.setup);
        let marked =
            |id: &String| if id.is_empty() { String::new() } else { format!("{TEXT_MARK}{id}") };
        [
            student.id.clone(),
            student.name.clone(),
            format!("{}x{}", size.rows(), size.cols()),
            format!("{},{}", start.x, start.y),
            order.to_string(),
            marked(&student.id),
            Vec::from_iter(student.other_ids.iter().map(marked)).join(" "),
            marked(&seed.map_or(String::new(), |seed| seed.to_string())),
        ]
    }
}

pub fn read_assignments(rows: Vec<SheetRow>) -> Result<Assignments, BadSheet> {
    let (assignments, lines) = read_rows(rows)?;
    let places = lines.into_iter().map(|line| RowPlace { sheet: String::new(), line });
    told_apart(places.zip(assignments.tasks.iter().map(|task| &task.student)))?;
    Ok(assignments)
}

/// Reads the tasks of students who have left. Two of them may have had one number in turn.
pub fn read_former_tasks(rows: Vec<SheetRow>) -> Result<Assignments, BadSheet> {
    Ok(read_rows(rows)?.0)
}

/// Also gives the line of each task.
fn read_rows(mut rows: Vec<SheetRow>) -> Result<(Assignments, Vec<usize>), BadSheet> {
    rows.iter_mut().for_each(split_if_in_one_cell);
    let place = |at: usize, name: &str| {
        rows[at].cells.iter().position(|cell| cell.eq_ignore_ascii_case(name))
    };
    let header = (0..rows.len()).find(|&at| place(at, "order").is_some()).unwrap_or(0);
    let [id, name, size, start, order, id_text, other_ids, seed] =
        COLUMNS.map(|name| place(header, name).ok_or(BadSheet::NoColumn(name)));
    let (id, name, size, start, order) = (id?, name?, size?, start?, order?);
    let (id_text, other_ids) = (id_text.ok(), other_ids.ok());
    let mut tasks = Vec::new();
    let mut lines = Vec::new();
    let mut rounded_lines = Vec::new();
    for row in &rows[header + 1..] {
        let bad = |column| move |why| BadSheet::Value { line: row.line, column, why };
        let size = notation::size(row.cell(size), MAX_SCREEN_SIDE).map_err(bad("size"))?;
        // Where the comma is the decimal mark, a spreadsheet takes 3,4 for a number, and 3,0 for 3.
        let mut start = row.cell(start).replace('.', ",");
        if notation::is_digits(&start) {
            start += ",0";
        }
        let start = notation::square(&start, size).map_err(bad("start"))?;
        let order = notation::order(row.cell(order)).map_err(bad("order"))?;

        let optional = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let unmarked = |id: &str| id.strip_prefix(TEXT_MARK).unwrap_or(id).to_owned();
        let mut student = Student {
            id: row.cell(id).into(),
            name: row.cell(name).into(),
            other_ids: optional(other_ids).split_whitespace().map(unmarked).collect(),
        };
        let exact = unmarked(optional(id_text));
        if !exact.is_empty() && !may_be_saved_as(&exact, &student.id) {
            return Err(BadSheet::TwoNumbers { line: row.line });
        } else if !exact.is_empty() {
            student.id = exact;
        } else if is_rounded(&student.id) && student.name.is_empty() {
            return Err(BadSheet::RoundedNumber { line: row.line });
        } else if is_rounded(&student.id) {
            rounded_lines.push(row.line);
            student.id.clear();
        }
        let setup = Setup::default().with_size(size).with_start(start).with_order(order);
        tasks.push(Task { student, setup });
        lines.push(row.line);
    }
    let seed = match (seed, rows.get(header + 1)) {
        (Ok(column), Some(first)) => first.cell(column).trim_start_matches(TEXT_MARK).parse().ok(),
        _ => None,
    };
    Ok((Assignments { tasks, rounded_lines, seed }, lines))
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

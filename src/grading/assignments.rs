//! `assignments.csv`: each student's task. It is stored data, and a spreadsheet may have saved it.

use super::roster::{Student, told_apart};
use super::sheet::{BadSheet, is_rounded, rows};
use crate::engine::Setup;
use crate::notation::{self, MAX_SCREEN_SIDE};

pub const COLUMNS: [&str; 5] = ["id", "name", "size", "start", "order"];

pub struct Task {
    pub student: Student,
    pub setup: Setup,
}

impl Task {
    pub fn cells(&self) -> [String; 5] {
        let (Student { id, name }, Setup { size, start, order, .. }) =
            (self.student.clone(), self.setup);
        [
            id,
            name,
            format!("{}x{}", size.rows(), size.cols()),
            format!("{},{}", start.x, start.y),
            order.to_string(),
        ]
    }
}

pub fn read_assignments(text: &str) -> Result<Vec<Task>, BadSheet> {
    let rows = rows(text)?;
    let place = |at: usize, name: &str| {
        rows[at].cells.iter().position(|cell| cell.eq_ignore_ascii_case(name))
    };
    let header = (0..rows.len()).find(|&at| place(at, "order").is_some()).unwrap_or(0);
    let [id, name, size, start, order] =
        COLUMNS.map(|name| place(header, name).ok_or(BadSheet::NoColumn(name)));
    let (id, name, size, start, order) = (id?, name?, size?, start?, order?);
    let mut tasks = Vec::new();
    for row in &rows[header + 1..] {
        let bad = |column| move |why| BadSheet::Value { line: row.line, column, why };
        let size = notation::size(row.cell(size), MAX_SCREEN_SIDE).map_err(bad("size"))?;
        // Where the comma is the decimal mark, a spreadsheet takes 3,4 for a number, and 3,0 for 3.
        let mut start = row.cell(start).replace('.', ",");
        if !start.is_empty() && start.bytes().all(|byte| byte.is_ascii_digit()) {
            start += ",0";
        }
        let start = notation::square(&start, size).map_err(bad("start"))?;
        let order =
            notation::order(row.cell(order).trim_end_matches(".0")).map_err(bad("order"))?;
        let student =
            Student { id: row.cell(id).trim_end_matches(".0").into(), name: row.cell(name).into() };
        let student = match (is_rounded(&student.id), student.name.is_empty()) {
            (true, true) => return Err(BadSheet::RoundedNumber { line: row.line }),
            (true, false) => Student { id: String::new(), ..student },
            (false, _) => student,
        };
        tasks.push((
            row.line,
            Task {
                student,
                setup: Setup::default().with_size(size).with_start(start).with_order(order),
            },
        ));
    }
    told_apart(tasks.iter().map(|(line, task)| (*line, &task.student)))?;
    Ok(tasks.into_iter().map(|(_, task)| task).collect())
}

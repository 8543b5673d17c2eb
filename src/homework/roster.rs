//! The students of a roster, and an account of what was read and what was not.

use rustc_hash::FxHashMap;

use super::names::is_chinese;
use super::roster_columns::{ColumnChoice, Columns, find_columns, heading, is_id, known_header};
use super::sheet::{BadSheet, MAX_STUDENTS, RowPlace, SheetRow, is_rounded};
use super::workbook::Worksheet;

/// Course systems and registries put these in rows of their own. They are spelled as `heading`
/// spells them.
const NOT_STUDENTS: [&str; 10] = [
    "pointspossible",
    "points",
    "date",
    "total",
    "average",
    "signature",
    "合计",
    "总计",
    "平均",
    "签字",
];

/// Canvas adds this student to every course.
const TEST_STUDENT: [&str; 4] = ["teststudent", "studenttest", "测试学生", "学生测试"];

/// The number or the name may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    pub id: String,
    pub name: String,
    /// A login, an address, or the course system's own number.
    pub other_ids: Vec<String>,
}

impl Student {
    /// The name, with a number or else another identifier, since two students may have one name.
    pub fn label(&self) -> String {
        let other = match self.other_ids.first() {
            Some(other) if self.id.is_empty() => other,
            _ => "",
        };
        format!("{} {} {other}", self.id, self.name).trim().to_owned()
    }

    /// Whether this is the same person in another roster.
    pub fn is_same_as(&self, other: &Self) -> bool {
        if self.id.is_empty() || other.id.is_empty() {
            let shares_an_id = self.other_ids.iter().any(|id| other.other_ids.contains(id));
            self.name == other.name
                && (shares_an_id || self.other_ids.is_empty() || other.other_ids.is_empty())
        } else {
            self.id.eq_ignore_ascii_case(&other.id)
        }
    }

    /// What to call a file, so that it is surely this student's.
    pub fn file_name(&self) -> String {
        let surest = [&self.id].into_iter().chain(&self.other_ids).find(|id| !id.is_empty());
        format!("{}.txt", surest.unwrap_or(&self.name).replace(['/', '\\'], "-"))
    }
}

/// A column as the user knows it.
pub struct ColumnName {
    /// Columns are numbered from 1.
    pub number: usize,
    /// This is empty where there is no header.
    pub heading: String,
}

pub struct Roster {
    pub sheet: String,
    pub students: Vec<Student>,
    pub id_column: Option<ColumnName>,
    pub name_columns: Vec<ColumnName>,
    pub other_id_columns: Vec<ColumnName>,
    pub unread_columns: Vec<ColumnName>,
    pub passed_over: Vec<SheetRow>,
    /// Rows that were taken for students, though they lack the number that the others have.
    pub without_id: Vec<SheetRow>,
}

/// Reads the sheets that are `wanted`, by name or by number from 1. If none is, it reads the only
/// sheet that could be a roster, which a cover sheet with no headings could not.
pub fn read_rosters(
    sheets: &[Worksheet],
    wanted: &[String],
    choice: &ColumnChoice,
) -> Result<Vec<Roster>, BadSheet> {
    let mut chosen = Vec::new();
    for name in wanted {
        chosen.push(sheet_named(sheets, name.trim()).ok_or_else(|| which_sheet(sheets))?);
    }
    if wanted.is_empty() {
        chosen.push(only_roster(sheets, choice).ok_or_else(|| which_sheet(sheets))?);
    }
    let mut rosters = Vec::new();
    let mut places = Vec::new();
    for sheet in chosen {
        rosters.push(read_roster(sheet, choice, &mut places)?);
    }
    check_students(places.into_iter().zip(rosters.iter().flat_map(|roster| &roster.students)))?;
    Ok(rosters)
}

fn sheet_named<'a>(sheets: &'a [Worksheet], name: &str) -> Option<&'a Worksheet> {
    if let Some(sheet) = sheets.iter().find(|sheet| sheet.name == name) {
        return Some(sheet);
    }
    let number: usize = name.parse().ok()?;
    sheets.get(number.checked_sub(1)?)
}

fn only_roster<'a>(sheets: &'a [Worksheet], choice: &ColumnChoice) -> Option<&'a Worksheet> {
    let mut candidates: Vec<&Worksheet> =
        sheets.iter().filter(|sheet| !sheet.rows.is_empty()).collect();
    if candidates.len() > 1 {
        candidates.retain(|sheet| known_header(&sheet.rows, choice).is_some());
    }
    if let [only] = candidates[..] { Some(only) } else { None }
}

fn which_sheet(sheets: &[Worksheet]) -> BadSheet {
    BadSheet::WhichSheet(sheets.iter().map(|sheet| sheet.name.clone()).collect())
}

/// Reads one sheet, and adds the place of each student to `places`.
fn read_roster(
    sheet: &Worksheet,
    choice: &ColumnChoice,
    places: &mut Vec<RowPlace>,
) -> Result<Roster, BadSheet> {
    // A rule or a code fence has no letter or digit.
    let (mut rows, rules): (Vec<_>, Vec<_>) =
        sheet.rows.iter().cloned().partition(|row| row.text().contains(char::is_alphanumeric));
    if rows.is_empty() {
        return Err(BadSheet::Empty);
    }
    if rows.iter().all(|row| row.filled() == 1) {
        split_numbers_from_names(&mut rows);
    }
    let columns = find_columns(&rows, choice)?;
    let header = columns.header.map(|at| &rows[at]);
    let (titles, body) = rows.split_at(columns.first);

    let mut roster = Roster::with_no_students(&sheet.name, &columns, header, body);
    roster.passed_over.extend(rules);
    for title in titles {
        if header.is_none_or(|header| header.line != title.line) {
            roster.passed_over.push(title.clone());
        }
    }
    let takes_any_id = choice.id.is_some() || has_logins_for_ids(body, &columns);
    roster.add_students(body, &columns, header, takes_any_id, places)?;
    if roster.students.is_empty() {
        return Err(BadSheet::Empty);
    }
    roster.passed_over.sort_by_key(|row| row.line);
    Ok(roster)
}

impl Roster {
    fn with_no_students(
        sheet: &str,
        columns: &Columns,
        header: Option<&SheetRow>,
        body: &[SheetRow],
    ) -> Self {
        let name = |column: usize| ColumnName {
            number: column + 1,
            heading: header.map_or("", |header| header.cell(column)).to_owned(),
        };
        let is_unread = |&column: &usize| {
            !columns.is_read(column) && body.iter().any(|row| !row.cell(column).is_empty())
        };
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        Self {
            sheet: sheet.to_owned(),
            students: Vec::new(),
            id_column: columns.id.map(name),
            name_columns: columns.names.iter().copied().map(name).collect(),
            other_id_columns: columns.other_ids.iter().copied().map(name).collect(),
            unread_columns: (0..width).filter(is_unread).map(name).collect(),
            passed_over: Vec::new(),
            without_id: Vec::new(),
        }
    }

    /// Takes each row as a student, or passes it over. Where the students have numbers, a footer
    /// begins at the first row below the last number that has words in that column, or is no student.
    fn add_students(
        &mut self,
        body: &[SheetRow],
        columns: &Columns,
        header: Option<&SheetRow>,
        takes_any_id: bool,
        places: &mut Vec<RowPlace>,
    ) -> Result<(), BadSheet> {
        let last_number = body.iter().rfind(|row| is_id(columns.id_in(row)));
        let mut is_in_footer = false;
        for row in body {
            let may_begin_footer =
                !takes_any_id && last_number.is_some_and(|last| row.line > last.line);
            if may_begin_footer && !columns.id_in(row).is_empty() {
                is_in_footer = true;
            }
            let is_header_again = header.is_some_and(|header| header.cells == row.cells);
            if let Some(student) = student(row, columns, takes_any_id)?
                && !is_header_again
                && !is_in_footer
            {
                if student.id.is_empty() && columns.id.is_some() {
                    self.without_id.push(row.clone());
                }
                places.push(RowPlace { sheet: self.sheet.clone(), line: row.line });
                self.students.push(student);
            } else {
                is_in_footer |= may_begin_footer;
                self.passed_over.push(row.clone());
            }
        }
        Ok(())
    }
}

/// Whether the students are known by logins, most of which have no digit.
fn has_logins_for_ids(body: &[SheetRow], columns: &Columns) -> bool {
    let ids: Vec<&str> = body.iter().map(|row| columns.id_in(row)).collect();
    let with_digits = ids.iter().filter(|id| is_id(id)).count();
    let with_letters =
        ids.iter().filter(|id| id.contains(|c: char| c.is_ascii_alphabetic())).count();
    with_letters > 2 * with_digits
}

/// Gives `None` for a row that is no student.
fn student(
    row: &SheetRow,
    columns: &Columns,
    takes_any_id: bool,
) -> Result<Option<Student>, BadSheet> {
    let id = columns.id_in(row);
    if is_rounded(id) {
        return Err(BadSheet::RoundedNumber { line: row.line });
    }
    let name_parts = filled_cells(row, &columns.names);
    let is_chinese_name = name_parts.concat().chars().all(is_chinese);
    let name = name_parts.join(if is_chinese_name { "" } else { " " });

    let first_cell = row.cells.iter().find(|cell| !cell.is_empty());
    let has_label = first_cell.is_some_and(|cell| is_label(cell)) || is_label(&name);
    let has_id = is_id(id) || (takes_any_id && !id.is_empty());
    let is_numbered_person = is_id(id) && !name.is_empty();
    if (has_label && !is_numbered_person)
        || (!has_id && name.is_empty())
        || TEST_STUDENT.contains(&&*heading(&name))
    {
        return Ok(None);
    }
    if !has_id && name_parts.iter().any(|part| is_id(part)) && row.filled() > 1 {
        return Err(BadSheet::OddRow { line: row.line });
    }

    let mut other_ids = Vec::new();
    for cell in filled_cells(row, &columns.other_ids) {
        if let Some(other) = identifier_in(cell)
            && other != id
            && !is_rounded(other)
        {
            other_ids.push(other.to_owned());
        }
    }
    // A note such as "pending" is no number, and two students may have it.
    let id = if has_id { id.to_owned() } else { String::new() };
    Ok(Some(Student { id, name, other_ids }))
}

fn filled_cells<'a>(row: &'a SheetRow, columns: &[usize]) -> Vec<&'a str> {
    columns.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

fn is_label(cell: &str) -> bool {
    NOT_STUDENTS.contains(&&*heading(cell)) || cell.contains(':')
}

/// Moodle writes its number as "Participant 51231", or as "参与者51231".
fn identifier_in(cell: &str) -> Option<&str> {
    let after_chinese = cell.trim_start_matches(is_chinese);
    if is_id(after_chinese) {
        return Some(after_chinese);
    }
    match cell.rsplit_once(' ') {
        Some((_, last)) => is_id(last).then_some(last),
        None => Some(cell),
    }
}

/// A class may be neither empty nor too large. No two students may share a number, or a name where
/// they have no number.
pub fn check_students<'a>(
    students: impl Iterator<Item = (RowPlace, &'a Student)>,
) -> Result<(), BadSheet> {
    let mut seen = FxHashMap::default();
    for (place, student) in students {
        let key = match &*student.id {
            "" => format!("{} {}", student.name, student.other_ids.join(" ")),
            id => id.to_owned(),
        };
        if let Some(earlier) = seen.insert(key.to_lowercase(), place.clone()) {
            return Err(BadSheet::Twice { later: place, earlier });
        }
    }
    match seen.len() {
        0 => Err(BadSheet::Empty),
        1..=MAX_STUDENTS => Ok(()),
        _ => Err(BadSheet::TooManyStudents),
    }
}

/// Makes two cells of `007 Ada Lovelace` or `学号 姓名`, where the file has no separator.
fn split_numbers_from_names(rows: &mut [SheetRow]) {
    let is_key = |word: &str| is_id(word) || word == "学号" || word.eq_ignore_ascii_case("id");
    if !rows.iter().any(|row| row.text().split(' ').any(is_key)) {
        return;
    }
    for row in rows.iter_mut() {
        let text = row.cells.concat();
        row.cells = match (text.split_once(' '), text.rsplit_once(' ')) {
            (Some((id, name)), _) if is_key(id) => vec![id.into(), name.into()],
            (_, Some((name, id))) if is_key(id) => vec![id.into(), name.into()],
            _ if is_id(&text) => vec![text],
            _ => vec![String::new(), text],
        };
    }
}

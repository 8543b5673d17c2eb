//! The names and numbers of a class, in whatever columns they come.

use rustc_hash::{FxHashMap, FxHashSet};

use super::sheet::{BadSheet, MOST_STUDENTS, SheetRow, is_rounded, rows};

/// The likeliest first.
const ID_HEADINGS: [&str; 13] = [
    "学号",
    "studentid",
    "studentnumber",
    "studentno",
    "id",
    "idnumber",
    "sid",
    "工号",
    "编号",
    "number",
    "no",
    "序号",
    "matric",
];
const NAME_HEADINGS: [&str; 7] =
    ["姓名", "name", "fullname", "studentname", "学生姓名", "名字", "student"];
const NAME_PARTS: [&str; 5] = ["firstname", "givenname", "lastname", "familyname", "surname"];
const TITLE_WORDS: [&str; 7] = ["roster", "class ", "list of", "students", "名单", "名册", "班"];
/// A title and a header are within this many rows of the top.
const TOP: usize = 6;

/// Either may be empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub id: String,
    pub name: String,
}

impl Student {
    pub fn label(&self) -> String {
        format!("{} {}", self.id, self.name).trim().to_owned()
    }
}

#[derive(Default)]
struct RosterColumns {
    id: Option<usize>,
    names: Vec<usize>,
}

pub fn read_roster(text: &str) -> Result<Vec<Student>, BadSheet> {
    let mut rows = rows(text)?;
    if rows.iter().all(|row| row.filled() == 1) {
        rows.iter_mut().for_each(split_at_a_space);
    }
    let header =
        rows.iter().take(TOP).enumerate().find_map(|(at, row)| Some((at + 1, headed(row)?)));
    let (first, columns) = match header {
        Some(header) => header,
        None => {
            let titles = titles(&rows);
            (titles, guessed(&rows[titles..])?)
        }
    };
    let mut students = Vec::new();
    for row in &rows[first..] {
        let names = columns.names.iter().map(|&column| row.cell(column));
        let (id, name) =
            (columns.id.map_or("", |column| row.cell(column)), Vec::from_iter(names).join(" "));
        if is_rounded(id) {
            return Err(BadSheet::RoundedNumber { line: row.line });
        } else if (id.is_empty() && name.trim().is_empty())
            || (columns.id.is_some()
                && !has_digit(id)
                && name.trim().is_empty()
                && !columns.names.is_empty())
        {
            return Err(BadSheet::Ambiguous { line: row.line });
        }
        students.push((row.line, Student { id: id.into(), name: name.trim().into() }));
    }
    told_apart(students.iter().map(|(line, student)| (*line, student)))?;
    Ok(students.into_iter().map(|(_, student)| student).collect())
}

/// No two may share a number, or a name where they have no number.
pub fn told_apart<'a>(
    students: impl Iterator<Item = (usize, &'a Student)>,
) -> Result<(), BadSheet> {
    let mut seen = FxHashMap::default();
    for (line, student) in students {
        let key = if student.id.is_empty() { &student.name } else { &student.id };
        if let Some(earlier) = seen.insert(key.to_lowercase(), line) {
            return Err(BadSheet::Twice { line, earlier });
        }
    }
    match seen.len() {
        0 => Err(BadSheet::Empty),
        1..=MOST_STUDENTS => Ok(()),
        _ => Err(BadSheet::TooManyStudents),
    }
}

fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

fn is_id(cell: &str) -> bool {
    has_digit(cell) && cell.bytes().all(|byte| byte.is_ascii_graphic())
}

fn heading(cell: &str) -> String {
    cell.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// `007 Ada Lovelace`, or `学号 姓名`.
fn split_at_a_space(row: &mut SheetRow) {
    let text = row.cells.concat();
    let is_key =
        |word: &str| is_id(word) || word == ID_HEADINGS[0] || word.eq_ignore_ascii_case("id");
    let leading = text.split_once(' ').filter(|(first, _)| is_key(first));
    let halves = leading.or(text.rsplit_once(' ').filter(|(_, last)| is_key(last)));
    row.cells = halves
        .map_or(vec![text.clone()], |(first, last)| vec![first.trim().into(), last.trim().into()]);
}

fn headed(row: &SheetRow) -> Option<RosterColumns> {
    let headings = Vec::from_iter(row.cells.iter().map(|cell| heading(cell)));
    let find = |words: &[&str]| {
        words.iter().find_map(|word| headings.iter().position(|heading| heading == word))
    };
    let parts =
        || (0..headings.len()).filter(|&column| NAME_PARTS.contains(&&*headings[column])).collect();
    let columns = RosterColumns {
        id: find(&ID_HEADINGS),
        names: find(&NAME_HEADINGS).map_or_else(parts, |column| vec![column]),
    };
    (columns.id.is_some() || !columns.names.is_empty()).then_some(columns)
}

/// How many rows at the top are no students.
fn titles(rows: &[SheetRow]) -> usize {
    let last = &rows[rows.len() - 1];
    let has_id = |row: &SheetRow| row.cells.iter().any(|cell| is_id(cell));
    let is_title = |row: &&SheetRow| {
        let text = row.cells.concat().to_lowercase();
        let is_named_so = TITLE_WORDS.iter().any(|word| text.contains(word))
            && row.filled() <= 2
            && !row.cells.iter().any(|cell| cell.len() > 4 && is_id(cell));
        (row.filled() == 1 && last.filled() > 1)
            || (has_id(last) && !has_id(row))
            || (is_named_so && (last.filled() == 1 || !is_id(row.cell(0))))
    };
    rows[..rows.len() - 1].iter().take(TOP).take_while(is_title).count()
}

/// A column that only counts the rows, or that repeats a few values, is passed over.
fn guessed(rows: &[SheetRow]) -> Result<RosterColumns, BadSheet> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells = |column: usize| rows.iter().map(move |row| row.cell(column));
    let varies = |&column: &usize| {
        rows.len() < 3 || 2 * cells(column).collect::<FxHashSet<_>>().len() > rows.len()
    };
    let used = (0..width).filter(|&column| cells(column).any(|cell| !cell.is_empty()));
    let (mut ids, mut names): (Vec<usize>, Vec<usize>) =
        used.partition(|&column| 2 * cells(column).filter(|cell| is_id(cell)).count() > rows.len());
    if ids.len() > 1 {
        ids.retain(|column| {
            varies(column)
                && !cells(*column).zip(1..).all(|(cell, count)| cell.parse() == Ok(count))
        });
    }
    if names.len() > 1 {
        names.retain(|column| {
            varies(column)
                && cells(*column).any(|cell| cell.chars().count() > 1 && !cell.contains('@'))
        });
    }
    let stray = rows.iter().find(|row| {
        ids.iter().any(|&column| !is_id(row.cell(column)))
            || (ids.is_empty() && row.filled() > 1 && row.cells.iter().any(|cell| is_id(cell)))
    });
    match stray.or(rows.first().filter(|_| ids.len() > 1 || names.len() > 2)) {
        Some(row) => Err(BadSheet::Ambiguous { line: row.line }),
        None => Ok(RosterColumns { id: ids.pop(), names }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::check_bytes;
    use crate::notation::{Decoding, decode};

    #[test]
    fn rosters_as_they_come() {
        for text in [
            "007,张三\n012,Ada King\n",
            "张三;007\r\nAda King;012\r\n",
            "序号,学号,姓名,性别\n1,007,张三,男\n2,012,Ada King,女",
            "Data Structures 2026\t\nName\tStudent ID\n张三\t'007\nAda King\t=\"012\"\n\t\n",
            "二班名单\n007 张三\n012 Ada King",
            "1，００７，张三\n2，012，Ada King",
        ] {
            for bytes in [text.as_bytes().to_vec(), encoding_rs::GBK.encode(text).0.into()] {
                let decoded = decode(&bytes, Decoding::GuessChinese).0;
                let labels =
                    read_roster(&decoded).unwrap().iter().map(Student::label).collect::<Vec<_>>();
                assert_eq!(labels, ["007 张三", "012 Ada King"], "{text}");
            }
        }
        let padded = "Ada King,\nLi Lei,\n".to_owned() + &",\n".repeat(1_000_000);
        assert_eq!(read_roster(&padded).unwrap().len(), 2);
        assert_eq!(read_roster("Ada King\nLi Lei").unwrap().len(), 2);
    }

    #[test]
    fn refusals_name_their_line() {
        assert_eq!(read_roster("7,Ann\n8,Bo\n7,Cy"), Err(BadSheet::Twice { line: 3, earlier: 1 }));
        assert_eq!(
            read_roster("71,Ann,88\n82,Bo,93\n93,Cy,61"),
            Err(BadSheet::Ambiguous { line: 1 })
        );
        assert_eq!(read_roster("id,name\n2.02E+11,Ann"), Err(BadSheet::RoundedNumber { line: 2 }));
        assert_eq!(read_roster(&"a\n".repeat(1_000_000)), Err(BadSheet::TooManyStudents));
        assert_eq!(check_bytes(b"PK\x03\x04"), Err(BadSheet::Workbook));
    }
}

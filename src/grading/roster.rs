//! The students of a roster, and an account of what was read and what was not.

use rustc_hash::FxHashMap;

use super::names::is_chinese;
use super::roster_columns::{Choice, Columns, find_columns, has_digit, heading, is_id};
use super::sheet::{BadSheet, MOST_STUDENTS, SheetRow, is_rounded};

/// What course systems and registries put in a row of its own, as `heading` spells it.
const NOT_STUDENTS: [&str; 11] = [
    "pointspossible",
    "points",
    "date",
    "total",
    "average",
    "signature",
    "studenttest",
    "合计",
    "总计",
    "平均",
    "签字",
];

/// The number or the name may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    pub id: String,
    pub name: String,
    /// A login, an address, or the course system's own number.
    pub other_ids: Vec<String>,
}

impl Student {
    pub fn label(&self) -> String {
        format!("{} {}", self.id, self.name).trim().to_owned()
    }

    /// What to call a file, so that it is surely this student's.
    pub fn file_name(&self) -> String {
        let surest = [&self.id].into_iter().chain(&self.other_ids).find(|id| !id.is_empty());
        format!("{}.txt", surest.unwrap_or(&self.name).replace(['/', '\\'], "-"))
    }
}

/// A column as the user knows it.
pub struct ColumnName {
    /// From 1.
    pub number: usize,
    /// Empty where there is no header.
    pub heading: String,
}

pub struct Roster {
    pub students: Vec<Student>,
    pub id_column: Option<ColumnName>,
    pub name_columns: Vec<ColumnName>,
    pub other_id_columns: Vec<ColumnName>,
    pub unread_columns: Vec<ColumnName>,
    /// How many lists stand side by side.
    pub lists: usize,
    pub passed_over: Vec<SheetRow>,
    /// Rows that were taken for students, though they lack the number that the others have.
    pub without_id: Vec<SheetRow>,
}

pub fn read_roster(rows: Vec<SheetRow>, choice: &Choice) -> Result<Roster, BadSheet> {
    // A rule or a code fence has no letter or digit.
    let (mut rows, mut passed_over): (Vec<_>, Vec<_>) =
        rows.into_iter().partition(|row| row.text().contains(char::is_alphanumeric));
    if rows.is_empty() {
        return Err(BadSheet::Empty);
    } else if rows.iter().all(|row| row.filled() == 1) {
        split_numbers_from_names(&mut rows);
    }
    let columns = find_columns(&rows, choice)?;
    let header = columns.header.map(|at| rows[at].clone());
    let body = rows.split_off(columns.first);
    rows.retain(|row| header.as_ref().is_none_or(|header| header.line != row.line));
    passed_over.extend(rows);

    let longest = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let width = header.as_ref().and_then(|header| list_width(header, &columns)).unwrap_or(longest);
    let body = one_list(&body, width);
    let ids_have_digits = columns.id.is_some_and(|id| {
        body.iter().filter(|row| is_id(row.cell(id))).count()
            > body.iter().filter(|row| is_word(row.cell(id))).count()
    });
    let (mut students, mut without_id) = (Vec::new(), Vec::new());
    for row in &body {
        let is_header_again =
            header.as_ref().is_some_and(|header| header.cells.starts_with(&row.cells));
        match student(row, &columns, ids_have_digits)?.filter(|_| !is_header_again) {
            Some(student) => {
                if student.id.is_empty() && columns.id.is_some() {
                    without_id.push(row.clone());
                }
                students.push((row.line, student));
            }
            None => passed_over.push(row.clone()),
        }
    }
    told_apart(students.iter().map(|(line, student)| (*line, student)))?;
    passed_over.sort_by_key(|row| row.line);

    let name = |column: usize| ColumnName {
        number: column + 1,
        heading: header.as_ref().map_or("", |header| header.cell(column)).to_owned(),
    };
    let is_unread = |&column: &usize| {
        !columns
            .id
            .iter()
            .chain(&columns.names)
            .chain(&columns.other_ids)
            .any(|&read| read == column)
            && body.iter().any(|row| !row.cell(column).is_empty())
    };
    Ok(Roster {
        students: students.into_iter().map(|(_, student)| student).collect(),
        id_column: columns.id.map(name),
        name_columns: columns.names.iter().copied().map(name).collect(),
        other_id_columns: columns
            .other_ids
            .iter()
            .copied()
            .filter(|&at| at < width)
            .map(name)
            .collect(),
        unread_columns: (0..width).filter(is_unread).map(name).collect(),
        lists: longest.div_ceil(width),
        passed_over,
        without_id,
    })
}

/// `None` for a row that is no student.
fn student(
    row: &SheetRow,
    columns: &Columns,
    ids_have_digits: bool,
) -> Result<Option<Student>, BadSheet> {
    let filled = |columns: &[usize]| {
        let cells = columns.iter().map(|&column| row.cell(column).to_owned());
        Vec::from_iter(cells.filter(|cell| !cell.is_empty()))
    };
    let (id, parts) = (columns.id.map_or("", |column| row.cell(column)), filled(&columns.names));
    let name = parts.join(if parts.concat().chars().all(is_chinese) { "" } else { " " });
    if is_rounded(id) {
        return Err(BadSheet::RoundedNumber { line: row.line });
    }
    let mut other_ids = filled(&columns.other_ids);
    other_ids.retain(|other| other != id && !is_rounded(other) && !other.contains(' '));

    let is_label = |cell: &String| NOT_STUDENTS.contains(&&*heading(cell)) || cell.contains(':');
    let first = row.cells.iter().find(|cell| !cell.is_empty());
    let has_label = first.is_some_and(is_label) || is_label(&name);
    let has_id = is_id(id) || (is_word(id) && !ids_have_digits);
    if (has_label && !(has_id && has_digit(id) && !name.is_empty())) || (!has_id && name.is_empty())
    {
        return Ok(None);
    } else if (!has_id && !id.is_empty() && is_id(&name))
        || (columns.id.is_none() && parts.len() > 1 && parts.iter().any(|part| is_id(part)))
    {
        return Err(BadSheet::OddRow { line: row.line });
    }
    // A note such as "pending" is no number, and two students may have it.
    let id = if has_id || has_digit(id) { id } else { "" };
    Ok(Some(Student { id: id.into(), name, other_ids }))
}

/// As a login is.
fn is_word(cell: &str) -> bool {
    !cell.is_empty() && !is_id(cell) && cell.bytes().all(|byte| byte.is_ascii_graphic())
}

/// No two may share a number, or a name where they have no number.
pub fn told_apart<'a>(
    students: impl Iterator<Item = (usize, &'a Student)>,
) -> Result<(), BadSheet> {
    let mut seen = FxHashMap::default();
    for (line, student) in students {
        let key = match &*student.id {
            "" => format!("{} {}", student.name, student.other_ids.join(" ")),
            id => id.to_owned(),
        };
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

/// `007 Ada Lovelace`, or `学号 姓名`, where the file has no separator.
fn split_numbers_from_names(rows: &mut [SheetRow]) {
    let is_key = |word: &str| is_id(word) || word == "学号" || word.eq_ignore_ascii_case("id");
    if !rows.iter().any(|row| row.text().split(' ').any(is_key)) {
        return;
    }
    for row in rows.iter_mut() {
        let text = row.cells.concat();
        let leading = text.split_once(' ').filter(|(first, _)| is_key(first));
        let trailing = text.rsplit_once(' ').filter(|(_, last)| is_key(last));
        row.cells = match leading.or(trailing.map(|(name, id)| (id, name))) {
            Some((id, name)) => vec![id.into(), name.into()],
            None if is_id(&text) => vec![text],
            None => vec![String::new(), text],
        };
    }
}

/// How many columns a list has, if the header goes on with a second one.
fn list_width(header: &SheetRow, columns: &Columns) -> Option<usize> {
    let read = Vec::from_iter(columns.id.iter().chain(&columns.names).copied());
    let repeats_after = |width: &usize| {
        read.iter().all(|&at| at < *width && header.cell(at + width) == header.cell(at))
    };
    (1..header.cells.len()).find(repeats_after)
}

/// Lists that stand side by side, one below the other.
fn one_list(rows: &[SheetRow], width: usize) -> Vec<SheetRow> {
    let mut parts = Vec::new();
    for row in rows {
        for (list, cells) in row.cells.chunks(width).enumerate() {
            parts.push((list, SheetRow { line: row.line, cells: cells.to_vec() }));
        }
    }
    parts.sort_by_key(|(list, _)| *list);
    parts.into_iter().map(|(_, row)| row).filter(|row| row.filled() > 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::rows_of_text;
    use crate::notation::{Decoding, decode};

    fn labels(text: &str) -> Result<Vec<String>, BadSheet> {
        let roster = read_roster(rows_of_text(text)?, &Choice::default())?;
        Ok(roster.students.iter().map(Student::label).collect())
    }

    #[test]
    fn rosters_as_they_come() {
        for text in [
            "007,张三\n012,Ada King\n",
            "张三;007\r\nAda King;012\r\n",
            "序号,学号,姓名,性别\n1,007,张三,男\n2,012,Ada King,女",
            "Data Structures 2026\t\nName\tStudent ID\n张三\t'007\nAda King\t=\"012\"\n\t\n",
            "二班名单\n007 张三\n012 Ada King",
            "1，００７，张三\n2，012，Ada King",
            "```\nid,name,note\n007,张三,\"late,\nand ill\"\n012,\"Ada\nKing\",\n```",
            "No.,Roll No,Name\n1,007,张三\nNo.,Roll No,Name\n2,012,Ada King\nTotal,2,\nSigned:,,",
            "序号,学号,姓名,序号,学号,姓名\n1,007,张三,2,012,Ada King",
            "<html><table><tr><th>学号</th><th>姓名</th></tr>\n<tr><td>007</td>\n<td>张三</td></tr><tr><td>012</td><td><b>Ada</b> King</td></tr></table>",
        ] {
            for bytes in [text.as_bytes().to_vec(), encoding_rs::GBK.encode(text).0.into()] {
                let decoded = decode(&bytes, Decoding::GuessChinese).0;
                assert_eq!(labels(&decoded).unwrap(), ["007 张三", "012 Ada King"], "{text}");
            }
        }
        let padded = "Ada King,\nLi Lei,\n".to_owned() + &",\n".repeat(1_000_000);
        assert_eq!(labels(&padded).unwrap().len(), 2);
    }

    #[test]
    fn no_student_and_no_part_of_a_name_is_lost() {
        for (text, expected) in [
            ("班超\n张三\n李四", &["班超", "张三", "李四"][..]),
            ("Doe, Jane\nDoe, John\nDoe, Wei", &["Doe Jane", "Doe John", "Doe Wei"]),
            ("Li Lei\nKing, Ada\nWu, Di", &["Li Lei", "King Ada", "Wu Di"]),
            (
                "Student #,Forename,Surname\n2026001,José,van der Berg",
                &["2026001 José van der Berg"],
            ),
            ("Last Name,First Name,Email\nDate,,\nDoe,Jane,jd@x.edu", &["Jane Doe"]),
            ("Name,Surname\nJane,Doe", &["Jane Doe"]),
            ("学号,姓,名\n2026001,王,伟", &["2026001 王伟"]),
            ("No.,Name\n1,Ann Lee\n2,Bo Xu", &["Ann Lee", "Bo Xu"]),
            ("id,name\n1,Ann Lee\n2,Bo Xu\n,Cy Ng", &["1 Ann Lee", "2 Bo Xu", "Cy Ng"]),
            (
                "Vorname;Nachname;Matrikel;Adresse\nJane;Doe;2026001;jd1@x.edu",
                &["2026001 Jane Doe"],
            ),
            ("Lab,Student,ID\n10.00,Points Possible,\n9,Ann Lee,31001.0", &["31001 Ann Lee"]),
            ("1\n2\n3", &["1", "2", "3"]),
        ] {
            assert_eq!(labels(text).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn refusals_name_their_line_or_the_columns() {
        let unclear = |cells: &[&str]| {
            BadSheet::UnclearColumns(cells.iter().map(|&cell| cell.into()).collect())
        };
        for (text, why) in [
            ("17,Ann\n\n18,Bo\n17,Cy", BadSheet::Twice { line: 4, earlier: 1 }),
            ("71,Ann,88\n82,Bo,93\n93,Cy,61", unclear(&["71", "Ann", "88"])),
            ("id,Nom\n71,Ann Lee\n82,Bo Xu", unclear(&["id", "Nom"])),
            ("id,name\n2.02E+11,Ann", BadSheet::RoundedNumber { line: 2 }),
            ("id,name\n71,\"Ann\n82,Bo", BadSheet::UnclosedQuote { line: 2 }),
            (&"a\n".repeat(1_000_000), BadSheet::TooManyStudents),
        ] {
            assert_eq!(labels(text), Err(why), "{text:.40}");
        }
    }
}

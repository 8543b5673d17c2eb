//! The students of a roster, and an account of what was read and what was not.

use rustc_hash::FxHashMap;

use super::names::is_chinese;
use super::roster_columns::{ColumnChoice, Columns, find_columns, heading, is_id, known_header};
use super::sheet::{BadSheet, MAX_STUDENTS, RowPlace, SheetRow, is_rounded};
use super::workbook::Worksheet;

/// What course systems and registries put in a row of its own, as `heading` spells it.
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
        let other =
            self.other_ids.first().filter(|_| self.id.is_empty()).map_or("", String::as_str);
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
    /// From 1.
    pub number: usize,
    /// Empty where there is no header.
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
    let which = || BadSheet::WhichSheet(sheets.iter().map(|sheet| sheet.name.clone()).collect());
    let mut chosen = Vec::new();
    for name in wanted {
        let by_number = || sheets.get(name.trim().parse::<usize>().ok()?.checked_sub(1)?);
        chosen.push(
            sheets
                .iter()
                .find(|sheet| sheet.name == name.trim())
                .or_else(by_number)
                .ok_or_else(which)?,
        );
    }
    if wanted.is_empty() {
        chosen.extend(sheets.iter().filter(|sheet| !sheet.rows.is_empty()));
        if chosen.len() > 1 {
            chosen.retain(|sheet| known_header(&sheet.rows, choice).is_some());
        }
        if chosen.len() != 1 {
            return Err(which());
        }
    }
    let mut rosters = Vec::new();
    let mut places = Vec::new();
    for sheet in chosen {
        rosters.push(read_roster(sheet, choice, &mut places)?);
    }
    told_apart(places.into_iter().zip(rosters.iter().flat_map(|roster| &roster.students)))?;
    Ok(rosters)
}

/// Adds the place of each student to `places`.
fn read_roster(
    sheet: &Worksheet,
    choice: &ColumnChoice,
    places: &mut Vec<RowPlace>,
) -> Result<Roster, BadSheet> {
    // A rule or a code fence has no letter or digit.
    let (mut rows, mut passed_over): (Vec<_>, Vec<_>) =
        sheet.rows.iter().cloned().partition(|row| row.text().contains(char::is_alphanumeric));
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

    // Where the students have numbers, a footer begins at the first row below the last number
    // that has words in that column, or is no student.
    let id_of = |row: &SheetRow| columns.id.map_or("", |column| row.cell(column)).to_owned();
    let with_digits = body.iter().filter(|row| is_id(&id_of(row))).count();
    let has_logins =
        body.iter().filter(|row| id_of(row).bytes().any(|it| it.is_ascii_alphabetic())).count()
            > 2 * with_digits;
    let takes_any_id = choice.id.is_some() || has_logins;
    let last_number = body.iter().rfind(|row| is_id(&id_of(row))).filter(|_| !takes_any_id);
    let (mut students, mut without_id, mut is_footer) = (Vec::new(), Vec::new(), false);
    for row in &body {
        let is_header_again = header.as_ref().is_some_and(|header| header.cells == row.cells);
        is_footer |= last_number.is_some_and(|last| row.line > last.line) && !id_of(row).is_empty();
        match student(row, &columns, takes_any_id)?.filter(|_| !is_header_again && !is_footer) {
            Some(student) => {
                without_id
                    .extend((student.id.is_empty() && columns.id.is_some()).then(|| row.clone()));
                places.push(RowPlace { sheet: sheet.name.clone(), line: row.line });
                students.push(student);
            }
            None => {
                is_footer |= last_number.is_some_and(|last| row.line > last.line);
                passed_over.push(row.clone());
            }
        }
    }
    if students.is_empty() {
        return Err(BadSheet::Empty);
    }
    passed_over.sort_by_key(|row| row.line);

    let name = |column: usize| ColumnName {
        number: column + 1,
        heading: header.as_ref().map_or("", |header| header.cell(column)).to_owned(),
    };
    let read = Vec::from_iter(columns.id.iter().chain(&columns.names).chain(&columns.other_ids));
    let is_unread = |column: &usize| {
        !read.contains(&column) && body.iter().any(|row| !row.cell(*column).is_empty())
    };
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    Ok(Roster {
        sheet: sheet.name.clone(),
        students,
        id_column: columns.id.map(name),
        name_columns: columns.names.iter().copied().map(name).collect(),
        other_id_columns: columns.other_ids.iter().copied().map(name).collect(),
        unread_columns: (0..width).filter(is_unread).map(name).collect(),
        passed_over,
        without_id,
    })
}

/// Gives `None` for a row that is no student.
fn student(
    row: &SheetRow,
    columns: &Columns,
    takes_any_id: bool,
) -> Result<Option<Student>, BadSheet> {
    let filled = |columns: &[usize]| {
        Vec::from_iter(
            columns.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty()),
        )
    };
    let (id, parts) = (columns.id.map_or("", |column| row.cell(column)), filled(&columns.names));
    let name = parts.join(if parts.concat().chars().all(is_chinese) { "" } else { " " });
    if is_rounded(id) {
        return Err(BadSheet::RoundedNumber { line: row.line });
    }
    let mut other_ids = Vec::new();
    for cell in filled(&columns.other_ids) {
        // Moodle writes its number as "Participant 51231", or as "参与者51231".
        let number = cell.trim_start_matches(is_chinese);
        let cell = if is_id(number) { number } else { cell };
        let other = cell.rsplit(' ').next().filter(|last| *last == cell || is_id(last));
        other_ids
            .extend(other.filter(|other| *other != id && !is_rounded(other)).map(str::to_owned));
    }

    let is_label = |cell: &String| NOT_STUDENTS.contains(&&*heading(cell)) || cell.contains(':');
    let has_label =
        row.cells.iter().find(|cell| !cell.is_empty()).is_some_and(is_label) || is_label(&name);
    let has_id = is_id(id) || (takes_any_id && !id.is_empty());
    let is_numbered_person = is_id(id) && !name.is_empty();
    if (has_label && !is_numbered_person)
        || (!has_id && name.is_empty())
        || TEST_STUDENT.contains(&&*heading(&name))
    {
        return Ok(None);
    } else if !has_id && parts.iter().any(|part| is_id(part)) && row.filled() > 1 {
        return Err(BadSheet::OddRow { line: row.line });
    }
    // A note such as "pending" is no number, and two students may have it.
    Ok(Some(Student { id: if has_id { id.into() } else { String::new() }, name, other_ids }))
}

/// No two may share a number, or a name where they have no number.
pub fn told_apart<'a>(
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::homework::rows_of_text;
    use crate::notation::{Decoding, decode};

    fn labels(text: &str) -> Result<Vec<String>, BadSheet> {
        let sheet = Worksheet { name: String::new(), rows: rows_of_text(text)? };
        Ok(read_rosters(&[sheet], &[], &ColumnChoice::default())?[0]
            .students
            .iter()
            .map(Student::label)
            .collect())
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
            ("Last Name,First Name,Email\nDate,,\nDoe,Jane,jd@x.edu", &["Jane Doe jd@x.edu"]),
            ("Name,Surname\nJane,Doe", &["Jane Doe"]),
            ("学号,姓,名\n2026001,王,伟", &["2026001 王伟"]),
            ("No.,Name\n1,Ann Lee\n2,Bo Xu", &["Ann Lee", "Bo Xu"]),
            ("id,name\n1,Ann Lee\n2,Bo Xu\n,Cy Ng", &["1 Ann Lee", "2 Bo Xu", "Cy Ng"]),
            ("Lab,Student,ID\n10.00,Points Possible,\n9,Ann Lee,31001.0", &["31001 Ann Lee"]),
            (
                "标识符,全名,状态\n参与者51231,王伟,已提交\n参与者51232,李娜,未提交",
                &["王伟 51231", "李娜 51232"],
            ),
            (
                "学生,ID,SIS User ID\n王伟,31001,2026001\n\"学生, 测试\",31009,\n测试学生,31010,",
                &["2026001 王伟"],
            ),
            ("1\n2\n3", &["1", "2", "3"]),
        ] {
            assert_eq!(labels(text).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn refusals_name_their_line_or_the_columns() {
        let unclear = |cells: &[&str]| {
            BadSheet::UnclearColumns((1..).zip(cells.iter().map(|&cell| cell.into())).collect())
        };
        let line = |line| RowPlace { sheet: String::new(), line };
        for (text, why) in [
            ("17,Ann\n\n18,Bo\n17,Cy", BadSheet::Twice { later: line(4), earlier: line(1) }),
            ("71,Ann,88\n82,Bo,93\n93,Cy,61", unclear(&["71", "Ann", "88"])),
            ("id,Nom\n71,Ann Lee\n82,Bo Xu", unclear(&["id", "Nom"])),
            (
                "Vorname;Nachname;Matrikel\nJane;Doe;2026001",
                unclear(&["Vorname", "Nachname", "Matrikel"]),
            ),
            ("学号,姓名,学号,姓名\n007,张三,012,李四", BadSheet::SecondList { column: 3 }),
            ("id,name\n2.02E+11,Ann", BadSheet::RoundedNumber { line: 2 }),
            ("id,name\n71,\"Ann\n82,Bo", BadSheet::UnclosedQuote { line: 2 }),
            (&"a\n".repeat(1_000_000), BadSheet::TooManyStudents),
        ] {
            assert_eq!(labels(text), Err(why), "{text:.40}");
        }
    }
}

//! Which of a roster's columns hold the numbers, the names, and the other identifiers.

use rustc_hash::FxHashSet;

use super::names::is_chinese;
use super::sheet::{BadSheet, SheetRow};

/// The likeliest comes first. These are only a few common ones, since the teacher can choose any.
const ID_HEADINGS: [&str; 11] = [
    "学号",
    "学号工号",
    "studentid",
    "studentnumber",
    "studentno",
    "sisuserid",
    "idnumber",
    "sid",
    "matric",
    "工号",
    "id",
];
/// These stand over a student number, or as often over a count of the rows.
const NUMBER_HEADINGS: [&str; 5] = ["rollno", "number", "no", "编号", "序号"];
/// A heading with one of these words is over something that a download may name a student by.
const IDENTIFIER_WORDS: [&str; 12] = [
    "id",
    "identifier",
    "netid",
    "userid",
    "login",
    "username",
    "email",
    "mail",
    "标识符",
    "账号",
    "用户名",
    "邮箱",
];
const NAME_HEADINGS: [&str; 9] =
    ["姓名", "fullname", "全名", "studentname", "学生姓名", "name", "名字", "student", "学生"];
const GIVEN_NAME_HEADINGS: [&str; 5] = ["firstname", "givenname", "forename", "middlename", "名"];
const SURNAME_HEADINGS: [&str; 4] = ["lastname", "familyname", "surname", "姓"];
/// The headings are within this many rows of the top.
const MAX_TITLE_ROWS: usize = 10;
/// A shorter number may be a mark.
const MIN_ID_LENGTH: usize = 4;

/// The columns that the user has named, each by its heading or by its number from 1.
#[derive(Default)]
pub struct ColumnChoice {
    pub id: Option<String>,
    pub names: Vec<String>,
}

pub struct Columns {
    /// The index of the row of headings.
    pub header: Option<usize>,
    /// The index of the first row that may be a student.
    pub first: usize,
    pub id: Option<usize>,
    /// The given names come before the surname, where the headings tell them apart.
    pub names: Vec<usize>,
    pub other_ids: Vec<usize>,
}

pub fn find_columns(rows: &[SheetRow], choice: &ColumnChoice) -> Result<Columns, BadSheet> {
    let known = known_header(rows, choice);
    let first = known.map_or_else(|| count_titles(rows), |header| header + 1);
    // Headings that we do not know are a full row, with no number, above the students.
    let header = known.or(first.checked_sub(1).filter(|&at| rows[at].filled() > 1));
    let table = Table { header: header.map(|at| &rows[at]), rows: &rows[first..] };
    if table.rows.is_empty() {
        return Err(BadSheet::Empty);
    }

    let mut id = choice.id.as_ref().map(|wanted| table.chosen(wanted)).transpose()?;
    let mut names = Vec::new();
    for wanted in &choice.names {
        names.push(table.chosen(wanted)?);
    }
    if names.is_empty() {
        names = if header.is_some() { table.headed_names() } else { table.plain_names(id)? };
    }
    if id.is_none() {
        id = table.id_column(&names)?;
        // Names under a heading that we do not know are not dropped in silence.
        let has_words =
            |column| Some(column) != id && table.is_words(column) && !table.is_other_id(column);
        if names.is_empty() && (id.is_none() || table.used_columns().any(has_words)) {
            return Err(table.unclear());
        }
    }
    let is_read = |column: &usize| Some(*column) == id || names.contains(column);
    let read = Vec::from_iter(table.used_columns().filter(is_read).map(|at| table.title(at)));
    let is_repeated = |column: &usize| {
        !is_read(column) && !table.title(*column).is_empty() && read.contains(&table.title(*column))
    };
    if let Some(column) = table.used_columns().find(is_repeated) {
        return Err(BadSheet::SecondList { column: column + 1 });
    }
    let other_ids =
        table.used_columns().filter(|at| !is_read(at) && table.is_other_id(*at)).collect();
    Ok(Columns { header, first, id, names, other_ids })
}

/// The index of the row with a heading that we know, or that the user has named.
pub fn known_header(rows: &[SheetRow], choice: &ColumnChoice) -> Option<usize> {
    let known =
        [&ID_HEADINGS[..], &NAME_HEADINGS, &GIVEN_NAME_HEADINGS, &SURNAME_HEADINGS].concat();
    let is_heading = |cell: &String| {
        let mut chosen = choice.id.iter().chain(&choice.names);
        known.contains(&&*heading(cell))
            || (cell.contains(char::is_alphabetic) && chosen.any(|it| heading(it) == heading(cell)))
    };
    rows.iter().take(MAX_TITLE_ROWS).position(|row| row.cells.iter().any(is_heading))
}

/// True if the cell has a digit, and nothing but ASCII letters and signs besides. An address is none.
pub fn is_id(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && cell.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'@')
}

/// Drops case, gaps and signs, so that "Student #" is `studentno`.
pub fn heading(cell: &str) -> String {
    cell.to_lowercase().replace('#', "no").chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Above students who have numbers, a row with none is a title.
fn count_titles(rows: &[SheetRow]) -> usize {
    let has_id = |row: &SheetRow| row.cells.iter().any(|cell| is_id(cell));
    if has_id(&rows[rows.len() / 2]) {
        rows.iter().take_while(|row| !has_id(row)).count()
    } else {
        0
    }
}

struct Table<'a> {
    header: Option<&'a SheetRow>,
    /// The rows below the header. A few may be no students.
    rows: &'a [SheetRow],
}

impl Table<'_> {
    fn used_columns(&self) -> impl Iterator<Item = usize> {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        (0..width).filter(|&column| !self.cells(column).is_empty())
    }

    /// The cells of a column that are filled.
    fn cells(&self, column: usize) -> Vec<&str> {
        self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
    }

    fn title(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.cell(column))
    }

    fn headed(&self, headings: &[&str]) -> Vec<usize> {
        let find =
            |wanted: &&str| self.used_columns().find(|&at| heading(self.title(at)) == *wanted);
        headings.iter().filter_map(find).collect()
    }

    fn mostly(&self, column: usize, fits: impl Fn(&str) -> bool) -> bool {
        let cells = self.cells(column);
        2 * cells.iter().filter(|cell| fits(cell)).count() > cells.len()
    }

    fn is_words(&self, column: usize) -> bool {
        self.mostly(column, |cell| !cell.contains(|c: char| c.is_ascii_digit() || c == '@'))
    }

    /// Whether it tells the students apart, as a section or a gender does not.
    fn varies(&self, column: usize) -> bool {
        let cells = self.cells(column);
        2 * FxHashSet::from_iter(&cells).len() > cells.len()
    }

    /// Whether it counts the rows 1, 2, 3, in any order. A number such as 001 is no such count.
    fn counts_rows(&self, column: usize) -> bool {
        let is_small = |number: usize| number <= 2 * self.rows.len();
        self.mostly(column, |cell| {
            !cell.starts_with('0') && cell.trim_end_matches('.').parse().is_ok_and(is_small)
        })
    }

    fn id_column(&self, names: &[usize]) -> Result<Option<usize>, BadSheet> {
        let is_candidate = |column: &usize| !names.contains(column) && !self.counts_rows(*column);
        let headed = self.headed(&[&ID_HEADINGS[..], &NUMBER_HEADINGS].concat());
        // Under "id", even 1, 2, 3 are the students' numbers.
        if let Some(column) =
            headed.into_iter().find(is_candidate).or(self.headed(&ID_HEADINGS).pop())
        {
            return Ok(Some(column));
        }
        let is_number = |cell: &str| {
            is_id(cell)
                && (self.header.is_none()
                    || (cell.len() >= MIN_ID_LENGTH && !cell.contains(['.', '%', '/'])))
        };
        let mut numbers = Vec::from_iter(self.used_columns().filter(is_candidate));
        numbers
            .retain(|&at| self.mostly(at, is_number) && self.varies(at) && !self.is_other_id(at));
        match numbers[..] {
            [] => {
                Ok(self.used_columns().next().filter(|_| self.header.is_none() && names.is_empty()))
            }
            [only] if self.header.is_none() => Ok(Some(only)),
            _ => Err(self.unclear()),
        }
    }

    fn headed_names(&self) -> Vec<usize> {
        let (given, surname) = (self.headed(&GIVEN_NAME_HEADINGS), self.headed(&SURNAME_HEADINGS));
        let whole = self.headed(&NAME_HEADINGS).into_iter().find(|&at| !self.mostly(at, is_id));
        let mut parts = match whole {
            // Beside "Surname", "Name" is the given name.
            Some(at) if given.is_empty() && heading(self.title(at)) == "name" => {
                [vec![at], surname].concat()
            }
            Some(at) => vec![at],
            None => [given, surname].concat(),
        };
        if parts.iter().all(|&column| self.mostly(column, |cell| cell.chars().all(is_chinese))) {
            parts.reverse();
        }
        parts
    }

    /// A list with no headings has a name in one column, or in two if it has nothing else.
    fn plain_names(&self, id: Option<usize>) -> Result<Vec<usize>, BadSheet> {
        let words =
            Vec::from_iter(self.used_columns().filter(|&at| Some(at) != id && self.is_words(at)));
        let is_plain = words.len() <= 1 || self.used_columns().count() == 2;
        if is_plain { Ok(words) } else { Err(self.unclear()) }
    }

    fn is_other_id(&self, column: usize) -> bool {
        let title = self.title(column).to_lowercase();
        let mut words = title.split(|c: char| !c.is_alphanumeric());
        let is_named_so = words.any(|word| IDENTIFIER_WORDS.contains(&word))
            || ID_HEADINGS.contains(&&*heading(&title));
        (is_named_so || self.mostly(column, |cell| cell.contains('@')))
            && self.varies(column)
            && !self.counts_rows(column)
    }

    fn chosen(&self, wanted: &str) -> Result<usize, BadSheet> {
        let by_number =
            wanted.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let by_heading =
            || self.headed(&[&heading(wanted)]).pop().filter(|_| !heading(wanted).is_empty());
        let column = by_number.or_else(by_heading).filter(|&column| !self.cells(column).is_empty());
        column.ok_or_else(|| BadSheet::NoSuchColumn {
            wanted: wanted.into(),
            columns: self.samples(),
        })
    }

    /// Each column's number from 1, with its heading or else its first cell.
    fn samples(&self) -> Vec<(usize, String)> {
        let sample = |column: usize| match self.title(column) {
            "" => self.cells(column)[0].to_owned(),
            title => title.to_owned(),
        };
        self.used_columns().map(|column| (column + 1, sample(column))).collect()
    }

    fn unclear(&self) -> BadSheet {
        BadSheet::UnclearColumns(self.samples())
    }
}

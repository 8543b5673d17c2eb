//! Which of a roster's columns hold the numbers, the names, and the other identifiers.

use rustc_hash::FxHashSet;

use super::names::is_chinese;
use super::sheet::{BadSheet, SheetRow};

/// The likeliest first. These are a few common ones: for the rest there are `Choice`s.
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
/// These are over a student number, or as often over a count of the rows.
const NUMBER_HEADINGS: [&str; 5] = ["rollno", "number", "no", "编号", "序号"];
/// A heading with one of these words is over something that a download may name a student by.
const IDENTIFIER_WORDS: [&str; 10] =
    ["id", "netid", "userid", "login", "username", "email", "mail", "账号", "用户名", "邮箱"];
const NAME_HEADINGS: [&str; 7] =
    ["姓名", "fullname", "studentname", "学生姓名", "name", "名字", "student"];
const GIVEN_NAME_HEADINGS: [&str; 5] = ["firstname", "givenname", "forename", "middlename", "名"];
const SURNAME_HEADINGS: [&str; 4] = ["lastname", "familyname", "surname", "姓"];
const TITLE_WORDS: [&str; 6] = ["roster", "class ", "list of", "students", "名单", "名册"];
/// A title and a header are within this many rows of the top.
const TOP: usize = 10;
/// Under an unknown heading, a shorter number may be a mark.
const SHORTEST_ID: usize = 4;

/// The columns that the user has named, each by its heading or by its number from 1.
#[derive(Default)]
pub struct Choice {
    pub id: Option<String>,
    pub names: Vec<String>,
}

#[derive(Default)]
pub struct Columns {
    /// The place of the row of headings.
    pub header: Option<usize>,
    /// The place of the first row that may be a student.
    pub first: usize,
    pub id: Option<usize>,
    /// The given names come before the surname, where the headings tell them apart.
    pub names: Vec<usize>,
    pub other_ids: Vec<usize>,
}

pub fn find_columns(rows: &[SheetRow], choice: &Choice) -> Result<Columns, BadSheet> {
    let header = rows.iter().take(TOP).position(|row| is_header(row, choice));
    let first = header.map_or_else(|| count_titles(rows), |header| header + 1);
    // Unknown headings are known by their place: a full row, with no number, above the students.
    let unknown = first.checked_sub(1).filter(|&at| rows[at].filled() > 1);
    let table = Table { header: header.or(unknown).map(|at| &rows[at]), rows: &rows[first..] };
    if table.rows.is_empty() {
        return Err(BadSheet::Empty);
    }

    let mut names = Vec::new();
    for wanted in &choice.names {
        names.push(table.chosen(wanted)?);
    }
    let chosen_id = choice.id.as_ref().map(|wanted| table.chosen(wanted)).transpose()?;
    let id = match chosen_id {
        Some(id) => Some(id),
        None => table.id_column(&names)?,
    };
    if names.is_empty() {
        names = table.headed_names();
    }
    if names.is_empty() {
        let texts = table.name_like_columns(id);
        match header {
            None if texts.len() <= 2 => names = texts,
            // Names under a heading that we do not know are not dropped in silence.
            _ if !texts.is_empty() && chosen_id.is_none() => return Err(table.unclear()),
            _ => {}
        }
    }
    if id.is_none() && names.is_empty() {
        return Err(table.unclear());
    }
    let is_other = |&column: &usize| {
        Some(column) != id && !names.contains(&column) && table.is_other_id(column)
    };
    let other_ids = table.used_columns().filter(is_other).collect();
    Ok(Columns { header: header.or(unknown), first, id, names, other_ids })
}

pub fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

pub fn is_id(cell: &str) -> bool {
    has_digit(cell) && cell.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'@')
}

/// Without case, gaps and signs: "Student #" is `studentno`.
pub fn heading(cell: &str) -> String {
    cell.to_lowercase().replace('#', "no").chars().filter(|c| c.is_alphanumeric()).collect()
}

fn is_header(row: &SheetRow, choice: &Choice) -> bool {
    let known =
        [&ID_HEADINGS[..], &NAME_HEADINGS, &GIVEN_NAME_HEADINGS, &SURNAME_HEADINGS].concat();
    let is_chosen = |cell: &String| {
        let is_it = |wanted: &String| heading(wanted) == heading(cell);
        cell.contains(char::is_alphabetic) && choice.id.iter().chain(&choice.names).any(is_it)
    };
    // "No" may be a cell of a student's row, which has a number too.
    let has_number = row.cells.iter().any(|cell| is_id(cell));
    row.cells.iter().any(|cell| {
        let heading = heading(cell);
        known.contains(&&*heading)
            || is_chosen(cell)
            || (NUMBER_HEADINGS.contains(&&*heading) && !has_number)
    })
}

/// How many rows at the top are no students, where no heading is known.
fn count_titles(rows: &[SheetRow]) -> usize {
    let has_id = |row: &SheetRow| row.cells.iter().any(|cell| is_id(cell));
    let usual = &rows[rows.len() / 2];
    let is_title = |row: &&SheetRow| {
        let text = row.cells.concat().to_lowercase();
        let is_named_so = (TITLE_WORDS.iter().any(|word| text.contains(word))
            || text.ends_with('班'))
            && row.filled() <= 2
            && !row.cells.iter().any(|cell| cell.len() > SHORTEST_ID && is_id(cell));
        (row.filled() == 1 && has_id(usual) && usual.filled() > 1)
            || (has_id(usual) && !has_id(row))
            || (is_named_so && (usual.filled() == 1 || !is_id(row.cell(0))))
    };
    rows[..rows.len() - 1].iter().take(TOP).take_while(is_title).count()
}

struct Table<'a> {
    header: Option<&'a SheetRow>,
    /// The rows below the header. A few may be no students.
    rows: &'a [SheetRow],
}

impl Table<'_> {
    fn width(&self) -> usize {
        self.rows.iter().chain(self.header).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn used_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&column| !self.cells(column).is_empty())
    }

    /// Those that are filled.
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

    /// Whether it tells the students apart, as a section or a gender does not.
    fn varies(&self, column: usize) -> bool {
        let cells = self.cells(column);
        2 * FxHashSet::from_iter(&cells).len() > cells.len()
    }

    /// 1, 2, 3, perhaps sorted otherwise or with some left out. A number such as 001 is not one.
    fn counts_rows(&self, column: usize) -> bool {
        let is_small = |number: usize| number <= 2 * self.rows.len();
        self.mostly(column, |cell| {
            !cell.starts_with('0') && cell.trim_end_matches('.').parse().is_ok_and(is_small)
        })
    }

    fn id_column(&self, names: &[usize]) -> Result<Option<usize>, BadSheet> {
        let is_candidate = |column: &usize| !names.contains(column) && !self.counts_rows(*column);
        let headed = self.headed(&[&ID_HEADINGS[..], &NUMBER_HEADINGS].concat());
        if let Some(column) = headed.into_iter().find(is_candidate) {
            return Ok(Some(column));
        }
        let looks_like_id = |cell: &str| {
            is_id(cell)
                && (self.header.is_none()
                    || (cell.len() >= SHORTEST_ID && !cell.contains(['.', '%', '/'])))
        };
        let mut likely = Vec::from_iter(self.used_columns().filter(is_candidate));
        likely.retain(|&column| self.mostly(column, looks_like_id) && self.varies(column));
        match likely[..] {
            // Under "id", even 1, 2, 3 are the students' numbers. So they are with no other column.
            [] if self.header.is_none() => Ok(self
                .used_columns()
                .find(|&at| self.counts_rows(at) && self.name_like_columns(Some(at)).is_empty())),
            [] => Ok(self.headed(&ID_HEADINGS).first().copied()),
            [only] => Ok(Some(only)),
            _ => Err(self.unclear()),
        }
    }

    fn headed_names(&self) -> Vec<usize> {
        let (given, surname) = (self.headed(&GIVEN_NAME_HEADINGS), self.headed(&SURNAME_HEADINGS));
        let mut whole = self.headed(&NAME_HEADINGS);
        whole.retain(|&column| !self.mostly(column, is_id));
        whole.truncate(1);
        let is_just_name =
            whole.iter().any(|&at| ["name", "名字"].contains(&&*heading(self.title(at))));
        let mut parts = match (given.is_empty(), surname.is_empty()) {
            // Beside "Surname", "Name" is the given name.
            (true, false) if is_just_name => [whole, surname].concat(),
            _ if !whole.is_empty() => whole,
            _ => [given, surname].concat(),
        };
        if parts.iter().all(|&column| self.mostly(column, |cell| cell.chars().all(is_chinese))) {
            parts.reverse();
        }
        parts
    }

    fn name_like_columns(&self, id: Option<usize>) -> Vec<usize> {
        let is_text = |cell: &str| !has_digit(cell) && !cell.contains('@');
        let mut texts = Vec::from_iter(self.used_columns().filter(|&column| Some(column) != id));
        texts.retain(|&column| self.mostly(column, is_text) && !self.is_other_id(column));
        // Beside whole names, what repeats is a class. Beside a given name, it is a surname.
        let is_whole_name = |cell: &str| {
            cell.contains(' ') || (cell.chars().count() > 1 && cell.chars().all(is_chinese))
        };
        let has_whole_names =
            texts.iter().any(|&at| self.mostly(at, is_whole_name) && self.varies(at));
        if has_whole_names || texts.len() > 2 {
            let is_initial = |cell: &str| cell.chars().count() == 1;
            texts.retain(|&column| self.varies(column) && !self.mostly(column, is_initial));
        }
        texts
    }

    fn is_other_id(&self, column: usize) -> bool {
        let title = self.title(column).to_lowercase();
        let mut words = title.split(|c: char| !c.is_alphanumeric());
        let is_named_so = words.any(|word| IDENTIFIER_WORDS.contains(&word))
            || ID_HEADINGS.contains(&&*heading(&title));
        (is_named_so || self.mostly(column, |cell| cell.contains('@')))
            && self.mostly(column, |cell| !cell.contains(' '))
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

    /// Each column's heading, or else its first cell.
    fn samples(&self) -> Vec<String> {
        let sample = |column: usize| match self.title(column) {
            "" => self.cells(column).first().copied().unwrap_or_default().to_owned(),
            title => title.to_owned(),
        };
        (0..self.width()).map(sample).collect()
    }

    fn unclear(&self) -> BadSheet {
        BadSheet::UnclearColumns(self.samples())
    }
}

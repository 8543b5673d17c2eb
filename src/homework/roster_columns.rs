//! Which of a roster's columns hold the numbers, the names, and the other identifiers.

use rustc_hash::FxHashSet;

use super::names::is_chinese;
use super::sheet::{BadSheet, ColumnSample, SheetRow};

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

impl Columns {
    /// Gives a row's cell in the column of numbers, or "" if there is no such column.
    pub fn id_in<'a>(&self, row: &'a SheetRow) -> &'a str {
        self.id.map_or("", |column| row.cell(column))
    }

    pub fn is_read(&self, column: usize) -> bool {
        self.id == Some(column) || self.names.contains(&column) || self.other_ids.contains(&column)
    }
}

pub fn find_columns(rows: &[SheetRow], choice: &ColumnChoice) -> Result<Columns, BadSheet> {
    let known = known_header(rows, choice);
    let first = known.map_or_else(|| count_titles(rows), |header| header + 1);
    // Headings that we do not know are a full row, with no number, above the students.
    let header = known.or(first.checked_sub(1).filter(|&at| rows[at].filled() > 1));
    let table = RosterTable { header: header.map(|at| &rows[at]), rows: &rows[first..] };
    if table.rows.is_empty() {
        return Err(BadSheet::Empty);
    }

    let chosen_id = match &choice.id {
        Some(wanted) => Some(table.chosen(wanted)?),
        None => None,
    };
    let names = table.name_columns(&choice.names, chosen_id)?;
    let mut id = chosen_id;
    if id.is_none() {
        id = table.id_column(&names)?;
        // Names under a heading that we do not know are not dropped in silence.
        if names.is_empty() && id.is_none_or(|id| table.may_have_names_beside(id)) {
            return Err(table.unclear());
        }
    }

    let (read, others): (Vec<usize>, Vec<usize>) =
        table.used_columns().partition(|column| Some(*column) == id || names.contains(column));
    if let Some(column) = table.repeated_heading(&read, &others) {
        return Err(BadSheet::SecondList { column: column + 1 });
    }
    let other_ids = others.into_iter().filter(|&column| table.is_other_id(column)).collect();
    Ok(Columns { header, first, id, names, other_ids })
}

/// The index of the row with a heading that we know, or that the user has named.
pub fn known_header(rows: &[SheetRow], choice: &ColumnChoice) -> Option<usize> {
    let known =
        [&ID_HEADINGS[..], &NAME_HEADINGS, &GIVEN_NAME_HEADINGS, &SURNAME_HEADINGS].concat();
    let chosen: Vec<String> =
        choice.id.iter().chain(&choice.names).map(|name| heading(name)).collect();
    let is_heading = |cell: &String| {
        let spelled = heading(cell);
        known.contains(&&*spelled)
            || (cell.contains(char::is_alphabetic) && chosen.contains(&spelled))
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

struct RosterTable<'a> {
    header: Option<&'a SheetRow>,
    /// The rows below the header. A few may be no students.
    rows: &'a [SheetRow],
}

impl RosterTable<'_> {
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

    /// Finds the first column under each of these headings, in the order of the headings.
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
        let different: FxHashSet<&str> = cells.iter().copied().collect();
        2 * different.len() > cells.len()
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
        if let Some(column) = headed.into_iter().find(is_candidate) {
            return Ok(Some(column));
        }
        // Under "id", even 1, 2, 3 are the students' numbers.
        if let Some(column) = self.headed(&ID_HEADINGS).pop() {
            return Ok(Some(column));
        }
        let numbers: Vec<usize> = self
            .used_columns()
            .filter(|column| is_candidate(column) && self.may_hold_ids(*column))
            .collect();
        let has_header = self.header.is_some();
        match numbers[..] {
            [] if !has_header && names.is_empty() => Ok(self.used_columns().next()),
            [] => Ok(None),
            [only] if !has_header => Ok(Some(only)),
            _ => Err(self.unclear()),
        }
    }

    /// Under a header, a column of short numbers, decimals or fractions is taken for marks.
    fn may_hold_ids(&self, column: usize) -> bool {
        let may_be_mark = |cell: &str| cell.len() < MIN_ID_LENGTH || cell.contains(['.', '%', '/']);
        let is_number = |cell: &str| is_id(cell) && (self.header.is_none() || !may_be_mark(cell));
        self.mostly(column, is_number) && self.varies(column) && !self.is_other_id(column)
    }

    fn may_have_names_beside(&self, id: usize) -> bool {
        self.used_columns()
            .any(|column| column != id && self.is_words(column) && !self.is_other_id(column))
    }

    /// Finds the first of the `others` that has the heading of a column that is `read`.
    fn repeated_heading(&self, read: &[usize], others: &[usize]) -> Option<usize> {
        let titles: Vec<&str> = read.iter().map(|&column| self.title(column)).collect();
        others.iter().copied().find(|&column| {
            let title = self.title(column);
            !title.is_empty() && titles.contains(&title)
        })
    }

    fn name_columns(&self, wanted: &[String], id: Option<usize>) -> Result<Vec<usize>, BadSheet> {
        if !wanted.is_empty() {
            wanted.iter().map(|name| self.chosen(name)).collect()
        } else if self.header.is_some() {
            Ok(self.headed_names())
        } else {
            self.plain_names(id)
        }
    }

    fn headed_names(&self) -> Vec<usize> {
        let given = self.headed(&GIVEN_NAME_HEADINGS);
        let surname = self.headed(&SURNAME_HEADINGS);
        let whole = self.headed(&NAME_HEADINGS).into_iter().find(|&at| !self.mostly(at, is_id));
        let mut parts = match whole {
            // Beside "Surname", "Name" is the given name.
            Some(at) if given.is_empty() && heading(self.title(at)) == "name" => {
                [vec![at], surname].concat()
            }
            Some(at) => vec![at],
            None => [given, surname].concat(),
        };
        // A Chinese name has its surname first.
        if parts.iter().all(|&column| self.mostly(column, |cell| cell.chars().all(is_chinese))) {
            parts.reverse();
        }
        parts
    }

    /// A list with no headings has a name in one column, or in two if it has nothing else.
    fn plain_names(&self, id: Option<usize>) -> Result<Vec<usize>, BadSheet> {
        let words: Vec<usize> =
            self.used_columns().filter(|&at| Some(at) != id && self.is_words(at)).collect();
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

    /// Finds the column that the user has named, by its number from 1 or by its heading.
    fn chosen(&self, wanted: &str) -> Result<usize, BadSheet> {
        let wanted_heading = heading(wanted);
        let column = match wanted.trim().parse::<usize>() {
            Ok(number) if number > 0 => Some(number - 1),
            _ if wanted_heading.is_empty() => None,
            _ => self.headed(&[&wanted_heading]).pop(),
        };
        match column {
            Some(column) if !self.cells(column).is_empty() => Ok(column),
            _ => Err(BadSheet::NoSuchColumn { wanted: wanted.into(), columns: self.samples() }),
        }
    }

    fn samples(&self) -> Vec<ColumnSample> {
        let mut samples = Vec::new();
        for column in self.used_columns() {
            let title = self.title(column);
            let text = if title.is_empty() { self.cells(column)[0] } else { title };
            samples.push(ColumnSample { number: column + 1, text: text.to_owned() });
        }
        samples
    }

    fn unclear(&self) -> BadSheet {
        BadSheet::UnclearColumns(self.samples())
    }
}

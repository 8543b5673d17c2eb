//! Whose a file is, by its path: first by the uploader that a course system states, and then by
//! the outermost whole name or whole identifier in it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Student;
use super::course_systems::{Uploader, system_name};
use super::names::{Kind, Word, begins_with_work_word, ends_with_work_word, spelling, words};
use crate::notation::is_digits;

/// No name or identifier has more words.
const MAX_WORDS: usize = 12;
/// A shorter number may be that of a course or a year.
const LONG_NUMBER: usize = 5;
/// A number with fewer digits may be that of a lab, a copy or a day.
const SHORT_NUMBER: usize = 3;
/// Fewer letters before a number may be part of it, as in s2026001.
const SHORTEST_WORD: usize = 3;
/// A shorter name may stand inside another word by chance, as Eve does in "eleven".
const SHORTEST_HIDDEN_NAME: usize = 5;
/// No file's name has a longer word that a person typed.
const LONGEST_WORD: usize = 64;
const LONGEST_EXTENSION: usize = 5;

/// A student's position in the roster, from 0.
pub type StudentIndex = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    /// A course system states this uploader, or the path names this student alone.
    Named(StudentIndex),
    /// Another student has the same name in another order.
    Likely(StudentIndex),
    Nobody,
    /// The path names two students, or a name that two of them have.
    Between(StudentIndex, StudentIndex),
    /// The path has this student's name, and a number that is not in the class.
    StrangeNumber(StudentIndex),
}

impl Owner {
    pub fn student(self) -> Option<StudentIndex> {
        match self {
            Self::Named(student) | Self::Likely(student) => Some(student),
            _ => None,
        }
    }
}

/// The students whom one name or number in a path may mean.
pub struct Mention {
    pub students: Vec<StudentIndex>,
    /// Those of them who write it just so.
    exactly: Vec<StudentIndex>,
    is_name: bool,
    /// False for what may be there by chance: a short number, or a login that is only a word.
    pub is_sure: bool,
}

/// What the parts of a path say.
#[derive(Default)]
struct PathMatches {
    /// The owner is among the students of every one of these.
    mentions: Vec<Mention>,
    has_strange_number: bool,
}

pub struct ClassIndex {
    ids: FxHashMap<String, Vec<StudentIndex>>,
    /// Each name in every order that keeps its given names together.
    names: FxHashMap<String, Vec<StudentIndex>>,
    /// Each student's name, word by word, with the surname last if a comma showed which it is.
    written: Vec<Vec<String>>,
    /// How many digits the students' numbers have, where those are long.
    number_lengths: Vec<usize>,
}

impl ClassIndex {
    pub fn new<'a>(students: impl Iterator<Item = &'a Student>) -> Self {
        let mut class = Self {
            ids: FxHashMap::default(),
            names: FxHashMap::default(),
            written: Vec::new(),
            number_lengths: Vec::new(),
        };
        for (place, student) in students.enumerate() {
            let ids = student.other_ids.iter().chain([&student.id]).map(String::as_str);
            // An address is often given by what stands before its @.
            for id in ids.flat_map(|id| [id, id.split('@').next().unwrap_or(id)]) {
                add(&mut class.ids, spelling(&words(id)), place);
            }
            if student.id.len() >= LONG_NUMBER && is_digits(&student.id) {
                class.number_lengths.push(student.id.len());
            }
            let (surname, given) = student.name.split_once(',').unwrap_or(("", &student.name));
            let mut name = words(&format!("{given} {surname}"));
            name.truncate(MAX_WORDS);
            for _ in 0..name.len() {
                add(&mut class.names, spelling(&name), place);
                name.rotate_left(1);
            }
            class.written.push(name.into_iter().map(|word| word.written).collect());
        }
        class.number_lengths.sort_unstable();
        class.number_lengths.dedup();
        class
    }

    /// `path` is the names of the folders that only some files are in, and then the file's own.
    pub fn owner(&self, path: &[String]) -> Owner {
        for system in path.iter().filter_map(|name| system_name(name)) {
            match self.uploaders(&system.uploader)[..] {
                [] => {}
                [only] => return Owner::Named(only),
                [one, other, ..] => return Owner::Between(one, other),
            }
        }
        let mut matches = PathMatches::default();
        for (depth, name) in path.iter().enumerate() {
            let system = system_name(name);
            let own_name = system.as_ref().map_or(&**name, |system| system.own_name);
            let is_outermost = depth == 0 && system.is_none();
            self.read_freely(&words(without_extension(own_name)), is_outermost, &mut matches);
            // A student who renames a friend's zip has handed it in, whatever is inside.
            let is_sure = matches.mentions.iter().any(|mention| mention.is_sure);
            if is_sure && matches!(matches.owner(), Owner::Named(_)) {
                break;
            }
        }
        matches.owner()
    }

    /// Every name and number of a student in the name of one file or folder, even among other words.
    pub fn mentions_in(&self, name: &str) -> Vec<Mention> {
        let mut mentions = Vec::new();
        let mut typed = name;
        if let Some(system) = system_name(name) {
            let students = self.uploaders(&system.uploader);
            if !students.is_empty() {
                mentions.push(Mention::by_name(students));
                typed = system.own_name;
            }
        }
        let words = words(without_extension(typed));
        let mut end_of_longest = 0;
        for start in 0..words.len() {
            match self.longest_mention(&words, start) {
                Some((end, mention)) if end > end_of_longest => {
                    end_of_longest = end;
                    let is_number = words[start].kind == Kind::Digits
                        && words[start].plain.len() >= SHORT_NUMBER;
                    if mention.is_sure || (is_number && is_whole(&words, start..end)) {
                        mentions.push(mention);
                    }
                }
                None if start >= end_of_longest => mentions.extend(self.name_inside(&words[start])),
                _ => {}
            }
        }
        mentions
    }

    /// The longest name inside one word, as in `myannleehomework`.
    fn name_inside(&self, word: &Word) -> Option<Mention> {
        let letters = &word.plain;
        if word.kind != Kind::Letters || letters.len() > LONGEST_WORD {
            return None;
        }
        for length in (SHORTEST_HIDDEN_NAME..letters.len()).rev() {
            for start in 0..=letters.len() - length {
                let part = letters.get(start..start + length);
                if let Some(students) = part.and_then(|part| self.names.get(part)) {
                    return Some(Mention::by_name(students.clone()));
                }
            }
        }
        None
    }

    /// Whether a student's name is anywhere in a path, even inside other words.
    pub fn has_name_of(&self, student: StudentIndex, path: &[String]) -> bool {
        let text = spelling(&words(&path.join("/")));
        self.names.iter().any(|(name, students)| students.contains(&student) && text.contains(name))
    }

    /// Whether a name is about one student through and through, as a course's folder is not.
    pub fn is_a_students_folder(&self, name: &str) -> bool {
        let mut matches = PathMatches::default();
        let words = words(without_extension(name));
        self.read_freely(&words, false, &mut matches);
        // The short number in "CS 101" may be a student's too.
        system_name(name).is_some()
            || self.mention(&words).is_some()
            || matches.mentions.iter().any(|mention| mention.is_sure)
    }

    /// The students on the roster who may be this uploader.
    fn uploaders(&self, uploader: &Uploader) -> Vec<StudentIndex> {
        let with_id = |id: &str| self.ids.get(&spelling(&words(id))).cloned().unwrap_or_default();
        let (mut named, numbered) = match *uploader {
            Uploader::Blackboard { title_and_user } => {
                let endings =
                    title_and_user.match_indices('_').map(|(at, _)| with_id(&title_and_user[at..]));
                return endings
                    .into_iter()
                    .find(|students| !students.is_empty())
                    .unwrap_or_default();
            }
            Uploader::Canvas { name, id } => match self.mention(&words(name)) {
                Some(mention) => (mention.students, with_id(id)),
                None => return with_id(id),
            },
            Uploader::Moodle { name, participant } => match self.mention(&words(name)) {
                Some(mention) if !mention.exactly.is_empty() => {
                    (mention.exactly, with_id(participant))
                }
                mention => (mention.map_or(Vec::new(), |it| it.students), with_id(participant)),
            },
        };
        // The number tells apart two students of one name.
        if named.iter().any(|student| numbered.contains(student)) {
            named.retain(|student| numbered.contains(student));
        }
        named
    }

    /// Takes the longest names and identifiers among words that a person has typed.
    fn read_freely(&self, words: &[Word], is_outermost: bool, matches: &mut PathMatches) {
        let mut end_of_longest = 0;
        for start in 0..words.len() {
            let Some((end, mention)) = self.longest_mention(words, start) else {
                let is_like_ours = words[start].kind == Kind::Digits
                    && self.number_lengths.contains(&words[start].plain.len());
                matches.has_strange_number |= is_like_ours && start >= end_of_longest;
                continue;
            };
            if end <= end_of_longest {
                continue;
            }
            end_of_longest = end;
            let is_telling = match &words[start..end] {
                [number] if number.kind == Kind::Digits && number.plain.len() < LONG_NUMBER => {
                    number.plain.len() >= SHORT_NUMBER || (is_outermost && start == 0)
                }
                _ => true,
            };
            if is_telling && is_whole(words, start..end) {
                matches.mentions.push(mention);
            }
        }
    }

    /// The longest name or identifier that begins with this word, and where it ends.
    fn longest_mention(&self, words: &[Word], start: usize) -> Option<(usize, Mention)> {
        for end in (start + 1..=words.len().min(start + MAX_WORDS)).rev() {
            if let Some(mention) = self.mention(&words[start..end])
                && is_one_piece(&words[start..end])
            {
                return Some((end, mention));
            }
        }
        None
    }

    /// The students for whom these words are a whole identifier or a whole name.
    fn mention(&self, words: &[Word]) -> Option<Mention> {
        let spelling = spelling(words);
        // A spreadsheet drops the zeros in front of a number.
        let by_id =
            self.ids.get(&spelling).or_else(|| self.ids.get(spelling.trim_start_matches('0')));
        let mut by_name = self.names.get(&spelling).cloned().unwrap_or_default();
        let is_written_so = |place: &StudentIndex| {
            self.written[*place].iter().eq(words.iter().map(|word| &word.written))
        };
        // 林王 is not 王林, though Moodle's "林 王" is.
        if words.iter().skip(1).all(|word| word.kind == Kind::Chinese && word.gap.is_empty())
            && words.first()?.kind == Kind::Chinese
        {
            by_name.retain(is_written_so);
        }
        let exactly = by_name.iter().copied().filter(is_written_so).collect();
        let mut students = [by_id.cloned().unwrap_or_default(), by_name].concat();
        students.sort_unstable();
        students.dedup();
        if students.is_empty() {
            return None;
        }
        let is_name = by_id.is_none();
        let has_digit = words.iter().any(|word| word.kind == Kind::Digits);
        let is_sure = is_name || (has_digit && spelling.len() >= LONG_NUMBER);
        Some(Mention { students, exactly, is_name, is_sure })
    }
}

impl Mention {
    fn by_name(students: Vec<StudentIndex>) -> Self {
        Self { students, exactly: Vec::new(), is_name: true, is_sure: true }
    }
}

impl PathMatches {
    fn owner(&self) -> Owner {
        let Some(first) = self.mentions.first() else { return Owner::Nobody };
        let mut fitting = first.students.clone();
        for mention in &self.mentions {
            let so_far = fitting[0];
            fitting.retain(|place| mention.students.contains(place));
            if fitting.is_empty() {
                return Owner::Between(so_far, mention.students[0]);
            }
        }
        if self.has_strange_number && self.mentions.iter().all(|mention| mention.is_name) {
            return Owner::StrangeNumber(fitting[0]);
        }
        let exact = Vec::from_iter(fitting.iter().filter(|place| first.exactly.contains(place)));
        match (&fitting[..], &exact[..]) {
            (&[only], _) => Owner::Named(only),
            (_, &[&only]) => Owner::Likely(only),
            _ => Owner::Between(fitting[0], fitting[1]),
        }
    }
}

fn add(index: &mut FxHashMap<String, Vec<StudentIndex>>, spelling: String, place: StudentIndex) {
    if !spelling.is_empty() {
        let places = index.entry(spelling).or_default();
        if !places.contains(&place) {
            places.push(place);
        }
    }
}

fn without_extension(name: &str) -> &str {
    let is_extension = |last: &str| {
        last.len() <= LONGEST_EXTENSION && last.starts_with(|c: char| c.is_ascii_alphabetic())
    };
    name.rsplit_once('.').filter(|(_, last)| is_extension(last)).map_or(name, |(stem, _)| stem)
}

/// The 1 and the 2 of `1_2` are not the number 12. A long number may be written in groups.
fn is_one_piece(words: &[Word]) -> bool {
    words.len() == 1
        || words.iter().any(|word| word.kind != Kind::Digits)
        || words.iter().skip(1).all(|word| word.gap != "_") && spelling(words).len() >= LONG_NUMBER
}

/// Whether these words are not part of a longer name or number.
fn is_whole(words: &[Word], span: Range<usize>) -> bool {
    let (before, own, after) = (&words[..span.start], &words[span.clone()], &words[span.end..]);
    let (first, last) = (&own[0], &own[own.len() - 1]);
    before
        .last()
        .is_none_or(|next| is_border(own, first, &first.gap, next, ends_with_work_word(before)))
        && after
            .first()
            .is_none_or(|next| is_border(own, last, &next.gap, next, begins_with_work_word(after)))
}

/// Whether `gap` parts the word `next` from `own`, whose word on that side is `edge`.
fn is_border(own: &[Word], edge: &Word, gap: &str, next: &Word, is_work_word: bool) -> bool {
    let has_digits = own.iter().any(|word| word.kind == Kind::Digits);
    if (edge.kind == Kind::Chinese) != (next.kind == Kind::Chinese) {
        true
    } else if has_digits {
        // The 101 of CS101 and the 1234 of s1234 are nobody's. The number in hw2026001 is.
        let is_long_number = edge.kind == Kind::Digits && edge.plain.len() >= LONG_NUMBER;
        !gap.is_empty() || (is_long_number && (is_work_word || next.plain.len() >= SHORTEST_WORD))
    } else if next.kind == Kind::Digits || is_work_word {
        true
    } else if edge.kind == Kind::Chinese {
        !gap.is_empty()
    } else {
        // "Ann Lee" is whole in "Ann Lee_essay", but not in "Mary Ann Lee" or "Ann_Lee_Smith".
        let may_join_a_name = [" ", "-", "'", "’", ", ", ". "].contains(&gap);
        own.len() > 1 && !may_join_a_name && own[1..].iter().all(|word| word.gap != gap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A class is `id=name=other id`, with commas between students.
    fn owner(class: &str, path: &str) -> Option<StudentIndex> {
        let student = |text: &str| {
            let mut parts = text.split('=').map(str::to_owned);
            let (id, name) = (parts.next().unwrap(), parts.next().unwrap_or_default());
            Student { id, name, other_ids: parts.collect() }
        };
        let students = Vec::from_iter(class.split(',').map(student));
        let path = Vec::from_iter(path.split('/').map(str::to_owned));
        ClassIndex::new(students.iter()).owner(&path).student()
    }

    #[test]
    fn a_whole_name_or_identifier_decides() {
        let lees = "2026001=Ann Lee=31001,2026002=Mary Ann Lee=31002=ml2,51231=Bo Xu";
        for (class, path, place) in [
            (lees, "Mary Ann Lee_51231_assignsubmission_file_/out.txt", 1),
            (lees, "Ann Lee_51231_assignsubmission_file_out.txt", 0),
            (lees, "leemaryann_LATE_31002_51231_out-1.txt", 1),
            (lees, "leeann_31001_text.html", 0),
            (lees, "Lab 3_ml2_attempt_2026-09-14-23-11-05_out.txt", 1),
            (lees, "Bo Xu/leeann_31001_88410_2026002.txt", 0),
            (lees, "hw2026001.txt", 0),
            (lees, "Ann Lee/Bo Xu.txt", 0),
            (lees, "AnnLee_lab3.txt", 0),
            (lees, "Lee, Ann - essay.txt", 0),
            ("=Li Wei,=Wei Li", "Wei Li/out.txt", 1),
            ("=Li Wei,=Wei Li", "Li Wei_7_assignsubmission_file/out.txt", 0),
            ("101=Li Wei,102=Li Wei", "Li Wei/102.txt", 1),
            ("1,2,3", "2_lab3.txt", 1),
            ("1,2,3", "2/out-1.txt", 1),
            ("7,12", "007.txt", 0),
            ("=Jürgen Müller", "Jurgen_Muller.txt", 0),
            ("=Müller", "Mu\u{308}ller.txt", 0),
            ("1234,s1234", "s1234.txt", 1),
            ("2026001=王伟,2026002=王伟明", "2026001_王伟_实验3/输出.txt", 0),
            ("2026001=王伟,2026002=王伟明", "二班王伟明实验三.txt", 1),
            ("=王伟", "伟 王_7_assignsubmission_file/a.txt", 0),
        ] {
            assert_eq!(owner(class, path), Some(place), "{path}");
        }
    }

    #[test]
    fn a_part_or_a_conflict_decides_nothing() {
        for (class, path) in [
            ("=Ann Lee", "Mary Ann Lee_51231_assignsubmission_file_/out.txt"),
            ("=Ann Lee", "Mary_Ann_Lee.txt"),
            ("=Ann Lee", "Ann Lee-Smith.txt"),
            ("=Ann Lee,=Bo Xu", "Ann Lee + Bo Xu.txt"),
            ("101,103", "CS 101/103.txt"),
            ("=Li Wei,=Wei Li", "liwei_31002_88410_out.txt"),
            ("1,2,3", "lab_3_2026_out.txt"),
            ("=Eve", "Eve_Smith.txt"),
            ("1,2,3", "Ann_lab3.txt"),
            ("1,2,3", "Ann/1.txt"),
            ("9,14", "Lab 3_jdoe7_attempt_2026-09-14-23-11-05_out.txt"),
            ("101", "CS101/out.txt"),
            ("1234", "s1234.txt"),
            ("2026001=王伟", "2026099王伟明.txt"),
            ("2026001=王伟", "2026099王伟.txt"),
            ("2026001=王伟", "20260012.txt"),
            ("=王林", "林王.txt"),
            ("=王伟", "汪伟.txt"),
        ] {
            assert_eq!(owner(class, path), None, "{path}");
        }
    }
}

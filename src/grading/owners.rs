//! Whose a file is, by the number or the name in its path.

use super::Task;

#[derive(Clone, Copy, PartialEq)]
pub enum Unowned {
    Nobody,
    /// The places of two of the students that it could belong to.
    Between(usize, usize),
}

/// Runs of digits, runs of letters, and each Chinese character, in lower case.
fn words(text: &str) -> Vec<String> {
    let chars = Vec::from_iter(text.to_lowercase().chars());
    let is_spaced = |c: &char| c.is_alphabetic() && *c < '\u{2e80}';
    let runs = chars.chunk_by(|a, b| {
        (a.is_ascii_digit() && b.is_ascii_digit()) || (is_spaced(a) && is_spaced(b))
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// Whether some of the path's words in a row spell these, with or without their gaps.
fn spells(path: &[String], wanted: &[String]) -> bool {
    let (wanted, is_number) =
        (wanted.concat(), wanted.len() == 1 && wanted[0].parse::<u128>().is_ok());
    let from = |start: usize| {
        let mut rest = &*wanted;
        for word in path[start..].iter().take(if is_number { 1 } else { usize::MAX }) {
            match rest.strip_prefix(word) {
                Some("") => return true,
                Some(shorter) => rest = shorter,
                None => break,
            }
        }
        false
    };
    (0..path.len()).any(from)
}

/// Knows each student's number and name as words.
pub struct Register(Vec<(Vec<String>, Vec<String>)>);

impl Register {
    pub fn new(tasks: &[Task]) -> Self {
        Self(
            tasks.iter().map(|task| (words(&task.student.id), words(&task.student.name))).collect(),
        )
    }

    pub fn owner(&self, path: &str) -> Result<usize, Unowned> {
        let path = words(path);
        let those = |fits: &dyn Fn(&Vec<String>, &Vec<String>) -> bool| {
            Vec::from_iter((0..self.0.len()).filter(|&at| fits(&self.0[at].0, &self.0[at].1)))
        };
        let mut by_id = those(&|id, _| spells(&path, id));
        if by_id.is_empty() {
            // A spreadsheet drops the zeros in front of a number.
            by_id = those(&|id, _| {
                id.len() == 1
                    && path
                        .iter()
                        .any(|word| word.starts_with('0') && word.trim_start_matches('0') == id[0])
            });
        }
        let named = those(&|_, name| {
            spells(&path, name)
                || spells(&path, &Vec::from_iter(name.iter().rev().cloned()))
                    && name.len() == 2
                    && name[0].is_ascii()
        });
        let name = |at: usize| self.0[at].1.concat();
        let is_part_of_another = |at: usize| {
            named.iter().any(|&other| name(other) != name(at) && name(other).contains(&name(at)))
        };
        let by_name = Vec::from_iter(named.iter().copied().filter(|&at| !is_part_of_another(at)));
        let by_both = Vec::from_iter(by_id.iter().copied().filter(|at| by_name.contains(at)));
        match if by_both.is_empty() { [by_id, by_name].concat() } else { by_both }[..] {
            [] => Err(Unowned::Nobody),
            [only] => Ok(only),
            [one, other, ..] => Err(Unowned::Between(one, other)),
        }
    }
}

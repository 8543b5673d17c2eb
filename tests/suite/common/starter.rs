//! Starters with their functions written, as a student would leave them.

use super::run;

pub const STAGES: [&str; 6] = ["Push", "Pop", "Move", "Feasible", "NextDirection", "Search"];

/// What the tests need to know of one of the lab's languages.
pub struct Dialect {
    pub file: &'static str,
    listing: &'static str,
    /// The six functions of the model answer, with an empty line between each two.
    pub answer: &'static str,
}

pub const C: Dialect =
    Dialect { file: "tour.c", listing: "c", answer: include_str!("../../data/lab/answer.c") };
pub const PYTHON: Dialect = Dialect {
    file: "tour.py",
    listing: "python",
    answer: include_str!("../../data/lab/answer.py"),
};

/// The stage whose function this line begins.
pub fn stage_begun_by(line: &str) -> Option<&'static str> {
    let is_head = ["void ", "Spot ", "int ", "def "].iter().any(|word| line.starts_with(word));
    STAGES.into_iter().find(|stage| is_head && line.contains(&format!(" {stage}(")))
}

impl Dialect {
    pub fn starter(&self, options: &str) -> String {
        run(&format!("lab --listing {} --source {options}", self.listing)).out
    }

    pub fn solved(&self, options: &str) -> String {
        with_functions(&self.starter(options), self.answer)
    }
}

/// Puts each function in the place of the one with its name. A helper goes before the next of those.
pub fn with_functions(program: &str, functions: &str) -> String {
    let mut program = program.to_owned();
    let mut text = String::new();
    for function in functions.trim_end().split("\n\n") {
        text += function;
        let Some(stage) = function.lines().find_map(stage_begun_by) else {
            text += "\n\n";
            continue;
        };
        let head = program.lines().find(|line| stage_begun_by(line) == Some(stage)).unwrap();
        let begins = program.find(head).unwrap();
        let ends = begins + program[begins..].find("\n\n").unwrap();
        program.replace_range(begins..ends, &std::mem::take(&mut text));
    }
    program
}

/// Replaces text that stands in the program exactly once.
#[track_caller]
pub fn edited(program: &str, old: &str, new: &str) -> String {
    assert_eq!(program.matches(old).count(), 1, "{old}");
    program.replace(old, new)
}

//! Finds each student of a new roster among those who were given a task before.

use rustc_hash::FxHashMap;

use super::{Student, Task};

/// The tasks that earlier runs into a folder gave out.
#[derive(Default)]
pub struct GivenTasks {
    pub current: Vec<Task>,
    /// Those of students who have left the roster, and may come back.
    pub former: Vec<Task>,
}

/// A student of the new roster, with the task that they were given before, if any.
pub struct Enrolled {
    pub student: Student,
    pub earlier: Option<Task>,
}

pub struct ClassChanges {
    /// In the roster's order.
    pub enrolled: Vec<Enrolled>,
    /// The tasks of the students who were on the last roster, and are not on this one.
    pub gone: Vec<Task>,
    /// The tasks of those who had left before that.
    pub still_gone: Vec<Task>,
}

impl ClassChanges {
    /// The surest matches are made first. A name comes before a number, since two students may have
    /// had each other's numbers.
    pub fn new(students: Vec<Student>, given: GivenTasks) -> Self {
        let mut enrolled = Vec::new();
        for student in students {
            enrolled.push(Enrolled { student, earlier: None });
        }
        let mut gone = given.current;
        let mut still_gone = given.former;

        let is_unchanged =
            |now: &Student, was: &Student| now.name == was.name && now.is_same_as(was);
        hand_back(&mut enrolled, &mut gone, is_unchanged);
        hand_back(&mut enrolled, &mut still_gone, is_unchanged);
        hand_back_by_name(&mut enrolled, &mut gone);
        hand_back_by_name(&mut enrolled, &mut still_gone);
        hand_back(&mut enrolled, &mut gone, Student::is_same_as);
        hand_back(&mut enrolled, &mut still_gone, Student::is_same_as);
        Self { enrolled, gone, still_gone }
    }

    /// The tasks that are kept for students who are not on the roster.
    pub fn former(&self) -> impl Iterator<Item = &Task> {
        self.gone.iter().chain(&self.still_gone)
    }
}

/// Moves a task to each student who has none yet, and is its owner by this test.
fn hand_back(
    enrolled: &mut [Enrolled],
    tasks: &mut Vec<Task>,
    is_owner: impl Fn(&Student, &Student) -> bool,
) {
    for entry in enrolled.iter_mut().filter(|entry| entry.earlier.is_none()) {
        if let Some(at) = tasks.iter().position(|task| is_owner(&entry.student, &task.student)) {
            entry.earlier = Some(tasks.remove(at));
        }
    }
}

/// A name decides only if one student and one task are left with it.
fn hand_back_by_name(enrolled: &mut [Enrolled], tasks: &mut Vec<Task>) {
    let unmatched = enrolled.iter().filter(|entry| entry.earlier.is_none());
    let students_named = count_names(unmatched.map(|entry| &entry.student));
    let tasks_named = count_names(tasks.iter().map(|task| &task.student));
    hand_back(enrolled, tasks, |now, was| {
        now.name == was.name
            && !now.name.is_empty()
            && students_named[&now.name] == 1
            && tasks_named[&now.name] == 1
    });
}

fn count_names<'a>(students: impl Iterator<Item = &'a Student>) -> FxHashMap<String, usize> {
    let mut counts = FxHashMap::default();
    for student in students {
        *counts.entry(student.name.clone()).or_default() += 1;
    }
    counts
}

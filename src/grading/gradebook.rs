//! Marks each student's files against their own task.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::owners::Register;
use super::{Task, Unowned};
use crate::engine::{Budget, Search, Square, first_tour, work};
use crate::grading::{Assignment, Mark, Marker, ReadOptions, Remark, Verdict, gather, mark_file};
use crate::notation::decode_path;

/// One for each task, in their order.
pub struct Grade {
    /// The file that the mark is about.
    pub file: Option<PathBuf>,
    pub mark: Mark,
    /// The place of the other student whose task gives this tour.
    pub copied_from: Option<usize>,
}

/// Also gives the files that are nobody's.
pub fn grade(
    tasks: &[Task],
    paths: &[PathBuf],
    reading: ReadOptions,
) -> (Vec<Grade>, Vec<(PathBuf, Unowned)>) {
    let (register, mut marker, mut strays) = (Register::new(tasks), Marker::default(), Vec::new());
    let missing = |_| Grade {
        file: None,
        mark: Mark::new(Verdict::Missing, Remark::NothingHandedIn),
        copied_from: None,
    };
    let mut grades = Vec::from_iter(tasks.iter().map(missing));
    for path in paths {
        let mut files = Vec::new();
        gather(path, &mut files);
        for file in files {
            let place = match owner(&register, path, &file) {
                Ok(place) => place,
                Err(why) => {
                    strays.push((file, why));
                    continue;
                }
            };
            let setup = tasks[place].setup;
            let assignment = Assignment {
                size: Some(setup.size),
                start: Some(setup.start),
                rules: setup,
                binds_order: true,
            };
            let mark = mark_file(&mut marker, &file, assignment, reading, false).mark;
            if weight(&mark) > weight(&grades[place].mark) {
                grades[place] = Grade { file: Some(file), mark, copied_from: None };
            }
        }
    }
    flag_copies(tasks, &mut grades);
    (grades, strays)
}

/// The folders above the one that was given are the teacher's, and their names mean nothing.
fn owner(register: &Register, given: &Path, file: &Path) -> Result<usize, Unowned> {
    let below = |folder: Option<&Path>| {
        decode_path(folder.and_then(|folder| file.strip_prefix(folder).ok()).unwrap_or(file))
    };
    let nearest = if given == file { given.parent() } else { Some(given) };
    match register.owner(&below(nearest)) {
        Err(Unowned::Nobody) => register.owner(&below(nearest.and_then(Path::parent))),
        owner => owner,
    }
}

/// A student's worst result counts. A file with none, such as the source, counts only if it is alone.
fn weight(mark: &Mark) -> (bool, bool, Verdict, bool) {
    (
        mark.verdict != Verdict::Missing,
        mark.verdict != Verdict::Unreadable,
        mark.verdict,
        mark.facts.matches == Some(false),
    )
}

fn flag_copies(tasks: &[Task], grades: &mut [Grade]) {
    let is_suspect =
        |grade: &Grade| grade.mark.facts.tour.is_some() && grade.mark.facts.matches != Some(true);
    let starts = Vec::from_iter(
        grades.iter().filter(|grade| is_suspect(grade)).map(|grade| grade.mark.facts.start),
    );
    let mut owners: FxHashMap<Vec<Square>, usize> = FxHashMap::default();
    for (place, task) in
        tasks.iter().enumerate().filter(|(_, task)| starts.contains(&Some(task.setup.start)))
    {
        let tour = Budget::untimed()
            .within(work::OPTIONAL_PART, |budget| first_tour(&Search::new(task.setup), budget));
        owners.extend(tour.ok().flatten().map(|tour| (tour.path().collect(), place)));
    }
    for (place, grade) in grades.iter_mut().enumerate().filter(|(_, grade)| is_suspect(grade)) {
        let owner = grade.mark.facts.tour.as_ref().and_then(|tour| owners.get(tour));
        grade.copied_from = owner.copied().filter(|&owner| owner != place);
    }
}

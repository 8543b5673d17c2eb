//! Marks each student's files against their own task. A file whose owner is in doubt marks nobody.

use super::Task;
use super::class_folders::{ClassDepth, class_depths};
use super::course_systems::system_name;
use super::owners::{ClassIndex, Owner, StudentIndex};
use crate::engine::{Budget, Setup, Square};
use crate::marking::{
    Assignment, BadZip, FileContent, FileKind, FileName, HandIn, Mark, Marker, ReadOptions, Remark,
    Verdict, mark_content,
};

/// What a file shows of a student's work, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum WorkShown {
    NoOutput,
    Unreadable,
    /// A log or a trace that is right as far as it goes.
    Unfinished,
    Wrong,
    OtherTour,
    OwnResult,
}

/// The groups of the summary.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Finished,
    OtherResult,
    NeedsLook,
    Missing,
}

pub struct MarkedFile {
    pub name: FileName,
    pub kind: FileKind,
    pub mark: Mark,
    work_shown: WorkShown,
}

pub struct Gradebook {
    pub tasks: Vec<Task>,
    /// There is one grade for each task, in the same order.
    pub grades: Vec<Grade>,
    pub unowned_files: Vec<UnownedFile>,
}

#[derive(Default)]
pub struct Grade {
    /// The first is the one that the mark is about.
    files: Vec<MarkedFile>,
    /// A tour in one of the files that another student's task gives.
    pub borrowed: Option<BorrowedTour>,
    /// A file that was not marked as this student's, though its path has their name or number.
    pub named_in: Option<FileName>,
    /// Whether a file that is nobody's holds the tour of this student's task.
    may_have_unowned_file: bool,
}

pub struct BorrowedTour {
    pub task_of: StudentIndex,
    pub file: FileName,
}

/// A file that is nobody's.
pub struct UnownedFile {
    pub name: FileName,
    pub why: Owner,
    /// The students whose tasks give its tours.
    pub solves: Vec<StudentIndex>,
    pub refusal: Option<BadZip>,
}

impl MarkedFile {
    fn new(name: &FileName, kind: FileKind, mut mark: Mark) -> Self {
        let is_own = mark.verdict.is_right() && mark.facts.matches == Some(true);
        let work_shown = match mark.verdict {
            _ if is_own => WorkShown::OwnResult,
            _ if kind != FileKind::Output => WorkShown::NoOutput,
            Verdict::Tour | Verdict::ClosedTour | Verdict::NoTour => WorkShown::OtherTour,
            Verdict::Wrong => WorkShown::Wrong,
            Verdict::Trace => WorkShown::Unfinished,
            Verdict::Unreadable | Verdict::Missing => WorkShown::Unreadable,
        };
        if work_shown == WorkShown::NoOutput {
            let tours = std::mem::take(&mut mark.facts.all_tours);
            mark = Mark::new(Verdict::Unreadable, Remark::OnlyNoOutput);
            mark.facts.all_tours = tours;
        }
        Self { name: name.clone(), kind, mark, work_shown }
    }

    /// Of two files with the student's own result, the one with the right count is judged.
    fn rank(&self) -> (WorkShown, bool, bool) {
        let count = self.mark.facts.is_count_right;
        (self.work_shown, count == Some(true), count.is_some())
    }
}

impl Grade {
    pub fn judged(&self) -> Option<&MarkedFile> {
        self.files.first()
    }

    pub fn verdict(&self) -> Verdict {
        let with_no_file =
            if self.may_have_a_file() { Verdict::Unreadable } else { Verdict::Missing };
        self.judged().map_or(with_no_file, |file| file.mark.verdict)
    }

    /// Whether anything points to a student who has no file of their own.
    fn may_have_a_file(&self) -> bool {
        self.may_have_unowned_file || self.named_in.is_some()
    }

    pub fn is_unfinished(&self) -> bool {
        self.judged().is_some_and(|file| file.work_shown == WorkShown::Unfinished)
    }

    /// What the student handed in, if none of it is a program's output.
    pub fn files_if_no_output(&self) -> &[MarkedFile] {
        if self.files.iter().all(|file| file.work_shown == WorkShown::NoOutput) {
            &self.files
        } else {
            &[]
        }
    }

    /// The student's other files with a result, where that is not the same as the judged one.
    pub fn other_results(&self) -> impl Iterator<Item = &MarkedFile> {
        let others = self.files.iter().skip(1);
        others.filter(|file| {
            (WorkShown::Unfinished..=WorkShown::OtherTour).contains(&file.work_shown)
                || file.mark.facts.is_count_right == Some(false)
        })
    }

    pub fn standing(&self) -> Standing {
        match self.judged().map(|file| file.work_shown) {
            None if !self.may_have_a_file() => Standing::Missing,
            _ if self.has_bad_count() => Standing::NeedsLook,
            Some(WorkShown::OwnResult) => Standing::Finished,
            Some(WorkShown::OtherTour) if self.borrowed.is_none() => Standing::OtherResult,
            _ => Standing::NeedsLook,
        }
    }

    /// Whether the count is wrong, or the student's own result has none. A tour that no plain search
    /// finds came from another method, whose count we cannot know.
    pub fn has_bad_count(&self) -> bool {
        let Some(MarkedFile { mark, work_shown, .. }) = self.judged() else { return false };
        match mark.facts.is_count_right {
            Some(is_right) => !is_right && mark.facts.order.is_some(),
            None => *work_shown == WorkShown::OwnResult && mark.verdict != Verdict::NoTour,
        }
    }
}

/// A file of the download, with what its path says of its owner.
struct SortedFile {
    owner: Owner,
    /// Every student whose name or number is in the path, in groups of those who share one.
    mentioned: Vec<Vec<StudentIndex>>,
    file: MarkedFile,
    refusal: Option<BadZip>,
}

pub fn grade(tasks: Vec<Task>, hand_in: &HandIn, reading: ReadOptions) -> Gradebook {
    let class = ClassIndex::new(tasks.iter().map(|task| &task.student));
    let mut marker = Marker::default();
    let mut files = Vec::new();
    let mut depths = class_depths(&class, &hand_in.names).into_iter();
    hand_in.each(&mut |name, content| {
        let Some(depth) = depths.next() else { return };
        let owner = class.owner(name.parts.get(depth.class..).unwrap_or_default());
        let refusal = if let FileContent::Refused(bad) = content { Some(bad) } else { None };
        let task = owner.student().map(|student| tasks[student].setup);
        let file = mark(&mut marker, name, content, task, reading);
        files.push(SortedFile { owner, mentioned: mentioned(&class, name, depth), file, refusal });
    });

    // A name among other words and the tour of that student's task are two witnesses. Such a file
    // is read once more, to be marked against that task.
    let mut unread = files.iter_mut();
    hand_in.each(&mut |name, content| {
        let Some(sorted) = unread.next() else { return };
        if matches!(sorted.owner, Owner::Named(_)) {
            return;
        }
        let is_named = |student: &StudentIndex| {
            sorted.mentioned.iter().any(|students| students.contains(student))
                || class.has_name_of(*student, &name.parts)
        };
        let solved = tasks_solved(&mut marker, &tasks, &sorted.file, None);
        let likely = sorted.owner.student().filter(|student| solved.contains(student));
        if let Some(student) = likely.or(solved.into_iter().find(is_named)) {
            sorted.owner = Owner::Named(student);
            sorted.file = mark(&mut marker, name, content, Some(tasks[student].setup), reading);
        }
    });
    hand_out(tasks, files, &mut marker)
}

/// Gives each file to its owner, and chooses the file that settles each student's mark.
fn hand_out(tasks: Vec<Task>, files: Vec<SortedFile>, marker: &mut Marker) -> Gradebook {
    let mut grades: Vec<Grade> = tasks.iter().map(|_| Grade::default()).collect();
    let mut unowned_files = Vec::new();
    for SortedFile { owner, mentioned, file, refusal } in files {
        for students in mentioned {
            // A name that the owner has too is explained, and points to nobody else.
            if owner.student().is_none_or(|owner| !students.contains(&owner)) {
                for student in students {
                    grades[student].named_in.get_or_insert_with(|| file.name.clone());
                }
            }
        }
        if let Some(student) = owner.student() {
            grades[student].files.push(file);
            continue;
        }
        let solves = tasks_solved(marker, &tasks, &file, None);
        for &student in &solves {
            grades[student].may_have_unowned_file = true;
        }
        unowned_files.push(UnownedFile { name: file.name, why: owner, solves, refusal });
    }
    for (student, grade) in grades.iter_mut().enumerate() {
        grade.files.sort_by_key(|file| (std::cmp::Reverse(file.rank()), file.kind));
        grade.borrowed = grade.files.iter().find_map(|file| {
            let solved = tasks_solved(marker, &tasks, file, Some(student));
            Some(BorrowedTour { task_of: *solved.first()?, file: file.name.clone() })
        });
    }
    Gradebook { tasks, grades, unowned_files }
}

/// In the course's folders, a short number such as that of "CS 101" means nobody.
fn mentioned(class: &ClassIndex, name: &FileName, depth: ClassDepth) -> Vec<Vec<StudentIndex>> {
    let mut groups = Vec::new();
    for (at, part) in name.parts.iter().enumerate() {
        for mention in class.mentions_in(part) {
            if mention.is_sure || at >= depth.course {
                groups.push(mention.students);
            }
        }
    }
    groups
}

/// `task` is `None` for a file that is nobody's.
fn mark(
    marker: &mut Marker,
    name: &FileName,
    content: FileContent,
    task: Option<Setup>,
    reading: ReadOptions,
) -> MarkedFile {
    let kind = FileKind::of_name(name);
    if !kind.is_text() && !name.is_word_file() {
        return MarkedFile::new(name, kind, Mark::new(Verdict::Unreadable, Remark::OnlyNoOutput));
    }
    let assignment = Assignment {
        size: task.map(|task| task.size),
        start: task.map(|task| task.start),
        rules: task.unwrap_or_default(),
        binds_order: task.is_some(),
        binds_strategy: task.is_some(),
        own_backoffs: task.and_then(|task| marker.origins.backoffs(task, reading.limits)),
    };
    let (marked, kind) = mark_content(marker, name, content, assignment, reading, false);
    let is_receipt = system_name(name.own_name()).is_some_and(|system| system.is_receipt);
    MarkedFile::new(name, if is_receipt { FileKind::Receipt } else { kind }, marked.into_mark())
}

/// Finds the students, other than a file's owner, whose tasks give its tours. The owner's own tour
/// with x and y swapped may be another's by chance, and counts as nobody's.
fn tasks_solved(
    marker: &mut Marker,
    tasks: &[Task],
    file: &MarkedFile,
    owner: Option<StudentIndex>,
) -> Vec<StudentIndex> {
    let mut gives = |student: StudentIndex, route: &[Square]| {
        let setup = tasks[student].setup;
        setup.start == route[0]
            && setup.size.area() == route.len()
            && marker.origins.gives(setup, route, &mut Budget::untimed()) == Some(true)
    };
    let mut solved = Vec::new();
    for route in &file.mark.facts.all_tours {
        let swapped: Vec<Square> = route.iter().map(|square| square.transposed()).collect();
        let is_own = owner.is_some_and(|owner| gives(owner, route) || gives(owner, &swapped));
        if !is_own {
            solved.extend((0..tasks.len()).rfind(|&student| gives(student, route)));
        }
    }
    solved
}

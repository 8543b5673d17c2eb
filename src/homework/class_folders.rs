//! Which folders and zips belong to the whole class, so that their names make nobody a file's owner.

use rustc_hash::FxHashMap;

use super::owners::{ClassIndex, StudentIndex};
use crate::marking::FileName;

/// A folder's number among all the folders of a download.
type FolderIndex = usize;

/// The students whose files a folder holds.
#[derive(Clone, Copy, PartialEq)]
enum Holders {
    Nobody,
    One(StudentIndex),
    Several,
}

/// How much of a file's path says nothing of whose it is.
#[derive(Clone, Copy)]
pub struct ClassDepth {
    /// This many folders are the course's, since every file is in them.
    pub course: usize,
    /// This many are the class's. They include the course's.
    pub class: usize,
}

/// Gives one answer for each file. A class monitor collects the work, and puts their own name on
/// the zip. So a folder that holds the files of several students is the class's, whatever its name.
pub fn class_depths(class: &ClassIndex, names: &[FileName]) -> Vec<ClassDepth> {
    let (folders_of, holders) = survey(class, names);
    let course = course_depth(class, names);
    let mut depths = Vec::new();
    for folders in folders_of {
        let deepest = folders.iter().rposition(|&folder| holders[folder] == Holders::Several);
        depths.push(ClassDepth { course, class: deepest.map_or(0, |at| at + 1).max(course) });
    }
    depths
}

/// Lists the folders that each file is in, the outermost first, and whose files each folder holds.
fn survey(class: &ClassIndex, names: &[FileName]) -> (Vec<Vec<FolderIndex>>, Vec<Holders>) {
    let mut known: FxHashMap<(Option<FolderIndex>, &str), FolderIndex> = FxHashMap::default();
    let mut holders = Vec::new();
    let mut named_for = Vec::new();
    let mut folders_of = Vec::new();
    for name in names {
        let mut folders = Vec::new();
        for part in &name.parts[..name.parts.len().saturating_sub(1)] {
            let folder = *known.entry((folders.last().copied(), part)).or_insert(holders.len());
            if folder == holders.len() {
                holders.push(Holders::Nobody);
                named_for.push(student_named(class, part));
            }
            folders.push(folder);
        }

        // Seen from outside, a file is that of the outermost student who is named on the way to it.
        let mut student = student_named(class, name.own_name());
        for &folder in folders.iter().rev() {
            holders[folder] = holders[folder].with(student);
            if holders[folder] != Holders::Several {
                student = named_for[folder].or(student);
            }
        }
        folders_of.push(folders);
    }
    (folders_of, holders)
}

/// Of two students with one name, this gives the first, which is enough to count them apart from others.
fn student_named(class: &ClassIndex, name: &str) -> Option<StudentIndex> {
    let mentions = class.mentions_in(name);
    let clearest = mentions.iter().min_by_key(|mention| (!mention.is_sure, mention.students.len()));
    clearest.map(|mention| mention.students[0])
}

impl Holders {
    fn with(self, student: Option<StudentIndex>) -> Self {
        match (self, student) {
            (_, None) => self,
            (Self::Nobody, Some(student)) => Self::One(student),
            (Self::One(known), Some(student)) if known == student => self,
            _ => Self::Several,
        }
    }
}

/// How many folders all the files are in. Those are the course's, unless one is plainly a student's
/// own, and the files do not name several: that is one student's work, marked by itself.
fn course_depth(class: &ClassIndex, names: &[FileName]) -> usize {
    let Some(first) = names.first() else { return 0 };
    let is_shared = |depth: usize| {
        names
            .iter()
            .all(|name| depth + 1 < name.parts.len() && name.parts[depth] == first.parts[depth])
    };
    let shared = (0..).take_while(|&depth| is_shared(depth)).count();
    let mut holders = Holders::Nobody;
    for name in names {
        holders = holders.with(class.owner(&name.parts[shared..]).student());
        if holders == Holders::Several {
            return shared;
        }
    }
    first.parts[..shared].iter().position(|name| class.is_a_students_folder(name)).unwrap_or(shared)
}

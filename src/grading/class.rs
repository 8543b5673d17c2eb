//! Marks many files, each within its own limits.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::{DirEntry, WalkDir};

use super::judge::{Assignment, AttemptSplitter, Mark, Marked, Marker, Remark, Verdict};
use super::read::{Source, Unreadable, read};
use crate::engine::{Budget, Limits};
use crate::notation::{Decoding, decode};

/// What a system leaves in a folder.
const LITTER: [&str; 3] = ["desktop.ini", "thumbs.db", "__macosx"];
const SOURCE_EXTENSIONS: [&str; 22] = [
    "adb", "bas", "c", "cc", "cpp", "cs", "cxx", "go", "h", "hpp", "hs", "java", "js", "kt", "lua",
    "m", "pas", "php", "py", "rb", "rs", "ts",
];
/// A table of moves is looked for in this much of a program.
const MOST_SOURCE_BYTES: u64 = 1 << 20;
const GRACE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct ReadOptions {
    pub limits: Limits,
    pub decoding: Decoding,
}

/// Each file has the whole time limit, so that a slow one costs the others nothing.
pub fn mark_all(
    paths: &[PathBuf],
    assignment: Assignment,
    reading: ReadOptions,
) -> Vec<(PathBuf, Mark)> {
    let (mut marker, mut marks) = (Marker::default(), Vec::new());
    for path in paths {
        let mut files = Vec::new();
        gather(path, &mut files);
        if files.is_empty() {
            marks.push((path.clone(), Mark::new(Verdict::Unreadable, Remark::EmptyFolder)));
        }
        for file in files {
            let marked = mark_file(&mut marker, &file, assignment, reading, false);
            marks.push((file, marked.mark));
        }
    }
    marks
}

pub fn mark_file(
    marker: &mut Marker,
    path: &Path,
    assignment: Assignment,
    ReadOptions { limits, decoding }: ReadOptions,
    is_replayed: bool,
) -> Marked {
    let mut budget = Budget::new(limits);
    let source = Source::open(path, &budget).map_err(|error| Unreadable::Io(error.into()));
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if SOURCE_EXTENSIONS.iter().any(|known| extension == *known) {
        let mut bytes = Vec::new();
        let read = |source: Source| {
            source
                .take(MOST_SOURCE_BYTES)
                .read_to_end(&mut bytes)
                .map_err(|error| Unreadable::Io(error.into()))
        };
        return match source.and_then(read) {
            Ok(_) => marker.advise_on_source(&decode(&bytes, decoding).0, assignment, &mut budget),
            Err(why) => marker.mark(assignment, Err(why), &mut budget),
        };
    }
    let mut splitter = AttemptSplitter::new(assignment, is_replayed);
    let coverage = source.and_then(|source| {
        read(source, decoding, assignment.size, &mut budget, &mut |item, budget| {
            splitter.take(item, budget)
        })
    });
    // What was read in time is still judged, in a moment more.
    if coverage.as_ref().is_ok_and(|coverage| coverage.is_cut_short) {
        budget = Budget::new(Limits { time: Some(GRACE), ..limits });
    }
    let attempts =
        coverage.map(|coverage| (splitter.finish(coverage.denies_tour, &mut budget), coverage));
    marker.mark(assignment, attempts, &mut budget)
}

/// A folder's files, in order of name and with those of its subfolders. Hidden files are passed
/// over, and so are pipes and links to folders, on which reading might never end.
pub fn gather(path: &Path, files: &mut Vec<PathBuf>) {
    // A Windows shell passes `*.txt` on as it is.
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    let matches = pattern.and_then(|pattern| glob::glob(&pattern.replace('[', "[[]")).ok());
    let matches = Vec::from_iter(
        matches.into_iter().flatten().flatten().filter(|found| is_work(found) && found.exists()),
    );
    if !matches.is_empty() {
        return matches.iter().for_each(|found| gather(found, files));
    }
    if path == Path::new("-") || !path.is_dir() {
        return files.push(path.to_owned());
    }
    let entries = WalkDir::new(path).sort_by_file_name().min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| is_work(entry.path())) {
        match entry.map(DirEntry::into_path) {
            Ok(found) if found.is_file() || !found.exists() => files.push(found),
            Ok(_) => {}
            // It is then reported as a file that cannot be read.
            Err(error) => files.extend(error.path().map(Path::to_owned)),
        }
    }
}

fn is_work(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with('.') && !LITTER.contains(&&*name)
}

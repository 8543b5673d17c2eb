//! Marks many files, each within its own limits.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;
use std::thread;

use super::judge::{Assignment, Mark, Marker, Remark, Verdict};
use super::read::{Found, Unreadable, read};
use crate::engine::{Budget, Limits, Size};

/// Each file has the whole time limit, so that a slow one costs the others nothing.
pub fn mark_all(paths: &[PathBuf], assignment: Assignment, limits: Limits) -> Vec<(PathBuf, Mark)> {
    let (mut marker, mut marks) = (Marker::new(assignment), Vec::new());
    for path in paths {
        let mut files = Vec::new();
        gather(path, &mut files);
        if files.is_empty() {
            marks.push((path.clone(), Mark::new(Verdict::Unreadable, Remark::EmptyFolder)));
        }
        for file in files {
            let mut budget = Budget::new(limits);
            let found = read_in_time(file.clone(), assignment.size, &budget);
            marks.push((file, marker.mark(found, &mut budget)));
        }
    }
    marks
}

/// Reads on another thread, since a pipe or a device may never answer.
fn read_in_time(
    path: PathBuf,
    size: Option<Size>,
    budget: &Budget,
) -> Result<Vec<Found>, Unreadable> {
    let ((sender, receiver), mut share) = (channel(), budget.share(1));
    let reader = move || {
        sender.send(match path.to_str() {
            Some("-") => read(io::stdin(), size, &mut share),
            _ => File::open(path)
                .map_err(Unreadable::Io)
                .and_then(|file| read(file, size, &mut share)),
        })
    };
    thread::Builder::new().spawn(reader).map_err(Unreadable::Io)?;
    receiver.recv_timeout(budget.time_left()).unwrap_or(Err(Unreadable::OutOfTime))
}

/// A folder's files, in order of name and with those of its subfolders. Hidden files are passed
/// over, and so are pipes and links to folders, on which reading might never end.
fn gather(path: &Path, files: &mut Vec<PathBuf>) {
    let Some(entries) = fs::read_dir(path).ok().filter(|_| path != Path::new("-")) else {
        return files.push(path.to_owned());
    };
    let visible =
        entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths
        .iter()
        .filter(|path| path.is_file() || !path.exists() || (path.is_dir() && !path.is_symlink()))
    {
        gather(path, files);
    }
}

//! Marks many files, each within its own limits.

use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::time::Duration;

use super::file_kind::FileKind;
use super::hand_in::{FileContent, FileName, HandIn};
use super::html::text_of_page;
use super::judge::{Assignment, Attempt, AttemptSplitter, Mark, Marked, Marker, Remark, Verdict};
use super::read::{Expected, Source, Unreadable, read};
use super::source_language::SourceLanguage;
use super::word::{MAX_WORD_FILE_BYTES, text_of_word_file};
use crate::engine::{Budget, Count, Limits};
use crate::notation::{Decoding, decode, decode_path};

/// Of a program or a web page, this much is read.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;
/// This much of a file shows whether it is a program's output.
const OPENING_BYTES: usize = 4096;
/// Once the time limit has passed, judging what was read may take this much longer.
const EXTRA_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct ReadOptions {
    pub limits: Limits,
    pub decoding: Decoding,
}

/// Each file has the whole time limit, so that a slow one costs the others nothing.
pub fn mark_all(
    hand_in: &HandIn,
    assignment: Assignment,
    reading: ReadOptions,
) -> Vec<(String, Mark)> {
    let (mut marker, mut marks) = (Marker::default(), Vec::new());
    hand_in.each(&mut |name, content| {
        let (marked, _) = mark_content(&mut marker, name, content, assignment, reading, false);
        marks.push((name.shown.clone(), marked.into_mark()));
    });
    for path in &hand_in.empty {
        marks.push((decode_path(path), Mark::new(Verdict::Unreadable, Remark::EmptyFolder)));
    }
    marks
}

/// Marks one file, and keeps its moves so that they can be replayed.
pub fn mark_to_replay(path: &Path, assignment: Assignment, reading: ReadOptions) -> Marked {
    let name = FileName::on_disk(path, path);
    mark_content(
        &mut Marker::default(),
        &name,
        FileContent::OnDisk(path),
        assignment,
        reading,
        true,
    )
    .0
}

pub fn mark_content(
    marker: &mut Marker,
    name: &FileName,
    content: FileContent,
    assignment: Assignment,
    ReadOptions { limits, decoding }: ReadOptions,
    is_replayed: bool,
) -> (Marked, FileKind) {
    let (mut budget, mut kind) = (Budget::new(limits), FileKind::of_name(name));
    let mut source = match open(content, &budget) {
        Ok(source) => TimedReader { source, budget: budget.share(1), opening: Vec::new() },
        Err(why) => return (marker.mark(assignment, Err(why), &mut budget), kind),
    };
    if kind == FileKind::Source {
        let language = SourceLanguage::of_extension(&name.extension());
        return match opening_text(&mut source, decoding) {
            Ok(text) => (marker.advise_on_source(&text, language, assignment, &mut budget), kind),
            Err(why) => (marker.mark(assignment, Err(why), &mut budget), kind),
        };
    }
    let shown_text = match text_under_markup(name, &mut source, decoding) {
        Ok(text) => text,
        Err(why) => return (marker.mark(assignment, Err(why), &mut budget), FileKind::Output),
    };

    let mut shown_bytes = shown_text.as_deref().unwrap_or_default().as_bytes();
    let (input, decoding): (&mut dyn Read, _) = match shown_text {
        Some(_) => (&mut shown_bytes, Decoding::Guess),
        None => (&mut source, decoding),
    };
    let backoffs = match assignment.own_backoffs {
        Some(Count::Exact(count)) => Some(count),
        _ => None,
    };
    let expected = Expected { size: assignment.size, backoffs };
    let mut splitter = AttemptSplitter::new(assignment, is_replayed);
    let contents = read(input, decoding, expected, &mut budget, &mut |item, budget| {
        splitter.take(item, budget)
    });
    let opening = shown_text.as_ref().map_or(&source.opening[..], String::as_bytes);
    let kind_of_text = FileKind::of_text(&decode(opening, decoding).0);
    if kind == FileKind::Output {
        kind = kind_of_text;
    }
    // What was read in time is still judged, in a moment more.
    if contents.as_ref().is_ok_and(|contents| contents.is_cut_short) {
        budget = Budget::new(Limits { time: Some(EXTRA_TIME), ..limits });
    }
    let mut attempts = contents.map(|contents| (splitter.finish(&mut budget), contents));
    if let Ok((attempts, contents)) = &mut attempts {
        if kind_of_text == FileKind::PastedSource {
            forget_counts_of_zero(attempts);
        }
        if name.is_word_file() && keep_only_results_of_size(attempts, assignment) {
            // Its "no solution" is likely a part of the report's prose.
            contents.denies_tour = false;
            kind = FileKind::Output;
        }
    }
    (marker.mark(assignment, attempts, &mut budget), kind)
}

/// A program's source sets its counter to 0, which is no claim about the search.
fn forget_counts_of_zero(attempts: &mut [Attempt]) {
    for found in attempts.iter_mut().filter_map(|attempt| attempt.result.as_mut()) {
        found.stated.take_if(|count| *count == 0);
    }
}

/// A report has other tables too, such as a diagram of the eight moves. Returns false, and keeps
/// them all, if none has the assignment's size.
fn keep_only_results_of_size(attempts: &mut Vec<Attempt>, assignment: Assignment) -> bool {
    let area = assignment.setup().size.area();
    let fits =
        |attempt: &Attempt| attempt.result.as_ref().is_some_and(|found| found.area() == area);
    if !attempts.iter().any(fits) {
        return false;
    }
    attempts.retain(fits);
    true
}

fn read_up_to(source: &mut impl Read, max_bytes: u64) -> Result<Vec<u8>, Unreadable> {
    let mut bytes = Vec::new();
    source.take(max_bytes).read_to_end(&mut bytes).map_err(|error| Unreadable::Io(error.into()))?;
    Ok(bytes)
}

fn opening_text(source: &mut impl Read, decoding: Decoding) -> Result<String, Unreadable> {
    let bytes = read_up_to(source, MAX_SOURCE_BYTES as u64)?;
    Ok(decode(&bytes, decoding).0.into_owned())
}

/// What a reader sees of a web page or a Word report. Any other file gives `None`, and is not touched.
fn text_under_markup(
    name: &FileName,
    source: &mut impl Read,
    decoding: Decoding,
) -> Result<Option<String>, Unreadable> {
    if name.is_word_file() {
        let bytes = read_up_to(source, MAX_WORD_FILE_BYTES + 1)?;
        text_of_word_file(&bytes).map(Some).map_err(Unreadable::Word)
    } else if ["html", "htm"].contains(&&*name.extension()) {
        Ok(Some(text_of_page(&opening_text(source, decoding)?).text))
    } else {
        Ok(None)
    }
}

fn open<'a>(content: FileContent<'a>, budget: &Budget) -> Result<Box<dyn Read + 'a>, Unreadable> {
    match content {
        FileContent::OnDisk(path) => match Source::open(path, budget) {
            Ok(source) => Ok(Box::new(source)),
            Err(error) => Err(Unreadable::Io(error.into())),
        },
        FileContent::Zipped(source) => Ok(Box::new(source)),
        FileContent::Refused(bad) => Err(Unreadable::Zip(bad)),
    }
}

/// Keeps a file's opening, and ends the reading when its time is up.
struct TimedReader<'a> {
    source: Box<dyn Read + 'a>,
    budget: Budget,
    opening: Vec<u8>,
}

impl Read for TimedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        if length > 0 && self.budget.time_left().is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        self.opening.extend(buffer[..length].iter().take(OPENING_BYTES - self.opening.len()));
        Ok(length)
    }
}

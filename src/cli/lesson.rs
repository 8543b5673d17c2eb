//! `lesson`: loads our lesson or a teacher's, and checks or prints it without opening a screen.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::definition::Opt;
use super::destination::Destination;
use super::files::{self, name};
use super::options::Options;
use super::progress::with_progress;
use super::{Exit, Output};
use crate::classroom::lesson::{self, Error, Lesson, MAX_BYTES, contents, out_of_reach};
use crate::engine::Budget;
use crate::notation::Decoding;

pub fn print_source(options: &Options, out: &mut Output) -> Result<Exit> {
    let source = options.lang.lesson_source().as_bytes();
    match options.output() {
        Some(path) => Destination::new(path, options)?.write(source, out)?,
        None => out.write_all(source)?,
    }
    Ok(Exit::Done)
}

pub fn print_contents(options: &Options, out: &mut Output) -> Result<Exit> {
    let lesson = own(options)?.unwrap_or_else(|| options.lang.lesson());
    for line in contents(&lesson) {
        out.line(&line)?;
    }
    Ok(Exit::Done)
}

/// Loads the teacher's own lesson, if a file is named.
pub fn own(options: &Options) -> Result<Option<Arc<Lesson>>> {
    let Some(path) = options.path(Opt::File) else { return Ok(None) };
    let lesson =
        read(&path, options)?.map_err(|errors| anyhow!(report(&path, &errors, options)))?;
    Ok(Some(Arc::new(lesson)))
}

/// The outer error means that the file could not be read, and the inner ones are its mistakes.
fn read(path: &Path, options: &Options) -> Result<Result<Lesson, Vec<Error>>> {
    let bytes = files::read(path, MAX_BYTES, options.lang)?;
    Ok(lesson::read(&bytes, options.decoding(Decoding::GuessChinese)?))
}

fn report(path: &Path, errors: &[Error], options: &Options) -> String {
    let lines: Vec<String> =
        errors.iter().map(|error| options.lang.lesson_error(&name(path), error)).collect();
    lines.join("\n")
}

pub fn check(options: &Options, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let path = options.path(Opt::File).unwrap_or_default();
    let lesson = match read(&path, options)? {
        Ok(lesson) => lesson,
        Err(errors) => {
            out.line(&report(&path, &errors, options))?;
            return Ok(Exit::BadInput);
        }
    };
    for &line in &lesson.doubts {
        out.line(&lang.lesson_error_at(&name(&path), line, &lang.lesson_doubt()))?;
    }
    // A hundred searches take minutes, so there is no limit unless one is given.
    let mut budget = if options.has(Opt::TimeLimit) {
        Budget::new(options.limits()?)
    } else {
        Budget::untimed()
    };
    let find = |budget: &mut Budget| out_of_reach(&lesson, budget);
    let (errors, gave_up) = with_progress(lang.counting(), &mut budget, find);
    if let Some(why) = gave_up {
        out.note(&lang.gave_up(why))?;
    }
    if !errors.is_empty() {
        out.line(&report(&path, &errors, options))?;
        Ok(Exit::BadInput)
    } else if gave_up.is_some() {
        Ok(Exit::GaveUp)
    } else {
        out.line(&lang.lesson_is_sound(&name(&path), lesson.pages.len()))?;
        Ok(Exit::Done)
    }
}

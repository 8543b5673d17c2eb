//! The commands: arguments in, the engine called, and text, JSON, CSV or a picture out.

mod analyze;
mod check;
mod cost_map;
mod count;
mod definition;
mod export;
mod feedback;
mod manual;
mod options;
mod output;
mod progress;
mod screen;
mod show;
mod solve;
mod state;
mod trace;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use definition::Command;
use options::Options;
use output::Output;

/// How a command ended, other than by an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done,
    No,
    BadInput,
    GaveUp,
    Signal(u8),
}

pub fn run(arguments: Vec<OsString>) -> ExitCode {
    let lang = options::language(&arguments);
    let exit = Options::parse(arguments, lang).and_then(|options| match options {
        Some(options) => dispatch(&options),
        None => Ok(Exit::Done),
    });
    let exit = exit.unwrap_or_else(|error| {
        let message = match error.downcast_ref::<io::Error>() {
            // The reader has all that it wants.
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return Exit::Done,
            Some(error) => lang.io_error(error),
            None => error.to_string(),
        };
        let _ = writeln!(io::stderr(), "{}", lang.error(&message));
        Exit::BadInput
    });
    ExitCode::from(match exit {
        Exit::Done => 0,
        Exit::No => 1,
        Exit::BadInput => 2,
        Exit::GaveUp => 3,
        Exit::Signal(number) => 128 + number,
    })
}

/// The screen that these arguments open, with no terminal behind it: for tests and benchmarks.
pub fn app(arguments: &str) -> anyhow::Result<crate::tui::App> {
    let words = [definition::PROGRAM, "--lang=en"].into_iter().chain(arguments.split_whitespace());
    let arguments: Vec<OsString> = words.map(OsString::from).collect();
    let lang = options::language(&arguments);
    screen::app(&Options::parse(arguments, lang)?.context("these arguments open no screen")?)
}

fn dispatch(options: &Options) -> anyhow::Result<Exit> {
    let out = &mut Output::new(options.flag(definition::Opt::Ascii));
    let exit = match options.command {
        Command::Solve => solve::run(options, out),
        Command::Show => show::run(options, out),
        Command::Trace => trace::run(options, out),
        Command::Analyze => analyze::run(options, out),
        Command::Count => count::run(options, out),
        Command::Visualizer | Command::Lesson | Command::Quiz | Command::Play | Command::Race => {
            screen::run(options, out)
        }
        Command::Check => check::run(options, out),
        Command::Export => export::run(options, out),
        Command::Completions => manual::completions(options, out),
        Command::Man => manual::page(options, out),
    }?;
    // After a hang-up there is nowhere left to write.
    if !matches!(exit, Exit::Signal(_)) {
        out.flush()?;
    }
    Ok(exit)
}

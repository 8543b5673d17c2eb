//! Runs the command that the arguments name, and turns its result into an exit code.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;

use super::definition::{self, Command, Opt};
use super::destination::Destination;
use super::options::{self, Options};
use super::{
    Exit, Output, analyze, check, count, export, instrument, lab, lesson, manual, page, screen,
    show, solve, trace, worksheet,
};
use crate::engine::Budget;
use crate::lab::{JANITOR_ARGUMENT, serve_as_janitor};
use crate::language::Lang;
use crate::notation;

pub fn run(arguments: Vec<OsString>) -> ExitCode {
    if let [_, first, folder] = &arguments[..]
        && first == JANITOR_ARGUMENT
    {
        serve_as_janitor(folder.as_ref());
        return ExitCode::SUCCESS;
    }
    let lang = options::language(&arguments);
    let result = match Options::parse(arguments, lang) {
        Ok(Some(options)) => dispatch(&options),
        Ok(None) => Ok(Exit::Done),
        Err(error) => Err(error),
    };
    let exit = result.unwrap_or_else(|error| report_error(&error, lang));
    ExitCode::from(exit.code())
}

fn report_error(error: &anyhow::Error, lang: Lang) -> Exit {
    let message = match error.downcast_ref::<io::Error>() {
        // A reader such as `head` closes the pipe when it has enough, which is no error.
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return Exit::Done,
        Some(error) => lang.io_error(error),
        None => error.to_string(),
    };
    let _ = writeln!(io::stderr(), "{}", lang.error(&message));
    Exit::BadInput
}

/// Makes the screen that these arguments open, with no terminal, for tests and benchmarks.
pub fn app(arguments: &str, rgb: bool) -> anyhow::Result<crate::tui::App> {
    let words = [definition::PROGRAM, "--lang=en"].into_iter().chain(arguments.split_whitespace());
    let arguments: Vec<OsString> = words.map(OsString::from).collect();
    let lang = options::language(&arguments);
    let options = Options::parse(arguments, lang)?.context("these arguments open no screen")?;
    let mut app = screen::app(&options)?;
    app.appearance.rgb = rgb;
    Ok(app)
}

fn dispatch(options: &Options) -> anyhow::Result<Exit> {
    let out = &mut Output::new(options.flag(Opt::Ascii));
    if let Some(order) = options.text(Opt::Order)
        && let Ok(reading) = notation::table(&order)
    {
        out.note(&options.lang.table_note(&reading))?;
    }
    // All of a command's work runs under this one budget.
    let budget = &mut Budget::new(options.limits()?);
    // PowerShell's `>` garbles Chinese, so whatever prints a result can write it to a file itself.
    let exit = match options.output() {
        Some(path) if options.command.prints_its_result() => {
            let destination = Destination::new(path, options)?;
            destination.write_printed(out, |out| run_command(options, budget, out))?
        }
        _ => run_command(options, budget, out)?,
    };
    // After a hang-up there is nowhere left to write.
    if !matches!(exit, Exit::Signal(_)) {
        out.flush()?;
    }
    Ok(exit)
}

fn run_command(options: &Options, budget: &mut Budget, out: &mut Output) -> anyhow::Result<Exit> {
    match options.command {
        Command::Lesson if options.flag(Opt::Source) => lesson::print_source(options, out),
        Command::Lesson | Command::Quiz if options.output().is_some() => {
            page::run(options, budget, out)
        }
        Command::Lesson if options.flag(Opt::Check) => lesson::check(options, out),
        Command::Lesson if options.flag(Opt::Contents) => lesson::print_contents(options, out),
        Command::Lab if options.flag(Opt::Source) => lab::print_starter(options, out),
        Command::Lab if options.flag(Opt::Check) => lab::check(options, out),
        Command::Solve => solve::run(options, budget, out),
        Command::Show => show::run(options, budget, out),
        Command::Trace => trace::run(options, budget, out),
        Command::Analyze => analyze::run(options, budget, out),
        Command::Count => count::run(options, budget, out),
        Command::Visualizer
        | Command::Lesson
        | Command::Lab
        | Command::Quiz
        | Command::Play
        | Command::Race
        | Command::Replay => screen::run(options, out),
        Command::Check => check::run(options, out),
        Command::Instrument => instrument::run(options, out),
        Command::Worksheet => worksheet::run(options, out),
        Command::Export => export::run(options, budget, out),
        Command::Completions => manual::completions(options, out),
        Command::Man => manual::page(options, out),
    }
}

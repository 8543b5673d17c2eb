//! `lab`: the student's file, its starter, and the one pass of `--check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use encoding_rs::{Encoding, UTF_8};
use serde::Serialize;

use super::definition::{Command, Opt};
use super::destination::Destination;
use super::files::name;
use super::options::{Format, Options};
use super::{Exit, Output};
use crate::engine::Setup;
use crate::lab::{
    Checker, LabOutcome, LabReport, LabSettings, NoBuild, Stage, StageOutcome, StudentProgram,
    starter_text,
};
use crate::language::{Lang, printable};
use crate::marking::{MAX_SOURCE_BYTES, SourceLanguage};
use crate::notation::{Decoding, MAX_SCREEN_SIDE};

const C_FILE: &str = "tour.c";
const PYTHON_FILE: &str = "tour.py";

/// The file that the lab is about, and how it is read and written.
#[derive(Clone)]
pub struct LabFile {
    pub path: PathBuf,
    pub language: SourceLanguage,
    decoding: Decoding,
    /// The language of a new starter's comments.
    lang: Lang,
}

#[derive(Serialize)]
struct CheckFields {
    outcome: LabOutcome,
    stages: Vec<StageFields>,
    line: Option<usize>,
    tick: Option<String>,
    cause: Option<&'static str>,
    message: String,
}

#[derive(Serialize)]
struct StageFields {
    name: &'static str,
    outcome: &'static str,
}

impl LabFile {
    /// With no file named, it is `tour.c`, unless Python is asked for or only `tour.py` is there.
    pub fn of(options: &Options) -> Result<Self> {
        let has_only_python = Path::new(PYTHON_FILE).exists() && !Path::new(C_FILE).exists();
        let is_python = if options.has(Opt::Listing) {
            options.listing()?.is_python()
        } else {
            has_only_python
        };
        let usual = if is_python { PYTHON_FILE } else { C_FILE };
        let path = options.path(Opt::OwnProgram).unwrap_or(usual.into());
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let language = match SourceLanguage::of_extension(&extension) {
            Some(SourceLanguage::Java) | None => {
                bail!(options.lang.labelled(&name(&path), &options.lang.lab_unknown_language()))
            }
            Some(language) => language,
        };
        Ok(Self {
            path,
            language,
            decoding: options.decoding(Decoding::GuessChinese)?,
            lang: options.lang,
        })
    }

    fn starter(&self, task: Setup) -> Vec<u8> {
        let encoding: &'static Encoding = match self.decoding {
            // Python takes a file to be UTF-8.
            Decoding::Named(encoding) if self.language != SourceLanguage::Python => encoding,
            _ => UTF_8,
        };
        encoding.encode(&starter_text(self.language, task, self.lang)).0.into_owned()
    }

    /// Writes the starter unless the name is taken. Returns true if it has.
    pub fn write_starter_if_absent(&self, task: Setup) -> io::Result<bool> {
        match std::fs::File::create_new(&self.path) {
            Ok(mut file) => file.write_all(&self.starter(task)).map(|()| true),
            Err(_) if self.path.symlink_metadata().is_ok() => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// Reads one byte more than is allowed, so that a file that is too large can be told.
    pub fn read(&self) -> io::Result<Vec<u8>> {
        // Opening a pipe would wait for its writer.
        if !self.path.metadata()?.is_file() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        super::files::read_up_to(&self.path, MAX_SOURCE_BYTES + 1)
    }

    pub fn program(&self, read: io::Result<Vec<u8>>) -> Result<StudentProgram, NoBuild> {
        let bytes = read.map_err(NoBuild::CannotRead)?;
        if bytes.len() > MAX_SOURCE_BYTES {
            return Err(NoBuild::TooLarge);
        }
        Ok(StudentProgram::new(&bytes, self.language, self.decoding))
    }
}

pub fn settings(options: &Options) -> Result<LabSettings> {
    let names_a_task =
        options.command == Command::Lab && options.has_any(&[Opt::Size, Opt::Start, Opt::Order]);
    Ok(LabSettings {
        compiler: options.text(Opt::Compiler),
        time_limit: options.limits()?.time.unwrap_or(std::time::Duration::MAX),
        asked: if names_a_task { Some(options.setup(MAX_SCREEN_SIDE)?) } else { None },
    })
}

/// Prints the starter, or writes it where `-o` says, in the language that this name says.
pub fn print_starter(options: &Options, out: &mut Output) -> Result<Exit> {
    let mut file = LabFile::of(options)?;
    let task = options.setup(MAX_SCREEN_SIDE)?;
    let Some(path) = options.output() else {
        out.write_all(&file.starter(task))?;
        return Ok(Exit::Done);
    };
    if let Some(language) =
        SourceLanguage::of_extension(&path.extension().unwrap_or_default().to_string_lossy())
    {
        file.language = language;
    }
    Destination::new(path, options)?.write(&file.starter(task), out)?;
    Ok(Exit::Done)
}

/// Gives the file, once it is there.
pub fn prepared_file(options: &Options, out: &mut Output) -> Result<LabFile> {
    let lang = options.lang;
    let file = LabFile::of(options)?;
    match file.write_starter_if_absent(options.setup(MAX_SCREEN_SIDE)?) {
        Ok(true) => out.note(&lang.wrote(&name(&file.path)))?,
        Ok(false) => {}
        Err(error) => bail!(lang.cannot_write(&name(&file.path), &lang.io_error(&error))),
    }
    Ok(file)
}

pub fn check(options: &Options, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let file = prepared_file(options, out)?;
    let program = file.program(file.read());
    let source = program.as_ref().map_or(String::new(), |program| program.text.clone());
    let report = match program {
        Ok(program) => Checker::new(settings(options)?).check(&program, &|| false, &|_| {}),
        Err(why) => Some(LabReport::no_build(why)),
    };
    // Nothing here cancels a check.
    let Some(report) = report else { return Ok(Exit::GaveUp) };
    if options.format() == Format::Json {
        out.json(&fields(&report, &name(&file.path), lang))?;
    } else {
        print_report(&report, &name(&file.path), &source, lang, out)?;
    }
    Ok(match report.finding.outcome() {
        LabOutcome::Right => Exit::Done,
        LabOutcome::Wrong => Exit::No,
        LabOutcome::NoBuild => Exit::BadInput,
        LabOutcome::Unfinished => Exit::GaveUp,
    })
}

fn fields(report: &LabReport, file: &str, lang: Lang) -> CheckFields {
    let mut stages = Vec::new();
    for (stage, outcome) in Stage::ALL.into_iter().zip(&report.stages) {
        let outcome = match outcome {
            StageOutcome::Passed => "passed",
            StageOutcome::Failed | StageOutcome::NotWritten => "failed",
            StageOutcome::Waiting => "waiting",
        };
        stages.push(StageFields { name: stage.name(), outcome });
    }
    let words = lang.lab_words(&report.finding, file);
    CheckFields {
        outcome: report.finding.outcome(),
        stages,
        line: report.finding.line(),
        tick: report.finding.tick().map(|tick| tick.to_string()),
        cause: None,
        message: lang.join(&[words.what, words.why]).trim_end().into(),
    }
}

fn print_report(
    report: &LabReport,
    file: &str,
    source: &str,
    lang: Lang,
    out: &mut Output,
) -> io::Result<()> {
    let words = lang.lab_words(&report.finding, file);
    out.line(&lang.labelled(file, &words.badge))?;
    let mut stages = Vec::new();
    for (stage, outcome) in Stage::ALL.into_iter().zip(&report.stages) {
        let sign = match outcome {
            StageOutcome::Passed => '+',
            StageOutcome::Failed => 'x',
            StageOutcome::NotWritten | StageOutcome::Waiting => '.',
        };
        stages.push(format!("{sign} {}", stage.name()));
    }
    for paragraph in [stages.join("  "), words.what, words.why] {
        if !paragraph.is_empty() {
            out.paragraph("  ", &paragraph)?;
        }
    }
    if let Some(line) = report.finding.line()
        && let Some(text) = source.lines().nth(line.saturating_sub(1))
    {
        out.line(&format!("\n{line:>6}  {}", printable(text.trim())))?;
    }
    Ok(())
}

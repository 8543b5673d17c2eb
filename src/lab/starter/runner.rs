//! Builds the copy of a starter, and runs it.

use std::env::consts::EXE_SUFFIX;
use std::time::Duration;

use super::copy::copy_text;
use super::log::{HarnessLog, read_log};
use super::outline::Outline;
use super::stage::Stage;
use crate::engine::Size;
use crate::lab::program::StudentProgram;
use crate::lab::report::{Limit, NoBuild};
use crate::lab::toolchain::Toolchain;
use crate::lab::workspace::{FinishedProcess, Interrupted, ProcessEnd, Workspace};
use crate::marking::SourceLanguage;
use crate::notation::{Decoding, decode};

/// The harnesses know the files of the calls and of the log by these names.
const CALLS_FILE: &str = "kt-calls.txt";
const LOG_FILE: &str = "kt-log.txt";
const PYTHON_COPY: &str = "kt-copy.py";
const PYTHON_HARNESS: &str = "kt-harness.py";
/// A compiler gets this long whatever the time limit is, since that limit is meant for the program.
const BUILD_TIME: Duration = Duration::from_secs(60);

pub struct Runner<'a> {
    pub program: &'a StudentProgram,
    pub outline: &'a Outline<'a>,
    pub toolchain: &'a Toolchain,
    pub workspace: &'a mut Workspace,
    pub is_cancelled: &'a dyn Fn() -> bool,
}

/// What one run of the copy did.
pub struct HarnessRun {
    pub log: HarnessLog,
    pub output: Vec<u8>,
    /// The limit at which we stopped it, if we did.
    pub stopped_at: Option<Limit>,
    /// Whether the system ended it, as it does a program that crashes.
    pub was_killed: bool,
}

fn limit_reached(process: &FinishedProcess, time_limit: Duration) -> Option<Limit> {
    match process.end {
        ProcessEnd::Exited(_) => None,
        ProcessEnd::OutOfTime => Some(Limit::Time(time_limit)),
        ProcessEnd::TooMuchOutput => Some(Limit::Output),
    }
}

impl Runner<'_> {
    pub fn is_python(&self) -> bool {
        self.program.language == SourceLanguage::Python
    }

    /// Gives the reason if it does not build. Optimising takes time, so it is only for a long search.
    pub fn build(
        &mut self,
        size: Size,
        is_optimised: bool,
    ) -> Result<Option<NoBuild>, Interrupted> {
        let copy = self.program.encode(&copy_text(self.outline, size));
        if self.is_python() {
            self.workspace.write(PYTHON_COPY, copy)?;
            self.workspace.write(PYTHON_HARNESS, include_str!("../../../assets/lab/harness.py"))?;
            return Ok(None);
        }
        let level = if is_optimised { "-O2" } else { "-O0" };
        let built = self.compile(&copy, &[level, "-o", &format!("kt-program{EXE_SUFFIX}")])?;
        if built.has_succeeded() {
            return Ok(None);
        } else if let Some(limit) = limit_reached(&built, BUILD_TIME) {
            return Ok(Some(NoBuild::CompilerStopped(limit)));
        }
        // The errors of the copy may speak of our probes, so the student is given their own file's.
        let original =
            self.compile(&self.program.encode(&self.program.text), &["-o", "kt-original"])?;
        if !original.has_succeeded() {
            let (line, text) = first_error(&original.output);
            return Ok(Some(NoBuild::Error { line, text }));
        }
        Ok(Some(match self.outline.lacking_name() {
            Some(name) => NoBuild::LacksName(name),
            None => NoBuild::CopyFails { text: first_error(&built.output).1 },
        }))
    }

    fn compile(&mut self, source: &[u8], options: &[&str]) -> Result<FinishedProcess, Interrupted> {
        let file =
            if self.program.language == SourceLanguage::Cpp { "kt-copy.cpp" } else { "kt-copy.c" };
        self.workspace.write(file, source)?;
        let mut command = self.toolchain.command();
        command.args(["-w", "-pipe", file]).args(options);
        self.workspace.run(command, BUILD_TIME, self.is_cancelled)
    }

    /// `calls` is what the harness reads, and `size` is the one that the copy was last built with.
    pub fn run(
        &mut self,
        calls: &str,
        size: Size,
        tested: Stage,
        time_limit: Duration,
    ) -> Result<HarnessRun, Interrupted> {
        self.workspace.write(CALLS_FILE, calls)?;
        self.workspace.write(LOG_FILE, "")?;
        let command = if self.is_python() {
            let mut command = self.toolchain.command();
            // The output is read by us, and not by a console that may lack its characters.
            command.args(["-B", PYTHON_HARNESS]).env("PYTHONIOENCODING", "utf-8");
            command
        } else {
            self.toolchain.command_for(&self.workspace.path(&format!("kt-program{EXE_SUFFIX}")))
        };
        let process = self.workspace.run(command, time_limit, self.is_cancelled)?;
        let log = self.workspace.read(LOG_FILE)?;
        Ok(HarnessRun {
            log: read_log(&String::from_utf8_lossy(&log), size, tested),
            stopped_at: limit_reached(&process, time_limit),
            was_killed: matches!(process.end, ProcessEnd::Exited(status) if status.code().is_none()),
            output: process.output,
        })
    }
}

/// The line and the words of `kt-copy.c:12:5: error: expected ';'`, or else of the linker's complaint.
pub fn first_error(output: &[u8]) -> (Option<usize>, String) {
    let text = decode(output, Decoding::GuessChinese).0;
    for line in text.lines() {
        if let Some((place, words)) = line.split_once("error: ")
            && !line.starts_with("collect2")
        {
            let number = place
                .strip_prefix("kt-copy.")
                .and_then(|place| place.split(':').nth(1)?.parse().ok());
            return (number, words.into());
        } else if let Some(at) = line.find("undefined reference") {
            return (None, line[at..].into());
        }
    }
    (None, text.lines().next_back().unwrap_or_default().into())
}

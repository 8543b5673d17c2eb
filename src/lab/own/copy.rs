//! Builds the copy of a program in each language, and runs it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::ops::ControlFlow;
use std::process::Command;
use std::time::Duration;

use super::events::{CopyEvent, EventReader};
use crate::lab::compile::{JAVA_MEMORY, home_of};
use crate::lab::habits::{java_main_class, java_package, python_entry};
use crate::lab::instrument::{C_HEADER, C_WATCHER, Probes, WatchedBoard, logging_code};
use crate::lab::report::NoBuild;
use crate::lab::save::SaveContext;
use crate::lab::workspace::{FinishedProcess, Interrupted};
use crate::marking::SourceLanguage::{C, Cpp, Java, Python};

/// So many lines are sent from the place where they are wanted, which is some hundreds of writes.
pub const LINES_WATCHED: usize = 50_000;

pub struct OwnCopy<'a> {
    pub save: SaveContext<'a>,
    pub board: WatchedBoard<'a>,
}

/// Takes what a running copy sends.
pub trait CopyListener {
    fn take(&mut self, event: CopyEvent);

    /// This is asked often, even while nothing comes.
    fn has_enough(&mut self) -> bool;
}

impl OwnCopy<'_> {
    /// Gives the reason if it does not build.
    pub fn build(&mut self) -> Result<Option<NoBuild>, Interrupted> {
        let Some(failure) = self.build_with(Probes::Statements)? else { return Ok(None) };
        if let NoBuild::CompilerStopped(_) = failure {
            return Ok(Some(failure));
        } else if let Some(own_error) = self.save.compile_original()? {
            return Ok(Some(own_error));
        }
        // A macro can hide where a statement begins. Without those probes, the writes still show.
        Ok(self.build_with(Probes::Loops)?.map(|why| NoBuild::CopyFails { text: why.into_text() }))
    }

    fn build_with(&mut self, probes: Probes) -> Result<Option<NoBuild>, Interrupted> {
        let SaveContext { program, workspace, .. } = &self.save;
        let edits = self.board.edits(probes);
        for file in &program.files {
            workspace.write(&file.name, file.encode(&program.edited_file(file, &edits)))?;
        }
        let mut arguments = self.save.files_to_compile();
        let mut add = |words: &[&str]| arguments.extend(words.iter().map(OsString::from));
        match program.language {
            Python => {
                let sender = logging_code(Python) + include_str!("../../../assets/lab/send.py");
                workspace.write("kt-send.py", sender)?;
                return Ok(None);
            }
            Java => {
                let package = java_package(&self.board.tokens);
                let package = package.map_or(String::new(), |name| format!("package {name};\n"));
                let sender = include_str!("../../../assets/lab/BoardLogSender.java");
                let code = [package, logging_code(Java), sender.into()].concat();
                workspace.write("kt-send.java", program.files[0].encode(&code))?;
                add(&["kt-send.java"]);
            }
            C | Cpp => {
                let sender = [include_str!("../../../assets/lab/send.c"), C_WATCHER].concat();
                let name = if program.language == C { "kt-send.c" } else { "kt-send.cpp" };
                workspace.write("kt-log.h", C_HEADER)?;
                workspace.write(name, sender)?;
                add(&["-include", "kt-log.h", name, "-o", &format!("kt-program{EXE_SUFFIX}")]);
            }
        }
        self.save.compile(&arguments)
    }

    fn command(&self) -> Command {
        let SaveContext { program, toolchain, workspace, .. } = &self.save;
        let tokens = &self.board.tokens;
        match program.language {
            C | Cpp => toolchain.command_for(&workspace.path(&format!("kt-program{EXE_SUFFIX}"))),
            Java => {
                let package = java_package(tokens).map_or(String::new(), |name| name + ".");
                let mut command = toolchain.command_beside("java");
                command.args([JAVA_MEMORY, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "."]);
                command.arg(package + "BoardLogSender");
                command.arg(java_main_class(tokens).unwrap_or_default());
                command
            }
            Python => {
                let mut command = toolchain.python();
                // Isolated from its folder, our script cannot import a student's file by mistake.
                command
                    .args(["-c", "import sys; del sys.path[0]; exec(open('kt-send.py').read())"]);
                command.arg(home_of(program));
                for file in [python_entry(program, tokens)].into_iter().chain(&program.files) {
                    command.arg(&file.name).arg(file.lines_before.to_string());
                }
                command
            }
        }
    }

    /// The lines are sent from the point at which so many writes have been made.
    pub fn run(
        &mut self,
        writes_before_lines: usize,
        time_limit: Duration,
        listener: &mut impl CopyListener,
    ) -> Result<FinishedProcess, Interrupted> {
        let mut command = self.command();
        command.env("BOARD_LOG_FROM", writes_before_lines.to_string());
        command.env("BOARD_LOG_LINES", LINES_WATCHED.to_string());
        let input = self.save.input();
        let mut reader = EventReader::default();
        let mut take = |bytes: &[u8]| {
            reader.take(bytes, &mut |event| listener.take(event));
            if listener.has_enough() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let SaveContext { workspace, is_cancelled, .. } = &mut self.save;
        let mut process =
            workspace.run(command, &input, time_limit, *is_cancelled, Some(&mut take))?;
        // Java and Python say there why they could not start.
        if !reader.has_begun {
            process.output.extend(reader.unread);
        }
        Ok(process)
    }
}

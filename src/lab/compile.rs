//! Runs a compiler, and finds its first error.

use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::time::Duration;

use super::program::StudentProgram;
use super::report::NoBuild;
use super::save::SaveContext;
use super::tokens::tokens;
use super::workspace::Interrupted;
use crate::marking::SourceLanguage;
use crate::notation::{Decoding, decode};

/// A compiler gets this long whatever the time limit is, since that limit is meant for the program.
const BUILD_TIME: Duration = Duration::from_secs(60);
/// Java takes a share of the machine's memory unless it is told otherwise, and ours is capped.
pub const JAVA_MEMORY: &str = "-Xmx400m";

/// The folder of a program's first file, where its own headers and modules are.
pub fn home_of(program: &StudentProgram) -> PathBuf {
    let file = path::absolute(&program.files[0].path).unwrap_or_default();
    file.parent().map(PathBuf::from).unwrap_or_default()
}

impl SaveContext<'_> {
    /// Gives the reason if it fails.
    pub fn compile(&mut self, arguments: &[OsString]) -> Result<Option<NoBuild>, Interrupted> {
        let mut command = self.toolchain.command();
        let home = home_of(self.program);
        if self.program.language == SourceLanguage::Java {
            command.args([
                "-J-Duser.language=en",
                "-J-XX:TieredStopAtLevel=1",
                "-nowarn",
                "-d",
                ".",
            ]);
            command.arg(format!("-J{JAVA_MEMORY}"));
            command.args(["-encoding", self.program.files[0].encoding.name()]);
            command.arg("-sourcepath").arg(home).args(arguments);
        } else {
            command.args(["-w", "-pipe", "-Wfatal-errors", "-iquote"]).arg(home);
            command.args(arguments).arg("-lm");
        }
        let built = self.workspace.run(command, "", BUILD_TIME, self.is_cancelled, None)?;
        Ok(match built.limit_reached() {
            _ if built.has_succeeded() => None,
            Some(limit) => Some(NoBuild::CompilerStopped(limit)),
            None => Some(first_error(&built.output, self.program)),
        })
    }

    /// The files that the compiler is given. A header is only included by those.
    pub fn files_to_compile(&self) -> Vec<OsString> {
        let names = self.program.files.iter().map(|file| &file.name);
        let is_source = |name: &&String| !name.ends_with(".h") && !name.ends_with(".hpp");
        // A name that begins with a dash would be taken for an option.
        names.filter(is_source).map(|name| format!("./{name}").into()).collect()
    }

    /// The errors of a copy may speak of our probes, so the student is given their own files' instead.
    pub fn compile_original(&mut self) -> Result<Option<NoBuild>, Interrupted> {
        for file in &self.program.files {
            self.workspace.write(&file.name, file.encode(&self.program.edited_file(file, &[])))?;
        }
        self.compile(&self.files_to_compile())
    }
}

/// The line and the words of `tour.c:12:5: error: expected ';'`, or else the linker's complaint.
pub fn first_error(output: &[u8], program: &StudentProgram) -> NoBuild {
    let text = decode(output, Decoding::GuessChinese).0;
    for said in text.lines() {
        if let Some((place, words)) = said.split_once("error: ")
            && !said.starts_with("collect2")
        {
            let place = place.trim_start_matches(['.', '/', '\\']);
            let line = program.files.iter().find_map(|file| {
                let number = place.strip_prefix(&file.name)?.split(':').nth(1)?;
                Some(file.lines_before + number.parse::<usize>().ok()?)
            });
            // An error in a header that we were not given keeps its own place.
            let text = if line.is_some() { words } else { said };
            return NoBuild::Error { line, text: text.into() };
        } else if let Some((_, name)) = said.split_once("undefined reference to `") {
            // The linker knows no lines, so we look for the first that has the name.
            let name = name.split(['\'', '(']).next().unwrap_or_default();
            let first = tokens(&program.text, program.language)
                .into_iter()
                .find(|token| token.text == name);
            return NoBuild::Undefined { name: name.into(), line: first.map(|token| token.line) };
        }
    }
    NoBuild::Error { line: None, text: text.lines().next_back().unwrap_or_default().into() }
}

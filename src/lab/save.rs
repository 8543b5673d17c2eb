//! What the check of one save is given.

use std::time::Duration;

use super::habits::reads_values;
use super::program::StudentProgram;
use super::report::LabReport;
use super::tokens::tokens;
use super::toolchain::Toolchain;
use super::workspace::Workspace;
use crate::marking::Assignment;

const PRESSES_OF_ENTER: usize = 10_000;

pub struct LabSettings {
    /// What `--compiler` names.
    pub compiler: Option<String>,
    pub time_limit: Duration,
    /// The parts of a task that the command line names.
    pub assignment: Assignment,
    /// The array to watch, and what the program reads from the keyboard, if those have been given.
    pub board: Option<String>,
    pub input: Option<String>,
}

/// All that the check of one save works with.
pub struct SaveContext<'a> {
    pub program: &'a StudentProgram,
    pub settings: &'a LabSettings,
    pub toolchain: &'a Toolchain,
    pub workspace: &'a mut Workspace,
    pub is_cancelled: &'a dyn Fn() -> bool,
    /// This is given the report so far, before and during a wait.
    pub show_progress: &'a dyn Fn(&LabReport),
}

impl SaveContext<'_> {
    fn reads_values(&self) -> bool {
        reads_values(&tokens(&self.program.text, self.program.language))
    }

    /// Whether the program reads values from the keyboard, and nobody has said what to type.
    pub fn lacks_input(&self) -> bool {
        self.settings.input.is_none() && self.reads_values()
    }

    /// What is typed for the program. It may wait for Enter at its end, or after each move.
    pub fn input(&self) -> String {
        let typed = self.settings.input.as_deref().unwrap_or_default().replace(r"\n", "\n");
        typed + &"\n".repeat(if self.reads_values() { 2 } else { PRESSES_OF_ENTER })
    }
}

//! The lab's own folder, and the programs that it runs there, each within its limits.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::janitor::{FOLDER_PREFIX, Janitor};
use super::process::{cap_resources, kill_family, set_apart};

pub const MAX_OUTPUT_BYTES: u64 = 8 << 20;
const OUTPUT_FILE: &str = "kt-output.txt";
/// A running program's limits are looked at this often.
const LOOK_INTERVAL: Duration = Duration::from_millis(20);

pub struct Workspace {
    // The janitor is dropped first, while the folder is still there.
    janitor: Janitor,
    folder: TempDir,
}

/// Why the lab has no report to give.
pub enum Interrupted {
    /// The file has been saved again, or the lab is closing.
    Cancelled,
    Failed(io::Error),
}

impl From<io::Error> for Interrupted {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ProcessEnd {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub struct FinishedProcess {
    pub end: ProcessEnd,
    /// What it printed, errors included.
    pub output: Vec<u8>,
}

impl FinishedProcess {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.end, ProcessEnd::Exited(status) if status.success())
    }
}

impl Workspace {
    pub fn new() -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix(FOLDER_PREFIX).tempdir()?;
        Ok(Self { janitor: Janitor::start(folder.path())?, folder })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        fs::write(self.path(name), bytes)
    }

    /// A file that a program may have written is read only up to the limit of its output.
    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.path(name))?.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Runs a program in the folder, with nothing to read from the keyboard.
    pub fn run(
        &mut self,
        mut command: Command,
        time_limit: Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<FinishedProcess, Interrupted> {
        let output = File::create(self.path(OUTPUT_FILE))?;
        command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output.try_clone()?);
        // A compiler that is killed leaves its temporary files, so those are kept in here too.
        command.current_dir(&self.folder).env("TMPDIR", ".").env("TMP", ".").env("TEMP", ".");
        set_apart(&mut command);
        let mut child = command.spawn()?;
        let id = child.id();
        cap_resources(&child);
        self.janitor.tell(Some(id));

        let deadline = Instant::now().checked_add(time_limit);
        let (sender, exits) = mpsc::channel();
        let end = thread::scope(|scope| {
            scope.spawn(move || sender.send(child.wait()));
            let end = loop {
                let exit = exits.recv_timeout(LOOK_INTERVAL);
                if output.metadata().is_ok_and(|file| file.len() > MAX_OUTPUT_BYTES) {
                    break Ok(ProcessEnd::TooMuchOutput);
                } else if let Ok(exit) = exit {
                    break exit.map(ProcessEnd::Exited).map_err(Interrupted::Failed);
                } else if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                    break Ok(ProcessEnd::OutOfTime);
                } else if is_cancelled() {
                    break Err(Interrupted::Cancelled);
                }
            };
            // A child that has ended may have left children. Windows can find those only while it lives.
            if cfg!(unix) || !matches!(end, Ok(ProcessEnd::Exited(_))) {
                kill_family(id);
            }
            end
        });
        self.janitor.tell(None);
        Ok(FinishedProcess { end: end?, output: self.read(OUTPUT_FILE)? })
    }
}

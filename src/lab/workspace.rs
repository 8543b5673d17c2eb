//! The lab's own folder, and the programs that it runs there, each within its limits.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::janitor::{FOLDER_PREFIX, Janitor};
use super::outcome::Limit;
use super::process::{cap_resources, kill_family, set_apart};

pub const MAX_OUTPUT_BYTES: u64 = 64 << 20;
/// A result comes last, so only this much of the end of the output is read.
const OUTPUT_BYTES_KEPT: u64 = 1 << 20;
const MAX_LOG_BYTES: u64 = 8 << 20;
const INPUT_FILE: &str = "kt-input.txt";
const OUTPUT_FILE: &str = "kt-output.txt";
/// A program that sends more than this many pieces before we have taken them has to wait.
const PIECES_AHEAD: usize = 16;
const PIECE_BYTES: usize = 1 << 16;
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

#[derive(Clone, Copy)]
pub enum ProcessEnd {
    Exited(ExitStatus),
    AtLimit(Limit),
    /// Whoever listened to it has stopped it.
    SeenEnough,
}

pub struct FinishedProcess {
    pub end: ProcessEnd,
    /// The end of what it printed, errors included.
    pub output: Vec<u8>,
}

/// Takes what a program sends on its standard error, or no bytes while nothing comes.
pub type PipeListener<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

enum ChildNews {
    Sent(Vec<u8>),
    Ended(io::Result<ExitStatus>),
}

impl FinishedProcess {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.end, ProcessEnd::Exited(status) if status.success())
    }

    pub fn limit_reached(&self) -> Option<Limit> {
        if let ProcessEnd::AtLimit(limit) = self.end { Some(limit) } else { None }
    }

    /// Whether the system ended it, as it does a program that crashes. Windows then gives a code
    /// below zero, such as that of a full stack.
    pub fn was_killed(&self) -> bool {
        const LOWEST_OWN_CODE: i32 = -1000;
        let ProcessEnd::Exited(status) = self.end else { return false };
        status.code().is_none_or(|code| code < LOWEST_OWN_CODE)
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
        self.create(name)?.write_all(bytes.as_ref())
    }

    /// Some file systems wait for the disk when a file is emptied and written again, so each is new.
    fn create(&self, name: &str) -> io::Result<File> {
        self.remove(name);
        File::create(self.path(name))
    }

    /// The file need not be there.
    pub fn remove(&self, name: &str) {
        let _ = fs::remove_file(self.path(name));
    }

    /// Nothing of an earlier save may be taken for a part of this one.
    pub fn clear(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }

    /// A file that a program has written is read only up to a limit.
    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.path(name))?.take(MAX_LOG_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Runs a program in the folder. `input` stands in for the keyboard.
    pub fn run(
        &mut self,
        mut command: Command,
        input: &str,
        time_limit: Duration,
        is_cancelled: &dyn Fn() -> bool,
        listener: Option<PipeListener>,
    ) -> Result<FinishedProcess, Interrupted> {
        self.write(INPUT_FILE, input)?;
        let output = self.create(OUTPUT_FILE)?;
        let errors = if listener.is_some() { Stdio::piped() } else { output.try_clone()?.into() };
        command
            .stdin(File::open(self.path(INPUT_FILE))?)
            .stdout(output.try_clone()?)
            .stderr(errors);
        // A compiler that is killed leaves its temporary files, so those are kept in here too.
        command.current_dir(&self.folder).env("TMPDIR", ".").env("TMP", ".").env("TEMP", ".");
        set_apart(&mut command);
        let child = command.spawn()?;
        let id = child.id();
        cap_resources(&child);
        self.janitor.tell(Some(id));

        let news = news_of(child);
        let end = wait_for_end(id, &news, &output, time_limit, is_cancelled, listener);
        if !matches!(end, Ok(ProcessEnd::Exited(_))) {
            kill_family(id);
            // The next run uses the same files, so this one must be over.
            news.iter().find(|news| matches!(news, ChildNews::Ended(_)));
        }
        self.janitor.tell(None);
        Ok(FinishedProcess { end: end?, output: self.end_of_output()? })
    }

    fn end_of_output(&self) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.path(OUTPUT_FILE))?;
        let skipped = file.metadata()?.len().saturating_sub(OUTPUT_BYTES_KEPT);
        file.seek(SeekFrom::Start(skipped))?;
        let mut bytes = Vec::new();
        file.take(OUTPUT_BYTES_KEPT).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// The channel closes once the child has ended, and all that it sent has come.
fn news_of(mut child: Child) -> Receiver<ChildNews> {
    let (sender, news) = mpsc::sync_channel(PIECES_AHEAD);
    if let Some(mut pipe) = child.stderr.take() {
        let sender = sender.clone();
        thread::spawn(move || {
            let mut piece = vec![0; PIECE_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut piece)
                && sender.send(ChildNews::Sent(piece[..length].to_vec())).is_ok()
            {}
        });
    }
    thread::spawn(move || sender.send(ChildNews::Ended(child.wait())).is_ok());
    news
}

fn wait_for_end(
    child: u32,
    news: &Receiver<ChildNews>,
    output: &File,
    time_limit: Duration,
    is_cancelled: &dyn Fn() -> bool,
    mut listener: Option<PipeListener>,
) -> Result<ProcessEnd, Interrupted> {
    let began = Instant::now();
    let mut exit = None;
    loop {
        let mut sent = Vec::new();
        let mut is_over = false;
        match news.recv_timeout(LOOK_INTERVAL) {
            Ok(ChildNews::Sent(bytes)) => sent = bytes,
            Ok(ChildNews::Ended(status)) => {
                exit = Some(status?);
                // It may have left children. Windows can find those only while it lives.
                if cfg!(unix) {
                    kill_family(child);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => is_over = true,
        }
        let has_enough = listener.as_mut().is_some_and(|listener| listener(&sent).is_break());
        let is_late = began.elapsed() >= time_limit;
        match exit {
            _ if output.metadata()?.len() > MAX_OUTPUT_BYTES => {
                return Ok(ProcessEnd::AtLimit(Limit::Output));
            }
            Some(status) if is_over || is_late => return Ok(ProcessEnd::Exited(status)),
            None if has_enough => return Ok(ProcessEnd::SeenEnough),
            None if is_late => return Ok(ProcessEnd::AtLimit(Limit::Time(time_limit))),
            _ if is_cancelled() => return Err(Interrupted::Cancelled),
            _ => {}
        }
    }
}

//! The thread behind the lab's screen. It looks at the student's file, and checks each save.

use std::cell::Cell;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::files::name;
use super::lab::LabFile;
use super::lab_news::news;
use crate::classroom::{LabRequest, LabUpdate};
use crate::lab::{Checker, LabReport, NoBuild};

/// Editors save by renaming, and under WSL a change brings no event. So the file is read this often.
const LOOK_INTERVAL: Duration = Duration::from_millis(100);

/// The thread ends when this is dropped, and its children and its folder go with it.
pub struct LabService {
    pub requests: Sender<LabRequest>,
    thread: Option<JoinHandle<()>>,
}

struct FileWatcher {
    file: LabFile,
    checker: Checker,
    requests: Receiver<LabRequest>,
    updates: Sender<LabUpdate>,
}

/// What a look at the file has found. Only whether it could be read is kept of an error.
type Look = Result<Vec<u8>, io::ErrorKind>;

impl LabService {
    /// Nothing is read, written or run until the lab is opened.
    pub fn start(file: LabFile, checker: Checker, updates: Sender<LabUpdate>) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        let watcher = FileWatcher { file, checker, requests, updates };
        let thread = thread::Builder::new().spawn(move || watcher.serve())?;
        Ok(Self { requests: sender, thread: Some(thread) })
    }
}

impl Drop for LabService {
    fn drop(&mut self) {
        let _ = self.requests.send(LabRequest::Close);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn look(file: &LabFile) -> Look {
    file.read().map_err(|error| error.kind())
}

impl FileWatcher {
    fn serve(mut self) {
        let Ok(LabRequest::Open(task)) = self.requests.recv() else { return };
        let mut checked = None;
        if let Err(error) = self.file.write_starter_if_absent(task) {
            self.tell(&LabReport::no_build(NoBuild::CannotWrite(error)), "");
            checked = Some(look(&self.file));
        }
        let mut last_look = None;
        loop {
            let now = look(&self.file);
            // In the middle of a save the file may be absent or empty, so that has to be seen twice.
            let is_settled = now.as_ref().is_ok_and(|bytes| !bytes.is_empty())
                || last_look.as_ref() == Some(&now);
            last_look = Some(now.clone());
            if is_settled && checked.as_ref() != Some(&now) {
                match self.check(&now) {
                    CheckEnd::Done => checked = Some(now),
                    CheckEnd::SavedAgain => {
                        checked = None;
                        continue;
                    }
                    CheckEnd::Closing => return,
                }
            }
            match self.requests.recv_timeout(LOOK_INTERVAL) {
                Ok(LabRequest::Open(_)) | Err(RecvTimeoutError::Timeout) => {}
                Ok(LabRequest::Close) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn check(&mut self, saved: &Look) -> CheckEnd {
        let program = match self.file.program(saved.clone().map_err(io::Error::from)) {
            Ok(program) => program,
            Err(why) => {
                self.tell(&LabReport::no_build(why), "");
                return CheckEnd::Done;
            }
        };
        let _ = self.updates.send(LabUpdate::Building(name(&self.file.path)));

        let Self { file, checker, requests, updates } = self;
        let is_closing = Cell::new(false);
        let last_looked = Cell::new(Instant::now());
        let is_cancelled = || {
            if matches!(
                requests.try_recv(),
                Ok(LabRequest::Close) | Err(TryRecvError::Disconnected)
            ) {
                is_closing.set(true);
                return true;
            } else if last_looked.get().elapsed() < LOOK_INTERVAL {
                return false;
            }
            last_looked.set(Instant::now());
            look(file) != *saved
        };
        let tell = |report: &LabReport| {
            let _ = updates.send(LabUpdate::News(Box::new(news(report, file, &program.text))));
        };
        match checker.check(&program, &is_cancelled, &tell) {
            Some(report) => {
                tell(&report);
                CheckEnd::Done
            }
            None if is_closing.get() => CheckEnd::Closing,
            None => CheckEnd::SavedAgain,
        }
    }

    fn tell(&self, report: &LabReport, source: &str) {
        // Nobody is left to tell once the screen has closed.
        let _ = self.updates.send(LabUpdate::News(Box::new(news(report, &self.file, source))));
    }
}

enum CheckEnd {
    Done,
    SavedAgain,
    Closing,
}

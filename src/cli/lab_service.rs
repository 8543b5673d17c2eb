//! The thread behind the lab's screen. It looks at the student's file, and checks each save.

use std::cell::Cell;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::lab::{LabFiles, Look};
use super::lab_news::news;
use crate::classroom::{LabRequest, LabUpdate};
use crate::lab::{Checker, LabReport, NoBuild, StudentProgram};

/// Editors save by renaming, and under WSL a change brings no event. So the file is read this often.
const LOOK_INTERVAL: Duration = Duration::from_millis(25);
/// In the middle of a save a file may be absent or empty, but not for as long as this.
const SAVE_TIME: Duration = Duration::from_millis(100);

/// The thread ends when this is dropped, and its children and its folder go with it.
pub struct LabService {
    pub requests: Sender<LabRequest>,
    thread: Option<JoinHandle<()>>,
}

struct FileWatcher {
    files: LabFiles,
    checker: Checker,
    requests: Receiver<LabRequest>,
    updates: Sender<LabUpdate>,
}

impl LabService {
    /// Nothing is read, written or run until the lab is opened.
    pub fn start(
        files: LabFiles,
        checker: Checker,
        updates: Sender<LabUpdate>,
    ) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        let watcher = FileWatcher { files, checker, requests, updates };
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

impl FileWatcher {
    fn serve(mut self) {
        let Ok(LabRequest::Open(task)) = self.requests.recv() else { return };
        let mut checked = None;
        if let Err(error) = self.files.write_starter_if_absent(task) {
            let look = self.files.look();
            let report = LabReport::no_build(NoBuild::CannotWrite(error));
            tell(&self.updates, &report, &self.files.program(&look).0);
            checked = Some(look);
        }
        let mut last_whole = Instant::now();
        loop {
            let now = self.files.look();
            let is_whole =
                now.iter().all(|read| read.as_ref().is_ok_and(|bytes| !bytes.is_empty()));
            let is_settled = is_whole || last_whole.elapsed() >= SAVE_TIME;

            let request = if is_settled && checked.as_ref() != Some(&now) {
                let (is_done, request) = self.check(&now);
                checked = is_done.then_some(now);
                request
            } else {
                match self.requests.recv_timeout(LOOK_INTERVAL) {
                    Err(RecvTimeoutError::Disconnected) => Some(LabRequest::Close),
                    waited => waited.ok(),
                }
            };
            if is_whole {
                last_whole = Instant::now();
            }
            match request {
                Some(LabRequest::Close) => return,
                Some(LabRequest::Input(text)) => {
                    self.checker.settings.input = Some(text);
                    checked = None;
                }
                Some(LabRequest::Open(_)) | None => {}
            }
        }
    }

    /// Says whether the check came to its end. Another save cuts it short, and so does a request,
    /// which is then given back.
    fn check(&mut self, saved: &Look) -> (bool, Option<LabRequest>) {
        let Self { files, checker, requests, updates } = self;
        let (program, unusable) = files.program(saved);
        if let Some(why) = unusable {
            tell(updates, &LabReport::no_build(why), &program);
            return (true, None);
        }
        let _ = updates.send(LabUpdate::Building(program.title()));

        let request = Cell::new(None);
        let last_looked = Cell::new(Instant::now());
        let is_cancelled = || {
            if let Ok(asked @ (LabRequest::Close | LabRequest::Input(_))) = requests.try_recv() {
                request.set(Some(asked));
                return true;
            } else if last_looked.get().elapsed() < LOOK_INTERVAL {
                return false;
            }
            last_looked.set(Instant::now());
            files.look() != *saved
        };
        let report =
            checker.check(&program, &is_cancelled, &|so_far| tell(updates, so_far, &program));
        if let Some(report) = &report {
            tell(updates, report, &program);
        }
        (report.is_some(), request.take())
    }
}

fn tell(updates: &Sender<LabUpdate>, report: &LabReport, program: &StudentProgram) {
    // Nobody is left to tell once the screen has closed.
    let _ = updates.send(LabUpdate::News(Box::new(news(report, program))));
}

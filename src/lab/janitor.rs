//! A second process that cleans up after the lab, even if the lab is killed.
//!
//! It reads the number of each child from a pipe. The pipe closes however the lab ends, and then it
//! kills the last child and removes the lab's folder.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use super::process::{kill_family, set_apart};

/// With this as its first argument, the program is a janitor for the folder that follows.
pub const JANITOR_ARGUMENT: &str = "--lab-janitor";
pub const FOLDER_PREFIX: &str = "knights-tour-lab-";
/// Windows cannot remove a program's file until a moment after the program has ended.
const REMOVAL_TRIES: usize = 20;
const REMOVAL_PAUSE: Duration = Duration::from_millis(50);

pub struct Janitor {
    process: Child,
}

impl Janitor {
    pub fn start(folder: &Path) -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(JANITOR_ARGUMENT).arg(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        set_apart(&mut command);
        Ok(Self { process: command.spawn()? })
    }

    /// Says which child is running now, if any.
    pub fn tell(&mut self, child: Option<u32>) {
        let line = child.map_or(String::new(), |id| id.to_string());
        if let Some(pipe) = &mut self.process.stdin {
            // If the janitor has been killed, the lab still cleans up when it ends by itself.
            let _ = writeln!(pipe, "{line}");
        }
    }
}

impl Drop for Janitor {
    /// Waiting closes the pipe, which tells the janitor to finish.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}

pub fn serve_as_janitor(folder: &Path) {
    let last_line = io::stdin().lines().map_while(Result::ok).last();
    if let Some(child) = last_line.and_then(|line| line.parse().ok()) {
        kill_family(child);
    }
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if !name.starts_with(FOLDER_PREFIX) {
        return;
    }
    for _ in 0..REMOVAL_TRIES {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(REMOVAL_PAUSE);
    }
}

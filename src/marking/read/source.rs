//! A file, a pipe or a device, read on another thread, since it may never answer.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;

use crate::engine::Budget;

const CHUNK: usize = 1 << 16;
const CHUNKS_AHEAD: usize = 16;

/// Gives `ErrorKind::TimedOut` once its budget's time is up.
pub struct Source {
    chunks: Receiver<io::Result<Vec<u8>>>,
    unread: io::Cursor<Vec<u8>>,
    budget: Budget,
}

impl Source {
    /// `-` is standard input.
    pub fn open(path: &Path, budget: &Budget) -> io::Result<Self> {
        let (sender, chunks) = sync_channel(CHUNKS_AHEAD);
        let path = path.to_owned();
        thread::Builder::new().spawn(move || send_chunks(&path, &sender))?;
        Ok(Self { chunks, unread: io::Cursor::default(), budget: budget.share(1) })
    }
}

/// Reads until the input ends, or until nobody is listening.
fn send_chunks(path: &Path, sender: &SyncSender<io::Result<Vec<u8>>>) {
    let mut input = match open_input(path) {
        Ok(input) => input,
        Err(error) => {
            // If nobody is listening, there is nobody to tell.
            let _ = sender.send(Err(error));
            return;
        }
    };
    let mut buffer = vec![0; CHUNK];
    loop {
        let chunk = match input.read(&mut buffer) {
            Ok(0) => return,
            Ok(length) => Ok(buffer[..length].to_vec()),
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => Err(error),
        };
        if sender.send(chunk).is_err() {
            return;
        }
    }
}

fn open_input(path: &Path) -> io::Result<Box<dyn Read>> {
    if path.to_str() == Some("-") {
        Ok(Box::new(io::stdin()))
    } else {
        Ok(Box::new(File::open(path)?))
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.position() == self.unread.get_ref().len() as u64 {
            let time_left = self.budget.time_left();
            match self.chunks.recv_timeout(time_left) {
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Ok(chunk) if !time_left.is_zero() => self.unread = io::Cursor::new(chunk?),
                _ => return Err(ErrorKind::TimedOut.into()),
            }
        }
        self.unread.read(buffer)
    }
}

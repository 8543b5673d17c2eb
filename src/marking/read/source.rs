//! A file, a pipe or a device, read on another thread, since it may never answer.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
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
        let ((sender, chunks), path) = (sync_channel(CHUNKS_AHEAD), path.to_owned());
        let pump = move || {
            let mut input: Box<dyn Read> = match path.to_str() {
                Some("-") => Box::new(io::stdin()),
                _ => match File::open(path) {
                    Ok(file) => Box::new(file),
                    Err(error) => return drop(sender.send(Err(error))),
                },
            };
            let mut chunk = vec![0; CHUNK];
            loop {
                let sent = match input.read(&mut chunk) {
                    Ok(0) => return,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    read => sender.send(read.map(|length| chunk[..length].to_vec())),
                };
                if sent.is_err() {
                    return;
                }
            }
        };
        thread::Builder::new().spawn(pump)?;
        Ok(Self { chunks, unread: io::Cursor::default(), budget: budget.share(1) })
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

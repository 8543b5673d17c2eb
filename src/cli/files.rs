//! Reads a user's file within a limit, and names it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::notation::decode_path;
use crate::text::{Lang, printable};

/// One byte more than `most` at the most, so that a file that is too large is known for one.
pub fn read(path: &Path, most: usize, lang: Lang) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| anyhow!(lang.cannot_open(&name(path), &lang.io_error(&error))))?;
    Ok(bytes)
}

pub fn name(path: &Path) -> String {
    printable(&decode_path(path))
}

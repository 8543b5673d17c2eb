//! Reads a file within a limit, and writes one whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use tempfile::NamedTempFile;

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

/// A file that is about to be written.
pub struct Destination {
    path: PathBuf,
    replace: bool,
    lang: Lang,
}

impl Destination {
    /// Fails at once if the file could not be written, before any work is done for it.
    pub fn new(path: PathBuf, replace: bool, lang: Lang) -> Result<Self> {
        let destination = Self { path, replace, lang };
        let (path, name) = (&destination.path, destination.name());
        if path.exists() && !path.is_file() {
            bail!(lang.cannot_write(&name, &lang.not_a_plain_file()));
        } else if path.symlink_metadata().is_ok() && !replace {
            bail!(lang.file_exists(&name));
        }
        destination.temporary().map_err(|error| destination.explain(&error))?;
        Ok(destination)
    }

    pub fn name(&self) -> String {
        name(&self.path)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.write_beside_and_rename(bytes).map_err(|error| self.explain(&error))
    }

    /// Through a link, it is the file linked to that is replaced.
    fn real_path(&self) -> PathBuf {
        fs::canonicalize(&self.path).unwrap_or(self.path.clone())
    }

    fn temporary(&self) -> io::Result<NamedTempFile> {
        let path = self.real_path();
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        // `File::create_new` gives the usual permissions, where a temporary file's would be private.
        tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
    }

    fn write_beside_and_rename(&self, bytes: &[u8]) -> io::Result<()> {
        let (path, mut temporary) = (self.real_path(), self.temporary()?);
        temporary.as_file_mut().write_all(bytes)?;
        if let Ok(old) = fs::metadata(&path) {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        temporary
            .as_file()
            .sync_all()
            .or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })?;
        let saved = if self.replace {
            temporary.persist(&path)
        } else {
            temporary.persist_noclobber(&path)
        };
        match saved {
            // Some volumes cannot rename without replacing. Claiming the name first does as well.
            Err(failure) if !self.replace && is_unsupported(&failure.error) => {
                File::create_new(&path)?;
                failure.file.persist(&path).map(drop).map_err(|failure| failure.error)
            }
            saved => saved.map(drop).map_err(|failure| failure.error),
        }
    }

    fn explain(&self, error: &io::Error) -> anyhow::Error {
        anyhow!(match error.kind() {
            ErrorKind::AlreadyExists => self.lang.file_exists(&self.name()),
            _ => self.lang.cannot_write(&self.name(), &self.lang.io_error(error)),
        })
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    /// macOS's ENOTSUP, which has no kind of its own.
    const NOT_SUPPORTED: i32 = 45;
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied
    ) || (cfg!(target_os = "macos") && error.raw_os_error() == Some(NOT_SUPPORTED))
}

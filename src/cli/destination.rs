//! Writes a file whole or not at all, by writing a temporary file beside it and renaming that.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use same_file::Handle;
use tempfile::NamedTempFile;

use super::definition::Opt;
use super::files::{folder_of, name};
use super::options::Options;
use super::signals::uninterrupted;
use super::{Exit, Output};
use crate::language::Lang;

/// The options that name files to read.
const INPUTS: [Opt; 5] = [Opt::File, Opt::Files, Opt::Program, Opt::Roster, Opt::Assignments];

/// A file that is about to be written.
pub struct Destination {
    path: PathBuf,
    replace: bool,
    lang: Lang,
}

impl Destination {
    /// Fails at once if the file could not be written, before any work is done for it.
    pub fn new(path: PathBuf, options: &Options) -> Result<Self> {
        let destination = Self { path, replace: options.flag(Opt::Force), lang: options.lang };
        let inputs = INPUTS.map(|option| options.values::<PathBuf>(option)).concat();
        destination.ensure_not_among(inputs.iter().map(PathBuf::as_path))?;
        destination.ensure_name_is_usable()?;
        // Making a temporary file, which is deleted at once, shows that the folder takes new files.
        uninterrupted(|| destination.temporary().map(drop))
            .map_err(|error| destination.explain(&error))?;
        Ok(destination)
    }

    /// Fails unless the name is free, or belongs to an ordinary file that may be replaced.
    fn ensure_name_is_usable(&self) -> Result<()> {
        let lang = self.lang;
        let path = &self.path;
        match path.symlink_metadata() {
            Ok(_) if path.exists() && !path.is_file() => {
                bail!(lang.cannot_write(&name(path), &lang.not_a_plain_file()))
            }
            Ok(_) if !self.replace => bail!(lang.file_exists(&name(path))),
            Err(error) if error.kind() != ErrorKind::NotFound => {
                bail!(lang.cannot_write(&name(path), &lang.io_error(&error)))
            }
            _ => Ok(()),
        }
    }

    /// Fails if writing would replace one of these files, under whatever name it was given.
    pub fn ensure_not_among<'a>(&self, mut inputs: impl Iterator<Item = &'a Path>) -> Result<()> {
        let Ok(output) = fs::canonicalize(&self.path) else { return Ok(()) };
        let is_output = |input: &Path| match input.to_str() {
            Some("-") => is_standard_input(&output),
            _ => fs::canonicalize(input).is_ok_and(|input| input == output),
        };
        if inputs.any(is_output) {
            bail!(self.lang.cannot_write(&name(&self.path), &self.lang.output_is_input()));
        }
        Ok(())
    }

    /// Writes the file, and says so.
    pub fn write(&self, bytes: &[u8], out: &mut Output) -> Result<()> {
        Self::write_together(&[(self, bytes)], out)
    }

    /// Writes what a command prints. That may be long, so it waits in a file that has no name.
    pub fn write_printed(
        &self,
        out: &mut Output,
        print: impl FnOnce(&mut Output) -> Result<Exit>,
    ) -> Result<Exit> {
        let explain = |error: io::Error| self.explain(&error);
        let mut printed = tempfile::tempfile_in(folder_of(&self.real_path())).map_err(explain)?;
        let mut redirected = out.redirected(&mut printed);
        let exit = print(&mut redirected)?;
        redirected.flush().map_err(explain)?;
        drop(redirected);
        // What a command printed before it gave up is worth less than the file that is there.
        let is_empty = printed.metadata().map_err(explain)?.len() == 0;
        if exit == Exit::GaveUp && (is_empty || self.path.exists()) {
            out.note(&self.lang.did_not_write(&name(&self.path)))?;
            return Ok(exit);
        }
        printed.rewind().map_err(explain)?;
        uninterrupted(|| self.rename_into_place(self.draft(printed)?)).map_err(explain)?;
        out.note(&self.lang.wrote(&name(&self.path)))?;
        Ok(exit)
    }

    /// Renames no file until all are on the disk, so that a failed write cannot mix old and new.
    pub fn write_together(files: &[(&Self, &[u8])], out: &mut Output) -> Result<()> {
        uninterrupted(|| Self::draft_and_rename(files))?;
        for (destination, _) in files {
            out.note(&destination.lang.wrote(&name(&destination.path)))?;
        }
        Ok(())
    }

    fn draft_and_rename(files: &[(&Self, &[u8])]) -> Result<()> {
        let mut drafts = Vec::new();
        for &(destination, bytes) in files {
            let draft = destination.draft(bytes).map_err(|error| destination.explain(&error))?;
            drafts.push((destination, draft));
        }
        for (destination, draft) in drafts {
            destination.rename_into_place(draft).map_err(|error| destination.explain(&error))?;
        }
        Ok(())
    }

    /// Follows symbolic links, so that the target is replaced and the link is kept.
    fn real_path(&self) -> PathBuf {
        fs::canonicalize(&self.path).unwrap_or(self.path.clone())
    }

    fn temporary(&self) -> io::Result<NamedTempFile> {
        let path = self.real_path();
        // `File::create_new` gives the usual permissions, where a temporary file's would be private.
        tempfile::Builder::new().make_in(folder_of(&path), |path| File::create_new(path))
    }

    fn draft(&self, mut contents: impl Read) -> io::Result<NamedTempFile> {
        let mut draft = self.temporary()?;
        // Writing through the `File` keeps the temporary path out of error messages.
        let file = draft.as_file_mut();
        if let Ok(old) = fs::metadata(&self.path) {
            if_supported(file.set_permissions(old.permissions()))?;
        }
        io::copy(&mut contents, file)?;
        if_supported(file.sync_all())?;
        Ok(draft)
    }

    fn rename_into_place(&self, draft: NamedTempFile) -> io::Result<()> {
        let path = self.real_path();
        if self.replace {
            draft.persist(path)?;
            return Ok(());
        }
        match draft.persist_noclobber(&path) {
            Ok(_) => Ok(()),
            Err(failure) if is_unsupported(&failure.error) => claim_and_rename(failure.file, &path),
            Err(failure) => Err(failure.error),
        }
    }

    fn explain(&self, error: &io::Error) -> anyhow::Error {
        anyhow!(match error.kind() {
            ErrorKind::AlreadyExists => self.lang.file_exists(&name(&self.path)),
            _ => self.lang.cannot_write(&name(&self.path), &self.lang.io_error(error)),
        })
    }
}

fn is_standard_input(path: &Path) -> bool {
    Handle::stdin().is_ok_and(|input| {
        path.is_file() && Handle::from_path(path).is_ok_and(|file| file == input)
    })
}

/// Some volumes have no rename that refuses to replace, so this creates the name first, to own it.
fn claim_and_rename(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    File::create_new(path)?;
    if let Err(failure) = draft.persist(path) {
        let _ = fs::remove_file(path);
        return Err(failure.error);
    }
    Ok(())
}

fn if_supported(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    /// This is macOS's ENOTSUP, which has no `ErrorKind`.
    const NOT_SUPPORTED: i32 = 45;
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied
    ) || (cfg!(target_os = "macos") && error.raw_os_error() == Some(NOT_SUPPORTED))
}

#[test]
fn claim_and_rename_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.svg");
    let save = |text: &str| {
        let mut draft = NamedTempFile::new_in(&folder).unwrap();
        draft.write_all(text.as_bytes()).unwrap();
        claim_and_rename(draft, &path).map_err(|error| error.kind())
    };
    assert_eq!(save("first"), Ok(()));
    assert_eq!(save("second"), Err(ErrorKind::AlreadyExists));
    assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

//! The files that a class has handed in, in folders and in zips. Nothing is unpacked to the disk.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::notation::{Decoding, decode, decode_path};

/// What a system leaves in a folder.
const LITTER: [&str; 3] = ["desktop.ini", "thumbs.db", "__macosx"];
/// This limit and the next apply to all the zips of a class together.
pub const MAX_UNPACKED_BYTES: u64 = 8 << 30;
pub const MAX_ZIPPED_FILES: usize = 100_000;
/// A zip in a zip is two deep.
pub const DEEPEST_ZIP: usize = 4;
/// A zip inside another is held in memory.
pub const MAX_INNER_ZIP_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadZip {
    Damaged,
    /// It needs a password, or is packed by a rare method.
    Locked,
    TooLarge,
    TooManyFiles,
    TooDeep,
    InnerTooLarge,
}

#[derive(Clone)]
pub struct FileName {
    /// Its path, which goes on inside a zip as if that were a folder.
    pub shown: String,
    /// The end of that path, from the folder that the user gave. Those above it are the teacher's.
    pub parts: Vec<String>,
}

impl FileName {
    pub fn own_name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.own_name().rsplit_once('.').map_or("", |(_, last)| last).to_lowercase()
    }

    pub fn is_word_file(&self) -> bool {
        ["doc", "docx"].contains(&&*self.extension())
    }

    /// `given` is the path that the user gave: the file itself, or a folder above it.
    pub fn on_disk(file: &Path, given: &Path) -> Self {
        let nearest = if given == file { file.parent() } else { Some(given) };
        let above = nearest.and_then(Path::parent).unwrap_or(Path::new(""));
        let parts = file.strip_prefix(above).unwrap_or(file).iter();
        Self {
            shown: decode_path(file),
            parts: parts.map(|part| decode_path(Path::new(part))).collect(),
        }
    }

    /// Some programs part folders with a backslash.
    fn in_zip(&self, name: &str) -> Self {
        let parts = Vec::from_iter(
            name.split(['/', '\\'])
                .filter(|part| !["", ".", ".."].contains(part))
                .map(str::to_owned),
        );
        Self {
            shown: format!("{}/{}", self.shown, parts.join("/")),
            parts: [&self.parts[..], &parts].concat(),
        }
    }
}

pub enum FileContent<'a> {
    OnDisk(&'a Path),
    Zipped(&'a mut dyn Read),
    Refused(BadZip),
}

/// The files on the disk that some paths stand for.
pub struct HandIn {
    files: Vec<(PathBuf, FileName)>,
    /// The paths that stand for none.
    pub empty: Vec<PathBuf>,
    /// Every file, with those in zips, in the order of `each`.
    pub names: Vec<FileName>,
}

impl HandIn {
    /// Fails at once, with the zip's name, if the zips together are past a limit. A file that
    /// `is_teachers` is passed over, unless it is all that was asked for.
    pub fn gather(
        paths: &[PathBuf],
        is_teachers: impl Fn(&Path) -> bool,
    ) -> Result<Self, (String, BadZip)> {
        let mut hand_in = Self { files: Vec::new(), empty: Vec::new(), names: Vec::new() };
        for path in paths {
            let known = hand_in.files.len();
            gather(path, &mut hand_in.files);
            if hand_in.files.len() == known {
                hand_in.empty.push(path.clone());
            }
        }
        hand_in.files.retain(|(file, _)| paths == [file.clone()] || !is_teachers(file));
        let mut names = Vec::new();
        hand_in.walk(&mut |name, _| names.push(name.clone()))?;
        Ok(Self { names, ..hand_in })
    }

    pub fn on_disk(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|(path, _)| &**path)
    }

    pub fn each(&self, visit: &mut dyn FnMut(&FileName, FileContent)) {
        // `gather` has already walked this way within the limits.
        let _ = self.walk(visit);
    }

    fn walk(&self, visit: &mut dyn FnMut(&FileName, FileContent)) -> Result<(), (String, BadZip)> {
        let mut walk = ZipWalk { files: 0, bytes: 0, visit };
        for (path, name) in &self.files {
            let zip = (name.extension() == "zip" && path.is_file()).then(|| File::open(path));
            match zip {
                Some(Ok(zip)) => walk
                    .unzip(BufReader::new(zip), name, 1)
                    .map_err(|bad| (name.shown.clone(), bad))?,
                _ => (walk.visit)(name, FileContent::OnDisk(path)),
            }
        }
        Ok(())
    }
}

struct ZipWalk<'a> {
    files: usize,
    bytes: u64,
    visit: &'a mut dyn FnMut(&FileName, FileContent),
}

impl ZipWalk<'_> {
    /// A fault in one student's zip is that student's, and the others are still marked.
    fn unzip(
        &mut self,
        zip: impl Read + Seek,
        name: &FileName,
        depth: usize,
    ) -> Result<(), BadZip> {
        let opened = ZipArchive::new(zip)
            .map_err(|_| BadZip::Damaged)
            .and_then(|zip| Ok((within_limits(&zip)?, zip)));
        let (bytes, mut zip) = match opened {
            Ok(opened) => opened,
            Err(bad) if depth == 1 && bad != BadZip::Damaged => return Err(bad),
            Err(bad) => {
                (self.visit)(name, FileContent::Refused(bad));
                return Ok(());
            }
        };
        (self.files, self.bytes) = (self.files + zip.len(), self.bytes + bytes);
        check_limits(self.files, self.bytes)?;
        for (index, inner_name) in files_of(&zip, name) {
            let mut file = match zip.by_index(index) {
                Ok(file) => file,
                Err(error) => {
                    let is_locked = !matches!(error, ZipError::Io(_) | ZipError::InvalidArchive(_));
                    (self.visit)(
                        &inner_name,
                        FileContent::Refused(if is_locked {
                            BadZip::Locked
                        } else {
                            BadZip::Damaged
                        }),
                    );
                    continue;
                }
            };
            // The limits rest on the size that the zip states, so no more than that is read.
            let size = file.size();
            let mut content = file.by_ref().take(size.saturating_add(1));
            if inner_name.extension() != "zip" {
                (self.visit)(&inner_name, FileContent::Zipped(&mut content));
                continue;
            }
            match inner_zip(&mut content, size, depth + 1) {
                Ok(bytes) => self.unzip(Cursor::new(bytes), &inner_name, depth + 1)?,
                Err(bad) => (self.visit)(&inner_name, FileContent::Refused(bad)),
            }
        }
        Ok(())
    }
}

fn check_limits(files: usize, bytes: u64) -> Result<(), BadZip> {
    if files > MAX_ZIPPED_FILES {
        Err(BadZip::TooManyFiles)
    } else if bytes > MAX_UNPACKED_BYTES {
        Err(BadZip::TooLarge)
    } else {
        Ok(())
    }
}

/// Gives the size of a zip once unpacked, or an error if it is past a limit by itself.
fn within_limits(zip: &ZipArchive<impl Read + Seek>) -> Result<u64, BadZip> {
    let sizes = (0..zip.len()).filter_map(|index| Some(zip.by_index_data(index).ok()?.size()));
    let bytes = sizes.fold(0, u64::saturating_add);
    check_limits(zip.len(), bytes).map(|()| bytes)
}

/// Lists the files of a zip in order of name, each with its index in the zip.
fn files_of(zip: &ZipArchive<impl Read + Seek>, name: &FileName) -> Vec<(usize, FileName)> {
    let mut raw_names = Vec::new();
    for index in 0..zip.len() {
        if let Ok(entry) = zip.by_index_data(index)
            && entry.is_file()
        {
            raw_names.push((index, entry.name_raw().to_vec()));
        }
    }
    // Windows writes GBK names in China. One name is too short to guess from, so all go together.
    let together = Vec::from_iter(raw_names.iter().map(|it| &it.1[..])).join(&b' ');
    let encoding = decode(&together, Decoding::GuessChinese).1;
    let inner_name =
        |(index, raw): &(usize, Vec<u8>)| (*index, name.in_zip(&encoding.decode(raw).0));
    let mut files = Vec::from_iter(raw_names.iter().map(inner_name));
    files.retain(|(_, inner)| inner.parts[name.parts.len()..].iter().all(|part| is_work(part)));
    files.sort_by(|(_, one), (_, other)| one.parts.cmp(&other.parts));
    files
}

fn inner_zip(content: &mut impl Read, size: u64, depth: usize) -> Result<Vec<u8>, BadZip> {
    if depth > DEEPEST_ZIP {
        return Err(BadZip::TooDeep);
    } else if size > MAX_INNER_ZIP_BYTES {
        return Err(BadZip::InnerTooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    content.read_to_end(&mut bytes).map_err(|_| BadZip::Damaged)?;
    Ok(bytes)
}

/// A folder's files, in order of name and with those of its subfolders. Hidden files are passed
/// over, and so are pipes and links to folders, on which reading might never end.
fn gather(path: &Path, files: &mut Vec<(PathBuf, FileName)>) {
    let is_wanted = |path: &Path| is_work(&path.file_name().unwrap_or_default().to_string_lossy());
    // A Windows shell passes `*.txt` on as it is.
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    let matches = pattern.and_then(|pattern| glob::glob(&pattern.replace('[', "[[]")).ok());
    let matches = Vec::from_iter(
        matches.into_iter().flatten().flatten().filter(|found| is_wanted(found) && found.exists()),
    );
    if !matches.is_empty() {
        return matches.iter().for_each(|found| gather(found, files));
    }
    let mut add = |file: &Path| files.push((file.to_owned(), FileName::on_disk(file, path)));
    if path == Path::new("-") || !path.is_dir() {
        return add(path);
    }
    let entries = WalkDir::new(path).sort_by_file_name().min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| is_wanted(entry.path())) {
        match entry.map(DirEntry::into_path) {
            Ok(found) if found.is_file() || !found.exists() => add(&found),
            Ok(_) => {}
            // It is then reported as a file that cannot be read.
            Err(error) => error.path().into_iter().for_each(&mut add),
        }
    }
}

fn is_work(name: &str) -> bool {
    !name.starts_with('.') && !LITTER.contains(&&*name.to_lowercase())
}

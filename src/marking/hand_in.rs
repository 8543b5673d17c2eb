//! The files that a class has handed in, in folders and in zips. Nothing is unpacked to the disk.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::notation::{Decoding, decode, decode_path};

/// An operating system leaves these in a folder, and they are nobody's work.
const LITTER: [&str; 3] = ["desktop.ini", "thumbs.db", "__macosx"];
/// This limit and the next apply to all the zips of a class together.
pub const MAX_UNPACKED_BYTES: u64 = 8 << 30;
pub const MAX_ZIPPED_FILES: usize = 100_000;
/// A zip in a zip is two deep.
pub const MAX_ZIP_DEPTH: usize = 4;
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

    /// Gives the extension in lower case.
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
        let parts: Vec<String> = name
            .split(['/', '\\'])
            .filter(|part| !["", ".", ".."].contains(part))
            .map(str::to_owned)
            .collect();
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
            add_files(path, &mut hand_in.files);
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
            if name.extension() == "zip"
                && path.is_file()
                && let Ok(zip) = File::open(path)
            {
                walk.unzip(BufReader::new(zip), name, 1)
                    .map_err(|bad| (name.shown.clone(), bad))?;
            } else {
                (walk.visit)(name, FileContent::OnDisk(path));
            }
        }
        Ok(())
    }
}

/// A walk through zips, with the files and the unpacked bytes that it has met so far.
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
        let Ok(mut zip) = ZipArchive::new(zip) else {
            self.refuse(name, BadZip::Damaged);
            return Ok(());
        };
        let bytes = unpacked_size(&zip);
        if let Err(bad) = check_limits(zip.len(), bytes) {
            // The outermost zip may hold the whole class, so nothing is marked if it is too large.
            if depth == 1 {
                return Err(bad);
            }
            self.refuse(name, bad);
            return Ok(());
        }
        self.files += zip.len();
        self.bytes += bytes;
        check_limits(self.files, self.bytes)?;
        for (index, inner_name) in files_of(&zip, name) {
            match zip.by_index(index) {
                Ok(mut file) => {
                    let size = file.size();
                    self.visit_zipped(&mut file, size, &inner_name, depth)?;
                }
                Err(ZipError::Io(_) | ZipError::InvalidArchive(_)) => {
                    self.refuse(&inner_name, BadZip::Damaged);
                }
                Err(_) => self.refuse(&inner_name, BadZip::Locked),
            }
        }
        Ok(())
    }

    /// Visits one file of a zip that is `depth` deep. It may be a zip itself.
    fn visit_zipped(
        &mut self,
        file: &mut dyn Read,
        size: u64,
        name: &FileName,
        depth: usize,
    ) -> Result<(), BadZip> {
        // The limits rest on the size that the zip states, so no more than that is read.
        let mut content = file.take(size.saturating_add(1));
        if name.extension() != "zip" {
            (self.visit)(name, FileContent::Zipped(&mut content));
            return Ok(());
        }
        match inner_zip(&mut content, size, depth + 1) {
            Ok(bytes) => self.unzip(Cursor::new(bytes), name, depth + 1)?,
            Err(bad) => self.refuse(name, bad),
        }
        Ok(())
    }

    fn refuse(&mut self, name: &FileName, why: BadZip) {
        (self.visit)(name, FileContent::Refused(why));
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

fn unpacked_size(zip: &ZipArchive<impl Read + Seek>) -> u64 {
    let sizes = (0..zip.len()).filter_map(|index| Some(zip.by_index_data(index).ok()?.size()));
    sizes.fold(0, u64::saturating_add)
}

/// Lists the files of a zip in order of name, each with its index in the zip.
fn files_of(zip: &ZipArchive<impl Read + Seek>, name: &FileName) -> Vec<(usize, FileName)> {
    let mut indices = Vec::new();
    let mut raw_names = Vec::new();
    for index in 0..zip.len() {
        if let Ok(entry) = zip.by_index_data(index)
            && entry.is_file()
        {
            indices.push(index);
            raw_names.push(entry.name_raw().to_vec());
        }
    }
    // Windows writes GBK names in China. One name is too short to guess from, so all go together.
    let (_, encoding) = decode(&raw_names.join(&b' '), Decoding::GuessChinese);
    let mut files = Vec::new();
    for (index, raw_name) in indices.into_iter().zip(raw_names) {
        let (decoded, ..) = encoding.decode(&raw_name);
        let inner_name = name.in_zip(&decoded);
        if inner_name.parts[name.parts.len()..].iter().all(|part| is_work(part)) {
            files.push((index, inner_name));
        }
    }
    files.sort_by(|(_, one), (_, other)| one.parts.cmp(&other.parts));
    files
}

fn inner_zip(content: &mut impl Read, size: u64, depth: usize) -> Result<Vec<u8>, BadZip> {
    if depth > MAX_ZIP_DEPTH {
        return Err(BadZip::TooDeep);
    }
    if size > MAX_INNER_ZIP_BYTES {
        return Err(BadZip::InnerTooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    content.read_to_end(&mut bytes).map_err(|_| BadZip::Damaged)?;
    Ok(bytes)
}

/// Adds the files that a path stands for. It may be a pattern, a folder or a file.
fn add_files(path: &Path, files: &mut Vec<(PathBuf, FileName)>) {
    let matches = matches_of_pattern(path);
    if !matches.is_empty() {
        for found in matches {
            add_files(&found, files);
        }
        return;
    }
    let is_folder = path != Path::new("-") && path.is_dir();
    let found = if is_folder { files_in_folder(path) } else { vec![path.to_owned()] };
    for file in found {
        let name = FileName::on_disk(&file, path);
        files.push((file, name));
    }
}

/// A Windows shell passes a pattern such as `*.txt` on as it is, so we look for its matches.
fn matches_of_pattern(path: &Path) -> Vec<PathBuf> {
    if let Some(pattern) = path.to_str()
        && pattern.contains(['*', '?'])
        && !path.exists()
        && let Ok(matches) = glob::glob(&pattern.replace('[', "[[]"))
    {
        matches.flatten().filter(|found| is_path_of_work(found) && found.exists()).collect()
    } else {
        Vec::new()
    }
}

/// Lists a folder's files in order of name, with those of its subfolders. Hidden files are passed
/// over, and so are pipes and links to folders, on which reading might never end.
fn files_in_folder(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).sort_by_file_name().min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| is_path_of_work(entry.path())) {
        match entry.map(DirEntry::into_path) {
            Ok(found) if found.is_file() || !found.exists() => files.push(found),
            Ok(_) => {}
            Err(error) => {
                // It is listed, so that it is later reported as a file that cannot be read.
                if let Some(path) = error.path() {
                    files.push(path.to_owned());
                }
            }
        }
    }
    files
}

fn is_path_of_work(path: &Path) -> bool {
    is_work(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn is_work(name: &str) -> bool {
    !name.starts_with('.') && !LITTER.contains(&&*name.to_lowercase())
}

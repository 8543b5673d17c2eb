//! Finds the student's own compiler or Python.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::marking::SourceLanguage;

/// Dev-C++ and Code::Blocks keep their compilers in these, under Program Files or `C:\`, and do not
/// put them on PATH.
const WINDOWS_FOLDERS: [&str; 8] = [
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"Dev-Cpp\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"RedPanda-Cpp\MinGW64\bin",
    r"CodeBlocks\MinGW\bin",
    r"MinGW\bin",
    r"msys64\ucrt64\bin",
];

/// A compiler or an interpreter, with any options that the student has given it.
pub struct Toolchain {
    program: PathBuf,
    options: Vec<String>,
}

pub enum NoToolchain {
    /// `--compiler` or `CC` names this, which is not there.
    NotFound(String),
    NoneInstalled(SourceLanguage),
}

impl Toolchain {
    /// `asked` is what `--compiler` names. It comes before `CC`, and that before PATH.
    pub fn find(language: SourceLanguage, asked: Option<&str>) -> Result<Self, NoToolchain> {
        let (variable, names): (_, &[&str]) = match language {
            SourceLanguage::C => (Some("CC"), &["gcc", "cc", "clang"]),
            SourceLanguage::Cpp => (Some("CXX"), &["g++", "c++", "clang++"]),
            SourceLanguage::Java => (None, &["javac"]),
            // On Windows, `python3` and `python` may only be links to the Store.
            SourceLanguage::Python if cfg!(windows) => (None, &["py", "python", "python3"]),
            SourceLanguage::Python => (None, &["python3", "python"]),
        };
        let from_environment = variable.and_then(|name| env::var(name).ok());
        if let Some(named) =
            asked.or(from_environment.as_deref()).filter(|named| !named.trim().is_empty())
        {
            return Self::named(named).ok_or_else(|| NoToolchain::NotFound(named.into()));
        }
        let program = names.iter().find_map(|name| locate(name));
        Ok(Self {
            program: program.ok_or(NoToolchain::NoneInstalled(language))?,
            options: Vec::new(),
        })
    }

    /// The words are a path, which may have spaces, or else a program and its options.
    fn named(words: &str) -> Option<Self> {
        if let Some(program) = locate(words) {
            return Some(Self { program, options: Vec::new() });
        }
        let mut words = words.split_whitespace();
        let program = locate(words.next()?)?;
        Some(Self { program, options: words.map(str::to_owned).collect() })
    }

    pub fn command(&self) -> Command {
        let mut command = self.command_for(&self.program);
        // We look for the word "error", which a compiler would otherwise translate.
        command.args(&self.options).env("LC_MESSAGES", "C").env("LANGUAGE", "en");
        command
    }

    /// Python's output is read by us, and not by a console that may lack its characters.
    pub fn python(&self) -> Command {
        let mut command = self.command();
        command.arg("-B").env("PYTHONIOENCODING", "utf-8");
        command
    }

    /// A program that comes with the compiler, as `java` does with `javac`.
    pub fn command_beside(&self, name: &str) -> Command {
        let beside = self.program.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX));
        self.command_for(if beside.is_file() { &beside } else { Path::new(name) })
    }

    /// On Windows, a compiler's parts and the programs that it makes need the libraries beside it.
    pub fn command_for(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        let folders = self.program.parent().map(Path::to_owned).into_iter().chain(path_folders());
        if let Ok(path) = env::join_paths(folders) {
            command.env("PATH", path);
        }
        command
    }
}

fn path_folders() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// The result is absolute, since programs are run in another folder.
fn locate(name: &str) -> Option<PathBuf> {
    let mut folders =
        if name.contains(path::is_separator) { vec![PathBuf::new()] } else { path_folders() };
    if cfg!(windows) {
        let program_files =
            ["ProgramFiles(x86)", "ProgramFiles"].into_iter().filter_map(env::var_os);
        for root in program_files.map(PathBuf::from).chain([r"C:\".into(), r"D:\".into()]) {
            folders.extend(WINDOWS_FOLDERS.map(|folder| root.join(folder)));
        }
    }
    let file_names = [format!("{name}{}", env::consts::EXE_SUFFIX), name.to_owned()];
    let mut files =
        folders.iter().flat_map(|folder| file_names.iter().map(|name| folder.join(name)));
    path::absolute(files.find(|file| file.is_file())?).ok()
}

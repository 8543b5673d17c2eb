//! What kind of file a student has handed in, by its extension and its first lines.

use std::collections::BTreeSet;

use super::hand_in::FileName;

const SOURCE_EXTENSIONS: [&str; 22] = [
    "adb", "bas", "c", "cc", "cpp", "cs", "cxx", "go", "h", "hpp", "hs", "java", "js", "kt", "lua",
    "m", "pas", "php", "py", "rb", "rs", "ts",
];
const DOCUMENT_EXTENSIONS: [&str; 10] =
    ["doc", "docx", "odt", "pages", "pdf", "ppt", "pptx", "wps", "xls", "xlsx"];
const PICTURE_EXTENSIONS: [&str; 7] = ["bmp", "gif", "heic", "jpeg", "jpg", "png", "webp"];
const ARCHIVE_EXTENSIONS: [&str; 5] = ["7z", "gz", "rar", "tar", "tgz"];
/// How statements begin that no program prints.
const STATEMENTS: [&str; 6] = ["#include", "def ", "import ", "public class", "int main", "void "];
/// A line with this many letters and no board is a sentence.
const SENTENCE_LETTERS: usize = 30;
/// A program says less than this when it finds no tour.
const ESSAY_LETTERS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    /// What a program printed, for all that we can tell.
    Output,
    Source,
    /// Source under another name, which may have its output pasted below it.
    PastedSource,
    Document,
    Picture,
    /// Packed in a way that is not read, as `.rar` is.
    Archive,
    Prose,
    /// What a course system adds beside a student's files.
    Receipt,
}

impl FileKind {
    pub fn of_name(name: &FileName) -> Self {
        let extension = name.extension();
        let is_one_of = |known: &[&str]| known.contains(&&*extension);
        if is_one_of(&SOURCE_EXTENSIONS) {
            Self::Source
        } else if is_one_of(&DOCUMENT_EXTENSIONS) {
            Self::Document
        } else if is_one_of(&PICTURE_EXTENSIONS) {
            Self::Picture
        } else if is_one_of(&ARCHIVE_EXTENSIONS) {
            Self::Archive
        } else {
            Self::Output
        }
    }

    pub fn of_text(text: &str) -> Self {
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let is_statement = |line: &&str| STATEMENTS.iter().any(|start| line.starts_with(start));
        // A log says the same words again and again, so only different sentences count. They are
        // measured in bytes, since a Chinese character says about as much as three letters.
        let mut sentences = BTreeSet::new();
        for line in &lines {
            let letters = line.replace(|c: char| !c.is_alphabetic(), "");
            if letters.len() >= SENTENCE_LETTERS {
                sentences.insert(letters);
            }
        }
        let letters: usize = sentences.iter().map(String::len).sum();
        if lines.iter().any(is_statement) {
            Self::PastedSource
        } else if letters >= ESSAY_LETTERS && 2 * sentences.len() >= lines.len() {
            Self::Prose
        } else {
            Self::Output
        }
    }
}

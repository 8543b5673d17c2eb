//! `instrument`: writes a copy of a student's program that prints each write to its board.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow, bail};
use same_file::is_same_file;

use super::definition::{Opt, PROGRAM};
use super::destination::Destination;
use super::explanation::shell_quoted;
use super::files::{self, folder_of, name};
use super::options::Options;
use super::{Exit, Output};
use crate::lab::{
    NoBoard, StudentProgram, WatchedBoard, has_main, java_main_class, line_to_add, printing_copy,
};
use crate::language::{Lang, printable};
use crate::marking::{MAX_SOURCE_BYTES, SourceLanguage};
use crate::notation::Decoding;

/// The copy keeps the original's name, as Java requires, and so needs a folder of its own.
const FOLDER: &str = "traced";

pub fn run(options: &Options, out: &mut Output) -> Result<Exit> {
    let lang = options.lang;
    let path = options.path(Opt::Program).unwrap_or_default();
    let refusal = |why: String| anyhow!(lang.labelled(&name(&path), &why));
    let bytes = files::read(&path, MAX_SOURCE_BYTES, lang)?;
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let language =
        SourceLanguage::of_extension(&extension).ok_or_else(|| refusal(lang.unknown_language()))?;
    if bytes.len() > MAX_SOURCE_BYTES {
        bail!(refusal(lang.file_too_large(MAX_SOURCE_BYTES as u64 >> 20)));
    }
    let mut program = StudentProgram::new(language);
    program.add_file(path.clone(), &bytes, options.decoding(Decoding::GuessChinese)?);
    let (source, file) = (&program.text, &program.files[0]);
    if file.encode(source) != bytes || source.contains('\0') {
        bail!(refusal(lang.cannot_keep_encoding()));
    }
    let board = WatchedBoard::find(source, language, options.text(Opt::Board).as_deref())
        .map_err(|why| refusal(no_board_message(&why, language, lang)))?;

    let target = match options.output() {
        Some(target) => target,
        None => make_default_target(&path, lang)?,
    };
    let copy = file.encode(&printing_copy(source, language, &board));
    Destination::new(target.clone(), options)?.write(&copy, out)?;
    print_changes(source, &board, lang, out)?;
    out.line("")?;
    if !has_main(&board.tokens, language) {
        out.paragraph("", &lang.has_no_main())?;
        return Ok(Exit::Done);
    }
    out.paragraph("", &lang.how_to_run())?;
    for command in commands(&program, &board, &target) {
        out.line(&format!("    {command}"))?;
    }
    Ok(Exit::Done)
}

fn no_board_message(why: &NoBoard, language: SourceLanguage, lang: Lang) -> String {
    let cause = lang.no_board(why);
    if *why == NoBoard::AlreadyInstrumented {
        return cause;
    }
    format!("{cause}\n{}\n\n    {}", lang.add_by_hand(), line_to_add(language))
}

/// Makes a folder beside the original, and returns the path of the copy in it.
fn make_default_target(original: &Path, lang: Lang) -> Result<PathBuf> {
    let folder = original.with_file_name(FOLDER);
    fs::create_dir_all(&folder)
        .map_err(|error| anyhow!(lang.cannot_write(&name(&folder), &lang.io_error(&error))))?;
    Ok(folder.join(original.file_name().unwrap_or_default()))
}

fn print_changes(
    source: &str,
    board: &WatchedBoard,
    lang: Lang,
    out: &mut Output,
) -> io::Result<()> {
    out.paragraph("", &lang.changed_lines(&printable(&board.names().join(", "))))?;
    let texts: Vec<&str> = source.lines().collect();
    for number in board.lines() {
        let text = texts.get(number - 1).map_or("", |text| text.trim());
        out.line(&format!("{number:>6}  {}", printable(text)))?;
    }
    Ok(())
}

/// Returns the shell commands that build the copy, run it, and check what it prints.
fn commands(student: &StudentProgram, board: &WatchedBoard, copy: &Path) -> Vec<String> {
    let (language, original) = (student.language, student.files[0].path.as_path());
    let has_headers = student.text.contains("#include \"");
    let inputs = [original, copy];
    let source = argument(copy);
    let log = argument(&output_path(Path::new(""), "log", ".txt", inputs));
    // A name with no extension cannot be that of a source file or a header.
    let copy_name = copy.file_name().unwrap_or_default().to_string_lossy();
    let stem = copy_name.split('.').find(|part| !part.is_empty()).unwrap_or("tour");
    let copy_folder = Path::new(".").join(copy.parent().unwrap_or(Path::new("")));
    let mut program = output_path(&copy_folder, stem, "", inputs);
    // To PowerShell, a path in quotes is only a string, and runs nothing.
    if argument(&program) != name(&program) {
        program = output_path(Path::new("."), "traced-tour", "", inputs);
    }
    let program = argument(&program);

    let headers =
        if has_headers { format!(" -I {}", argument(folder_of(original))) } else { String::new() };
    // A compiler goes by the extension, unless it is told the language.
    let extension = copy.extension().unwrap_or_default().to_string_lossy();
    let is_named_well = SourceLanguage::of_extension(&extension) == Some(language);
    let if_misnamed = |option: &'static str| if is_named_well { "" } else { option };
    let compile = |compiler: &str, option: &'static str| {
        vec![
            format!("{compiler}{} {source}{headers} -o {program}", if_misnamed(option)),
            format!("{program} > {log}"),
        ]
    };
    let python = if cfg!(windows) { "python" } else { "python3" };
    let mut commands = match language {
        SourceLanguage::C => compile("gcc", " -x c"),
        SourceLanguage::Cpp => compile("g++", " -x c++"),
        SourceLanguage::Java => {
            let classes = argument(folder_of(copy));
            let neighbours = argument(folder_of(original));
            let encoding = student.files[0].encoding.name();
            let class = shell_quoted(&java_main_class(&board.tokens).unwrap_or(stem.into()));
            vec![
                format!(
                    "javac -encoding {encoding} -sourcepath {neighbours} -d {classes} {source}"
                ),
                format!("java -cp {classes} {class} > {log}"),
            ]
        }
        SourceLanguage::Python => vec![format!("{python} {source} > {log}")],
    };
    commands.push(format!("{PROGRAM} check {log}"));
    commands
}

/// Names a file for a printed command to write. It is numbered if that would replace an input.
fn output_path(folder: &Path, stem: &str, extension: &str, inputs: [&Path; 2]) -> PathBuf {
    let is_input =
        |path: &Path| inputs.iter().any(|input| is_same_file(input, path).unwrap_or(false));
    let mut path = folder.join(format!("{stem}{extension}"));
    let mut number = 1;
    // On Windows the compiler adds `.exe`.
    while path.is_dir() || is_input(&path) || is_input(&path.with_extension("exe")) {
        number += 1;
        path = folder.join(format!("{stem}-{number}{extension}"));
    }
    path
}

/// A name that begins with a dash would be taken for an option, such as the compiler's `-o`.
fn argument(path: &Path) -> String {
    if name(path).starts_with('-') {
        shell_quoted(&name(&Path::new(".").join(path)))
    } else {
        shell_quoted(&name(path))
    }
}

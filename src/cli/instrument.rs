//! `instrument`: writes a copy of a student's program that prints each write to its board.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use same_file::is_same_file;

use super::check::shell_quoted;
use super::definition::{Opt, PROGRAM};
use super::destination::Destination;
use super::files::{self, name};
use super::options::Options;
use super::{Exit, Output};
use crate::lab::{Instrumented, NoBoard, instrument, line_to_add};
use crate::language::printable;
use crate::marking::{MAX_SOURCE_BYTES, SourceLanguage};
use crate::notation::{Decoding, decode};

/// The copy keeps the original's name, as Java requires, and so needs a folder of its own.
const FOLDER: &str = "traced";

pub fn run(options: &Options, out: &mut Output) -> Result<Exit> {
    let (lang, path) = (options.lang, options.path(Opt::Program).unwrap_or_default());
    let refusal = |why: String| anyhow!(lang.labelled(&name(&path), &why));
    let bytes = files::read(&path, MAX_SOURCE_BYTES, lang)?;
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let language =
        SourceLanguage::of_extension(&extension).ok_or_else(|| refusal(lang.unknown_language()))?;
    if bytes.len() > MAX_SOURCE_BYTES {
        bail!(refusal(lang.file_too_large(MAX_SOURCE_BYTES as u64 >> 20)));
    }
    let encoding = decode(&bytes, options.decoding(Decoding::GuessChinese)?).1;
    let source = encoding.decode_without_bom_handling(&bytes).0;
    if encode(&source, encoding) != bytes || source.contains('\0') {
        bail!(refusal(lang.cannot_keep_encoding()));
    }
    let copy =
        instrument(&source, language, options.text(Opt::Board).as_deref()).map_err(|why| {
            let by_hand = format!("\n{}\n\n    {}", lang.add_by_hand(), line_to_add(language));
            refusal(
                lang.no_board(&why)
                    + if why == NoBoard::AlreadyInstrumented { "" } else { &by_hand },
            )
        })?;

    let target = match options.output() {
        Some(target) => target,
        None => {
            let folder = path.with_file_name(FOLDER);
            let failure =
                |error| anyhow!(lang.cannot_write(&name(&folder), &lang.io_error(&error)));
            fs::create_dir_all(&folder).map_err(failure)?;
            folder.join(path.file_name().unwrap_or_default())
        }
    };
    Destination::new(target.clone(), options)?.write(&encode(&copy.text, encoding), out)?;
    let Instrumented { names, changed, .. } = copy;
    out.paragraph("", &lang.changed_lines(&printable(&names.join(", "))))?;
    for (number, line) in changed {
        out.line(&format!("{number:>6}  {}", printable(&line)))?;
    }
    out.line("")?;
    out.paragraph("", &lang.how_to_run())?;
    for command in commands(language, &path, &target, source.contains("#include \"")) {
        out.line(&format!("    {command}"))?;
    }
    Ok(Exit::Done)
}

/// `encoding_rs` writes no UTF-16, since the web has no use for that.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

fn commands(
    language: SourceLanguage,
    original: &Path,
    copy: &Path,
    has_headers: bool,
) -> Vec<String> {
    let inputs = [original, copy];
    let source = argument(copy);
    let log = argument(&output_path(Path::new(""), "log", ".txt", inputs));
    // A name with no extension cannot be that of a source file or a header.
    let copy_name = copy.file_name().unwrap_or_default().to_string_lossy();
    let stem = copy_name.split('.').find(|part| !part.is_empty()).unwrap_or("tour");
    let copy_folder = Path::new(".").join(copy.parent().unwrap_or(Path::new("")));
    let program = argument(&output_path(&copy_folder, stem, "", inputs));

    let mut headers = String::new();
    if has_headers {
        let folder = original.parent().filter(|folder| *folder != Path::new(""));
        headers = format!(" -I {}", argument(folder.unwrap_or(Path::new("."))));
    }
    // A compiler goes by the extension, unless it is told the language.
    let extension = copy.extension().unwrap_or_default().to_string_lossy();
    let is_named_well = SourceLanguage::of_extension(&extension) == Some(language);
    let told = |option: &'static str| if is_named_well { "" } else { option };
    let compile = |compiler: &str, option: &'static str| {
        vec![
            format!("{compiler}{} {source}{headers} -o {program}", told(option)),
            format!("{program} > {log}"),
        ]
    };
    let python = if cfg!(windows) { "python" } else { "python3" };
    let mut commands = match language {
        SourceLanguage::C => compile("gcc", " -x c"),
        SourceLanguage::Cpp => compile("g++", " -x c++"),
        SourceLanguage::Java => vec![format!("java{} {source} > {log}", told(" --source 11"))],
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

//! The documentation says what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{command, finish, run};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(PathBuf, String)> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.chain([Path::new(ROOT).join("README.md")])
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
fn links_lead_somewhere() {
    for (path, text) in pages() {
        for link in text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(path.with_file_name(link).exists(), "{link} in {path:?}");
        }
    }
}

fn help(command: &str) -> String {
    run(&format!("{command} --help")).out
}

fn all_help() -> String {
    let overview = help("");
    let listed = overview
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<String> =
        listed.map(|line| help(line.split_whitespace().next().unwrap())).collect();
    [overview.clone(), commands.join("\n")].join("\n")
}

#[test]
fn help_pages() {
    insta::assert_snapshot!([all_help(), help("solve --lang zh")].join("\n"));
    assert_eq!(run("help solve").out, help("solve"));
}

#[test]
fn completions_and_the_manual_cover_the_commands() {
    for arguments in
        ["completions bash", "completions zsh", "completions fish", "completions powershell", "man"]
    {
        let text = run(arguments).out.replace("\\-", "-");
        assert!(
            ["analyze", "max-memory", "force"].iter().all(|word| text.contains(word)),
            "{arguments}"
        );
    }
}

/// Every example in the docs and in `--help`. One that opens a screen must get as far as asking for a terminal.
#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_examples_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for (file, arguments) in [
        ("output.txt", "solve"),
        ("class/a.txt", "solve"),
        ("trace.csv", "trace --format csv"),
        ("mine.txt", "lesson --source"),
    ] {
        fs::write(folder.path().join(file), run(arguments).out).unwrap();
    }
    fs::write(folder.path().join("tour.c"), include_str!("../../assets/tour.c")).unwrap();
    fs::copy("tests/data/submissions/board-logs/right-stack.txt", folder.path().join("log.txt"))
        .unwrap();
    fs::write(folder.path().join("roster.csv"), "007,Ada\n").unwrap();
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write_row(0, 0, ["007", "Ada"]).unwrap();
    book.save(folder.path().join("roster.xlsx")).unwrap();
    fs::write(
        folder.path().join("submissions.zip"),
        crate::common::zips::zip_of(&[("notes.txt", "")]),
    )
    .unwrap();
    finish(command("worksheet --roster roster.csv -o homework").current_dir(&folder));
    // The benchmarks' page quotes commands that run for minutes.
    let texts: Vec<String> = pages()
        .into_iter()
        .filter(|page| !page.0.ends_with("benchmarks.md"))
        .map(|page| page.1)
        .chain([all_help()])
        .collect();
    let snippets = texts.iter().flat_map(|text| text.split(['\n', '`']));
    let mut examples: Vec<&str> = snippets
        .filter_map(|snippet| {
            snippet.trim_start().strip_prefix("knights-tour ")?.split(['#', '>']).next()
        })
        .collect();
    for file in ["mine.c", "main.c"] {
        fs::copy("tests/data/lab/own/recursive.c", folder.path().join(file)).unwrap();
    }
    for file in ["stack.c", "stack.h"] {
        fs::write(folder.path().join(file), "").unwrap();
    }
    examples.retain(|example| !example.contains("COMMAND") && !example.contains("FILE"));
    examples.sort_unstable();
    examples.dedup();
    assert!(examples.len() > 40);
    for example in examples {
        let words = example.split('"').enumerate().flat_map(|(i, part)| {
            if i % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
        });
        // Several examples write the same file.
        let force =
            (example.contains(" -o ") || example.starts_with("instrument")).then_some("--force");
        let ran = finish(command("").args(words.chain(force)).current_dir(&folder));
        let no_tour = example.contains("--size 5 --start 0,1") && ran.code == 1;
        let absent = example.contains("--assignments") && ran.code == 1;
        let is_source = example.contains("tour.c") && ran.out.contains("--order 12345678");
        assert!(
            ran.code == 0
                || is_source
                || no_tour
                || absent
                || ran.err.contains("knights-tour solve"),
            "{example}: {}",
            ran.err
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn completions_work_in_a_real_bash() {
    let complete = "COMP_WORDS=(knights-tour solve --str); COMP_CWORD=2
        $(complete -p knights-tour | sed 's/.*-F //; s/ .*//') knights-tour --str solve; echo $COMPREPLY";
    let script = format!("{}\n{complete}", run("completions bash").out);
    let ran = finish(assert_cmd::Command::new("bash").write_stdin(script));
    assert_eq!(ran.out, "--strategy\n", "{}", ran.err);
}

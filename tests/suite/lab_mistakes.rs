//! Every mistake of one edit in the model answers is found in its own function.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::starter::{C, Dialect, PYTHON, edited, stage_begun_by, with_functions};
use crate::common::{command, finish};

/// Each pair is a slip that a student may make, where the first stands in a line.
const SLIPS: &[(&str, &str)] = &[
    ("++", "--"),
    ("--", "++"),
    ("+=", "-="),
    ("-=", "+="),
    (" + ", " - "),
    (" + 1", ""),
    (" + 1", " + 2"),
    (" < ", " <= "),
    (" <= ", " < "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (" || ", " && "),
    (" or ", " and "),
    (".x", ".y"),
    (".y", ".x"),
    ("[x][y]", "[y][x]"),
    ("ROWS", "COLS"),
    ("COLS", "ROWS"),
    ("AREA", "AREA - 1"),
    ("[0]", "[1]"),
    ("[1]", "[0]"),
    (" 0", " 1"),
    ("= 1", "= 0"),
    ("-1", "0"),
    (", 9", ", 8"),
    ("return 1", "return 0"),
    ("True", "False"),
    ("False", "True"),
    ("= k", "= k - 1"),
    ("= Step", "= 1"),
    ("Cur = Pop", "Pop"),
];

/// These search from each square of a board that the lab does not use, and end after so much CPU time.
const C_TRIAL: &str = r#"
#include <string.h>
#include <sys/time.h>
int main(void) {
  struct itimerval limit = {{0, 0}, {0, 100000}};
  int i, j;
  setitimer(ITIMER_VIRTUAL, &limit, 0);
  for (i = 0; i < AREA; i++) {
    memset(Board, 0, sizeof Board);
    top = -1, count = 0, Start.x = i / COLS, Start.y = i % COLS;
    if (!Search()) continue;
    for (j = 0; j < AREA; j++) printf("%d ", Board[j / COLS][j % COLS]);
    printf("%ld\n", count);
  }
  return 0;
}"#;
const PYTHON_TRIAL: &str = "
import signal
signal.setitimer(signal.ITIMER_VIRTUAL, 0.3)
for i in range(AREA):
    Board = [[0] * COLS for _ in range(ROWS)]
    top, count, Start = -1, 0, Spot(i // COLS, i % COLS)
    if Search(): print(Board, count)
";

struct Mutant {
    stage: &'static str,
    edit: String,
    functions: String,
}

/// A line is left out, is swapped with the next, or has one slip.
fn mutants(answer: &str) -> Vec<Mutant> {
    let lines: Vec<&str> = answer.lines().collect();
    let is_statement = |line: &str| line.starts_with(' ') && !line.ends_with(['{', '}', ':']);
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut mutants = Vec::new();
    let mut stage = "";
    for (at, &line) in lines.iter().enumerate() {
        if let Some(begun) = stage_begun_by(line) {
            stage = begun;
            continue;
        }
        let mut add = |replaced: usize, new: &[&str]| {
            let functions = [&lines[..at], new, &lines[at + replaced..]].concat().join("\n");
            let edit = format!("{} → {}", line.trim(), new.join(" / ").trim());
            mutants.push(Mutant { stage, edit, functions });
        };
        if is_statement(line) {
            add(1, &[]);
        }
        if let Some(&next) = lines.get(at + 1)
            && is_statement(line)
            && is_statement(next)
            && indent(line) == indent(next)
        {
            add(2, &[next, line]);
        }
        for (old, new) in SLIPS {
            for (column, _) in line.match_indices(old) {
                add(1, &[&format!("{}{new}{}", &line[..column], &line[column + old.len()..])]);
            }
        }
    }
    mutants
}

/// What the program finds with no lab, or `None` if it does not build.
fn plain_results(dialect: &Dialect, program: &str, folder: &Path) -> Option<Vec<u8>> {
    let output = |program: &str, arguments: &[&str]| {
        Command::new(program).args(arguments).current_dir(folder).output().unwrap()
    };
    let ran = if dialect.file == C.file {
        let text = edited(program, "int main(", "int unused(") + C_TRIAL;
        fs::write(folder.join("trial.c"), text).unwrap();
        output("cc", &["-w", "trial.c", "-o", "trial"]).status.success().then_some(())?;
        output(folder.join("trial").to_str().unwrap(), &[])
    } else {
        let text = edited(program, "    main()", "    pass") + PYTHON_TRIAL;
        fs::write(folder.join("trial.py"), text).unwrap();
        let ran = output("python3", &["trial.py"]);
        (!String::from_utf8_lossy(&ran.stderr).contains("SyntaxError")).then_some(ran)?
    };
    Some([ran.stdout, ran.status.to_string().into()].concat())
}

fn try_mutants(dialect: &Dialect) {
    let folder = tempfile::tempdir().unwrap();
    let starter = dialect.starter("--size 4x3");
    let right = plain_results(dialect, &with_functions(&starter, dialect.answer), folder.path());
    let mut found = 0;
    let mut harmless = 0;
    for Mutant { stage, edit, functions } in mutants(dialect.answer) {
        let program = with_functions(&starter, &functions);
        fs::write(folder.path().join(dialect.file), &program).unwrap();
        let report = finish(command("lab --check --format json").current_dir(&folder)).json();
        let results = plain_results(dialect, &program, folder.path());
        if results.is_none() {
            assert_eq!(report["outcome"], "no-build", "{edit}");
            continue;
        } else if results == right && report["outcome"] == "right" {
            harmless += 1;
            continue;
        }
        assert_eq!(report["outcome"], "wrong", "{edit}: {report}");
        let stages = report["stages"].as_array().unwrap();
        let failed = stages.iter().find(|stage| stage["outcome"] == "failed").unwrap();
        assert_eq!(failed["name"], stage, "{edit}: {report}");
        let line = report["line"].as_u64().unwrap() as usize;
        assert_eq!(program.lines().take(line).filter_map(stage_begun_by).last(), Some(stage));
        println!("{edit}: {}", report["message"]);
        found += 1;
        // With no `return`, C gives whatever is in a register, which may be right by luck.
        let lacks_return = report["message"].as_str().unwrap().contains("returned nothing");
        assert!(results != right || lacks_return, "{edit} is harmless: {report}");
    }
    println!("{found} found, {harmless} harmless");
    assert!(found > 90 && harmless > 5);
}

#[test]
fn each_mistake_in_c_is_found_in_its_own_function() {
    try_mutants(&C);
}

#[test]
#[ignore = "needs Python: .ci/run runs it"]
fn each_mistake_in_python_is_found_in_its_own_function() {
    try_mutants(&PYTHON);
}

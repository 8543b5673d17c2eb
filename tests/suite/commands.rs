//! `solve`, `show`, `trace` and `analyze`, through the real binary.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::common::known::{ESTIMATES, LECTURE_TOURS, SEARCHES};
use crate::common::{BINARY, command, finish, run};
use serde_json::json;

#[test]
fn every_known_search_matches() {
    for (options, outcome, backoffs) in SEARCHES {
        for command in ["solve --exact", "show --tick 1e30"] {
            let ran = run(&format!("{command} {options} --format json --time-limit 0"));
            let state = ran.json();
            let found = (&state["outcome"], &state["backoffs"], &state["exact"]);
            assert_eq!(
                found,
                (&json!(outcome), &json!(backoffs), &json!(true)),
                "{command} {options}"
            );
            assert_eq!(ran.code, i32::from(*outcome == "no-tour" && command.starts_with("solve")));
        }
    }
}

#[test]
fn the_lectures_five_tours() {
    for (start, tour) in LECTURE_TOURS {
        for strategy in ["plain", "prune"] {
            let ran = run(&format!("solve --start {start} --strategy {strategy}"));
            assert!(ran.out.starts_with(&tour[1..]), "{}", ran.out);
        }
    }
}

#[test]
fn an_estimate_says_that_it_is_one() {
    for (start, expected) in ESTIMATES {
        let state = run(&format!("solve --start {start} --format json")).json();
        let backoffs: f64 = state["backoffs"].as_str().unwrap().parse().unwrap();
        assert!((backoffs / expected - 1.0).abs() < 0.1 && state["exact"] == false, "{state}");
    }
    assert!(run("solve --start 4,0").out.contains("(an estimate)"));
}

#[test]
fn a_count_that_cannot_fit_still_gives_the_tour() {
    let ran = run("solve --start 0,6 --exact --max-memory 16M");
    assert_eq!(ran.code, 3);
    assert!(ran.out.starts_with(&LECTURE_TOURS[4].1[1..]) && ran.out.contains("estimate"));
    assert!(ran.err.contains("--max-memory"), "{}", ran.err);
    // These are refused for their predicted size, long before they could fill the memory.
    for start in ["3,1", "4,0", "7,5"] {
        let ran = run(&format!("solve --start {start} --exact --max-memory 8G"));
        assert!(ran.code == 3 && ran.err.contains("--max-memory"), "{}", ran.err);
    }
}

#[test]
fn the_time_limit_says_where_it_got_to_and_what_helps() {
    let ran = run("solve --size 200 --time-limit 0.2 --format json");
    assert_eq!((ran.code, &ran.json()["outcome"]), (3, &json!("gave-up")));
    assert!(ran.err.contains("reached tick") && ran.err.contains("--strategy construct"));
    let ran = run("show --start 0,6 --tick 1e18 --time-limit 0.2 --format json");
    assert_eq!((ran.code, &ran.json()["outcome"]), (3, &json!("gave-up")));
    let ran = run("trace --size 30 --strategy prune --to end --time-limit 0.1 --format json");
    assert!(ran.code == 3 && ran.json().is_array());
}

#[test]
fn an_analysis_cut_short_says_so() {
    for arguments in ["analyze --start 2,4", "analyze --all"] {
        let ran = run(&format!("{arguments} --time-limit 0.05 --format json"));
        assert!(ran.code == 3 && ran.err.contains("time limit"), "{arguments}: {}", ran.err);
    }
}

#[test]
fn a_theorem_answers_without_a_search() {
    let ran = run("solve --size 1999 --start 0,1");
    assert!(ran.code == 1 && ran.out.contains("colour"), "{}", ran.out);
    assert_eq!(run("solve --size 9 --closed --format json").json()["backoffs"], json!(null));
}

#[test]
fn show_as_json() {
    let expected = json!({
        "outcome": "running", "ticks": "2", "backoffs": "0", "exact": true, "step": 3,
        "cur": [2, 0, 0], "stack": [[0, 0, 3], [1, 2, 6]],
        "board": [[1, 0, 0, 0], [0, 0, 2, 0], [3, 0, 0, 0]],
    });
    assert_eq!(run("show --size 3x4 --tick 2 --format json").json(), expected);
    assert_eq!(run("--size 3x4 show --tick 2 --format json").json(), expected);
}

#[test]
fn the_slides_trace() {
    let expected = include_str!("../data/slides-trace.csv");
    assert!(run("trace --start 0,6 --to 80 --format csv").out.lines().eq(expected.lines()));
    let window = run("trace --start 0,6 --from 53 --to 57 --format csv").out;
    assert!(window.lines().skip(1).eq(expected.lines().skip(53).take(5)));
}

#[test]
fn a_trace_stops_after_a_thousand_rows_and_says_so() {
    let ran = run("trace --from 1e6 --format json");
    assert_eq!(ran.json().as_array().unwrap().len(), 1000);
    assert!(ran.json()[0]["tick"] == "1000000" && ran.err.contains("1,000,999"));
    assert_eq!(run("trace --size 5").err, "");
}

#[test]
fn the_cost_of_every_start_adds_up() {
    let map = run("analyze --all --size 5 --format json").json();
    assert_eq!(
        map["starts"][1],
        json!({"start": [0, 1], "outcome": "no-tour", "backoffs": "1829420", "exact": true})
    );
    assert_eq!(map["starts"][4]["backoffs"], "263");
    let one = run("analyze --start 0,1 --format json").json();
    let steps = one["steps"].as_array().unwrap().iter();
    assert_eq!(
        steps.map(|s| s["backoffs"].as_str().unwrap().parse::<u64>().unwrap()).sum::<u64>(),
        621_436_529
    );
}

#[test]
fn reports() {
    let mut transcript = String::new();
    for arguments in [
        "solve --size 5",
        "solve --size 5 --format csv",
        "solve --size 4x5 --start 1,1",
        "show --start 0,6 --tick 53",
        "show --size 3x4 --tick 2 --format csv",
        "show --size 5 --tick 1e20 --mistake forget-d",
        "show --size 5 --tick 99 --mistake no-erase --lang zh",
        "trace --start 0,6 --from 53 --to 57",
        "analyze --start 2,5",
        "analyze --start 2,5 --lang zh",
        "analyze --all --size 5x6",
    ] {
        transcript += &format!("$ {arguments}\n{}\n", run(arguments).out);
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn bad_arguments_exit_2_and_name_the_cause() {
    let mut transcript = String::new();
    for arguments in [
        "solve --size 0",
        "solve --size 2001",
        "--size 101",
        "solve --size eight",
        "solve --start 8,8",
        "solve --start -1,0",
        "solve --order 1234",
        "solve --order 11234567",
        "solve --strategy greedy",
        "solve --time-limit soon",
        "solve --max-memory 5",
        "solve --tick 5",
        "solv",
        "show",
        "show --tick 1.5",
        "show --tick 1e99",
        "show --tick 1 --mistake forget-d --strategy prune",
        "show --tick 1 --strategy construct",
        "trace --from 9 --to 3",
        "analyze --all --size 13",
        "analyze --all --start 0,0",
        "solve --start z9 --lang zh",
        "solve --bogus --lang zh",
        "",
    ] {
        let ran = run(arguments);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{arguments}");
        transcript += &format!("$ {arguments}\n{}", ran.err);
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn an_escape_sequence_in_an_argument_stays_text() {
    for option in ["--size", "--format", "--lang", "--closed"] {
        let ran = finish(command("solve").args([option, "\x1b[2J"]));
        assert!(ran.code == 2 && !ran.err.contains('\x1b'), "{option}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [
        "trace --to end",
        "solve --size 400 --strategy construct --format csv",
        "solve --size 400 --strategy construct --format json",
    ] {
        let mut command = Command::new(BINARY);
        command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[test]
fn the_first_locale_variable_that_is_set_chooses_the_language() {
    let names = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];
    for first in 0..names.len() {
        for (chosen, others, word) in
            [("zh_CN.UTF-8", "en_GB", "回溯"), ("en_GB", "zh_CN.UTF-8", "Back-offs")]
        {
            let mut solve = command("solve --size 5");
            solve.envs(names[..first].iter().map(|name| (name, "")));
            solve.envs(names[first..].iter().map(|name| (name, others)));
            assert!(finish(solve.env(names[first], chosen)).out.contains(word), "{}", names[first]);
        }
    }
}

#[test]
fn whatever_prints_a_result_can_write_it_to_a_file() {
    let commands = [
        "solve --lang zh",
        "solve --size 5 --start 0,1",
        "show --tick 9",
        "trace --to 9",
        "analyze --size 5",
        "count --size 5",
        "completions powershell --lang zh",
        "man",
    ];
    for command in commands {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("kept.txt");
        let to_the_file = format!("{command} -o {}", file.display());
        let printed = run(command);
        let written = run(&to_the_file);
        assert_eq!((written.code, written.out.as_str()), (printed.code, ""), "{command}");
        assert_eq!(run(&to_the_file).code, 2, "it replaces a file only with --force");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), printed.out, "{command}");
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_command_that_gives_up_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.txt");
    std::fs::write(&old, "kept").unwrap();
    for slow in ["count --size 8", "trace --start 2,4 --from 1e14"] {
        let mut again = command(&format!("{slow} --time-limit 0.05 -o old.txt --force"));
        let ran = finish(again.current_dir(&folder));
        assert_eq!(ran.code, 3);
        assert!(ran.err.contains("old.txt was not written"), "{}", ran.err);
        assert_eq!(std::fs::read_to_string(&old).unwrap(), "kept");
    }
    assert_eq!(finish(command("lab --check -o old.txt").current_dir(&folder)).code, 2);
}

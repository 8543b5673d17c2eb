//! What `check` says besides its verdict: what to look at, and how long to wait.

use std::fs;

use serde_json::Value;

use crate::common::{command, finish, run};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/submissions");

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap()
}

/// The mark of a file with this name and text.
fn mark_file(name: &str, text: &str, options: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    finish(command(&format!("check {name} --format json {options}")).current_dir(&folder)).json()[0]
        .clone()
}

fn mark(text: &str, options: &str) -> Value {
    mark_file("output.txt", text, options)
}

#[track_caller]
fn assert_says(mark: &Value, verdict: &str, phrases: &[&str]) {
    let message = mark["message"].as_str().unwrap();
    assert!(mark["verdict"] == verdict && phrases.iter().all(|it| message.contains(it)), "{mark}");
}

/// The first ticks of one of our searches, in the documented form.
fn log(search: &str, start: &str, ticks: u32) -> String {
    let (mut log, mut last) = (format!("start {start}\n"), start.to_owned());
    let trace = run(&format!(
        "trace {search} --start {} --to {ticks} --format csv",
        start.replace(' ', ",")
    ));
    for row in trace.out.lines().skip(1).map(|row| Vec::from_iter(row.split(','))) {
        let square = format!("{} {}", row[3], row[4]);
        log += &format!("{} {}\n", row[1], if row[1] == "push" { &square } else { &last });
        last = square;
    }
    log
}

#[test]
fn each_trap_is_explained() {
    for (name, options, verdict, phrases) in [
        ("worded/undo-worded-as-blocked.txt", "", "unreadable", &["own words", "instrument"][..]),
        (
            "three-lines/no-place-for-pop.txt",
            "",
            "unreadable",
            &["line 24", "wrong place", "instrument"],
        ),
        ("three-lines/gives-up-prints-false.txt", "", "trace", &["wrong if the program had ended"]),
        ("board-logs/right-prune.txt", "", "unreadable", &["cannot tell", "--strategy plain"]),
        ("board-logs/right-prune.txt", "--strategy plain", "wrong", &["passed over the move"]),
        ("board-logs/right-counts-in-silence.txt", "", "tour", &["searched on"]),
        ("board-logs/right-cut.txt", "", "trace", &["There is no tour"]),
        ("board-logs/off-board.txt", "", "wrong", &["line 29", "(2,5), which is off the board"]),
        ("forms/no-erase-board.txt", "", "wrong", &["does not erase", "instrument"]),
        ("forms/no-erase-running-counter-board.txt", "", "wrong", &["does not erase"]),
        ("forms/overwritten-board.txt", "", "wrong", &["was visited", "instrument"]),
        ("forms/no-solution-without-options.txt", "", "unreadable", &["--size and --start"]),
        ("forms/right-tour-told-x-is-swapped.txt", "--start 0,0", "tour", &["swapped"]),
        ("forms/right-tour-told-x-is-swapped.txt", "", "tour", &["finds it with --order"]),
    ] {
        assert_says(&mark(&sample(name), options), verdict, phrases);
    }
    assert_says(
        &mark(&log("", "2 4", 3000), ""),
        "trace",
        &["71 days", "start on (0,0)", "3,242,001"],
    );
}

#[test]
fn a_tour_that_is_printed_last_stands() {
    let tour = run("solve --size 5 --start 2,2 --format csv").out;
    let chatter = [
        "traps/debug-chatter.txt",
        "traps/debug-chatter-2.txt",
        "worded/every-try-logged.txt",
        "three-lines/push-before-the-guard.txt",
        "worded/clock-as-square.txt",
    ];
    for before in chatter.map(sample).into_iter().chain([
        "1 2 3\n4 5\n6 7 8\n9 9 9\n".into(),
        "move to (1,2)\nback to (0,0)\n".repeat(600_000),
    ]) {
        assert_says(&mark(&format!("{before}\nAnswer:\n{tour}"), ""), "tour", &["from (2,2)"]);
    }
    let route = "a5 c4 e5 d3 e1 c2 d4 e2 c1 a2 b4 d5 e3 d1 b2 a4 c5 e4 c3 b5 a3 b1 d2 b3 a1"
        .replace(' ', "\n");
    assert_says(
        &mark(&format!("e4['c3', 'c5', 'd2']\ne5['c4', 'd3']\n{route}"), ""),
        "tour",
        &["from (0,0)"],
    );
}

#[test]
fn a_shell_or_a_dead_end_does_not_claim_that_there_is_no_tour() {
    const NO_TOUR: &str = "--size 5 --start 0,1";
    for text in [
        "bash: tour: command not found",
        "sh: 1: ./knight_tour: not found",
        "系统找不到指定的路径。",
        "文件不存在",
    ] {
        assert_eq!(mark(text, NO_TOUR)["verdict"], "unreadable", "{text}");
    }
    for text in ["Not found!", "Solution does not exist", "没有找到路径", "No solution"] {
        assert_eq!(mark(text, NO_TOUR)["verdict"], "no-tour", "{text}");
    }
    let dead_ends =
        log("--size 5", "0 0", 30).replace("pop", "no path from here\npop") + "no path from here\n";
    assert_eq!(mark(&dead_ends, "--size 5 --start 0,0")["verdict"], "trace");
}

#[test]
fn no_line_of_the_documented_form_is_passed_over() {
    for (text, verdict, phrase) in [
        ("start 0 0\npush 1 2\n", "trace", "1 tick"),
        ("start 0 0\npush 1 2\npush 0", "trace", "1 tick"),
        ("start 0 0\npush 1 2\npop\npush 0 4\n", "unreadable", "Line 3"),
        (
            "Row and column? start 0 0\npush 1 1\npush 2 2\n",
            "unreadable",
            "line 2 of the log it went from (0,0) to (1,1)",
        ),
        ("start 0 0\npush -2 1\npush -4 2\n", "unreadable", "off the board"),
        (
            "start 0 0\nx 7 7\npush 1 2\nx 7 7\npop 1 2\n",
            "unreadable",
            "line 5 of the log it backed off",
        ),
        ("start 0 0\npush 1 2\npop 0 0\n", "unreadable", "line 3 of the log it freed (0,0)"),
    ] {
        assert_says(&mark(text, "--size 8"), verdict, &[phrase]);
    }
}

#[test]
fn a_cost_never_rests_on_a_guess_at_the_order() {
    let short = log("", "2 4", 12);
    let guessed = mark(&short, "--size 8");
    assert_says(&guessed, "trace", &["--order 12345678", "Several orders fit"]);
    assert!(!guessed["message"].as_str().unwrap().contains("days"));
    assert_says(&mark(&short, "--size 8 --order 12345678"), "trace", &["71 days"]);
}

#[test]
fn source_is_never_marked_but_its_table_is_read() {
    let source = sample("forms/slow-program.c");
    let axes = mark_file("a.c", &sample("forms/axis-names.c"), "");
    assert_says(
        &axes,
        "unreadable",
        &["--order 12345678", "'vertical' for the rows", "instrument"],
    );
    let shown = run(&format!("check {SAMPLES}/forms/slow-program.c")).out;
    assert!(shown.lines().next().unwrap().ends_with(": source"), "{shown}");
    assert_says(
        &mark_file("a.c", &source, "--start 2,4"),
        "unreadable",
        &["12345678", "71 days", "3,242,001"],
    );
    let mistyped = source.replace("-1, -2, -2, -1", "-1, -2, -3, -1");
    assert_says(
        &mark_file("a.CPP", &mistyped, ""),
        "unreadable",
        &["entry 7, (-1,-3)", "(-1,-2) is missing"],
    );
    let board = run("solve --size 5 --format csv").out;
    assert_says(&mark_file("a.py", &board, ""), "unreadable", &["source", "No table"]);

    let moves = [(1, -2), (2, 1), (-1, 2), (-2, -1), (1, 2), (2, -1), (-2, 1), (-1, -2)];
    let tests = moves.map(|(x, y)| {
        format!("if (ok(i{x:+}, j{y:+}, 8) && b[i{x:+}][j{y:+}] == 0) go(i{x:+}, j{y:+}, n + 1);\n")
    });
    let change = |by: i32| format!("{}= {}", if by < 0 { '-' } else { '+' }, by.abs());
    let cases = (1..)
        .zip(moves)
        .map(|(k, (x, y))| format!("case {k}: x {}; y {}; break;\n", change(x), change(y)));
    assert_says(
        &mark_file("a.c", &String::from_iter(cases), ""),
        "unreadable",
        &["--order 64283517"],
    );
    assert_says(&mark_file("a.java", &tests.concat(), ""), "unreadable", &["--order 64283517"]);
}

#[test]
fn results_past_the_limit_are_said_to_be_unmarked() {
    let boards = "1 4 7 10\n12 9 2 5\n3 6 11 8\n\n".repeat(110_000);
    assert_says(&mark(&boards, ""), "tour", &["Only its first 100,000 results"]);
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let text = "请输入起点坐标：".to_owned()
        + &sample("board-logs/misses-the-end.txt").replace("No solution", "此起点无解");
    let clean = finish(command("check - --format json").write_stdin(&*text)).out;
    let windows = text.replace('\n', "\r\n");
    let utf16 =
        Vec::from_iter(format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes));
    let gbk = encoding_rs::GBK.encode(&windows).0.into_owned();
    for bytes in [utf16, gbk, format!("\u{feff}{windows}").into(), text.replace('\n', " \r").into()]
    {
        assert_eq!(finish(command("check - --format json").write_stdin(bytes)).out, clean);
    }
}

#[test]
fn a1_is_in_the_bottom_row_unless_the_assignment_starts_in_the_top_one() {
    let route = "a1 b3 c1 a2 b4 c2 a3 b1 c3 a4 b2 c4";
    for (options, start) in [("", "(3,0)"), ("--start 3,0", "(3,0)"), ("--start 0,0", "(0,0)")] {
        assert_says(&mark(route, options), "tour", &[&format!("from {start}")]);
    }
}

#[test]
fn words_that_happen_to_look_like_chess_squares_are_no_route() {
    assert_eq!(mark("gcc -O2 lab.c: see a1, b3 and h8", "")["verdict"], "unreadable");
    assert_eq!(mark("a1 b3 c1 a2 b4 c2 c3", "")["verdict"], "wrong");
}

//! `check`, through the real binary.

#[cfg(unix)]
use crate::common::zips::zip_of;
use crate::common::{Ran, command, finish, run};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/submissions");

fn check_samples(arguments: &str) -> Ran {
    finish(command(&format!("check {arguments}")).current_dir(SAMPLES))
}

/// The verdict and the message for text on standard input.
fn mark(text: &str, options: &str) -> (String, String) {
    let marks =
        finish(command(&format!("check - --format json {options}")).write_stdin(text)).json();
    (marks[0]["verdict"].as_str().unwrap().into(), marks[0]["message"].as_str().unwrap().into())
}

#[test]
fn every_sample() {
    for (arguments, verdict, remark) in [
        ("plain.txt", "tour", "the tour that the lecture's search gives"),
        ("zero-based.txt", "tour", "5×5 from (0,4)"),
        ("console.txt", "tour", "2,252,109, is right"),
        ("wrong-count.txt", "tour", "makes 3,242,001. The file's figure is the number of ticks"),
        ("chinese-gbk.txt", "tour", "9,152,922, is right"),
        ("powershell-utf16.txt", "tour", "5×5"),
        ("ruled.txt", "tour", "5×5 from (0,4)"),
        ("nested-list.txt", "tour", "3×4"),
        ("spreadsheet.csv", "closed-tour", "6×6"),
        ("route.txt", "tour", "5×5 from (0,4)"),
        ("algebraic.txt", "tour", "the tour that the lecture's search gives"),
        ("swapped.txt", "wrong", "Step 29 to 30"),
        ("start-reentered.txt", "wrong", "Step 11 is missing"),
        ("stuck.txt", "wrong", "54 of 64"),
        ("no-board.txt", "unreadable", "no board, route or trace"),
        ("trace-right.csv --size 5 --start 0,0", "trace", "All 56 ticks agree"),
        ("trace-forget-d.csv --size 5 --start 0,0", "wrong", "--tick 24"),
        ("trace-forget-d.csv", "wrong", "the forget-d mistake"),
        ("trace-no-erase.csv --size 5 --start 0,0", "wrong", "--tick 26"),
        ("trace-no-erase.csv", "wrong", "the no-erase mistake"),
        ("plain.txt --size 6", "wrong", "the assignment is for 6×6"),
        ("plain.txt --closed", "wrong", "not closed"),
        ("console.txt --start 2,4", "wrong", "x and y swapped"),
        ("plain.txt --order 43218765", "tour", "not the one"),
        ("no-board.txt --size 4", "unreadable", "no tour of 4×4"),
        ("forms/origin-bottom-left.txt", "tour", "from the bottom"),
    ] {
        let ran = check_samples(&format!("{arguments} --format json"));
        let mark = &ran.json()[0];
        assert!(
            mark["verdict"] == verdict && mark["message"].as_str().unwrap().contains(remark),
            "{mark}"
        );
        assert_eq!(
            ran.code,
            i32::from(verdict == "wrong") + 2 * i32::from(verdict == "unreadable")
        );
    }
}

#[test]
fn explanations() {
    let arguments = [
        "swapped.txt",
        "stuck.txt --lang zh",
        "trace-no-erase.csv",
        "plain.txt stuck.txt missing.txt",
    ];
    insta::assert_snapshot!(arguments.map(|arguments| check_samples(arguments).out).join("\n"));
}

#[test]
fn an_unknown_bug_gets_the_right_move_as_a_clue() {
    let right = run("trace --to 42 --format csv").out;
    let (verdict, message) = mark(&format!("{right}43,pop,40,6,3,3,2\n"), "");
    assert_eq!(verdict, "wrong");
    assert!(message.contains("Push (7,5) with d = 8, and move to (5,4)"), "{message}");
}

#[test]
fn a_false_no_tour_is_contradicted() {
    assert_eq!(mark("No solution!", "--size 5 --start 0,0").0, "wrong");
    assert_eq!(mark("无解", "--size 5 --start 0,1").0, "no-tour");
    let (verdict, message) = mark("No solution!", "--size 5");
    assert_eq!(verdict, "unreadable");
    assert!(message.contains("A tour of 5×5 from (0,0) does exist"), "{message}");
}

#[test]
fn it_reads_what_we_print() {
    for format in ["text", "json", "csv", "text --lang zh"] {
        for (arguments, options, verdict) in [
            ("solve --size 1", "", "tour"),
            ("solve --size 4x3", "", "tour"),
            ("solve --start 4,0", "", "tour"),
            ("solve --size 10x3 --closed", "", "closed-tour"),
            ("solve --size 41 --strategy construct", "", "tour"),
            ("trace --size 5 --start 0,4", "", "trace"),
            ("trace --start 0,6 --from 500 --to 600", "--size 8 --start 0,6", "trace"),
            ("trace --from 500 --to 600", "", "trace"),
            ("trace --start 0,6 --from 1e9 --strategy plain", "--start 0,6 --size 8", "trace"),
            ("trace --strategy prune --closed", "--strategy prune --closed", "trace"),
        ] {
            let (found, message) =
                mark(&run(&format!("{arguments} --format {format}")).out, options);
            assert!(
                found == verdict && !message.contains("states"),
                "{arguments} {format}: {message}"
            );
        }
    }
}

#[test]
fn a_tour_is_traced_to_its_search() {
    let board = |arguments: &str| run(&format!("solve --format csv {arguments}")).out;
    assert!(mark(&board("--strategy warnsdorff"), "").1.contains("Warnsdorff's"));
    assert!(
        mark(&board("--size 6 --start 0,1 --order 65432187"), "--start 0,1")
            .1
            .contains("x and y swapped")
    );
    assert!(mark(&(board("--size 5") + "count=40"), "").1.contains("number of pushes"));
    let (verdict, message) =
        mark(&run("trace --size 6 --order 65432187").out, "--size 6 --start 0,0 --order 12345678");
    assert!(verdict == "wrong" && message.contains("x and y are swapped"), "{message}");
}

#[test]
fn a_file_gets_the_worst_of_its_boards() {
    let [good, bad] = ["plain.txt", "swapped.txt"]
        .map(|name| std::fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap());
    let (verdict, message) = mark(&format!("{good}\n{bad}\n{good}"), "");
    assert!(
        verdict == "wrong" && message.contains("3 results") && message.contains("line 10"),
        "{message}"
    );
}

#[test]
fn a_trace_cut_short_is_right_as_far_as_it_goes() {
    let trace = run("trace --size 5 --to 30 --format csv").out;
    let (verdict, message) = mark(&trace[..trace.len() - 9], "--size 5 --start 0,0");
    assert!(verdict == "trace" && message.contains("29 ticks"), "{message}");
}

#[cfg(unix)]
#[test]
fn names_stay_text_and_one_bad_file_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["=1+1.txt", "\x1b[2J.txt", ".hidden"] {
        std::fs::copy(format!("{SAMPLES}/plain.txt"), folder.path().join(name)).unwrap();
    }
    std::fs::write(folder.path().join("a.out"), [0, 1, 2, 3].repeat(99)).unwrap();
    std::os::unix::fs::symlink(".", folder.path().join("loop")).unwrap();
    let check = |arguments| finish(command(arguments).current_dir(&folder));
    let class = check("check .");
    assert!(
        class.code == 2 && class.out.contains("3 files: 2 right, 0 wrong, 1 unreadable"),
        "{}",
        class.out
    );
    assert!(!class.out.contains('\x1b'));
    assert!(check("check =1+1.txt --format csv").out.contains("\n'=1+1.txt,tour,"));
}

#[test]
fn a_tick_that_no_search_can_reach_blocks_nothing() {
    for tick in [u128::MAX - 1, 10u128.pow(38)] {
        let row = format!(
            r#"[{{"tick":"{tick}","event":"pop","step":5,"x":1,"y":1,"d":5,"backoffs":"1"}}]"#
        );
        assert_eq!(mark(&row, "--size 20 --time-limit 0.2").0, "unreadable");
    }
}

#[test]
fn a_pipe_that_never_ends_is_given_up_at_the_time_limit() {
    use std::process::{Command, Stdio};
    let mut command = Command::new(crate::common::BINARY);
    command.args(["check", "-", "--time-limit", "0.1", "--lang", "en"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let _held_open = child.stdin.take();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stdout).contains("--time-limit"));
}

fn rows_of(table: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{SAMPLES}/{table}")).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn every_log_and_form() {
    let mut misses = Vec::new();
    for row in rows_of("more-verdicts.tsv") {
        let options = if row[1] == "-" { "" } else { &row[1] };
        let mark = &check_samples(&format!("{} {options} --format json", row[0])).json()[0];
        if row[2].split('|').all(|verdict| mark["verdict"] != verdict)
            || mark["cause"].as_str().unwrap_or("-") != row[3]
        {
            misses.push(mark.to_string());
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn every_table_of_moves() {
    let solve = |order: &str| finish(command("solve --size 5 --format csv --order").arg(order));
    for row in rows_of("tables/expected.tsv") {
        let ran = solve(&std::fs::read_to_string(format!("{SAMPLES}/tables/{}", row[0])).unwrap());
        let expected: &[&str] = match &*row[0] {
            "duplicate.txt" => &["entry 8 repeats entry 3, (-1,2), and (-1,-2) is missing"],
            "missing-comma.txt" => &["between -2 and -1"],
            "not-a-knight-move.txt" => &["entry 8, (-1,-3)", "(-1,-2) is missing"],
            "horizontal-first.txt" => &["'horizontal' for the rows", "it is 64283517"],
            "calls.txt" => &["read as 12345678"],
            _ => &["read as 64283517"],
        };
        assert!(expected.iter().all(|words| ran.err.contains(words)), "{row:?}: {}", ran.err);
        assert_eq!(ran.code == 2, row[1].starts_with("refused"));
    }
}

#[test]
fn a_right_trace_is_never_blamed_for_our_guess() {
    let trace = |arguments: &str| run(&format!("trace --format csv {arguments}")).out;
    for (arguments, options) in [
        ("--size 12 --start 3,3 --from 50", "--size 12 --start 3,3"),
        ("--size 12 --start 3,3 --to 9", ""),
        ("--size 9x14 --start 4,4 --to 30", ""),
        ("--size 6 --order 65432187", "--size 6 --start 0,0"),
        ("--size 20 --start 9,9 --strategy warnsdorff --to 200", ""),
    ] {
        let (verdict, message) = mark(&trace(arguments), options);
        assert_eq!(verdict, "trace", "{arguments}: {message}");
    }
    let own_order = mark(&trace("--size 6 --order 43218765 --to 400"), "").1;
    assert!(own_order.contains("from (0,0)") && own_order.contains("400 ticks"), "{own_order}");
    let (verdict, message) = mark(&trace("--size 7 --order 43218765 --from 500"), "");
    assert!(verdict == "unreadable" && message.contains("--size and --start"), "{message}");
}

#[test]
fn a_changed_field_of_a_trace_is_caught() {
    let trace = run("trace --size 5 --format csv").out;
    for (right, wrong) in [
        ("\n30,pop,", "\n31,pop,"),
        ("\n24,pop,21,2,2,8,2", "\n24,pop,21,2,2,8,3"),
        ("\n24,pop,21,2,2,8", "\n24,pop,21,2,2,7"),
    ] {
        assert!(trace.contains(right), "{right} in {trace}");
        assert_eq!(mark(&trace.replace(right, wrong), "").0, "wrong", "{wrong}");
    }
    let json = run("trace --size 5 --format json").out.replacen("\"pop\"", "\"banana\"", 1);
    assert_eq!(mark(&json, "").0, "unreadable");
}

#[test]
fn a_tour_gets_an_order_that_finds_it() {
    let board = run("solve --size 6 --start 2,2 --order 47638152 --format csv").out;
    let marks = finish(command("check - --format json").write_stdin(&*board)).json();
    let order = marks[0]["order"].as_str().unwrap();
    assert_eq!(run(&format!("solve --size 6 --start 2,2 --order {order} --format csv")).out, board);
    assert_eq!(marks[0]["matches"], false);
    assert!(mark(&run("solve --strategy construct").out, "").1.contains("in no order"));
}

#[test]
fn a_stray_gap_does_not_spoil_a_series_of_boards() {
    let boards = std::fs::read_to_string(format!("{SAMPLES}/forms/blank-snapshots.txt")).unwrap();
    assert_eq!(mark(&boards.replacen('\n', "\n\n", 1), "").0, "tour");
}

#[test]
fn a_log_in_its_own_words_is_not_wrong() {
    let in_chess_names = "push a1\npush b3\npush c5\npush e4\npop e4\npop c5\npush d4\npop d4\n";
    let all_at_once = "push 0,0\npop 0,0\npush 1,2\npush 2,1\npop 2,1\npush 0,2\npush 1,3\npush 3,3\npush 4,2\npush 4,0\npop 4,0\n";
    for log in [in_chess_names, all_at_once] {
        assert_eq!(mark(log, "").0, "unreadable", "{log}");
    }
}

#[test]
fn no_row_is_dropped_and_no_stray_line_spoils_a_file() {
    let board = run("solve --size 5 --format csv").out;
    let (_, rest) = board.split_once(',').unwrap();
    assert_eq!(mark(&format!("NaN,{rest}"), "").0, "unreadable");
    let mixed =
        ["结果：\n".as_bytes(), b"\xc2\xed\xcc\xa4\n\xc4\xc4\xc4\xc5\xc4\n", board.as_bytes()]
            .concat();
    assert_eq!(finish(command("check -").write_stdin(mixed)).code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_from_windows_or_macos() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("__MACOSX")).unwrap();
    for name in
        [&b"\xd5\xc5\xc8\xfd.txt"[..], b"b.txt", b"Thumbs.db", b"desktop.ini", b"__MACOSX/b.txt"]
    {
        let name = std::ffi::OsStr::from_bytes(name);
        std::fs::copy(format!("{SAMPLES}/plain.txt"), folder.path().join(name)).unwrap();
    }
    let check = |arguments| finish(command(arguments).current_dir(&folder)).out;
    assert!(check("check .").contains("2 files: 2 right") && check("check .").contains("张三.txt"));
    assert!(check("check b*.txt").starts_with("b.txt: tour"));
}

#[cfg(unix)]
#[test]
fn the_replay_command_survives_a_shell_and_keeps_the_assignment() {
    const NAME: &str = r"O'Neil $HOME\ run.csv";
    let folder = tempfile::tempdir().unwrap();
    let log = "start 0 0\npush 1 2\n";
    std::fs::write(folder.path().join(NAME), log).unwrap();
    let ran = finish(command("check --size 6 --closed").arg(NAME).current_dir(&folder));
    let (_, offered) = ran.out.split_once("knights-tour ").unwrap();
    let shell = std::process::Command::new("sh")
        .args(["-c", &format!("printf '%s|' {offered}")])
        .output()
        .unwrap();
    let words = String::from_utf8(shell.stdout).unwrap();
    assert_eq!(words, format!("replay|{NAME}|--size|6x6|--closed|"));
}

#[test]
fn what_a_program_might_print_is_not_its_answer() {
    const ASSIGNMENT: &str = "--size 5 --start 0,0";
    assert_eq!(mark("No solution\n", ASSIGNMENT).0, "wrong");
    for source in [
        "if (!solve(0, 0, 1)) printf(\"No solution\\n\");\n",
        "# 无解时返回 False\nprint(solve())\n",
        "else std::cout << \"no tour\";\n",
    ] {
        assert_eq!(mark(source, ASSIGNMENT).0, "unreadable", "{source}");
    }
}

#[test]
fn squares_in_words_are_no_short_route() {
    let squares = ["(0,0)", "(1,2)", "(0,4)", "(2,3)", "(4,4)"];
    for (words, verdict) in [("move to ", "unreadable"), ("走到", "unreadable"), ("", "wrong")] {
        let text = String::from_iter(squares.map(|square| format!("{words}{square}\n")));
        assert_eq!(mark(&text, "--size 5").0, verdict, "{text}");
    }
}

#[test]
fn a_guess_at_the_board_is_said() {
    let log = std::fs::read_to_string(format!("{SAMPLES}/board-logs/no-erase-flags.txt")).unwrap();
    let (_, guessed) = mark(&format!("{log}No solution\n"), "");
    assert!(
        guessed.contains("If it is not on") && guessed.contains("judged only with"),
        "{guessed}"
    );
    let facts = &check_samples("board-logs/no-erase-flags.txt --format json").json()[0];
    let (size, start) = (facts["size"].as_str().unwrap(), &facts["start"]);
    let (_, told) = mark(&log, &format!("--size {size} --start {},{}", start[0], start[1]));
    assert!(told.contains("does not erase") && !told.contains("If it is not on"), "{told}");
}

#[test]
fn a_board_with_one_square_left_gets_a_hint_unless_it_is_stuck() {
    const HINT: &str = "test for the end";
    assert!(mark("10 7 2 5\n1 4 11 8\n. 9 6 3\n", "").1.contains(HINT));
    let stuck = mark("1 4 7\n6 . 2\n3 8 5\n", "").1;
    assert!(stuck.contains("8 of 9") && !stuck.contains(HINT), "{stuck}");
}

#[test]
fn a_report_is_not_marked_and_standard_input_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for name in ["a.txt", "b.txt"] {
        std::fs::copy(format!("{SAMPLES}/plain.txt"), path(name)).unwrap();
    }
    let check = |arguments: &str| finish(command(arguments).current_dir(&folder));
    for name in ["marks.csv", "marks.json", "marks.xlsx", "marks.txt", "marks.txt"] {
        assert_eq!(check(&format!("check . --force -o {name}")).code, 0, "{name}");
    }
    assert!(std::fs::read_to_string(path("marks.txt")).unwrap().contains("2 files: 2 right"));

    let before = std::fs::read(path("a.txt")).unwrap();
    let mut piped = std::process::Command::new(crate::common::BINARY);
    piped
        .args(["check", "-", "-o", "a.txt", "--force"])
        .stdin(std::fs::File::open(path("a.txt")).unwrap());
    assert_eq!(piped.current_dir(&folder).output().unwrap().status.code(), Some(2));
    assert_eq!(std::fs::read(path("a.txt")).unwrap(), before);
}

#[test]
fn with_no_assignment_nothing_is_said_of_one() {
    for options in
        ["", "--start 3,2 --order 17368254", "--strategy warnsdorff", "--strategy construct"]
    {
        let tour = run(&format!("solve {options}")).out;
        for (lang, word) in [("en", "assignment"), ("zh", "作业")] {
            let ran = finish(command(&format!("check - --lang {lang}")).write_stdin(tour.clone()));
            assert!(ran.code == 0 && !ran.out.contains(word), "{}", ran.out);
        }
    }
}

#[test]
fn a_located_fault_is_never_dropped() {
    let log = std::fs::read_to_string(format!("{SAMPLES}/board-logs/right-prune.txt")).unwrap();
    let start =
        log.lines().find(|line| line.ends_with(" 1")).unwrap().split(' ').collect::<Vec<_>>();
    for options in [String::new(), format!("--size 5 --start {},{}", start[1], start[2])] {
        let ran = finish(
            command(&format!("check - {options}")).write_stdin(log.clone() + "No solution\n"),
        );
        assert!(ran.out.contains("it backed off from") && ran.out.contains("x\\y"), "{}", ran.out);
    }
}

#[test]
fn a_log_whose_steps_jump_is_no_tour() {
    let board = run("solve --size 5 --format json").json();
    let mut writes = Vec::new();
    for (x, y) in (0..5).flat_map(|x| (0..5).map(move |y| (x, y))) {
        let step = board["board"][x][y].as_u64().unwrap();
        writes.push((step, format!("board {x} {y} {}\n", if step > 10 { step + 7 } else { step })));
    }
    writes.sort();
    let log: String = writes.into_iter().map(|(_, line)| line).collect();
    let (verdict, message) = mark(&log, "");
    assert!(
        verdict == "wrong" && message.contains("as step 18, though that is step 11"),
        "{message}"
    );
}

#[test]
fn a_run_in_another_order_gets_no_cause() {
    let trace = run("trace --order 43218765 --to 20 --format csv").out;
    let check = "check - --format json --size 8 --start 0,0 --order 12345678";
    let mark = &finish(command(check).write_stdin(trace)).json()[0];
    assert!(mark["verdict"] == "wrong" && mark["cause"].is_null(), "{mark}");
}

#[cfg(unix)]
#[test]
fn the_replay_command_opens_a_zipped_log_in_its_own_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let log: Vec<u8> = "start 0 0\npush 1 2\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let zip = folder.path().join("mine.zip");
    std::fs::write(&zip, zip_of(&[("logs/log.txt", log)])).unwrap();
    let ran = run(&format!("check {} --encoding utf-16le", zip.display()));
    let offered = ran.out.split_once("knights-tour ").unwrap().1.trim();
    crate::common::pty::Pty::open(offered).shows("replay");
}

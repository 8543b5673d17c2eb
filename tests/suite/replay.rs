//! A student's own run, in the visualizer's views.

use std::fs;

use crate::common::driver::Driver;
use crate::common::run;

const FAULTY: &str = "replay tests/data/submissions/board-logs/missing-move.txt";

/// The rows between the header and the narration.
fn body(driver: &Driver) -> String {
    Vec::from_iter(driver.text().lines().skip(3).take(16)).join("\n")
}

#[test]
fn a_right_run_has_the_code_and_the_stack_of_our_own_search() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, run("trace --size 5").out).unwrap();
    let mut theirs =
        Driver::open(&format!("replay {} --size 5 --start 0,0", file.path().display()));
    let mut ours = Driver::open("--size 5 --tick 0");
    let pane = |driver: &Driver| {
        let right_half = |line: &str| line.chars().skip(36).collect::<String>();
        Vec::from_iter(body(driver).lines().map(right_half))
    };
    for keys in ["<Tab>n", "<Right>", ".....", "<Tab>", "o", ",,", "N", "g40<Enter>"] {
        assert_eq!(pane(theirs.press(keys)), pane(ours.press(keys)), "{keys}");
        assert_eq!(theirs.field("Tick"), ours.field("Tick"));
    }
}

#[test]
fn the_tree_holds_the_runs_own_failures() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let search = "--size 5 --start 0,4";
    fs::write(&file, run(&format!("trace {search}")).out).unwrap();
    let mut theirs = Driver::open(&format!("replay {} {search}", file.path().display()));
    let mut ours = Driver::open(&format!("{search} --tick 0"));
    // By the end, the first failures are too old to be drawn node by node, and have only a size.
    let [theirs, ours] = [&mut theirs, &mut ours].map(|driver| {
        let screen = driver.resize(160, 80).press("<End><BackTab>").press(&"[".repeat(12)).text();
        let failures = screen.split([' ', '\n']).filter(|word| word.starts_with(['▲', '×']));
        Vec::from_iter(failures.map(str::to_owned))
    });
    assert!(ours.iter().any(|node| node.starts_with('▲') && node.chars().count() > 2), "{ours:?}");
    assert_eq!(theirs, ours);
}

#[test]
fn a_log_has_no_code_and_none_of_our_variables() {
    let mut driver = Driver::open(FAULTY);
    driver.resize(200, 55).shows("The knight's path");
    for keys in ["", "<Right>", "x", ",", "<", "<Tab>", "<Left>", "<Tab>", "<Tab><Tab>", "<End>"] {
        let screen = driver.press(keys).text().replace("your stack", "");
        for ours in ["Cur", "top", "tack", "d =", "Push", "LINE", "Step"] {
            assert!(!screen.contains(ours), "{ours} after {keys}:\n{screen}");
        }
    }
}

/// The numbers on a 5×5 board that is drawn with one row for each of its own.
fn numbers_on_the_board(screen: &str) -> Vec<(usize, usize, u32)> {
    let rows: Vec<Vec<char>> = screen.lines().map(|row| row.chars().collect()).collect();
    let is_heading = |row: &Vec<char>| String::from_iter(row).replace(' ', "").starts_with("01234");
    let heading = rows.iter().position(is_heading).unwrap();
    let column_of = |y: usize| rows[heading].iter().position(|&c| c == (b'0' + y as u8) as char);
    let pitch = column_of(1).unwrap() - column_of(0).unwrap();
    let left = column_of(0).unwrap() - pitch / 2;
    let square_rows = pitch / 2;
    let mut numbers = Vec::new();
    for (x, y) in (0..25).map(|index| (index / 5, index % 5)) {
        let lines = &rows[heading + 1 + x * square_rows..][..square_rows];
        let cells = lines.iter().flat_map(|row| row.iter().skip(left + y * pitch).take(pitch));
        let digits: String = cells.filter(|c| c.is_ascii_digit()).collect();
        numbers.extend(digits.parse().ok().map(|number| (x, y, number)));
    }
    numbers
}

#[test]
fn every_number_on_the_board_was_written_by_the_log() {
    let mut random = oorandom::Rand32::new(43);
    let trace = run("trace --size 5 --start 0,4 --to 60 --format json").json();
    let mut numbers_seen = 0;
    for _ in 0..24 {
        // The steps may begin at any number or be flags, and one back-off may not lower them.
        let first = random.rand_range(0..3);
        let rise = random.rand_range(0..4).min(1);
        let slip = random.rand_range(0..120) as usize;
        let mut written = vec![(0, 4, first.max(1 - rise))];
        let mut value = written[0].2;
        let mut log = format!("board 0 4 {value}\n");
        let mut knight = (0, 4);
        for (tick, row) in trace.as_array().unwrap().iter().enumerate() {
            let to = (row["x"].as_u64().unwrap() as usize, row["y"].as_u64().unwrap() as usize);
            if row["event"] == "push" {
                value += rise;
                written.push((to.0, to.1, value));
                log += &format!("board {} {} {value}\n", to.0, to.1);
            } else {
                value -= if tick == slip { 0 } else { rise };
                log += &format!("board {} {} -1\n", knight.0, knight.1);
            }
            knight = to;
        }
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, log).unwrap();
        let mut driver =
            Driver::open(&format!("replay {} --size 5 --ascii", file.path().display()));
        for _ in 0..12 {
            let screen = driver.press(&"<Right>".repeat(5)).pass(1.0).text();
            for number in numbers_on_the_board(&screen) {
                assert!(written.contains(&number), "{number:?} in\n{screen}");
                numbers_seen += 1;
            }
        }
    }
    assert!(numbers_seen > 3000, "{numbers_seen}");
}

#[test]
fn escape_leaves_it_and_a_key_brings_it_back() {
    let mut driver = Driver::open(FAULTY);
    let left = driver.press("x").text();
    driver.press("<Esc>").shows("choose a start").shows("? back to the replay");
    assert_eq!(driver.press("<Right>«back to the replay»").text(), left);
    assert!(!Driver::open("").press("?").text().contains("replay"));
}

//! From a roster to the sheets, the key and the gradebook.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use calamine::{Data, Reader, Xlsx};
use oorandom::Rand32;

use crate::common::{Ran, command, finish, run};

pub fn run_in(folder: &Path, arguments: &str) -> Ran {
    finish(command(arguments).current_dir(folder))
}

/// Each student's number, and the options of their task.
pub fn tasks(file: &Path) -> Vec<(String, String)> {
    let task = |row: csv::StringRecord| {
        (row[0].to_owned(), format!("--size {} --start {} --order {}", &row[2], &row[3], &row[4]))
    };
    csv::Reader::from_path(file).unwrap().records().map(|row| task(row.unwrap())).collect()
}

#[test]
fn a_class_of_sixty_from_roster_to_gradebook() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    let roster = String::from_iter((0..60).map(|number| {
        format!("0260{number:02};学生{}\r\n", char::from_u32(0x4e00 + number).unwrap())
    }));
    fs::write(
        here.join("roster.csv"),
        encoding_rs::GBK.encode(&format!("二班\r\n学号;姓名\r\n{roster}")).0,
    )
    .unwrap();
    assert_eq!(run_in(here, "worksheet --roster roster.csv -o set").code, 0);
    let tasks = tasks(&here.join("set/assignments.csv"));
    let key = fs::read_to_string(here.join("set/key.html")).unwrap();
    let mut outputs = Vec::new();
    for ((id, options), entry) in tasks.iter().zip(key.split("<article>").skip(1)) {
        let solved = run(&format!("solve {options} --format json")).json();
        let backoffs: u32 = solved["backoffs"].as_str().unwrap().parse().unwrap();
        assert!(
            (1..10_000_000).contains(&backoffs)
                && entry.replace(',', "").contains(&format!("count = {backoffs}<"))
        );
        let ticks = entry.split("</table>").next().unwrap().split("<tr><td>").skip(3);
        let rows = Vec::from_iter(
            ticks.map(|row| row.replace("</td></tr>", "").replace("</td><td>", ",")),
        );
        let tick = |row: &String| row.split(',').next().unwrap().to_owned();
        let trace = run(&format!(
            "trace {options} --from {} --to {} --format csv",
            tick(&rows[0]),
            tick(&rows[5])
        ))
        .out;
        assert_eq!(Vec::from_iter(trace.lines().skip(1)), rows, "{id}");
        assert!(trace.matches("pop").count() >= 2 && trace.contains("push"));
        let board = solved["board"].to_string();
        assert!(outputs.iter().all(|(other, _)| *other != board));
        outputs.push((board, backoffs));
    }

    fs::create_dir(here.join("in")).unwrap();
    let hand_in = |name: &str, (board, count): &(String, u32)| {
        fs::write(here.join("in").join(name), format!("{board}\ncount = {count}\n")).unwrap()
    };
    for ((id, _), output) in tasks.iter().zip(&outputs).skip(5) {
        hand_in(&format!("{id}_lab2.txt"), output);
    }
    hand_in("026001.txt", &outputs[9]);
    hand_in(
        "026002.txt",
        &(outputs[2].0.replace("[1,", "[2,").replace(",1,", ",2,").replace(",1]", ",2]"), 5),
    );
    hand_in("026003.txt", &(outputs[3].0.clone(), outputs[3].1 + 1));
    hand_in("学生丄.txt", &outputs[4]);
    hand_in("notes.txt", &outputs[4]);
    hand_in("026010+026011.txt", &outputs[4]);
    let ran = run_in(here, "check --assignments set/assignments.csv in --format json");
    let rows = ran.json();
    assert_eq!(
        (ran.code, rows.as_array().unwrap().len(), &rows[0]["id"]),
        (1, 60, &"026000".into())
    );
    assert_eq!([&rows[0]["verdict"], &rows[2]["verdict"]], ["missing", "wrong"]);
    assert!(
        rows[1]["same_as"].as_str().unwrap().ends_with("026009_lab2.txt")
            && rows[9]["same_as"].is_null()
    );
    assert_eq!([&rows[3]["count"], &rows[4]["count"]], ["wrong", "right"]);
    assert!((3..60).all(|row| rows[row]["matches"] == true));
    let report = run_in(here, "check --assignments set/assignments.csv in").out;
    assert!(report.contains("own task, with its count: 56."), "{report}");
    assert!(report.contains("(1 wrong, 0 unreadable, 0 unfinished, 1 with the tour"), "{report}");
    assert!(
        ran.err.contains("notes.txt belongs to nobody")
            && ran.err.contains("026011.txt was not marked")
    );

    run_in(here, "check --assignments set/assignments.csv in -o marks.csv");
    assert!(
        fs::read_to_string(here.join("marks.csv"))
            .unwrap()
            .starts_with("\u{feff}file,verdict,message,size")
    );
}

#[test]
fn a_new_student_changes_nobody_elses_task_and_nothing_is_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    run_in(here, "worksheet --students 4 --seed 9 --size 6 -o set");
    let before = tasks(&here.join("set/assignments.csv"));
    assert_eq!(run_in(here, "worksheet --students 5 --seed 9 --size 6 -o set").code, 2);
    assert_eq!(run_in(here, "worksheet --students 5 --seed 9 --size 6 -o set --force").code, 0);
    assert_eq!(tasks(&here.join("set/assignments.csv"))[..4], before);
    assert_eq!(run_in(here, "worksheet --students 2 --size 4 -o none").code, 2);
    assert!(!here.join("none").exists());
}

/// Students join, leave, come back, change places, and have their number or their name corrected.
#[test]
fn no_sequence_of_runs_changes_a_task_that_was_given() {
    const PEOPLE: usize = 9;
    let options = ["", "", "--seed 4", "--size 5", "--seed 5", "--size 6"];
    for seed in 0..4 {
        let mut random = Rand32::new(seed);
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("set/assignments.csv");
        let mut numbers: Vec<usize> = (2026001..).take(PEOPLE).collect();
        let mut names: Vec<String> = ('A'..).take(PEOPLE).map(|c| format!("{c}n Lee")).collect();
        let mut given: HashMap<usize, String> = HashMap::new();
        for round in 0..12 {
            let mut roster: Vec<usize> = (0..PEOPLE).collect();
            roster.sort_by_cached_key(|_| random.rand_u32());
            roster.truncate(random.rand_range(3..8) as usize);
            let option = match round {
                0 => "--seed 4 --size 5",
                _ => options[random.rand_range(0..options.len() as u32) as usize],
            };
            let is_refused = ["--seed 5", "--size 6"].contains(&option);
            match random.rand_range(0..3) {
                _ if is_refused => {}
                0 => numbers[roster[0]] += 100,
                1 => numbers.swap(roster[0], roster[1]),
                _ => names[roster[0]].push('e'),
            }
            let rows: String =
                roster.iter().map(|&who| format!("{},{}\n", numbers[who], names[who])).collect();
            fs::write(folder.path().join("roster.csv"), rows).unwrap();

            let before = fs::read(&file).ok();
            let arguments = format!("worksheet --roster roster.csv -o set --force {option}");
            let ran = run_in(folder.path(), &arguments);
            if is_refused {
                assert!(ran.code == 2 && ran.err.contains("A new folder makes new tasks"));
                assert_eq!(fs::read(&file).ok(), before);
                continue;
            }
            assert_eq!(ran.code, 0, "{}", ran.err);
            for (&who, (_, task)) in roster.iter().zip(tasks(&file)) {
                assert!(given.iter().all(|(&other, theirs)| other == who || *theirs != task));
                assert_eq!(*given.entry(who).or_insert(task.clone()), task, "{seed}: {}", ran.err);
            }
        }
    }
}

#[test]
fn an_edited_task_is_refused_and_not_drawn_again() {
    let folder = tempfile::tempdir().unwrap();
    let edited = "id,name,size,start,order\n001,,8x8,\"2,4\",12345678\n";
    fs::write(folder.path().join("assignments.csv"), edited).unwrap();
    let ran = run_in(folder.path(), "worksheet --students 2 -o . --force");
    assert!(ran.code == 2 && ran.err.contains("the task of 001"), "{}", ran.err);
    assert_eq!(fs::read_to_string(folder.path().join("assignments.csv")).unwrap(), edited);
}

#[test]
fn a_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("roster.txt"), "=<script>{{task}}\nAda\n").unwrap();
    run_in(folder.path(), "worksheet --roster roster.txt --size 5 -o .");
    let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
    assert!(
        read("sheets.html").contains("=&lt;script&gt;{{task}}")
            && !read("key.html").contains("<script")
    );
    assert!(read("assignments.csv").contains(",'=<script>"));

    run_in(folder.path(), "check --assignments assignments.csv key.html -o marks.xlsx");
    let mut marks: Xlsx<_> = calamine::open_workbook(folder.path().join("marks.xlsx")).unwrap();
    assert!(marks.worksheet_formula("Sheet1").unwrap().is_empty());
    let cells = marks.worksheet_range("Sheet1").unwrap();
    assert_eq!(cells[(1, 1)], Data::String("=<script>{{task}}".into()));
}

#[test]
fn a_workbook_is_a_roster_and_what_was_read_is_said() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write(1, 1, "Data Structures").unwrap();
    sheet.write_row(2, 1, ["Nr", "Matrikel", "Vorname", "Nachname", "Login", "Fach"]).unwrap();
    for (row, given, surname) in [(3, "Jane", "Doe"), (4, "Wei", "Li")] {
        sheet.write_row(row, 1, [f64::from(row - 2), 202600001000.0 + f64::from(row)]).unwrap();
        sheet.write_row(row, 3, [given, surname, &format!("u{row}"), given]).unwrap();
    }
    sheet.write(5, 1, "Total").unwrap();
    sheet.write(1_048_575, 16_383, "a stray cell").unwrap();
    book.save(here.join("roster.xlsx")).unwrap();

    let unclear = run_in(here, "worksheet --roster roster.xlsx -o set");
    assert!(
        unclear.code == 2
            && unclear.err.contains("--name-column")
            && unclear.err.contains("4 \"Vorname\""),
        "{}",
        unclear.err
    );
    let ran =
        run_in(here, "worksheet --roster roster.xlsx --id-column 3 --name-column vorname,5 -o set");
    for said in [
        "Students read: 2, from 202600001003 Jane Doe to 202600001004 Wei Li.",
        "Numbers: \"Matrikel\"",
        "Other identifiers: \"Login\"",
        "Not read: \"Nr\", \"Fach\"",
        "Passed over, line 2: Data Structures",
        "Passed over, line 6: Total",
    ] {
        assert!(ran.err.contains(said), "{said}\n{}", ran.err);
    }
}

#[test]
fn long_numbers_and_zeros_survive_a_spreadsheet() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    fs::write(here.join("roster.csv"), "id,name\n202600001001,Ann Lee\n007,Bo Xu").unwrap();
    run_in(here, "worksheet --roster roster.csv --size 5 -o set");
    let written = fs::read_to_string(here.join("set/assignments.csv")).unwrap();
    let check = |saved: &str| {
        fs::write(here.join("saved.csv"), saved).unwrap();
        run_in(here, "check --assignments saved.csv roster.csv --format json")
    };
    let rounded = written.replace("\n202600001001,", "\n2.026E+11,").replace("\n007,", "\n7,");
    let in_one_cell = |line: &str| format!("\"{}\"\r\n", line.replace('"', "\"\""));
    for saved in [
        rounded.clone(),
        written.replace("\n202600001001,", "\n202600000000,"),
        rounded.replace(',', ";").replace("2.026", "2,026"),
        written.trim_start_matches('\u{feff}').lines().map(in_one_cell).collect(),
    ] {
        // The start's own comma is no separator.
        let starts = ["0;", "1;", "2;", "3;", "4;"]
            .map(|row| (format!("\"{row}"), format!("\"{}", row.replace(';', ","))));
        let saved = starts.iter().fold(saved, |text, (from, to)| text.replace(from, to));
        let rows = check(&saved).json();
        assert_eq!([&rows[0]["id"], &rows[1]["id"]], ["202600001001", "007"], "{saved}");
    }
    assert!(
        check(&rounded.replace("#202600001001", "")).err.contains("has rounded student numbers")
    );
    assert!(check(&written.replace("\n007,", "\n008,")).err.contains("line 3: id and id_text"));
}

#[test]
fn an_output_never_replaces_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    run_in(here, "worksheet --students 2 --size 5 -o set");
    fs::create_dir(here.join("in")).unwrap();
    fs::write(here.join("in/001.txt"), "1 2").unwrap();
    fs::write(here.join("lesson.html"), "# One\nText").unwrap();
    for (arguments, input) in [
        (
            "check --assignments set/assignments.csv in -o in/../set/assignments.csv",
            "set/assignments.csv",
        ),
        ("check --assignments set/assignments.csv in -o in/001.txt", "in/001.txt"),
        ("check in/001.txt -o ./in/001.txt", "in/001.txt"),
        ("worksheet --roster set/assignments.csv -o set", "set/assignments.csv"),
        ("lesson lesson.html -o lesson.html", "lesson.html"),
    ] {
        let before = fs::read(here.join(input)).unwrap();
        let ran = run_in(here, &format!("{arguments} --force"));
        assert!(ran.code == 2 && ran.err.contains("one of the inputs"), "{arguments}: {}", ran.err);
        assert_eq!(fs::read(here.join(input)).unwrap(), before);
    }
    for report in ["marks.csv", "marks.json", "marks.xlsx"].repeat(2) {
        assert!(run_in(here, &format!("check in -o in/{report} --force")).err.contains("Wrote"));
    }
}

/// The stored file must read in every release: add to the tests, never edit it.
#[test]
fn stored_assignments_read_also_after_excel_has_saved_them() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    for (file, options) in [
        ("007.txt", ""),
        ("ada king.txt", "--size 6 --start 2,2 --order 47638152"),
        ("eve.txt", "--size 5 --start 4,0 --order 81254673"),
    ] {
        fs::write(here.join(file), run(&format!("solve {options}")).out).unwrap();
    }
    let excel = "id;name;size;start;order\r\n7;张三;8x8;0;12345678\r\n12;King, Ada;6x6;2,2;47638152\r\n;'=Eve;5x5;4;81254673\r\n;;;;\r\n";
    for bytes in [
        include_bytes!("../data/assignments.csv").to_vec(),
        encoding_rs::GBK.encode(excel).0.into(),
    ] {
        fs::write(here.join("assignments.csv"), bytes).unwrap();
        let ran = run_in(here, "check --assignments assignments.csv . --format json");
        assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
        assert_eq!(ran.out.matches("\"matches\":true").count(), 3);
    }
}

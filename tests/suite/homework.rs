//! From a roster to the sheets, the key and the gradebook.

use std::fs;
use std::path::Path;

use crate::common::{Ran, command, finish, run};

fn run_in(folder: &Path, arguments: &str) -> Ran {
    finish(command(arguments).current_dir(folder))
}

/// Each student's number, and the options of their task.
fn tasks(file: &Path) -> Vec<(String, String)> {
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
    assert!(report.contains("own task: 57. With its back-off count too: 56."), "{report}");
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

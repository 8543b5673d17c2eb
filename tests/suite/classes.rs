//! Rosters and downloads as registries and course systems give them.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use calamine::{Reader, Xlsx};
use serde_json::Value;
use tempfile::TempDir;
use zip::ZipArchive;

use crate::common::zips::zip_of;
use crate::homework::run_in;

/// A folder with a copy of each sample of this kind, and the rows of their table.
fn samples(kind: &str) -> (TempDir, Vec<Vec<String>>) {
    let (folder, data) = (tempfile::tempdir().unwrap(), Path::new("tests/data").join(kind));
    for file in fs::read_dir(&data).unwrap().flatten() {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let table = fs::read_to_string(data.join("expected.tsv")).unwrap();
    (
        folder,
        table.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect(),
    )
}

fn marks(folder: &TempDir, assignments: &str, download: &str) -> Vec<Value> {
    let check = format!("check --assignments {assignments} {download} --format json");
    run_in(folder.path(), &check).json().as_array().unwrap().clone()
}

#[test]
fn every_download() {
    let (folder, rows) = samples("classes");
    for row in rows {
        for (mark, allowed) in marks(&folder, &row[1], &row[0]).iter().zip(row[2].split(' ')) {
            assert!(
                allowed == "-" || allowed.split('|').any(|it| mark["standing"] == it),
                "{row:?}: {mark}"
            );
        }
    }
    assert_eq!(marks(&folder, "we.csv", "copy-friend-absent.zip")[0]["task_of"], "2026002");
    let swapped = &marks(&folder, "transposed.csv", "transposed.zip")[0];
    assert!(swapped["task_of"].is_null() && swapped["same_as"].is_null(), "{swapped}");
    assert!(!swapped["message"].as_str().unwrap().contains("another student"), "{swapped}");
    let counts = marks(&folder, "we.csv", "counts.zip");
    assert_eq!(
        Vec::from_iter(counts.iter().map(|mark| &mark["count"])),
        ["right", "right", "wrong"]
    );
    assert_eq!(counts[0]["other_ids"], serde_json::json!(["31001", "alee1"]));

    assert_eq!(marks(&folder, "four.csv", "renamed-zip.zip")[1]["task_of"], "20250101");
    assert!(marks(&folder, "four.csv", "monitor-unnamed.zip")[0]["task_of"].is_null());
    let pops = marks(&folder, "four.csv", "pops.zip");
    let counts: Vec<Option<&str>> = pops.iter().map(|mark| mark["count"].as_str()).collect();
    assert_eq!(counts, [Some("wrong"), Some("wrong"), None, Some("wrong")]);
    assert!(pops[2]["message"].as_str().unwrap().contains("No count of back-offs was found"));
    let named = &marks(&folder, "four.csv", "name-with-words.zip")[0];
    assert!(named["message"].as_str().unwrap().contains("实验三赵一鸣.txt"), "{named}");
}

/// LibreOffice wrote the four reports. Each has prose, source and a diagram beside its board.
#[test]
fn word_reports_are_read_and_a_bad_one_is_refused_by_name() {
    let (folder, _) = samples("classes");
    let reports = folder.path().join("reports");
    fs::create_dir(&reports).unwrap();
    for file in fs::read_dir("tests/data/word").unwrap().flatten() {
        fs::copy(file.path(), reports.join(file.file_name())).unwrap();
    }
    for mark in marks(&folder, "four.csv", "reports") {
        assert_eq!([&mark["standing"], &mark["count"]], ["finished", "right"], "{mark}");
    }

    let whole = fs::read(reports.join("20250101-text.docx")).unwrap();
    fs::write(reports.join("20250101-text.docx"), &whole[..whole.len() / 2]).unwrap();
    let huge = zip_of(&[("word/document.xml", "<w:p/>".repeat(10_000_000))]);
    fs::write(reports.join("20250102-table.docx"), huge).unwrap();
    let xml = fs::read_to_string(reports.join("20250104-xml.doc")).unwrap();
    fs::write(reports.join("20250104-xml.doc"), xml.replace(">64<", ">46<")).unwrap();
    let marks = marks(&folder, "four.csv", "reports");
    for (mark, file, words) in [
        (&marks[0], "20250101-text.docx", "Word file is damaged"),
        (&marks[1], "20250102-table.docx", "limit of 16 MiB"),
        (&marks[2], "20250103-form.docx", "is right"),
        (&marks[3], "20250104-xml.doc", "Step 46 stands twice"),
    ] {
        assert!(mark["file"].as_str().unwrap().ends_with(file), "{mark}");
        assert!(mark["message"].as_str().unwrap().contains(words), "{mark}");
    }
}

#[test]
fn from_a_roster_to_its_download() {
    let (folder, _) = samples("classes");
    for (set, rosters, download, finished) in [
        ("a", &["moodle-worksheet.csv"][..], "moodle-twins.zip", 2),
        (
            "b",
            &["github-roster.csv --id-column github_username --name-column identifier"],
            "github.zip",
            3,
        ),
        ("c", &["late-before.csv", "late-after.csv"], "late-add.zip", 3),
    ] {
        for roster in rosters {
            let ran =
                run_in(folder.path(), &format!("worksheet --roster {roster} -o {set} --force"));
            assert_eq!(
                ran.err.contains("New: 2026009 Pat Newman"),
                *roster == "late-after.csv",
                "{}",
                ran.err
            );
        }
        let marks = marks(&folder, &format!("{set}/assignments.csv"), download);
        assert_eq!(
            marks.iter().filter(|mark| mark["standing"] == "finished").count(),
            finished,
            "{marks:?}"
        );
    }
}

#[test]
fn tasks_that_release_1_2_stored_are_kept_and_another_seed_is_refused() {
    let (folder, _) = samples("classes");
    fs::create_dir(folder.path().join("set")).unwrap();
    fs::write(folder.path().join("now.csv"), "id,name\n7,Di Wu\n2026002,Bo Xu\n").unwrap();
    for (seed, said) in [
        ("--seed 1", "Gone: 2026001 Ann Lee"),
        ("", "keep their tasks: 1."),
        ("--seed 2", "A new folder"),
    ] {
        fs::copy(folder.path().join("we.csv"), folder.path().join("set/assignments.csv")).unwrap();
        let ran =
            run_in(folder.path(), &format!("worksheet --roster now.csv -o set --force {seed}"));
        let written = fs::read_to_string(folder.path().join("set/assignments.csv")).unwrap();
        assert!(ran.err.contains(said), "{}", ran.err);
        assert!(written.contains("Bo Xu,8x8,\"0,6\",72381564"), "{written}");
    }
}

#[test]
fn every_roster() {
    let (folder, rows) = samples("rosters");
    let read = |roster: &str| {
        run_in(folder.path(), &format!("worksheet --roster {roster} --size 6 -o set --force"))
    };
    let refusals = [
        ("side-by-side.csv", "second list"),
        ("unknown-headings.csv", "--id-column"),
        ("sheet-per-class.xlsx", "--sheet"),
        ("html-rowspan.xls", ".xlsx"),
        ("xml2003.xls", ".xlsx"),
        ("damaged.xls", "damaged.xls"),
    ];
    for row in rows {
        let ran = read(&row[0]);
        if let Some((_, words)) = refusals.iter().find(|refusal| refusal.0 == row[0]) {
            assert!(
                row[3].contains("refused") && ran.code == 2 && ran.err.contains(words),
                "{}",
                ran.err
            );
            continue;
        }
        let written = fs::read_to_string(folder.path().join("set/assignments.csv")).unwrap();
        let (first, name) =
            (written.lines().nth(1).unwrap(), row[3].split([',', ';']).next().unwrap());
        assert!(
            ran.code == 0 && (written.lines().count() - 1).to_string() == row[1],
            "{row:?}: {}",
            ran.err
        );
        assert!(
            first.starts_with(&format!("{},", row[2].trim_start_matches('-'))),
            "{row:?}: {first}"
        );
        assert!(name.split(' ').all(|part| first.contains(part)), "{row:?}: {first}");
    }
    assert!(read("sheet-per-class.xlsx --sheet 1班,2").err.contains("2026004 马静"));
    let twice = read("sheet-per-class.xlsx --sheet 2,2").err;
    assert_eq!(twice.matches("of the sheet '2班'").count(), 2, "{twice}");
    assert!(read("sheet-per-class.xlsx --sheet 3").err.contains("2 \"2班\""));
}

#[test]
fn the_workbook_lists_nobodys_files_and_survives_a_long_cell() {
    let (folder, _) = samples("classes");
    let long_name = format!("2026001/{}.txt", "x".repeat(40_000));
    fs::write(folder.path().join("all.zip"), zip_of(&[(&*long_name, "1"), ("我的 作业.txt", "2")]))
        .unwrap();
    run_in(folder.path(), "check --assignments we.csv all.zip -o marks.xlsx --lang zh");
    let mut book: Xlsx<_> = calamine::open_workbook(folder.path().join("marks.xlsx")).unwrap();
    let [(_, marks), (_, nobodys)] = &book.worksheets()[..] else { panic!("two sheets") };
    assert_eq!((marks[(0, 0)].to_string(), marks.height()), ("学号".into(), 4));
    assert!(marks[(1, 10)].to_string().ends_with("x…"));
    assert_eq!([marks[(1, 2)].to_string(), marks[(2, 2)].to_string()], ["需人工查看", "未交"]);
    assert_eq!(nobodys[(1, 0)].to_string(), "all.zip/我的 作业.txt");
    assert!(nobodys[(1, 1)].to_string().starts_with("all.zip/我的 作业.txt "));

    let mut zip = ZipArchive::new(File::open(folder.path().join("marks.xlsx")).unwrap()).unwrap();
    let sheet = io::read_to_string(zip.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    assert!(sheet.contains("<autoFilter ref=\"A1:O4\""));
}

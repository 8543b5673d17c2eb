//! What a class hands in and takes home.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::common::zips::zip_of;
use crate::measure::{Target, measure, report, timed};

const TRACE_ROW: &str = r#"printf("%d,%s,%d,%d,%d,%d,%lld\n", ++tick, k ? "push" : "pop", Step, Cur.x, Cur.y, Cur.d, count);"#;
const LOG_LINE: &str = r#"{ static Spot last; if (!tick++) puts("start 0 0"); if (k) last = Cur; printf("%s %d %d\n", k ? "push" : "pop", last.x, last.y); last = Cur; }"#;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("output.txt");
    let check = || measure(&format!("check {} --format json", file.display()));
    for (what, statement) in [("log", LOG_LINE), ("trace", TRACE_ROW)] {
        let printing = print_the_homework(statement, &file);
        let (checked, megabytes) = (check(), fs::metadata(&file).unwrap().len() / 1_000_000);
        assert_eq!(checked.json()[0]["verdict"], "tour");
        let target = if what == "trace" { Target::AtMost(1.0) } else { Target::None };
        report(&format!("a {what} of {megabytes} MB"), checked.seconds, "s", Target::None);
        report("  against the program that prints it", checked.seconds / printing, "×", target);
        report("  its memory", checked.mebibytes, "MiB", Target::AtMost(64.0));
    }
    let whole = check().seconds;
    File::options()
        .write(true)
        .open(&file)
        .unwrap()
        .set_len(fs::metadata(&file).unwrap().len() / 10)
        .unwrap();
    report("  against a tenth of it", whole / check().seconds, "×", Target::AtMost(13.0));

    let mut random = oorandom::Rand32::new(1);
    let bytes = Vec::from_iter((0..64 << 20).map(|_| random.rand_u32() as u8));
    let words =
        Vec::from_iter(bytes.iter().map(|&byte| if byte < 4 { b'\n' } else { b' ' + byte % 95 }));
    for (what, junk) in [("bytes", bytes), ("text", words)] {
        fs::write(&file, junk).unwrap();
        let checked = check();
        assert_eq!(checked.json()[0]["verdict"], "unreadable");
        report(
            &format!("64 MiB of random {what}"),
            checked.seconds,
            "s",
            Target::BaselineTicks(125.0),
        );
    }

    let mut memory = 0.0_f64;
    for line in ["1\n", "3 4\n", "12 3 4\n", "a\n1\n", "1 "] {
        fs::write(&file, line.repeat((64 << 20) / line.len())).unwrap();
        memory = memory.max(check().mebibytes);
    }
    report("64 MiB of short lines, or of one", memory, "MiB", Target::AtMost(256.0));

    let page = folder.path().join("page.html");
    let written = measure(&format!("export --start 0,6 --to 1000 -o {}", page.display()));
    report("a page of 1,000 ticks", written.seconds, "s", Target::BaselineTicks(125.0));
    report(
        "  its size",
        fs::metadata(&page).unwrap().len() as f64 / 1e6,
        "MB",
        Target::AtMost(1.0),
    );
    let [smaller, larger] = [1000, 10_000].map(|ticks| {
        let written =
            measure(&format!("export --size 30 --to {ticks} --force -o {}", page.display()));
        assert_eq!(written.code, Some(0));
        written.seconds
    });
    report("a page of 10,000 ticks of 30×30", larger, "s", Target::BaselineTicks(2500.0));
    report("  against a tenth of the ticks", larger / smaller, "×", Target::AtMost(13.0));
    let [smaller, larger, largest] = [60, 600, 2000].map(|students| {
        let set = measure(&format!(
            "worksheet --students {students} --force -o {}",
            folder.path().display()
        ));
        assert_eq!(set.code, Some(0));
        set.seconds
    });
    report("worksheets for 60", smaller, "s", Target::BaselineTicks(1250.0));
    report("  ten times the class", larger / smaller, "×", Target::AtMost(13.0));
    report("  for 2,000", largest, "s", Target::BaselineTicks(1750.0));

    let [(smaller, _), (larger, memory)] =
        [200, 2000].map(|students| mark_a_zip(students, tempfile::tempdir().unwrap().path()));
    report("a zip of 200 students marked", smaller, "s", Target::BaselineTicks(625.0));
    report("  ten times the class", larger / smaller, "×", Target::AtMost(13.0));
    report("  its memory", memory, "MiB", Target::AtMost(256.0));
}

/// Each student has a zip of their own, with the output, the source and a note. Gives seconds and MiB.
fn mark_a_zip(students: usize, folder: &Path) -> (f64, f64) {
    let roster = String::from_iter((0..students).map(|number| format!("{}\n", 2026000 + number)));
    fs::write(folder.join("roster.txt"), roster).unwrap();
    let here = folder.display();
    measure(&format!("worksheet --roster {here}/roster.txt --force -o {here}"));
    let mut zips = Vec::new();
    for task in csv::Reader::from_path(folder.join("assignments.csv")).unwrap().records().flatten()
    {
        let output = measure(&format!("solve --start {} --order {}", &task[3], &task[4])).out;
        let files = [
            ("out.txt", &*output),
            ("tour.c", include_str!("../../assets/tour.c")),
            ("README.txt", "No solution on 4x4."),
        ];
        zips.push((
            format!("Lab 3_{}_attempt_2026-09-14-23-11-05_lab.zip", &task[0]),
            zip_of(&files),
        ));
    }
    fs::write(folder.join("all.zip"), zip_of(&zips)).unwrap();
    let marked = measure(&format!("check --assignments {here}/assignments.csv {here}/all.zip"));
    assert!(marked.out.contains(&format!("own task, with its count: {students}.")));
    (marked.seconds, marked.mebibytes)
}

/// Runs `assets/tour.c` from (0,0) with this statement after each tick, and gives its seconds.
fn print_the_homework(statement: &str, output: &Path) -> f64 {
    let (source, program) = (output.with_extension("c"), output.with_extension("bin"));
    let end_of_loop = "      count++;\n    }\n";
    let listing = include_str!("../../assets/tour.c")
        .replace(end_of_loop, &format!("{end_of_loop}{statement}\n"));
    fs::write(&source, format!("int tick;\n{listing}")).unwrap();
    assert!(
        Command::new("cc")
            .arg("-O3")
            .arg(&source)
            .arg("-o")
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    let file = File::create(output).unwrap();
    timed(|| Command::new(&program).args(["0", "0"]).stdout(file).status().unwrap()).0
}

//! A class's files as course systems give them: whose each is, and which one settles the mark.

use std::fs;

use oorandom::Rand32;
use serde_json::Value;
use tempfile::TempDir;

use crate::common::zips::zip_of;
use crate::common::{Ran, run};
use crate::homework::{run_in, tasks};

const SOURCE: &str =
    "#include <stdio.h>\nint count = 0;\nint b[3][3] = {\n{0,0,0},\n{0,0,0},\n{0,0,0}};\n";
const WRONG: &str = "1 2 3\n4 5 6\n7 8 9\n";

struct Class {
    folder: TempDir,
    /// The options of each student's task.
    tasks: Vec<String>,
}

impl Class {
    fn new(roster: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("roster.csv"), roster).unwrap();
        let ran = run_in(folder.path(), "worksheet --roster roster.csv --size 6 -o set");
        assert_eq!(ran.code, 0, "{}", ran.err);
        let tasks = tasks(&folder.path().join("set/assignments.csv"));
        Self { folder, tasks: tasks.into_iter().map(|(_, options)| options).collect() }
    }

    fn output(&self, student: usize) -> Vec<u8> {
        let solved = run(&format!("solve {} --format json", self.tasks[student])).json();
        format!("{}\ncount = {}\n", solved["board"], solved["backoffs"].as_str().unwrap()).into()
    }

    /// The student's tour with no count, one row a line.
    fn board(&self, student: usize) -> String {
        let solved = run(&format!("solve {} --format json", self.tasks[student])).json();
        let rows = solved["board"].as_array().unwrap().iter();
        rows.map(|row| row.to_string().replace(['[', ']', ','], " ") + "\n").collect()
    }

    fn mark_zip(&self, zip: &[u8], format: &str) -> Ran {
        fs::write(self.folder.path().join("all.zip"), zip).unwrap();
        run_in(
            self.folder.path(),
            &format!("check --assignments set/assignments.csv all.zip --format {format}"),
        )
    }

    fn mark(&self, files: &[(&str, Vec<u8>)]) -> Value {
        self.mark_zip(&zip_of(files), "json").json()
    }
}

fn says(row: &Value, words: &str) -> bool {
    row["message"].as_str().unwrap().contains(words)
}

#[test]
fn a_students_own_result_settles_the_mark() {
    let class = Class::new("2026001 Ann Lee\n2026002 Bo Xu");
    let essay = "My program keeps the knight's path on a stack of its own.\nOn a small board it prints \
        what follows, which surprised me at first sight.\nThat is because the corners cannot all be reached.\nNo solution\n";
    for (name, beside, mentions) in [
        ("README.txt", "On 4x4 it prints:\nNo solution", true),
        ("about.txt", essay, false),
        ("main.c", SOURCE, false),
        ("code.txt", SOURCE, false),
        ("out.txt", WRONG, true),
    ] {
        let path = format!("2026001/{name}");
        let rows = class.mark(&[(&path, beside.into()), ("2026001/out-1.txt", class.output(0))]);
        let row = &rows[0];
        assert_eq!(
            [&row["standing"], &row["count"], &row["file"]],
            ["finished", "right", "all.zip/2026001/out-1.txt"],
            "{name}"
        );
        assert_eq!(says(row, &format!("{name} (wrong)")), mentions, "{row}");

        let alone = &class.mark(&[(&path, beside.into())])[0];
        assert_eq!(alone["verdict"], if mentions { "wrong" } else { "unreadable" }, "{alone}");
        assert_eq!(says(alone, "Ask for what the program prints") && says(alone, name), !mentions);
    }
    let pasted = [SOURCE.as_bytes(), &class.output(0)].concat();
    let row = &class.mark(&[("2026001.txt", pasted)])[0];
    assert!(row["standing"] == "finished" && row["count"] == "right", "{row}");
    let pasted = [SOURCE, &class.board(0)].concat();
    let row = &class.mark(&[("2026001.txt", pasted.into())])[0];
    assert!(row["standing"] == "needs-look" && says(row, "No count"), "{row}");

    let row =
        &class.mark(&[("2026001.pdf", b"%PDF 99999999999999".into()), ("2026001.odt", vec![])])[0];
    assert!(row["verdict"] == "unreadable" && says(row, "2026001.pdf (a document)"), "{row}");
}

#[test]
fn nothing_else_in_the_file_takes_the_mark_away() {
    let class = Class::new("2026001 Ann Lee\n2026002 Bo Xu");
    let count = String::from_utf8(class.output(0)).unwrap();
    let count = count.rsplit(' ').next().unwrap();
    let own = format!("{}undone {count}", class.board(0));
    let others = [
        WRONG.to_owned(),
        SOURCE.to_owned(),
        "No solution\n".to_owned(),
        "count = 5\n".to_owned(),
        "2026001\n20260914\n13800138000\n".to_owned(),
        "(".repeat(40) + "\n",
        "pop 3 4\npush 2 2\nmove to (1,2)\nmove to (3,3)\nmove to (1,2)\n".to_owned(),
        class.board(0).replace(" 9 ", " 0 "),
        class.board(0).replace(" 9 ", " 8 "),
        class.board(1),
        run("solve --size 5").out,
        run(&format!("solve {} --strategy warnsdorff", class.tasks[0])).out,
        run("trace --size 5 --to 9 --format csv").out,
        fs::read_to_string("tests/data/released/no-erase.csv").unwrap(),
        fs::read_to_string("tests/data/released/board-log-forget-d.txt").unwrap(),
        fs::read_to_string("tests/data/released/board-log-misses-the-end.txt").unwrap(),
    ];
    let mut failures = Vec::new();
    for other in &others {
        for gap in ["", "\n", "Next:\n"] {
            for text in [format!("{other}{gap}{own}"), format!("{own}{gap}{other}")] {
                let row = &class.mark(&[("2026001.txt", text.clone().into())])[0];
                let has_friends_tour = *other == class.board(1);
                if row["standing"] != "finished" || row["task_of"].is_null() == has_friends_tour {
                    failures.push(format!("{text:.200}\n{}", row["message"]));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));

    let row = &class.mark(&[("2026001/a.txt", class.output(1)), ("2026001/b.txt", own.into())])[0];
    assert_eq!([&row["standing"], &row["task_of"]], ["finished", "2026002"]);
}

#[test]
fn the_summary_keeps_its_groups_apart() {
    let class = Class::new("2026001\n2026002\n2026003\n2026004\n2026005");
    let five_moves = run(&format!("trace {} --to 5", class.tasks[1])).out;
    let other_tour = run(&format!("solve {} --strategy construct", class.tasks[2])).out;
    let zip = zip_of(&[
        ("2026001.txt", class.output(0)),
        ("2026002.txt", five_moves.into()),
        ("2026003.txt", other_tour.into()),
        ("2026004.txt", class.output(0)),
        ("mine.txt", class.output(4)),
    ]);
    let rows = class.mark_zip(&zip, "json").json();
    let standings = Vec::from_iter((0..5).map(|row| rows[row]["standing"].clone()));
    assert_eq!(standings, ["finished", "needs-look", "other-result", "needs-look", "needs-look"]);
    assert_eq!(rows[3]["task_of"], "2026001");
    assert!(
        says(&rows[4], "mine.txt was not marked") && says(&rows[4], "renaming it to 2026005.txt")
    );
    let report = class.mark_zip(&zip, "text").out;
    for said in
        ["with its count: 1.", "other right result: 1.", "look: 3 (", "1 unfinished", "Missing: 0."]
    {
        assert!(report.contains(said), "{said}\n{report}");
    }
}

#[test]
fn a_shared_folder_marks_nobody_and_a_tour_settles_the_order_of_a_name() {
    let class = Class::new("id,name\n101,Li Wei\n102,Wei Li\n103,Bo Xu");
    let rows = class.mark(&[("CS 101/out.txt", WRONG.into()), ("CS 101/103.txt", class.output(2))]);
    assert_eq!([&rows[0]["standing"], &rows[2]["standing"]], ["missing", "finished"]);
    assert_eq!(class.mark(&[("CS 101/out.txt", WRONG.into())])[0]["standing"], "missing");

    let rows =
        class.mark(&[("Li Wei/out.txt", class.output(0)), ("Wei Li/out.txt", class.output(1))]);
    assert_eq!([&rows[0]["standing"], &rows[1]["standing"]], ["finished", "finished"]);
    // Wei Li has written the surname first.
    let rows = class.mark(&[("Li Wei.txt", class.output(1))]);
    assert!(rows[0]["standing"] == "missing" && rows[1]["standing"] == "finished", "{rows}");
}

#[test]
fn zips_are_read_within_limits_and_one_students_fault_is_theirs_alone() {
    let class = Class::new("2026001 王伟\n2026002 Bo Xu\n2026003 Cy Ng");
    let nested = |depth| {
        (0..depth).fold(zip_of(&[("out.txt", class.output(1))]), |zip, _| zip_of(&[("a.zip", zip)]))
    };
    let typed = format!(
        "<html><body><p>{}</p>",
        String::from_utf8(class.output(2)).unwrap().replace('\n', "<br>")
    );
    let mut zip = zip_of(&[
        ("NAME\\out.txt", class.output(0)),
        ("__MACOSX/._2026001.txt", WRONG.into()),
        ("2026002.zip", nested(2)),
        ("Cy Ng_5_assignsubmission_onlinetext_/onlinetext.html", typed.into()),
    ]);
    for at in 0..zip.len() - 4 {
        if zip[at..].starts_with(b"NAME") {
            zip[at..at + 4].copy_from_slice(&encoding_rs::GBK.encode("王伟").0);
        }
    }
    let ran = class.mark_zip(&zip, "text");
    assert!(ran.code == 0 && ran.out.contains("with its count: 3."), "{}", ran.out);

    let rows = class.mark(&[
        ("2026001.txt", class.output(0)),
        ("2026002.zip", nested(3)),
        ("2026003.zip", WRONG.into()),
    ]);
    assert!(
        rows[0]["standing"] == "finished"
            && says(&rows[1], "depth of 4")
            && says(&rows[2], "damaged"),
        "{rows}"
    );

    // Each entry of the directory states its unpacked size 24 bytes in.
    let mut huge = zip_of(&[("a", "1"), ("b", "1"), ("c", "1")]);
    for at in 0..huge.len() - 4 {
        if huge[at..].starts_with(b"PK\x01\x02") {
            huge[at + 24..at + 28].copy_from_slice(&0xF000_0000_u32.to_le_bytes());
        }
    }
    let ran = class.mark_zip(&huge, "text");
    assert!(
        ran.code == 2 && ran.out.is_empty() && ran.err.contains("limit of 8 GiB"),
        "{}",
        ran.err
    );
}

struct Person {
    given: &'static str,
    surname: &'static str,
    number: usize,
}

impl Person {
    fn is_chinese(&self) -> bool {
        self.surname > "\u{3400}"
    }

    fn name(&self) -> String {
        match self.is_chinese() {
            true => format!("{}{}", self.surname, self.given),
            false => format!("{} {}", self.given, self.surname),
        }
    }

    fn roster_row(&self) -> String {
        let (number, sorted) = (self.number, format!("{}, {}", self.surname, self.given));
        let name = if self.is_chinese() { self.name() } else { sorted };
        format!("\"{name}\",{},{},u{number}\n", 31000 + number, 2026000 + number)
    }

    fn path(&self, layout: usize, random: &mut Rand32) -> String {
        let (name, number) = (self.name(), self.number);
        let decoy = 31000 + random.rand_range(0..200);
        let sorted =
            format!("{}{}", self.surname, self.given).to_lowercase().replace([' ', '-', '\''], "");
        match layout {
            0 => format!("{sorted}_LATE_{}_{decoy}_out-1.txt", 31000 + number),
            1 => format!("{name}_{decoy}_assignsubmission_file_/lab3.txt"),
            2 => format!("Lab 3_u{number}_attempt_2026-09-14-23-11-05_out.txt"),
            3 => format!("CS101/{}_{name}_实验3/输出.txt", 2026000 + number),
            _ => format!("{} lab 3.txt", name.replace('ü', "u\u{308}").replace('é', "e")),
        }
    }
}

/// The first `CLASS` are on the roster, and the last of those shares a name with the first.
fn people(random: &mut Rand32) -> Vec<Person> {
    let western = (
        &[
            "Ann",
            "Mary Ann",
            "Mary",
            "Anna",
            "Li",
            "Wei",
            "Lee",
            "José",
            "Jean-Luc",
            "Luc",
            "Ann-Marie",
            "Marie",
        ][..],
        &[
            "Lee",
            "Li",
            "Wei",
            "Lee-Smith",
            "Smith",
            "van der Berg",
            "Berg",
            "Müller",
            "O'Neil",
            "Neil",
        ][..],
    );
    let chinese =
        (&["伟", "伟明", "明", "林", "阳", "阳明"][..], &["王", "汪", "林", "欧阳", "班"][..]);
    let mut people = Vec::new();
    for (given_names, surnames) in [western, chinese] {
        for given in given_names {
            people.extend(surnames.iter().map(|surname| Person { given, surname, number: 0 }));
        }
    }
    people.sort_by_cached_key(|_| random.rand_u32());
    people.insert(CLASS - 1, Person { ..people[0] });
    people.iter_mut().zip(1..).for_each(|(person, number)| person.number = number);
    people
}

const CLASS: usize = 120;

#[test]
fn nobody_gets_a_file_that_is_not_theirs_and_nearly_all_are_found() {
    let (mut found, mut handed_in) = (0, 0);
    for seed in 0..4 {
        let mut random = Rand32::new(seed);
        let people = people(&mut random);
        let rows = String::from_iter(people[..CLASS].iter().map(Person::roster_row));
        let class =
            Class::new(&format!("Student,ID,SIS User ID,SIS Login ID\nPoints Possible,,,\n{rows}"));
        for layout in 0..5 {
            // By name alone, a stranger's "Wei Li" cannot be told from a student's "Li Wei".
            let is_reversed = |person: &Person| {
                people[..CLASS]
                    .iter()
                    .any(|other| (other.given, other.surname) == (person.surname, person.given))
            };
            let senders =
                people.iter().filter(|person| person.number <= CLASS || !is_reversed(person));
            // A PDF has no tour to go by, so the path alone decides.
            let files = Vec::from_iter(senders.map(|person| {
                (
                    person
                        .path(layout, &mut random)
                        .replace(".txt", &format!(" v{}.pdf", person.number)),
                    "",
                )
            }));
            let rows = class.mark_zip(&zip_of(&files), "json").json();
            for (row, (own, _)) in rows.as_array().unwrap().iter().zip(&files) {
                assert!(row["file"].is_null() || row["file"] == format!("all.zip/{own}"), "{row}");
                assert!(!says(row, ".pdf (a document), "), "{row}");
                found += usize::from(!row["file"].is_null());
            }
            handed_in += CLASS;
        }
    }
    assert!(found * 100 >= handed_in * 99, "{found} of {handed_in}");
}

#[test]
fn nobody_who_solved_their_own_task_is_missing_or_gets_a_friends_file() {
    const STUDENTS: usize = 40;
    const LOGINS: [&str; 4] = ["knight", "lab", "out", "tour"];
    let mut random = Rand32::new(5);
    let people = people(&mut random);
    let row = |(index, person): (usize, &Person)| {
        let login = LOGINS.get(index).map_or(format!("u{}", person.number), |&word| word.into());
        person.roster_row().replace(&format!(",u{}\n", person.number), &format!(",{login}\n"))
    };
    let rows = String::from_iter(people[..STUDENTS].iter().enumerate().map(row));
    let class = Class::new(&format!("Student,ID,SIS User ID,SIS Login ID\n{rows}"));
    let outputs = Vec::from_iter((0..STUDENTS).map(|student| class.output(student)));
    for layout in 0..4 {
        let path = |(index, person): (usize, &Person)| {
            let friend = &people[(index + 1) % STUDENTS];
            match layout {
                0 => person.path(0, &mut random).replace("out-1", LOGINS[index % 4]),
                1 => person
                    .path(1, &mut random)
                    .replace("lab3", &(2026000 + friend.number).to_string()),
                2 if person.is_chinese() => {
                    format!("计科1班{index}号{}骑士周游.txt", person.name())
                }
                2 => format!("my{}homework.txt", person.name().replace(' ', "")),
                _ => format!("submission_21000{index:04}/result.txt"),
            }
        };
        let paths = Vec::from_iter(people[..STUDENTS].iter().enumerate().map(path));
        let files = Vec::from_iter(paths.iter().map(String::as_str).zip(outputs.clone()));
        for (row, own) in class.mark(&files).as_array().unwrap().iter().zip(&paths) {
            let expected = if layout == 3 {
                ("needs-look", Value::Null)
            } else {
                ("finished", format!("all.zip/{own}").into())
            };
            assert_eq!(
                (row["standing"].as_str().unwrap(), row["file"].clone()),
                expected,
                "{own}: {row}"
            );
        }
    }
}

/// What one student of a made-up class does with the homework.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Solves,
    HandsInAWrongBoard,
    HandsInNothing,
    /// They rename the zip of the class's first student, and leave that student's folder inside.
    RenamesAZip,
}

#[test]
fn with_monitors_and_renamed_zips_nobody_is_falsely_missing_or_accused() {
    const STUDENTS: usize = 36;
    const GROUP: usize = 12;
    let deeds = [
        Deed::Solves,
        Deed::Solves,
        Deed::HandsInAWrongBoard,
        Deed::HandsInNothing,
        Deed::RenamesAZip,
    ];
    let mut random = Rand32::new(8);
    let people = &people(&mut random)[..STUDENTS];
    let rows: String = people.iter().map(Person::roster_row).collect();
    let class = Class::new(&format!("Student,ID,SIS User ID,SIS Login ID\n{rows}"));
    let outputs: Vec<Vec<u8>> = (0..STUDENTS).map(|student| class.output(student)).collect();
    let label = |student: usize| format!("{}_{}", 2026001 + student, people[student].name());
    let own_zip = |student: usize, output: &[u8]| {
        let folder = label(student);
        zip_of(&[
            (format!("{folder}/out.txt"), output),
            (format!("{folder}/main.c"), SOURCE.as_bytes()),
        ])
    };
    for round in 0..12 {
        let mut done = Vec::new();
        let mut files = Vec::new();
        for student in 0..STUDENTS {
            // The first of each group is its monitor.
            let deed = match student % GROUP {
                0 => Deed::Solves,
                _ => deeds[random.rand_range(0..deeds.len() as u32) as usize],
            };
            let output = if deed == Deed::Solves { &outputs[student] } else { WRONG.as_bytes() };
            let name = people[student].name();
            done.push(deed);
            files.push(match (deed, random.rand_range(0..3)) {
                (Deed::HandsInNothing, _) => None,
                (Deed::RenamesAZip, _) => Some((label(student) + ".zip", own_zip(0, &outputs[0]))),
                (_, 0) => Some((label(student) + ".zip", own_zip(student, output))),
                (_, 1) => Some((format!("{}.txt", 2026001 + student), output.to_vec())),
                _ if people[student].is_chinese() => {
                    Some((format!("三号{name}骑士周游.txt"), output.to_vec()))
                }
                _ => Some((format!("{name} wrote this.txt"), output.to_vec())),
            });
        }
        let mut zips = Vec::new();
        for (group, files) in files.chunks(GROUP).enumerate() {
            let monitor = &people[group * GROUP];
            let name = match round % 3 {
                0 => format!("{group}班_{}.zip", monitor.name()),
                1 => format!("{}.zip", 2026000 + monitor.number),
                _ => format!("{}_7_assignsubmission_file_/all.zip", monitor.name()),
            };
            let files: Vec<_> = files.iter().flatten().cloned().collect();
            zips.push((name, zip_of(&files)));
        }

        let rows = class.mark_zip(&zip_of(&zips), "json").json();
        for (row, deed) in rows.as_array().unwrap().iter().zip(done) {
            let (standing, task_of) = match deed {
                Deed::Solves => ("finished", None),
                Deed::HandsInAWrongBoard => ("needs-look", None),
                Deed::HandsInNothing => ("missing", None),
                Deed::RenamesAZip => ("needs-look", Some("2026001")),
            };
            assert_eq!(row["standing"], standing, "{round}, {deed:?}: {row}");
            assert_eq!(row["task_of"].as_str(), task_of, "{round}, {deed:?}: {row}");
        }
    }
}

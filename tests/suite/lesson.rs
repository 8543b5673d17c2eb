//! The built-in lesson, a teacher's own, and the quiz.

use crate::common::driver::Driver;
use crate::common::run;

const STORED: &str = "tests/data/lesson.txt";

/// Presses once, and lets a stretch play to its end.
fn next(driver: &mut Driver) -> &mut Driver {
    driver.press("<PageDown>");
    while driver.pass(1.0).is_playing() {}
    driver.settle()
}

#[test]
fn a_stored_lesson_opens_whole() {
    assert_eq!(run(&format!("lesson {STORED} --check")).code, 0);
    let mut driver = Driver::open(&format!("lesson {STORED}"));
    driver.shows("anticlockwise");
    next(&mut driver).shows("{Braces}").shows("*stars*").shows("0  0  5");
    next(&mut driver);
    let closed = run("solve --size 6 --start 2,2 --closed --strategy warnsdorff --format json");
    next(&mut driver).shows(&format!("回溯 {} 次", closed.json()["backoffs"].as_str().unwrap()));
    next(&mut driver).shows("3,242,001").shows("def Tour");
    for _ in 0..6 {
        assert_eq!(next(&mut driver).clipped, [""; 0]);
    }
    driver.shows("4 / 4").shows("Done.");
}

#[test]
fn the_lesson_in_the_docs_has_its_own_order_and_size() {
    let docs = include_str!("../../docs/lessons.md");
    let source = docs.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.txt");
    std::fs::write(&file, source).unwrap();
    let mut driver = Driver::open(&format!("lesson {} --page 2", file.display()));
    driver.resize(160, 45).draw();
    for order in ["87654321", "12345678"] {
        let solved = run(&format!("solve --size 5x6 --order {order}")).out;
        let backoffs = solved.lines().find_map(|line| line.strip_prefix("Back-offs: ")).unwrap();
        driver.shows(backoffs.split(' ').next().unwrap());
    }
}

/// Each question's last words, and what would give it away.
const QUESTIONS: [(&str, &[&str]); 21] = [
    ("exactly once?", &["64", "tour"]),
    ("from here?", &["→1", "ight directions", "Eight"]),
    ("on (0,6)?", &["→4", "Direction 4"]),
    ("fill the board?", &["54", "dead end"]),
    ("return now?", &["Conclusion", "dead end", "×", "#1"]),
    ("need them?", &["tack", "top", "ush", "last one"]),
    ("hand back?", &["the start", "far away"]),
    ("to change?", &["Erase", "pop", "Pop"]),
    ("will happen?", &["for ever", "endless", "y  d", "×"]),
    ("remember?", &["y  d", ".d", "a d"]),
    ("entered again?", &["Cur.d", "after d", "!"]),
    ("Cur then?", &["→", "A pop", "1,1,5", "dead end"]),
    ("1,1,5. And next?", &["0,3,6", "Next:"]),
    ("0,3,6. And next?", &["2,2,1", "Next:"]),
    ("2,2,1. And next?", &["→5", "4,1,0", "Next:"]),
    ("will that take?", &["3,242,001", "%"]),
    ("no tour?", &["Slow", "%", "154,", "days"]),
    ("time go?", &["(5,6)", "(3,7)", "rong"]),
    ("64 be?", &["Dark", "even steps"]),
    ("enter the corner?", &["last", "!"]),
    ("start on (0,1)?", &["No.", "no tour", "NO TOUR"]),
];

#[test]
fn no_question_stands_beside_its_answer() {
    let asked = run("lesson --source").out.matches('?').count();
    assert_eq!(asked, QUESTIONS.len(), "every question is in the table, and no title asks one");
    for (columns, rows) in [(80, 24), (160, 45)] {
        let mut driver = Driver::open("lesson");
        driver.resize(columns, rows);
        for (question, answers) in QUESTIONS {
            while !driver.text().contains(question) {
                assert!(!next(&mut driver).text().contains("quiz"), "{question} is never asked");
            }
            // Without the keys, and the pointer at the top of the stack.
            let screen = driver.text().replace("top→", "top").replace("←→", "");
            for answer in answers {
                assert!(!screen.contains(answer), "{answer:?} answers {question:?}:\n{screen}");
            }
        }
    }
}

#[test]
fn the_title_is_at_the_top_and_the_text_has_one_home() {
    let (mut driver, contents) = (Driver::open("lesson"), run("lesson --contents").out);
    let titles = Vec::from_iter(contents.lines().map(|line| line[4..].to_owned()));
    while !driver.text().contains("quiz") {
        let text = driver.text();
        let rows = Vec::from_iter(text.lines());
        assert!(titles.iter().any(|title| rows[0].starts_with(&format!(" {title}  "))), "{text}");
        assert!(rows[19].chars().nth(1).is_some_and(|c| c != ' '), "{text}");
        next(&mut driver);
    }
}

#[test]
fn the_class_sees_the_code_that_it_must_write() {
    for (listing, lines) in [
        (
            "c",
            [
                "int x, y; }",
                "int x, y, d; }",
                "int i = 1;",
                "int i = Cur.d+1;",
                "Stack[top] = s;",
                "top--;",
                "return Board[x][y] == 0;",
                "Cur = Pop();",
                "putchar(",
            ],
        ),
        (
            "python",
            [
                "class Spot",
                "s.x, s.y, s.d =",
                "range(1, 9)",
                "for row in Board",
                "range(Cur.d+1, 9)",
                "top += 1",
                "top -= 1",
                "def Feasible",
                "def Tour",
            ],
        ),
    ] {
        let (mut driver, mut seen) =
            (Driver::open(&format!("lesson --listing {listing}")), String::new());
        while !driver.text().contains("quiz") {
            seen += &driver.press("<PageDown>").text();
        }
        for line in lines {
            assert!(seen.contains(line), "{listing}: {line}");
        }
    }
}

#[test]
fn a_clickers_other_buttons_do_no_harm() {
    for (arguments, keys) in [
        ("lesson --page 7", "<PageDown>"),
        ("--tick 3", "«take the lesson»<PageDown>"),
        ("quiz --seed 7", ""),
    ] {
        for stray in ["b", ".", "<Esc>", "<Esc>b", "<Esc>.<Esc>", "<F(5)>"] {
            let mut driver = Driver::open(arguments);
            let before = driver.press(keys).text();
            if driver.press(stray).text() != before {
                assert_eq!(driver.press("<PageDown>").text(), before, "{arguments}: {stray}");
            }
        }
    }
    // One that has only arrows could undo nothing.
    let mut driver = Driver::open("lesson --page 7");
    let before = driver.text();
    assert_eq!(driver.press("b.<Esc><F(5)>").text(), before);
}

#[test]
fn enter_opens_the_very_moment_and_esc_or_the_clicker_comes_back() {
    for back in ["<Esc>", "<PageDown>", "<PageUp>", "<Right><Tab>P5c<PageDown>", "b<PageDown>"] {
        let mut driver = Driver::open("lesson --page 15");
        let before = driver.press("<Right>").text();
        driver.press("<Enter>").shows("LINE 22").shows("was 49").shows("paused");
        assert_eq!(driver.press(back).text(), before, "{back}");
    }
    Driver::open("lesson --page 24").press("<Right><Right><Right><Enter>").shows("71 days");
}

fn own_lesson(source: &str) -> Driver {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("own.txt");
    std::fs::write(&file, source).unwrap();
    Driver::open(&format!("lesson {}", file.display()))
}

#[test]
fn a_teacher_has_the_same_means() {
    let code =
        Vec::from_iter((1..=12).map(|line| format!("{}*p = {{x{line}}};", " ".repeat(line))));
    let mut driver = own_lesson(&format!(
        "# No board\n@ only hide board\n```c\n{}\n```\n# Lines\n@ 5 0,0 into Push line only memory lines 21-24\n\
         # Path\n@ 5 path 0,0 1,2 0,4 2,3 0,2 only numbers costs\n# Marks\n@ only marks 1,1 3,3",
        code.join("\n")
    ));
    for line in code {
        driver.shows(&format!("\n {line}\n"));
    }
    assert!(!driver.text().contains('♞'));
    assert!(!driver.press(" ").shows("› ").shows("top++;").shows("was -1").text().contains("Pop"));
    driver.press(" ").shows("(2,1)  no tour").shows("6,867").shows("1,464");
    assert_eq!(driver.press(" ").text().matches('┛').count(), 2);
    assert_eq!(own_lesson("# A\n@ 5 0,0 only mark 1,1").text().matches('┛').count(), 1);
}

#[test]
fn check_heeds_its_time_limit() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("slow.txt");
    std::fs::write(&file, "# A\n@ 8 0,6 1e17").unwrap();
    let ran = run(&format!("lesson {} --check --time-limit 0.01", file.display()));
    assert!(
        ran.code == 3 && ran.out.is_empty() && ran.err.contains("time"),
        "{}{}",
        ran.out,
        ran.err
    );
}

#[test]
fn check_reports_every_mistake_by_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bad.txt");
    std::fs::write(&file, "# A\n@ 8 9,9\n---\n@ shwo stack\n{backofs}\n# B\n@ 100 0,0\n{ticks}")
        .unwrap();
    let ran = run(&format!("lesson {} --check", file.display()));
    let report = ran.out + &ran.err;
    assert_eq!(ran.code, 2);
    for expected in ["2", "9,9", "shwo", "show", "backoffs"] {
        assert!(report.contains(expected), "{expected} is not in:\n{report}");
    }
}

#[test]
fn the_boards_of_a_quiz_grow() {
    let mut driver = Driver::open("quiz --seed 3");
    let mut titles = String::new();
    for _ in 0..10 {
        titles += driver.text().lines().next().unwrap();
        driver.press("<PageDown>");
    }
    assert!(titles.starts_with(" Knight's Tour  5×5") && titles.contains("6×6"), "{titles}");
}

#[test]
fn nothing_that_goes_on_costs_a_mark() {
    for go_on in ["<PageDown>", " "] {
        let mut driver = Driver::open("quiz --start 0,6 --tick 56 --seed 7");
        let result = driver.press(&go_on.repeat(10)).shows("10   skipped").text();
        assert_eq!(driver.press(go_on).text(), result);
        assert_eq!(driver.press("<Enter>5").shows("RIGHT").field("Score"), "1 / 1");
        // Neither a second click nor a second Enter answers the next question.
        driver.click(10, 8).click(10, 8).shows("quiz 1/10").press("<Enter><Enter>");
        assert_eq!(driver.field("Score"), "1 / 1");
        driver.press(&go_on.repeat(9)).shows("1 of 1 right").shows("9    skipped");
        driver.press("T").shows("Start another quiz?").press("<Enter>").shows("1 of 1 right");
        assert!(driver.app.exit_message().unwrap().ends_with("9 skipped"));
    }
}

#[test]
fn the_source_can_be_written_to_a_file_and_check_names_stars_in_doubt() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.txt");
    let write = format!("lesson --source -o {}", file.display());
    assert_eq!([run(&write).code, run(&write).code], [0, 2]);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), run("lesson --source").out);

    std::fs::write(&file, "# A\nx = *p; char* q;").unwrap();
    let ran = run(&format!("lesson {} --check", file.display()));
    assert!(
        ran.code == 0 && ran.out.contains(":2:") && ran.out.contains("backticks"),
        "{}",
        ran.out
    );
}

#[test]
fn the_three_points_and_the_two_counts_are_each_in_sight_together() {
    for lang in ["en", "zh"] {
        let mut driver = Driver::open(&format!("lesson --page 26 --lang {lang}"));
        driver.shows("1. ").shows("2. ").shows("3. ").press("<PageDown><PageDown>");
        driver.shows("knights-tour lab").shows(" 16 ").shows("3,242,001");
    }
}

#[test]
fn a_program_that_is_cut_off_says_so() {
    Driver::open("lesson --page 19").shows("count++;").shows("4 more lines");
}

#[test]
fn a_score_is_never_lost() {
    for keys in ["m", "«take the lesson»«take a quiz»", "<Esc>T<Esc>", "«take the lesson»<Esc>"]
    {
        let mut driver = Driver::open("quiz --start 0,6 --tick 56 --seed 7");
        driver.press("5").shows("RIGHT").press(keys);
        let exit_message = driver.app.exit_message().unwrap_or_default();
        assert!(exit_message.contains("1 of 1 right"), "{keys}: {exit_message}");
    }
}

#[test]
fn a_press_waits_for_its_figures_on_the_page_that_it_leaves() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("far.txt");
    std::fs::write(&file, "# A\n@ 8 3,1 40\nWhy?\n---\n@ end\nIt takes {time}.").unwrap();
    let arguments = format!("--motion=off lesson {}", file.display());
    let mut app = knights_tour::cli::app(&arguments, false).unwrap();
    app.handle(crossterm::event::Event::Key(crossterm::event::KeyCode::PageDown.into()));
    let mut driver = Driver::of(app, Default::default());
    assert_eq!(driver.draw().shows("Counting").shows("Why?").field("Step"), "41");
    driver.settle().shows("It takes about");
}

#[test]
fn the_costs_of_the_next_page_are_known_before_it_is_shown() {
    let mut driver = Driver::open("lesson --page 30");
    driver.send(&"<PageDown>".repeat(4)).shows("What if").shows("71 days").shows("6 seconds");
    assert!(!driver.text().contains("ounting"), "{}", driver.text());
}

#[test]
fn a_marked_square_is_found_on_the_stack_and_in_the_tree() {
    let mut driver = own_lesson("# A\n@ 8 2,4 16 tree hints mark 5,6");
    driver.resize(120, 35).shows("5  6  1 ┃16").shows("from (5,6) to (3,7)");
}

#[test]
fn the_clicker_undoes_each_press_of_a_quiz() {
    let mut driver = Driver::open("quiz --seed 7");
    let mut screens = vec![driver.text()];
    for _ in 0..10 {
        screens.push(driver.press("<PageDown>").text());
    }
    driver.shows("DONE");
    for screen in screens.iter().rev().skip(1) {
        assert_eq!(driver.press("<PageUp>").text(), *screen);
    }
    for screen in &screens[1..] {
        assert_eq!(driver.press("<PageDown>").text(), *screen);
    }
}

#[test]
fn going_back_to_a_question_marks_it_no_second_time() {
    let mut driver = Driver::open("quiz --start 0,6 --tick 56 --seed 7");
    driver.press("1<Enter><PageUp>").shows("WRONG").press("5");
    assert_eq!(driver.field("Score"), "0 / 1");
}

#[test]
fn the_lessons_end_is_an_end_and_the_clicker_leaves_its_quiz_at_the_beginning() {
    let mut driver = Driver::open("lesson --page 36");
    let end = driver.press("<PageDown><PageDown><PageDown>").shows("T opens a quiz").text();
    assert_eq!(driver.press("<Right><PageDown>").text(), end);
    assert_eq!(driver.press("T").shows("quiz 1/10").press("<PageUp>").text(), end);
    let result = driver.press("T").press(&"<PageDown>".repeat(11)).shows("DONE");
    assert_eq!(result.press("<Esc>").text(), end);
}

#[test]
fn step_is_never_dropped_for_a_long_count() {
    for pane in ["", "code", "flow", "tree"] {
        let mut driver = own_lesson(&format!("# A\n@ 8 0,6 1000000 {pane}\nLong."));
        driver.shows("Step ").press("z").shows("Step ");
    }
}

#[test]
fn a_direction_that_was_tried_never_shows_as_free() {
    let mut driver = own_lesson("# A\n@ 8 0,6 54 moves");
    assert!(!driver.shows("×").text().contains("→5"), "{}", driver.text());
}

#[test]
fn what_is_spare_stands_beside_a_whole_stack_that_is_folded() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.txt");
    std::fs::write(&file, "# A\n@ 8 0,6 53 only whole-stack spare backoffs\nText").unwrap();
    let mut driver = Driver::open(&format!("lesson {}", file.display()));
    driver.resize(120, 30).draw().shows("21│").shows("53│").shows("Back-offs");
}

#[test]
fn a_program_that_is_cut_off_says_so_at_every_press() {
    for (listing, last_line) in [("c", "return 1;"), ("python", "return True")] {
        let mut driver = Driver::open(&format!("lesson --page 19 --listing {listing}"));
        driver.resize(80, 24);
        for _ in 0..2 {
            let screen = driver.text();
            assert!(screen.contains("more lines") || screen.contains(last_line), "{screen}");
            driver.press("<PageDown>");
        }
    }
}

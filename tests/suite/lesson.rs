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
        next(&mut driver);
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

#[test]
fn no_question_stands_beside_its_answer() {
    // A question's last words, and what would give it away.
    let questions: [(&str, &[&str]); 17] = [
        ("exactly once?", &["64", "Step", "Cur"]),
        ("from here?", &["→1", "Eight", "direction  "]),
        ("Which is that here?", &["→4", "Direction 4"]),
        ("fill the board?", &["54", "dead end"]),
        ("give now?", &["Conclusion", "gives 0", "×", "top"]),
        ("need them?", &["tack", "top", "ush", "last one"]),
        ("to change?", &["Erase", "↑ pop", "None"]),
        ("will happen?", &["for ever", "endless", " d"]),
        ("remember?", &["y  d", ",d"]),
        ("Cur then?", &["→5", "None", "pop the", "1,1,5"]),
        ("1,1,5. And next?", &["None", "dead end:", "0,3,6"]),
        ("0,3,6. And next?", &["None", "2,2,1"]),
        ("2,2,1. And next?", &["→5", "4,1,0"]),
        ("will that take?", &["3,242,001", "%"]),
        ("no tour?", &["Slow", "%", "154,"]),
        ("become a tour?", &["cut off", "Lost"]),
        ("search end?", &["NO TOUR", "empty stack", "%"]),
    ];
    let mut driver = Driver::open("lesson");
    for (question, answers) in questions {
        let words = |driver: &Driver| {
            let screen = driver.text();
            let is_word = |word: &str| screen.split_whitespace().any(|shown| shown == word);
            question.split(' ').all(is_word)
        };
        for _ in 0..20 {
            if !words(&driver) {
                next(&mut driver);
            }
        }
        let screen = driver.text();
        assert!(words(&driver), "{question} is never asked:\n{screen}");
        for answer in answers {
            let is_given = screen.match_indices(answer).any(|(at, _)| {
                // " d" stands for the letter alone, not for a word that begins with it.
                *answer != " d" || !screen[at + 2..].starts_with(char::is_alphabetic)
            });
            assert!(!is_given, "{answer:?} answers {question:?}:\n{screen}");
        }
        next(&mut driver);
    }
}

#[test]
fn a_stray_escape_is_undone_by_the_clicker() {
    let mut driver = Driver::open("lesson --page 7");
    let before = driver.press("<PageDown>").text();
    assert_ne!(driver.press("<Esc>").text(), before);
    assert_eq!(driver.press("<PageDown>").text(), before);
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
fn the_quiz_climbs_and_can_be_given_by_clicker() {
    let mut driver = Driver::open("quiz --seed 3");
    let step =
        |driver: &Driver| driver.field("Step").split(' ').next().unwrap().parse::<u8>().unwrap();
    assert!(step(driver.shows("5×5")) <= 4);
    for _ in 0..9 {
        driver.press("<PageDown><PageDown>");
    }
    assert!(step(driver.shows("8×8")) > 30);
}

#[test]
fn a_score_is_never_lost() {
    for keys in ["m", "Lp", "<Esc>p<Esc>", "L<Esc>"] {
        let mut driver = Driver::open("quiz --start 0,6 --tick 56 --seed 7");
        driver.press("5").shows("RIGHT").press(keys);
        let exit_message = driver.app.exit_message().unwrap_or_default();
        assert!(exit_message.contains("1 of 1 right"), "{keys}: {exit_message}");
    }
}

#[test]
fn v_changes_the_language_of_the_code_and_not_its_method() {
    let mut driver = Driver::open("lesson --page 14");
    driver.press("v<PageDown>").shows("while Step < AREA:").press("v").shows("Push(Cur);");
    Driver::open("lesson --page 21").press("v").shows("def Tour");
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
fn a_marked_square_is_found_on_the_stack_and_in_the_tree() {
    let mut driver = Driver::open("lesson --page 17");
    driver.resize(120, 35);
    for _ in 0..4 {
        next(&mut driver);
    }
    driver.shows("5  6  1 ┃[15]").shows("from (5,6) to (3,7)");
}

#[test]
fn the_clicker_undoes_each_press_of_a_quiz() {
    let mut driver = Driver::open("quiz --seed 7");
    let mut screens = vec![driver.text()];
    for _ in 0..20 {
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
fn the_clicker_goes_from_the_lesson_into_a_quiz_and_out_at_either_end() {
    let mut driver = Driver::open("lesson --page 23");
    let end = driver.press("<PageDown><PageDown>").shows("next: a quiz").text();
    assert_eq!(driver.press("<PageDown>").shows("quiz 1/10").press("<PageUp>").text(), end);
    assert_eq!(
        driver.press(&"<PageDown>".repeat(21)).shows("DONE").press("<PageDown>").text(),
        end
    );
}

#[test]
fn step_is_never_dropped_for_a_long_count() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("long.txt");
    std::fs::write(&file, "# A\n@ 8 0,6 1000000\nLong.").unwrap();
    for lang in ["en", "zh"] {
        let mut driver = Driver::open(&format!("lesson {} --lang {lang}", file.display()));
        driver.shows("Step ").shows("499,9");
        for _ in 0..3 {
            driver.press("<Tab>").shows("Step ");
        }
    }
}

#[test]
fn a_direction_that_was_tried_never_shows_as_free() {
    let mut driver = Driver::open("lesson --page 11");
    assert!(!driver.press("<PageDown>d").shows("×").text().contains("→5"), "{}", driver.text());
}

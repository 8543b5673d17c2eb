//! What the screens show and do, driven by strings of keys.

use crate::common::driver::{Driver, key_codes};
use crossterm::event::{Event, MouseButton, MouseEventKind};

const SLIDES: &str = "--start 0,6 --tick 56";

#[test]
fn keys_move_through_time() {
    for (keys, tick) in [
        ("<Right><PageDown>l", "59"),
        ("<Left><PageUp>h", "53"),
        ("<Home>", "0"),
        ("o", "95"),
        ("n", "58"),
        ("N", "53"),
        ("g1e9<Enter>", "1,000,000,000"),
        ("g1e9<Enter><Left><Left><Right>", "999,999,999"),
        ("gx<Enter><Esc>", "56"),
        (">>><Left><BackTab>", "56"),
        (">>><Right><BackTab>", "57"),
        ("<<Left><BackTab>", "55"),
        ("m", "0"),
        ("b<Enter>", "56"),
        ("s<Right><Esc>", "56"),
        ("s<Right><Enter><Esc><Esc>", "56"),
        ("«take the lesson»<PageDown><Enter><Esc><Esc>", "56"),
        ("P5<Esc>", "56"),
        ("«race the»<Right><Esc>«take the lesson»<PageDown><Esc>P3<Esc>«take a quiz»<Esc>", "56"),
    ] {
        assert_eq!(Driver::open(SLIDES).press(keys).field("Tick"), tick, "{keys}");
    }
}

#[test]
fn play_keeps_time_and_changes_speed_mid_run() {
    let mut driver = Driver::open("--start 0,6");
    assert_eq!(driver.press(" ").pass(1.0).field("Tick"), "5");
    assert_eq!(driver.press("<Up>").pass(1.0).field("Tick"), "13");
    assert_eq!(driver.press("------").pass(1.9).field("Tick"), "13");
    assert_eq!(driver.pass(0.2).field("Tick"), "14");
    assert!(!driver.text().contains('%'), "nobody has played fast or jumped");
    assert_eq!(driver.press(" ").pass(9.0).field("Tick"), "14");
    assert_eq!(driver.app.wait(), None, "paused, it has nothing to wake for");
}

#[test]
fn flat_out_it_stops_at_the_tour() {
    let mut driver = Driver::open("--start 0,0");
    driver.press("++++++++++ ").shows("flat out");
    while driver.pass(0.003).is_playing() {}
    assert_eq!(driver.shows("A tour!").field("Back-offs"), "3,242,001");
}

#[test]
fn play_stops_where_it_was_asked_to() {
    for (from, keys, tick) in [
        (0, "«choose when play pauses»<Enter>", "54"),
        (53, "<Right>«choose when play pauses»<Down><Enter>", "64"),
        (0, "«choose when play pauses»<Down><Down><Enter>4,1<Enter>", "57"),
    ] {
        let mut driver = Driver::open(&format!("--start 0,6 --tick {from}"));
        driver.press(keys).press("++++++++++ ").pass(1.0).shows("Play stopped at");
        assert_eq!((driver.field("Tick").as_str(), driver.is_playing()), (tick, false));
    }
}

#[test]
fn a_long_jump_can_be_cancelled_and_the_end_is_marked_as_an_estimate() {
    let mut driver = Driver::open(SLIDES);
    let before = driver.press("g55<Enter>g56<Enter>").text();
    assert_eq!(driver.send("g1e18<Enter>").shows("Esc cancels").press("<Esc>").text(), before);
    assert!(driver.press("<End>").shows("A tour!").field("Back-offs").starts_with('≈'));
    assert_eq!(driver.press("<Left>").field("Step"), "63 / 64");
    assert_eq!(driver.press("g56<Enter>").text(), before);
}

#[test]
fn the_mouse() {
    let mut driver = Driver::open("--size 5");
    driver.click(29, 4).shows("Watch from (0,4)").click(29, 4).shows("from (0,4)  plain");
    let mut driver = Driver::open("--size 5 --tick 9");
    // The frame is around the selected square.
    let selected = |driver: &mut Driver| driver.place_of("┏");
    assert_eq!(selected(driver.click(17, 7)), (15, 6));
    let bottom = driver.place_of("0  0  3");
    assert_eq!(selected(driver.click(bottom.0, bottom.1)), (3, 3));
    assert_eq!(selected(driver.press("]]]")), (21, 9));
    let (column, row) = driver.press("g9<Enter>").place_of("━━━━━●");
    assert_eq!(driver.click(column, row).field("Tick"), "0");
    let drag = MouseEventKind::Drag(MouseButton::Left);
    let bar = driver.text().lines().nth(row.into()).unwrap().matches(['━', '●', '─']).count();
    assert_eq!(driver.mouse(drag, column + bar as u16 - 1, row).settle().field("Tick"), "56");
}

#[test]
fn a_new_set_up_keeps_the_start_if_it_still_exists() {
    let mut driver = Driver::open("--start 2,4");
    driver
        .press("b5<Down>43218765<Down> <Enter>")
        .shows("5×5  from (2,4)  plain  closed  order 43218765");
    driver.press("b4<Enter>").shows("4×4  from (0,0)");
}

#[test]
fn a_mistake_is_repaired_at_a_key() {
    let mut driver = Driver::open("--size 5 --mistake forget-d --tick 1e20");
    driver
        .shows("endless loop")
        .press("?<Enter>")
        .shows("plain")
        .press("<End>")
        .shows("56 ticks, 16 back-offs");
}

/// The keys of a right answer, read off an engine that follows the screen.
/// Answers each question of a quiz with the first key that gets this badge, and gives all the keys.
fn answers_that_get(badge: &str, quiz: &str) -> String {
    let mut keys = String::new();
    for _ in 0..10 {
        let gets_it =
            |key: &&str| Driver::open(quiz).press(&keys).press(key).text().contains(badge);
        let key = ["1", "2", "3", "4", "5", "6", "7", "8", "<Backspace>"].into_iter().find(gets_it);
        keys += &format!("{}<Enter>", key.unwrap());
    }
    keys
}

#[test]
fn a_quiz_all_right_and_all_wrong() {
    const QUIZ: &str = "quiz --start 0,0 --seed 7";
    let (mut right, mut wrong) = (Driver::open(QUIZ), Driver::open(QUIZ));
    right.press(&answers_that_get("RIGHT", QUIZ));
    assert_eq!(right.app.exit_message().unwrap(), "Quiz: 10 of 10 right (seed 7)");
    let report =
        wrong.press(&answers_that_get("WRONG", QUIZ)).shows("0 of 10").app.exit_message().unwrap();
    assert!(
        report.ends_with("Look again at how d prevents the loop: the lesson's page 13."),
        "{report}"
    );
}

#[test]
fn an_answer_that_was_shown_is_never_scored() {
    let mut driver = Driver::open("quiz --start 0,6 --tick 56 --seed 7");
    assert_eq!(driver.press("a<PageUp>5").shows("RIGHT").field("Score"), "0 / 0");
    driver
        .press(&"<PageDown>a".repeat(10))
        .shows("No question was answered")
        .shows("10   shown, and not scored");
    driver.shows("T starts another quiz").press("T<Down><Enter>").shows("quiz 1/10");
}

#[test]
fn a_wrong_answer_gets_its_own_reason() {
    for (keys, reason) in [
        ("«take a quiz»1", "Direction 1 was already tried"),
        ("«take a quiz»2", "(1,4) was visited at step 38"),
        ("«take a quiz»6", "an earlier direction is free too: 5"),
        ("«take a quiz»<Backspace>", "direction 5 is still free"),
        ("«take a quiz»<Down><Enter>", "(3,2) is no knight's move from (2,2)"),
        ("<Left>«take a quiz»1", "Direction 1 leads off the board"),
        ("<Left>«take a quiz»<Backspace>", "RIGHT"),
        ("«take a quiz»<Up><Left><Left><Enter>", "too soon to pop"),
        ("«take a quiz»<Enter>", "It is there already"),
        ("«take a quiz»5<Enter><PageDown>8", "not one of the answers"),
        ("«take a quiz»<Down><Down><Left><Enter>", "RIGHT"),
    ] {
        Driver::open(SLIDES).press(keys).shows(reason);
    }
}

#[test]
fn a_5x5_tour_played_by_keys() {
    let mut search = knights_tour::Search::new(
        knights_tour::Setup::new(knights_tour::Size::new(5, 5).unwrap(), Default::default())
            .unwrap(),
    );
    while search.tick().is_some() {}
    let directions: String =
        search.stack().iter().map(|spot| spot.d.unwrap().to_string()).collect();
    let mut driver = Driver::open("play --size 5");
    driver.press("1").shows("off the board").press("<Backspace>").shows("nothing to pop");
    driver
        .press("<Down><Down><Right><Enter><Backspace>")
        .press(&directions)
        .shows("You found a tour, with 1 back-off!");
}

#[test]
fn a_click_is_resolved_against_the_screen_as_it_is_now() {
    let mut driver = Driver::open("");
    for code in key_codes("b4<Enter>") {
        driver.app.handle(Event::Key(code.into()));
    }
    driver.click(30, 16).shows("Watch from (3,3)");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_jump_that_is_out_of_reach_says_what_would_work() {
    for arguments in ["--size 100 --tick 0", "race --size 60"] {
        Driver::open(arguments).press("<End>").shows("out of reach for plain").shows("warnsdorff");
    }
    let mut driver = Driver::open("--size 30 --strategy prune --tick 3");
    driver.send("g1e15<Enter>").shows("Esc cancels").settle().shows("out of reach");
    assert_eq!(driver.field("Tick"), "3");
    Driver::open("race --size 4x20 --start 1,0").press("<End>N").shows("NO TOUR");
}

#[test]
fn every_screen_gives_the_figure_that_solve_does() {
    let figure = |arguments: &str| {
        let out = crate::common::run(&format!("solve {arguments}")).out;
        let line = out.lines().find_map(|line| line.strip_prefix("Back-offs: ")).unwrap();
        line.trim_start_matches("about ").split(' ').next().unwrap().to_owned()
    };
    assert_eq!(figure("--start 2,4"), "154,220,933,712,294");
    let starts = [
        ("2,4", "jjllll", "154,220,933,712,294", "154,220,933,712,294"),
        ("0,6", "llllll", "12,000,000,000,000,000,000", "≈12 billion billion"),
    ];
    for (start, keys, in_full, counter) in starts {
        let figure = figure(&format!("--start {start}"));
        assert_eq!(figure.replace(',', "").parse::<f64>(), in_full.replace(',', "").parse());
        assert!(crate::common::run(&format!("analyze --start {start}")).out.contains(&figure));
        Driver::open("").press(keys).shows(in_full).press("<Enter><End>").shows(counter);
    }
    Driver::open("lesson --page 21").press("<PageDown>").shows(&figure("--start 2,4"));
    let digits = figure("--size 20").parse::<f64>().unwrap().log10() as u32 + 1;
    Driver::open("--size 20 --tick 0").press("<End>").shows(&format!("{digits} digits"));
}

#[test]
fn a_students_run_is_replayed_to_its_first_fault_and_back() {
    let mut driver = Driver::open("replay tests/data/submissions/board-logs/missing-move.txt");
    let opening = driver.shows("Press x").press("<End><Home>").text();
    driver.press("x").shows("BUG").shows("At line").shows("never makes the move");
    let fault = driver.field("Tick");
    assert_eq!(driver.press("<End><Home>").text(), opening);
    driver.press("+++ ").pass(60.0);
    assert_eq!(driver.field("Tick"), fault, "play pauses at the fault");
}

#[test]
fn progress_is_whole_at_the_end_alone() {
    Driver::open(SLIDES).press("<End>").shows("100%").press("<Left>").shows(">99%");
}

#[test]
fn a_mark_never_takes_the_place_of_a_number_or_of_another_mark() {
    let mut driver = Driver::open("--start 0,6 --tick 56");
    driver.press("«number the eight»").shows("#2").shows("→5");
    let text = driver.text();
    let words = Vec::from_iter(text.lines().take(19).flat_map(|row| row[..].split('┃').next()));
    let words = Vec::from_iter(words.iter().flat_map(|row| row.split_whitespace()));
    assert!((1..=51).all(|step| words.contains(&&*step.to_string())), "{text}");
    Driver::open("--start 4,4 --tick 0 --strategy warnsdorff")
        .resize(120, 35)
        .shows("→5")
        .shows("(7)");
}

#[test]
fn a_move_that_was_taken_back_never_shows_as_free() {
    let mut driver = Driver::open("play --start 4,4");
    let text = driver.press("5<Backspace>2<Backspace>").shows("→1").shows("→3").text();
    // The pane names each direction once, and the board names only those that are free.
    assert_eq!(["→1", "→2", "→5"].map(|sign| text.matches(sign).count()), [2, 1, 1], "{text}");
    assert_eq!(text.matches("×tried").count(), 2, "{text}");
}

#[test]
fn the_race_has_three_lanes_and_asks_to_be_started_only_once() {
    let mut driver = Driver::open("race --start 0,6");
    driver.shows("Space starts them").shows("1 / 64");
    assert!(!driver.send(" ").pass(1.0).text().contains("starts them"));
    driver.send(" ").press("g63<Enter>").shows("in 63 ticks").shows("64 / 64");
    driver.shows("it needs 167 ticks").shows("in C it needs about");
}

#[test]
fn the_timeline_has_no_exponents() {
    let mut driver = Driver::open("--start 0,6 --tick 1e5");
    driver.shows("<0.01% of about 24 billion billion ticks").press("z").shows("2.4×10^19");
}

#[test]
fn a_new_start_begins_at_a_speed_that_can_be_watched() {
    for keys in ["s<Right><Enter>", "m", "b6<Enter>"] {
        Driver::open(SLIDES).press("++++++++++").shows("flat out").press(keys).shows("4 ticks/s");
        Driver::open(SLIDES).press("-").press(keys).shows("2 ticks/s");
    }
}

#[test]
fn the_way_to_the_end_is_in_the_hints_and_the_help() {
    Driver::open(SLIDES).shows("End finish").press("?").shows("the end");
}

#[test]
fn in_ascii_the_arrow_keys_are_named_in_words() {
    let mut driver = Driver::open("--start 0,6 --ascii");
    assert!(!driver.shows("Left/Right step").text().contains("<>"));
    assert!(!driver.press("?").shows("Up/Down select").text().contains("^v"));
}

#[test]
fn the_end_of_a_long_search_has_one_figure() {
    let mut driver = Driver::open("--start 2,2");
    let screen = driver.resize(120, 30).press("<End>").text();
    assert_eq!(screen.matches("6,014,400,637,321").count(), 2, "{screen}");
    assert!(!screen.contains("trillion"), "{screen}");
}

#[test]
fn the_arrows_offer_common_orders_and_typing_replaces_one() {
    let mut driver = Driver::open("--start 0,6");
    driver.press("b<Down><Right><Right><Enter>").shows("order 43218765");
    driver.press("b<Down><Left>21436587<Enter>").shows("order 21436587");
}

#[test]
fn the_stack_is_one_named_tube_until_that_is_full() {
    let mut driver = Driver::open("--start 0,6 --tick 20");
    driver.shows("stack").resize(120, 30).shows("stack");
    assert!(!driver.text().contains('╰'));
    let (first_cur, _) = driver.place_of("Cur");
    assert_eq!(driver.press("g22<Enter>").text().matches('╰').count(), 1);
    assert!(driver.place_of("Cur").0 > first_cur);
}

//! The stack on screen: a container whose entries stand still while its top moves.

use crate::common::driver::Driver;

fn floor_and_top(driver: &Driver) -> (u16, i32) {
    (driver.place_of("┗").1, driver.place_of("top→").1.into())
}

fn hidden(driver: &Driver) -> Option<String> {
    let text = driver.text();
    let row = text.lines().find(|line| line.contains('┊'))?;
    row.split('┊').nth(1).map(str::to_owned)
}

#[test]
fn the_floor_stays_and_the_top_moves_one_entry_a_tick_unless_it_scrolls() {
    for (columns, rows) in [(80, 24), (90, 30)] {
        let mut driver = Driver::open("--start 0,6 --tick 1");
        let mut scrolls = Vec::new();
        driver.resize(columns, rows);
        for tick in 2..300 {
            let ((floor, top), before, step) =
                (floor_and_top(&driver), hidden(&driver), driver.field("Step"));
            driver.press("<Right>");
            let rise = if driver.text().contains("pushed (") { 1 } else { -1 };
            assert_ne!(driver.field("Step"), step);
            assert_eq!(floor_and_top(&driver).0, floor);
            if hidden(&driver) == before {
                assert_eq!(floor_and_top(&driver).1, top - rise, "tick {tick}\n{}", driver.text());
            } else {
                scrolls.push(tick);
            }
        }
        assert!(
            scrolls.len() < 20 && !scrolls.iter().any(|tick| (54..=57).contains(tick)),
            "{scrolls:?}"
        );
    }
}

#[test]
fn the_slides_ticks_never_scroll_however_they_were_reached() {
    for (arguments, keys) in [("--tick 53", ""), ("--tick 0", "n"), ("--tick 900", "g53<Enter>")] {
        let mut driver = Driver::open(&format!("--start 0,6 {arguments}"));
        let before = hidden(driver.press(keys));
        assert!(before.is_some());
        for _ in 54..=57 {
            assert_eq!(hidden(driver.press("<Right>")), before);
        }
    }
}

#[test]
fn the_top_entries_have_the_shades_of_their_squares() {
    let driver = Driver::open("--start 0,6 --tick 54");
    let ground = |text: &str| driver.buffer[driver.place_of(text)].bg;
    for (number, entry) in
        [("52", "0  3  6"), ("51", "2  2  1"), ("50", "1  0  3"), ("53", "1  1  5")]
    {
        let mut words = driver.written_on(ground(entry));
        words.retain(|word| word != "♞");
        assert!(words.len() == 4 && words.contains(&number.to_owned()), "{words:?}");
    }
    assert_eq!(driver.written_on(ground("× ")), ["×"], "a dead end looks like nothing else");
}

#[test]
fn every_view_shows_cur_the_top_the_counters_and_the_speed() {
    for (columns, rows) in [(80, 24), (100, 30), (160, 45)] {
        let mut driver = Driver::open("--start 0,6 --tick 56");
        driver.resize(columns, rows);
        for _ in 0..4 {
            let text = driver.press("<Tab>").text().replace(',', " ").replace("  ", " ");
            // A large knight has its number on its base.
            assert!(["♞ 51", "♞51", " 51 "].iter().any(|it| text.contains(it)), "{text}");
            for part in ["2 2 1", "1 0 3", "top", "50", "Step", "Back-offs", "s start", "4 ticks/s"]
            {
                let shown = text.replace("  ", " ").replace("  ", " ").contains(part);
                assert!(shown, "no {part} in\n{}", driver.text());
            }
        }
    }
}

#[test]
fn a_push_drops_cur_in_and_the_knight_travels_its_l() {
    let mut driver = Driver::open("--start 0,6 --tick 56 --motion on");
    let (mut knights, mut flights) = (Vec::new(), Vec::new());
    driver.send("<Right>").shows("PUSH");
    for _ in 0..12 {
        knights.push(driver.place_of("♞"));
        flights.push(driver.place_of("2  2  5").1);
        driver.pass(0.02);
    }
    assert!(
        flights.is_sorted() && flights[0] < 4 && flights[11] == driver.place_of("top→").1,
        "{flights:?}"
    );
    knights.dedup();
    // Two rows down first, and then one column left.
    let turn = knights.iter().position(|place| place.0 != knights[0].0).unwrap();
    assert!(
        turn >= 3 && knights[turn..].iter().all(|place| place.1 == knights[0].1 + 4),
        "{knights:?}"
    );
}

#[test]
fn a_short_trail_retraces_a_tour_and_then_leaves_its_numbers_clean() {
    let mut driver = Driver::open("--size 5 --tick 55 --motion on");
    let dots = |driver: &Driver| driver.text().matches(|c| ('⠁'..='⣿').contains(&c)).count();
    let knight = driver.send("<Right>").pass(0.2).place_of("    25 ");
    let mut screens = Vec::new();
    for _ in 0..4 {
        assert!((1..120).contains(&dots(&driver)), "{}", driver.text());
        assert_eq!(driver.place_of("    25 "), knight);
        screens.push(driver.text());
        driver.pass(0.3);
    }
    screens.dedup();
    assert_eq!(screens.len(), 4);
    assert_eq!(driver.settle().app.wait(), None);
    assert_eq!(dots(&driver), 0);
}

#[test]
fn on_a_tour_a_step_has_one_colour_on_the_board_and_on_the_stack() {
    let mut driver = Driver::open("--start 0,0");
    driver.resize(120, 30).press("<End>");
    for step in 10..64 {
        let (label, row) = driver.place_of(&format!("{step}│"));
        let on_the_stack = driver.buffer[(label + 4, row)].bg;
        assert!(driver.written_on(on_the_stack).contains(&step.to_string()), "{step}");
    }
}

#[test]
fn an_entry_travels_from_cur_to_the_foot_of_the_next_fold() {
    let mut driver = Driver::open("--start 0,6 --tick 21 --motion on");
    let (foot, cur) = (driver.resize(120, 30).place_of(" 1│").1, driver.place_of("Cur").1);
    let mut flight = Vec::new();
    driver.send("<Right>");
    for _ in 0..12 {
        flight.push(driver.place_of("3 4 4"));
        driver.pass(0.02);
    }
    assert!(flight.is_sorted_by_key(|place| place.1) && flight[0].1 <= cur + 1, "{flight:?}");
    let label = driver.place_of("22│");
    assert!(flight[11].1 == foot && label.1 == foot && flight[11].0 > label.0, "{flight:?}");
}

#[test]
fn the_arrow_is_shown_only_while_the_spot_moves() {
    let mut driver = Driver::open("--start 0,6 --tick 52 --motion on");
    driver.send("<Right>").pass(0.1).shows("↓ push");
    let text = driver.settle().shows("pushed (1,1)").text();
    assert!(!text.contains("↓ push"), "{text}");
}

#[test]
fn at_the_end_cur_holds_the_last_square() {
    Driver::open("--size 5 --tick 56").shows("24 squares").shows("┃24");
}

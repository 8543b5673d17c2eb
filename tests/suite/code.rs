//! The Code view: the listing, line by line, beside the program's memory.

use crossterm::event::MouseEventKind;

use crate::common::driver::Driver;

/// In the push of tick 57 from (0,6), just after `Cur.d = k`.
fn before_push() -> Driver {
    let mut driver = Driver::open("--start 0,6 --tick 56");
    driver.press("....").shows("Remember the direction");
    driver
}

#[test]
fn a_push_raises_top_then_stores_and_only_then_does_the_knight_move() {
    let mut driver = before_push();
    driver.shows("[49] 1 0 3←").shows("[50] 2 2 1").shows("2,2,5  was 2,2,1");
    driver.press(".").shows("Next: into Push");
    driver.press(".").shows("Search › Push").shows("50  was 49").shows("[50] 2 2 1←");
    driver.press(".").shows("[50] 2 2 5←").shows("called from").shows("Push(Cur);");
    driver.shows("Next: back to Search");
    let knight = driver.place_of("♞");
    assert_eq!(driver.press(".").shows("still on (2,2)").place_of("♞"), knight);
    assert_ne!(driver.press(".").shows("Cur moves to (4,1)").place_of("♞"), knight);
}

#[test]
fn a_popped_entry_stays_dimmed_until_it_is_overwritten() {
    let mut driver = Driver::open("--start 0,6 --tick 54");
    driver.press("<Tab>").shows("[51] 0 3 6←").shows("[52] 1 1 5").shows("[53] · · ·");
    let ink = |text: &str| driver.buffer[driver.place_of(text)].fg;
    assert_eq!(ink("1 1 5"), ink("· · ·"));
    assert_ne!(ink("1 1 5"), ink("0 3 6←"));
}

#[test]
fn top_is_minus_one_while_the_stack_is_empty() {
    let mut driver = Driver::open("--start 0,6 --tick 0");
    driver.shows("top→┗");
    assert_eq!(driver.press("<Tab>").shows("top == -1").shows("[-1]").field("top"), "-1");
    assert_eq!(driver.press("<Right>").field("top"), "0");
    let (floor, pointer) = (driver.press("<Left><Tab>").place_of("┕"), driver.place_of("←top"));
    assert_eq!(floor.1, pointer.1);
}

#[test]
fn stepping_over_calls_enters_only_push_and_pop_both_ways() {
    let mut driver = Driver::open("--start 0,6 --tick 52");
    let (mut screens, mut callees) = (Vec::new(), Vec::new());
    for _ in 0..60 {
        let text = driver.press(".").text();
        let callee = text.split_once("Search › ").map(|(_, rest)| rest.split_whitespace().next());
        callees.extend(callee.flatten().map(str::to_owned));
        screens.push(driver.field("Tick") + &driver.field("top") + &driver.field("Cur"));
    }
    callees.dedup();
    assert_eq!(callees, ["Push", "Pop", "Push"]);
    for expected in screens.iter().rev().skip(1) {
        driver.press(",");
        assert_eq!(&(driver.field("Tick") + &driver.field("top") + &driver.field("Cur")), expected);
    }
    let mut driver = Driver::open("--start 0,6 --tick 53");
    assert_eq!(driver.press(&".".repeat(12)).field("Tick"), "54", "one pop");
}

#[test]
fn the_recursive_listings_show_their_calls() {
    for listing in ["c-recursive", "python-recursive"] {
        let mut driver = Driver::open(&format!("--start 0,6 --tick 56 --listing {listing}"));
        driver.press("<Tab>").shows("Tour calls").shows("[50] 2 2 1←").shows("[49] 1 0 3");
        assert!(!driver.text().contains("[51]"), "a call that has returned has no frame");
        driver.press(".").shows("[50] 2 2 2←");
    }
}

#[test]
fn the_whole_listing_can_be_read_by_key_and_by_wheel() {
    let mut driver = before_push();
    driver
        .press(&"«scroll the code up»".repeat(9))
        .shows("The knight's tour, with a stack")
        .shows("} Spot;");
    let ink = |text: &str| driver.buffer[driver.place_of(text)].fg;
    let inks = [ink("typedef"), ink("Usage"), ink("Spot;")];
    assert!(inks[0] != inks[1] && inks[1] != inks[2] && inks[0] != inks[2], "{inks:?}");
    driver.mouse(MouseEventKind::ScrollDown, 60, 10).draw().shows("int top = -1;");
    assert!(!driver.text().contains("Usage"));
    driver.press(&"«scroll the code down»".repeat(9)).shows("count = %lld");
    driver.mouse(MouseEventKind::ScrollUp, 60, 10).draw();
    assert!(!driver.text().contains("count = %lld"));
    driver.press(".").shows("Push(Cur);");
}

#[test]
fn no_line_of_any_listing_is_clipped_at_80x24() {
    let searches = [
        "--start 0,6 --tick 55",
        "--start 0,6 --tick 55 --listing python",
        "--start 0,6 --tick 55 --listing c-recursive",
        "--start 0,6 --tick 55 --listing python-recursive",
        "--start 0,6 --tick 55 --closed",
        "--start 0,6 --tick 55 --closed --listing python",
        "--start 0,6 --tick 55 --closed --strategy prune",
        "--size 3x4 --start 0,1 --tick 6 --strategy warnsdorff",
        "--start 4,4 --tick 0 --strategy warnsdorff",
        "--size 100 --tick 5000 --strategy warnsdorff",
        "--size 5 --tick 23 --mistake no-erase",
    ];
    for search in searches {
        for lang in ["en", "zh"] {
            let mut driver = Driver::open(&format!("{search} --lang {lang}"));
            let (up, down) = (["«scroll the code up»"; 12], ["«scroll the code down»"; 14]);
            for key in [&[">"; 130][..], &up, &down].concat() {
                driver.press(key);
                assert!(driver.clipped.is_empty(), "{:?} in\n{}", driver.clipped, driver.text());
            }
        }
    }
}

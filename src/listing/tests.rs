use std::process::Command;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::engine::testing::*;
use crate::engine::{Mistake, Order, Search, Setup, Strategy, TourKind, TraceRow};

const TICKS: usize = 3000;

/// Compiles the listing with one `printf` after each tick, and runs it.
fn compiled_trace(setup: Setup) -> String {
    let report = format!(
        r#"static int tick;
        printf("%d,%s,%d,%d,%d,%d,%lld\n", ++tick, k ? "push" : "pop", Step, Cur.x, Cur.y, Cur.d, count);
        if (tick == {TICKS}) exit(0);"#
    );
    let program = source(setup).replace("count++;\n    }\n", &format!("count++;\n}}\n{report}\n"));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("tour.c"), program).unwrap();
    let mut cc = Command::new("cc");
    cc.current_dir(&folder).args(["-std=c99", "-Wall", "-Werror", "tour.c", "-o", "tour"]);
    assert!(cc.status().expect("a C compiler named cc").success(), "{setup:?}");
    let start = [setup.start.x, setup.start.y].map(|number| number.to_string());
    String::from_utf8(Command::new(folder.path().join("tour")).args(start).output().unwrap().stdout)
        .unwrap()
}

// On Unix, Rust itself links with `cc`, so it is there.
#[cfg(unix)]
#[test]
fn the_listing_on_screen_is_what_runs() {
    let reordered =
        setup(6, 7, 2, 3).with_order(Order::from_numbers([4, 3, 2, 1, 8, 7, 6, 5]).unwrap());
    let boards =
        [setup(8, 8, 0, 6), setup(5, 5, 0, 1), reordered, reordered.with_kind(TourKind::Closed)];
    let mistakes = Mistake::ALL.map(|mistake| setup(5, 5, 0, 0).with_mistake(Some(mistake)));
    let right = boards.into_iter().flat_map(|setup| Strategy::ALL.map(|s| setup.with_strategy(s)));
    for setup in right.chain(mistakes) {
        let mut search = Search::new(setup);
        let ours = std::iter::from_fn(|| TraceRow::next(&mut search))
            .take(TICKS)
            .map(|row| row.to_string());
        let theirs = compiled_trace(setup);
        assert!(theirs.lines().filter(|line| line.contains(',')).eq(ours), "{setup:?}");
    }
}

#[test]
fn the_lectures_listing_is_the_file_itself() {
    assert!(source(Setup::default()).lines().eq(include_str!("../../assets/tour.c").lines()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn line_steps_add_up_to_the_tick(setup in setups_with_mistakes(1..=8), tick in 0..200u128) {
        let mut search = ticked(setup, tick);
        let steps = line_steps(&search);
        let by_lines = Variables::after(&search, &steps);
        search.tick();
        prop_assert_eq!(by_lines, Variables::after(&search, &[]));

        let source = source(setup);
        let listing: Vec<&str> = source.lines().collect();
        prop_assert!(steps.iter().all(|step| step.line.find(&listing).is_some()));
        prop_assert!(listing.iter().all(|line| line.len() <= 40), "it fits beside the board");
    }
}

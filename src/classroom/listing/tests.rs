use std::process::Command;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::engine::testing::*;
#[cfg(unix)]
use crate::engine::{Mistake, Strategy};
use crate::engine::{Order, Search, Setup, TourKind, TraceRow};

const TICKS: usize = 3000;

/// Returns the listing, changed to print a trace row after each tick.
fn reporting(setup: Setup, listing: Listing) -> String {
    let c_row = format!(
        r#"int tick; void Row(char *event, int x, int y, int d) {{
            printf("%d,%s,%d,%d,%d,%d,%lld\n", ++tick, event, Step, x, y, d, count);
            if (tick == {TICKS}) exit(0); }}
            Spot Move"#
    );
    let python_row = format!(
        "tick = 0\ndef Row(*row):\n  global tick\n  tick += 1\n  \
         print(tick, row[0], Step, *row[1:], count, sep=',')\n  \
         if tick == {TICKS}: sys.exit()\ndef Move"
    );
    // `Row` is defined just before `Move`, in whichever language the listing is written.
    let mut program =
        source(setup, listing).replace("Spot Move", &c_row).replace("def Move", &python_row);
    for (line, report) in reports_after_lines(listing) {
        program = program.replace(line, &format!("{line}{report}"));
    }
    program
}

/// Returns the text that ends each tick of a listing, with the code to insert after it.
fn reports_after_lines(listing: Listing) -> Vec<(&'static str, String)> {
    let pushed = r#"Row("push", Cur.x, Cur.y, 0)"#;
    let popped = r#"Row("pop", Cur.x, Cur.y, d)"#;
    match listing {
        Listing::C => {
            vec![("count++;\n    }\n", r#"Row(k ? "push" : "pop", Cur.x, Cur.y, Cur.d);"#.into())]
        }
        Listing::Python => {
            vec![("count += 1\n", "    Row('push' if k else 'pop', Cur.x, Cur.y, Cur.d)\n".into())]
        }
        Listing::CRecursive => vec![
            ("] = Step;\n", format!("if (Step > 1) {pushed};\n")),
            ("Next.y))", " {".into()),
            ("(Tour(Next)) return 1;\n", format!("      {popped}; }}")),
        ],
        Listing::PythonRecursive => vec![
            ("] = Step\n", format!("  if Step > 1: {pushed}\n")),
            ("Tour(Next): return True\n", format!("      {popped}\n")),
        ],
    }
}

/// Runs a program from the set-up's start, and returns what it prints.
pub fn output_of(source: &str, setup: Setup, listing: Listing) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(if listing.is_python() { "tour.py" } else { "tour.c" });
    std::fs::write(&file, source).unwrap();
    let mut program;
    if listing.is_python() {
        program = Command::new("python3");
        program.arg(&file);
    } else {
        let mut cc = Command::new("cc");
        cc.current_dir(&folder).args(["-std=c99", "-Wall", "-Werror", "tour.c", "-o", "tour"]);
        assert!(cc.status().expect("a C compiler named cc").success(), "{setup:?}");
        program = Command::new(folder.path().join("tour"));
    }
    program.args([setup.start.x, setup.start.y].map(|number| number.to_string()));
    String::from_utf8(program.output().unwrap().stdout).unwrap()
}

fn assert_it_runs_as_the_engine_does(setup: Setup, listing: Listing) {
    let theirs = output_of(&reporting(setup, listing), setup, listing);
    let mut search = Search::new(setup);
    let ours =
        std::iter::from_fn(|| TraceRow::next(&mut search)).take(TICKS).map(|row| row.to_string());
    assert!(theirs.lines().filter(|line| line.contains(',')).eq(ours), "{setup:?} {listing:?}");
}

fn boards() -> [Setup; 5] {
    let reordered =
        setup(6, 7, 2, 3).with_order(Order::from_numbers([4, 3, 2, 1, 8, 7, 6, 5]).unwrap());
    let turned = setup(5, 5, 0, 0).with_order(Order::LECTURE.transposed());
    [setup(8, 8, 0, 6), setup(4, 4, 0, 1), turned, reordered, reordered.with_kind(TourKind::Closed)]
}

// On Unix, Rust itself links with `cc`, so a C compiler is always installed.
#[cfg(unix)]
#[test]
fn the_c_on_screen_is_what_runs() {
    let mistakes = Mistake::ALL.map(|mistake| setup(5, 5, 0, 0).with_mistake(Some(mistake)));
    let right = boards()
        .into_iter()
        .flat_map(|setup| Strategy::ALL.map(|strategy| setup.with_strategy(strategy)));
    for setup in right.chain(mistakes) {
        assert_it_runs_as_the_engine_does(setup, Listing::C);
    }
    for setup in boards() {
        assert_it_runs_as_the_engine_does(setup, Listing::CRecursive);
    }
}

#[test]
#[ignore = "needs python3: .ci/run runs it"]
fn the_python_on_screen_is_what_runs() {
    for setup in boards() {
        assert_it_runs_as_the_engine_does(setup, Listing::Python);
        assert_it_runs_as_the_engine_does(setup, Listing::PythonRecursive);
    }
}

#[test]
fn the_lectures_listing_is_the_file_itself() {
    assert!(
        source(Setup::default(), Listing::C)
            .lines()
            .eq(include_str!("../../../assets/tour.c").lines())
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn line_steps_add_up_to_the_tick(setup in setups_with_mistakes(1..=8), tick in 0..200u128, listing in 0..4usize) {
        let program = Listing::ALL[listing].for_search(setup);
        let mut search = ticked(setup, tick);
        let steps = line_steps(&search, program);
        let by_lines = SearchState::after(&search, &steps);
        search.tick();
        prop_assert_eq!(by_lines, SearchState::after(&search, &[]));

        let source = source(setup, program);
        let listing: Vec<&str> = source.lines().collect();
        prop_assert!(steps.iter().all(|step| program.find(step.line, &listing).is_some()));
        prop_assert!(listing.iter().all(|line| line.len() <= 38), "it fits beside the memory");
        let pieces: String = tokens(&source, program).into_iter().map(|(text, _)| text).collect();
        prop_assert_eq!(pieces, source.clone());
    }
}

//! No size of terminal and no run of input breaks a screen.

use std::collections::HashMap;
use std::time::Duration;

use crate::common::driver::{Driver, key_codes};
use crossterm::event::{Event, MouseButton, MouseEventKind};
use oorandom::Rand32;
use ratatui::buffer::Cell;
use ratatui::style::Color;

const SEARCHES: [&str; 12] = [
    "--start 0,6 --tick 56",
    "--start 0,6 --tick 1e12",
    "--size 1 --tick 0",
    "--size 4 --tick 1e9",
    "--size 6 --closed --order 43218765 --tick 1e9",
    "--start 3,3 --strategy prune --closed --tick 25",
    "--start 2,4 --strategy prune --tick 15",
    "--start 5,4 --strategy warnsdorff --tick 70",
    "--size 5 --mistake forget-d --tick 1e30",
    "--size 5 --mistake no-erase --tick 99",
    "--size 100 --start 50,50 --strategy warnsdorff --tick 5000",
    "--size 3x100 --tick 500",
];

const REPLAY: &str = "replay tests/data/submissions/board-logs/bad-move.txt";

/// Calls `look` on every screen, view and dialog.
fn visit_everything(options: &str, rgb: bool, mut look: impl FnMut(&mut Driver)) {
    let mut tour = |arguments: &str, steps: &[&str]| {
        let mut driver = Driver::open_in(&format!("{arguments} {options}"), rgb);
        look(&mut driver);
        for keys in steps {
            look(driver.press(keys).pass(0.3));
        }
    };
    for search in SEARCHES {
        tour(
            search,
            &[
                "<Left>",
                "<Tab>",
                "<Tab>",
                "<Tab>",
                "<Tab>«number the eight»[",
                "<Tab>",
                "<Tab>",
                "<Tab>",
                "<Tab>]]<Enter>",
                "<Esc>",
                "<Right>",
                "++++++ ",
                "+++",
                ">>>>>>",
                ">",
                ".",
            ],
        );
    }
    let dialogs = [
        "?",
        "<Esc>g",
        "x<Enter>",
        "<Esc>«choose when play pauses»<Down><Down><Enter>9,9<Enter>",
        "<Esc>«choose when play pauses»",
        "<Esc>b",
        "<Down>",
        "1<Enter>",
        "<Down>",
        "<Down>",
        "<Down>",
    ];
    tour(SEARCHES[0], &dialogs);
    tour(
        "--size 5",
        &["<Right>", "c", "<Esc>", "?", "<Esc>m", "b4x6<Enter>", "<Down>", "b<Down><Down> <Enter>"],
    );
    tour("race --start 2,4", &["g70<Enter>", "g1e12<Enter>", "<End>", "?"]);
    tour(
        "quiz --seed 1",
        &["1", "<Enter><Backspace>", "?", "<Esc>", &"<Backspace>1<Enter>".repeat(10)],
    );
    tour("play --size 5", &["c«count the onward»4", "2531", "?"]);
    tour("play --size 6 --start 2,2", &["c", "<Up><Up><Right>", "f"]);
    tour("--start 2,4 --tick 15", &["P", "c", "1", "f"]);
    tour(
        "--size 5 --path 0,0;1,2;0,4 --tick 9",
        &["<Tab>", "«show the costly»", "«show the costly»", "<End>"],
    );
    tour(
        REPLAY,
        &["<Right>", "x", "<Tab>", ",", "<Tab>", "<Tab>", "<End>", "<Tab>«number the eight»", "?"],
    );
    tour(
        "replay tests/data/submissions/board-logs/forget-d.txt",
        &["x", "<BackTab><End>", "<Esc>"],
    );
    tour("lesson", &[&["<PageDown>"; 100][..], &["g", "<Esc>?"]].concat());
    tour("lesson tests/data/released/lesson-en.md", &["<PageDown>"; 80]);
}

#[test]
fn nothing_is_clipped_or_overlaps_in_either_language() {
    let mut clipped = Vec::new();
    for lang in ["en", "zh"] {
        visit_everything(&format!("--lang {lang}"), false, |driver| {
            for (columns, rows) in [(100, 30), (120, 36), (160, 45), (80, 24)] {
                let screen = driver.resize(columns, rows);
                clipped.extend(screen.clipped.iter().map(|text| {
                    format!(
                        "{columns}x{rows} {text:?} in {}",
                        screen.text().lines().next().unwrap()
                    )
                }));
            }
        });
    }
    clipped.dedup();
    assert!(clipped.is_empty(), "{}", clipped.join("\n"));
}

/// From 0 for black to 1 for white, as WCAG defines it.
fn luminance(colour: Color) -> f64 {
    let levels = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => {
            [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / unit % 6)])
        }
        _ => panic!("{colour:?} depends on the terminal"),
    };
    let linear = |level: f64| {
        if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
    };
    let [red, green, blue] = levels.map(|level| linear(f64::from(level) / 255.0));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn all_text_has_a_contrast_of_4_5_on_a_painted_ground() {
    let mut pairs = HashMap::new();
    let is_text =
        |cell: &&Cell| cell.symbol().starts_with(|c| c != ' ' && !('─'..='▟').contains(&c));
    for (theme, rgb) in [("dark", false), ("dark", true), ("light", false), ("light", true)] {
        visit_everything(&format!("--theme {theme}"), rgb, |driver| {
            for cell in driver.buffer.content.iter().filter(is_text) {
                pairs.entry((cell.fg, cell.bg)).or_insert_with(|| cell.symbol().to_owned());
            }
        });
    }
    assert!(pairs.len() > 100);
    pairs.retain(|&(ink, ground), _| {
        let [a, b] = [ink, ground].map(|colour| luminance(colour) + 0.05);
        (a / b).max(b / a) < 4.5
    });
    assert!(pairs.is_empty(), "{pairs:?}");
}

#[test]
fn every_size_draws_and_ascii_is_ascii() {
    let small = (0..6).flat_map(|columns| (0..6).map(move |rows| (columns, rows)));
    let mut random = Rand32::new(1);
    let edges = [(79, 24), (80, 23), (80, 200), (500, 24), (109, 30), (110, 30), (111, 31)];
    let sizes: Vec<(u16, u16)> = small.chain(edges).collect();
    visit_everything("--ascii --theme mono", false, |driver| {
        let others =
            [(); 4].map(|()| (random.rand_range(60..220) as u16, random.rand_range(18..70) as u16));
        for &(columns, rows) in sizes.iter().chain(&others) {
            let buffer = &driver.resize(columns, rows).buffer;
            assert!(
                buffer.content.iter().all(|cell| cell.symbol().is_ascii()),
                "{}",
                driver.text()
            );
        }
        driver.resize(80, 24);
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn random_keys_clicks_and_resizes() {
    let keys = key_codes(concat!(
        "<Left><Right><Right><Right><Up><Up><Down><Enter><Enter><Esc><Esc><Tab><Tab><BackTab><Home><End>",
        "<PageUp><PageDown><Backspace>  ..,,[][<>nNougxfcbmsLTPRDEz???+-0123456789xe你",
    ));
    for (seed, arguments) in (0..).zip(SEARCHES.iter().chain(&[
        "--size 2x3",
        "lesson",
        "quiz --seed 1",
        "play",
        "race",
        REPLAY,
    ])) {
        let (mut random, mut driver) =
            (Rand32::new(seed), Driver::open(&format!("{arguments} --motion on")));
        for _ in 0..1600 {
            let (column, row) = (random.rand_range(0..130) as u16, random.rand_range(0..40) as u16);
            let mouse = [
                MouseEventKind::Down(MouseButton::Left),
                MouseEventKind::Drag(MouseButton::Left),
                MouseEventKind::ScrollDown,
            ];
            let was_listing = shows_the_list(&driver);
            match random.rand_range(0..20) as usize {
                0 => drop(driver.resize(column + 60, row + 18)),
                1 => driver.app.handle(Event::Paste("\x1b[2J\0\u{301}12".repeat(row.into()))),
                kind @ 2..8 => drop(driver.mouse(mouse[kind % 3], column, row)),
                _ => driver.app.handle(Event::Key(
                    keys[random.rand_range(0..keys.len() as u32) as usize].into(),
                )),
            }
            if driver.app.has_quit() {
                let is_on_hints = row + 1 == driver.buffer.area.height;
                assert!(
                    is_on_hints || was_listing,
                    "only the hints and the list have a way to quit"
                );
                driver = Driver::open(arguments);
            }
            // Half of the input comes in bursts, with no frame between.
            if random.rand_range(0..2) == 0 {
                continue;
            }
            driver.app.advance(Duration::from_millis(random.rand_range(0..300).into()));
            let buffer = &driver.draw().buffer;
            assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        }
    }
}

/// It draws on a buffer of its own, so that a burst of input still has no frame in it.
fn shows_the_list(driver: &Driver) -> bool {
    // The list can be open on a screen that is too small to show it.
    let mut buffer = ratatui::buffer::Buffer::empty(ratatui::layout::Rect::new(0, 0, 80, 24));
    driver.app.draw(&mut buffer);
    let text: String = buffer.content.iter().map(|cell| cell.symbol().trim()).collect();
    ["What you can do here", "本界面的全部功能"]
        .iter()
        .any(|title| text.contains(&title.replace(' ', "")))
}

//! The board and the whole stack in characters, at every size and in every theme.

use std::collections::HashSet;

use knights_tour::{Search, Setup, Size, Square};
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::common::driver::Driver;

/// The large digits from 0 to 9, each three columns wide.
const LARGE_DIGITS: [&str; 3] = [
    "┏━┓╺┓ ┏━┓┏━┓╻ ╻┏━╸┏━┓┏━┓┏━┓┏━┓",
    "┃ ┃ ┃ ┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
    "┗━┛╺┻╸┗━╸┗━┛  ╹┗━┛┗━┛  ╹┗━┛┗━┛",
];

/// The cells of a square of the chessboard, found from the labels of its row and its column.
fn cells_of(driver: &Driver, square: Square) -> Rect {
    let text = driver.text();
    let is_labels = |row: &str| row.split_whitespace().take(8).eq("0 1 2 3 4 5 6 7".split(' '));
    let (labels_at, labels) = (0..).zip(text.lines()).find(|(_, row)| is_labels(row)).unwrap();
    let width = (labels.find('1').unwrap() - labels.find('0').unwrap()) as u16;
    let (height, top) = (width / 2, labels_at + 1);
    let paper = driver.buffer[(0, 0)].bg;
    let left = (0..).find(|&x| driver.buffer[(x, top)].bg != paper).unwrap();
    Rect::new(left + square.y * width, top + square.x * height, width, height)
}

fn shows_number(driver: &Driver, cells: Rect, number: u32) -> bool {
    let symbols =
        |row: Rect| String::from_iter(row.positions().map(|at| driver.buffer[at].symbol()));
    let rows = Vec::from_iter(cells.rows().map(symbols));
    let large = LARGE_DIGITS.map(|glyphs| {
        let glyph = |digit: u8| glyphs.chars().skip(3 * usize::from(digit - b'0')).take(3);
        String::from_iter(number.to_string().bytes().flat_map(glyph))
    });
    let is_small =
        |row: &String| row.split(|c: char| !c.is_ascii_digit()).any(|it| it == number.to_string());
    let is_large = |three: &[String]| three.iter().zip(&large).all(|(row, it)| row.contains(it));
    rows.iter().any(is_small) || rows.windows(3).any(is_large)
}

#[track_caller]
fn assert_all_in_sight(driver: &Driver, search: &Search) {
    let text = driver.text();
    let squeezed = text.replace(' ', "");
    for (step, spot) in (1..).zip(search.stack().iter().chain([&search.cur()])) {
        assert!(shows_number(driver, cells_of(driver, spot.square), step), "{step}\n{text}");
    }
    for (step, spot) in (1..).zip(search.stack()) {
        let fields = format!("{}{}{}", spot.square.x, spot.square.y, spot.d.unwrap());
        let entry = format!("{step}│{fields}│");
        let in_one_column = format!("┃{fields}┃{step}");
        assert!(squeezed.contains(&entry) || squeezed.contains(&in_one_column), "{entry}\n{text}");
    }
}

#[test]
fn every_entry_and_every_step_is_in_sight() {
    for (lang, tick) in [("en", 1_000_000), ("zh", 1_000_000), ("en", 6_484_065), ("zh", 6_484_065)]
    {
        let mut search = Search::new(Setup::default());
        search.seek(tick, Default::default()).unwrap();
        let mut driver = Driver::open(&format!("--start 0,0 --tick {tick} --lang {lang}"));
        for columns in (120..170).step_by(3).chain([200, 240, 320]) {
            for rows in (30..50).chain([55, 60, 70, 90]) {
                assert_all_in_sight(driver.resize(columns, rows), &search);
            }
        }
        assert_all_in_sight(driver.resize(80, 24).press("<Tab><Tab>"), &search);
    }
}

#[test]
fn every_square_has_a_colour_that_only_its_own_kind_has() {
    let states = [
        (
            "--start 0,6 --tick 56",
            &["", "«number the eight»", "[", "[", "<Right>", "P", "<Down>", "c", "<Left>"][..],
        ),
        ("--start 2,4 --strategy prune --tick 15", &["", "<Right>", "<End>", "[", "["]),
        ("--start 5,4 --strategy warnsdorff --tick 6", &["", "<Right>"]),
        ("--start 0,0 --mistake no-erase --tick 70", &["", "<Right>"]),
        ("", &["", "<Right>"]),
    ];
    for (theme, rgb) in [("dark", false), ("dark", true), ("light", false), ("light", true)] {
        for (columns, rows) in [(80, 24), (120, 30), (160, 45)] {
            // Each square that was seen: whether it is light, its colours, and its screen.
            let mut seen: Vec<(bool, HashSet<Color>, String)> = Vec::new();
            for (arguments, steps) in states {
                let mut driver = Driver::open_in(&format!("{arguments} --theme {theme}"), rgb);
                for keys in steps {
                    let text = driver.resize(columns, rows).press(keys).text();
                    for square in Size::CHESS.squares() {
                        let cells = cells_of(&driver, square).positions();
                        let colours = cells.map(|at| driver.buffer[at].bg).collect();
                        let place = format!("{square} in {theme}, rgb {rgb}\n{text}");
                        seen.push(((square.x + square.y) % 2 == 0, colours, place));
                    }
                }
            }
            let colours_of = |kind: bool| -> HashSet<Color> {
                seen.iter().filter(|it| it.0 == kind).flat_map(|it| it.1.clone()).collect()
            };
            let (light, dark) = (colours_of(true), colours_of(false));
            for (is_light, colours, place) in &seen {
                assert!(!colours.is_subset(if *is_light { &dark } else { &light }), "{place}");
            }
        }
    }
}

#[test]
fn with_no_colour_a_dot_marks_each_dark_square() {
    let mut driver = Driver::open("--start 0,6 --tick 56 --ascii --theme mono");
    let text = driver.press("«number the eight»").text();
    let rows = text.lines().filter(|row| row.get(1..2).is_some_and(|it| it.parse::<u8>().is_ok()));
    let rows = Vec::from_iter(rows);
    assert_eq!(rows.len(), 8);
    for (x, row) in rows.into_iter().enumerate() {
        for (y, square) in row.split('|').skip(1).take(8).enumerate() {
            assert_eq!(square.starts_with('.'), (x + y) % 2 == 1, "({x},{y})\n{text}");
        }
    }
}

#[test]
fn a_mark_leaves_a_visited_square_its_colour_and_stays_inside_it() {
    let mut driver = Driver::open("--start 0,6 --tick 56");
    let plain = driver.resize(120, 30).buffer.clone();
    driver.press("«number the eight»");
    let marked = [(1, 4), (3, 4), (4, 3), (1, 0), (3, 0), (0, 1)].map(|(x, y)| Square::new(x, y));
    for square in Size::CHESS.squares() {
        let cells = cells_of(&driver, square);
        let is_same = cells.positions().all(|at| driver.buffer[at] == plain[at]);
        assert_eq!(is_same, !marked.contains(&square), "{square}");
        assert_eq!(driver.buffer[cells.as_position()].bg, plain[cells.as_position()].bg);
    }
}

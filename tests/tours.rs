//! `count`, `construct` and `export`, through the real binary.

mod common;

use std::fs;

use common::known::{LECTURE_TOURS, TOUR_COUNTS};
use common::{Ran, command, finish, run};
use serde_json::json;
use tempfile::TempDir;

#[test]
fn published_tour_counts() {
    for (options, tours, source) in TOUR_COUNTS {
        assert_eq!(
            run(&format!("count {options} --format json")).json(),
            json!({"tours": tours}),
            "{source}"
        );
    }
}

#[test]
fn counts_pass_128_bits_without_wrapping() {
    let count = |size| {
        run(&format!("count --size {size} --closed --format json")).json()["tours"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let tours = count("3x100");
    assert!(
        tours.len() == 46 && (4.85e45..4.95e45).contains(&tours.parse::<f64>().unwrap()),
        "{tours}"
    );
    assert_eq!(tours, count("100x3"));
}

#[test]
fn a_count_out_of_reach_is_refused() {
    for (options, remedy) in [
        ("--size 9", "--max-memory"),
        ("--size 2000", "too wide"),
        ("--size 7 --time-limit 0.05", "--time-limit"),
    ] {
        let ran = run(&format!("count {options}"));
        assert!(ran.code == 3 && ran.err.contains(remedy), "{options}: {}", ran.err);
    }
}

#[test]
fn a_constructed_tour_has_no_counters() {
    let state = run("solve --size 7x9 --start 3,5 --strategy construct --format json").json();
    assert_eq!(
        (&state["step"], &state["board"][3][5], &state["ticks"]),
        (&json!(63), &json!(1), &json!(null))
    );
    assert_eq!(run("solve --size 3x8 --start 1,2 --strategy construct").code, 1);
}

fn export(folder: &TempDir, arguments: &str) -> Ran {
    finish(command(&format!("export {arguments}")).current_dir(folder))
}

/// The texts of one class, in reading order.
fn texts(svg: &str, class: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let place =
        |node: &roxmltree::Node, axis| node.attribute(axis).unwrap().parse::<f32>().unwrap() as i32;
    let mut nodes: Vec<_> =
        document.descendants().filter(|node| node.attribute("class") == Some(class)).collect();
    nodes.sort_by_key(|node| {
        ((place(node, "y") - 36) / if class == "step" { 72 } else { 1 }, place(node, "x"))
    });
    nodes
        .iter()
        .map(|node| node.text().unwrap().split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn an_svg_reads_back() {
    let folder = TempDir::new().unwrap();
    let svg = |arguments: &str| {
        assert_eq!(export(&folder, &format!("-o a.svg --force {arguments}")).code, 0);
        fs::read_to_string(folder.path().join("a.svg")).unwrap()
    };
    assert!(texts(&svg(""), "step").iter().eq(LECTURE_TOURS[0].1.split_whitespace()));
    let tick = svg("--start 0,6 --tick 56 --stack --theme light");
    assert_eq!(texts(&tick, "stack")[..2], ["50 1 0 3", "49 0 2 6"]);
    assert_eq!(texts(&tick, "caption"), ["Pop Step = 51 Cur = 2,2,1", "tick = 56 count = 3"]);
    assert_eq!(texts(&svg("--size 21 --strategy construct"), "step").len(), 441);
}

#[test]
fn a_gif_has_one_frame_a_tick() {
    let folder = TempDir::new().unwrap();
    for (arguments, expected) in
        [("--start 0,6 --from 53 --to 57 --stack", 5), ("--size 3x4 --to end", 12), ("--size 1", 1)]
    {
        assert_eq!(export(&folder, &format!("-o a.gif --force {arguments}")).code, 0);
        let mut decoder = gif::DecodeOptions::new()
            .read_info(fs::File::open(folder.path().join("a.gif")).unwrap())
            .unwrap();
        let mut frames = 0;
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert!(
                frame.buffer.iter().any(|&index| Some(index) != frame.transparent),
                "each frame changes something"
            );
            frames += 1;
        }
        assert_eq!(frames, expected);
    }
}

#[test]
fn frames_add_up_to_the_picture_of_the_last_tick() {
    let folder = TempDir::new().unwrap();
    let last_picture = |from: u8| {
        export(&folder, &format!("-o a.gif --force --start 0,6 --stack --from {from} --to 57"));
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder =
            options.read_info(fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
        let width = usize::from(decoder.width());
        let mut canvas = vec![0; 4 * width * usize::from(decoder.height())];
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, p)| p[3] > 0) {
                let at = (top + index / across) * width + left + index % across;
                canvas[4 * at..][..4].copy_from_slice(pixel);
            }
        }
        canvas
    };
    assert!(last_picture(52) == last_picture(57));
}

#[test]
fn a_failed_export_leaves_the_folder_as_it_was() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mine.svg"), "mine").unwrap();
    for (arguments, code, cause) in [
        ("-o mine.svg", 2, "--force"),
        ("-o mine.svg --force --size 4", 1, "no tour"),
        ("-o mine.svg --force --start 0,6 --tick 1e18 --time-limit 0.1", 3, "time limit"),
        ("-o a.gif --to 900 --time-limit 0.02", 3, "time limit"),
        ("-o a.png", 2, ".svg or .gif"),
        ("-o a.gif --to end", 2, "1000 frames"),
        ("-o a.gif --size 31", 2, "up to 30"),
        ("-o a.gif --tick 3", 2, "--from"),
        ("-o a.svg --to 3", 2, "--tick"),
        ("-o missing/a.svg", 2, "no such file"),
    ] {
        let ran = export(&folder, arguments);
        assert!(ran.code == code && ran.err.contains(cause), "{arguments}: {}", ran.err);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.path().join("mine.svg")).unwrap(), "mine");
    }
}

//! `export`, through the real binary.

use std::fs;

use crate::common::known::LECTURE_TOURS;
use crate::common::{Ran, command, finish};
use tempfile::TempDir;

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
        ((place(node, "y") - 40) / if class == "step" { 72 } else { 1 }, place(node, "x"))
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
    assert_eq!(texts(&tick, "stack")[..6], ["1", "0", "3", "0", "2", "6"]);
    let column = |text: &str| {
        tick.split(&format!(">{text}</text>"))
            .next()
            .unwrap()
            .rsplit(" x=")
            .next()
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .to_owned()
    };
    assert!(tick.contains(&format!(r#"class="stack" x={}"#, column("d"))), "headers line up");
    assert_eq!(
        texts(&tick, "caption"),
        [
            "POP (0,3) has no direction left. Erase it, and pop (2,2) into Cur.",
            "Step = 51 Cur = 2,2,1 Back-offs = 3 Tick = 56"
        ]
    );
    assert!(texts(&svg("--tick 3 --lang zh"), "caption")[0].contains("入栈"));
    assert!(
        texts(&svg("--size 5 --mistake no-erase"), "caption")[0]
            .starts_with("BUG The stack is empty")
    );
    assert_eq!(texts(&svg("--size 21 --strategy construct"), "step").len(), 441);
}

#[test]
fn a_gif_keeps_its_speed_and_moves_if_it_is_short_and_slow() {
    let folder = TempDir::new().unwrap();
    for (arguments, frames, hundredths) in [
        ("--start 0,6 --from 53 --to 57 --stack --motion off", 5, 200),
        ("--start 0,6 --from 53 --to 57 --stack --speed 5", 21, 80),
        ("--size 3x4 --to end --speed 6", 12, 183),
        ("--size 5 --start 0,4 --to 210 --speed 30", 211, 700),
        ("--size 5 --mistake forget-d --from 30 --to 32", 11, 100),
        ("--size 1", 1, 0),
    ] {
        assert_eq!(export(&folder, &format!("-o a.gif --force {arguments}")).code, 0);
        let file = fs::File::open(folder.path().join("a.gif")).unwrap();
        let (mut decoder, mut delays) =
            (gif::DecodeOptions::new().read_info(file).unwrap(), Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert!(
                frame.buffer.iter().any(|&index| Some(index) != frame.transparent),
                "each frame changes something"
            );
            delays.push(frame.delay);
        }
        // The last frame is a rest. A movement is part of the tick that it ends.
        assert_eq!(
            (delays.len(), delays.iter().rev().skip(1).sum::<u16>()),
            (frames, hundredths),
            "{arguments}"
        );
    }
}

#[test]
fn a_png_has_the_knight_on_its_square() {
    let folder = TempDir::new().unwrap();
    assert_eq!(export(&folder, "-o a.png --start 0,6 --tick 56 --theme light").code, 0);
    let file = std::io::Cursor::new(fs::read(folder.path().join("a.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    // Near the left edge of a square, at twice 72 pixels a square.
    let at =
        |x: usize, y: usize| &pixels[4 * ((80 + 144 * x + 110) * width + 80 + 144 * y + 12)..][..3];
    assert_eq!((at(2, 2), at(7, 7)), (&[0xff, 0xd2, 0x3f][..], &[0xfb, 0xfa, 0xf5][..]));
}

#[cfg(unix)]
#[test]
fn force_keeps_a_files_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.svg");
    fs::write(&path, "mine").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    assert_eq!(export(&folder, "-o a.svg --force").code, 0);
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn frames_add_up_to_the_picture_of_the_last_tick() {
    let folder = TempDir::new().unwrap();
    let last_picture = |from: u8| {
        export(&folder, &format!("-o a.gif --force --start 0,6 --from {from} --to 57"));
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
        ("-o mine.svg/a.svg", 2, "mine.svg/a.svg: a file stands"),
        ("-o a.bmp", 2, ".svg, .png, .gif or .html"),
        ("-o a.gif --to end", 2, "1000 ticks"),
        ("-o a.gif --size 31", 2, "up to 30"),
        ("-o a.gif --tick 3", 2, "--from"),
        ("-o a.svg --to 3", 2, "--tick"),
        ("-o missing/a.svg --start 0,6 --tick 1e18 --time-limit 0", 2, "no such file"),
    ] {
        let ran = export(&folder, arguments);
        assert!(ran.code == code && ran.err.contains(cause), "{arguments}: {}", ran.err);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.path().join("mine.svg")).unwrap(), "mine");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_names_the_users_file_and_leaves_no_other() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mine.svg"), "mine").unwrap();
    for (arguments, file) in [
        ("export -o mine.svg --force", "mine.svg"),
        ("worksheet --students 2 -o new", "new/sheets.html"),
    ] {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -f 8; \"$0\" {arguments} --lang en"),
            crate::common::BINARY,
        ]);
        let ran = finish(shell.current_dir(&folder));
        let message =
            format!("error: cannot write {file}: it would pass the limit on a file's size\n");
        assert_eq!((ran.code, ran.err), (2, message));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.path().join("mine.svg")).unwrap(), "mine");
    }
}

#[test]
fn only_draws_what_a_page_of_a_lesson_can() {
    let folder = tempfile::tempdir().unwrap();
    let export = |arguments: &str, only: &str| {
        finish(
            command(&format!("export {arguments} --force"))
                .args(["--only", only])
                .current_dir(&folder),
        )
    };
    for (arguments, only, drawn, left_out) in [
        ("--start 4,3 --tick 0", "moves", "→8", "Step"),
        ("--start 0,6 --tick 56", "numbers stack", "top→", "→5"),
        ("--start 0,6 --tick 56", "numbers hints", "→5", "top→"),
        ("--size 5 --tick 22", "flow hide board", "Push(Cur)", "knight"),
        ("--start 2,4 --tick 16", "tree hints mark 5,6", "71 days", "top→"),
        ("--start 2,4 --tick 15", "costs", "6 seconds", "top→"),
        ("--start 0,6 --tick 56", "memory lines Push into Push line", "was 49", "Pop"),
    ] {
        assert_eq!(export(&format!("{arguments} -o a.svg"), only).code, 0);
        let svg =
            std::fs::read_to_string(folder.path().join("a.svg")).unwrap().replace('\u{a0}', " ");
        assert!(svg.contains(drawn) && !svg.contains(left_out), "{only}");
    }
    for file in ["--tick 3 -o a.png", "--to 3 -o a.gif", "--to 3 -o a.html"] {
        assert_eq!(export(&format!("--size 5 {file}"), "numbers memory tree step").code, 0);
    }
    for (only, why) in [
        ("stak", "did you mean 'stack'"),
        ("tick 5", "options of their own"),
        ("prune", "options of their own"),
        ("into Pop", "not get that far"),
    ] {
        let ran = export("--tick 0 -o b.svg", only);
        assert!(ran.code == 2 && ran.err.contains(why), "{only}: {}", ran.err);
    }
    assert!(!folder.path().join("b.svg").exists());
}

#[test]
fn only_whole_stack_draws_every_entry_in_a_picture_of_one_size() {
    let folder = TempDir::new().unwrap();
    let svg = |arguments: &str| {
        assert_eq!(export(&folder, &format!("-o a.svg --force {arguments}")).code, 0);
        fs::read_to_string(folder.path().join("a.svg")).unwrap()
    };
    let size_of = |svg: &str| {
        let document = roxmltree::Document::parse(svg).unwrap();
        let length =
            |name| document.root_element().attribute(name).unwrap().parse::<f32>().unwrap();
        (length("width"), length("height"))
    };
    for (board, when, entries) in [
        ("--start 0,6", "--tick 53", 53),
        ("--size 5", "", 24),
        ("--size 20 --strategy warnsdorff", "", 399),
        ("--size 1", "", 0),
    ] {
        let whole = svg(&format!("{board} {when} --only whole-stack"));
        assert!(!whole.contains("more"), "{board}");
        // Each entry has an `x` and a `y`.
        assert_eq!(texts(&whole, "stack").len(), 2 * entries, "{board}");

        let (width, height) = size_of(&whole);
        let document = roxmltree::Document::parse(&whole).unwrap();
        let mut places = Vec::new();
        for field in document.descendants().filter(|node| node.attribute("class") == Some("stack"))
        {
            let [x, y] =
                ["x", "y"].map(|axis| field.attribute(axis).unwrap().parse::<f32>().unwrap());
            assert!((0.0..width).contains(&x) && (0.0..height).contains(&y), "{board}: {x},{y}");
            assert!(!places.contains(&(x, y)), "{board}: two fields at {x},{y}");
            places.push((x, y));
        }
        // The frames of a GIF must all have one size.
        let empty = svg(&format!("{board} --tick 0 --only whole-stack"));
        assert_eq!(size_of(&empty), (width, height), "{board}");
    }
    assert!(svg("--start 0,6 --tick 53 --only stack").contains("more"));
}

#[test]
fn each_arrow_of_the_flowchart_ends_on_the_edge_of_a_box() {
    const ROUNDING: f32 = 0.2;
    let folder = TempDir::new().unwrap();
    finish(command("export --tick 1 -o a.svg --only").arg("flow hide board").current_dir(&folder));
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let number =
        |node: &roxmltree::Node, name| node.attribute(name).unwrap().parse::<f32>().unwrap();
    // The background has square corners.
    let boxes: Vec<_> = document
        .descendants()
        .filter(|node| node.attribute("rx").is_some_and(|r| r != "0"))
        .collect();
    let mut ends = Vec::new();
    for line in document.descendants().filter(|node| node.has_tag_name("line")) {
        ends.push((number(&line, "x2"), number(&line, "y2")));
    }
    // A shaft and the two strokes of its head end at one point.
    let tips: Vec<_> = ends.chunk_by(|a, b| a == b).filter(|same| same.len() == 3).collect();
    assert_eq!(tips.len(), 10);
    for tip in tips {
        let (x, y) = tip[0];
        let on_edge = |node: &roxmltree::Node| {
            let (across, down) = (x - number(node, "x"), y - number(node, "y"));
            let depth = across.min(number(node, "width") - across);
            depth.min(down).min(number(node, "height") - down).abs() < ROUNDING
        };
        assert!(boxes.iter().any(on_edge), "{x},{y}");
    }
}

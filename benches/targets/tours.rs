use std::fs;

use knights_tour::{Board, Size, Square, TourKind, construct, why_no_tour};

use crate::measure::{Target, measure, median, report, timed};

pub fn count() {
    for (size, tours, limit) in [(6, "6637920", 12.5), (7, "165575218320", 2500.0)] {
        let counted = measure(&format!("count --size {size} --format json"));
        assert_eq!(counted.json()["tours"], tours);
        report(&format!("count --size {size}"), counted.seconds, "s", Target::BaselineTicks(limit));
        report("  its memory", counted.mebibytes, "MiB", Target::AtMost(1024.0));
    }
    // An order of squares that is chosen for time alone needs three times the memory here.
    let from_corner = measure("count --size 7 --start 0,0 --format json");
    assert_eq!(from_corner.code, Some(0));
    report("count --size 7 --start 0,0", from_corner.mebibytes, "MiB", Target::AtMost(100.0));
}

/// Reads only the numbers, and shares nothing with the code that made them.
fn is_tour(board: &Board, start: Square, kind: TourKind) -> bool {
    let mut places = vec![None; board.size().area()];
    for (x, row) in board.rows().enumerate() {
        row.iter().enumerate().for_each(|(y, &step)| places[step as usize - 1] = Some((x, y)));
    }
    let Some(mut places) = places.into_iter().collect::<Option<Vec<_>>>() else { return false };
    places.extend((kind == TourKind::Closed).then_some(places[0]));
    let leap = |pair: &[(usize, usize)]| {
        pair[0].0.abs_diff(pair[1].0) * pair[0].1.abs_diff(pair[1].1) == 2
    };
    places[0] == (start.x.into(), start.y.into()) && places.windows(2).all(leap)
}

/// The seconds that the slower kind of tour took.
fn verify(size: Size, start: Square) -> f64 {
    let seconds = [TourKind::Open, TourKind::Closed].map(|kind| {
        let (seconds, built) = timed(|| construct(size, start, kind));
        assert_eq!(
            built.as_ref().err().copied(),
            why_no_tour(size, start, kind),
            "{size} {start} {kind:?}"
        );
        assert!(built.iter().all(|board| is_tour(board, start, kind)), "{size} {start} {kind:?}");
        seconds
    });
    seconds[0].max(seconds[1])
}

pub fn build() {
    let size = |rows, cols| Size::new(rows, cols).unwrap();
    let small = (1..=30).flat_map(|rows| (1..=30).map(move |cols| size(rows, cols)));
    let times: Vec<f64> =
        small.flat_map(|size| size.squares().map(move |start| verify(size, start))).collect();
    report(
        &format!("all {} starts up to 30×30 verified; the slowest", times.len()),
        times.into_iter().fold(0.0, f64::max) * 1e3,
        "ms",
        Target::None,
    );
    for (rows, cols) in [(3, 1999), (4, 2000), (999, 999), (1999, 1999)] {
        let lines = |side: u16| [0, 1, side / 2, side / 2 + 1, side - 1];
        let starts = lines(rows).into_iter().flat_map(|x| lines(cols).map(|y| Square::new(x, y)));
        let slowest = starts.map(|start| verify(size(rows, cols), start)).fold(0.0, f64::max);
        report(
            &format!("{rows}×{cols} verified from corners, edges, middle; slowest"),
            slowest * 1e3,
            "ms",
            Target::None,
        );
    }

    let built = |side| {
        median(9, || timed(|| construct(size(side, side), Square::default(), TourKind::Open)).0)
    };
    let solve = |side: u16| measure(&format!("solve --size {side} --strategy construct"));
    for side in [1000, 999] {
        report(
            &format!("{side}×{side} built"),
            built(side) * 1e3,
            "ms",
            Target::BaselineTicks(3.75),
        );
        report(
            "  and printed",
            median(5, || solve(side).seconds) * 1e3,
            "ms",
            Target::BaselineTicks(18.75),
        );
    }
    report(
        "2000×2000, whole process, a square",
        solve(2000).mebibytes * 1_048_576.0 / 4e6,
        "bytes",
        Target::AtMost(8.0),
    );
    report(
        "ten times the area (632 to 2000 a side)",
        built(2000) / built(632),
        "×",
        Target::AtMost(13.0),
    );
}

pub fn check() {
    let folder = tempfile::tempdir().unwrap();
    let strategies = ["plain", "warnsdorff", "construct"].into_iter();
    let solve = |strategy, start: Square| {
        measure(&format!("solve --start {},{} --strategy {strategy}", start.x, start.y)).out
    };
    // What a student's own program can finish: a count under a hundred billion, or another method.
    let feasible = |out: &String| {
        !out.contains("estimate")
            && out.lines().all(|line| !line.starts_with("Back-offs") || line.len() < 26)
    };
    let outputs: Vec<String> = strategies
        .flat_map(|s| Size::CHESS.squares().map(move |start| solve(s, start)))
        .filter(feasible)
        .collect();
    for (index, output) in outputs.iter().cycle().take(500).enumerate() {
        fs::write(folder.path().join(format!("{index}.txt")), output).unwrap();
    }
    let class = measure(&format!("check {}", folder.path().display()));
    assert!(class.out.contains("500 files: 500 right") && !class.out.contains("It states"));
    report("500 submissions of 8×8", class.seconds, "s", Target::BaselineTicks(625.0));

    let [smaller, larger] = [632, 2000].map(|side| {
        let file = folder.path().join("large.txt");
        fs::write(
            &file,
            measure(&format!("solve --size {side} --closed --strategy construct")).out,
        )
        .unwrap();
        median(3, || {
            let checked = measure(&format!("check {} --format json", file.display()));
            assert_eq!(checked.json()[0]["verdict"], "closed-tour");
            checked.seconds
        })
    });
    report("one board of 2000×2000", larger, "s", Target::BaselineTicks(125.0));
    let memory = measure(&format!("check {}", folder.path().join("large.txt").display())).mebibytes;
    report("  its memory", memory, "MiB", Target::AtMost(200.0));
    report("ten times the area (632 to 2000 a side)", larger / smaller, "×", Target::AtMost(13.0));
}

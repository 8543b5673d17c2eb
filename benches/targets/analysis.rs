use knights_tour::Size;

use crate::common::known::{ESTIMATES, SEARCHES};
use crate::measure::{BASELINE, Target, measure, median, report};

fn number(digits: &serde_json::Value) -> f64 {
    digits.as_str().unwrap().parse().unwrap()
}

pub fn run() {
    let baseline = *BASELINE;
    for (options, _, backoffs) in SEARCHES {
        assert_eq!(
            measure(&format!("solve --exact {options} --format json")).json()["backoffs"],
            *backoffs
        );
    }
    for (command, ticks, target) in [
        ("solve --exact --start 0,1", 2.0 * 621_436_529.0, 100.0),
        ("solve --exact --start 2,4", 2.0 * 154_220_933_712_294.0, 500_000.0),
        ("show --start 0,6 --tick 1e9", 1e9, 20.0),
        ("show --start 0,6 --tick 1e12", 1e12, 2000.0),
    ] {
        let seconds = median(3, || measure(command).seconds);
        report(command, seconds, "s", Target::None);
        report(
            "  against the baseline, projected",
            ticks / baseline / seconds,
            "×",
            Target::AtLeast(target),
        );
    }
    report(
        "memory of solve --exact --start 2,4",
        measure("solve --exact --start 2,4").mebibytes,
        "MiB",
        Target::AtMost(1024.0),
    );
    every_start();
}

fn every_start() {
    let map = measure("analyze --all --format json");
    report("analyze --all", map.seconds, "s", Target::AtMost(5.0));
    let (mut slowest, mut slowest_tour, mut exact_starts, mut worst_error, mut compared) =
        (0f64, 0f64, 0.0, 0f64, 0.0);
    for (start, rough) in Size::CHESS.squares().zip(map.json()["starts"].as_array().unwrap()) {
        let start = format!("{},{}", start.x, start.y);
        let solve =
            |options: &str| measure(&format!("solve --start {start} --format json {options}"));
        let solved = solve("--time-limit 0");
        slowest = slowest.max(solved.seconds);
        exact_starts += f64::from(solved.json()["exact"] == true);

        // With next to no time, only the counting is given up.
        let hurried = solve("--time-limit 0.01");
        assert_eq!(hurried.json()["board"], solved.json()["board"]);
        slowest_tour = slowest_tour.max(hurried.seconds);

        let counted = (rough["exact"] == false && number(&rough["backoffs"]) < 1e16)
            .then(|| solve("--exact --time-limit 0"));
        let known = ESTIMATES.iter().find(|known| known.0 == start).map(|known| known.1);
        if let Some(truth) = counted.map(|counted| number(&counted.json()["backoffs"])).or(known) {
            worst_error = worst_error.max((number(&rough["backoffs"]) / truth - 1.0).abs());
            compared += 1.0;
        }
    }
    report("solve, slowest of the 64 starts", slowest, "s", Target::AtMost(1.2));
    report("  starts that it counts exactly", exact_starts, "", Target::None);
    report("  the tour alone, slowest", slowest_tour * 1e3, "ms", Target::AtMost(50.0));
    report(
        &format!("analyze --all, worst error of {compared} estimates"),
        worst_error * 100.0,
        "%",
        Target::AtMost(25.0),
    );
}

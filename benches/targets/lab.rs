//! How long a student waits in the lab.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::common::pty::{Pty, command};
use crate::common::starter::{C, edited};
use crate::measure::{Target, measure, median, peak_mebibytes, percentile, report, timed};

/// The lab looks at the file this often.
const LOOK_SECONDS: f64 = 0.025;
const RUNS: usize = 15;

/// The time that a student's own command takes in their folder.
fn by_hand(folder: &Path, command: &str) -> f64 {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).current_dir(folder);
    median(RUNS, || timed(|| assert!(shell.output().unwrap().status.success())).0)
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let save = |program: &str| fs::write(folder.path().join("tour.c"), program).unwrap();
    let right = C.solved("");
    let wrong = edited(&right, "      count++;\n", "");
    save(&right);
    let compiling = by_hand(folder.path(), "cc tour.c");
    let compiling_and_running = by_hand(folder.path(), "cc tour.c && ./a.out");

    let mut lab = command("lab");
    lab.cwd(folder.path());
    let mut pty = Pty::spawn(lab, 120, 30);
    pty.shows("RIGHT");
    let mut wrong_times = Vec::new();
    let mut right_times = Vec::new();
    for run in 0..RUNS {
        // The saves fall at every point between two looks.
        pty.drain(Duration::from_secs_f64(LOOK_SECONDS * (4.0 + run as f64 / RUNS as f64)));
        save(&wrong);
        wrong_times.push(timed(|| _ = pty.shows("WRONG")).0);
        save(&right);
        right_times.push(timed(|| _ = pty.shows("RIGHT")).0);
    }
    let wrong_time = percentile(wrong_times, 50);
    report("from a save to the verdict on a wrong file", wrong_time * 1e3, "ms", Target::None);
    let ratio = (wrong_time - LOOK_SECONDS) / compiling;
    report("  less the wait between looks, against cc", ratio, "×", Target::AtMost(2.0));
    let right_time = percentile(right_times, 50);
    report("the same on a right file, from (0,0) on 8×8", right_time, "s", Target::None);
    let ratio = right_time / compiling_and_running;
    report("  against compiling and running it", ratio, "×", Target::AtMost(4.0));

    let mut keys = Vec::new();
    for run in 0..100 {
        save(&format!("{right}/* {run} */"));
        pty.shows("building");
        keys.push(timed(|| _ = pty.send("z").shows("实验室")).0 * 1e3);
        pty.send("z").shows("Lab");
    }
    report(
        "a key during a build, 99th percentile",
        percentile(keys, 99),
        "ms",
        Target::AtMost(16.0),
    );
    report("the lab's memory", peak_mebibytes(pty.pid()).unwrap(), "MiB", Target::AtMost(64.0));

    // Without its first line, the answer is a program like any other.
    save(&edited(&right, "knights-tour lab:", ""));
    let followed =
        measure(&format!("lab {} --check --format json", folder.path().join("tour.c").display()));
    assert_eq!(followed.json()["message"].as_str().map(|text| &text[..9]), Some("A tour of"));
    report("following any program to its tour from (0,0)", followed.seconds, "s", Target::None);
    let ratio = followed.seconds / compiling_and_running;
    report("  against compiling and running it", ratio, "×", Target::AtMost(15.0));
    report("  its memory", followed.mebibytes, "MiB", Target::AtMost(64.0));
}

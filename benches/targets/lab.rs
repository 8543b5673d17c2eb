//! How long a student waits in the lab.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::common::pty::{Pty, command};
use crate::common::starter::{C, edited};
use crate::measure::{RUNS, Target, measure, peak_mebibytes, percentile, report, timed};

/// The lab looks at the file this often.
const LOOK_SECONDS: f64 = 0.025;
const SAVES_A_RUN: usize = 7;

/// The seconds that one kind of work took each time. The kinds take turns, so that a busy spell of
/// the machine slows both sides of a ratio.
#[derive(Default)]
struct Timings(Vec<f64>);

impl Timings {
    fn time(&mut self, work: impl FnOnce()) {
        self.0.push(timed(work).0);
    }

    /// The median of the run in which that was lowest.
    fn best_median(&self) -> f64 {
        let medians = self.0.chunks(SAVES_A_RUN).map(|run| percentile(run.to_vec(), 50));
        percentile(medians.collect(), 0)
    }
}

/// Runs a student's own command in their folder.
fn by_hand(folder: &Path, command: &str) {
    let output = Command::new("sh").args(["-c", command]).current_dir(folder).output().unwrap();
    assert!(output.status.success());
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let save = |program: &str| fs::write(folder.path().join("tour.c"), program).unwrap();
    let right = C.solved("");
    let wrong = edited(&right, "      count++;\n", "");
    save(&right);

    let mut lab = command("lab");
    lab.cwd(folder.path());
    let mut pty = Pty::spawn(lab, 120, 30);
    pty.shows("RIGHT");
    let mut compiles = Timings::default();
    let mut compiles_and_runs = Timings::default();
    let mut wrong_saves = Timings::default();
    let mut right_saves = Timings::default();
    for turn in 0..RUNS * SAVES_A_RUN {
        compiles_and_runs.time(|| by_hand(folder.path(), "cc tour.c && ./a.out"));
        // The saves fall at every point between two looks.
        let phase = (turn % SAVES_A_RUN) as f64 / SAVES_A_RUN as f64;
        pty.drain(Duration::from_secs_f64(LOOK_SECONDS * (4.0 + phase)));
        save(&wrong);
        wrong_saves.time(|| _ = pty.shows("WRONG"));
        compiles.time(|| by_hand(folder.path(), "cc tour.c"));
        save(&right);
        right_saves.time(|| _ = pty.shows("RIGHT"));
    }
    let compiling_and_running = compiles_and_runs.best_median();
    let wrong_time = wrong_saves.best_median();
    report("from a save to the verdict on a wrong file", wrong_time * 1e3, "ms", Target::None);
    let ratio = (wrong_time - LOOK_SECONDS) / compiles.best_median();
    report("  less the wait between looks, against cc", ratio, "×", Target::AtMost(2.0));
    let right_time = right_saves.best_median();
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

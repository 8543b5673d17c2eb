use std::io::{Read, Seek};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use crate::common::BINARY;

/// Other work on the machine only ever slows a run, so a figure is the best of up to this many.
pub const RUNS: usize = 3;

/// Whether each target that has been reported was met, in their order.
static VERDICTS: Mutex<Vec<bool>> = Mutex::new(Vec::new());

/// Runs a group again while it has a target that no run has met. Says whether all have been met.
pub fn meets_its_targets(name: &str, group: fn()) -> bool {
    let mut met: Vec<bool> = Vec::new();
    for run in 1..=RUNS {
        println!("\n{name}, run {run}");
        group();
        let verdicts = std::mem::take(&mut *VERDICTS.lock().unwrap());
        met.resize(verdicts.len(), false);
        for (so_far, now) in met.iter_mut().zip(verdicts) {
            *so_far |= now;
        }
        if !met.contains(&false) {
            return true;
        }
    }
    false
}

pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    /// For a time: at most as long as the baseline takes for so many million ticks in this run.
    BaselineTicks(f64),
    None,
}

pub fn report(what: &str, value: f64, unit: &str, target: Target) {
    let verdict = |met: bool| {
        VERDICTS.lock().unwrap().push(met);
        if met { "met" } else { "MISSED" }
    };
    let target = match target {
        Target::AtMost(limit) => format!("at most {limit}: {}", verdict(value <= limit)),
        Target::AtLeast(limit) => format!("at least {limit}: {}", verdict(value >= limit)),
        Target::BaselineTicks(limit) => {
            let seconds = if unit == "ms" { value / 1e3 } else { value };
            let ratio = seconds * *BASELINE / (limit * 1e6);
            format!("{ratio:.2}× the baseline's {limit} M ticks: {}", verdict(ratio <= 1.0))
        }
        Target::None => String::new(),
    };
    println!("  {what:<58}{value:>14.2} {unit:<9}{target}");
}

/// The ticks a second of `assets/tour.c` under `cc -O3`, over the whole search from (0,1). It
/// is the best of its runs too.
pub static BASELINE: LazyLock<f64> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let (source, program) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tour.c"), folder.path().join("tour"));
    assert!(
        Command::new("cc").args(["-O3", source, "-o"]).arg(&program).status().unwrap().success()
    );
    let mut seconds = f64::INFINITY;
    for _ in 0..RUNS {
        let (taken, output) = timed(|| Command::new(&program).args(["0", "1"]).output().unwrap());
        assert!(String::from_utf8_lossy(&output.stdout).contains("count = 621436529"));
        seconds = seconds.min(taken);
    }
    let rate = (2.0 * 621_436_529.0 + 63.0) / seconds;
    report("the C baseline", rate / 1e6, "M ticks/s", Target::None);
    rate
});

pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed().as_secs_f64(), result)
}

pub fn percentile(mut samples: Vec<f64>, percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * percent / 100]
}

pub fn median(runs: usize, mut seconds: impl FnMut() -> f64) -> f64 {
    percentile((0..runs).map(|_| seconds()).collect(), 50)
}

/// The most memory that a running process has had resident.
pub fn peak_mebibytes(pid: impl std::fmt::Display) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

pub struct Measured {
    pub seconds: f64,
    pub mebibytes: f64,
    pub out: String,
    pub code: Option<i32>,
}

impl Measured {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Runs the real binary, with its output going to a file.
pub fn measure(arguments: &str) -> Measured {
    let (mut file, mut mebibytes, mut out) = (tempfile::tempfile().unwrap(), 0.0, String::new());
    let mut command = Command::new(BINARY);
    command
        .args(arguments.split(' '))
        .arg("--lang=en")
        .stdout(file.try_clone().unwrap())
        .stderr(Stdio::null());
    let (seconds, code) = timed(|| {
        let mut child = command.spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            mebibytes = peak_mebibytes(child.id()).unwrap_or(mebibytes);
            std::thread::sleep(Duration::from_millis(1));
        }
        child.wait().unwrap().code()
    });
    file.rewind().and_then(|()| file.read_to_string(&mut out)).unwrap();
    Measured { seconds, mebibytes, out, code }
}

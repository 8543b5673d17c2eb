//! Measures every speed and memory target, and runs the checks that are too slow for the tests.
//!
//! `cargo bench` runs all the groups, and `cargo bench -- screen count` those named. It needs
//! Linux, for `/proc`, a C compiler named `cc`, and for `pictures` xvfb, xterm and xdotool. It fails on a wrong answer or a missed target.

mod analysis;
mod class;
#[path = "../../tests/suite/common/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod common;
#[cfg(unix)]
mod lab;
mod limits;
mod measure;
#[cfg(unix)]
mod pictures;
#[cfg(unix)]
mod screen;
mod tours;

use std::process::ExitCode;

fn main() -> ExitCode {
    let groups: &[(&str, fn())] = &[
        #[cfg(unix)]
        ("screen", screen::run),
        #[cfg(unix)]
        ("pictures", pictures::run),
        ("analysis", analysis::run),
        ("limits", limits::run),
        ("count", tours::count),
        ("construct", tours::build),
        ("check", tours::check),
        ("class", class::run),
        #[cfg(unix)]
        ("lab", lab::run),
    ];
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut missed = Vec::new();
    for &(name, group) in groups {
        let is_wanted = named.is_empty() || named.iter().any(|wanted| wanted == name);
        if is_wanted && !measure::meets_its_targets(name, group) {
            missed.push(name);
        }
    }
    if missed.is_empty() {
        return ExitCode::SUCCESS;
    }
    println!("\nTargets were missed in: {}", missed.join(", "));
    ExitCode::FAILURE
}

//! `count` and `construct`, through the real binary.

use crate::common::known::TOUR_COUNTS;
use crate::common::run;
use serde_json::json;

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

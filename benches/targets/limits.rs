//! How far past `--time-limit` each kind of long work runs.

use std::fs;

use crate::measure::{Target, measure, report};

const LIMIT: f64 = 0.1;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let (gif, board) = (folder.path().join("a.gif"), folder.path().join("board.txt"));
    fs::write(&board, measure("solve --size 2000 --strategy construct").out).unwrap();
    let (export, check) =
        (format!("export -o {} --to 999", gif.display()), format!("check {}", board.display()));
    for (name, arguments, code) in [
        ("", "solve --size 2000", 3),
        ("", "solve --size 2000 --format json", 3),
        ("", "solve --size 2000 --strategy prune", 3),
        ("", "solve --size 2000 --strategy warnsdorff", 3),
        ("", "solve --size 300", 3),
        ("", "solve --size 50 --strategy prune", 3),
        ("", "solve --start 0,6 --exact", 3),
        ("", "show --size 100 --tick 1e30", 3),
        ("", "trace --to end", 3),
        ("", "analyze --start 2,4", 3),
        ("", "analyze --all --size 12", 3),
        ("", "count --size 7", 3),
        ("", "count --size 5x2000", 3),
        ("export of a GIF", &export, 3),
        ("check of 2000×2000", &check, 2),
    ] {
        let ran = measure(&format!("{arguments} --time-limit {LIMIT}"));
        assert_eq!(ran.code, Some(code), "{arguments}");
        let name = if name.is_empty() { arguments } else { name };
        report(name, ran.seconds - LIMIT, "s over", Target::AtMost(0.25));
    }
}

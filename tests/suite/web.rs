//! The web pages. `.ci/run` runs the test that needs a browser.

use std::fs;
use std::path::Path;

use crate::common::{command, finish};

fn write(folder: &Path, arguments: &str) -> crate::common::Ran {
    finish(command(arguments).current_dir(folder))
}

#[test]
fn pages_are_small_and_have_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in ["lesson", "export --start 0,6 --to 1000"] {
        assert_eq!(write(folder.path(), &format!("{arguments} -o page.html --force")).code, 0);
        let bytes = fs::metadata(folder.path().join("page.html")).unwrap().len();
        assert!(bytes < 1_000_000, "{arguments}: {bytes}");
    }
    let refused = write(folder.path(), "export --to 10001 -o long.html");
    assert!(
        refused.code == 2
            && refused.err.contains("10000")
            && !folder.path().join("long.html").exists()
    );
}

#[test]
#[ignore = "needs Chromium and Node.js"]
fn each_kind_of_page_works_in_a_browser() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/pages.mjs");
    let folder = tempfile::tempdir().unwrap();
    let status = std::process::Command::new("node")
        .args([script, crate::common::BINARY])
        .current_dir(&folder)
        .status();
    assert!(status.unwrap().success());
}

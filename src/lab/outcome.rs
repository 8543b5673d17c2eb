//! What a save comes to, and the limits at which a run is stopped.

use std::time::Duration;

/// The names are those of the `outcome` field.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LabOutcome {
    Right,
    Wrong,
    NoBuild,
    Unfinished,
}

#[derive(Clone, Copy)]
pub enum Limit {
    Time(Duration),
    Output,
}

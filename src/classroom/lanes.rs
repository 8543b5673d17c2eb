//! The searches of a race, and the words that set each one up.

use super::lesson::{self, ErrorKind};
use crate::engine::{Search, Setup, Square, Strategy, TourKind};
use crate::language::Lang;

pub const MAX_LANES: usize = 3;

/// Why some searches cannot race.
pub enum BadLane {
    Words(ErrorKind),
    HasMistake,
    OtherTask,
    NotTwoOrThree,
}

impl BadLane {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Words(error) => lang.lesson_error_kind(error),
            Self::HasMistake => lang.lane_has_mistake(),
            Self::OtherTask => lang.lanes_share_a_task(),
            Self::NotTwoOrThree => lang.lanes_two_or_three(),
        }
    }
}

/// The race that nobody has set up.
pub fn each_strategy(setup: Setup) -> Vec<Search> {
    Strategy::ALL.map(|strategy| Search::new(setup.with_strategy(strategy))).into()
}

/// Reads a lesson's words for a search. What they leave out is as in `base`.
pub fn read(words: &str, base: Setup, earlier: &[Search]) -> Result<Search, BadLane> {
    let search = lesson::search_of(words, base).map_err(BadLane::Words)?;
    let setup = search.setup();
    if !setup.has_no_mistake() {
        return Err(BadLane::HasMistake);
    }
    if let Some(first) = earlier.first().map(Search::setup)
        && (first.size != setup.size || first.kind != setup.kind)
    {
        return Err(BadLane::OtherTask);
    }
    Ok(search)
}

pub fn check_number(lanes: &[Search]) -> Result<(), BadLane> {
    if (2..=MAX_LANES).contains(&lanes.len()) { Ok(()) } else { Err(BadLane::NotTwoOrThree) }
}

/// The words that `read` takes for a lane. With a `base`, they give only what differs from it.
pub fn words(search: &Search, base: Option<Setup>) -> String {
    let setup = search.setup();
    let mut words = Vec::new();
    if base.is_none() {
        words.push(format!("{}x{}", setup.size.rows(), setup.size.cols()));
    }
    if search.given() > 0 {
        words.push("path".into());
    }
    if search.given() > 0 || base.is_none_or(|base| base.start != setup.start) {
        for Square { x, y } in search.path().take(search.given() + 1) {
            words.push(format!("{x},{y}"));
        }
    }
    if setup.order != base.unwrap_or_default().order {
        words.push(format!("order {}", setup.order));
    }
    if base.is_none() && setup.kind == TourKind::Closed {
        words.push("closed".into());
    }
    // A lane with no words would be left out.
    if words.is_empty() || base.is_none_or(|base| base.strategy != setup.strategy) {
        words.push(setup.strategy.name().into());
    }
    words.join(" ")
}

//! How one activity, or the command line, asks for another.

use std::sync::Arc;

use super::lanes::each_strategy;
use super::lesson::Lesson;
use super::listing::Listing;
use super::playback::{Control, Run, ScrolledRun, Speed};
use super::{Replay, Screen, SetupChange, Tab};
use crate::engine::{Search, Setup, Tick};

/// An activity to open.
pub enum Launch {
    Picker(Setup),
    /// The control is what the visualizer does first.
    Visualizer(Search, Option<Control>),
    /// The visualizer on a run as it stands, even between two lines.
    Explore(Box<ScrolledRun>, ViewSettings),
    /// Two or three searches on one board, and the tick at which the race opens.
    Race(Vec<Search>, Tick),
    /// A person moves the knight, from where this run stands.
    FreePlay(Box<Run>),
    /// The same, from a run that is on screen.
    TakeOver(Box<ScrolledRun>),
    /// The set-up, the seed and the first tick. A quiz with no set-up has many boards.
    Quiz(Option<Setup>, Option<u64>, Option<Tick>),
    QuizFrom(Search),
    Replay(Box<Replay>),
    /// A teacher's lesson, or else the built-in one, and its first page counted from 0.
    Lesson(Option<Arc<Lesson>>, usize),
    /// A page of the built-in lesson, even if another is open already.
    LessonPage(usize),
    /// If the student has no file yet, its starter has this task.
    Lab(Setup),
}

/// What a new viewer takes over from the last.
#[derive(Clone, Copy, Default)]
pub struct ViewSettings {
    pub tab: Tab,
    pub speed: Speed,
    pub listing: Listing,
}

impl Launch {
    /// Opens a screen on this very state of the search, if that screen can show one.
    pub fn continuing(screen: Screen, search: &Search) -> Self {
        match screen {
            Screen::Quiz => Self::QuizFrom(search.wanting_any_tour()),
            Screen::FreePlay => Self::FreePlay(Box::new(Run::new(search.clone()))),
            _ => Self::afresh(screen, search.setup()),
        }
    }

    /// An activity that begins with this set-up.
    pub fn afresh(screen: Screen, setup: Setup) -> Self {
        match screen {
            Screen::Picker => Self::Picker(setup),
            Screen::Lab => Self::Lab(setup),
            Screen::Race => Self::Race(each_strategy(setup), 0),
            Screen::Lesson => Self::Lesson(None, 0),
            Screen::Quiz if setup == Setup::default() => Self::Quiz(None, None, None),
            Screen::Quiz => Self::Quiz(Some(setup), None, None),
            Screen::FreePlay => Self::FreePlay(Box::new(Run::new(Search::new(setup)))),
            // No other screen can be opened from a set-up alone.
            _ => Self::Visualizer(Search::new(setup), None),
        }
    }

    /// The visualizer, for a change of set-up that an activity cannot take itself.
    pub fn of_change(search: &Search, change: SetupChange) -> Self {
        Self::Visualizer(change.applied_to(search), None)
    }
}

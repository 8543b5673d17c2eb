//! What a key or a click asks for.
//!
//! Each activity matches every action, and names those that it ignores. So an action that is given
//! no effect does not compile. What only one activity does has an enum of its own.

use super::playback::{Control, Way};
use super::{Screen, Tab};
use crate::engine::{Direction, Mistake, Search, Setup, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // The terminal takes these.
    Quit,
    Help,
    Switch(Switch),
    /// Opens the dialog that asks about this.
    Ask(Topic),
    Dialog(DialogAction),

    // The session takes these.
    Back,
    Open(Screen),

    // Several activities take these, each in its own way.
    ChangeSetup(SetupChange),
    Control(Control),
    Page(Way),
    /// Moves the cursor by rows and columns.
    Cursor(i16, i16),
    Choose,
    Point(Square),
    Direction(Direction),
    Pop,
    SelectEntry(usize),
    ShowMoves,
    Viewer(ViewerAction),

    // One activity takes each of these.
    Picker(PickerAction),
    Visualizer(VisualizerAction),
    Replay(ReplayAction),
    Lesson(LessonAction),
    FreePlay(FreePlayAction),
    Lab(LabAction),
    /// Shows the answer of a quiz's question, which then earns no mark.
    ShowAnswer,
}

/// A setting of the terminal that goes round its choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Theme,
    Language,
    Pictures,
}

/// What a dialog asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    SetUp,
    /// The searches of a race.
    Lanes,
    Tick,
    Breakpoint,
    BreakpointSquare,
    /// The page of a lesson to go to.
    Contents,
    /// What a student's program reads from the keyboard.
    Input,
    /// Whether to leave a quiz for another.
    NewQuiz,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogAction {
    /// Forward is towards the foot of the list.
    Select(Way),
    /// Changes the value that is in focus.
    Change(Way),
    Choose,
    Type(char),
    Erase,
    /// A click on the row with this index.
    Item(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupChange {
    Apply(Setup),
    NextStrategy,
}

/// What can be done wherever one run is watched in tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerAction {
    Tab(Way),
    ShowTab(Tab),
    /// Forward is towards the top of the stack.
    Select(Way),
    /// The mouse's wheel. Forward is down the screen.
    Wheel(Way),
    /// Goes back to where the selected step was entered, or on to where it is erased.
    ToEndOfStep(Way),
    /// Forward is down the listing.
    ScrollCode(Way),
    NextListing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerAction {
    ShowCosts,
    WatchMistake(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisualizerAction {
    Repair,
    /// Hides all that gives the next tick away, or shows it again.
    HideNext,
    /// On a tour, the key for the next dead end does this.
    NextTour,
    /// Turns the tree from the knight to the costly wrong move, or back.
    ZoomTree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    ToFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    /// Opens the lesson's moment in the visualizer.
    Explore,
    OpenPage(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FreePlayAction {
    ShowCounts,
    ShowFutures,
    /// Lets the computer finish the tour.
    HandOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabAction {
    ToFault,
    /// A right program has a small search to watch, and its own task.
    NextScene,
    /// Opens in the visualizer a search that takes too long to run.
    Explore,
    /// Shows what the program printed in place of its source, or the other way round.
    Output,
}

/// Short names for the actions that hints and sentences often mention.
impl Action {
    pub const STEP: Self = Self::Control(Control::Step(Way::Forward));
    pub const LINE: Self = Self::Control(Control::LineOverCalls(Way::Forward));
    pub const INTO_CALLS: Self = Self::Control(Control::Line(Way::Forward));
    pub const SELECT: Self = Self::Viewer(ViewerAction::Select(Way::Back));
    pub const UNDO: Self = Self::Control(Control::Undo);
    pub const SPEED: Self = Self::Control(Control::Speed(Way::Forward));
    pub const DEAD_END: Self = Self::Control(Control::DeadEnd(Way::Forward));
    pub const HIDE_NEXT: Self = Self::Visualizer(VisualizerAction::HideNext);
    pub const NEXT_TOUR: Self = Self::Visualizer(VisualizerAction::NextTour);
    pub const PLAY: Self = Self::Control(Control::PlayPause);
    pub const END: Self = Self::Control(Control::End);
    pub const TAKE_OVER: Self = Self::Open(Screen::FreePlay);
    pub const GO_ON: Self = Self::Page(Way::Forward);
    pub const SET_UP: Self = Self::Ask(Topic::SetUp);
    pub const NEW_QUIZ: Self = Self::Ask(Topic::NewQuiz);
    pub const GO_TO_TICK: Self = Self::Ask(Topic::Tick);
    pub const NEXT_STRATEGY: Self = Self::ChangeSetup(SetupChange::NextStrategy);
    pub const NEXT_ROW: Self = Self::Dialog(DialogAction::Select(Way::Forward));
    pub const CONFIRM: Self = Self::Dialog(DialogAction::Choose);
}

impl SetupChange {
    /// The search at tick 0 after this change.
    pub fn applied_to(self, search: &Search) -> Search {
        match self {
            Self::Apply(setup) => Search::new(setup),
            Self::NextStrategy => {
                let setup = search.setup();
                search.restarted_as(setup.with_strategy(setup.strategy.next()))
            }
        }
    }
}

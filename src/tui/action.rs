use crate::classroom::{Control, Way};
use crate::engine::{Direction, Mistake, Setup, Square};
use crate::language::Lang;

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Quit,
    Help,
    Back,
    Open(Kind),
    SetUp,
    Apply(Setup),
    NextStrategy,
    Theme,
    Language,
    Pictures,

    Time(Control),
    Page(Way),
    AskTick,
    /// Forward is towards the top of the stack.
    Select(Way),
    SelectEntry(usize),
    AskSquare,
    AskStop,
    AskStopSquare,
    View(Way),
    ShowView(View),
    ShowMoves,
    NextListing,
    Repair,
    ToFault,
    Contents,
    OpenPage(usize),

    /// Moves the cursor by rows and columns.
    Cursor(i16, i16),
    Choose,
    Point(Square),
    Direction(Direction),
    BackOff,
    ShowCosts,
    WatchMistake(Mistake),
    ShowCounts,
    Warn,
    HandOver,

    /// Changes the value that a dialog has in focus.
    Change(Way),
    Type(char),
    Item(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Picker,
    Visualizer,
    Race,
    Lesson,
    Quiz,
    FreePlay,
    Replay,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Stack,
    Code,
    Flowchart,
    Tree,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Stack, Self::Code, Self::Flowchart, Self::Tree];

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Stack => lang.label_stack(),
            Self::Code => lang.view_code(),
            Self::Flowchart => lang.view_flow(),
            Self::Tree => lang.view_tree(),
        }
    }
}

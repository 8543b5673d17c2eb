use crate::engine::{Direction, Setup, Square, Tick};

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

    Step(Way),
    Page(Way),
    Speed(Way),
    PlayPause,
    End,
    AskTick,
    Seek(Tick),
    Line(Way),
    DeadEnd(Way),
    StepOver,
    /// Forward is towards the top of the stack.
    Select(Way),
    SelectEntry(usize),
    AskSquare,
    AskStop,
    AskStopSquare,
    StopAt(Option<Stop>),
    View(Way),
    ShowView(View),
    ShowMoves,
    Repair,
    Contents,
    OpenPage(usize),

    /// Moves the cursor by rows and columns.
    Cursor(i16, i16),
    Choose,
    Point(Square),
    Direction(Direction),
    BackOff,
    ShowCounts,
    Warn,
    HandOver,

    Type(char),
    Item(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

impl Way {
    /// The item beside `current`, going round at the ends.
    pub fn cycle<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let at = items.iter().position(|&item| item == current).unwrap_or(0);
        items[(at + if self == Self::Forward { 1 } else { items.len() - 1 }) % items.len()]
    }

    /// The index beside `index`, stopping at the ends.
    pub fn nudge(self, index: usize, len: usize) -> usize {
        match self {
            Self::Back => index.saturating_sub(1),
            Self::Forward => (index + 1).min(len.saturating_sub(1)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Picker,
    Search,
    Race,
    Lesson,
    Quiz,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Stack,
    Code,
    Flowchart,
    Tree,
    Depth,
    Route,
}

impl View {
    pub const ALL: [Self; 6] =
        [Self::Stack, Self::Code, Self::Flowchart, Self::Tree, Self::Depth, Self::Route];
}

/// Where play pauses by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    BackOff,
    NewDeepest,
    Square(Square),
}

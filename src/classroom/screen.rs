//! The screens, each with its own keys, and the tabs of those that watch a run.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    // The activities.
    Picker,
    Visualizer,
    Race,
    Lesson,
    Quiz,
    FreePlay,
    Replay,
    Lab,

    // The terminal's dialogs.
    Help,
    Menu,
    Prompt,
    SetUp,

    // The web pages.
    SearchPage,
    LessonPage,
    QuizPage,
}

/// What stands beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Tab {
    #[default]
    Stack,
    Code,
    WholeStack,
    Tree,
}

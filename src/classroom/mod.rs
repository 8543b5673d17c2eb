//! What a class does and sees. An `Action` goes to an `Activity`, which gives a `View`.
//! There are no terminal types here, and no files.

mod action;
mod activity;
mod cost_map;
mod free_play;
pub mod jobs;
mod keys;
mod lab_news;
pub mod lanes;
mod launch;
pub mod layout;
pub mod lesson;
pub mod listing;
mod picker;
pub mod playback;
pub mod quiz;
mod race;
mod replay;
mod replayer;
mod screen;
mod selection;
mod session;
mod tape_player;
mod text;
pub mod view;
mod viewer;
mod viewer_panes;
mod visualizer;
mod workbench;

pub use action::{
    Action, DialogAction, FreePlayAction, LabAction, LessonAction, PickerAction, ReplayAction,
    SetupChange, Switch, Topic, ViewerAction, VisualizerAction,
};
pub use activity::Activity;
pub use cost_map::CostBand;
pub use keys::{Binding, Hint, Key};
pub use lab_news::{
    Correction, LabNews, LabRequest, LabScene, LabUpdate, LabVerdict, SourcePart, StageSign,
    Subject, Tone,
};
pub use launch::{Launch, ViewSettings};
pub use replay::{Replay, ReplayNotes};
pub use screen::{Screen, Tab};
pub use session::Session;
pub use visualizer::Visualizer;

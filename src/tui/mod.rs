//! The screens. Data takes one way: key → action → screen → engine → event → panes.

mod action;
mod app;
mod dialogs;
mod job;
mod keymap;
mod layout;
mod painter;
mod panes;
mod player;
mod run;
mod scene;
mod screens;
mod terminal;
mod theme;
mod tree_sizes;

pub use app::App;
pub(crate) use app::Launch;
pub use keymap::key_reference;
pub(crate) use terminal::{Ended, has_terminal, run};
pub(crate) use theme::{Look, Theme};

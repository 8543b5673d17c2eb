//! The screens. Data takes one way: key → action → playback → engine → scene → panes.

mod action;
mod app;
mod dialogs;
mod keymap;
mod layout;
mod painter;
mod panes;
mod screens;
mod slice;
mod terminal;
mod theme;

pub use app::App;
pub use keymap::key_reference;
pub(crate) use screens::Launch;
pub(crate) use terminal::{Abilities, Ended, has_terminal, run};
pub(crate) use theme::{Look, Theme};

//! The screens. Data takes one way: key → action → playback → engine → scene → panes.

mod action;
mod app;
mod dialogs;
mod graphics;
mod keymap;
mod layout;
mod painter;
mod panes;
mod screens;
mod slice;
mod terminal;
mod theme;

pub use app::App;
pub(crate) use graphics::Protocol;
pub use keymap::key_reference;
pub(crate) use screens::{Habits, Launch, Tape};
pub use terminal::Projector;
pub(crate) use terminal::{Abilities, Ended, has_terminal, run, take_the_keyboard};
pub(crate) use theme::{Look, Theme};

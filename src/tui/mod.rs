//! The screens. Data takes one way: key → action → playback → engine → moment → panes.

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
pub(crate) use screens::{Launch, Tape, ViewSettings};
pub use terminal::ImageSender;
pub(crate) use terminal::{Capabilities, Ended, has_terminal, run, take_the_keyboard};
pub(crate) use theme::{Appearance, Theme};

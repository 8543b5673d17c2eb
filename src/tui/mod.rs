//! The terminal: turns keys and clicks into `Action`s, and draws a `View` in cells.

mod app;
mod dialogs;
mod graphics;
mod key_events;
mod painter;
mod panes;
mod screen;
mod terminal;
mod text;
mod theme;

pub use crate::classroom::jobs::FinishedJob;
pub use app::App;
pub(crate) use graphics::Protocol;
pub use terminal::ImageSender;
pub(crate) use terminal::{Capabilities, Ended, has_terminal, read_keys_from_terminal, run};
pub(crate) use theme::{Appearance, Theme};

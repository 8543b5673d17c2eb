//! Boxes that open over a screen. Each ends by giving an action to that screen.

mod dialog;
mod help;
mod lanes;
mod menu;
mod prompt;
mod result;
mod set_up;
mod text_field;

pub use dialog::Dialog;
pub use help::Help;
pub use result::DialogResult;

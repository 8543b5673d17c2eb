//! What the classroom says, in English and Chinese.

mod keys;
mod narration;
mod panes;
mod picker;
mod practice;

//! What the classroom says, in English and Chinese.

mod description;
mod faulty_lines;
mod lab;
mod legend;
mod lines;
mod narration;
mod panes;
mod picker;
mod practice;
mod story;
mod what_if;

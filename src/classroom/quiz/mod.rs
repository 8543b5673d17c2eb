//! The quiz: predicting pushes and pops, and finding faults.
//! A terminal and a web page both take its rules from `Question`.

mod faulty_run;
mod guess;
mod offer;
mod point;
mod question;
mod question_picker;
mod question_view;
mod questions;
mod score;
#[cfg(test)]
mod tests;

pub use guess::{Guess, WrongGuess, judge_guess};
pub use offer::{Claim, EmptyStackChoice};
pub use point::TeachingPoint;
pub use question::{Choice, Question};
pub use questions::Quiz;
pub use score::Score;

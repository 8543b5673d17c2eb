//! What marking says, in English and Chinese.

mod advice;
mod flaws;
mod marks;
mod origins;
mod runs;
mod unreadable;
mod zips;

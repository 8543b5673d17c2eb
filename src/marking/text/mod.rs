//! What marking says, in English and Chinese.

mod advice;
mod marks;
mod runs;
mod zips;

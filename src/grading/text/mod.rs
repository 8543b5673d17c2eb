//! What grading says, in English and Chinese.

mod homework;
mod marks;
mod runs;

//! What the lab says, in English and Chinese.

mod faults;
mod findings;
mod instrument;
mod own;
mod reasons;
mod task;

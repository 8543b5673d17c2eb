//! Finds the boards, routes, traces and logs in whatever a student handed in.

mod blanks;
mod boards;
mod counts;
mod decode;
mod file;
mod found;
mod json;
mod lines;
mod log;
mod numbered;
mod results;
mod routes;
mod source;
mod spacing;
mod tables;
#[cfg(test)]
mod tests;
mod traces;

pub use file::{Coverage, Excerpt, read};
pub use found::{Answer, Found, MAX_BYTES, Numbers, Route, Unreadable};
pub use source::Source;

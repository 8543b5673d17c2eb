//! Finds the boards, routes and traces in whatever a student handed in.

mod boards;
mod counts;
mod decode;
mod file;
mod found;
mod json;
mod lines;
mod routes;
mod spacing;
mod tables;
#[cfg(test)]
mod tests;
mod traces;

pub use file::read;
pub use found::{Answer, Found, MAX_BYTES, Numbers, Route, Unreadable};

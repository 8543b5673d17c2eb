//! The tests that use the program from outside. They are one binary, which is linked once, and in
//! which a test that waits for a terminal leaves its core to the others.

mod advice;
mod agreement;
mod architecture;
mod board;
mod check;
mod class_questions;
mod classes;
#[cfg(unix)]
mod clicker;
mod code;
mod commands;
mod common;
mod docs;
mod downloads;
mod encodings;
mod export;
mod homework;
#[cfg(unix)]
mod lab;
#[cfg(unix)]
mod lab_mistakes;
#[cfg(unix)]
mod lab_own;
mod lesson;
#[cfg(unix)]
mod pictures;
mod programs;
mod replay;
mod robustness;
mod screens;
mod snapshots;
mod stack;
mod steps;
mod students;
#[cfg(unix)]
mod terminal;
mod tours;
mod web;
mod what_if;

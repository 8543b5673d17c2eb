//! The commands. Each reads its arguments, calls the engine, and writes text, data or a picture.

mod analyze;
mod check;
mod cost_map;
mod count;
mod definition;
mod destination;
mod dispatch;
mod exit;
mod explanation;
mod export;
mod files;
mod gradebook;
mod instrument;
mod lab;
mod lab_news;
mod lab_service;
mod lesson;
mod manual;
mod options;
mod output;
mod page;
mod progress;
mod replay;
mod report;
mod screen;
mod show;
mod signals;
mod solve;
mod state;
mod text;
mod trace;
mod what_if;
mod worksheet;

pub use dispatch::{app, run};
use exit::Exit;
use output::Output;

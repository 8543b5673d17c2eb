//! Shows a progress bar while slow work runs.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::Budget;

const BAR_DELAY: Duration = Duration::from_millis(700);
const UPDATE_INTERVAL: Duration = Duration::from_millis(100);
const BAR_STEPS: u64 = 1000;

/// Runs `work` with a progress bar on standard error, if that is a terminal and the work is slow.
pub fn with_progress<T>(
    label: String,
    budget: &mut Budget,
    work: impl FnOnce(&mut Budget) -> T,
) -> T {
    let monitor = budget.monitor();
    monitor.reset_progress();
    // Nothing is ever sent. Dropping `running` closes the channel, which ends the wait at once.
    let (running, finished) = channel::<()>();
    let show_bar = move || {
        let is_running_after = |time| finished.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        if !is_running_after(BAR_DELAY) {
            return;
        }
        let style = ProgressStyle::with_template("{msg} [{bar:40}] {percent}% {elapsed}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        let bar = ProgressBar::new(BAR_STEPS).with_style(style).with_message(label);
        while is_running_after(UPDATE_INTERVAL) {
            bar.set_position((monitor.progress() * BAR_STEPS as f64) as u64);
        }
        bar.finish_and_clear();
    };
    thread::scope(|scope| {
        // If the thread cannot be started, the work goes on without a bar.
        let _ = thread::Builder::new().spawn_scoped(scope, show_bar);
        let result = work(budget);
        drop(running);
        result
    })
}

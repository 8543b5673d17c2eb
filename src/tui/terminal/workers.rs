//! Threads that do long work for the screen's loop, and send it their results.

use std::io;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use super::input::Message;

/// Starts a fixed number of threads, each with a worker of its own. They end with the sender.
pub fn spawn<Task: Send + 'static, Worker: FnMut(Task) -> Message + Send + 'static>(
    threads: usize,
    new_worker: impl Fn() -> Worker,
    results: &SyncSender<Message>,
) -> io::Result<Sender<Task>> {
    let (sender, tasks) = channel();
    let tasks = Arc::new(Mutex::new(tasks));
    for _ in 0..threads {
        let tasks = Arc::clone(&tasks);
        let results = results.clone();
        let mut work = new_worker();
        // The lock is let go as soon as a task has come, so that the threads work side by side.
        let next_task = move || tasks.lock().ok()?.recv().ok();
        thread::Builder::new().spawn(move || {
            while let Some(task) = next_task() {
                // Nobody is left to tell once the loop has ended.
                let _ = results.send(work(task));
            }
        })?;
    }
    Ok(sender)
}

/// Passes on each item as a message, until either end has gone.
pub fn forward<Item: Send + 'static>(
    items: Receiver<Item>,
    message: fn(Item) -> Message,
    results: SyncSender<Message>,
) -> io::Result<()> {
    thread::Builder::new()
        .spawn(move || items.iter().try_for_each(|item| results.send(message(item))).is_ok())?;
    Ok(())
}

use std::sync::Mutex;
use std::thread;

/// More threads than this gain little, and each holds tables of its own.
const MAX_THREADS: usize = 8;

/// Runs `work` once on each core. If a thread cannot be started, the others do its work.
pub fn on_all_cores<T: Send>(work: impl Fn() -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
    thread::scope(|scope| {
        let mut other_threads = Vec::new();
        for _ in 1..cores {
            if let Ok(thread) = thread::Builder::new().spawn_scoped(scope, &work) {
                other_threads.push(thread);
            }
        }
        let mut results = vec![work()];
        for thread in other_threads {
            match thread.join() {
                Ok(result) => results.push(result),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        }
        results
    })
}

/// Maps the items on all cores, and keeps their order.
pub fn map_on_all_cores<T: Sync, R: Send>(items: &[T], map: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let queue = Mutex::new(items.iter().enumerate());
    // The lock is held only while an item is taken, and not while it is mapped.
    let next_item = || queue.lock().ok()?.next();
    let shares = on_all_cores(|| {
        let mut share = Vec::new();
        while let Some((index, item)) = next_item() {
            share.push((index, map(item)));
        }
        share
    });
    let mut results: Vec<(usize, R)> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

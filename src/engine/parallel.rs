use std::sync::Mutex;
use std::thread;

/// More threads than this gain little, and each holds tables of its own.
const MAX_THREADS: usize = 8;

/// Runs `work` once on each core. If a thread cannot be started, the others do its work.
pub fn on_all_cores<T: Send>(work: impl Fn() -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..cores).filter_map(spawn).collect();
        let own = work();
        let joined = others.into_iter().map(|other| other.join());
        let results = joined.map(|result| result.unwrap_or_else(|e| std::panic::resume_unwind(e)));
        [own].into_iter().chain(results).collect()
    })
}

/// Maps the items on all cores, and keeps their order.
pub fn map_on_all_cores<T: Sync, R: Send>(items: &[T], map: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let queue = Mutex::new(items.iter().enumerate());
    let next = || queue.lock().ok()?.next();
    let share = || Vec::from_iter(std::iter::from_fn(next).map(|(index, item)| (index, map(item))));
    let mut results: Vec<_> = on_all_cores(share).into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

//! Takes all the states through each stage.
//!
//! A *layer*, the states between two stages, is split into buckets by what the next stage cannot
//! change. So each bucket is merged on its own, in a table that fits the cache, and on any core.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use num_bigint::BigUint;

use super::counter::Counter;
use super::key::StateKey;
use super::merge_table::MergeTable;
use super::model::{max_overestimate, time_per_state};
use super::plan::{CountPlan, FrontierStage};
use super::state::{PreparedStage, Successor};
use crate::engine::work::{self, COUNT_STATE};
use crate::engine::{Budget, GaveUp, on_all_cores};

/// The key is packed, since the alignment of a `u128` would make each state a third larger.
#[derive(Clone, Copy)]
#[repr(Rust, packed(8))]
struct Packed<K>(K);

type Chunk<K, C> = Vec<(Packed<K>, C)>;
/// All chunks have one size, so that a growing layer reuses the memory that the last one frees.
type Bucket<K, C> = Vec<Chunk<K, C>>;

/// Longer chunks mean fewer allocations, but more unused room at the end of each bucket.
const CHUNK_LEN: usize = 128;
/// An eliminated vertex takes none, one or two of its eight edges.
const MAX_SUCCESSORS: usize = 1 + 8 + 28;
/// A bucket is kept small, so that its merge table fits the cache: 32 KiB of 16-byte states.
const STATES_PER_BUCKET: usize = 2048;
/// Each core keeps a part-filled chunk for every bucket, so more buckets waste more memory.
const MAX_BUCKETS: usize = 4096;
/// A layer of only a few buckets is not worth starting threads for.
const MAX_ONE_CORE_STATES: usize = 4 * STATES_PER_BUCKET;
/// With fewer states than this, the model is too far off to be scaled.
const MIN_STATES_TO_SCALE: usize = 50_000;
/// A count is refused if the model, scaled to real states, predicts this many times the memory.
/// A lower value may refuse the counts in `docs/benchmarks.md`.
const SCALED_TOLERANCE: f64 = 2.0;
/// The tolerance for work is tighter, since a refused count is replaced by an estimate.
const WORK_TOLERANCE: f64 = 1.3;

/// Some states, sorted into buckets. It holds a whole layer, or one core's share of a layer.
struct StateLayer<K, C> {
    buckets: Vec<Bucket<K, C>>,
    states: usize,
}

/// What one core produces in one stage.
struct StageOutput<K, C> {
    layer: StateLayer<K, C>,
    /// The number of paths that the stage has completed.
    finished: C,
}

/// How many states the cores together have allocated room for, and how many the memory allows.
struct StateRoom {
    allocated: AtomicU64,
    max_states: u64,
}

/// Returns the number of paths, or `None` if it overflows `C`.
pub fn run<K: StateKey, C: Counter>(
    plan: &CountPlan,
    budget: &mut Budget,
) -> Result<Option<BigUint>, GaveUp> {
    let state_bytes = (size_of::<(Packed<K>, C)>() + C::HEAP_BYTES) as u64;
    let room = StateRoom {
        allocated: AtomicU64::new(CHUNK_LEN as u64),
        // A sixteenth is left for the allocator and for the lists of chunks.
        max_states: budget.memory() / state_bytes / 16 * 15,
    };
    let stages: Vec<PreparedStage<K>> =
        plan.stages.iter().map(|stage| PreparedStage::new(stage, plan.paths)).collect();
    let modelled_total = plan.time_from(0);
    let began = Instant::now();

    let mut layer = StateLayer::<K, C>::first();
    let mut total = BigUint::ZERO;
    for (index, stage) in stages.iter().enumerate() {
        if index == 0 || layer.states > MIN_STATES_TO_SCALE {
            check_model(plan, index, layer.states, room.max_states, budget)?;
        }
        let time = layer.states as f64 * time_per_state(plan.paths, plan.stages[index].edges.len());
        budget.spend(work::count_stage(time, state_bytes))?;

        let next_stage = stages.get(index + 1).unwrap_or(stage);
        let buckets = (layer.states / STATES_PER_BUCKET).next_power_of_two().min(MAX_BUCKETS);
        let outputs = run_stage(layer, stage, next_stage, buckets, &room, budget);
        layer = StateLayer::empty(buckets);
        for output in outputs {
            let output = output?;
            let Some(finished) = output.finished.into_big() else { return Ok(None) };
            total += finished;
            layer.append(output.layer);
        }

        let progress = 1.0 - plan.time_from(index + 1) / modelled_total;
        budget.report(progress);
        budget.check_pace(began, progress)?;
    }
    Ok(Some(total))
}

/// Takes a layer through one stage, and returns each core's output. The new states are sorted into
/// `buckets` buckets, by what `next_stage` cannot change.
fn run_stage<K: StateKey, C: Counter>(
    layer: StateLayer<K, C>,
    stage: &PreparedStage<K>,
    next_stage: &PreparedStage<K>,
    buckets: usize,
    room: &StateRoom,
    budget: &Budget,
) -> Vec<Result<StageOutput<K, C>, GaveUp>> {
    let queue = Mutex::new(layer.buckets);
    let next_bucket = || queue.lock().ok()?.pop();
    let work = || {
        let mut output = StageOutput { layer: StateLayer::empty(buckets), finished: C::default() };
        let mut merged = MergeTable::default();
        while let Some(bucket) = next_bucket() {
            budget.check()?;
            room.allocated.fetch_sub((bucket.len() * CHUNK_LEN) as u64, Relaxed);
            output.expand_bucket(bucket, stage, &mut merged)?;
            let added = output.layer.store(&mut merged, next_stage)? as u64;
            let allocated = room.allocated.fetch_add(added, Relaxed) + added;
            if allocated + merged.capacity() as u64 > room.max_states {
                return Err(GaveUp::Memory);
            }
        }
        Ok(output)
    };
    if layer.states > MAX_ONE_CORE_STATES { on_all_cores(work) } else { vec![work()] }
}

/// Gives up early if the model, scaled to the real number of states so far, is far past a limit.
fn check_model(
    plan: &CountPlan,
    next: usize,
    states: usize,
    max_states: u64,
    budget: &Budget,
) -> Result<(), GaveUp> {
    let (scale, tolerance) = match next.checked_sub(1) {
        Some(last) => (states as f64 / plan.stages[last].states, SCALED_TOLERANCE),
        None => (1.0, max_overestimate(plan.paths)),
    };
    let work = plan.time_from(next) * scale * COUNT_STATE as f64;
    let is_too_large = |stage: &FrontierStage| stage.states * scale > max_states as f64 * tolerance;
    if plan.stages[next..].iter().any(is_too_large) {
        Err(GaveUp::Memory)
    } else if work > budget.work_left() as f64 * WORK_TOLERANCE {
        Err(GaveUp::TooDear)
    } else {
        Ok(())
    }
}

impl<K: StateKey, C: Counter> StageOutput<K, C> {
    /// Takes one bucket's states through the stage, and adds their successors to `merged`.
    fn expand_bucket(
        &mut self,
        bucket: Bucket<K, C>,
        stage: &PreparedStage<K>,
        merged: &mut MergeTable<K, C>,
    ) -> Result<(), GaveUp> {
        for (Packed(key), counter) in bucket.into_iter().flatten() {
            // The system may have less memory than the limit allows, so an allocation may fail.
            merged.try_reserve(MAX_SUCCESSORS).map_err(|_| GaveUp::Memory)?;
            stage.expand(key, &mut |successor| {
                let sum = match successor {
                    Successor::State(key) => merged.entry(key).or_default(),
                    Successor::Finished => &mut self.finished,
                };
                sum.add(&counter);
            });
        }
        Ok(())
    }
}

impl<K: StateKey, C: Counter> StateLayer<K, C> {
    fn empty(buckets: usize) -> Self {
        Self { buckets: vec![Vec::new(); buckets], states: 0 }
    }

    /// Before the first stage there is one state, in which no vertex has an edge.
    fn first() -> Self {
        let chunk = vec![(Packed(K::from(0)), C::one())];
        let bucket = vec![chunk];
        Self { buckets: vec![bucket], states: 1 }
    }

    fn append(&mut self, other: Self) {
        self.states += other.states;
        for (bucket, chunks) in self.buckets.iter_mut().zip(other.buckets) {
            bucket.extend(chunks);
        }
    }

    /// Moves the merged states into the next stage's buckets. Returns the capacity added.
    fn store(
        &mut self,
        merged: &mut MergeTable<K, C>,
        next_stage: &PreparedStage<K>,
    ) -> Result<usize, GaveUp> {
        // The number of buckets is a power of two, so `& mask` is a fast way to take a remainder.
        let mask = self.buckets.len() - 1;
        let mut added = 0;
        self.states += merged.len();
        for (key, counter) in merged.drain() {
            let bucket = &mut self.buckets[next_stage.bucket_hash(key) as usize & mask];
            if let Some(chunk) = bucket.last_mut()
                && chunk.len() < CHUNK_LEN
            {
                chunk.push((Packed(key), counter));
            } else {
                let mut chunk = Vec::new();
                chunk.try_reserve_exact(CHUNK_LEN).map_err(|_| GaveUp::Memory)?;
                bucket.try_reserve(1).map_err(|_| GaveUp::Memory)?;
                chunk.push((Packed(key), counter));
                bucket.push(chunk);
                added += CHUNK_LEN;
            }
        }
        Ok(added)
    }
}

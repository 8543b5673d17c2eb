//! Takes all the states through each stage.
//!
//! A layer is kept in buckets by what the coming stage cannot change. Each bucket is then merged
//! on its own, in a table small enough for the cache, and on any core.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::plan::Plan;
use super::state::{Key, Rule, Successor};
use crate::engine::work::COUNT_STATE;
use crate::engine::{Budget, GaveUp, Work, on_all_cores};

/// How many partial paths share a state.
pub trait Weight: Clone + Default + Send + Sync {
    /// Bytes kept outside the value itself.
    const HEAP: usize = 0;

    fn one() -> Self;
    /// False on overflow.
    fn add(&mut self, other: &Self) -> bool;
    fn widened(self) -> BigUint;
}

impl Weight for u64 {
    fn one() -> Self {
        1
    }

    fn add(&mut self, other: &Self) -> bool {
        self.checked_add(*other).map(|sum| *self = sum).is_some()
    }

    fn widened(self) -> BigUint {
        self.into()
    }
}

/// 128 bits, low word first, without the padding that `u128`'s alignment would add to each state.
impl Weight for [u64; 2] {
    fn one() -> Self {
        [1, 0]
    }

    fn add(&mut self, other: &Self) -> bool {
        let join = |[low, high]: Self| u128::from(high) << 64 | u128::from(low);
        let sum = join(*self).checked_add(join(*other));
        sum.map(|sum| *self = [sum as u64, (sum >> 64) as u64]).is_some()
    }

    fn widened(self) -> BigUint {
        (BigUint::from(self[1]) << 64) + self[0]
    }
}

impl Weight for BigUint {
    const HEAP: usize = 128;

    fn one() -> Self {
        1u8.into()
    }

    fn add(&mut self, other: &Self) -> bool {
        *self += other;
        true
    }

    fn widened(self) -> BigUint {
        self
    }
}

/// Packed, since a `u128` key would otherwise pad each state by a third.
#[derive(Clone, Copy)]
#[repr(Rust, packed(8))]
struct Packed<K>(K);

type Chunk<K, W> = Vec<(Packed<K>, W)>;
/// Chunks of one size, so that a growing layer reuses the memory that the last one frees.
type Bucket<K, W> = Vec<Chunk<K, W>>;

const CHUNK: usize = 128;
/// A retiring vertex takes none, one or two of its eight edges.
const MOST_SUCCESSORS: usize = 1 + 8 + 28;
const STATES_A_BUCKET: usize = 2048;
/// With fewer states than this, the model is too far off to be scaled.
const ENOUGH_TO_FORESEE: usize = 50_000;
const MOST_BUCKETS: usize = 4096;

/// One core's share of a stage.
struct Harvest<K, W> {
    buckets: Vec<Bucket<K, W>>,
    states: usize,
    finished: W,
    overflowed: bool,
}

/// The number of paths, or `None` if it overflows `W`.
pub fn run<K: Key, W: Weight>(plan: &Plan, budget: &mut Budget) -> Result<Option<BigUint>, GaveUp> {
    let state_bytes = (size_of::<(Packed<K>, W)>() + W::HEAP) as u64;
    let rules: Vec<Rule<K>> =
        plan.stages.iter().map(|stage| Rule::new(stage, plan.paths)).collect();
    let mut layer: Vec<Bucket<K, W>> = vec![vec![vec![(Packed(K::from(0)), W::one())]]];
    let (mut states, mut total, mut modelled_done) = (1, BigUint::ZERO, 0.0);
    let (held, modelled_total) = (AtomicU64::new(CHUNK as u64), plan.states());
    // A sixteenth is left for the allocator and for the lists of chunks.
    let room = budget.memory() / state_bytes / 16 * 15;
    let began = Instant::now();
    for (index, rule) in rules.iter().enumerate() {
        if index == 0 || states > ENOUGH_TO_FORESEE {
            check_pace(plan, index, states, room, budget)?;
        }
        budget.spend(states as Work * COUNT_STATE * state_bytes / 16)?;
        let buckets = (states / STATES_A_BUCKET).next_power_of_two().min(MOST_BUCKETS);
        let (coming, queue) = (rules.get(index + 1).unwrap_or(rule), Mutex::new(layer));
        let work = || {
            let next_bucket = || queue.lock().ok()?.pop();
            let mut output = Harvest::new(buckets);
            let mut merged = FxHashMap::default();
            while let Some(bucket) = next_bucket() {
                budget.check()?;
                held.fetch_sub((bucket.len() * CHUNK) as u64, Relaxed);
                output.absorb(bucket, rule, &mut merged)?;
                let added = output.spill(&mut merged, coming)? as u64;
                if held.fetch_add(added, Relaxed) + added + merged.capacity() as u64 > room {
                    return Err(GaveUp::Memory);
                }
            }
            Ok(output)
        };
        let outputs = if states > 4 * STATES_A_BUCKET { on_all_cores(work) } else { vec![work()] };

        (layer, states) = (vec![Vec::new(); buckets], 0);
        for output in outputs {
            let output = output?;
            if output.overflowed {
                return Ok(None);
            }
            total += output.finished.widened();
            states += output.states;
            layer.iter_mut().zip(output.buckets).for_each(|(bucket, part)| bucket.extend(part));
        }
        modelled_done += plan.stages[index].states;
        budget.report(modelled_done / modelled_total);
        budget.check_pace(began, modelled_done / modelled_total)?;
    }
    Ok(Some(total))
}

/// Gives up early if the model, scaled to the states really met, is far past a limit.
fn check_pace(
    plan: &Plan,
    next: usize,
    states: usize,
    room: u64,
    budget: &Budget,
) -> Result<(), GaveUp> {
    // With nothing measured yet, the model gets the benefit of more doubt.
    let scale = match next.checked_sub(1) {
        Some(last) => states as f64 / plan.stages[last].states / 2.0,
        None => 1.0 / 2.5,
    };
    let to_come = || plan.stages[next..].iter().map(|stage| stage.states * scale);
    if to_come().any(|states| states > room as f64) {
        Err(GaveUp::Memory)
    } else if to_come().sum::<f64>() * COUNT_STATE as f64 > budget.work_left() as f64 {
        Err(GaveUp::TooDear)
    } else {
        Ok(())
    }
}

impl<K: Key, W: Weight> Harvest<K, W> {
    fn new(buckets: usize) -> Self {
        let buckets = vec![Vec::new(); buckets];
        Self { buckets, states: 0, finished: W::default(), overflowed: false }
    }

    fn absorb(
        &mut self,
        bucket: Bucket<K, W>,
        rule: &Rule<K>,
        merged: &mut FxHashMap<K, W>,
    ) -> Result<(), GaveUp> {
        for (Packed(key), weight) in bucket.into_iter().flatten() {
            // The system may allow less than the limit does.
            merged.try_reserve(MOST_SUCCESSORS).map_err(|_| GaveUp::Memory)?;
            rule.expand(key, &mut |successor| {
                let sum = match successor {
                    Successor::State(key) => merged.entry(key).or_default(),
                    Successor::Finished => &mut self.finished,
                };
                self.overflowed |= !sum.add(&weight);
            });
        }
        Ok(())
    }

    /// Moves the merged states into the coming stage's buckets, and says how much room that took.
    fn spill(&mut self, merged: &mut FxHashMap<K, W>, coming: &Rule<K>) -> Result<usize, GaveUp> {
        let (mask, mut added) = (self.buckets.len() - 1, 0);
        self.states += merged.len();
        for (key, weight) in merged.drain() {
            let bucket = &mut self.buckets[coming.family(key) as usize & mask];
            match bucket.last_mut().filter(|chunk| chunk.len() < CHUNK) {
                Some(chunk) => chunk.push((Packed(key), weight)),
                None => {
                    let mut chunk = Vec::new();
                    chunk
                        .try_reserve_exact(CHUNK)
                        .and(bucket.try_reserve(1))
                        .map_err(|_| GaveUp::Memory)?;
                    chunk.push((Packed(key), weight));
                    bucket.push(chunk);
                    added += CHUNK;
                }
            }
        }
        Ok(added)
    }
}

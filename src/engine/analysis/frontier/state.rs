//! A frontier state packed into one integer, and how a stage changes it.
//!
//! A slot holds 0 if its vertex has no edge yet, and all ones if it can take no more. Otherwise a
//! segment of path ends there, and the slot holds 1 + the slot of that segment's other end: its own,
//! if the other end is an end of the whole path. Above the slots are the free ends used, by kind.

use std::hash::Hash;
use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr};

use super::plan::{Slot, Stage};
use super::{MAX_WIDTH, Paths};

/// 2^64 divided by the golden ratio, as in Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

pub trait Key:
    Copy
    + Eq
    + Hash
    + Send
    + Sync
    + From<u32>
    + Add<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;
    const SLOTS: Slot;
    const FULL: u32 = (1 << Self::BITS) - 1;

    fn xor_halves(self) -> u64;
    fn low_u32(self) -> u32;

    fn get(self, slot: Slot) -> u32 {
        (self >> (slot * Self::BITS)).low_u32() & Self::FULL
    }

    fn with(self, slot: Slot, value: u32) -> Self {
        let shift = slot * Self::BITS;
        self & !(Self::from(Self::FULL) << shift) | Self::from(value) << shift
    }

    /// The lowest bit of each slot says whether the slot is not 0.
    fn used_slots(self) -> Self {
        (1..Self::BITS).fold(self, |bits, shift| bits | self >> shift)
    }

    /// The lowest bit of each slot says whether the slot is full.
    fn full_slots(self) -> Self {
        (1..Self::BITS).fold(self, |bits, shift| bits & self >> shift)
    }

    /// Fills each slot whose lowest bit is set.
    fn fill_slots(self) -> Self {
        (1..Self::BITS).fold(self, |bits, shift| bits | self << shift)
    }

    fn is_zero(self) -> bool {
        self == Self::from(0)
    }

    fn ones(self) -> u32;
}

macro_rules! key {
    ($type:ty, $bits:expr, $slots:expr) => {
        impl Key for $type {
            const BITS: u32 = $bits;
            const SLOTS: Slot = $slots;

            fn xor_halves(self) -> u64 {
                self as u64 ^ (u128::from(self) >> 64) as u64
            }

            fn low_u32(self) -> u32 {
                self as u32
            }

            fn ones(self) -> u32 {
                self.count_ones()
            }
        }
    };
}

// Bits per slot, and slots. Four bits above the slots must be left for the free ends.
key!(u64, 4, 14);
key!(u128, 5, MAX_WIDTH as Slot);

/// What a state turns into.
pub enum Successor<K> {
    State(K),
    /// A whole path, to be counted.
    Finished,
}

/// A stage, with its sets of slots as masks of their lowest bits.
pub struct Transition<'a, K> {
    stage: &'a Stage,
    complete: bool,
    free_ends: [u32; 2],
    arriving: K,
    occupied: K,
    leaving: K,
    last_edge: [K; 2],
    /// Slots that this stage's edges do not touch.
    unaffected: K,
}

impl<'a, K: Key> Transition<'a, K> {
    pub fn new(stage: &'a Stage, paths: Paths) -> Self {
        let none = K::from(0);
        let mask = |slots: &[Slot]| slots.iter().fold(none, |mask, &slot| mask.with(slot, 1));
        let leaving = stage.leaving.iter().fold(none, |mask, &(slot, _)| mask.with(slot, 1));
        Self {
            stage,
            complete: paths != Paths::Any,
            free_ends: match paths {
                Paths::Any => [1, 0],
                Paths::Complete { free_ends } => free_ends.map(u32::from),
            },
            arriving: stage.fixed_ends.iter().fold(none, |key, &slot| key.with(slot, slot + 1)),
            occupied: mask(&stage.staying) | leaving,
            leaving: leaving.fill_slots(),
            last_edge: stage.last_edge.each_ref().map(|slots| mask(slots)),
            unaffected: mask(&stage.staying) & !mask(&stage.edges),
        }
    }

    /// A hash of what this stage cannot change, so states that differ in it never merge here.
    pub fn bucket_hash(&self, key: K) -> u64 {
        let full = key.full_slots() & self.unaffected;
        let open = key.used_slots() & self.unaffected & !full;
        let unchanged = open | (full & !self.last_edge[0]) << 1;
        let mixed = unchanged.xor_halves().wrapping_mul(HASH_MULTIPLIER);
        (mixed ^ mixed >> 32).wrapping_mul(HASH_MULTIPLIER) >> 32
    }

    /// Tries none, one and two of the eliminated vertex's edges.
    #[inline]
    pub fn expand(&self, key: K, emit: &mut impl FnMut(Successor<K>)) {
        let (key, slot, edges) = (key | self.arriving, self.stage.slot, &self.stage.edges);
        self.eliminate(key, emit);
        if key.get(slot) == K::FULL {
            return;
        }
        for (index, &first) in edges.iter().enumerate() {
            let Some(key) = self.link(key, first, emit) else { continue };
            self.eliminate(key, emit);
            if key.get(slot) != K::FULL {
                for &second in &edges[index + 1..] {
                    if let Some(key) = self.link(key, second, emit) {
                        self.eliminate(key, emit);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn link(&self, key: K, b: Slot, emit: &mut impl FnMut(Successor<K>)) -> Option<K> {
        let a = self.stage.slot;
        let (at_a, at_b) = (key.get(a), key.get(b));
        if at_b == K::FULL || at_a == b + 1 {
            return None;
        }
        let far_end = |slot, at| match at {
            0 => Some(slot),
            _ => (at != slot + 1).then_some(at - 1),
        };
        let key = key | K::from(K::FULL) << (a * K::BITS) | K::from(K::FULL) << (b * K::BITS);
        match (far_end(a, at_a), far_end(b, at_b)) {
            (Some(p), Some(q)) => Some(key.with(p, q + 1).with(q, p + 1)),
            (Some(p), None) | (None, Some(p)) => Some(key.with(p, p + 1)),
            (None, None) => {
                self.finish(key, emit);
                None
            }
        }
    }

    #[inline(always)]
    fn eliminate(&self, mut key: K, emit: &mut impl FnMut(Successor<K>)) {
        let shift = |kind: usize| K::SLOTS * K::BITS + 2 * kind as u32;
        let ends_left = |key: K, kind| self.free_ends[kind] - ((key >> shift(kind)).low_u32() & 3);
        for &(slot, kind) in &self.stage.leaving {
            match key.get(slot) {
                at if at == K::FULL => {}
                0 if self.complete => return,
                0 => {}
                _ if ends_left(key, kind) == 0 => return,
                at if at == slot + 1 => return self.finish(key.with(slot, K::FULL), emit),
                at => key = key.with(slot, K::FULL).with(at - 1, at) + (K::from(1) << shift(kind)),
            }
        }
        // A vertex with no edge yet and one to come can only be an end of the path.
        let must_be_ends = |kind: usize| !key.used_slots() & self.last_edge[kind];
        if self.complete {
            if (0..2).any(|kind| must_be_ends(kind).ones() > ends_left(key, kind)) {
                return;
            }
        } else if ends_left(key, 0) == 0 {
            key = key | must_be_ends(0).fill_slots();
        }
        emit(Successor::State(key & !self.leaving));
    }

    /// The two ends of the path have met. That counts if no other segment is left unjoined.
    fn finish(&self, key: K, emit: &mut impl FnMut(Successor<K>)) {
        let unfinished = !key.full_slots() & self.occupied;
        let whole = match self.complete {
            true => self.stage.all_touched && unfinished.is_zero(),
            false => (unfinished & key.used_slots()).is_zero(),
        };
        if whole {
            emit(Successor::Finished);
        }
    }
}

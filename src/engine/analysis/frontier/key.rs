//! A frontier state packed into one integer.
//!
//! Each vertex of the frontier has a *slot* of a few bits:
//!
//! - `UNUSED` means that the vertex has no edge yet.
//! - `FULL` means that it can take no more edges.
//! - Any other value means that a segment of path ends there. It is 1 + the slot of the segment's
//!   other end, or 1 + its own slot if the other end is an end of the whole path.
//!
//! The bits above the slots count the free ends that have been used, with two bits for each kind.

use std::hash::Hash;
use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr};

use super::MAX_WIDTH;
use super::plan::SlotIndex;

pub const UNUSED: u32 = 0;

/// An integer that holds a state. A narrow frontier fits a `u64`, which is faster than a `u128`.
pub trait StateKey:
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
    const SLOT_BITS: u32;
    /// The number of slots. Four bits must stay above them for the free ends.
    const SLOTS: SlotIndex;
    const FULL: u32 = (1 << Self::SLOT_BITS) - 1;

    /// Folds the key into 64 bits, for hashing.
    fn xor_halves(self) -> u64;
    fn low_u32(self) -> u32;
    fn ones(self) -> u32;

    #[inline]
    fn get(self, slot: SlotIndex) -> u32 {
        (self >> (slot * Self::SLOT_BITS)).low_u32() & Self::FULL
    }

    #[inline]
    fn with(self, slot: SlotIndex, value: u32) -> Self {
        let shift = slot * Self::SLOT_BITS;
        let cleared = self & !(Self::from(Self::FULL) << shift);
        cleared | (Self::from(value) << shift)
    }

    /// Returns a mask in which each slot's lowest bit is set if the slot is not `UNUSED`.
    #[inline]
    fn used_slots(self) -> Self {
        let mut bits = self;
        for shift in 1..Self::SLOT_BITS {
            bits = bits | (self >> shift);
        }
        bits
    }

    /// Returns a mask in which each slot's lowest bit is set if the slot is `FULL`.
    #[inline]
    fn full_slots(self) -> Self {
        let mut bits = self;
        for shift in 1..Self::SLOT_BITS {
            bits = bits & (self >> shift);
        }
        bits
    }

    /// Fills each slot whose lowest bit is set.
    #[inline]
    fn fill_slots(self) -> Self {
        let mut bits = self;
        for shift in 1..Self::SLOT_BITS {
            bits = bits | (self << shift);
        }
        bits
    }

    #[inline]
    fn is_zero(self) -> bool {
        self == Self::from(0)
    }
}

impl StateKey for u64 {
    const SLOT_BITS: u32 = 4;
    const SLOTS: SlotIndex = 14;

    #[inline]
    fn xor_halves(self) -> u64 {
        self
    }

    #[inline]
    fn low_u32(self) -> u32 {
        self as u32
    }

    #[inline]
    fn ones(self) -> u32 {
        self.count_ones()
    }
}

impl StateKey for u128 {
    const SLOT_BITS: u32 = 5;
    const SLOTS: SlotIndex = MAX_WIDTH as SlotIndex;

    #[inline]
    fn xor_halves(self) -> u64 {
        (self as u64) ^ ((self >> 64) as u64)
    }

    #[inline]
    fn low_u32(self) -> u32 {
        self as u32
    }

    #[inline]
    fn ones(self) -> u32 {
        self.count_ones()
    }
}

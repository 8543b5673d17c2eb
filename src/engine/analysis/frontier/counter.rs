//! Counters of three widths, for the paths that share a state.

use num_bigint::BigUint;

/// A counter holds how many partial paths share a state. On overflow it sticks at its maximum,
/// which does no harm in a state whose paths cannot be finished, and those have the largest counts.
pub trait Counter: Clone + Default + Send + Sync {
    /// The bytes that one counter keeps on the heap.
    const HEAP_BYTES: usize = 0;

    fn one() -> Self;
    fn add(&mut self, other: &Self);
    /// Returns the count, or `None` if it has overflowed.
    fn into_big(self) -> Option<BigUint>;
}

impl Counter for u64 {
    fn one() -> Self {
        1
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        *self = self.saturating_add(*other);
    }

    fn into_big(self) -> Option<BigUint> {
        if self == Self::MAX { None } else { Some(BigUint::from(self)) }
    }
}

/// This holds 128 bits, low word first. A `u128` would add padding to each state.
impl Counter for [u64; 2] {
    fn one() -> Self {
        [1, 0]
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        let join = |[low, high]: Self| (u128::from(high) << 64) | u128::from(low);
        let sum = join(*self).saturating_add(join(*other));
        *self = [sum as u64, (sum >> 64) as u64];
    }

    fn into_big(self) -> Option<BigUint> {
        if self == [u64::MAX; 2] {
            return None;
        }
        let [low, high] = self;
        Some((BigUint::from(high) << 64) + low)
    }
}

impl Counter for BigUint {
    /// This is a generous allowance for the digits and the allocator's overhead.
    const HEAP_BYTES: usize = 128;

    fn one() -> Self {
        1u8.into()
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn into_big(self) -> Option<BigUint> {
        Some(self)
    }
}

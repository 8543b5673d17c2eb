//! The hash table in which the equal states of a bucket are merged.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::FxHasher;

pub type MergeTable<K, C> = HashMap<K, C, InlinedFxHash>;

/// This hashes just as `FxHashMap` does. The standard `hash_one` is not marked `#[inline]`, and a
/// call for every state would slow a count down.
#[derive(Default)]
pub struct InlinedFxHash;

impl BuildHasher for InlinedFxHash {
    type Hasher = FxHasher;

    #[inline]
    fn build_hasher(&self) -> FxHasher {
        FxHasher::default()
    }

    #[inline]
    fn hash_one<T: Hash>(&self, value: T) -> u64 {
        let mut hasher = FxHasher::default();
        value.hash(&mut hasher);
        hasher.finish()
    }
}

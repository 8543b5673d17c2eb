//! How one stage changes a frontier state. `key.rs` says how a state is packed.

use super::Paths;
use super::key::{StateKey, UNUSED};
use super::plan::{EndKind, FrontierStage, SlotIndex};

/// 2^64 divided by the golden ratio, as in Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// What a stage turns a state into.
pub enum Successor<K> {
    State(K),
    /// The path is complete, and is added to the count.
    Finished,
}

/// Where a segment of path ends: at a slot, or `None` at an end of the whole path.
type FarEnd = Option<SlotIndex>;

/// A stage prepared for speed: each set of slots is a mask with the lowest bit of each slot set.
pub struct PreparedStage<'a, K> {
    stage: &'a FrontierStage,
    /// Whether a path has to pass through every vertex.
    complete: bool,
    /// How many free ends a path has, indexed by `EndKind`.
    free_ends: [u32; 2],
    /// The fixed ends that join the frontier, each as a segment that ends in its own slot.
    arriving: K,
    /// The slots that hold a vertex during this stage.
    occupied: K,
    /// The slots that leave the frontier. Here all their bits are set.
    leaving: K,
    /// The slots whose vertices have one undecided edge left, indexed by `EndKind`.
    last_edge: [K; 2],
    /// The slots that this stage's edges do not touch.
    unaffected: K,
}

fn mask_of<K: StateKey>(slots: &[SlotIndex]) -> K {
    let mut mask = K::from(0);
    for &slot in slots {
        mask = mask.with(slot, 1);
    }
    mask
}

impl<'a, K: StateKey> PreparedStage<'a, K> {
    pub fn new(stage: &'a FrontierStage, paths: Paths) -> Self {
        let mut arriving = K::from(0);
        for &slot in &stage.fixed_ends {
            arriving = arriving.with(slot, slot + 1);
        }
        let mut leaving = K::from(0);
        for &(slot, _) in &stage.leaving {
            leaving = leaving.with(slot, 1);
        }
        let staying: K = mask_of(&stage.staying);
        let edges: K = mask_of(&stage.edges);
        Self {
            stage,
            complete: paths != Paths::Any,
            free_ends: match paths {
                Paths::Any => [1, 0],
                Paths::Complete { free_ends } => free_ends.map(u32::from),
            },
            arriving,
            occupied: staying | leaving,
            leaving: leaving.fill_slots(),
            last_edge: [mask_of(&stage.last_edge[0]), mask_of(&stage.last_edge[1])],
            unaffected: staying & !edges,
        }
    }

    /// Hashes what this stage cannot change, so that states that may merge share a bucket.
    #[inline]
    pub fn bucket_hash(&self, key: K) -> u64 {
        let full = key.full_slots() & self.unaffected;
        let open = key.used_slots() & self.unaffected & !full;
        // `settle` may fill an unused slot that has one edge left, so such slots are left out.
        let unchanged = open | ((full & !self.last_edge[0]) << 1);
        let mixed = unchanged.xor_halves().wrapping_mul(HASH_MULTIPLIER);
        (mixed ^ (mixed >> 32)).wrapping_mul(HASH_MULTIPLIER) >> 32
    }

    /// Tries none, one and two of the eliminated vertex's edges.
    #[inline]
    pub fn expand(&self, mut key: K, emit: &mut impl FnMut(Successor<K>)) {
        // The vertex gives up its slot first, because an arriving vertex may take that slot.
        let mut value = UNUSED;
        if let Some(slot) = self.stage.slot {
            value = key.get(slot);
            key = key.with(slot, UNUSED);
        }
        key = key | self.arriving;

        if value == K::FULL {
            self.settle(key, emit);
        } else if self.stage.is_new_fixed_end {
            self.extend_segment(key, None, emit);
        } else if value == UNUSED {
            self.begin_segment(key, emit);
        } else {
            let other = value - 1;
            let far = if Some(other) == self.stage.slot { None } else { Some(other) };
            self.extend_segment(key, far, emit);
        }
    }

    /// Handles a vertex that has one edge: the path either ends there or takes one more edge.
    #[inline(always)]
    fn extend_segment(&self, key: K, far: FarEnd, emit: &mut impl FnMut(Successor<K>)) {
        if let Some(ended) = self.use_free_end(key, self.stage.kind) {
            self.join(ended, far, None, emit);
        }
        for &slot in &self.stage.edges {
            // An edge to the segment's own other end would close a cycle.
            if far != Some(slot)
                && let Some((key, other)) = Self::link(key, slot)
            {
                self.join(key, far, other, emit);
            }
        }
    }

    /// Handles a vertex with no edge: it is left out, takes one and ends the path, or takes two.
    #[inline(always)]
    fn begin_segment(&self, key: K, emit: &mut impl FnMut(Successor<K>)) {
        if !self.complete {
            self.settle(key, emit);
        }
        for (index, &first) in self.stage.edges.iter().enumerate() {
            let Some((key, far)) = Self::link(key, first) else { continue };
            if let Some(ended) = self.use_free_end(key, self.stage.kind) {
                self.join(ended, far, None, emit);
            }
            for &second in &self.stage.edges[index + 1..] {
                if far != Some(second)
                    && let Some((key, other)) = Self::link(key, second)
                {
                    self.join(key, far, other, emit);
                }
            }
        }
    }

    /// Gives a slot one more edge, if it can take one, and says where its segment ends.
    #[inline(always)]
    fn link(key: K, slot: SlotIndex) -> Option<(K, FarEnd)> {
        let value = key.get(slot);
        if value == K::FULL {
            return None;
        }
        let far = if value == UNUSED {
            Some(slot)
        } else if value - 1 == slot {
            None
        } else {
            Some(value - 1)
        };
        // If the slot is still the end of a segment, `join` will write that over this `FULL`.
        let filled = key | (K::from(K::FULL) << (slot * K::SLOT_BITS));
        Some((filled, far))
    }

    /// Records that two segments have become one, whose ends are `one` and `other`.
    #[inline(always)]
    fn join(&self, key: K, one: FarEnd, other: FarEnd, emit: &mut impl FnMut(Successor<K>)) {
        // If only one end has a slot, `p` and `q` are both that slot, which then points to itself.
        // Treating the two cases alike keeps this inner loop short.
        match (one.or(other), other.or(one)) {
            (Some(p), Some(q)) => self.settle(key.with(p, q + 1).with(q, p + 1), emit),
            _ => self.finish(key, emit),
        }
    }

    #[inline(always)]
    fn ends_left(&self, key: K, kind: EndKind) -> u32 {
        let used = (key >> Self::ends_shift(kind)).low_u32() & 0b11;
        self.free_ends[kind] - used
    }

    #[inline(always)]
    fn use_free_end(&self, key: K, kind: EndKind) -> Option<K> {
        if self.ends_left(key, kind) == 0 {
            return None;
        }
        Some(key + (K::from(1) << Self::ends_shift(kind)))
    }

    /// Where in a key the count of the used ends of this kind is kept.
    #[inline(always)]
    fn ends_shift(kind: EndKind) -> u32 {
        K::SLOTS * K::SLOT_BITS + 2 * kind as u32
    }

    /// Lets go of the neighbours that have no edge left, and emits the state if it can be finished.
    #[inline(always)]
    fn settle(&self, mut key: K, emit: &mut impl FnMut(Successor<K>)) {
        for &(slot, kind) in &self.stage.leaving {
            match key.get(slot) {
                value if value == K::FULL => {}
                UNUSED if self.complete => return,
                UNUSED => {}
                value => {
                    // A segment ends here and can go no further, so this is an end of the path.
                    let Some(ended) = self.use_free_end(key.with(slot, K::FULL), kind) else {
                        return;
                    };
                    let other = value - 1;
                    if other == slot {
                        return self.finish(ended, emit);
                    }
                    key = ended.with(other, other + 1);
                }
            }
        }
        // A vertex with no edge yet and one to come can only be an end of the path.
        let must_be_ends = |kind: EndKind| !key.used_slots() & self.last_edge[kind];
        if self.complete {
            if (0..2).any(|kind| must_be_ends(kind).ones() > self.ends_left(key, kind)) {
                return;
            }
        } else if self.ends_left(key, 0) == 0 {
            key = key | must_be_ends(0).fill_slots();
        }
        emit(Successor::State(key & !self.leaving));
    }

    /// Counts a path whose two ends have met, unless another segment is left unjoined.
    fn finish(&self, key: K, emit: &mut impl FnMut(Successor<K>)) {
        let unfinished = !key.full_slots() & self.occupied;
        let is_whole = if self.complete {
            self.stage.all_touched && unfinished.is_zero()
        } else {
            (unfinished & key.used_slots()).is_zero()
        };
        if is_whole {
            emit(Successor::Finished);
        }
    }
}

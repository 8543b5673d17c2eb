//! Back or forward: in time, or through a list.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

impl Way {
    /// Returns the item before or after `current`, wrapping round at the ends.
    pub fn cycle<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let at = items.iter().position(|&item| item == current).unwrap_or(0);
        items[self.cycle_index(at, items.len())]
    }

    /// Returns the index before or after `index`, wrapping round at the ends.
    pub fn cycle_index(self, index: usize, len: usize) -> usize {
        match self {
            Self::Back => (index + len - 1) % len,
            Self::Forward => (index + 1) % len,
        }
    }

    /// Returns the index before or after `index`, stopping at the ends.
    pub fn step_index(self, index: usize, len: usize) -> usize {
        match self {
            Self::Back => index.saturating_sub(1),
            Self::Forward => (index + 1).min(len.saturating_sub(1)),
        }
    }
}

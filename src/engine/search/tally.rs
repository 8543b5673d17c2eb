/// What a search's counters rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Exact,
    /// It has jumped over branches that were only estimated.
    Estimated,
    /// The estimate is too large for the counters. These are the bits of its float.
    Huge(u64),
    /// It has jumped over branches that could not even be estimated.
    Lost,
}

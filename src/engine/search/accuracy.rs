/// How far a search's counters can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accuracy {
    Exact,
    /// The search has jumped over branches that were only estimated.
    Estimated,
    /// The estimate is too large for the counters. It is kept as `f64::to_bits`, because a `Search`
    /// that held a float could not be `Eq`.
    TooLarge(u64),
    /// The search has jumped over branches that could not even be estimated.
    Unknown,
}

use std::iter::Sum;
use std::ops::Add;

/// A number of back-offs or ticks, and whether it was counted or estimated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    /// The number was counted exactly.
    Exact(u128),
    /// The number was estimated by sampling. Estimates may improve between releases.
    Estimate(f64),
}

impl Count {
    /// Returns true if the number was counted exactly.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_))
    }

    /// Returns the number, as nearly as a float holds it.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Exact(count) => count as f64,
            Self::Estimate(count) => count,
        }
    }

    /// Converts back-offs to ticks. Each back-off is one push and one pop.
    pub(crate) fn in_ticks(self) -> Self {
        self + self
    }

    /// Rounds to a whole number. An estimate that is too large gives `u128::MAX`.
    pub(crate) fn rounded(self) -> u128 {
        match self {
            Self::Exact(count) => count,
            Self::Estimate(count) => count.round() as u128,
        }
    }

    /// Writes the number in decimal. An estimate keeps three significant digits, and then zeros.
    pub(crate) fn digits(self) -> String {
        match self {
            Self::Estimate(count) if count >= 1000.0 => {
                let scientific = format!("{count:.2e}");
                let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
                let length = exponent.parse().unwrap_or(0) + 1;
                format!("{:0<length$}", mantissa.replace('.', ""))
            }
            _ => self.rounded().to_string(),
        }
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if let (Self::Exact(a), Self::Exact(b)) = (self, other)
            && let Some(sum) = a.checked_add(b)
        {
            return Self::Exact(sum);
        }
        Self::Estimate(self.to_f64() + other.to_f64())
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::Exact(0), Add::add)
    }
}

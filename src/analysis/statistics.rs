//! Rates and means, each with the interval that its sample allows.

use serde::Serialize;

/// Standard deviations on each side of a 95% interval, which is what figures are shown with.
pub(super) const SHOWN: f64 = 1.96;
/// Likewise for 99.9%. Remarks need this much: many are tried, and tried again as games come in.
pub(super) const CLAIMED: f64 = 3.29;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Estimate {
    /// Wilson's score interval, which stays honest for few trials and for rates near 0 and 1.
    pub(super) fn rate(successes: u64, trials: u64, deviations: f64) -> Self {
        if trials == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (value, trials) = (ratio(successes, trials), trials as f64);
        let pull = deviations * deviations / trials;
        let middle = (value + pull / 2.0) / (1.0 + pull);
        let half = (pull * (value * (1.0 - value) + pull / 4.0)).sqrt() / (1.0 + pull);
        Self {
            value,
            low: (middle - half).clamp(0.0, value),
            high: (middle + half).clamp(value, 1.0),
        }
    }

    /// The difference of two rates that were measured on the same trials, of which `gained` went
    /// one way and `lost` the other. The interval is Agresti and Min's.
    pub(super) fn paired(gained: u64, lost: u64, trials: u64, deviations: f64) -> Self {
        let (net, padded) = (gained as f64 - lost as f64, trials as f64 + 2.0);
        let half = deviations * ((gained + lost + 1) as f64 - net * net / padded).sqrt() / padded;
        let (value, middle) = (net / trials.max(1) as f64, net / padded);
        Self {
            value,
            low: (middle - half).clamp(-1.0, value),
            high: (middle + half).clamp(value, 1.0),
        }
    }

    pub(crate) fn excludes_zero(self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }

    /// Newcombe's interval for the difference of two rates.
    pub(super) fn minus(self, other: Self) -> Self {
        let value = self.value - other.value;
        Self {
            value,
            low: value - (self.value - self.low).hypot(other.high - other.value),
            high: value + (self.high - self.value).hypot(other.value - other.low),
        }
    }
}

/// 0 when there is nothing to divide by.
pub(super) fn ratio(part: u64, whole: u64) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(estimate: Estimate) -> [f64; 2] {
        [estimate.low, estimate.high].map(|bound| (bound * 1e4).round() / 1e4)
    }

    #[test]
    fn a_rate_has_wilsons_interval() {
        assert_eq!(rounded(Estimate::rate(50, 100, SHOWN)), [0.4038, 0.5962]);
        assert_eq!(rounded(Estimate::rate(0, 10, SHOWN)), [0.0, 0.2775]);
        assert_eq!(rounded(Estimate::rate(10, 10, SHOWN)), [0.7225, 1.0]);
        assert_eq!(rounded(Estimate::rate(0, 0, SHOWN)), [0.0, 1.0]);
    }

    #[test]
    fn a_difference_has_newcombes_interval() {
        let difference = Estimate::rate(56, 70, SHOWN).minus(Estimate::rate(48, 80, SHOWN));

        assert_eq!(rounded(difference), [0.0524, 0.3339]);
    }
}

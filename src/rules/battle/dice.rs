//! Seeded dice that can be resumed at any point from a seed and a count.

use crate::rules::Span;

/// Draw `n` is a pure function of the seed and `n`. The mapping from bits to rolls is part of
/// what a seed means, so it lives here and no dependency's upgrade can change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dice {
    seed: u64,
    draws: u64,
}

/// The finaliser of the SplitMix64 generator.
fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, draws: 0 }
    }

    /// The dice of a seed after a number of draws.
    pub(crate) fn resumed(seed: u64, draws: u64) -> Self {
        Self { seed, draws }
    }

    /// One of many sets of dice that this seed gives, after a number of draws.
    pub(in crate::rules) fn stream(self, number: u32, draws: u64) -> Self {
        Self { seed: mix(self.seed ^ mix(!u64::from(number))), draws }
    }

    pub(crate) fn seed(self) -> u64 {
        self.seed
    }

    pub(crate) fn draws(self) -> u64 {
        self.draws
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.draws += 1;
        // Mixing the seed first keeps the streams of neighbouring seeds apart.
        mix(mix(self.seed).wrapping_add(self.draws.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
    }

    /// A number from 0 up to, but not including, `count`.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    pub(crate) fn roll(&mut self, span: Span) -> i16 {
        #[cfg(test)]
        if let Some(face) = self.loaded_face() {
            return span.0 + face;
        }
        span.0 + self.below(span.sides() as usize) as i16
    }

    pub(in crate::rules) fn skip(&mut self, draws: u8) {
        self.draws += u64::from(draws);
    }
}

#[cfg(test)]
impl Dice {
    /// A count that no battle gets to. From it on, each roll is five bits of the seed.
    const LOADED: u64 = 1 << 62;

    /// Dice whose first rolls show these faces, counted from 0, and whose others show the lowest.
    pub(crate) fn loaded(faces: &[i16]) -> Self {
        assert!(faces.len() <= 12 && faces.iter().all(|face| (0..32).contains(face)));
        Self::resumed(
            faces.iter().rev().fold(0, |seed, &face| seed << 5 | face as u64),
            Self::LOADED,
        )
    }

    fn loaded_face(&mut self) -> Option<i16> {
        let roll = self.draws.checked_sub(Self::LOADED)?;
        self.draws += 1;
        Some((self.seed.unbounded_shr(5 * roll as u32) & 31) as i16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_means_the_same_rolls() {
        // Seed 0 mixes to 0, so its stream is SplitMix64's own from state 0.
        assert_eq!(Dice::new(0).bits(), 0xE220_A839_7B1D_CDAF);
        let mut dice = Dice::new(7);
        let rolls: [i16; 8] = std::array::from_fn(|_| dice.roll(Span(1, 20)));
        assert_eq!(rolls, [11, 7, 19, 18, 14, 7, 8, 13]);
    }

    #[test]
    fn every_face_is_equally_likely() {
        let (mut dice, mut counts) = (Dice::new(1), [0; 20]);
        for _ in 0..40_000 {
            counts[dice.roll(Span(1, 20)) as usize - 1] += 1;
        }
        assert!(counts.iter().all(|n| (1850..2150).contains(n)), "{counts:?}");
    }
}

//! Stands in for the dice, to carry out one order in every way that it can turn out.

/// One path through an order's rolls. Carry the order out, ask for the next path, and repeat.
#[derive(Debug, Default)]
pub(in crate::rules) struct Branches {
    rolls: Vec<Roll>,
    /// How many of them have been made this time.
    made: usize,
}

#[derive(Debug)]
struct Roll {
    taken: usize,
    /// Each result with the number of ways that the dice give it.
    results: Vec<(Option<i16>, u32)>,
}

impl Branches {
    /// The result of the next roll, which is `None` for a miss. Equal results are one branch.
    pub(in crate::rules) fn roll(
        &mut self,
        results: impl FnOnce() -> Vec<(Option<i16>, u32)>,
    ) -> Option<i16> {
        if self.made == self.rolls.len() {
            let mut results = results();
            results.retain(|&(_, ways)| ways > 0);
            results.sort_unstable();
            let merged = results.chunk_by(|a, b| a.0 == b.0);
            let results =
                merged.map(|same| (same[0].0, same.iter().map(|it| it.1).sum())).collect();
            self.rolls.push(Roll { taken: 0, results });
        }
        let roll = &self.rolls[self.made];
        self.made += 1;
        roll.results[roll.taken].0
    }

    pub(in crate::rules) fn chance(&self) -> f64 {
        let chance = |roll: &Roll| {
            let total: u32 = roll.results.iter().map(|it| it.1).sum();
            f64::from(roll.results[roll.taken].1) / f64::from(total)
        };
        self.rolls.iter().map(chance).product()
    }

    pub(in crate::rules) fn next(mut self) -> Option<Self> {
        while self.rolls.pop_if(|roll| roll.taken + 1 == roll.results.len()).is_some() {}
        self.rolls.last_mut()?.taken += 1;
        Some(Self { made: 0, ..self })
    }
}

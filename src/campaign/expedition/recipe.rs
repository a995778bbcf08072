//! What a generated battle is to be.

use crate::{
    level::Land,
    locale::tr,
    rules::{Band, Dice, Ruleset, StageRules},
    words,
};

/// All that a generated battle is made from. The squad has no part in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub(crate) land: Land,
    pub(crate) mission: Mission,
    /// Places in the rules' lists.
    pub(crate) band: usize,
    pub(crate) stage: usize,
    /// A percentage of the enemies' health.
    pub(in crate::campaign) peril: u16,
    pub(in crate::campaign) seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mission {
    Rout,
    Slay,
    Escort,
    Rescue,
    Hold,
    Survive,
    Boss,
}

impl Mission {
    pub(in crate::campaign) const ORDINARY: [Self; 6] =
        [Self::Rout, Self::Slay, Self::Escort, Self::Rescue, Self::Hold, Self::Survive];

    /// The word for it in JSON and in messages.
    pub(crate) fn id(self) -> &'static str {
        ["rout", "slay", "escort", "rescue", "hold", "survive", "boss"][self as usize]
    }
}

impl Recipe {
    pub(crate) fn band<'a>(&self, rules: &'a Ruleset) -> &'a Band {
        &rules.expedition().bands[self.band]
    }

    pub(super) fn stage(&self, rules: &Ruleset) -> StageRules {
        rules.expedition().stages[self.stage]
    }

    pub(in crate::campaign) fn name(&self) -> String {
        let mut dice = Dice::new(!self.seed);
        tr!(
            "expedition-name",
            first = dice.below(16),
            land = self.land.id(),
            second = dice.below(3)
        )
    }

    pub(in crate::campaign) fn blurb(&self, rules: &Ruleset) -> String {
        let band = self.band(rules);
        tr!(
            "expedition-blurb",
            mission = self.mission.id(),
            band = words::authored(&band.name),
            boss = words::authored(&band.boss.name)
        )
    }
}

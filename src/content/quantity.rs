//! The numbers in files that are not fields with a name of their own.

use std::ops::RangeInclusive;

use crate::locale::{Argument, tr};

#[derive(Clone, Copy)]
pub(crate) enum Quantity {
    Entries,
    Effects,
    PerkEffects,
    PerkBonus,
    Turns,
    Push,
    Pull,
    Blast,
    Rounds,
    Dash,
    Least(Amount),
    Greatest(Amount),
}

/// What a span measures.
#[derive(Clone, Copy)]
pub(crate) enum Amount {
    Damage,
    Healing,
    Bonus,
}

impl Amount {
    pub(super) fn reversed(self, least: i16, greatest: i16) -> String {
        tr!("rules-span-reversed", amount = self.selector(), least, greatest)
    }

    fn selector(self) -> &'static str {
        match self {
            Self::Damage => "damage",
            Self::Healing => "healing",
            Self::Bonus => "bonus",
        }
    }
}

impl Quantity {
    pub(super) fn out_of_range<T: Argument>(self, value: T, range: &RangeInclusive<T>) -> String {
        let (least, most) = (range.start(), range.end());
        match self {
            Self::Entries => tr!("rules-entries-range", value, least, most),
            Self::Effects => tr!("rules-effects-range", value, least, most),
            Self::PerkEffects => tr!("rules-perk-effects-range", value, least, most),
            Self::PerkBonus => tr!("rules-perk-bonus-range", value, least, most),
            Self::Turns => tr!("rules-turns-range", value, least, most),
            Self::Push => tr!("rules-push-range", value, least, most),
            Self::Pull => tr!("rules-pull-range", value, least, most),
            Self::Blast => tr!("rules-blast-range", value, least, most),
            Self::Rounds => tr!("rules-rounds-range", value, least, most),
            Self::Dash => tr!("rules-dash-range", value, least, most),
            Self::Least(it) => tr!("rules-least-range", amount = it.selector(), value, least, most),
            Self::Greatest(it) => {
                tr!("rules-greatest-range", amount = it.selector(), value, least, most)
            }
        }
    }
}

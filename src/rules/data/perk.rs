//! Perks, which change a rule for the one unit that has them. An item is a perk that changes hands.

use serde::{Deserialize, Serialize};

use super::{Ability, Gait, Id, Key, Mobility, Stat, Weapon};

/// The most perks and items that one unit has.
pub(crate) const PERK_LIMIT: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Perk {
    pub(crate) id: Id,
    pub(crate) name: String,
    /// Where an item is carried. Without a slot it is learned.
    pub(crate) slot: Option<KitSlot>,
    /// Those that a camp offers it to. With none listed, it is for all.
    pub(crate) kinds: Vec<Id>,
    pub(crate) effects: Vec<PerkEffect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum KitSlot {
    Weapon,
    Item,
}

/// A file names abilities and weapons by [`Id`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PerkEffect<A = Key<Ability>, W = Key<Weapon>> {
    Bonus(Stat, i16),
    /// Accuracy and attack count in the unit's own attacks, and evasion and defense in those on it.
    When(Circumstance, Stat, i16),
    /// Cancels a circumstance that is against the unit.
    Ignore(Circumstance),
    Grant(A),
    /// The first ability gives way to the second.
    Replace(A, A),
    /// In place of its first weapon.
    Wield(W),
    /// Only for a unit that walks, so that no perk takes its footing away.
    Mobility(Mobility),
    Gait(Gait),
    Vision(u8),
    Fireproof,
    /// Leaving an enemy's reach draws no strike.
    Slippery,
}

/// What can be true of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Circumstance {
    Always,
    Melee,
    Shot,
    Reaction,
    Unseen,
    HighGround,
    Flanking,
    Cover,
    Engaged,
    Screened,
}

impl Circumstance {
    /// Whether it turns on where the attacker stands.
    pub(crate) fn is_positional(self) -> bool {
        matches!(self, Self::HighGround | Self::Flanking) || self.hinders()
    }

    /// Whether it works against the attacker.
    pub(crate) fn hinders(self) -> bool {
        matches!(self, Self::Cover | Self::Engaged | Self::Screened)
    }
}

impl Perk {
    pub(crate) fn is_for(&self, kind: &Id) -> bool {
        self.kinds.is_empty() || self.kinds.contains(kind)
    }
}

impl<A, W> PerkEffect<A, W> {
    /// The same effect with other names for what it refers to, if they all have one.
    pub(crate) fn renamed<B, V>(
        self,
        mut ability: impl FnMut(usize, A) -> Option<B>,
        weapon: impl FnOnce(W) -> Option<V>,
    ) -> Option<PerkEffect<B, V>> {
        Some(match self {
            Self::Bonus(stat, by) => PerkEffect::Bonus(stat, by),
            Self::When(circumstance, stat, by) => PerkEffect::When(circumstance, stat, by),
            Self::Ignore(circumstance) => PerkEffect::Ignore(circumstance),
            Self::Grant(gained) => PerkEffect::Grant(ability(0, gained)?),
            Self::Replace(old, new) => {
                let (old, new) = (ability(0, old), ability(1, new));
                PerkEffect::Replace(old?, new?)
            }
            Self::Wield(held) => PerkEffect::Wield(weapon(held)?),
            Self::Mobility(mobility) => PerkEffect::Mobility(mobility),
            Self::Gait(gait) => PerkEffect::Gait(gait),
            Self::Vision(hexes) => PerkEffect::Vision(hexes),
            Self::Fireproof => PerkEffect::Fireproof,
            Self::Slippery => PerkEffect::Slippery,
        })
    }
}

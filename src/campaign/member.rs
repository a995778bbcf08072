//! One member of a squad: what they have learned, carry, have done and have suffered.

use serde::{Deserialize, Serialize};

use super::random::{self, Purpose};
use crate::{
    level::Placement,
    rules::{Id, Kind, KitSlot, Loadout, Misfit, Perk, Position, Ruleset, Stat, is_default},
};

/// A member's place in the order that they joined in, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct MemberId(pub(crate) usize);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) name: String,
    pub(crate) kind: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) about: String,
    pub(crate) experience: u16,
    pub(crate) perks: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) weapon: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) item: Option<Id>,
    pub(crate) fitness: Fitness,
    /// Since the last rest.
    pub(crate) falls: u8,
    pub(crate) career: Career,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Fitness {
    #[default]
    Fit,
    /// Sits out the next battle.
    Wounded,
    Dead,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Career {
    pub(crate) battles: u32,
    pub(crate) kills: u32,
    pub(crate) dealt: u32,
    pub(crate) healed: u32,
    /// The names of the battles.
    pub(crate) fell_in: Vec<String>,
}

impl Member {
    pub(crate) fn is_alive(&self) -> bool {
        self.fitness != Fitness::Dead
    }

    pub(crate) fn kind<'a>(&self, rules: &'a Ruleset) -> &'a Kind {
        &rules.kinds[rules.kinds.find(&self.kind).expect("a run's kinds were checked")]
    }

    pub(crate) fn level(&self, rules: &Ruleset) -> usize {
        rules.squad().level(self.experience)
    }

    pub(crate) fn slot(&self, slot: KitSlot) -> Option<&Id> {
        match slot {
            KitSlot::Weapon => self.weapon.as_ref(),
            KitSlot::Item => self.item.as_ref(),
        }
    }

    pub(super) fn slot_mut(&mut self, slot: KitSlot) -> &mut Option<Id> {
        match slot {
            KitSlot::Weapon => &mut self.weapon,
            KitSlot::Item => &mut self.item,
        }
    }

    pub(crate) fn kit(&self) -> impl Iterator<Item = &Id> {
        self.weapon.iter().chain(&self.item)
    }

    /// The member as a unit of a level.
    pub(super) fn placed(&self, faction: Id, at: Position, rules: &Ruleset) -> Placement {
        let gained = (self.level(rules) as i32 - 1) * i32::from(rules.squad().health_per_level);
        let health = Stat::Health.bounded(i32::from(self.kind(rules).stats.health) + gained);
        let mut unit = Placement {
            name: self.name.clone(),
            perks: self.perks.iter().chain(self.kit()).cloned().collect(),
            ..Placement::new(self.kind.clone(), faction, at)
        };
        unit.stats.set(Stat::Health as usize, (gained > 0).then_some(health));
        unit
    }

    /// With each perk or item that does not fit, by its place among the perks and then the kit.
    pub(super) fn try_loadout(&self, rules: &Ruleset) -> (Loadout, Vec<(usize, Misfit)>) {
        self.placed(Id::default(), Position::default(), rules).loadout(self.kind(rules), rules)
    }

    pub(crate) fn loadout(&self, rules: &Ruleset) -> Loadout {
        self.try_loadout(rules).0
    }

    /// The two perks that the member is to choose from, or fewer if no level has earned one. What
    /// they carry has no part in it, so the offer stays as it is.
    pub(super) fn perks_on_offer<'a>(
        &self,
        id: MemberId,
        seed: u64,
        rules: &'a Ruleset,
    ) -> Vec<&'a Perk> {
        if !self.is_alive() || self.perks.len() + 1 >= self.level(rules) {
            return Vec::new();
        }
        let bare = Self { weapon: None, item: None, ..self.clone() }.loadout(rules);
        let open = rules.perks.iter().filter(|&(key, perk)| {
            perk.slot.is_none() && perk.is_for(&self.kind) && bare.clone().take(key, rules).is_ok()
        });
        let mut dice = random::dice(seed, Purpose::Perks, [id.0, self.perks.len()]);
        let mut open = random::shuffled(&mut dice, open.map(|(_, perk)| perk));
        // One of the two is of the member's own calling, while there are any.
        let own = open.iter().position(|perk| !perk.kinds.is_empty()).map(|it| open.remove(it));
        own.into_iter().chain(open).take(2).collect()
    }
}

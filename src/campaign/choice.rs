//! What can be decided in camp. The window's buttons and the terminal's lines are the same values.

use std::fmt;

use super::{Fitness, MemberId, Run};
use crate::{
    locale::tr,
    rules::{Id, KitSlot},
    words,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Perk(MemberId, Id),
    /// Puts a member first in line, so that the last of the party stays behind.
    Field(MemberId),
    /// Puts a member last in line, so that the next goes.
    Bench(MemberId),
    Give(MemberId, Id),
    Stow(MemberId, KitSlot),
    /// To the offer at this place, counted from 0.
    March(usize),
}

/// As the terminal reads it.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Perk(member, perk) => write!(f, "perk {} {perk}", member.0),
            Self::Field(member) => write!(f, "field {}", member.0),
            Self::Bench(member) => write!(f, "bench {}", member.0),
            Self::Give(member, item) => write!(f, "give {} {item}", member.0),
            Self::Stow(member, KitSlot::Weapon) => write!(f, "stow {} weapon", member.0),
            Self::Stow(member, KitSlot::Item) => write!(f, "stow {} item", member.0),
            Self::March(offer) => write!(f, "march {}", offer + 1),
        }
    }
}

impl Run {
    /// Why a choice cannot be made now, if it cannot.
    pub(crate) fn check(&self, choice: &Choice) -> Result<(), String> {
        if self.verdict().is_some() {
            return Err(tr!("camp-run-over"));
        } else if self.battle.is_some() {
            return Err(tr!("camp-in-battle"));
        }
        match *choice {
            Choice::Perk(id, ref perk) => self.check_perk(id, perk),
            Choice::Field(id) => self.check_fit(id),
            Choice::Bench(id) => {
                self.check_fit(id)?;
                let fewest = self.offers.iter().map(|offer| offer.places).min().unwrap_or(0);
                let has_spare = self.squad.fit().count() > fewest;
                has_spare.then_some(()).ok_or_else(|| tr!("camp-nobody-spare"))
            }
            Choice::Give(id, ref item) => self
                .name_of(id)
                .and_then(|_| self.squad.check_give(id, item, self.rules()))
                .map(drop),
            Choice::Stow(id, slot) => {
                let member = self.name_of(id)?;
                self.squad[id]
                    .slot(slot)
                    .map(drop)
                    .ok_or_else(|| tr!("camp-nothing-to-stow", member))
            }
            Choice::March(offer) if offer >= self.offers.len() => {
                Err(tr!("camp-no-such-offer", count = self.offers.len()))
            }
            Choice::March(_) => match self.next_to_learn() {
                Some(id) => {
                    Err(tr!("camp-perk-first", member = words::authored(&self.squad[id].name)))
                }
                None => Ok(()),
            },
        }
    }

    /// A refused choice changes nothing.
    pub(crate) fn choose(&mut self, choice: &Choice) -> Result<(), String> {
        self.check(choice)?;
        let rules = self.mods.rules.clone();
        match *choice {
            Choice::Perk(id, ref perk) => self.squad.learn(id, perk.clone(), &rules),
            Choice::Field(id) => self.squad.requeue(id, true),
            Choice::Bench(id) => self.squad.requeue(id, false),
            Choice::Give(id, ref item) => self.squad.give(id, item, &rules)?,
            Choice::Stow(id, slot) => self.squad.stow(id, slot),
            Choice::March(offer) => self.march(offer)?,
        }
        Ok(())
    }

    /// Of a living member.
    fn name_of(&self, id: MemberId) -> Result<String, String> {
        match self.squad.members.get(id.0) {
            Some(member) if member.is_alive() => Ok(words::authored(&member.name)),
            Some(member) => Err(tr!("camp-dead", member = words::authored(&member.name))),
            None => Err(tr!("camp-no-such-member", number = id.0)),
        }
    }

    fn check_fit(&self, id: MemberId) -> Result<(), String> {
        let member = self.name_of(id)?;
        (self.squad[id].fitness == Fitness::Fit)
            .then_some(())
            .ok_or_else(|| tr!("camp-wounded", member))
    }

    fn check_perk(&self, id: MemberId, wanted: &Id) -> Result<(), String> {
        let (member, offered) = (self.name_of(id)?, self.perks_on_offer(id));
        match &offered[..] {
            [] => Err(tr!("camp-no-perk-due", member)),
            _ if offered.iter().any(|perk| perk.id == *wanted) => Ok(()),
            _ => {
                let perks = words::list(offered.iter().map(|perk| format!("`{}`", perk.id)));
                Err(tr!("camp-perk-not-offered", member, perks))
            }
        }
    }

    /// The first member who has a perk to choose.
    pub(crate) fn next_to_learn(&self) -> Option<MemberId> {
        self.squad.living().map(|it| it.0).find(|&id| !self.perks_on_offer(id).is_empty())
    }

    /// Every choice that can be made and would change something.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let places = || self.offers.iter().map(|offer| offer.places);
        let [sure, possible] =
            [places().min(), places().max()].map(|it| self.squad.party(it.unwrap_or(0)));
        let mut kit: Vec<_> = self.squad.kit().map(|it| it.0).collect();
        kit.sort();
        kit.dedup();
        let mut choices = Vec::new();
        for (id, _) in self.squad.living() {
            choices
                .extend(self.perks_on_offer(id).iter().map(|it| Choice::Perk(id, it.id.clone())));
            choices.extend((!sure.contains(&id)).then_some(Choice::Field(id)));
            choices.extend(possible.contains(&id).then_some(Choice::Bench(id)));
            choices.extend(kit.iter().map(|&item| Choice::Give(id, item.clone())));
            choices.extend([KitSlot::Weapon, KitSlot::Item].map(|slot| Choice::Stow(id, slot)));
        }
        choices.extend((0..self.offers.len()).map(Choice::March));
        choices.retain(|choice| self.check(choice).is_ok());
        choices
    }

    /// A perk that is due, then kit for an empty hand among those who go, and then the march.
    pub(crate) fn suggested(&self, offer: usize) -> Option<Choice> {
        let party = self.squad.party(self.offers.get(offer)?.places);
        let perk =
            self.next_to_learn().map(|id| Choice::Perk(id, self.perks_on_offer(id)[0].id.clone()));
        let is_idle = |holder: Option<MemberId>| holder.is_none_or(|id| !party.contains(&id));
        let gift = || {
            self.squad.kit().filter(|it| is_idle(it.1)).find_map(|(item, _)| {
                // A gift is taken from the first who has one, and must not go round in a circle.
                self.squad.kit().find(|it| it.0 == item).filter(|it| is_idle(it.1))?;
                let has_room = |&&id: &&MemberId| {
                    let slot = self.squad.check_give(id, item, self.rules());
                    slot.is_ok_and(|slot| self.squad[id].slot(slot).is_none())
                };
                party.iter().find(has_room).map(|&id| Choice::Give(id, item.clone()))
            })
        };
        Some(perk.or_else(gift).unwrap_or(Choice::March(offer))).filter(|_| self.battle.is_none())
    }

    /// Takes the suggestions, all but the march to an offer.
    pub(crate) fn prepare_for(&mut self, offer: usize) {
        while let Some(choice) = self.suggested(offer).filter(|it| !matches!(it, Choice::March(_)))
        {
            self.choose(&choice).expect("only what can be chosen is suggested");
        }
    }
}

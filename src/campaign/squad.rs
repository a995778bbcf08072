//! The members of a run, who of them goes, and the kit that they share.

use serde::{Deserialize, Serialize};

use super::{
    Fitness, Member, MemberId, Recruit,
    random::{self, Purpose},
};
use crate::{
    locale::tr,
    rules::{Id, KitSlot, Ruleset},
    words,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Squad {
    /// The dead stay, for their deeds.
    pub(super) members: Vec<Member>,
    /// Everyone, in the order that they are picked for a battle.
    pub(super) lineup: Vec<MemberId>,
    /// The kit that nobody carries.
    #[serde(default)]
    pub(super) stash: Vec<Id>,
}

impl std::ops::Index<MemberId> for Squad {
    type Output = Member;

    fn index(&self, id: MemberId) -> &Member {
        &self.members[id.0]
    }
}

impl Squad {
    pub(crate) fn all(&self) -> impl Iterator<Item = (MemberId, &Member)> + Clone {
        (0..).map(MemberId).zip(&self.members)
    }

    pub(crate) fn living(&self) -> impl Iterator<Item = (MemberId, &Member)> + Clone {
        self.all().filter(|(_, member)| member.is_alive())
    }

    pub(crate) fn stash(&self) -> &[Id] {
        &self.stash
    }

    /// In the order that they are picked in.
    pub(super) fn fit(&self) -> impl Iterator<Item = MemberId> {
        self.lineup.iter().copied().filter(|&id| self[id].fitness == Fitness::Fit)
    }

    /// Those who go to a battle with so many places.
    pub(crate) fn party(&self, places: usize) -> Vec<MemberId> {
        self.fit().take(places).collect()
    }

    pub(super) fn named(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| Id::new(&member.name) == Id::new(name))
    }

    /// The mean of the living, rounded.
    pub(super) fn level(&self, rules: &Ruleset) -> usize {
        let (count, sum) =
            (self.living().count(), self.living().map(|it| it.1.level(rules)).sum::<usize>());
        (2 * sum + count).checked_div(2 * count).unwrap_or(1)
    }

    /// One with no name gets one that neither a member has nor `is_taken`.
    pub(super) fn enlist(
        &mut self,
        recruit: &Recruit,
        level: usize,
        (seed, rules): (u64, &Ruleset),
        is_taken: impl Fn(&str) -> bool,
    ) -> MemberId {
        let id = MemberId(self.members.len());
        let mut dice = random::dice(seed, Purpose::Recruit, [id.0, 0]);
        let names = random::shuffled(&mut dice, &rules.squad().names);
        let numbered = (2..).map(|number| words::numbered(names[0], number));
        let mut spare = names.iter().map(|name| name.trim().to_owned()).chain(numbered);
        let name = match recruit.name.trim() {
            "" => spare.find(|name| self.named(name).is_none() && !is_taken(name)),
            name => Some(name.into()),
        };
        self.members.push(Member {
            name: name.unwrap_or_default(),
            kind: recruit.kind.clone(),
            about: recruit.about.clone(),
            experience: rules.squad().start_of(level).unwrap_or(0),
            ..Member::default()
        });
        self.lineup.push(id);
        id
    }

    /// Puts a member first in line, or else last.
    pub(super) fn requeue(&mut self, id: MemberId, is_first: bool) {
        self.lineup.retain(|&other| other != id);
        self.lineup.insert(if is_first { 0 } else { self.lineup.len() }, id);
    }

    /// Kit that the perk leaves no room for goes back to the stash.
    pub(super) fn learn(&mut self, id: MemberId, perk: Id, rules: &Ruleset) {
        let kit: Vec<_> = self[id].kit().cloned().collect();
        self.strip(id);
        self.members[id.0].perks.push(perk);
        for item in kit {
            self.give(id, &item, rules).ok();
        }
    }

    pub(super) fn strip(&mut self, id: MemberId) {
        [KitSlot::Weapon, KitSlot::Item].into_iter().for_each(|slot| self.stow(id, slot));
    }

    pub(super) fn stow(&mut self, id: MemberId, slot: KitSlot) {
        self.stash.extend(self.members[id.0].slot_mut(slot).take());
    }

    /// Every piece of kit that the squad has, each with whoever carries it.
    pub(crate) fn kit(&self) -> impl Iterator<Item = (&Id, Option<MemberId>)> {
        let carried = self.all().flat_map(|(id, it)| it.kit().map(move |item| (item, Some(id))));
        self.stash.iter().map(|item| (item, None)).chain(carried)
    }

    /// Where a member would carry an item, or why they cannot.
    pub(crate) fn check_give(
        &self,
        id: MemberId,
        item: &Id,
        rules: &Ruleset,
    ) -> Result<KitSlot, String> {
        let perk = rules.perk(item).filter(|_| self.kit().any(|it| it.0 == item));
        let Some((perk, slot)) = perk.and_then(|perk| Some((perk, perk.slot?))) else {
            return Err(tr!("camp-no-such-item", item));
        };
        let (mut member, name) = (self[id].clone(), words::name(perk));
        if member.slot_mut(slot).replace(item.clone()).as_ref() == Some(item) {
            return Err(tr!(
                "camp-carries-already",
                member = words::authored(&member.name),
                item = name
            ));
        } else if !perk.is_for(&member.kind) {
            let kind = words::name_in_sentence(member.kind(rules));
            return Err(tr!("camp-not-for-kind", item = name, kind));
        }
        match member.try_loadout(rules).1.first() {
            Some(&(_, misfit)) => {
                Err(words::misfit(rules, &words::authored(&member.name), item, misfit))
            }
            None => Ok(slot),
        }
    }

    /// It comes from the stash, or else from whoever carries it.
    pub(super) fn give(&mut self, id: MemberId, item: &Id, rules: &Ruleset) -> Result<(), String> {
        let slot = self.check_give(id, item, rules)?;
        let holder = self.kit().find(|it| it.0 == item).and_then(|it| it.1);
        holder.into_iter().chain([id]).for_each(|member| self.stow(member, slot));
        let stowed = self.stash.iter().position(|it| it == item);
        *self.members[id.0].slot_mut(slot) = stowed.map(|index| self.stash.remove(index));
        Ok(())
    }
}

//! Ends a run's battle: experience, wounds, deaths, rewards and recruits.

use super::{Debrief, Engagement, Fate, Fitness, Part, Recruit, Reward, Run, run::Step};
use crate::{
    record::Deeds,
    rules::{Battle, Presence, UnitId},
    session::first_person,
    words,
};

impl Run {
    /// Ends the battle as it stands, and makes camp. One that is not over is given up. A defeat
    /// ends an expedition, and leaves a campaign's squad as it was before it marched.
    pub(crate) fn conclude(&mut self) {
        let Some(Engagement { offer, record, .. }) = self.battle.take() else { return };
        let (battle, offer) = (record.battle(), self.offers[offer].clone());
        let team = first_person(&record.start().scenario.factions).map(|faction| faction.team);
        let won = battle.outcome().is_some_and(|outcome| outcome.winner() == team);
        let mut debrief = Debrief {
            name: offer.name.clone(),
            won,
            rounds: battle.round(),
            outcome: battle.outcome().map(|outcome| words::outcome_text(battle, outcome)),
            side_goals: team.map(|team| words::side_goals(battle, team)).unwrap_or_default(),
            parts: self.parts(battle, &Deeds::in_battle(&record), offer.places),
            ..Debrief::default()
        };
        if won || self.campaign.is_none() {
            debrief.parts.iter().for_each(|part| self.add_to_career(part, &offer.name));
            self.path.push(Step { id: offer.id.clone(), name: offer.name, won });
        }
        self.tries = if won { 0 } else { self.tries.saturating_add(1) };
        if won {
            let met = debrief.side_goals.iter().filter(|goal| goal.1).count();
            self.settle(&mut debrief.parts, met as u16);
            let has_all = met > 0 && met == debrief.side_goals.len();
            let rewards = offer.rewards.iter().chain(offer.side_rewards.iter().filter(|_| has_all));
            debrief.rewards = rewards.filter_map(|reward| self.grant(reward)).collect();
            let chapter = self.campaign.as_ref().and_then(|it| it.spec.chapter(&offer.id));
            debrief.epilogue = chapter.map(|it| it.epilogue.clone()).unwrap_or_default();
        }
        debrief.volunteers = self.make_camp();
        self.debrief = Some(debrief);
    }

    /// The party are the first of the battle's units.
    fn parts(&self, battle: &Battle, deeds: &[Deeds], places: usize) -> Vec<Part> {
        let part = |((member, unit), deeds): ((_, UnitId), &Deeds)| {
            let fate = match battle.unit(unit) {
                state if state.presence == Presence::Dead => Fate::Fell,
                state if state.presence == Presence::Gone && state.fleeing => Fate::Fled,
                _ => Fate::Stood,
            };
            let [kills, dealt, taken, healed] =
                [deeds.kills, deeds.dealt, deeds.taken, deeds.healed].map(|it| it as u32);
            Part { member, fate, kills, dealt, taken, healed, experience: 0, levelled: false }
        };
        self.squad.party(places).into_iter().zip(battle.roster()).zip(deeds).map(part).collect()
    }

    fn add_to_career(&mut self, part: &Part, battle: &str) {
        let career = &mut self.squad.members[part.member.0].career;
        career.battles = career.battles.saturating_add(1);
        career.kills = career.kills.saturating_add(part.kills);
        career.dealt = career.dealt.saturating_add(part.dealt);
        career.healed = career.healed.saturating_add(part.healed);
        career.fell_in.extend((part.fate == Fate::Fell).then(|| battle.into()));
    }

    /// Those who sat the battle out are well again, and those who fell in it pay for that.
    fn settle(&mut self, parts: &mut [Part], side_goals: u16) {
        let rules = self.mods.rules.clone();
        let earned = rules.squad().for_battle + side_goals * rules.squad().for_side_goal;
        self.heal_wounds();
        for part in parts.iter_mut().filter(|part| part.fate != Fate::Fled) {
            if part.fate == Fate::Fell && self.is_at_risk(part.member) {
                part.fate = Fate::Died;
                self.squad.members[part.member.0].fitness = Fitness::Dead;
                self.squad.strip(part.member);
                continue;
            }
            let member = &mut self.squad.members[part.member.0];
            if part.fate == Fate::Fell {
                (part.fate, member.fitness) = (Fate::Wounded, Fitness::Wounded);
                member.falls = member.falls.saturating_add(1);
            }
            let level = member.level(&rules);
            member.experience = member.experience.saturating_add(earned);
            (part.experience, part.levelled) = (earned, member.level(&rules) > level);
        }
    }

    fn heal_wounds(&mut self) {
        for member in self.squad.members.iter_mut().filter(|it| it.is_alive()) {
            member.fitness = Fitness::Fit;
        }
    }

    /// Returns the reward as it turned out, with a recruit's name. Nobody joins twice.
    fn grant(&mut self, reward: &Reward) -> Option<Reward> {
        let living = self.squad.members.iter_mut().filter(|it| it.is_alive());
        match *reward {
            Reward::Item(ref item) => self.squad.stash.push(item.clone()),
            Reward::Experience(gained) => {
                living.for_each(|it| it.experience = it.experience.saturating_add(gained));
            }
            Reward::Rest => living.for_each(|it| (it.fitness, it.falls) = (Fitness::Fit, 0)),
            Reward::Recruit { .. } => {
                let recruit = reward.recruit().filter(|it| self.squad.named(&it.name).is_none())?;
                let id = self.enlist(&recruit, self.squad.level(self.rules()));
                return Some(Recruit { name: self.squad[id].name.clone(), ..recruit }.into());
            }
        }
        Some(reward.clone())
    }
}

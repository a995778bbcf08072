//! One squad's way through a campaign or an expedition.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Campaign, Debrief, MemberId, Offer, Recruit, expedition,
    expedition_offers::expedition_offers,
    places::Places,
    random::{self, Purpose},
    squad::Squad,
};
use crate::{
    content::Mods,
    level::{Level, Strength},
    locale::{Translation, tr},
    record::Record,
    rules::{Control, Id, Luck, Perk, Ruleset, Skill},
    session::Deployment,
};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) seed: u64,
    pub(crate) options: Options,
    pub(super) mods: Mods,
    /// `None` for an expedition.
    pub(super) campaign: Option<Arc<Campaign>>,
    pub(super) squad: Squad,
    /// The victories, and the defeat that ended an expedition.
    pub(super) path: Vec<Step>,
    /// Defeats since the last victory.
    pub(super) tries: u16,
    pub(super) offers: Vec<Offer>,
    pub(super) battle: Option<Engagement>,
    /// Of the last battle, until it has been read.
    pub(crate) debrief: Option<Debrief>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options {
    /// The opponent's skill, which also sets the enemies' health.
    pub(crate) difficulty: Skill,
    /// Whether a fall can kill.
    pub(crate) deaths: bool,
    pub(crate) luck: Luck,
}

impl Default for Options {
    fn default() -> Self {
        Self { difficulty: Skill::Normal, deaths: true, luck: Luck::Dice }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) won: bool,
}

/// A battle that has been marched to, and is not yet concluded.
#[derive(Clone, Debug)]
pub(crate) struct Engagement {
    pub(crate) offer: usize,
    pub(crate) level: Level,
    /// It has not begun while the squad deploys.
    pub(crate) record: Record,
}

impl Run {
    pub(crate) fn of_campaign(campaign: Arc<Campaign>, seed: u64, options: Options) -> Self {
        let (mods, squad) = (campaign.mods.clone(), campaign.spec.squad.clone());
        Self::begin(mods, Some(campaign), &squad, seed, options)
    }

    pub(crate) fn expedition(mods: Mods, seed: u64, options: Options) -> Self {
        let squad = expedition::first_squad(seed, &mods.rules);
        Self::begin(mods, None, &squad, seed, options)
    }

    fn begin(
        mods: Mods,
        campaign: Option<Arc<Campaign>>,
        founders: &[Recruit],
        seed: u64,
        options: Options,
    ) -> Self {
        let (squad, path, tries, offers, battle, debrief) = Default::default();

        let mut run =
            Self { seed, options, mods, campaign, squad, path, tries, offers, battle, debrief };
        founders.iter().for_each(|recruit| _ = run.enlist(recruit, 1));
        run.make_camp();
        run
    }

    pub(crate) fn mods(&self) -> &Mods {
        &self.mods
    }

    pub(crate) fn translations(&self) -> Vec<Arc<Translation>> {
        let own = self.campaign.iter().flat_map(|it| it.translations());
        self.mods.translations().into_iter().chain(own).collect()
    }

    pub(crate) fn rules(&self) -> &Ruleset {
        &self.mods.rules
    }

    pub(crate) fn campaign(&self) -> Option<&Arc<Campaign>> {
        self.campaign.as_ref()
    }

    pub(crate) fn squad(&self) -> &Squad {
        &self.squad
    }

    pub(crate) fn path(&self) -> &[Step] {
        &self.path
    }

    pub(crate) fn tries(&self) -> u16 {
        self.tries
    }

    /// None once the run is over.
    pub(crate) fn offers(&self) -> &[Offer] {
        &self.offers
    }

    pub(crate) fn battle(&self) -> Option<&Engagement> {
        self.battle.as_ref()
    }

    /// Whether it was won, once it is over.
    pub(crate) fn verdict(&self) -> Option<bool> {
        self.path.last().filter(|_| self.offers.is_empty()).map(|last| last.won)
    }

    /// The most battles that it can have, by the path taken so far.
    pub(crate) fn length(&self) -> usize {
        match &self.campaign {
            Some(campaign) => {
                self.path.len() + campaign.spec.longest_from(self.path.last().map(|it| &it.id))
            }
            None => self.rules().expedition().stages.len(),
        }
    }

    pub(crate) fn perks_on_offer(&self, member: MemberId) -> Vec<&Perk> {
        self.squad[member].perks_on_offer(member, self.seed, self.rules())
    }

    /// Whether a member's next fall would kill them.
    pub(crate) fn is_at_risk(&self, member: MemberId) -> bool {
        self.options.deaths && self.squad[member].falls >= self.rules().squad().fatal_fall - 1
    }

    /// The enemies' health at this difficulty, as a percentage.
    pub(crate) fn enemy_health(&self) -> u16 {
        <[u16; 3]>::from(self.rules().squad().enemy_health)[self.options.difficulty as usize]
    }

    pub(super) fn enlist(&mut self, recruit: &Recruit, level: usize) -> MemberId {
        let (campaign, rules) = (&self.campaign, &*self.mods.rules);
        let is_taken = |name: &str| match campaign {
            Some(campaign) => campaign.has_name(name),
            None => expedition::has_name(name, rules),
        };
        self.squad.enlist(recruit, level, (self.seed, rules), is_taken)
    }

    pub(super) fn find_offers(&self) -> Vec<Offer> {
        match (&self.campaign, self.path.last()) {
            (_, Some(last)) if !last.won => Vec::new(),
            (Some(campaign), last) => campaign.offers_after(last.map(|step| &step.id)),
            (None, _) => expedition_offers(self.seed, self.path.len(), &self.mods),
        }
    }

    /// Finds where the squad can go next. Volunteers join until it can fill any of those battles'
    /// places and has someone to spare, and they are returned.
    pub(super) fn make_camp(&mut self) -> Vec<MemberId> {
        self.offers = self.find_offers();
        let Some(places) = self.offers.iter().map(|offer| offer.places).max() else {
            return Vec::new();
        };
        let (level, mut joined) = (self.squad.level(self.rules()).max(2) - 1, Vec::new());
        while self.squad.fit().count() < places || self.squad.living().count() <= places {
            joined.push(self.enlist(&Recruit::of_kind(self.wanted_kind()), level));
        }
        joined
    }

    /// One of those that the squad has the fewest of.
    fn wanted_kind(&self) -> Id {
        let kinds = match &self.campaign {
            Some(campaign) => campaign.spec.volunteers(),
            None => self.rules().expedition().squad.concat(),
        };
        let mut dice = random::dice(self.seed, Purpose::Recruit, [self.squad.members.len(), 1]);
        let count = |kind: &Id| self.squad.living().filter(|it| it.1.kind == *kind).count();
        let kinds = random::shuffled(&mut dice, kinds);
        kinds.into_iter().min_by_key(count).expect("a run has some kinds to recruit")
    }

    /// An offer's level as it would be fought now: with the party in it, at the run's difficulty.
    pub(crate) fn prospect(&self, offer: &Offer) -> Result<Level, String> {
        let places = Places::of(offer.level()?).expect("the level was checked");
        let team = places.faction.team;
        let mut level = places.fill(&self.squad, &self.squad.party(offer.places));
        level.spec =
            level.with_enemies_at(team, Strength { health: self.enemy_health().into(), attack: 0 });
        for enemy in level.spec.factions.iter_mut().filter(|it| it.team != team) {
            // A level for two people is played against the computer.
            if enemy.control == Control::Human {
                enemy.control = Control::Ai;
            }
            if self.options.difficulty != Skill::Normal {
                enemy.skill = self.options.difficulty;
            }
        }
        let error = level.errors().into_iter().next();
        error.map_or(Ok(level), |it| Err(tr!("camp-unplayable", cause = it.problem.message)))
    }

    pub(super) fn march(&mut self, offer: usize) -> Result<(), String> {
        let level = self.prospect(&self.offers[offer])?;
        let mut dice =
            random::dice(self.seed, Purpose::Battle, [self.path.len(), self.tries.into()]);
        let start = level.set_up_unchecked(dice.below(1_000_000) as u64, self.options.luck);
        let record = Deployment::first_record(&level, start);
        (self.battle, self.debrief) = (Some(Engagement { offer, level, record }), None);
        Ok(())
    }

    /// Takes note of how the battle stands. The level changes as the squad deploys.
    pub(crate) fn follow(&mut self, level: &Level, record: &Record) {
        if let Some(battle) = &mut self.battle {
            (battle.level, battle.record) = (level.clone(), record.clone());
        }
    }

    /// Goes back to camp at no cost, unless the battle has begun. Returns whether it did.
    pub(crate) fn withdraw(&mut self) -> bool {
        self.battle.take_if(|battle| !battle.record.battle().has_begun()).is_some()
    }
}

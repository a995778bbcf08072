//! The file of a run. It holds its own rules and every level of its campaign, and so stands alone.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::Deserialize;

use super::{
    Campaign, CampaignSpec, Debrief, Engagement, Member, MemberId, Options, Reward, Run, file,
    run::Step, squad::Squad,
};
use crate::{
    content::{Checker, Mods, SavedRules},
    files::{
        Document, FileKind, Kept, LoadError, Place, Problem, Source, field, list, nested, printable,
    },
    level::{LIST_LIMITS, LevelFile},
    locale::tr,
    record::{Moment, SAVE_VERSION, SavedBattle, write_save},
    rules::{Id, KitSlot, PERK_LIMIT, Ruleset},
};

/// More than any run can gather, since each battle brings only a few.
const MEMBER_LIMIT: usize = 5000;

#[derive(Deserialize)]
struct RunFile {
    version: u32,

    last_played: Moment,
    seed: u64,
    options: Options,
    #[serde(default)]
    path: Vec<Step>,
    tries: u16,
    squad: Squad,
    debrief: Option<Debrief>,
    rules: SavedRules,
    #[serde(default)]
    mods: Vec<Id>,
    #[serde(default)]
    mod_folders: Vec<PathBuf>,
    campaign: Option<CampaignSpec>,
    /// One for each of the campaign's battles.
    #[serde(default)]
    levels: Vec<LevelFile>,
    #[serde(default)]
    offer: usize,
    battle: Option<SavedBattle>,
}

impl Run {
    pub(crate) fn open(path: &Path, mods: &Mods) -> Result<Self, LoadError> {
        Self::read(Source::read(path)?, &mods.near(path)).map(|(run, _)| run)
    }

    /// With the time that it was saved at. `mods` lend their models and sounds, but no rules.
    pub(crate) fn read(source: Source, mods: &Mods) -> Result<(Self, Timestamp), LoadError> {
        let is_run = source.kind() == Some(FileKind::Run);
        source.require_version(SAVE_VERSION)?;
        let limits =
            [&LIST_LIMITS[..4], &[("members", MEMBER_LIMIT), ("levels", file::BATTLE_LIMIT)]];
        let mut document = Document::parse(source, &limits.concat())?;
        if !is_run {
            return Err(LoadError::about(&document.source().name, tr!("run-not-a-run")));
        }
        let file: RunFile = document.decode()?;
        let saved = file.last_played.0;
        let run = file.build(mods).map_err(|problems| document.report(problems))?;
        document.require(Vec::new()).map(|()| (run, saved))
    }

    pub(crate) fn to_ron(&self) -> String {
        let squad = &self.squad;
        let squad = list("members", &squad.members)
            + &field("lineup", &squad.lineup)
            + &field("stash", &squad.stash);
        let battle = self.battle.as_ref().map(|Engagement { offer, level, record }| {
            field("offer", offer) + &nested("battle", &SavedBattle::write(level, record, ""))
        });
        [
            "Run(\n".into(),
            field("version", &SAVE_VERSION),
            field("last_played", &format!("{:.3}", Timestamp::now())),
            field("seed", &self.seed),
            field("options", &self.options),
            list("path", &self.path),
            field("tries", &self.tries),
            nested("squad", &squad),
            self.debrief.iter().map(|debrief| field("debrief", debrief)).collect(),
            nested("rules", &SavedRules::write(self.rules())),
            list("mods", self.mods.on().iter().map(|it| &it.id)),
            list("mod_folders", self.mods.folders()),
            self.campaign.iter().map(|campaign| campaign.saved_fields()).collect(),
            battle.unwrap_or_default(),
            ")\n".into(),
        ]
        .concat()
    }

    /// Replaces the file whole, or leaves it as it was.
    pub(crate) fn write(&self, path: &Path) -> Result<Option<Kept>, String> {
        write_save(path, &self.to_ron())
    }
}

impl RunFile {
    fn build(self, mods: &Mods) -> Result<Run, Vec<Problem>> {
        let Self { seed, options, path, tries, squad, debrief, .. } = self;
        let rules = self.rules.build().map_err(|it| Place::of("rules").holding(it))?;
        let mut checker = Checker::default();
        checker.field(&Place::default(), "version", self.version, 2..=SAVE_VERSION);
        for (field, is_there) in
            [("squad", rules.squad.is_some()), ("expedition", rules.expedition.is_some())]
        {
            if !is_there {
                checker.error(&Place::of("rules"), tr!("value-missing-field", field));
            }
        }
        checker.finish()?;
        let mods =
            mods.with_saved_rules(rules, &self.mods[..self.mods.len().min(100)], &self.mod_folders);
        let campaign = self.campaign.map(|spec| Campaign::from_save(spec, self.levels, &mods));
        let (campaign, offers, battle) = (campaign.transpose()?.map(Into::into), Vec::new(), None);
        let mut run =
            Run { seed, options, mods, campaign, squad, path, tries, offers, battle, debrief };
        run.check_saved(&mut checker);
        checker.finish()?;
        run.offers = run.find_offers();
        if run.offers.iter().any(|offer| run.squad.fit().count() < offer.places) {
            return Err(vec![Place::of("squad").error(tr!("run-too-few"))]);
        }
        if let Some(battle) = self.battle {
            let built = battle.build(run.mods.clone(), self.version);
            let (level, record) = built.map_err(|it| Place::of("battle").holding(it))?;
            run.battle = Some(Engagement { offer: self.offer, level, record });
            run.check_battle().map_err(|problem| vec![problem])?;
        }
        Ok(run)
    }
}

impl Run {
    fn check_saved(&self, checker: &mut Checker) {
        let (place, rules, Squad { members, lineup, stash }) =
            (Place::of("squad"), self.rules(), &self.squad);
        checker.length(&place, "members", members.len(), 1..=MEMBER_LIMIT);
        let mut names = BTreeSet::new();
        for (index, member) in members.iter().enumerate() {
            let place = place.field("members").item(index);
            check_member(checker, &place, member, rules);
            if !names.insert(Id::new(&member.name)) {
                checker.error(&place.field("name"), tr!("campaign-same-name", name = member.name));
            }
        }
        let mut listed: Vec<_> = lineup.iter().map(|id| id.0).collect();
        listed.sort();
        if !listed.into_iter().eq(0..members.len()) {
            checker.error(&place.field("lineup"), tr!("run-bad-lineup"));
        }
        for (index, item) in stash.iter().enumerate() {
            file::check_reward(
                checker,
                &place.field("stash").item(index),
                &Reward::Item(item.clone()),
                rules,
            );
        }
        if let Some(index) = (0..self.path.len()).find(|&index| !self.can_have_come_to(index)) {
            checker.error(&Place::of("path").item(index), tr!("run-bad-path"));
        }
        if let Some(debrief) = &self.debrief {
            let mut named = debrief.parts.iter().map(|it| &it.member).chain(&debrief.volunteers);
            if let Some(MemberId(number)) = named.find(|id| id.0 >= members.len()) {
                checker.error(&Place::of("debrief"), tr!("camp-no-such-member", number));
            }
            for reward in &debrief.rewards {
                file::check_reward(checker, &Place::of("debrief").field("rewards"), reward, rules);
            }
        }
    }

    fn can_have_come_to(&self, index: usize) -> bool {
        let (last, step) = (index.checked_sub(1).map(|last| &self.path[last]), &self.path[index]);
        match &self.campaign {
            Some(campaign) => {
                step.won && campaign.spec.after(last.map(|it| &it.id)).contains(&step.id)
            }
            None => last.is_none_or(|last| last.won) && index < self.length(),
        }
    }

    /// The party must be the first of its units, since that is how their fates are found.
    fn check_battle(&self) -> Result<(), Problem> {
        let Some(Engagement { offer, level, .. }) = &self.battle else { return Ok(()) };
        let offer = self
            .offers
            .get(*offer)
            .ok_or_else(|| Place::of("offer").error(tr!("run-bad-offer")))?;
        let party = self.squad.party(offer.places).into_iter().map(|id| &self.squad[id].name);
        let is_party = party.eq(level.spec.units.iter().take(offer.places).map(|unit| &unit.name));
        is_party.then_some(()).ok_or_else(|| Place::of("battle").error(tr!("run-other-party")))
    }
}

fn check_member(checker: &mut Checker, place: &Place, member: &Member, rules: &Ruleset) {
    if member.name.trim().is_empty() || printable(&member.name) != member.name {
        checker.required_name(&place.field("name"), &member.name);
    }
    checker.length(place, "perks", member.perks.len(), 0..=PERK_LIMIT - 2);
    let perks = member
        .perks
        .iter()
        .enumerate()
        .map(|(index, id)| (place.field("perks").item(index), id, None));
    let kit = [("weapon", KitSlot::Weapon), ("item", KitSlot::Item)].into_iter();
    let kit =
        kit.filter_map(|(field, slot)| Some((place.field(field), member.slot(slot)?, Some(slot))));
    let all: Vec<_> = perks.take(PERK_LIMIT).chain(kit).collect();
    for (place, id, slot) in &all {
        if checker.find(place, id, &rules.perks).is_some_and(|key| rules.perks[key].slot != *slot) {
            checker.error(place, tr!("run-wrong-slot", id));
        }
    }
    if checker.find(&place.field("kind"), &member.kind, &rules.kinds).is_some() {
        for (index, misfit) in member.try_loadout(rules).1 {
            checker.error(
                &all[index].0,
                crate::words::misfit(rules, &member.name, all[index].1, misfit),
            );
        }
    }
}

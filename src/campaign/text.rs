//! A run in words, shared by the window and the terminal so that both say the same.

use super::{Debrief, Fate, Fitness, MemberId, Offer, Reward, Run, debrief::Part};
use crate::{
    files::printable,
    level::Placement,
    locale::tr,
    rules::{Control, Id, Luck, Ruleset, Team, UnitId},
    session::first_person,
    words,
};

impl Reward {
    pub(crate) fn name(&self, rules: &Ruleset) -> String {
        match self {
            Self::Item(id) => rules.perk(id).map_or_else(|| words::spoken_id(id), words::name),
            Self::Recruit { name, kind, .. } => {
                let found =
                    rules.kinds.find(kind).map(|key| words::name_in_sentence(&rules.kinds[key]));
                let kind = found.unwrap_or_else(|| words::spoken_id(kind));
                match name.trim() {
                    "" => tr!("reward-recruit", kind),
                    name => tr!("reward-named-recruit", name = words::authored(name), kind),
                }
            }
            Self::Experience(gained) => tr!("reward-experience", gained),
            Self::Rest => tr!("reward-rest"),
        }
    }

    /// Its name, and all that it does.
    pub(crate) fn text(&self, rules: &Ruleset) -> String {
        tr!(
            "perk-with-facts",
            perk = self.name(rules),
            facts = self.facts(rules).join(&tr!("sentence-separator"))
        )
    }

    /// What it does, a fact to a line.
    pub(crate) fn facts(&self, rules: &Ruleset) -> Vec<String> {
        match self {
            Self::Item(id) => rules.perk(id).map_or(Vec::new(), |item| {
                let kinds = item.kinds.iter().filter_map(|id| rules.kinds.find(id));
                let kinds =
                    words::list(kinds.map(|key| words::name_in_sentence(&rules.kinds[key])));
                let owners = (!kinds.is_empty()).then(|| tr!("reward-item-for", kinds));
                words::perk_facts(rules, item, 0).into_iter().chain(owners).collect()
            }),
            Self::Recruit { about, .. } if !about.is_empty() => vec![words::authored(about)],
            Self::Recruit { .. } => vec![tr!("reward-recruit-meaning")],
            Self::Experience(_) => vec![tr!("reward-experience-meaning")],
            Self::Rest => vec![tr!("reward-rest-meaning")],
        }
    }
}

/// What can be told of a battle from camp.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scouting {
    /// What wins it, and then its side goals.
    pub(crate) goals: Vec<String>,
    /// Each kind, with a line about the unit.
    pub(crate) enemies: Vec<(Id, String)>,
    pub(crate) is_fogged: bool,
}

/// An author's text, a paragraph to a line.
pub(crate) fn paragraphs(text: &str) -> Vec<String> {
    text.lines().map(|line| words::authored(line.trim())).filter(|line| !line.is_empty()).collect()
}

impl Run {
    pub(crate) fn scout(&self, offer: &Offer) -> Result<Scouting, String> {
        let level = self.prospect(offer)?;
        let team = first_person(&level.spec.factions).map_or(Team(0), |faction| faction.team);
        let view = level.set_up_unchecked(0, Luck::Dice).view(team);
        let is_told = |&unit: &UnitId| {
            let faction = view.faction(unit);
            view.unit(unit).is_at_hand()
                && faction.team != team
                && faction.control != Control::Neutral
        };
        let enemy = |unit: UnitId| {
            let (profile, round) = (view.profile(unit), view.profile(unit).arrives.unwrap_or(0));
            // What a table draws depends on the battle's seed.
            match &level.spec.units[unit.index()] {
                Placement { kind: Some(kind), .. } => (
                    kind.clone(),
                    tr!(
                        "offer-enemy",
                        name = words::authored(&profile.name),
                        health = profile.stats.health,
                        round
                    ),
                ),
                _ => (Id::default(), tr!("offer-unknown-enemy", round)),
            }
        };
        let enemies = view.roster().filter(is_told).map(enemy).collect();
        Ok(Scouting { goals: words::goals(&view, team), enemies, is_fogged: level.spec.fog })
    }

    /// Empty once the first battle is won.
    pub(crate) fn prologue(&self) -> &str {
        self.campaign.as_ref().filter(|_| self.path.is_empty()).map_or("", |it| &it.spec.prologue)
    }

    pub(crate) fn volunteer(&self, id: MemberId) -> String {
        tr!("debrief-volunteer", name = words::authored(&self.squad[id].name), rank = self.rank(id))
    }

    pub(crate) fn title(&self) -> String {
        self.campaign
            .as_ref()
            .map_or_else(|| tr!("run-expedition", seed = self.seed), |it| it.name())
    }

    /// Such as "Battle 3 of 7, in camp".
    pub(crate) fn whereabouts(&self) -> String {
        let (number, length) = (self.path.len() + 1, self.length());
        match (self.verdict(), &self.battle) {
            (Some(true), _) => tr!("run-won", battles = self.path.len()),
            (Some(false), _) => tr!("run-lost", number = self.path.len(), length),
            (None, Some(battle)) => {
                let (name, round) = (
                    words::authored(&self.offers[battle.offer].name),
                    battle.record.battle().round(),
                );
                tr!("run-in-battle", number, length, name, round)
            }
            (None, None) => tr!("run-in-camp", number, length),
        }
    }

    /// All that its options change.
    pub(crate) fn conditions(&self) -> String {
        let skill = words::skill_name(self.options.difficulty);
        let opponent = match self.enemy_health() {
            100 => skill,
            health => tr!("run-difficulty", skill, health),
        };
        let others = [
            (!self.options.deaths).then(|| tr!("run-no-deaths")),
            (self.options.luck == Luck::Steady).then(|| tr!("run-steady")),
        ];
        [opponent]
            .into_iter()
            .chain(others.into_iter().flatten())
            .collect::<Vec<_>>()
            .join(&tr!("widget-separator"))
    }

    /// Such as "Level 2 archer".
    pub(crate) fn rank(&self, id: MemberId) -> String {
        let (member, rules) = (&self.squad[id], self.rules());
        tr!(
            "member-rank",
            level = member.level(rules),
            kind = words::name_in_sentence(member.kind(rules))
        )
    }

    pub(crate) fn progress(&self, id: MemberId) -> String {
        let (experience, rules) = (self.squad[id].experience, self.rules().squad());
        match rules.start_of(rules.level(experience) + 1) {
            Some(needed) => tr!("member-experience", experience, needed),
            None => tr!("member-top-level"),
        }
    }

    /// What ails a member, and what a fall would mean.
    pub(crate) fn ailments(&self, id: MemberId) -> Vec<String> {
        let member = &self.squad[id];
        let wound = (member.fitness == Fitness::Wounded).then(|| tr!("member-wounded"));
        let risk = (member.is_alive() && self.is_at_risk(id)).then(|| tr!("member-at-risk"));
        wound.into_iter().chain(risk).collect()
    }

    pub(crate) fn career(&self, id: MemberId) -> Vec<String> {
        let (member, career) = (&self.squad[id], &self.squad[id].career);
        let super::member::Career { battles, kills, dealt, healed, .. } = *career;
        let fall = |(index, battle): (usize, &String)| match words::authored(battle) {
            battle if !member.is_alive() && index + 1 == career.fell_in.len() => {
                tr!("member-died-in", battle)
            }
            battle => tr!("member-fell-in", battle),
        };
        let record = tr!("member-career", battles, kills, dealt);
        let healing = (healed > 0).then(|| tr!("member-healed", healed));
        [record]
            .into_iter()
            .chain(healing)
            .chain(career.fell_in.iter().enumerate().map(fall))
            .collect()
    }

    /// What follows from a defeat.
    pub(crate) fn after_defeat(&self) -> String {
        if self.campaign.is_some() {
            tr!("debrief-try-again")
        } else {
            tr!("debrief-expedition-over")
        }
    }
}

impl Debrief {
    pub(crate) fn headline(&self) -> String {
        let name = words::authored(&self.name);
        if self.won { tr!("debrief-victory", name) } else { tr!("debrief-defeat", name) }
    }

    pub(crate) fn summary(&self) -> String {
        match &self.outcome {
            Some(outcome) => {
                tr!("result-summary", outcome = printable(outcome), round = self.rounds)
            }
            None => tr!("debrief-given-up"),
        }
    }

    /// What a member did best of all who took part, if anything.
    pub(crate) fn honour(&self, part: &Part) -> Option<String> {
        let leads = |measure: fn(&Part) -> u32| {
            let best = self.parts.iter().rev().max_by_key(|it| measure(it));
            measure(part) > 0 && best.is_some_and(|best| best.member == part.member)
        };
        match () {
            () if leads(|it| it.dealt) => Some(tr!("debrief-struck-hardest")),
            () if leads(|it| it.healed) => Some(tr!("debrief-healed-most")),
            () if leads(|it| it.kills) => Some(tr!("debrief-felled-most")),
            () if leads(|it| it.taken * u32::from(it.fate == Fate::Stood)) => {
                Some(tr!("debrief-bore-most"))
            }
            () => None,
        }
    }
}

impl Part {
    pub(crate) fn deeds(&self) -> String {
        let Self { kills, dealt, taken, healed, .. } = *self;
        match healed {
            0 => tr!("debrief-deeds", kills, dealt, taken),
            _ => tr!("debrief-deeds-with-healing", kills, dealt, taken, healed),
        }
    }

    /// What became of the member, and what they gained.
    pub(crate) fn lot(&self) -> Vec<String> {
        let fate = match self.fate {
            Fate::Stood => None,
            Fate::Fled => Some(tr!("debrief-fled")),
            Fate::Fell => Some(tr!("debrief-fell")),
            Fate::Wounded => Some(tr!("debrief-wounded")),
            Fate::Died => Some(tr!("debrief-died")),
        };
        let gained =
            (self.experience > 0).then(|| tr!("debrief-experience", gained = self.experience));
        fate.into_iter()
            .chain(gained)
            .chain(self.levelled.then(|| tr!("debrief-levelled")))
            .collect()
    }
}

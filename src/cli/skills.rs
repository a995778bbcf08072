//! The `--ai` flag, which says how well the computer plays each faction.

use clap::Args;

use super::Failure;
use crate::{
    files::{printable, unknown},
    level::Level,
    locale::tr,
    rules::{Control, Id, Skill},
};

const SKILLS: [(&str, Skill); 3] =
    [("easy", Skill::Easy), ("normal", Skill::Normal), ("hard", Skill::Hard)];

#[derive(Args)]
pub(super) struct Skills {
    /// Have the computer play a faction at easy, normal or hard; a bare SKILL sets all of its own
    #[arg(long = "ai", value_name = "[FACTION=]SKILL", value_parser = choice)]
    choices: Vec<SkillFlag>,
}

#[derive(Clone)]
struct SkillFlag {
    faction: Option<Id>,
    skill: Skill,
}

fn choice(text: &str) -> Result<SkillFlag, String> {
    let (faction, name) =
        text.rsplit_once('=').map_or((None, text), |(faction, name)| (Some(faction), name));
    Ok(SkillFlag { faction: faction.map(Id::new), skill: parse_skill(name)? })
}

pub(super) fn parse_skill(name: &str) -> Result<Skill, String> {
    let found = SKILLS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    found
        .map(|it| it.1)
        .ok_or_else(|| printable(&unknown("skill", name, SKILLS.map(|(known, _)| known))))
}

impl Skills {
    pub(super) fn are_given(&self) -> bool {
        !self.choices.is_empty()
    }
    /// In a run, only the squad's can be given.
    pub(super) fn of_squad(&self) -> Result<Skill, Failure> {
        match self.choices.iter().any(|choice| choice.faction.is_some()) {
            true => Err(Failure::Usage(tr!("command-run-skill"))),
            false => Ok(self.choices.last().map(|choice| choice.skill).unwrap_or_default()),
        }
    }

    /// A named faction's skill wins over a bare one, whichever comes first.
    pub(super) fn given_to(&self, mut level: Level) -> Result<Level, Failure> {
        let factions = &mut level.spec.factions;
        if let Some(choice) = self.choices.iter().rfind(|choice| choice.faction.is_none()) {
            factions.iter_mut().for_each(|faction| faction.skill = choice.skill);
        }
        for (id, skill) in
            self.choices.iter().filter_map(|it| Some((it.faction.as_ref()?, it.skill)))
        {
            let Some(faction) = factions.iter_mut().find(|faction| faction.id == *id) else {
                let known = factions.iter().map(|faction| faction.id.as_str());
                return Err(Failure::Usage(unknown("faction", id.as_str(), known)));
            };
            faction.skill = skill;
            if faction.control == Control::Human {
                faction.control = Control::Ai;
            }
        }
        Ok(level)
    }
}

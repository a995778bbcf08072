//! What the game's own settings are called: skills, stats, stances, layouts and turn models.

use super::places::Medium;
use crate::{
    locale::tr,
    rules::{Layout, Position, Skill, Stance, Stat, Turns},
};

pub(crate) fn skill_name(skill: Skill) -> String {
    match skill {
        Skill::Easy => tr!("label-skill-easy"),
        Skill::Normal => tr!("label-skill-normal"),
        Skill::Hard => tr!("label-skill-hard"),
    }
}

pub(crate) fn skill_in_sentence(skill: Skill) -> String {
    tr!("label-skill-in-sentence", skill = ["easy", "normal", "hard"][skill as usize])
}

/// In the order of [`Stats::values`](crate::rules::Stats::values), as they stand in a sentence.
pub(crate) fn stat_names() -> [String; 7] {
    [
        tr!("label-stat-health"),
        tr!("label-stat-speed"),
        tr!("label-stat-movement"),
        tr!("label-stat-accuracy"),
        tr!("label-stat-attack"),
        tr!("label-stat-defense"),
        tr!("label-stat-evasion"),
    ]
}

pub(crate) fn stat_name(stat: Stat) -> String {
    stat_names()[stat as usize].clone()
}

/// Short enough to stand under a figure.
pub(crate) fn stat_label(stat: Stat) -> String {
    tr!("label-stat-short", stat = stat.id())
}

pub(crate) fn stat_meaning(stat: Stat) -> String {
    match stat {
        Stat::Health => tr!("card-health-meaning"),
        Stat::Speed => tr!("card-speed-meaning"),
        Stat::Movement => tr!("card-movement-meaning"),
        Stat::Accuracy => tr!("card-accuracy-meaning"),
        Stat::Attack => tr!("card-attack-meaning"),
        Stat::Defense => tr!("card-defense-meaning"),
        Stat::Evasion => tr!("card-evasion-meaning"),
    }
}

pub(crate) fn stance_name(stance: Stance) -> String {
    match stance {
        Stance::Advance => tr!("label-stance-advance"),
        Stance::Hold => tr!("label-stance-hold"),
        Stance::Guard(_) => tr!("label-stance-guard"),
        Stance::Wait(_) => tr!("label-stance-wait"),
    }
}

/// A stance with its number, if it has one.
pub(crate) fn stance_brief(stance: Stance) -> String {
    match stance {
        Stance::Guard(hexes) => tr!("slot-guard", hexes),
        Stance::Wait(round) => tr!("slot-wait", round),
        Stance::Advance | Stance::Hold => stance_name(stance),
    }
}

/// A stance with what it makes the computer do with a unit that has this post.
pub(crate) fn stance_text(stance: Stance, post: Position, medium: Medium) -> String {
    let name = stance_name(stance);
    match stance {
        Stance::Advance => tr!("label-stance-advance-meaning", name),
        Stance::Hold => tr!("label-stance-hold-meaning", name),
        Stance::Guard(hexes) => tr!("label-stance-guard-meaning", medium, name, hexes, post),
        Stance::Wait(round) => tr!("label-stance-wait-meaning", name, round),
    }
}

pub(crate) fn layout_name(layout: Layout) -> String {
    match layout {
        Layout::OddRows => tr!("label-layout-odd-rows"),
        Layout::EvenRows => tr!("label-layout-even-rows"),
        Layout::OddColumns => tr!("label-layout-odd-columns"),
        Layout::EvenColumns => tr!("label-layout-even-columns"),
    }
}

pub(crate) fn turns_name(turns: Turns) -> String {
    match turns {
        Turns::Initiative => tr!("label-turns-initiative"),
        Turns::Teams => tr!("label-turns-teams"),
    }
}

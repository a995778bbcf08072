//! The game in words, shared by the window and the terminal so that both say the same.
//!
//! Each function picks whole messages from the catalogue and hands them typed values.

mod arguments;
mod danger;
mod descriptions;
mod fog;
mod ground;
mod labels;
mod names;
mod narration;
mod numbers;
mod objectives;
mod orders;
mod perks;
mod phrase;
mod places;
mod refusals;
mod side_effects;
mod story;
#[cfg(test)]
mod tests;
mod units;
mod working;

pub(crate) use danger::{
    danger_caveat, danger_caveats, danger_sources, other_sources, risk, risk_figure, risk_range,
    teamwork,
};
pub(crate) use descriptions::{conditions, kind_traits, mover_text, statuses_given, terrain_facts};
pub(crate) use fog::{fog_facts, known_only, vision_text};
pub(crate) use ground::{
    ability_outcome, blow_outcome, blow_working, exposure, hex_facts, telegraph_text,
};
pub(crate) use labels::{
    layout_name, skill_in_sentence, skill_name, stance_brief, stance_name, stance_text, stat_label,
    stat_meaning, stat_name, stat_names, turns_name,
};
pub(crate) use names::{
    authored, capitalised, haze_name, hex_list, list, name, name_in_sentence, name_of_team,
    numbered, obstacle_name, original_name, spoken_id, team_name, unit_title,
};
pub(crate) use narration::{narrate, walks_on};
pub(crate) use numbers::{date, decimal, fine_percent, fraction, percent, signed};
pub(crate) use objectives::{
    goal_text, goals, listed_objectives, objective_text, objectives, outcome_text, side_goals,
};
pub(crate) use orders::{command_line, deed, plan, plan_as_drawn};
pub(crate) use perks::{misfit, perk_facts, perk_names, perk_text, perks_in_force};
pub(crate) use phrase::{MARKERS, Phrase, plain};
pub(crate) use places::{Medium, Remark, places};
pub(crate) use side_effects::side_effects;
pub(crate) use units::{
    abilities_in_force, ability_facts, ability_in_force, readiness, stat_text, stats_in_force,
    weapon_in_force, weapon_text,
};
pub(crate) use working::{
    Sum, Term, attack_odds, damage_range, dice_shown, harm_source, impact_odds, odds, working,
};

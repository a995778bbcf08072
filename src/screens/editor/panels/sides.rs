//! The form for the level's factions.

use bevy::prelude::*;

use super::remove_button;
use crate::{
    level::editing::Amendment,
    rules::{Control, Faction, Skill},
    scene::Side,
    screens::editor::{Editor, action::EditorField},
    ui::{theme::*, *},
};

pub(super) fn form(editor: &Editor, sides: &[Side]) -> Vec<Element> {
    let factions = &editor.draft.spec().factions;
    let forms = factions
        .iter()
        .zip(sides.iter().copied())
        .enumerate()
        .map(|(index, (faction, side))| faction_form(index, faction, side));
    forms
        .chain([
            small_button("Add a faction", Amendment::AddFaction),
            small("Factions on one team are allies."),
        ])
        .collect()
}

fn faction_form(index: usize, faction: &Faction, side: Side) -> Element {
    let with = |changed: Faction| Amendment::Faction(index, Some(changed));
    let controls =
        [(Control::Human, "Person"), (Control::Ai, "Computer"), (Control::Neutral, "Neutral")];
    let controls = controls.map(|(control, name)| {
        (name, control == faction.control, with(Faction { control, ..faction.clone() }))
    });
    let skills = [Skill::Easy, Skill::Normal, Skill::Hard].map(|skill| {
        (format!("{skill:?}"), skill == faction.skill, with(Faction { skill, ..faction.clone() }))
    });
    let promote = small_button("▲", Amendment::Promote(index))
        .tip(["Act earlier", "When whole sides take turns, they go in this order"]);
    let title = row(
        TIGHT,
        [
            icon(side.badge.icon(), 16.0).colour(side.colour),
            text_field(EditorField::FactionId(index), &faction.id, 1).grow(),
            promote.unless((index == 0).then(|| "it is first already".into())),
            remove_button("this faction and its units", Amendment::Faction(index, None)),
        ],
    );
    let colour = text_field(
        EditorField::Colour(index),
        faction.colour.map(String::from).unwrap_or_default(),
        1,
    )
    .width(74.0);
    let team = row(
        GAP,
        [
            number_field(EditorField::Team(index), faction.team, faction.team.0.into()),
            colour
                .tip(["Colour", "Such as #A869D9. Leave it empty for one that suits the faction."]),
        ],
    );
    let form = column(
        TIGHT,
        [title, labelled("Team, #colour", team), labelled("Played by", choices(controls))],
    );
    form.with((faction.control != Control::Human).then(|| labelled("Skill", choices(skills))))
        .with([rule()])
}

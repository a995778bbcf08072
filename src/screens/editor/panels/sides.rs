//! The form for the level's factions.

use bevy::prelude::*;

use super::remove_button;
use crate::{
    level::editing::Amendment,
    locale::tr,
    rules::{Control, Faction, Skill},
    scene::Side,
    screens::editor::{Editor, action::EditorField},
    ui::{theme::*, *},
    words,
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
            small_button(tr!("form-add-faction"), Amendment::AddFaction),
            small(tr!("form-allies")),
        ])
        .collect()
}

fn faction_form(index: usize, faction: &Faction, side: Side) -> Element {
    let with = |changed: Faction| Amendment::Faction(index, Some(changed));
    let controls = [
        (Control::Human, tr!("form-control-person")),
        (Control::Ai, tr!("form-control-computer")),
        (Control::Neutral, tr!("form-control-neutral")),
    ];
    let controls = controls.map(|(control, name)| {
        (name, control == faction.control, with(Faction { control, ..faction.clone() }))
    });
    let skills = [Skill::Easy, Skill::Normal, Skill::Hard].map(|skill| {
        (
            words::skill_name(skill),
            skill == faction.skill,
            with(Faction { skill, ..faction.clone() }),
        )
    });
    let promote = small_button("▲", Amendment::Promote(index))
        .tip([tr!("form-promote"), tr!("form-promote-tip")]);
    let title = row(
        TIGHT,
        [
            icon(side.badge.icon(), 16.0).colour(side.colour),
            text_field(EditorField::FactionId(index), &faction.id, 1).grow(),
            promote.unless((index == 0).then(|| tr!("form-first-already"))),
            remove_button(tr!("form-remove-faction"), Amendment::Faction(index, None)),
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
            colour.tip([tr!("form-colour"), tr!("form-colour-tip")]),
        ],
    );
    let name = text_field(EditorField::FactionName(index), &faction.name, 1)
        .tip([tr!("form-name"), tr!("form-faction-name-tip")]);
    let form = column(
        TIGHT,
        [
            title,
            labelled(tr!("form-name"), name),
            labelled(tr!("form-team-and-colour"), team),
            labelled(tr!("form-control"), choices(controls)),
        ],
    );
    form.with(
        (faction.control != Control::Human).then(|| labelled(tr!("form-skill"), choices(skills))),
    )
    .with([rule()])
}

//! The form for the level's factions.

use bevy::prelude::*;

use super::{clauses::menu_box, remove_button};
use crate::{
    input::Action,
    level::editing::Amendment,
    locale::tr,
    rules::{Colour, Control, Faction, Skill},
    scene::Side,
    screens::editor::{
        Editor,
        action::{EditorField, Menu},
    },
    ui::{theme::*, *},
    words,
};

pub(super) fn form(editor: &Editor, sides: &[Side]) -> Vec<Element> {
    let factions = &editor.draft.spec().factions;
    let forms = factions
        .iter()
        .zip(sides.iter().copied())
        .enumerate()
        .map(|(index, (faction, side))| faction_form(editor, index, faction, side));
    forms
        .chain([
            small_button(tr!("form-add-faction"), Amendment::AddFaction),
            small(tr!("form-allies")),
        ])
        .collect()
}

fn faction_form(editor: &Editor, index: usize, faction: &Faction, side: Side) -> Element {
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
    let is_picking = editor.menu == Some(Menu::Colour(index));
    let swatch = swatch(side.colour, Menu::Colour(index), is_picking).width(60.0);
    let team = row(
        GAP,
        [
            number_field(EditorField::Team(index), faction.team, faction.team.0.into()),
            swatch.tip([tr!("form-colour")]),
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
            if is_picking { colour_picker(index, faction, side.colour) } else { nothing() },
            labelled(tr!("form-control"), choices(controls)),
        ],
    );
    form.with(
        (faction.control != Control::Human).then(|| labelled(tr!("form-skill"), choices(skills))),
    )
    .with([rule()])
}

fn swatch(colour: Color, action: impl Into<Action>, is_chosen: bool) -> Element {
    let swatch = Element::default().sized(26.0, 24.0).button(action).fill(colour);
    swatch.edge(2.0, if is_chosen { TEXT } else { EDGE })
}

/// `shown` is the faction's own colour, or else the one that it is given.
fn colour_picker(index: usize, faction: &Faction, shown: Color) -> Element {
    let with = |colour| Amendment::Faction(index, Some(Faction { colour, ..faction.clone() }));
    let palette = Colour::PALETTE.map(|colour @ Colour([red, green, blue])| {
        swatch(Color::srgb_u8(red, green, blue), with(Some(colour)), faction.colour == Some(colour))
    });
    let channels = shown.to_srgba().to_u8_array_no_alpha();
    let slider = |(channel, name): (usize, String)| {
        let faction = faction.clone();
        let on_change = move |share: f32| {
            let mut channels = channels;
            channels[channel] = (share * 255.0).round() as u8;
            Amendment::Faction(
                index,
                Some(Faction { colour: Some(Colour(channels)), ..faction.clone() }),
            )
        };
        labelled(name, slider(on_change, f32::from(channels[channel]) / 255.0, 0.0..=1.0))
    };
    let code = faction.colour.map(String::from).unwrap_or_default();
    let code = text_field(EditorField::Colour(index), code, 1).width(84.0);
    let usual = small_button(tr!("form-colour-usual"), with(None)).chosen(faction.colour.is_none());
    menu_box([row(3.0, palette).wrapping()])
        .with(
            [tr!("form-red"), tr!("form-green"), tr!("form-blue")]
                .into_iter()
                .enumerate()
                .map(slider),
        )
        .with([row(
            GAP,
            [
                small(tr!("form-colour-code")).unbroken(),
                code.tip([tr!("form-colour"), tr!("form-colour-tip")]),
                usual,
            ],
        )])
}

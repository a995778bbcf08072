//! The list of units, and the form for one.

use bevy::prelude::*;

use super::remove_button;
use crate::{
    level::{Placement, editing::Amendment},
    rules::{Catalogue, Id, Key, Named, Stance, Stats, capitalised},
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField, Tab},
    },
    ui::{theme::*, *},
};

const LISTED: usize = 100;

pub(super) fn form(editor: &Editor) -> Vec<Element> {
    editor.inspected().map_or_else(|| list(editor), |(index, unit)| unit_form(editor, index, unit))
}

fn list(editor: &Editor) -> Vec<Element> {
    let units = &editor.draft.spec().units;
    let entry = |(index, unit): (usize, &Placement)| {
        let label =
            small(format!("{}, {} at {}", capitalised(&unit.label()), unit.faction, unit.at))
                .colour(TEXT)
                .grow();
        row(0.0, [label]).padded(GAP, 3.0).button(EditorAction::Reveal(
            Some(unit.at),
            Some(index),
            Tab::Units,
        ))
    };
    let hint = small("With the Unit tool, click the board to place a unit or to inspect one.");
    vec![hint, column(2.0, units.iter().enumerate().take(LISTED).map(entry))]
}

fn unit_form(editor: &Editor, index: usize, unit: &Placement) -> Vec<Element> {
    let (spec, rules) = (editor.draft.spec(), &editor.draft.board().rules);
    let with = |change: &dyn Fn(&mut Placement)| {
        let mut unit = unit.clone();
        change(&mut unit);
        Amendment::Unit(index, Some(unit.into()))
    };
    let kinds = rules.kinds.iter().map(|(_, kind)| Some(kind.id.clone())).map(|id| {
        (
            id.clone().unwrap_or_default().to_string(),
            id == unit.kind,
            with(&|it| (it.kind, it.table) = (id.clone(), None)),
        )
    });
    let tables = spec.all_tables(rules).map(|table| Some(table.id.clone())).map(|id| {
        (
            id.clone().unwrap_or_default().to_string(),
            id == unit.table,
            with(&|it| (it.kind, it.table) = (None, id.clone())),
        )
    });
    let factions = spec.factions.iter().map(|faction| {
        (
            faction.id.to_string(),
            faction.id == unit.faction,
            with(&|it| it.faction = faction.id.clone()),
        )
    });
    let arrivals = [("At the start", None), ("Later", unit.arrives.or(Some(3)))]
        .map(|(name, round)| (name, round == unit.arrives, with(&|it| it.arrives = round)));
    let stances = [
        ("Advance", Stance::Advance),
        ("Hold", Stance::Hold),
        ("Guard", Stance::Guard(3)),
        ("Wait", Stance::Wait(3)),
    ];
    let stances = stances.map(|(name, stance)| {
        (
            name,
            std::mem::discriminant(&stance) == std::mem::discriminant(&unit.stance),
            with(&|it| it.stance = stance),
        )
    });
    let back = small_button("‹ All", EditorAction::Reveal(None, None, Tab::Units));
    let mut form = vec![
        row(
            GAP,
            [
                back,
                text(capitalised(&unit.label())).bold().grow(),
                remove_button("this unit", Amendment::Unit(index, None)),
            ],
        ),
        labelled(
            "Name, hex",
            row(
                TIGHT,
                [
                    text_field(EditorField::UnitName(index), &unit.name, 1).grow(),
                    text_field(EditorField::At(index), unit.at, 1).width(64.0),
                ],
            ),
        ),
        labelled("Faction", choices(factions)),
        labelled("Arrives", choices(arrivals)),
    ];
    form.extend(unit.arrives.map(|round| {
        labelled("In round", number_field(EditorField::Arrives(index), round, round.into()))
    }));
    form.push(titled("Stance, when the computer plays it", choices(stances)));
    form.extend(match unit.stance {
        Stance::Guard(radius) => Some(labelled(
            "Radius",
            number_field(EditorField::Stance(index), radius, radius.into()),
        )),
        Stance::Wait(round) => Some(labelled(
            "Until round",
            number_field(EditorField::Stance(index), round, round.into()),
        )),
        Stance::Advance | Stance::Hold => None,
    });
    form.extend([
        titled("Kind", choices(kinds)),
        titled("Or drawn at random from", choices(tables)),
        rule(),
    ]);
    let Some(kind) = spec.kinds_of(unit, rules).first().map(|&kind| &rules.kinds[kind]) else {
        return form;
    };
    let stat = |(stat, (own, usual)): (usize, (Option<i16>, i16))| {
        let field = number_field(
            EditorField::Stat(index, stat),
            own.map(|value| value.to_string()).unwrap_or_default(),
            own.unwrap_or(usual).into(),
        );
        labelled(
            capitalised(Stats::LIMITS[stat].0),
            row(GAP, [field, small(format!("{}: {usual}", kind.id)).unbroken()]),
        )
    };
    let stats =
        column(2.0, unit.stats.values().into_iter().zip(kind.stats.values()).enumerate().map(stat));
    form.extend([
        titled("Overrides. An empty one keeps the kind's own.", stats),
        titled(
            "Weapons",
            loadout(&rules.weapons, &kind.weapons, unit.weapons.as_deref(), |ids| {
                with(&|it| it.weapons.clone_from(&ids))
            }),
        ),
        titled(
            "Abilities",
            loadout(&rules.abilities, &kind.abilities, unit.abilities.as_deref(), |ids| {
                with(&|it| it.abilities.clone_from(&ids))
            }),
        ),
    ]);
    form
}

/// A switch for each entry. A list that matches the kind's own is no override.
fn loadout<T: Named>(
    all: &Catalogue<T>,
    of_kind: &[Key<T>],
    own: Option<&[Id]>,
    amend: impl Fn(Option<Vec<Id>>) -> Amendment,
) -> Element {
    let usual: Vec<_> = of_kind.iter().map(|&key| all[key].id().clone()).collect();
    let now = own.unwrap_or(&usual);
    choices(all.iter().map(|(_, entry)| {
        let (id, is_had) = (entry.id(), now.contains(entry.id()));
        let toggled: Vec<_> = now
            .iter()
            .filter(|other| *other != id)
            .chain((!is_had).then_some(id))
            .cloned()
            .collect();
        (id.to_string(), is_had, amend(Some(toggled).filter(|ids| *ids != usual)))
    }))
}

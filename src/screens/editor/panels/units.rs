//! The list of units, and the form for one.

use bevy::prelude::*;

use super::remove_button;
use crate::{
    level::{Placement, editing::Amendment},
    locale::tr,
    rules::{Catalogue, Id, Key, Named, Stance},
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField, Tab},
    },
    ui::{theme::*, *},
    words,
};

const LISTED: usize = 100;

pub(super) fn form(editor: &Editor) -> Vec<Element> {
    editor.inspected().map_or_else(|| list(editor), |(index, unit)| unit_form(editor, index, unit))
}

/// A unit's own name, or else its kind's.
fn title(editor: &Editor, unit: &Placement) -> String {
    let kinds = &editor.draft.board().rules.kinds;
    match (unit.name.trim(), unit.kind.as_ref().and_then(|id| kinds.find(id))) {
        ("", Some(kind)) => tr!("form-unit-of-kind", kind = words::name_in_sentence(&kinds[kind])),
        ("", None) => tr!("form-unit-of-table"),
        (name, _) => name.into(),
    }
}

fn list(editor: &Editor) -> Vec<Element> {
    let units = &editor.draft.spec().units;
    let entry = |(index, unit): (usize, &Placement)| {
        let faction = editor
            .draft
            .spec()
            .faction_of(unit)
            .map_or_else(|| words::spoken_id(&unit.faction), words::name);
        let label =
            small(tr!("form-unit-entry", unit = title(editor, unit), faction, at = unit.at))
                .colour(TEXT)
                .grow();
        row(0.0, [label]).padded(GAP, 3.0).button(EditorAction::Reveal(
            Some(unit.at),
            Some(index),
            Tab::Units,
        ))
    };
    let hint = small(tr!("form-units-hint"));
    vec![hint, column(2.0, units.iter().enumerate().take(LISTED).map(entry))]
}

fn unit_form(editor: &Editor, index: usize, unit: &Placement) -> Vec<Element> {
    let (spec, rules) = (editor.draft.spec(), &editor.draft.board().rules);
    let with = |change: &dyn Fn(&mut Placement)| {
        let mut unit = unit.clone();
        change(&mut unit);
        Amendment::Unit(index, Some(unit.into()))
    };
    let kinds = rules.kinds.iter().map(|(_, kind)| {
        let id = Some(kind.id.clone());
        (words::name(kind), id == unit.kind, with(&|it| (it.kind, it.table) = (id.clone(), None)))
    });
    let tables = spec.all_tables(rules).map(|table| {
        let id = Some(table.id.clone());
        (words::name(table), id == unit.table, with(&|it| (it.kind, it.table) = (None, id.clone())))
    });
    let factions = spec.factions.iter().map(|faction| {
        (
            words::name(faction),
            faction.id == unit.faction,
            with(&|it| it.faction = faction.id.clone()),
        )
    });
    let arrivals = [
        (tr!("form-arrives-at-start"), None),
        (tr!("form-arrives-later"), unit.arrives.or(Some(3))),
    ]
    .map(|(name, round)| (name, round == unit.arrives, with(&|it| it.arrives = round)));
    let stances =
        [Stance::Advance, Stance::Hold, Stance::Guard(3), Stance::Wait(3)].map(|stance| {
            (
                words::stance_name(stance),
                std::mem::discriminant(&stance) == std::mem::discriminant(&unit.stance),
                with(&|it| it.stance = stance),
            )
        });
    let back = small_button(tr!("form-all-units"), EditorAction::Reveal(None, None, Tab::Units));
    let mut form = vec![
        row(
            GAP,
            [
                back,
                text(title(editor, unit)).bold().grow(),
                remove_button(tr!("form-remove-unit"), Amendment::Unit(index, None)),
            ],
        ),
        labelled(
            tr!("form-name-and-hex"),
            row(
                TIGHT,
                [
                    text_field(EditorField::UnitName(index), &unit.name, 1).grow(),
                    text_field(EditorField::At(index), unit.at, 1).width(64.0),
                ],
            ),
        ),
        labelled(tr!("form-faction"), choices(factions)),
        labelled(tr!("form-arrives"), choices(arrivals)),
    ];
    form.extend(unit.arrives.map(|round| {
        labelled(
            tr!("form-arrival-round"),
            number_field(EditorField::Arrives(index), round, round.into()),
        )
    }));
    form.push(titled(tr!("form-stance"), choices(stances)));
    form.extend(match unit.stance {
        Stance::Guard(radius) => Some(labelled(
            tr!("form-guard-radius"),
            number_field(EditorField::Stance(index), radius, radius.into()),
        )),
        Stance::Wait(round) => Some(labelled(
            tr!("form-wait-round"),
            number_field(EditorField::Stance(index), round, round.into()),
        )),
        Stance::Advance | Stance::Hold => None,
    });
    form.extend([
        titled(tr!("form-kind"), choices(kinds)),
        titled(tr!("form-table"), choices(tables)),
        rule(),
    ]);
    let Some(kind) = spec.kinds_of(unit, rules).first().map(|&kind| &rules.kinds[kind]) else {
        return form;
    };
    let stat_names = words::stat_names();
    let stat = |(stat, (own, usual)): (usize, (Option<i16>, i16))| {
        let field = number_field(
            EditorField::Stat(index, stat),
            own.map(|value| value.to_string()).unwrap_or_default(),
            own.unwrap_or(usual).into(),
        );
        labelled(
            words::capitalised(&stat_names[stat]),
            row(
                GAP,
                [
                    field,
                    small(tr!(
                        "form-usual-stat",
                        kind = words::name_in_sentence(kind),
                        value = usual
                    ))
                    .unbroken(),
                ],
            ),
        )
    };
    let stats =
        column(2.0, unit.stats.values().into_iter().zip(kind.stats.values()).enumerate().map(stat));
    form.extend([
        titled(tr!("form-overrides"), stats),
        titled(
            tr!("form-weapons"),
            loadout(&rules.weapons, &kind.weapons, unit.weapons.as_deref(), |ids| {
                with(&|it| it.weapons.clone_from(&ids))
            }),
        ),
        titled(
            tr!("form-abilities"),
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
        (words::name(entry), is_had, amend(Some(toggled).filter(|ids| *ids != usual)))
    }))
}

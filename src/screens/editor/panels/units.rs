//! The list of units, and the form for one.

use std::mem::discriminant;

use bevy::prelude::*;

use super::remove_button;
use crate::{
    level::{Placement, editing::Amendment},
    locale::tr,
    rules::{Catalogue, Id, Key, Kind, Named, Ruleset, Stance, Stat},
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
    let spec = editor.draft.spec();
    let entry = |(index, unit): (usize, &Placement)| {
        let faction =
            spec.faction_of(unit).map_or_else(|| words::spoken_id(&unit.faction), words::name);
        let label = tr!("form-unit-entry", unit = title(editor, unit), faction, at = unit.at);
        let arrival = match unit.arrives {
            Some(round) => tr!("form-entry-arrives", round),
            None if unit.dormant => tr!("form-entry-dormant"),
            None => tr!("form-entry-at-start"),
        };
        let notes = [arrival, words::stance_brief(unit.stance)].join(&tr!("widget-separator"));
        let entry = column(0.0, [small(label).colour(TEXT), small(notes).size(11.0)])
            .padded(GAP, 2.0)
            .grow()
            .button(EditorAction::Reveal(Some(unit.at), Some(index), Tab::Units));
        let is_selected = editor.selection.contains(&unit.at);
        let tick = Element::default().sized(10.0, 10.0).rounded(2.0).fill(if is_selected {
            ACCENT
        } else {
            WELL
        });
        let tick = row(0.0, [tick]).centred().width(26.0).button(EditorAction::Select(unit.at));
        row(2.0, [tick.chosen(is_selected).tip([tr!("form-select-unit")]), entry])
            .aligned(AlignItems::Stretch)
    };
    let hint = small(tr!("form-units-hint"));
    vec![hint, column(2.0, spec.units.iter().enumerate().take(LISTED).map(entry))]
}

/// For the selected units, while none is inspected.
pub(super) fn group_form(editor: &Editor) -> Option<Element> {
    let chosen =
        Some(editor.chosen_units()).filter(|it| !it.is_empty() && editor.inspected().is_none())?;
    let header = [
        text(tr!("form-group", units = chosen.len())).bold().grow(),
        duplicate_button(),
        remove_button(tr!("form-remove-units"), Amendment::RemoveUnits(chosen.clone())),
    ];
    let fields = [EditorField::GroupArrives, EditorField::GroupStance];
    Some(column(TIGHT, [rule(), row(TIGHT, header)]).with(shared_fields(editor, &chosen, fields)))
}

fn duplicate_button() -> Element {
    small_button(tr!("editor-duplicate"), EditorAction::Duplicate)
}

/// The faction, arrival and stance of one unit or of several. A choice is lit if all have it.
fn shared_fields(
    editor: &Editor,
    chosen: &[usize],
    [arrival, stance]: [EditorField; 2],
) -> Vec<Element> {
    let spec = editor.draft.spec();
    let units = || chosen.iter().map(|&index| &spec.units[index]);
    let choice = |name: String,
                  has_it: &dyn Fn(&Placement) -> bool,
                  give: &dyn Fn(&mut Placement)| {
        let given = chosen.iter().zip(units()).filter(|it| !has_it(it.1)).map(|(&index, unit)| {
            let mut unit = unit.clone();
            give(&mut unit);
            (index, unit)
        });
        (name, units().all(has_it), Amendment::Units(given.collect()))
    };
    let factions = spec.factions.iter().map(|faction| {
        choice(words::name(faction), &|it| it.faction == faction.id, &|it| {
            it.faction = faction.id.clone()
        })
    });
    let arrivals = [
        (tr!("form-arrives-at-start"), (None, false)),
        (tr!("form-arrives-later"), (Some(3), false)),
        (tr!("form-arrives-by-trigger"), (None, true)),
    ];
    let arrivals = arrivals.map(|(name, arrival @ (round, dormant))| {
        let has_it =
            |it: &Placement| (it.arrives.is_some(), it.dormant) == (round.is_some(), dormant);
        choice(name, &has_it, &|it| (it.arrives, it.dormant) = arrival)
    });
    let stances =
        [Stance::Advance, Stance::Hold, Stance::Guard(3), Stance::Wait(3)].map(|stance| {
            let has_it = |it: &Placement| discriminant(&it.stance) == discriminant(&stance);
            choice(words::stance_name(stance), &has_it, &|it| it.stance = stance)
        });
    // A number that they do not share is left blank.
    let number = |label: String, field: EditorField, of: fn(&Placement) -> Option<u16>| {
        let numbers: Vec<_> = units().map(of).collect::<Option<_>>()?;
        let shown = numbers.iter().all(|&it| it == numbers[0]).then(|| numbers[0].to_string());
        Some(labelled(label, number_field(field, shown.unwrap_or_default(), numbers[0].into())))
    };
    let radius =
        |it: &Placement| if let Stance::Guard(radius) = it.stance { Some(radius) } else { None };
    let until =
        |it: &Placement| if let Stance::Wait(round) = it.stance { Some(round) } else { None };
    let form = [
        Some(labelled(tr!("form-faction"), choices(factions))),
        Some(labelled(tr!("form-arrives"), choices(arrivals))),
        number(tr!("form-arrival-round"), arrival, |it| it.arrives),
        Some(titled(tr!("form-stance"), choices(stances))),
        number(tr!("form-guard-radius"), stance, radius),
        number(tr!("form-wait-round"), stance, until),
    ];
    form.into_iter().flatten().collect()
}

/// Its stats and its weapons, for a tooltip.
pub(super) fn kind_facts(rules: &Ruleset, kind: &Kind) -> Vec<String> {
    let stat = |stat| tr!("fact-stat", stat = words::stat_name(stat), value = kind.stats.get(stat));
    let weapons =
        kind.weapons.iter().map(|&key| words::weapon_text(&rules.weapons[key], kind.stats.attack));
    [words::capitalised(&words::list(Stat::ALL.map(stat)))].into_iter().chain(weapons).collect()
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
    let back = small_button(tr!("form-all-units"), EditorAction::Reveal(None, None, Tab::Units));
    let mut form = vec![
        row(
            GAP,
            [
                back,
                text(title(editor, unit)).bold().grow(),
                duplicate_button(),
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
    ];
    form.extend(shared_fields(
        editor,
        &[index],
        [EditorField::Arrives(index), EditorField::Stance(index)],
    ));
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
    let attack = unit.stats.over(kind.stats).attack;
    let weapon_facts = |weapon: &_| vec![words::weapon_text(weapon, attack)];
    let ability_facts = |ability: &_| {
        [vec![words::name(ability)], words::ability_facts(rules, ability, attack, default())]
            .concat()
    };
    form.extend([
        titled(tr!("form-overrides"), stats),
        titled(
            tr!("form-weapons"),
            loadout(&rules.weapons, &kind.weapons, unit.weapons.as_deref(), weapon_facts, |ids| {
                with(&|it| it.weapons.clone_from(&ids))
            }),
        ),
        titled(
            tr!("form-abilities"),
            loadout(
                &rules.abilities,
                &kind.abilities,
                unit.abilities.as_deref(),
                ability_facts,
                |ids| with(&|it| it.abilities.clone_from(&ids)),
            ),
        ),
    ]);
    form
}

/// A switch for each entry. A list that matches the kind's own is no override.
fn loadout<T: Named>(
    all: &Catalogue<T>,
    of_kind: &[Key<T>],
    own: Option<&[Id]>,
    facts: impl Fn(&T) -> Vec<String>,
    amend: impl Fn(Option<Vec<Id>>) -> Amendment,
) -> Element {
    let usual: Vec<_> = of_kind.iter().map(|&key| all[key].id().clone()).collect();
    let now = own.unwrap_or(&usual);
    let switches = all.iter().map(|(_, entry)| {
        let (id, is_had) = (entry.id(), now.contains(entry.id()));
        let toggled: Vec<_> = now
            .iter()
            .filter(|other| *other != id)
            .chain((!is_had).then_some(id))
            .cloned()
            .collect();
        small_button(words::name(entry), amend(Some(toggled).filter(|ids| *ids != usual)))
            .chosen(is_had)
            .tip(facts(entry))
    });
    row(3.0, switches).wrapping()
}

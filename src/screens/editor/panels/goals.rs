//! The forms for objectives and for random tables.

use std::{collections::BTreeSet, mem::discriminant};

use bevy::prelude::*;

use super::remove_button;
use crate::{
    level::editing::Amendment,
    locale::tr,
    rules::{Goal, Id, Objective, Table},
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField, Tool},
    },
    ui::{theme::*, *},
    words,
};

pub(super) fn objectives(editor: &Editor) -> Vec<Element> {
    let forms = editor
        .draft
        .spec()
        .objectives
        .iter()
        .enumerate()
        .map(|(index, objective)| objective_form(editor, index, objective));
    forms
        .chain([
            small_button(tr!("form-add-objective"), Amendment::AddObjective),
            small(tr!("form-rout")),
        ])
        .collect()
}

fn objective_form(editor: &Editor, index: usize, objective: &Objective<String>) -> Element {
    let (spec, goal) = (editor.draft.spec(), &objective.goal);
    let with = |goal| Amendment::Objective(index, Some(Objective { team: objective.team, goal }));
    // A team brings its own units to a zone.
    let may_be_meant = |unit: &&crate::level::Placement| {
        !matches!(goal, Goal::Reach { .. })
            || spec.faction_of(unit).is_some_and(|it| it.team == objective.team)
    };
    let names: BTreeSet<_> = spec
        .units
        .iter()
        .filter(may_be_meant)
        .map(|unit| unit.name.trim().to_owned())
        .filter(|name| !name.is_empty())
        .collect();
    // A change of kind keeps whatever still applies.
    let unit = || goal.unit().or(names.first()).cloned().unwrap_or_default();
    let (zone, rounds) = (|| goal.zone().unwrap_or_default().to_vec(), goal.rounds().unwrap_or(3));
    let kinds = [
        (tr!("form-goal-slay"), Goal::Slay { unit: unit() }),
        (tr!("form-goal-protect"), Goal::Protect { unit: unit() }),
        (tr!("form-goal-reach"), Goal::Reach { unit: goal.unit().cloned(), zone: zone() }),
        (tr!("form-goal-hold"), Goal::Hold { rounds, zone: zone() }),
        (tr!("form-goal-survive"), Goal::Survive { rounds }),
    ];
    let teams: BTreeSet<_> = spec.factions.iter().map(|faction| faction.team).collect();
    let teams = teams.into_iter().map(|team| {
        let factions = spec.factions.iter().filter(|it| it.team == team);
        (
            words::list(factions.map(words::name)),
            team == objective.team,
            Amendment::Objective(index, Some(Objective { team, goal: goal.clone() })),
        )
    });
    let mut form =
        vec![
            row(
                GAP,
                [
                    small(tr!("form-objective-team")).unbroken(),
                    choices(teams).grow(),
                    small_button(tr!("editor-copy"), Amendment::CopyObjective(index))
                        .tip([tr!("editor-copy"), tr!("form-copy-objective-tip")]),
                    remove_button(tr!("form-remove-objective"), Amendment::Objective(index, None)),
                ],
            ),
            choices(kinds.map(|(name, other)| {
                (name, discriminant(&other) == discriminant(goal), with(other))
            })),
        ];
    let is_named = |name: &String| goal.unit().is_some_and(|unit| Id::new(unit) == Id::new(name));
    let mut units = Vec::new();
    if let Goal::Reach { unit, .. } = goal {
        units.push((
            tr!("form-goal-any-unit"),
            unit.is_none(),
            with(Goal::Reach { unit: None, zone: zone() }),
        ));
        units.extend(names.iter().map(|name| {
            (
                name.clone(),
                is_named(name),
                with(Goal::Reach { unit: Some(name.clone()), zone: zone() }),
            )
        }));
    } else if goal.unit().is_some() {
        units.extend(
            names
                .iter()
                .map(|name| (name.clone(), is_named(name), with(goal.map(|_| name.clone())))),
        );
        form.extend(names.is_empty().then(|| small(tr!("form-goal-no-names")).colour(BAD)));
    }
    form.extend((!units.is_empty()).then(|| labelled(tr!("form-goal-unit"), choices(units))));
    form.extend(goal.rounds().map(|rounds| {
        labelled(
            tr!("form-goal-rounds"),
            number_field(EditorField::Rounds(index), rounds, rounds.into()),
        )
    }));
    form.extend(goal.zone().map(|zone| {
        let paint = small_button(
            tr!("form-paint-zone", hexes = zone.len()),
            EditorAction::PaintZone(index),
        );
        labelled(
            tr!("form-goal-zone"),
            paint.chosen(editor.tools.tool == Tool::Zone && editor.zone == index),
        )
    }));
    column(TIGHT, form).with([rule()])
}

pub(super) fn tables(editor: &Editor) -> Vec<Element> {
    let forms = editor
        .draft
        .spec()
        .tables
        .iter()
        .enumerate()
        .map(|(index, table)| table_form(editor, index, table));
    let hint = small(tr!("form-tables-hint"));
    forms
        .chain([
            small_button(tr!("form-add-table"), Amendment::AddTable(editor.tools.kind.clone())),
            hint,
        ])
        .collect()
}

fn table_form(editor: &Editor, index: usize, table: &Table) -> Element {
    let with = |kinds| Amendment::Table(index, Some(Table { id: table.id.clone(), kinds }));
    let kinds = &editor.draft.board().rules.kinds;
    let name = |id: &Id| {
        kinds.find(id).map_or_else(|| words::spoken_id(id), |key| words::name(&kinds[key]))
    };
    let listed = table.kinds.iter().enumerate().map(|(at, kind)| {
        (
            format!("{} ×", name(kind)),
            true,
            with([&table.kinds[..at], &table.kinds[at + 1..]].concat()),
        )
    });
    let others = kinds.ids().map(Id::new).map(|kind| {
        (format!("+ {}", name(&kind)), false, with([&table.kinds[..], &[kind]].concat()))
    });
    let title = row(
        TIGHT,
        [
            text_field(EditorField::TableId(index), &table.id, 1).grow(),
            remove_button(tr!("form-remove-table"), Amendment::Table(index, None)),
        ],
    );
    column(TIGHT, [title, choices(listed), choices(others), rule()])
}

//! The forms for objectives and for random tables.

use std::{collections::BTreeSet, mem::discriminant};

use bevy::prelude::*;

use super::remove_button;
use crate::{
    level::editing::Amendment,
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
            small_button("Add an objective", Amendment::AddObjective),
            small("A team also wins when no enemy is left."),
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
        ("Slay", Goal::Slay { unit: unit() }),
        ("Protect", Goal::Protect { unit: unit() }),
        ("Reach", Goal::Reach { unit: goal.unit().cloned(), zone: zone() }),
        ("Hold", Goal::Hold { rounds, zone: zone() }),
        ("Survive", Goal::Survive { rounds }),
    ];
    let teams: BTreeSet<_> = spec.factions.iter().map(|faction| faction.team).collect();
    let teams = teams.into_iter().map(|team| {
        let factions: Vec<_> =
            spec.factions.iter().filter(|it| it.team == team).map(|it| it.id.as_str()).collect();
        (
            factions.join(", "),
            team == objective.team,
            Amendment::Objective(index, Some(Objective { team, goal: goal.clone() })),
        )
    });
    let mut form =
        vec![
            row(
                GAP,
                [
                    small("For").unbroken(),
                    choices(teams).grow(),
                    small_button("Copy", Amendment::CopyObjective(index)).tip([
                        "Copy",
                        "Adds the same objective again, zone and all, to give to another team",
                    ]),
                    remove_button("this objective", Amendment::Objective(index, None)),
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
            "Any".to_owned(),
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
        form.extend(
            names.is_empty().then(|| small("Give a unit a name first, under Units.").colour(BAD)),
        );
    }
    form.extend((!units.is_empty()).then(|| labelled("Unit", choices(units))));
    form.extend(goal.rounds().map(|rounds| {
        labelled("Rounds", number_field(EditorField::Rounds(index), rounds, rounds.into()))
    }));
    form.extend(goal.zone().map(|zone| {
        let paint = small_button(
            format!("Paint ({})", words::count(zone.len() as i64, "hex")),
            EditorAction::PaintZone(index),
        );
        labelled("Zone", paint.chosen(editor.tools.tool == Tool::Zone && editor.zone == index))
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
    let hint = small(
        "A unit can be drawn from a table in place of having a kind. A kind that is listed twice comes twice as often.",
    );
    forms
        .chain([small_button("Add a table", Amendment::AddTable(editor.tools.kind.clone())), hint])
        .collect()
}

fn table_form(editor: &Editor, index: usize, table: &Table) -> Element {
    let with = |kinds| Amendment::Table(index, Some(Table { id: table.id.clone(), kinds }));
    let listed = table.kinds.iter().enumerate().map(|(at, kind)| {
        (format!("{kind} ×"), true, with([&table.kinds[..at], &table.kinds[at + 1..]].concat()))
    });
    let others = editor.draft.board().rules.kinds.ids().map(|kind| {
        (format!("+ {kind}"), false, with([&table.kinds[..], &[Id::new(kind)]].concat()))
    });
    let title = row(
        TIGHT,
        [
            text_field(EditorField::TableId(index), &table.id, 1).grow(),
            remove_button("this table", Amendment::Table(index, None)),
        ],
    );
    column(TIGHT, [title, choices(listed), choices(others), rule()])
}

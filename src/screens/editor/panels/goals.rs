//! The forms for objectives and for random tables.

use std::{collections::BTreeSet, mem::discriminant};

use bevy::prelude::*;

use super::{clauses, remove_button};
use crate::{
    level::{ByName, ClauseId, SlotId, Value, editing::Amendment},
    locale::tr,
    rules::{Goal, Id, Objective, Table},
    screens::editor::{
        Editor,
        action::{EditorAction, EditorField},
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

fn objective_form(editor: &Editor, index: usize, objective: &Objective<ByName>) -> Element {
    let (spec, goal, clause) = (editor.draft.spec(), &objective.goal, ClauseId::Goal(index));
    let with = |change: &dyn Fn(&mut Objective<ByName>)| {
        let mut objective = objective.clone();
        change(&mut objective);
        Amendment::Objective(index, Some(objective))
    };
    let teams: BTreeSet<_> = spec.factions.iter().map(|faction| faction.team).collect();
    let teams = teams.into_iter().map(|team| {
        let factions = spec.factions.iter().filter(|it| it.team == team);
        (words::list(factions.map(words::name)), team == objective.team, with(&|it| it.team = team))
    });
    let header = [
        small(tr!("form-objective-team")).unbroken(),
        choices(teams).grow(),
        small_button(tr!("editor-copy"), Amendment::CopyObjective(index))
            .tip([tr!("editor-copy"), tr!("form-copy-objective-tip")]),
        remove_button(tr!("form-remove-objective"), Amendment::Objective(index, None)),
    ];
    let sorts = other_goals(goal).map(|(name, other)| {
        let change = EditorAction::Choose(with(&|it| it.goal = other.clone()), Some(clause));
        (name, discriminant(&other) == discriminant(goal), change)
    });
    let mut form = vec![row(GAP, header), choices(sorts)];
    form.extend(spec.values(clause).iter().enumerate().map(|(slot, value)| {
        let label =
            if let Value::Zone(_) = value { tr!("form-goal-zone") } else { tr!("form-goal-unit") };
        labelled(label, row(0.0, [clauses::slot(editor, SlotId(clause, slot))]))
    }));
    form.extend(clauses::menu(editor, clause));
    form.extend(goal.rounds().map(|rounds| {
        labelled(
            tr!("form-goal-rounds"),
            number_field(EditorField::Rounds(index), rounds, rounds.into()),
        )
    }));
    let by_round = objective.by_round.map(|round| round.to_string()).unwrap_or_default();
    let by_round =
        number_field(EditorField::ByRound(index), by_round, objective.by_round.unwrap_or(4).into());
    form.push(
        labelled(tr!("form-by-round"), by_round)
            .tip([tr!("form-by-round"), tr!("form-by-round-tip")]),
    );
    let switch =
        |[name, tip]: [String; 2], is_on: bool, change: &dyn Fn(&mut Objective<ByName>)| {
            small_button(&name, with(change)).chosen(is_on).tip([name, tip])
        };
    let follows = |it: &Objective<ByName>| it.team == objective.team && it.is_way_to_win();
    let can_join = objective.is_way_to_win() && spec.objectives[..index].iter().any(follows);
    let switches = [
        Some(switch([tr!("form-optional"), tr!("form-optional-tip")], objective.optional, &|it| {
            it.optional ^= true
        })),
        Some(switch(
            [tr!("form-goal-dormant"), tr!("form-goal-dormant-tip")],
            objective.dormant,
            &|it| it.dormant ^= true,
        )),
        can_join.then(|| {
            switch([tr!("form-and"), tr!("form-and-tip")], objective.and, &|it| it.and ^= true)
        }),
    ];
    column(TIGHT, form).with([row(3.0, switches.into_iter().flatten()).wrapping(), rule()])
}

/// Each sort of goal, keeping whatever of this one still applies.
fn other_goals(goal: &Goal<ByName>) -> [(String, Goal<ByName>); 5] {
    let unit = || goal.unit().cloned().unwrap_or_default();
    let (zone, rounds) = (|| goal.zone().cloned().unwrap_or_default(), goal.rounds().unwrap_or(3));
    let runner = goal.unit().cloned().filter(|name| !name.is_empty());
    [
        (tr!("form-goal-slay"), Goal::Slay { unit: unit() }),
        (tr!("form-goal-protect"), Goal::Protect { unit: unit() }),
        (tr!("form-goal-reach"), Goal::Reach { unit: runner, zone: zone() }),
        (tr!("form-goal-hold"), Goal::Hold { rounds, zone: zone() }),
        (tr!("form-goal-survive"), Goal::Survive { rounds }),
    ]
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

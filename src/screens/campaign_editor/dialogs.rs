//! The campaign editor's dialogs: picking a level, a kind or a reward, and guarding unsaved work.

use bevy::prelude::*;

use super::{
    CampaignEditor,
    action::{CampaignAction, Destination, Edit, KEYS, Question, RewardList},
};
use crate::{
    campaign::{Recruit, Reward},
    files::printable,
    input::{Bindings, UiAction},
    locale::tr,
    rules::{Kind, Ruleset},
    ui::{theme::*, *},
    words,
};

pub(super) fn describe(editor: Res<CampaignEditor>, bindings: Res<Bindings>) -> Element {
    let (spec, rules) = (editor.draft.spec(), &*editor.draft.mods().rules);
    let cancel = || button(tr!("button-cancel"), UiAction::Back);
    match &editor.question {
        None => nothing(),
        Some(Question::Keys) => key_list(&bindings, KEYS),
        Some(Question::Notice(title, lines)) => notice(title, lines, UiAction::Back.into()),
        Some(Question::Level(levels)) => {
            let entry = |(file, name, edit): &(String, String, Edit)| {
                let entry = row(GAP, [text(name).bold().grow(), small(printable(file))])
                    .padded(10.0, TIGHT);
                entry.button(CampaignAction::Edit(edit.clone())).focusable()
            };
            let body =
                [small(tr!("campaign-pick-level-hint")), column(3.0, levels.iter().map(entry))];
            dialog(tr!("campaign-pick-level"), 620.0, body, [cancel().focused()])
        }
        &Some(Question::Kind(index)) => {
            let old = spec.squad.get(index).cloned().unwrap_or_default();
            let edit = |kind: &Kind| {
                Edit::Member(index, Some(Recruit { kind: kind.id.clone(), ..old.clone() }))
            };
            dialog(tr!("campaign-pick-kind"), 720.0, [kinds(rules, edit)], [cancel().focused()])
        }
        &Some(Question::Reward(list)) => {
            dialog(tr!("campaign-pick-reward"), 720.0, rewards(rules, list), [cancel().focused()])
        }
        Some(Question::Unsaved(destination)) => {
            // The campaign stays open behind the level editor, so there its changes cannot be left behind.
            let discard = (!matches!(destination, Destination::Level(_))).then(|| {
                button(tr!("editor-discard"), CampaignAction::Discard(destination.clone()))
            });
            let buttons = [
                cancel(),
                button(tr!("button-save"), CampaignAction::Save(Some(destination.clone())))
                    .primary()
                    .focused(),
            ];
            dialog(
                tr!("editor-save-first"),
                460.0,
                [text(tr!("editor-has-changes", level = printable(&spec.name)))],
                discard.into_iter().chain(buttons),
            )
        }
        Some(Question::ChangedOnDisk(then)) => {
            let body = [
                text(tr!("editor-file-changed")),
                small(editor.draft.path().display().to_string()),
                small(tr!("editor-backup")),
            ];
            let replace =
                button(tr!("editor-replace"), CampaignAction::SaveAnyway(then.clone())).primary();
            dialog(tr!("editor-replace-question"), 520.0, body, [cancel().focused(), replace])
        }
    }
}

fn kinds(rules: &Ruleset, edit: impl Fn(&Kind) -> Edit) -> Element {
    let tile = |kind: &Kind| {
        let face = column(
            0.0,
            [
                portrait(kind.id.as_str(), OWN, 44.0),
                small(words::name(kind)).size(11.0).justified(),
            ],
        );
        let face =
            face.centred().width(78.0).padded(2.0, TIGHT).button(CampaignAction::Edit(edit(kind)));
        face.focusable().tip([words::name(kind), kind.description.clone()])
    };
    row(TIGHT, rules.kinds.entries().iter().map(tile)).wrapping().aligned(AlignItems::Stretch)
}

fn rewards(rules: &Ruleset, list: RewardList) -> Vec<Element> {
    let edit = |reward| Edit::AddReward(list, reward);
    let options = |rewards: Vec<Reward>| {
        let option = |reward: Reward| {
            let tip = [vec![reward.name(rules)], reward.facts(rules)].concat();
            small_button(reward.name(rules), CampaignAction::Edit(edit(reward)))
                .focusable()
                .tip(tip)
        };
        row(3.0, rewards.into_iter().map(option)).wrapping()
    };
    let items = rules
        .perks
        .entries()
        .iter()
        .filter(|it| it.slot.is_some())
        .map(|it| Reward::Item(it.id.clone()));
    vec![
        titled(tr!("campaign-reward-kit"), options(items.collect())),
        titled(
            tr!("campaign-reward-squad"),
            options([1, 2, 4].map(Reward::Experience).into_iter().chain([Reward::Rest]).collect()),
        ),
        titled(
            tr!("campaign-reward-recruit"),
            kinds(rules, |kind| edit(Recruit::of_kind(kind.id.clone()).into())),
        ),
    ]
}

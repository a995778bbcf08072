//! The form of one battle: its level, who goes, what it brings and where it leads.

use bevy::prelude::*;

use super::{
    CampaignEditor,
    action::{CampaignAction, Destination, Edit, Question, RewardList},
};
use crate::{
    campaign::Reward,
    files::{printable, shortened},
    locale::tr,
    ui::{theme::*, *},
};

pub(super) fn form(editor: &CampaignEditor) -> Element {
    let label = if editor.selected().is_some() {
        tr!("campaign-add-after")
    } else {
        tr!("campaign-add-first")
    };
    let add = small_button(label, CampaignAction::PickLevel { is_new: true }).padded(GAP, 6.0);
    let Some(index) = editor.selected() else { return panel([add.primary()]) };
    let chapter = &editor.draft.spec().battles[index];
    let header = [
        heading(battle_name(editor, index)).grow(),
        remove_button(tr!("campaign-remove-battle"), Edit::RemoveBattle(index)),
    ];
    let edit = CampaignAction::Depart(Destination::Level(editor.draft.level_path(index)));
    let level = [
        small(printable(&chapter.level)).colour(TEXT).grow(),
        small_button(tr!("campaign-change-level"), CampaignAction::PickLevel { is_new: false }),
        small_button(tr!("campaign-edit-level"), edit)
            .tip([tr!("campaign-edit-level"), tr!("campaign-edit-level-tip")]),
    ];
    let form = [
        row(TIGHT, header),
        row(TIGHT, level),
        places(editor, index),
        titled(tr!("campaign-next"), next(editor, index)),
        titled(
            tr!("campaign-rewards"),
            rewards(editor, RewardList { battle: index, is_side: false }, &chapter.rewards),
        ),
        titled(
            tr!("campaign-side-rewards"),
            rewards(editor, RewardList { battle: index, is_side: true }, &chapter.side_rewards),
        ),
        titled(
            tr!("campaign-blurb"),
            text_field(
                move |text| CampaignAction::Type(Edit::Blurb(index, text)),
                &chapter.blurb,
                2,
            ),
        ),
        titled(
            tr!("campaign-epilogue"),
            text_field(
                move |text| CampaignAction::Type(Edit::Epilogue(index, text)),
                &chapter.epilogue,
                4,
            )
            .with_scroll_bar(),
        ),
    ];
    panel([column(GAP, form).scrolling().grow().key(index as u64), add])
}

fn places(editor: &CampaignEditor, index: usize) -> Element {
    let Some((places, room)) = editor.draft.places(index) else { return nothing() };
    let step = |sign, to: usize| {
        let edit = Edit::Places(index, Some(to.clamp(1, u8::MAX.into()) as u8));
        row(0.0, [text(sign).bold().unbroken()])
            .centred()
            .sized(24.0, 24.0)
            .button(CampaignAction::Edit(edit))
    };
    let stepper = [
        step("−", places.saturating_sub(1)),
        text(places.to_string()).bold().unbroken(),
        step("+", places + 1),
    ];
    labelled(tr!("campaign-places"), row(GAP, stepper).with([small(tr!("campaign-room", room))]))
}

fn next(editor: &CampaignEditor, index: usize) -> Element {
    let (spec, chapter) = (editor.draft.spec(), &editor.draft.spec().battles[index]);
    let toggle = |label, id: &crate::rules::Id| {
        (
            label,
            chapter.next.contains(id),
            CampaignAction::Edit(Edit::ToggleNext(index, id.clone())),
        )
    };
    let others = spec
        .battles
        .iter()
        .enumerate()
        .filter(|&(other, it)| other != index || chapter.next.contains(&it.id));
    let others = others.map(|(other, it)| {
        toggle(
            tr!("levels-numbered", number = other + 1, name = battle_name(editor, other)),
            &it.id,
        )
    });
    // A link to no battle is listed too, so that it can be taken off.
    let strays = chapter
        .next
        .iter()
        .filter(|id| spec.find(id).is_none())
        .map(|id| toggle(printable(id.as_str()), id));
    let is_end = chapter.next.is_empty() && (chapter.ends || index + 1 == spec.battles.len());
    let end =
        (tr!("campaign-ends"), is_end, CampaignAction::Edit(Edit::Ends(index, !chapter.ends)));
    choices(others.chain(strays).chain([end]))
}

fn rewards(editor: &CampaignEditor, list: RewardList, rewards: &[Reward]) -> Element {
    let rules = &editor.draft.mods().rules;
    let line = |(index, reward): (usize, &Reward)| {
        let what = match reward {
            Reward::Recruit { name, kind, .. } => {
                let name = text_field(
                    move |name| CampaignAction::Type(Edit::RecruitName(list, index, name)),
                    name,
                    1,
                );
                row(
                    TIGHT,
                    [
                        portrait(kind.as_str(), OWN, 26.0),
                        small(tr!("campaign-recruit-name")).unbroken(),
                        name.grow().tip([tr!("campaign-member-name")]),
                    ],
                )
            }
            _ => small(reward.name(rules))
                .colour(TEXT)
                .tip([reward.name(rules)])
                .tip(reward.facts(rules)),
        };
        row(
            TIGHT,
            [
                what.grow(),
                remove_button(tr!("campaign-remove-reward"), Edit::RemoveReward(list, index)),
            ],
        )
    };
    let add = small_button(tr!("campaign-add-reward"), CampaignAction::Ask(Question::Reward(list)));
    column(2.0, rewards.iter().enumerate().map(line)).with([row(0.0, [add])])
}

/// The level's own name, or else the battle's id.
pub(super) fn battle_name(editor: &CampaignEditor, index: usize) -> String {
    let id = editor.draft.spec().battles[index].id.as_str();
    printable(&shortened(&editor.draft.level(index).map_or(id.into(), |level| level.title())))
}

pub(super) fn remove_button(tip: String, edit: Edit) -> Element {
    row(0.0, [icon("delete", 14.0)])
        .centred()
        .sized(26.0, 26.0)
        .button(CampaignAction::Edit(edit))
        .tip([tip])
}

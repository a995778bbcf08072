//! What the campaign editor's buttons, fields and keys ask for.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    campaign::{CampaignSpec, Recruit, Reward},
    input::{Bindings, KeyContext, Keymap, control, key},
    locale::tr,
    rules::Id,
};

pub(super) const KEYS: Keymap =
    Keymap { id: "campaign_editor", title: || tr!("keymap-campaign-editor") };

pub(super) fn plugin(app: &mut App) {
    use {CampaignAction::*, KeyCode as K};
    let (mut keys, here) = (app.world_mut().resource_mut::<Bindings>(), &[KeyContext::Board(KEYS)]);
    keys.bind(
        "campaign_save",
        here,
        || tr!("keys-campaign-save"),
        [(control(K::KeyS), Save(None)), (control(K::KeyE), Export)],
    );
    keys.bind(
        "campaign_history",
        here,
        || tr!("keys-campaign-history"),
        [(control(K::KeyZ), Undo), (control(K::KeyY), Redo)],
    );
    keys.bind(
        "campaign_try",
        here,
        || tr!("keys-campaign-try"),
        [(key(K::F5), PlayTest), (key(K::F6), Simulate)],
    );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum CampaignAction {
    Edit(Edit),
    /// An edit that a field makes at every letter.
    Type(Edit),
    Select(usize),
    Ask(Question),
    /// Lists the levels that there are, to add one or to change the selected battle's.
    PickLevel {
        is_new: bool,
    },
    Undo,
    Redo,
    /// And then goes somewhere.
    Save(Option<Destination>),
    SaveAnyway(Option<Destination>),
    Export,
    PlayTest,
    Simulate,
    /// Asks first if there are unsaved changes.
    Depart(Destination),
    Discard(Destination),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Destination {
    Menu,
    /// The level editor, on the level at a path or of a built-in name.
    Level(PathBuf),
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Question {
    /// Each level with what the campaign would call it, its own name, and the edit that takes it.
    Level(Vec<(String, String, Edit)>),
    /// For the member at this place, or for a new one at the end.
    Kind(usize),
    Reward(RewardList),
    Unsaved(Destination),
    ChangedOnDisk(Option<Destination>),
    Notice(String, Vec<String>),
    Keys,
}

/// One of a battle's two lists of rewards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RewardList {
    pub(super) battle: usize,
    pub(super) is_side: bool,
}

/// A change to the campaign. `None` removes what is at a place, and a place past the end adds.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Edit {
    Name(String),
    Prologue(String),
    Member(usize, Option<Recruit>),
    MemberName(usize, String),
    MemberAbout(usize, String),
    ToggleVolunteer(Id),
    AddBattle { level: String, after: Option<usize> },
    RemoveBattle(usize),
    Level(usize, String),
    Places(usize, Option<u8>),
    Blurb(usize, String),
    Epilogue(usize, String),
    ToggleNext(usize, Id),
    Ends(usize, bool),
    AddReward(RewardList, Reward),
    RemoveReward(RewardList, usize),
    RecruitName(RewardList, usize, String),
}

fn put<T>(list: &mut Vec<T>, index: usize, entry: Option<T>) {
    list.splice(index.min(list.len())..(index + 1).min(list.len()), entry);
}

fn toggle(list: &mut Vec<Id>, id: Id) {
    let index = list.iter().position(|it| *it == id);
    put(list, index.unwrap_or(list.len()), index.is_none().then_some(id));
}

impl RewardList {
    fn of(self, spec: &mut CampaignSpec) -> Option<&mut Vec<Reward>> {
        let chapter = spec.battles.get_mut(self.battle)?;
        Some(if self.is_side { &mut chapter.side_rewards } else { &mut chapter.rewards })
    }
}

impl Edit {
    /// `None` if what it is about is gone, as it may be when a field reports late.
    pub(super) fn apply(self, spec: &mut CampaignSpec) -> Option<()> {
        match self {
            Self::Name(name) => spec.name = name,
            Self::Prologue(text) => spec.prologue = text,
            Self::Member(index, member) => put(&mut spec.squad, index, member),
            Self::MemberName(index, name) => spec.squad.get_mut(index)?.name = name,
            Self::MemberAbout(index, about) => spec.squad.get_mut(index)?.about = about,
            Self::ToggleVolunteer(kind) => toggle(&mut spec.volunteers, kind),
            Self::AddBattle { level, after } => spec.add_battle(level, after),
            Self::RemoveBattle(index) => {
                (index < spec.battles.len()).then(|| spec.remove_battle(index))?
            }
            Self::Level(index, level) => spec.battles.get_mut(index)?.level = level,
            Self::Places(index, places) => spec.battles.get_mut(index)?.places = places,
            Self::Blurb(index, text) => spec.battles.get_mut(index)?.blurb = text,
            Self::Epilogue(index, text) => spec.battles.get_mut(index)?.epilogue = text,
            Self::ToggleNext(index, next) => {
                let chapter = spec.battles.get_mut(index)?;
                toggle(&mut chapter.next, next);
                chapter.ends &= chapter.next.is_empty();
            }
            Self::Ends(index, ends) => {
                let chapter = spec.battles.get_mut(index)?;
                chapter.ends = ends;
                chapter.next.retain(|_| !ends);
            }
            Self::AddReward(list, reward) => list.of(spec)?.push(reward),
            Self::RemoveReward(list, index) => put(list.of(spec)?, index, None),
            Self::RecruitName(list, index, typed) => {
                let Reward::Recruit { name, .. } = list.of(spec)?.get_mut(index)? else {
                    return None;
                };
                *name = typed;
            }
        }
        Some(())
    }
}

//! What the title screen's buttons and fields ask for.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    campaign::Options,
    rules::{Id, Luck, Skill},
};

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum TitleAction {
    PlayNext,
    Campaigns,
    Expeditions,
    Run(RunAction),
    /// Goes on with a saved run.
    Resume(PathBuf),
    NewCampaign,
    Mods,
    SwitchMod(Id, bool),
    Levels,
    /// Opens the set-up page for an entry of the level list.
    SetUp(usize),
    Setup(SetupAction),
    NewLevel,
    OpenFile,
    Edit(PathBuf),
    AskToRename(PathBuf, String),
    AskToDelete(PathBuf, String),
    TypeName(String),
    /// Goes ahead with a renaming or a deletion.
    Confirm,
    Recover,
    DiscardRecovered,
    /// Puts away the news of a crash.
    PassCrash,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum SetupAction {
    /// Gives a faction to the computer at a skill, or else to a person.
    Seat(usize, Option<Skill>),
    Luck(Luck),
    Fog(bool),
    Seed(String),
    Begin,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum RunAction {
    /// Chooses an entry of the list of campaigns.
    Campaign(usize),
    Options(Options),
    Seed(String),
    Begin,
}

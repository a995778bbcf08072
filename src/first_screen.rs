//! What the window shows first. The command line decides it, and needs no window to.

use std::path::PathBuf;

use crate::{
    campaign::{CampaignDraft, Run},
    level::{Level, editing::Opened},
    record::Record,
};

pub(crate) enum FirstScreen {
    Menu,
    /// With the save that it came from, if any.
    Battle(Box<(Level, Record)>, Option<PathBuf>),
    Replay(Box<(Level, Record)>),
    Editor(Option<Box<Opened>>),
    /// With the save that it came from, if any.
    Run(Box<Run>, Option<PathBuf>),
    CampaignEditor(Box<CampaignDraft>),
}

//! What a camp says in the terminal, before it is put into prose or JSON.

use crate::{
    analysis::Rating,
    campaign::{Choice, Debrief},
    locale::tr,
};

/// What a camp can tell the player, in prose or as JSON.
pub(super) enum CampReply<'a> {
    Opening,
    Debrief(&'a Debrief),
    /// With their ratings, if those have been worked out.
    Offers(&'a [Result<Rating, String>]),
    Squad,
    Chosen(&'a Choice),
    Choices,
    Ready,
    Finished(bool),
    Saved(String),
    Refused(String),
    Help,
}

/// Each command's form, and what it does.
pub(super) fn help() -> Vec<(&'static str, String)> {
    vec![
        ("march N", tr!("terminal-help-march")),
        ("perk ID PERK", tr!("terminal-help-perk")),
        ("field ID", tr!("terminal-help-field")),
        ("bench ID", tr!("terminal-help-bench")),
        ("give ID ITEM", tr!("terminal-help-give")),
        ("stow ID weapon|item", tr!("terminal-help-stow")),
        ("auto", tr!("terminal-help-suggested")),
        ("squad", tr!("terminal-help-squad")),
        ("offers", tr!("terminal-help-offers")),
        ("state", tr!("terminal-help-offers")),
        ("save FILE", tr!("terminal-help-save-run")),
        ("help", tr!("terminal-help-help")),
        ("quit", tr!("terminal-help-quit")),
    ]
}

//! What the camp's buttons and keys ask for.

use bevy::prelude::*;

use crate::{
    campaign::{Choice, MemberId},
    input::{Bindings, KeyContext, PadButton, key, pad},
    locale::tr,
    rules::{Id, KitSlot},
};

pub(super) fn plugin(app: &mut App) {
    use {CampAction::*, KeyCode as K};
    let (mut keys, here) = (app.world_mut().resource_mut::<Bindings>(), &[KeyContext::Dialog]);
    keys.bind(
        "camp_step",
        here,
        || tr!("keys-camp-step"),
        [(key(K::BracketLeft), Step(-1)), (key(K::BracketRight), Step(1))],
    )
    .on_pad([PadButton::LeftBumper, PadButton::RightBumper].map(pad));
    keys.bind("camp_page", here, || tr!("keys-camp-page"), [(key(K::KeyM), TurnPage)])
        .on_pad([pad(PadButton::Y)]);
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum CampAction {
    Choose(Choice),
    /// Gives the kit that nobody who goes carries to those with an empty hand.
    HandOutKit,
    Select(MemberId),
    /// Marks one of the perks that the selected member is offered.
    Weigh(Id),
    Consider(usize),
    /// To another member, or on the road's page to another offer.
    Step(isize),
    Show(Page),
    TurnPage,
    Ask(CampDialog),
    /// Puts away a dialog, or else the account of the last battle.
    Dismiss,
    Leave,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Squad,
    Road,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum CampDialog {
    Prologue,
    Finale,
    Menu,
    /// For the selected member.
    Kit(KitSlot),
    Refused(String),
}

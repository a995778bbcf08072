//! The main menu, beside the game's name.

use std::path::PathBuf;

use bevy::prelude::*;

use super::action::TitleAction;
use crate::{
    input::Action,
    level::Level,
    locale::tr,
    navigation::{BattleMode, OpenSave, Overlay, ShowOverlay},
    preferences::{ChosenMods, Progress, UserFiles},
    ui::{theme::*, *},
};

/// The battles that the page offers to go straight to.
#[derive(Resource, Default)]
pub(super) struct Offers {
    /// A save, and where it stands.
    unfinished: Option<(PathBuf, String)>,
    pub(super) next: Option<Level>,
}

pub(super) fn find_offers(
    mut commands: Commands,
    (files, chosen, progress): (Res<UserFiles>, Res<ChosenMods>, Res<Progress>),
) {
    let unfinished =
        files.saves().unfinished().map(|(path, summary)| (path, summary.whereabouts()));
    let next = progress.next().and_then(|name| chosen.playable(name));
    commands.insert_resource(Offers { unfinished, next });
}

pub(super) fn describe(offers: &Offers) -> Element {
    let name = column(
        TIGHT,
        [
            text(tr!("window-title")).size(TITLE).bold().colour(ACCENT),
            text(tr!("title-motto")).size(15.0).colour(MUTED),
        ],
    );
    let entry = |symbol, label, detail: Option<&str>, action: Action| {
        let words = column(0.0, [heading(label).unbroken()])
            .with(detail.map(|detail| small(detail.chars().take(60).collect::<String>())));
        row(12.0, [icon(symbol, 22.0), words.grow()]).padded(WIDE, 7.0).button(action).focusable()
    };
    let unfinished = offers.unfinished.as_ref().map(|(path, place)| {
        entry(
            "play",
            tr!("title-continue"),
            Some(place),
            OpenSave(path.clone(), BattleMode::Play).into(),
        )
    });
    let next = offers.next.as_ref().map(|level| {
        entry(
            "melee",
            if level.spec.lessons.is_empty() {
                tr!("title-next-battle")
            } else {
                tr!("title-learn")
            },
            Some(level.name()),
            TitleAction::PlayNext.into(),
        )
    });
    let entries = unfinished.into_iter().chain(next).chain([
        entry("objective", tr!("title-levels"), None, TitleAction::Levels.into()),
        entry("save", tr!("title-saves"), None, ShowOverlay(Overlay::Saves).into()),
        entry("brush", tr!("title-editor"), None, TitleAction::NewLevel.into()),
        entry("folder", tr!("title-mods"), None, TitleAction::Mods.into()),
        entry("menu", tr!("title-settings"), None, ShowOverlay(Overlay::Settings).into()),
        entry("close", tr!("title-quit"), None, TitleAction::Quit.into()),
    ]);
    let entries = entries
        .enumerate()
        .map(|(index, entry)| entry.when(index == 0, |first| first.primary().focused()));
    let sheet = column(24.0, [name, column(GAP, entries)])
        .fill(PANEL)
        .width(380.0)
        .padded(40.0, 20.0)
        .solid()
        .modal()
        .key(0);
    sheet.style(|node| node.justify_content = JustifyContent::Center)
}

//! The main menu, beside the game's name.

use bevy::prelude::*;

use super::action::TitleAction;
use crate::{
    campaign::RunSummary,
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
    /// What opens the battle or the run that was played last, and where that stands.
    pub(super) unfinished: Option<(Action, String)>,
    /// Only for someone who has been winning the single battles.
    pub(super) next: Option<Level>,
}

pub(super) fn find_offers(
    mut commands: Commands,
    (files, chosen, progress): (Res<UserFiles>, Res<ChosenMods>, Res<Progress>),
) {
    let battle = files
        .saves()
        .unfinished()
        .map(|(path, it)| (it.saved, OpenSave(path, BattleMode::Play).into(), it.whereabouts()));
    let run = files.runs().list().find_map(|RunSummary { path, run }| {
        let (run, played) =
            run.ok().filter(|(run, _)| run.verdict().is_none() || run.debrief.is_some())?;
        Some((
            played,
            TitleAction::Resume(path).into(),
            tr!("title-continue-run", title = run.title(), whereabouts = run.whereabouts()),
        ))
    });
    let unfinished = battle
        .into_iter()
        .chain(run)
        .max_by_key(|it| it.0)
        .map(|(_, action, place)| (action, place));
    let next =
        progress.next().filter(|_| progress.has_any_win()).and_then(|name| chosen.playable(name));
    commands.insert_resource(Offers { unfinished, next });
}

pub(super) fn describe(offers: &Offers, is_tight: bool) -> Element {
    let motto = row(0.0, [text(tr!("title-motto")).size(14.0).colour(MUTED).cell(300.0)]);
    let entry = |symbol, label, detail: Option<&str>, action: Action| {
        let words = column(0.0, [heading(label).unbroken()])
            .with(detail.map(|detail| small(detail.chars().take(90).collect::<String>())));
        row(12.0, [icon(symbol, 22.0), words.grow()]).padded(WIDE, 5.0).button(action).focusable()
    };
    let unfinished = offers
        .unfinished
        .as_ref()
        .map(|(action, place)| entry("play", tr!("title-continue"), Some(place), action.clone()));
    let next = offers.next.as_ref().map(|level| {
        entry("melee", tr!("title-next-battle"), Some(&level.title()), TitleAction::PlayNext.into())
    });
    let start_here = unfinished.is_none().then(|| tr!("title-learn"));
    let runs = [
        entry(
            "campaign",
            tr!("title-campaign"),
            start_here.as_deref(),
            TitleAction::Campaigns.into(),
        ),
        entry("expedition", tr!("title-expedition"), None, TitleAction::Expeditions.into()),
    ];
    let entries = unfinished.into_iter().chain(runs).chain(next).chain([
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
    let sheet = column(GAP, [logo(if is_tight { 220.0 } else { 300.0 })])
        .with((!is_tight).then_some(motto))
        .with([column(6.0, entries).scrolling()])
        .fill(PANEL)
        .width(380.0)
        .padded(40.0, 20.0)
        .solid()
        .modal()
        .key(0);
    sheet.style(|node| node.justify_content = JustifyContent::Center)
}

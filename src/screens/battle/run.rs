//! A battle that is a part of a run: the run follows it, and its end leads back to camp.

use bevy::prelude::*;

use super::{
    BattleSystems,
    action::BattleAction,
    context::{BattleContext, BattleDialog},
    deployment::Deploying,
};
use crate::{
    campaign::Run,
    input::UiAction,
    locale::tr,
    navigation::Screen,
    play::{CurrentSession, Replay},
    preferences::CurrentRun,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    let is_in_run = |context: Res<BattleContext>, run: Option<Res<CurrentRun>>| {
        context.is_in_run() && run.is_some()
    };
    app.add_systems(
        Update,
        (follow.run_if(not(resource_exists::<Replay>)), answer)
            .chain()
            .run_if(resource_exists::<BattleContext>.and_then(is_in_run))
            .in_set(BattleSystems::Stage),
    );
}

fn follow(
    (session, context): (Res<CurrentSession>, Res<BattleContext>),
    deploying: Option<Res<Deploying>>,
    mut run: ResMut<CurrentRun>,
) {
    let level = deploying.as_ref().map_or(&context.level, |deploying| deploying.level());
    let is_behind = run.battle().is_some_and(|known| {
        known.record.events().len() != session.events().len()
            || known.level.spec.units != level.spec.units
    });
    if is_behind {
        run.follow(level, session.record());
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<BattleAction>,
    (mut run, mut dialog): (ResMut<CurrentRun>, ResMut<BattleDialog>),
) {
    for action in actions.read() {
        match action {
            BattleAction::AskToConcede => *dialog = BattleDialog::ConfirmConcession,
            BattleAction::ToCamp => {
                if !run.withdraw() {
                    run.conclude();
                }
                commands.set_state(Screen::Camp);
            }
            BattleAction::LeaveRun if run.is_play_test() => {
                commands.set_state(Screen::CampaignEditor)
            }
            BattleAction::LeaveRun => commands.set_state(Screen::Title),
            _ => {}
        }
    }
}

/// The pause menu's ways out of the battle.
pub(super) fn exits(run: &CurrentRun) -> Vec<Element> {
    let battle = run.battle().map(|it| it.record.battle());
    let to_camp = match battle.is_some_and(|it| it.has_begun() && it.outcome().is_none()) {
        true => button(tr!("pause-concede"), BattleAction::AskToConcede),
        false => button(tr!("pause-to-camp"), BattleAction::ToCamp),
    };
    let leave = if run.is_play_test() { tr!("camp-back-to-editor") } else { tr!("camp-leave") };
    vec![to_camp, button(leave, BattleAction::LeaveRun)]
}

pub(super) fn confirm_concession(run: &Run) -> Element {
    let cost =
        if run.campaign().is_some() { tr!("concede-campaign") } else { tr!("concede-expedition") };
    let buttons = [
        button(tr!("end-turn-keep-playing"), UiAction::Back).focused(),
        button(tr!("pause-concede"), BattleAction::ToCamp).primary(),
    ];
    dialog(tr!("concede-question"), 460.0, [text(cost)], buttons)
}

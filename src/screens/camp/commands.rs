//! Answers the camp's actions.

use bevy::prelude::*;

use super::{
    Camp,
    action::{CampAction, CampDialog, Page},
    is_on,
};
use crate::{
    audio::Sound,
    campaign::Choice,
    frame::Frame,
    input::UiAction,
    navigation::{BattleMode, OpenBattle, Overlay, Screen},
    preferences::CurrentRun,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (back_out, answer).chain().run_if(is_on()).run_if(in_state(Overlay::None));
    app.add_systems(Update, systems.in_set(Frame::Act));
}

fn back_out(
    mut keys: MessageReader<UiAction>,
    (run, camp): (Res<CurrentRun>, Res<Camp>),
    mut actions: MessageWriter<CampAction>,
) {
    for _ in keys.read().filter(|&&action| action == UiAction::Back) {
        let is_covered = camp.dialog.is_some() || run.debrief.is_some();
        actions.write(if is_covered {
            CampAction::Dismiss
        } else {
            CampAction::Ask(CampDialog::Menu)
        });
    }
}

fn answer(
    mut commands: Commands,
    mut actions: MessageReader<CampAction>,
    (mut run, mut camp): (ResMut<CurrentRun>, ResMut<Camp>),
) {
    for action in actions.read() {
        let is_covered = camp.dialog.is_some() || run.debrief.is_some();
        camp.perk = None;
        match *action {
            CampAction::Choose(ref choice) => choose(&mut commands, &mut run, &mut camp, choice),
            CampAction::HandOutKit => {
                while let Some(gift @ Choice::Give(..)) = run.suggested(camp.offer) {
                    choose(&mut commands, &mut run, &mut camp, &gift);
                }
            }
            CampAction::Ask(ref dialog) => camp.dialog = Some(dialog.clone()),
            CampAction::Dismiss if camp.dialog.take().is_some() => {}
            CampAction::Dismiss => {
                run.debrief = None;
                camp.dialog = run.verdict().map(|_| CampDialog::Finale);
                commands.write_message(Sound(if run.next_to_learn().is_some() {
                    "level-up"
                } else {
                    "click"
                }));
            }
            CampAction::Leave if run.is_play_test() => commands.set_state(Screen::CampaignEditor),
            CampAction::Leave => commands.set_state(Screen::Title),
            _ if is_covered => {}
            CampAction::Select(member) => (camp.page, camp.member) = (Page::Squad, member),
            CampAction::Weigh(ref perk) => camp.perk = Some(perk.clone()),
            CampAction::Consider(offer) => camp.offer = offer,
            CampAction::Show(page) => camp.page = page,
            CampAction::TurnPage => {
                camp.page = if camp.page == Page::Squad { Page::Road } else { Page::Squad }
            }
            CampAction::Step(by) if camp.page == Page::Road => {
                camp.offer = stepped(camp.offer, by, run.offers().len())
            }
            CampAction::Step(by) => {
                camp.member.0 = stepped(camp.member.0, by, run.squad().all().count())
            }
        }
    }
}

fn stepped(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).checked_rem_euclid(count as isize).unwrap_or(0) as usize
}

fn choose(commands: &mut Commands, run: &mut CurrentRun, camp: &mut Camp, choice: &Choice) {
    camp.dialog = run.choose(choice).err().map(CampDialog::Refused);
    match (choice, run.battle().cloned()) {
        (Choice::March(_), Some(battle)) => {
            let battle = OpenBattle::new(battle.level, battle.record, BattleMode::Play);
            commands.write_message(battle.returning_to(Screen::Camp));
            commands.write_message(Sound("march"));
        }
        (Choice::Perk(..), _) => {
            camp.member = run.next_to_learn().unwrap_or(camp.member);
            commands.write_message(Sound("reward"));
        }
        _ => {}
    }
}

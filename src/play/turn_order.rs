//! Resolves the orders that decide who acts, and takes orders back.

use bevy::prelude::*;

use super::{Choice, PlaySystems, Playback, Refused, Replaced, Shown, Truth, referee::Referee};
use crate::rules::Order;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TakeBack>().add_systems(
        Update,
        (pass_the_turn, undo.run_if(on_message::<TakeBack>)).chain().in_set(PlaySystems::Resolve),
    );
}

#[derive(Message)]
pub(super) struct TakeBack;

fn pass_the_turn(mut referee: Referee) {
    referee.resolve(|order| matches!(order, Order::Select(_) | Order::Delay(_) | Order::End));
}

fn undo(
    mut commands: Commands,
    mut truth: ResMut<Truth>,
    mut refused: MessageWriter<Refused>,
    mut replaced: MessageWriter<Replaced>,
) {
    if let Err(refusal) = truth.0.undo() {
        refused.write(Refused(refusal));
        return;
    }
    commands.insert_resource(Shown(truth.battle().clone()));
    commands.insert_resource(Playback::after(truth.events().len()));
    commands.insert_resource(Choice::Free);
    replaced.write(Replaced::Undone);
}

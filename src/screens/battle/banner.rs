//! Announces each side's turn, or each round where the sides take turns by the unit.

use bevy::prelude::*;

use super::{BattleSystems, context::BattleDialog, display::BattleDisplay};
use crate::{
    audio::Sound,
    navigation::Screen,
    play::{Landed, Pace},
    rules::{EventKind, Turns},
    ui::{theme::*, *},
    words::{self, Medium},
};

const SECONDS: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Banner>()
        .add_observer(raise)
        .add_systems(Update, describe.pipe(show(Layer::Floating)).in_set(BattleSystems::Panels))
        .add_systems(OnExit(Screen::Battle), |mut banner: ResMut<Banner>| *banner = default());
}

#[derive(Resource, Default)]
struct Banner {
    words: String,
    colour: Color,
    seconds_left: f32,
}

fn raise(
    landed: On<Landed>,
    view: BattleDisplay,
    mut banner: ResMut<Banner>,
    mut sounds: MessageWriter<Sound>,
) {
    let battle = view.battle();
    let colour = match landed.0.0 {
        EventKind::FactionBegan { faction } => view.context.sides[faction.index()].colour,
        EventKind::RoundBegan { .. } if battle.turns() == Turns::Initiative => ACCENT,
        _ => return,
    };
    let words = words::plain(battle, &words::narrate(battle, &landed.0, Medium::Board));
    *banner = Banner { words, colour, seconds_left: SECONDS };
    sounds.write(Sound("banner"));
}

fn describe(
    (time, pace, dialog): (Res<Time>, Res<Pace>, Res<BattleDialog>),
    mut banner: ResMut<Banner>,
) -> Element {
    banner.seconds_left -= time.delta_secs() * pace.speed;
    if banner.seconds_left <= 0.0 || *dialog != BattleDialog::None {
        return nothing();
    }
    let alpha = (banner.seconds_left.min(SECONDS - banner.seconds_left) * 6.0).min(1.0);
    let words = text(&banner.words).size(LARGE).bold().colour(TEXT.with_alpha(alpha));
    let strip = row(0.0, [words])
        .padded(64.0, 6.0)
        .fill(INK.with_alpha(0.94 * alpha))
        .edge(0.0, banner.colour.with_alpha(alpha));
    let strip =
        strip.style(|node| (node.border, node.top) = (UiRect::vertical(px(3)), percent(24)));
    column(0.0, [strip]).covering().aligned(AlignItems::Center)
}

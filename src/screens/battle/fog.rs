//! Shows fog: dims what the team cannot see, marks where enemies were last seen, and draws the
//! curtain between two people's turns.

use bevy::prelude::*;

use super::{
    BattleSystems, action::BattleAction, callouts::Callouts, display::BattleDisplay, notice::Notice,
};
use crate::{
    audio::Sound,
    locale::tr,
    navigation::Screen,
    play::{Landed, LiftCurtain, Phase, Readiness, Replaced, Shown},
    rules::{Deed, EventKind, Team},
    scene::{CameraRig, Marks, Veil, centre},
    ui::{theme::*, *},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark_event)
        .add_systems(
            Update,
            (
                (dim_the_unseen.run_if(resource_exists_and_changed::<Shown>), clear_the_table)
                    .in_set(BattleSystems::Stage),
                (ghosts.pipe(show(Layer::Board)), curtain.pipe(show(Layer::Curtain)))
                    .in_set(BattleSystems::Panels),
            ),
        )
        .add_systems(OnExit(Screen::Battle), |mut veil: ResMut<Veil>| {
            _ = veil.set_if_neq(Veil(None))
        });
}

/// The sound of a sighting, and the blow that has no author to wind it up.
fn mark_event(
    landed: On<Landed>,
    view: BattleDisplay,
    (mut callouts, mut sounds): (ResMut<Callouts>, MessageWriter<Sound>),
) {
    let head = |unit| view.above(view.battle().unit(unit).at, 1.6);
    let (unit, words, size, colour, sound) = match landed.0.0 {
        EventKind::Sighted { unit, .. } if view.battle().is_fogged() => {
            (unit, tr!("callout-sighted"), HEADING, ACCENT, "sighted")
        }
        EventKind::Anonymous(Deed::Attacked { target, hit: false, .. }) => {
            (target, tr!("callout-miss"), LARGE, TEXT, "miss")
        }
        EventKind::Anonymous(Deed::Attacked { target, damage: damage @ 1.., .. }) => {
            (target, format!("−{damage}"), 28.0, BAD, "hit")
        }
        _ => return,
    };
    callouts.call(head(unit), words, size, colour);
    sounds.write(Sound(sound));
}

fn dim_the_unseen(shown: Res<Shown>, mut veil: ResMut<Veil>) {
    veil.set_if_neq(Veil(shown.is_fogged().then(|| shown.hexes_in_sight())));
}

/// Where the last person left the camera would tell the next where to look.
fn clear_the_table(
    mut replaced: MessageReader<Replaced>,
    shown: Res<Shown>,
    mut rig: ResMut<CameraRig>,
    (mut callouts, mut notice, mut pointed): (ResMut<Callouts>, ResMut<Notice>, ResMut<Pointed>),
) {
    if !replaced.read().any(|it| *it == Replaced::HandedOver) {
        return;
    }
    (*callouts, *notice, *pointed) = default();
    rig.reopen_on(shown.board());
    if let Some(unit) = shown.units().find(|&unit| shown.faction(unit).team == shown.team()) {
        rig.start_at(centre(shown.board(), shown.unit(unit).at));
    }
}

pub(super) fn draw_last_seen(marks: &mut Marks, view: &BattleDisplay) {
    let battle = view.battle();
    for (unit, seen) in battle.lost_units() {
        marks.ring(battle.board(), seen.at, [0.48, 0.66], INK.with_alpha(0.5));
        marks.ring(battle.board(), seen.at, [0.52, 0.62], view.side(unit).colour.with_alpha(0.8));
    }
}

/// A faded face over each free hex where someone was last seen.
fn ghosts(view: BattleDisplay) -> Element {
    let battle = view.battle();
    let marked = battle.lost_units().filter(|(_, seen)| !battle.is_occupied(seen.at));
    let ghosts = marked.map(|(unit, seen)| {
        let haze = Element::default().covering().fill(MUTED.with_alpha(0.3)).rounded(TIGHT);
        let face = column(0.0, [view.portrait(unit, 30.0), haze])
            .fill(INK.with_alpha(0.6))
            .edge(1.0, view.side(unit).colour.with_alpha(0.7))
            .rounded(TIGHT);
        let ghost = column(0.0, [icon("last-seen", 14.0).colour(TEXT), face]).centred();
        over(view.above(seen.at, 0.1), ghost).key(unit.0.into())
    });
    Element::default().covering().with(ghosts)
}

/// The phase keeps it down for a frame longer, while the scene catches up with the newcomer.
fn curtain(readiness: Readiness, phase: Res<State<Phase>>) -> Element {
    match readiness.curtain().is_some() || *phase == Phase::Curtain {
        true => Element::default().covering().fill(INK.with_alpha(1.0)).solid(),
        false => nothing(),
    }
}

pub(super) fn hand_over(view: &BattleDisplay, next: Team) -> Element {
    let team = words::team_name(view.battle(), next);
    let symbol = icon("fog", 40.0).colour(view.team_colour(next));
    dialog(
        tr!("curtain-title", team),
        460.0,
        [row(WIDE, [symbol, text(tr!("curtain-advice", team)).grow()])],
        [
            button(tr!("battle-menu"), BattleAction::Pause),
            // Without the focus, or one Space too many for the last turn would lift it.
            button(tr!("curtain-lift"), LiftCurtain).primary(),
        ],
    )
}

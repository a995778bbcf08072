//! Works out what pointing at a hex would lead to, only when something has changed.

use bevy::prelude::*;

use super::{BattleSystems, action::BattleAction, dangers::Dangers};
use crate::{
    play::{Choice, Combatant, Commandable, Cursor, Proposal, Proposed, Shown},
    rules::{Battle, Key, Position, Refusal, Route, Terms, UnitAt, UnitId, Weapon},
    ui::Pointed,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>().add_systems(
        Update,
        (update_preview, sharpen_dangers).chain().in_set(BattleSystems::Preview),
    );
}

/// Empty unless an order is awaited from a person.
#[derive(Resource, Default)]
pub(super) struct Preview {
    /// The unit that is being given orders.
    pub(super) unit: Option<UnitId>,
    pub(super) proposal: Option<Result<Proposal, Refusal>>,
    /// The best attack on each enemy from the end of a proposed walk.
    pub(super) attack_options: Vec<AttackOption>,
    /// The hexes that the enemy being pointed at could attack in its next turn.
    pub(super) threatened: Vec<Position>,
    pub(super) shows_dangers: bool,
    pub(super) dangers: Dangers,
    /// Those that `dangers` were worked out through.
    waypoints: Vec<Position>,
}

impl Preview {
    /// Marks that have no bearing on an attack then give way, since it is mostly made in a crowd.
    pub(super) fn is_attack(&self) -> bool {
        matches!(self.proposal, Some(Ok(Proposal::Attack { .. })))
    }
}

pub(super) struct AttackOption {
    pub(super) target: UnitId,
    pub(super) weapon: Key<Weapon>,
    pub(super) terms: Terms,
}

fn update_preview(
    mut actions: MessageReader<BattleAction>,
    commanded: Option<Single<(&Combatant, Option<&Proposed>), With<Commandable>>>,
    (choice, cursor, pointed): (Res<Choice>, Res<Cursor>, Res<Pointed>),
    shown: Res<Shown>,
    mut preview: ResMut<Preview>,
) {
    let is_toggled =
        actions.read().filter(|action| **action == BattleAction::Danger).count() % 2 == 1;
    let shows_dangers = preview.shows_dangers != is_toggled;
    let Some((&Combatant(unit), proposed)) = commanded.map(Single::into_inner) else {
        *preview = Preview { shows_dangers, ..default() };
        return;
    };
    let battle: &Battle = &shown;
    let is_new = shown.is_changed()
        || preview.unit != Some(unit)
        || is_toggled
        || preview.waypoints != cursor.waypoints;
    if !(is_new || choice.is_changed() || cursor.is_changed() || pointed.is_changed()) {
        return;
    }
    let proposal = proposed.map(|proposed| (**proposed).clone());
    let staying = Route::staying(battle.unit(unit).at);
    let (route, looks_ahead) = match &proposal {
        Some(Ok(Proposal::Stay)) => (Some(&staying), true),
        Some(Ok(proposal)) => (proposal.route(), matches!(proposal, Proposal::Walk { .. })),
        _ => (None, false),
    };
    let target = match proposal {
        Some(Ok(Proposal::Attack { target, .. })) => Some(target),
        _ => None,
    };
    let enemy = pointed.subject.or_else(|| battle.unit_at(cursor.at()?));
    let enemy = enemy.filter(|&enemy| {
        *choice == Choice::Free
            && battle.unit(enemy).is_on_field()
            && !battle.are_allied(unit, enemy)
    });
    let mut dangers =
        if is_new { Dangers::default() } else { std::mem::take(&mut preview.dangers) };
    if is_new {
        dangers.survey(battle, unit, &cursor.waypoints, shows_dangers);
    }
    dangers.point_at(battle, unit, route.map(|route| (route.clone(), target)));
    *preview = Preview {
        unit: Some(unit),
        attack_options: route
            .filter(|_| looks_ahead)
            .map(|route| attack_options(battle, UnitAt { unit, at: route.end() }))
            .unwrap_or_default(),
        threatened: enemy.map(|enemy| battle.threatened_by(enemy)).unwrap_or_default(),
        dangers,
        shows_dangers,
        waypoints: cursor.waypoints.clone(),
        proposal,
    };
}

fn sharpen_dangers(mut preview: ResMut<Preview>) {
    if preview.bypass_change_detection().dangers.sharpen() {
        preview.set_changed();
    }
}

fn attack_options(battle: &Battle, stand: UnitAt) -> Vec<AttackOption> {
    let best = |target| {
        let opening = |weapon| {
            Some(AttackOption {
                target,
                weapon,
                terms: battle.aim(stand, weapon, battle.stand(target)).ok()?,
            })
        };
        let attack_options = battle.usable_weapons(stand.unit).filter_map(opening);
        attack_options
            .max_by(|a, b| a.terms.expected_damage().total_cmp(&b.terms.expected_damage()))
    };
    battle
        .hostiles(stand.unit)
        .filter(|_| battle.check_action(stand.unit).is_ok())
        .filter_map(best)
        .collect()
}

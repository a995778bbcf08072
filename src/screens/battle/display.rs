//! Everything that the battle's panels and marks read, in one parameter.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{action::BattleAction, context::BattleContext, preview::Preview};
use crate::{
    input::{Bindings, HeldKeys},
    locale::tr,
    play::{Choice, Combatant, Cursor, Health, Shown, Sighted, TurnQueue, UnitEntities},
    rules::{Position, Sight, Team, UnitId, View},
    scene::{Badge, Side, centre},
    ui::{self, Element, Pointed},
    words,
};

#[derive(SystemParam)]
pub(super) struct BattleDisplay<'w, 's> {
    entities: Res<'w, UnitEntities>,
    queue: Res<'w, TurnQueue>,
    units: Query<'w, 's, (&'static Combatant, &'static Health, Option<&'static Sighted>)>,
    shown: Res<'w, Shown>,
    pub(super) context: Res<'w, BattleContext>,
    pointed: Res<'w, Pointed>,
    held: Res<'w, HeldKeys>,
    pub(super) choice: Res<'w, Choice>,
    pub(super) cursor: Res<'w, Cursor>,
    pub(super) preview: Res<'w, Preview>,
    pub(super) bindings: Res<'w, Bindings>,
}

impl BattleDisplay<'_, '_> {
    /// The battle as far as it has been shown.
    pub(super) fn battle(&self) -> &View {
        &self.shown
    }

    /// Whether the key is down that holds the forecast, and has it and the cards tell all.
    pub(super) fn tells_all(&self) -> bool {
        self.held.actions().any(|&it: &BattleAction| it == BattleAction::HoldForecast)
    }

    /// The line that says so, while it is not.
    pub(super) fn offer_of_more(&self) -> Option<Element> {
        let key = self.bindings.label(&BattleAction::HoldForecast.into());
        (!self.tells_all()).then(|| ui::small(tr!("forecast-hold", key)).size(10.0))
    }

    pub(super) fn is_play_test(&self) -> bool {
        self.context.is_play_test()
    }

    pub(super) fn side(&self, unit: UnitId) -> Side {
        let battle = self.battle();
        let side = self.context.sides[battle.unit(unit).faction.index()];
        let is_provoked = side.badge == Badge::Neutral
            && battle.hostiles(unit).any(|other| {
                self.context.sides[battle.unit(other).faction.index()].badge == Badge::Own
            });
        if is_provoked { Side { badge: Badge::Enemy, ..side } } else { side }
    }

    pub(super) fn team_colour(&self, team: Team) -> Color {
        self.context.team_colour(team)
    }

    pub(super) fn level(&self) -> &crate::level::Level {
        &self.context.level
    }

    /// The team of the person at the keyboard.
    pub(super) fn team(&self) -> Team {
        self.shown.team()
    }

    /// The units on the field, in the order that they act in a round.
    pub(super) fn turn_order(&self) -> Vec<UnitId> {
        self.units.iter_many(self.queue.iter()).map(|(unit, ..)| **unit).collect()
    }

    /// How the active unit sees another, if anything of its own could reach that far.
    pub(super) fn sighted(&self, unit: UnitId) -> Option<Sight> {
        self.units.get(self.entities.get(unit)?).ok()?.2.map(|sighted| sighted.0)
    }

    /// The unit that is pointed at, on the board or in a panel.
    pub(super) fn lit(&self) -> Option<UnitId> {
        self.pointed.subject.or_else(|| self.battle().unit_at(self.cursor.at()?))
    }

    pub(super) fn kind(&self, unit: UnitId) -> &str {
        self.battle().rules().kinds[self.battle().profile(unit).kind].id.as_str()
    }

    pub(super) fn portrait(&self, unit: UnitId, size: f32) -> Element {
        ui::portrait(self.kind(unit), self.side(unit).colour, size)
    }

    pub(super) fn badge(&self, unit: UnitId, size: f32) -> Element {
        ui::icon(self.side(unit).badge.icon(), size).colour(self.side(unit).colour)
    }

    /// What the enemy under the pointer could attack, unless that would clutter an attack on it.
    pub(super) fn threatened(&self) -> &[Position] {
        if self.preview.is_attack() && !self.tells_all() { &[] } else { &self.preview.threatened }
    }

    /// A unit that has yet to arrive is whole.
    pub(super) fn health_share(&self, unit: UnitId) -> f32 {
        let found = self.entities.get(unit).and_then(|entity| self.units.get(entity).ok());
        found.map_or(1.0, |(_, health, _)| health.share())
    }

    /// A point this far above the middle of a hex.
    pub(super) fn above(&self, at: Position, height: f32) -> Vec3 {
        centre(self.battle().board(), at) + Vec3::Y * height
    }

    /// A few lines on a unit, for a tooltip.
    pub(super) fn summary(&self, unit: UnitId) -> Vec<String> {
        use crate::rules::Presence::*;
        let battle = self.battle();
        let (state, profile) = (battle.unit(unit), battle.profile(unit));
        let whereabouts = match state.presence {
            OnField => tr!("summary-on-field", health = state.health, full = profile.stats.health),
            Coming => {
                tr!("summary-coming", round = battle.round_due(unit))
            }
            Dormant => tr!("summary-dormant"),
            Dead => tr!("summary-dead"),
            Gone => tr!("summary-gone"),
            Hidden => battle.last_seen(unit).map_or_else(
                || tr!("summary-hidden"),
                |seen| tr!("summary-last-seen", round = seen.round),
            ),
        };
        let title = words::unit_title(battle, unit);
        if profile.is_stand_in || matches!(state.presence, Hidden | Dormant) {
            return vec![title, whereabouts];
        }
        let lines = [
            battle.called(unit),
            tr!("summary-speed", title, speed = profile.stats.speed),
            whereabouts,
        ];
        lines
            .into_iter()
            .chain([words::weapon_in_force(battle, unit, state.weapon)])
            .chain(words::conditions(battle, unit))
            .collect()
    }
}

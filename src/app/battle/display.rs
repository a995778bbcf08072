//! Everything that the battle's panels and marks read, in one parameter.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{BattleContext, cursor::Cursor, preview::Preview};
use crate::{
    app::{
        keys::Bindings,
        scene::{Badge, centre},
        sides::{Side, viewer},
        ui::{self, Element, Pointed},
    },
    play::{Choice, Shown},
    rules::{Battle, Position, Team, UnitId},
    words,
};

#[derive(SystemParam)]
pub(super) struct BattleDisplay<'w> {
    shown: Res<'w, Shown>,
    context: Res<'w, BattleContext>,
    pointed: Res<'w, Pointed>,
    pub(super) choice: Res<'w, Choice>,
    pub(super) cursor: Res<'w, Cursor>,
    pub(super) preview: Res<'w, Preview>,
    pub(super) bindings: Res<'w, Bindings>,
}

impl BattleDisplay<'_> {
    /// The battle as far as it has been shown.
    pub(super) fn battle(&self) -> &Battle {
        &self.shown
    }

    pub(super) fn is_play_test(&self) -> bool {
        self.context.is_play_test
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
        let battle = self.battle();
        let acting =
            battle.active().filter(|_| battle.awaits_person()).map(|unit| battle.faction(unit));
        acting.or(viewer(&battle.scenario.factions)).map_or(Team(0), |faction| faction.team)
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

    pub(super) fn health_share(&self, unit: UnitId) -> f32 {
        f32::from(self.battle().unit(unit).health)
            / f32::from(self.battle().profile(unit).stats.health)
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
            OnField => format!("{}/{} health, at {}", state.health, profile.stats.health, state.at),
            Coming => {
                format!("Arrives in round {}, near {}", profile.arrives.unwrap_or(1), profile.post)
            }
            Dead => "Dead".into(),
            Gone => "Has left the field".into(),
        };
        let faction = &battle.faction(unit).id;
        if state.presence == Coming && profile.drawn {
            return vec![format!("A reinforcement for {faction}"), whereabouts];
        }
        let lines = [
            profile.name.clone(),
            format!(
                "{} of {faction}, speed {}",
                crate::rules::capitalised(self.kind(unit)),
                profile.stats.speed
            ),
            whereabouts,
        ];
        lines
            .into_iter()
            .chain([words::weapon_text(battle.weapon(unit))])
            .chain(words::conditions(battle, unit))
            .collect()
    }
}

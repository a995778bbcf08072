//! What the battle screen knows besides the battle itself.

use bevy::prelude::*;

use crate::{
    level::Level,
    navigation::{OpenBattle, Screen},
    rules::{Battle, Forecast, Order, Team, UnitId},
    scene::Side,
};

#[derive(Resource)]
pub(super) struct BattleContext {
    pub(super) level: Level,
    pub(super) seed: u64,
    /// In the order of the factions.
    pub(super) sides: Vec<Side>,
    pub(super) return_to: Screen,
}

impl BattleContext {
    pub(super) fn is_play_test(&self) -> bool {
        self.return_to == Screen::Editor
    }

    pub(super) fn is_in_run(&self) -> bool {
        self.return_to == Screen::Camp
    }

    /// Opens another battle in place of this one, with the same way back.
    pub(super) fn open(&self, commands: &mut Commands, request: OpenBattle) {
        commands.write_message(request.returning_to(self.return_to));
    }

    pub(super) fn team_colour(&self, team: Team) -> Color {
        let faction = self.level.spec.factions.iter().position(|faction| faction.team == team);
        faction.map_or(Color::WHITE, |index| self.sides[index].colour)
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(super) enum BattleDialog {
    #[default]
    None,
    Briefing,
    Pause,
    Keys,
    ConfirmEnd,
    /// With the orders, and the allies that they would hurt.
    ConfirmHarm(Vec<Order>, Vec<(UnitId, Forecast)>),
    ConfirmConcession,
    /// With the name typed so far.
    SaveAs(String),
    Result,
}

impl BattleDialog {
    /// Once a battle is over, its result takes the place of the pause menu.
    pub(super) fn is_result(&self, battle: &Battle, is_replay: bool) -> bool {
        battle.outcome().is_some() && (*self == Self::Result || *self == Self::Pause && !is_replay)
    }
}

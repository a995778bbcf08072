//! The overlay of where the enemy can and cannot see.

use bevy::prelude::*;

use super::{BattleSystems, action::BattleAction, display::BattleDisplay};
use crate::{
    locale::tr,
    play::Shown,
    rules::{Battle, Position, UnitId},
    scene::Marks,
    ui::theme::{ENEMY, UNSEEN},
};

/// The overlay covers a unit's movement and this many hexes more.
const BEYOND_REACH: u32 = 6;
/// As many as a hex has corners.
const MOST_PIPS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exposure>()
        .add_systems(Update, toggle.in_set(BattleSystems::Act))
        .add_systems(Update, survey.in_set(BattleSystems::Survey));
}

#[derive(Resource, Default)]
pub(super) struct Exposure {
    pub(super) is_shown: bool,
    subject: Option<Subject>,
    /// Each hex that the unit could stand on, with how many enemies see it.
    hexes: Vec<(Position, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Subject {
    unit: UnitId,
    /// The enemy that is pointed at, whose sight is then shown alone.
    onlooker: Option<UnitId>,
}

fn toggle(mut actions: MessageReader<BattleAction>, mut exposure: ResMut<Exposure>) {
    for _ in actions.read().filter(|&&action| action == BattleAction::Exposure) {
        exposure.is_shown = !exposure.is_shown;
    }
}

fn survey(view: BattleDisplay, shown: Res<Shown>, mut exposure: ResMut<Exposure>) {
    let is_enemy = |unit, other| shown.unit(other).is_on_field() && shown.are_hostile(unit, other);
    let subject = (view.preview.unit.filter(|_| exposure.is_shown))
        .map(|unit| Subject { unit, onlooker: view.lit().filter(|&it| is_enemy(unit, it)) });
    if subject != exposure.subject || shown.is_changed() {
        exposure.hexes = subject.map(|it| it.count_onlookers(&shown)).unwrap_or_default();
        exposure.subject = subject;
    }
}

impl Subject {
    fn count_onlookers(self, battle: &Battle) -> Vec<(Position, usize)> {
        let (board, state) = (battle.board(), battle.unit(self.unit));
        let count = |at| match self.onlooker {
            Some(enemy) => usize::from(battle.can_see(battle.stand(enemy), at)),
            None => battle.onlookers(self.unit, at).take(MOST_PIPS).count(),
        };
        // Under fog, a wider overlay would paint unexplored ground as safe.
        let beyond = if battle.is_fogged() { 0 } else { BEYOND_REACH };
        (board.within(state.at, u32::from(state.points) + beyond))
            .filter(|&at| battle.profile(self.unit).mover.can_stand(board, at))
            .map(|at| (at, count(at)))
            .collect()
    }
}

impl Exposure {
    pub(super) fn draw(&self, marks: &mut Marks, view: &BattleDisplay) {
        let board = view.battle().board();
        let hidden = self.hexes.iter().filter(|it| it.1 == 0).map(|it| it.0);
        marks.region(board, hidden, UNSEEN, 0.45);
        for &(at, onlookers) in &self.hexes {
            marks.tally(board, at, onlookers, ENEMY);
        }
    }

    /// What the marks mean, while there are any.
    pub(super) fn legend(&self, battle: &Battle) -> Option<String> {
        Some(match self.subject?.onlooker {
            Some(enemy) => tr!("exposure-legend-of", unit = battle.called(enemy)),
            None if battle.is_fogged() => tr!("exposure-legend-known"),
            None => tr!("exposure-legend"),
        })
    }
}

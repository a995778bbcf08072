//! Before a battle begins, the player moves their units about the deployment zone.

use bevy::prelude::*;

use super::{
    BattleSystems, action::BattleAction, context::BattleContext, display::BattleDisplay,
    notice::Notice,
};
use crate::{
    audio::Sound,
    level::Level,
    locale::tr,
    navigation::{BattleMode, OpenBattle},
    play::{self, Cursor, Shown},
    rules::{Position, UnitId, View},
    scene::{BoardClick, Marks},
    session::Deployment,
    ui::{theme::*, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.run_if(resource_exists::<Deploying>).in_set(BattleSystems::Act));
}

#[derive(Resource)]
pub(super) struct Deploying {
    deployment: Deployment,
    /// The unit that the next click puts down.
    held: Option<UnitId>,
}

impl Deploying {
    pub(super) fn new(deployment: Deployment) -> Self {
        Self { deployment, held: None }
    }

    pub(super) fn level(&self) -> &Level {
        self.deployment.level()
    }

    /// Takes up the unit on a hex, or puts down the one that is held. Returns whether it has moved.
    fn choose(&mut self, shown: &View, at: Position) -> Result<bool, String> {
        match self.held {
            Some(unit) => self.deployment.place(unit, at).map(|()| self.held.take().is_some()),
            None => {
                self.held = shown.unit_at(at).filter(|unit| self.deployment.units().contains(unit));
                self.held.map(|_| false).ok_or_else(|| tr!("deploy-pick-first"))
            }
        }
    }

    pub(super) fn draw(&self, marks: &mut Marks, shown: &View) {
        let is_open =
            |&at: &Position| self.held.is_none_or(|it| self.deployment.check(it, at).is_ok());
        marks.region(shown.board(), self.deployment.hexes().into_iter().filter(is_open), OWN, 0.3);
        if let Some(unit) = self.held {
            marks.ring(shown.board(), shown.unit(unit).at, [0.7, 0.96], ACCENT);
        }
    }

    /// In place of the action bar.
    pub(super) fn bar(&self, view: &BattleDisplay) -> Element {
        let prompt = match self.held {
            Some(unit) => tr!("deploy-prompt-held", unit = view.battle().called(unit)),
            None => {
                tr!("deploy-prompt", next = view.bindings.label(&BattleAction::NextUnit.into()))
            }
        };
        let begin = with_key(&tr!("deploy-begin"), &BattleAction::End.into(), &view.bindings);
        let begin = small_button(begin, BattleAction::End).padded(WIDE, GAP).primary();
        let back = view
            .context
            .is_in_run()
            .then(|| small_button(tr!("pause-to-camp"), BattleAction::ToCamp).padded(GAP, GAP));
        panel([row(GAP, [text(prompt).size(13.0).grow()]).with(back).with([begin])])
            .style(|node| node.width = percent(100))
    }
}

fn answer(
    mut commands: Commands,
    (mut actions, mut clicks): (MessageReader<BattleAction>, MessageReader<BoardClick>),
    (shown, context): (Res<Shown>, Res<BattleContext>),
    (mut deploying, mut cursor): (ResMut<Deploying>, ResMut<Cursor>),
    (mut notice, mut sounds): (ResMut<Notice>, MessageWriter<Sound>),
) {
    let mut chosen = Vec::new();
    for click in clicks.read() {
        match click.button {
            PointerButton::Primary => chosen.extend(click.on.map(|on| on.at)),
            _ => deploying.held = None,
        }
    }
    for action in actions.read() {
        match action {
            BattleAction::Confirm => chosen.extend(cursor.at()),
            BattleAction::NextUnit => {
                let (units, held) = (deploying.deployment.units(), deploying.held);
                deploying.held = units.into_iter().min_by_key(|&unit| Some(unit) <= held);
                deploying.held.into_iter().for_each(|unit| cursor.jump_to(shown.unit(unit).at));
            }
            BattleAction::End => {
                let (level, record) =
                    (deploying.deployment.level().clone(), deploying.deployment.begin());
                let battle = OpenBattle::new(level, record, BattleMode::Play);
                context.open(&mut commands, OpenBattle { skipped: Some(0), ..battle });
            }
            _ => {}
        }
    }
    for at in chosen {
        match deploying.choose(&shown, at) {
            Ok(true) => {
                let record = deploying.deployment.record();
                commands.queue(|world: &mut World| play::rearrange(world, record));
                sounds.write(Sound("step"));
            }
            Ok(false) => {}
            Err(reason) => notice.post(&reason, &mut sounds),
        }
    }
}

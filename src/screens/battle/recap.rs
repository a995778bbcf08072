//! Tells what changed while the player waited. It compares two views, so it gives nothing away.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{BattleSystems, changes::Change, display::BattleDisplay, orders::names};
use crate::{
    locale::tr,
    play::{Intent, Landed, Readiness, Replaced, Shown},
    rules::{Battle, EventKind, Order, UnitId, View},
    ui::{theme::*, *},
};

const LISTED: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recap>()
        .add_observer(note_wait)
        .add_systems(Update, sum_up.in_set(BattleSystems::Stage));
}

#[derive(Resource, Default)]
pub(super) struct Recap {
    /// The battle as the wait began, while it lasts.
    before: Option<View>,
    /// What the last wait changed. It stands until the player gives an order.
    changes: Vec<Change>,
    /// Each target of that wait, with whoever was seen to hit it.
    blows: BTreeSet<(UnitId, UnitId)>,
}

fn note_wait(landed: On<Landed>, shown: Res<Shown>, mut recap: ResMut<Recap>) {
    if !shown.awaits_person() && recap.before.is_none() {
        *recap = Recap { before: Some(View::clone(&shown)), ..default() };
    }
    if let EventKind::Attacked(strike) = &landed.0.0
        && strike.hit
        && shown.unit(strike.attacker).is_on_field()
    {
        recap.blows.insert((strike.target, strike.attacker));
    }
}

fn sum_up(
    (mut replaced, mut intents): (MessageReader<Replaced>, MessageReader<Intent>),
    readiness: Readiness,
    mut recap: ResMut<Recap>,
) {
    if replaced.read().count() > 0 {
        *recap = default();
    }
    // Looking over the other units is part of reading it.
    let acts = |intent: &Intent| match intent {
        Intent::Give(orders) => !matches!(orders[..], [Order::Select(_)]),
        Intent::Choose(_) | Intent::Undo => false,
    };
    if intents.read().any(acts) {
        recap.changes.clear();
    }
    if let Some(now) = readiness.awaiting()
        && let Some(before) = recap.before.take()
    {
        recap.changes = Change::between(&before, now);
    }
}

impl Recap {
    pub(super) fn panel(&self, view: &BattleDisplay) -> Element {
        let battle = view.battle();
        // The card of a unit that is pointed at may need the whole column.
        let is_in_the_way = view.lit().is_some_and(|unit| Some(unit) != battle.active());
        if self.changes.is_empty() || is_in_the_way {
            return nothing();
        }
        let line = |change: &Change| {
            let (symbol, cause) = match *change {
                Change::Unit(unit, _) => (view.badge(unit, 10.0), self.cause(battle, unit)),
                Change::Marked { .. } => (icon("telegraph", 10.0).colour(DOOM), None),
                Change::Fire(_) => (icon("torch", 10.0).colour(FIRE), None),
                Change::Battered { .. } | Change::Ground { .. } => (icon("gate", 10.0), None),
            };
            let lines = column(0.0, [small(change.sentence(battle)).colour(TEXT)]).with(cause);
            row(TIGHT, [symbol, lines.grow()]).about_hexes(change.hexes(battle))
        };
        let count = self.changes.len().saturating_sub(LISTED);
        panel([small(tr!("recap-title")).bold().colour(ACCENT)])
            .with(self.changes.iter().take(LISTED).map(line))
            .with((count > 0).then(|| small(tr!("recap-more", count))))
            .style(|node| node.row_gap = px(1))
    }

    fn cause(&self, battle: &Battle, unit: UnitId) -> Option<Element> {
        let attackers = Vec::from_iter(self.blows.iter().filter(|it| it.0 == unit).map(|it| it.1));
        (!attackers.is_empty())
            .then(|| small(tr!("recap-struck-by", units = names(battle, &attackers))).size(10.0))
    }
}

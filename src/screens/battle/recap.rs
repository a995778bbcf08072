//! Tells what changed while the player waited. It compares two views, so it gives nothing away.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{BattleSystems, display::BattleDisplay, orders::names};
use crate::{
    locale::tr,
    play::{Intent, Landed, Readiness, Replaced, Shown},
    rules::{Battle, EventKind, Key, Presence, Status, UnitId, View},
    ui::{theme::*, *},
    words,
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
    /// What the last wait changed, the fallen first. It stands until the player gives an order.
    changes: Vec<(UnitId, Change)>,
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
    if intents.read().any(|intent| matches!(intent, Intent::Give(_))) {
        recap.changes.clear();
    }
    if let Some(now) = readiness.awaiting()
        && let Some(before) = recap.before.take()
    {
        let change = |unit| Some((unit, Change::between(&before, now, unit)?));
        recap.changes = now.roster().filter_map(change).collect();
        recap.changes.sort_by_key(|&(_, change)| change != Change::Fell);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Hurt { amount: i16, health: i16 },
    Healed { amount: i16, health: i16 },
    Gained(Key<Status>),
    Appeared,
    Fell,
    Left,
    Hidden,
}

impl Change {
    fn between(before: &Battle, now: &Battle, unit: UnitId) -> Option<Self> {
        use Presence::*;
        let (was, is) = (before.unit(unit), now.unit(unit));
        let (health, amount) = (is.health, (is.health - was.health).abs());
        let is_new =
            |status: &Key<Status>| before.statuses_of(unit).all(|old| old.0.status != *status);
        Some(match (was.presence, is.presence) {
            (OnField, OnField) if is.health < was.health => Self::Hurt { amount, health },
            (OnField, OnField) if is.health > was.health => Self::Healed { amount, health },
            (OnField, OnField) => {
                Self::Gained(now.statuses_of(unit).map(|it| it.0.status).find(is_new)?)
            }
            (Dead | Gone, _) => return None,
            (_, OnField) => Self::Appeared,
            (_, Dead) => Self::Fell,
            (OnField, Gone) => Self::Left,
            (OnField, Hidden) => Self::Hidden,
            _ => return None,
        })
    }

    fn sentence(self, battle: &Battle, unit: UnitId) -> String {
        let unit = battle.called(unit);
        match self {
            Self::Hurt { amount, health } => tr!("recap-hurt", unit, amount, health),
            Self::Healed { amount, health } => tr!("recap-healed", unit, amount, health),
            Self::Gained(status) => {
                let status = words::name_in_sentence(&battle.rules().statuses[status]);
                tr!("recap-status", unit, status)
            }
            Self::Appeared => tr!("recap-appeared", unit),
            Self::Fell => tr!("recap-fell", unit),
            Self::Left => tr!("recap-left", unit),
            Self::Hidden => tr!("recap-hidden", unit),
        }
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
        let line = |&(unit, change): &(UnitId, Change)| {
            let state = battle.unit(unit);
            let is_in_view = matches!(state.presence, Presence::OnField | Presence::Dead);
            let attackers =
                Vec::from_iter(self.blows.iter().filter(|it| it.0 == unit).map(|it| it.1));
            let cause = (!attackers.is_empty()).then(|| {
                small(tr!("recap-struck-by", units = names(battle, &attackers))).size(10.0)
            });
            let lines =
                column(0.0, [small(change.sentence(battle, unit)).colour(TEXT)]).with(cause);
            row(TIGHT, [view.badge(unit, 10.0), lines.grow()])
                .about_hexes(is_in_view.then_some(state.at))
        };
        let count = self.changes.len().saturating_sub(LISTED);
        panel([small(tr!("recap-title")).bold().colour(ACCENT)])
            .with(self.changes.iter().take(LISTED).map(line))
            .with((count > 0).then(|| small(tr!("recap-more", count))))
            .style(|node| node.row_gap = px(1))
    }
}

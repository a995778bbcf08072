//! Tells what changed while the player waited. It compares two views, so it gives nothing away.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{BattleSystems, display::BattleDisplay, orders::names};
use crate::{
    locale::tr,
    play::{Intent, Landed, Readiness, Replaced, Shown},
    rules::{Battle, EventKind, Presence, UnitId, View},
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
    /// The battle before and after the last wait. It stands until the player gives an order.
    last: Option<[View; 2]>,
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
        recap.last = None;
    }
    if let Some(now) = readiness.awaiting()
        && let Some(before) = recap.before.take()
    {
        recap.last = Some([before, View::clone(now)]);
    }
}

fn change(before: &Battle, now: &Battle, id: UnitId) -> Option<String> {
    use Presence::*;
    let (was, is, unit) = (before.unit(id), now.unit(id), now.called(id));
    let (health, amount) = (is.health, (is.health - was.health).abs());
    let gained = now
        .statuses_of(id)
        .find(|it| before.statuses_of(id).all(|old| old.0.status != it.0.status));
    Some(match (was.presence, is.presence) {
        (OnField, OnField) if is.health < was.health => tr!("recap-hurt", unit, amount, health),
        (OnField, OnField) if is.health > was.health => tr!("recap-healed", unit, amount, health),
        (OnField, OnField) => {
            tr!("recap-status", unit, status = words::name_in_sentence(gained?.1))
        }
        (Dead, _) | (Gone, _) => return None,
        (_, OnField) => tr!("recap-appeared", unit),
        (_, Dead) => tr!("recap-fell", unit),
        (OnField, Gone) => tr!("recap-left", unit),
        (OnField, Hidden) => tr!("recap-hidden", unit),
        _ => return None,
    })
}

impl Recap {
    pub(super) fn panel(&self, view: &BattleDisplay) -> Element {
        // The card of a unit that is pointed at may need the whole column.
        let is_in_the_way = view.lit().is_some_and(|unit| Some(unit) != view.battle().active());
        let Some([before, now]) = self.last.as_ref().filter(|_| !is_in_the_way) else {
            return nothing();
        };
        let mut changes = Vec::from_iter(
            now.roster().filter_map(|unit| Some((unit, change(before, now, unit)?))),
        );
        if changes.is_empty() {
            return nothing();
        }
        changes.sort_by_key(|&(unit, _)| now.unit(unit).presence != Presence::Dead);
        let line = |(unit, words): &(UnitId, String)| {
            let is_in_view =
                matches!(view.battle().unit(*unit).presence, Presence::OnField | Presence::Dead);
            let attackers =
                Vec::from_iter(self.blows.iter().filter(|it| it.0 == *unit).map(|it| it.1));
            let cause = (!attackers.is_empty())
                .then(|| small(tr!("recap-struck-by", units = names(now, &attackers))).size(10.0));
            let lines = column(0.0, [small(words).colour(TEXT)]).with(cause);
            row(TIGHT, [view.badge(*unit, 10.0), lines.grow()])
                .about_hexes(is_in_view.then(|| view.battle().unit(*unit).at))
        };
        let more = (changes.len() > LISTED)
            .then(|| small(tr!("recap-more", count = changes.len() - LISTED)));
        panel([small(tr!("recap-title")).bold().colour(ACCENT)])
            .with(changes.iter().take(LISTED).map(line))
            .with(more)
            .style(|node| node.row_gap = px(1))
    }
}

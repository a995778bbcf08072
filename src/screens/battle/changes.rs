//! What differs between two views of a battle.

use crate::{
    locale::tr,
    rules::{Ability, Battle, Haze, Key, Position, Presence, Status, Terrain, UnitId},
    words::name_in_sentence,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    Unit(UnitId, UnitChange),
    /// A new telegraphed attack, with its author if that is in sight.
    Marked {
        author: Option<UnitId>,
        ability: Key<Ability>,
        hexes: Vec<Position>,
    },
    Battered {
        at: Position,
        amount: i16,
        health: i16,
    },
    Ground {
        was: Key<Terrain>,
        is: Key<Terrain>,
        hexes: Vec<Position>,
    },
    Fire(Vec<Position>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum UnitChange {
    Hurt { amount: i16, health: i16 },
    Healed { amount: i16, health: i16 },
    Gained(Key<Status>),
    Appeared,
    Fell,
    Left,
    Hidden,
}

impl Change {
    /// Deaths come first, then new threats, the ground, and the rest.
    pub(super) fn between(before: &Battle, now: &Battle) -> Vec<Self> {
        let units =
            now.roster().filter_map(|it| Some(Self::Unit(it, UnitChange::of(it, before, now)?)));
        let (fallen, others): (Vec<_>, _) =
            units.partition(|it| matches!(it, Self::Unit(_, UnitChange::Fell)));
        let marks = now.telegraphs().iter().filter(|it| !before.telegraphs().contains(it));
        let marks = marks.map(|it| Self::Marked {
            author: now.author(it),
            ability: it.ability,
            hexes: it.hexes.clone(),
        });
        fallen.into_iter().chain(marks).chain(of_ground(before, now)).chain(others).collect()
    }

    /// Where it shows now.
    pub(super) fn hexes(&self, battle: &Battle) -> Vec<Position> {
        match *self {
            Self::Unit(unit, UnitChange::Fell) => vec![battle.unit(unit).at],
            Self::Unit(unit, _) => Vec::from_iter(battle.position(unit)),
            Self::Battered { at, .. } => vec![at],
            Self::Marked { ref hexes, .. }
            | Self::Ground { ref hexes, .. }
            | Self::Fire(ref hexes) => hexes.clone(),
        }
    }

    pub(super) fn sentence(&self, battle: &Battle) -> String {
        let rules = battle.rules();
        match *self {
            Self::Unit(unit, change) => change.sentence(battle, unit),
            Self::Marked { author, ability, .. } => {
                let ability = name_in_sentence(&rules.abilities[ability]);
                match author {
                    Some(unit) => tr!("recap-marked", unit = battle.called(unit), ability),
                    None => tr!("recap-marked-unseen", ability),
                }
            }
            Self::Battered { at, amount, health } => {
                let terrain = name_in_sentence(battle.board().terrain(at));
                tr!("recap-battered", terrain, amount, health)
            }
            Self::Ground { was, is, ref hexes } => {
                let [was, terrain] = [was, is].map(|key| name_in_sentence(&rules.terrains[key]));
                tr!("recap-ground", was, terrain, count = hexes.len())
            }
            Self::Fire(ref hexes) => tr!("recap-fire", count = hexes.len()),
        }
    }
}

fn of_ground(before: &Battle, now: &Battle) -> impl Iterator<Item = Change> {
    let (old, new) = (before.board(), now.board());
    let (mut turned, mut lit) = (Vec::<(_, Vec<_>)>::new(), Vec::new());
    for at in new.positions() {
        let (was, is) = (old.tile(at), new.tile(at));
        if was.terrain != is.terrain {
            let turn = (was.terrain, is.terrain);
            match turned.iter_mut().find(|it| it.0 == turn) {
                Some((_, hexes)) => hexes.push(at),
                None => turned.push((turn, vec![at])),
            }
        }
        if is.haze == Some(Haze::Fire) && was.haze != is.haze {
            lit.push(at);
        }
    }
    let battered =
        new.structures().iter().filter_map(move |&at| {
            let (was, health) = (before.structure_health(at)?, now.structure_health(at)?);
            (health < was && old.tile(at).terrain == new.tile(at).terrain)
                .then_some(Change::Battered { at, amount: was - health, health })
        });
    (turned.into_iter().map(|((was, is), hexes)| Change::Ground { was, is, hexes }))
        .chain(battered)
        .chain((!lit.is_empty()).then_some(Change::Fire(lit)))
}

impl UnitChange {
    fn of(unit: UnitId, before: &Battle, now: &Battle) -> Option<Self> {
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
                tr!(
                    "recap-status",
                    unit,
                    status = name_in_sentence(&battle.rules().statuses[status])
                )
            }
            Self::Appeared => tr!("recap-appeared", unit),
            Self::Fell => tr!("recap-fell", unit),
            Self::Left => tr!("recap-left", unit),
            Self::Hidden => tr!("recap-hidden", unit),
        }
    }
}

//! The ground in words: what a hex holds now, and what an ability or a blow would do to it.

use super::{
    descriptions::terrain_facts,
    names::{hex_list, list, name_in_sentence},
    numbers::signed,
};
use crate::{
    locale::tr,
    rules::{Ability, Battle, GroundEffect, Haze, Key, Position, Telegraph, UnitId, Weapon},
};

/// A hex's terrain, and all that the battle has done to it or will do.
pub(crate) fn hex_facts(battle: &Battle, at: Position) -> Vec<String> {
    let (board, rules) = (battle.board(), battle.rules());
    let round_of = |(hex, round): (Position, u16)| (hex == at).then_some(round);
    let ends = |haze| battle.hazed(haze).find_map(round_of);
    let (full, damage) = (board.terrain(at).health, rules.combat.fire.damage);
    let passing = [
        battle
            .structure_health(at)
            .filter(|&left| left < full)
            .map(|left| tr!("fact-battered", left, full)),
        ends(Haze::Smoke).map(|round| tr!("fact-smoke", round)),
        ends(Haze::Fire).map(|round| tr!("fact-fire", round, damage)),
        battle.catching().into_iter().find_map(round_of).map(|round| tr!("fact-catching", round)),
    ];
    let marks = battle.telegraphs().iter().filter(|telegraph| telegraph.hexes.contains(&at));
    let mut facts = terrain_facts(board.terrain(at), rules);
    facts.extend(passing.into_iter().flatten().chain(marks.map(|it| telegraph_text(battle, it))));
    facts
}

/// Which of a unit's enemies would see it on a hex, and which would not.
pub(crate) fn exposure(battle: &Battle, unit: UnitId, at: Position) -> Option<String> {
    let seeing: Vec<_> = battle.onlookers(unit, at).collect();
    let hidden: Vec<_> = battle.hostiles(unit).filter(|it| !seeing.contains(it)).collect();
    let names = |units: &[UnitId]| list(units.iter().map(|&unit| battle.called(unit)));
    match (seeing.len(), hidden.len()) {
        (0, 0) => None,
        (0, _) if battle.is_fogged() => Some(tr!("exposure-hidden-from-known")),
        (0, _) => Some(tr!("exposure-hidden")),
        (_, 0) if battle.is_fogged() => Some(tr!("exposure-seen-by-known")),
        (_, 0) => Some(tr!("exposure-seen")),
        (seen, unseen) if seen <= unseen => Some(tr!("exposure-seen-by", units = names(&seeing))),
        _ => Some(tr!("exposure-hidden-from", units = names(&hidden))),
    }
}

pub(crate) fn telegraph_text(battle: &Battle, telegraph: &Telegraph) -> String {
    if battle.author(telegraph).is_none() {
        let ability = name_in_sentence(&battle.rules().abilities[telegraph.ability]);
        return tr!("fact-anonymous-telegraph", ability, hexes = hex_list(&telegraph.hexes));
    }
    let (unit, ability) =
        (battle.called(telegraph.unit), &battle.rules().abilities[telegraph.ability]);
    let damage = ability.damage.map_or(0, |roll| battle.damage_in_force(telegraph.unit, roll).0);
    let (ability, hexes) = (name_in_sentence(ability), hex_list(&telegraph.hexes));
    tr!("fact-telegraph", unit, ability, hexes, damage)
}

/// What the active unit's ability would do besides its impacts on units, when aimed at a hex.
pub(crate) fn ability_outcome(battle: &Battle, key: Key<Ability>, at: Position) -> Vec<String> {
    let ability = &battle.rules().abilities[key];
    let marked = || hex_list(&battle.board().area_round(at, ability.area).collect::<Vec<_>>());
    let damage = battle.active().map_or(0, |user| battle.burn_on_arrival(user, ability, at));
    let own = [
        ability.telegraphed.then(|| tr!("effect-telegraph", hexes = marked())),
        ability.leaps.then(|| tr!("effect-leap", at)),
        (ability.dash > 0).then(|| tr!("effect-dash", points = ability.dash)),
        (damage > 0).then(|| tr!("effect-user-burns", damage)),
    ];
    let ground = ground_effects(battle, &battle.groundwork(key, at), ability.ground.smoke);
    own.into_iter().flatten().chain(ground).collect()
}

/// What a blow of this damage does to the structure on a hex.
pub(crate) fn blow_outcome(battle: &Battle, at: Position, damage: i16) -> Vec<String> {
    let effects: Vec<_> = battle.battering(at, damage).map(|effect| (at, effect)).collect();
    ground_effects(battle, &effects, 0)
}

/// Where the damage of a blow at a structure comes from.
pub(crate) fn blow_working(battle: &Battle, unit: UnitId, weapon: Key<Weapon>) -> String {
    let (roll, attack) =
        (battle.rules().weapons[weapon].damage, battle.stats_in_force(unit).attack);
    tr!("effect-blow-working", roll, mean = roll.mean(), attack = signed(attack))
}

/// `smoke` is the number of rounds that any smoke lasts.
pub(super) fn ground_effects(
    battle: &Battle,
    effects: &[(Position, GroundEffect)],
    smoke: u8,
) -> Vec<String> {
    let line = |&(at, effect): &(Position, GroundEffect)| {
        let terrain = name_in_sentence(battle.board().terrain(at));
        match effect {
            GroundEffect::Damage(damage) => Some(tr!(
                "effect-structure",
                terrain,
                at,
                damage,
                health = battle.structure_health(at)?
            )),
            GroundEffect::Break(key) | GroundEffect::Raise(key) => {
                let remains = name_in_sentence(&battle.rules().terrains[key]);
                Some(tr!("effect-break", terrain, at, remains))
            }
            GroundEffect::Ignite | GroundEffect::Smoke => None,
        }
    };
    let hexes = |wanted| {
        let hexes: Vec<_> = effects.iter().filter(|it| it.1 == wanted).map(|it| it.0).collect();
        (!hexes.is_empty()).then(|| hex_list(&hexes))
    };
    let round = battle.round() + u16::from(smoke);
    (effects.iter().filter_map(line))
        .chain(hexes(GroundEffect::Ignite).map(|hexes| tr!("effect-ignite", hexes)))
        .chain(hexes(GroundEffect::Smoke).map(|hexes| tr!("effect-smoke", hexes, round)))
        .collect()
}

//! The ground in words: what a hex holds now, and what an ability or a blow would do to it.

use super::{
    descriptions::terrain_facts,
    names::{hex_list, list, name_in_sentence},
    numbers::signed,
    places::{Medium, Remark},
};
use crate::{
    locale::tr,
    rules::{Ability, Battle, GroundEffect, Haze, Key, Position, Telegraph, UnitId, Weapon},
};

/// A hex's terrain, and all that the battle has done to it or will do.
pub(crate) fn hex_facts(battle: &Battle, at: Position, medium: Medium) -> Vec<String> {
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
    facts.extend(
        passing.into_iter().flatten().chain(marks.map(|it| telegraph_text(battle, it, medium))),
    );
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

pub(crate) fn telegraph_text(battle: &Battle, telegraph: &Telegraph, medium: Medium) -> String {
    if battle.author(telegraph).is_none() {
        let ability = name_in_sentence(&battle.rules().abilities[telegraph.ability]);
        return tr!(
            "fact-anonymous-telegraph",
            medium,
            ability,
            hexes = hex_list(&telegraph.hexes)
        );
    }
    let (unit, ability) =
        (battle.called(telegraph.unit), &battle.rules().abilities[telegraph.ability]);
    let damage = ability.damage.map_or(0, |roll| battle.damage_in_force(telegraph.unit, roll).0);
    let (ability, hexes) = (name_in_sentence(ability), hex_list(&telegraph.hexes));
    tr!("fact-telegraph", medium, unit, ability, hexes, damage)
}

/// What the active unit's ability would do besides its impacts on units, when aimed at a hex.
pub(crate) fn ability_outcome(
    battle: &Battle,
    key: Key<Ability>,
    at: Position,
    medium: Medium,
) -> Vec<Remark> {
    let ability = &battle.rules().abilities[key];
    let marking = || {
        let hexes: Vec<_> = battle.board().area_round(at, ability.area).collect();
        let blow = battle.active().zip(ability.damage);
        let damage = blow.map_or(0, |(user, roll)| battle.damage_in_force(user, roll).0);
        Remark { text: tr!("effect-telegraph", medium, damage, hexes = hex_list(&hexes)), hexes }
    };
    let damage = battle.active().map_or(0, |user| battle.burn_on_arrival(user, ability, at));
    let own = [
        ability.telegraphed.then(marking),
        ability.leaps.then(|| Remark::at(at, tr!("effect-leap", medium, at))),
        (ability.dash > 0).then(|| tr!("effect-dash", points = ability.dash).into()),
        (damage > 0).then(|| tr!("effect-user-burns", damage).into()),
    ];
    let ground = ground_effects(battle, &battle.groundwork(key, at), ability.ground.smoke, medium);
    own.into_iter().flatten().chain(ground).collect()
}

/// What a blow of this damage does to the structure on a hex.
pub(crate) fn blow_outcome(
    battle: &Battle,
    at: Position,
    damage: i16,
    medium: Medium,
) -> Vec<Remark> {
    let effects: Vec<_> = battle.battering(at, damage).map(|effect| (at, effect)).collect();
    ground_effects(battle, &effects, 0, medium)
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
    medium: Medium,
) -> Vec<Remark> {
    let line = |&(at, effect): &(Position, GroundEffect)| {
        let terrain = name_in_sentence(battle.board().terrain(at));
        let text = match effect {
            GroundEffect::Damage(damage) => {
                let health = battle.structure_health(at)?;
                tr!("effect-structure", medium, terrain, at, damage, health)
            }
            GroundEffect::Break(key) | GroundEffect::Raise(key) => {
                let remains = name_in_sentence(&battle.rules().terrains[key]);
                tr!("effect-break", medium, terrain, at, remains)
            }
            GroundEffect::Ignite | GroundEffect::Smoke => return None,
        };
        Some(Remark::at(at, text))
    };
    let area = |wanted, word: &dyn Fn(String, usize) -> String| {
        let hexes: Vec<_> = effects.iter().filter(|it| it.1 == wanted).map(|it| it.0).collect();
        (!hexes.is_empty()).then(|| Remark { text: word(hex_list(&hexes), hexes.len()), hexes })
    };
    let round = battle.round() + u16::from(smoke);
    let ignite = |hexes: String, count: usize| tr!("effect-ignite", medium, hexes, count);
    let smoke = |hexes: String, count: usize| tr!("effect-smoke", medium, hexes, count, round);
    (effects.iter().filter_map(line))
        .chain(area(GroundEffect::Ignite, &ignite))
        .chain(area(GroundEffect::Smoke, &smoke))
        .collect()
}

//! Bounds for the entries that refer to nothing else: combat, terrains, weapons and statuses.

use super::{Checker, quantity::Amount};
use crate::{
    files::Place,
    locale::tr,
    rules::{CATALOGUE_LIMIT, Catalogue, Combat, OBSTACLE_LIMIT, Status, Terrain, Weapon},
};

pub(super) const RANGE_LIMIT: u8 = 20;

pub(super) fn combat(checker: &mut Checker, place: &Place, combat: &Combat) {
    for (name, value) in [
        ("high_ground", combat.high_ground),
        ("flanking", combat.flanking),
        ("cover", combat.cover),
        ("engaged", combat.engaged),
        ("screened", combat.screened),
    ] {
        checker.field(place, name, value, -20..=20);
    }
    for (name, value) in [
        ("slam_damage", combat.slam_damage),
        ("collision_damage", combat.collision_damage),
        ("fall_damage_per_level", combat.fall_damage_per_level),
    ] {
        checker.field(place, name, value, 0..=99);
    }
    checker.span(&place.field("evade"), Amount::Bonus, combat.evade);
}

/// Checks the glyphs of terrains that are about to be laid over `earlier` ones.
pub(super) fn glyphs(
    checker: &mut Checker,
    list: &Place,
    terrains: &[Terrain],
    earlier: &Catalogue<Terrain>,
) {
    let terrains = &terrains[..terrains.len().min(CATALOGUE_LIMIT)];
    let kept: Vec<_> = earlier
        .entries()
        .iter()
        .filter(|old| terrains.iter().all(|new| new.id != old.id))
        .collect();
    if terrains.is_empty() && kept.is_empty() {
        checker.error(list, tr!("rules-no-terrain"));
    }
    for (index, terrain) in terrains.iter().enumerate() {
        let (place, glyph) = (list.item(index).field("glyph"), terrain.glyph);
        let mut others = kept.iter().copied().chain(&terrains[..index]);
        if glyph.is_whitespace() || matches!(glyph, '"' | '\\') {
            checker.error(&place, tr!("rules-bad-glyph"));
        } else if let Some(other) = others.find(|other| other.glyph == glyph) {
            let (glyph, terrain) = (glyph.to_string(), other.id.as_str());
            checker.error(&place, tr!("rules-glyph-taken", glyph, terrain));
        }
        checker.plain_text(&place, &glyph.to_string());
    }
}

pub(super) fn terrain(checker: &mut Checker, place: &Place, terrain: Terrain) -> Terrain {
    checker.field(place, "cost", terrain.cost.unwrap_or(1), 1..=30);
    checker.field(place, "obstacle", terrain.obstacle, 0.0..=OBSTACLE_LIMIT);
    checker.field(place, "heals", terrain.heals, 0..=99);
    checker.field(place, "plunge_damage", terrain.plunge_damage, 0..=99);
    if terrain.is_void() && (terrain.cost.is_some() || terrain.wet) {
        checker.error(place, tr!("rules-enterable-void"));
    }
    terrain
}

pub(super) fn weapon(checker: &mut Checker, place: &Place, weapon: Weapon) -> Weapon {
    checker.field(place, "range", weapon.range, 1..=RANGE_LIMIT);
    checker.span(&place.field("damage"), Amount::Damage, weapon.damage);
    weapon
}

pub(super) fn status(checker: &mut Checker, place: &Place, status: Status) -> Status {
    checker.field(place, "damage", status.damage, 0..=99);
    for (name, value) in [
        ("movement", status.movement),
        ("accuracy", status.accuracy),
        ("attack", status.attack),
        ("defense", status.defense),
        ("evasion", status.evasion),
    ] {
        checker.field(place, name, value, -30..=30);
    }
    status
}

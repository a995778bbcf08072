//! Bounds for the entries that refer to nothing else: combat, weapons and statuses.

use super::{Checker, quantity::Amount};
use crate::{
    files::Place,
    rules::{Combat, Status, Weapon},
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
    checker.field(place, "unseen", combat.unseen, 0..=20);
    checker.field(place, "unseen_damage", combat.unseen_damage, 0..=20);
    checker.field(&place.field("fire"), "damage", combat.fire.damage, 0..=99);
    checker.field(&place.field("fire"), "rounds", combat.fire.rounds, 1..=9);
    checker.span(&place.field("evade"), Amount::Bonus, combat.evade);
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

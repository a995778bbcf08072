//! What the built-in rules and levels must hold, however they are balanced.

use super::scene::*;
use crate::{
    Level, Luck, Order, content,
    level::{battle_names, built_in_levels},
    rules::{Ability, Gait, Id, Kind, Mobility, PerkEffect, Span},
};

fn kind(id: &str) -> Kind {
    let rules = content::built_in();
    rules.kinds[rules.kinds.find(&Id::new(id)).unwrap()].clone()
}

#[test]
fn the_terrain_table_is_as_the_rules_fix_it() {
    let table = [
        ('.', "grass", Some(1), 0.0, false, 0),
        ('=', "road", Some(1), 0.0, false, 0),
        ('b', "bridge", Some(1), 0.0, false, 0),
        ('v', "village", Some(1), 0.0, true, 2),
        ('c', "castle", Some(1), 0.0, true, 0),
        (':', "sand", Some(2), 0.0, false, 0),
        ('*', "snow", Some(2), 0.0, false, 0),
        ('w', "shallows", Some(2), 0.0, false, 0),
        ('f', "forest", Some(2), 2.0, true, 0),
        ('%', "swamp", Some(3), 0.0, false, 0),
        ('~', "water", None, 0.0, false, 0),
        ('o', "boulder", None, 0.8, false, 0),
        ('#', "wall", None, 2.0, false, 0),
        ('^', "mountain", None, 3.0, false, 0),
        ('_', "void", None, 0.0, false, 0),
        (',', "ash", Some(1), 0.0, false, 0),
        (';', "rubble", Some(2), 0.0, true, 0),
        ('+', "gate", None, 2.0, false, 0),
        ('|', "palisade", None, 2.0, false, 0),
        ('-', "low wall", None, 1.0, false, 0),
    ];
    let rules = content::built_in();

    let terrains = (rules.terrains.iter())
        .map(|(_, it)| (it.glyph, it.id.as_str(), it.cost, it.obstacle, it.cover, it.heals));

    assert_eq!(terrains.collect::<Vec<_>>(), table);
}

#[test]
fn the_five_fixed_kinds_walk_with_their_gaits() {
    use Gait::*;
    for (id, gait) in [
        ("knight", Edges),
        ("archer", Edges),
        ("goblin", Edges),
        ("scout", Both),
        ("wisp", Corners),
    ] {
        assert_eq!((kind(id).gait, kind(id).mobility), (gait, Mobility::Walks), "{id}");
    }
}

#[test]
fn the_archers_bow_reaches_five_and_the_wisp_shoots_too() {
    let rules = content::built_in();
    let weapon = |id| &rules.weapons[kind(id).weapons[0]];

    assert_eq!((weapon("archer").id.as_str(), weapon("archer").range), ("bow", 5));
    assert!(weapon("wisp").range > 1);
    assert_eq!(rules.combat.evade, Span(1 + 2, 4 + 2));
}

#[test]
fn there_are_sixteen_kinds_with_fliers_waders_and_second_weapons_among_them() {
    let rules = content::built_in();
    let kinds: Vec<_> = rules.kinds.iter().map(|(_, kind)| kind).collect();

    assert!(kinds.len() >= 16 && kinds.iter().all(|kind| kind.abilities.len() >= 2));
    assert!(kinds.iter().any(|kind| kind.mobility == Mobility::Flies));
    assert!(kinds.iter().any(|kind| kind.mobility == Mobility::Wades));
    assert!(kinds.iter().any(|kind| kind.weapons.len() > 1));
}

#[test]
fn every_ability_has_an_owner_and_does_something() {
    let rules = content::built_in();
    for (key, ability) in rules.abilities.iter() {
        let id = ability.id.as_str();
        let gives = |it: &PerkEffect| matches!(*it, PerkEffect::Grant(new) | PerkEffect::Replace(_, new) if new == key);
        let is_given = rules.perks.entries().iter().any(|perk| perk.effects.iter().any(gives));
        let owner = rules.kinds.entries().iter().find(|it| it.abilities.contains(&key));
        let owner = owner.or(rules.kinds.entries().first().filter(|_| is_given)).expect(id);
        let text = format!(
            r#"Level(version: 1, name: "", turns: Teams, terrain: [". . . . . . .", ". . . . . . ."],
                factions: [(id: "a", team: 1, control: Ai), (id: "b", team: 2, control: Ai)],
                units: [(kind: "goblin", faction: "a", at: (1, 0), stats: (health: 500)),
                        (kind: "{}", faction: "b", at: (0, 0), stats: (health: 500), abilities: [{id:?}]),
                        (kind: "goblin", faction: "b", at: (0, 1))])"#,
            owner.id
        );
        let mut battle = Level::parse(id, &text).unwrap().battle(1, Luck::Steady).unwrap();
        battle.play(&[attack(0, 0), Order::End]);
        let (_, hexes) = battle.ability_options().into_iter().find(|it| it.0 == key).expect(id);

        let events = battle.play(&[Order::Use(id.into(), hexes[0])]);

        assert!(events.len() > 1, "{id}");
    }
}

#[test]
fn every_kind_has_an_ability_about_position() {
    let rules = content::built_in();
    let is_about_position = |it: &Ability| {
        let slows = it.statuses.iter().any(|&(status, _)| rules.statuses[status].movement < -1);
        it.shift.is_some()
            || it.moves_user()
            || it.ground.smoke > 0
            || it.ground.raises.is_some()
            || slows
    };

    for kind in rules.kinds.entries() {
        assert!(
            kind.abilities.iter().any(|&key| is_about_position(&rules.abilities[key])),
            "{}",
            kind.id
        );
    }
}

#[test]
fn the_built_in_levels_have_nothing_for_check_to_report() {
    for level in built_in_levels() {
        assert_eq!(level.report(level.findings()).to_string(), "");
    }
}

#[test]
fn the_built_in_levels_between_them_use_everything() {
    use std::collections::BTreeSet;
    let rules = content::built_in();
    let levels: Vec<_> = battle_names().map(|name| Level::open(name).unwrap()).collect();
    let specs = || levels.iter().map(|level| &level.spec);

    let kinds: BTreeSet<_> =
        specs().flat_map(|it| &it.units).filter_map(|unit| unit.kind.as_ref()).collect();
    let terrains: BTreeSet<_> = levels
        .iter()
        .flat_map(|it| it.board.positions().map(|at| &it.board.terrain(at).id))
        .collect();
    let goals: std::collections::HashSet<_> =
        specs().flat_map(|it| &it.objectives).map(|it| std::mem::discriminant(&it.goal)).collect();
    let turns: BTreeSet<_> = specs().map(|it| it.turns as u8).collect();

    assert_eq!((levels.len(), goals.len(), turns.len()), (10, 5, 2));
    assert_eq!(
        (kinds.len(), terrains.len()),
        (rules.kinds.entries().len(), rules.terrains.entries().len())
    );
    assert!(crate::level::built_in_names().take(9).eq(crate::level::CAMPAIGN));
}

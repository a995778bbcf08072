//! What the built-in rules and levels must hold, however they are balanced.

use super::scene::*;
use crate::{
    Level, Luck, Order, content,
    level::built_in_levels,
    rules::{Gait, Id, Kind, Mobility, Span},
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
fn there_are_twelve_kinds_with_fliers_waders_and_second_weapons_among_them() {
    let rules = content::built_in();
    let kinds: Vec<_> = rules.kinds.iter().map(|(_, kind)| kind).collect();

    assert!(kinds.len() >= 12 && rules.abilities.iter().count() >= 8);
    assert!(kinds.iter().any(|kind| kind.mobility == Mobility::Flies));
    assert!(kinds.iter().any(|kind| kind.mobility == Mobility::Wades));
    assert!(kinds.iter().any(|kind| kind.weapons.len() > 1));
}

#[test]
fn every_ability_has_an_owner_a_forecast_and_an_effect() {
    let rules = content::built_in();
    for (key, ability) in rules.abilities.iter() {
        let id = ability.id.as_str();
        let (_, owner) = rules.kinds.iter().find(|(_, it)| it.abilities.contains(&key)).expect(id);
        let text = format!(
            r#"Level(version: 1, name: "", turns: Teams, terrain: [". . . . . . ."],
                factions: [(id: "a", team: 1, control: Ai), (id: "b", team: 2, control: Ai)],
                units: [(kind: "goblin", faction: "a", at: (1, 0), stats: (health: 500)),
                        (kind: "{}", faction: "b", at: (0, 0), stats: (health: 500))])"#,
            owner.id
        );
        let mut battle = Level::parse(id, &text).unwrap().battle(1, Luck::Steady).unwrap();
        battle.play(&[attack(0, 0), Order::End]);
        let (_, hexes) = battle.ability_options().into_iter().find(|it| it.0 == key).expect(id);
        let impact = battle.check_use(id, hexes[0]).unwrap().1[0].clone();
        let damage = impact.forecast(&battle).map_or(0, |forecast| forecast.damage()[0].0);
        let due = battle.unit(impact.target).health - damage + impact.heal.map_or(0, |it| it.0);
        let place = impact.push.map_or(battle.unit(impact.target).at, |push| push.to);

        battle.play(&[Order::Use(id.into(), hexes[0])]);

        let target = battle.unit(impact.target);
        assert_eq!((target.health, target.at), (due, place), "{id}");
        assert_eq!(battle.statuses_of(impact.target).count(), ability.statuses.len(), "{id}");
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
    let (rules, levels) = (content::built_in(), built_in_levels().collect::<Vec<_>>());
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

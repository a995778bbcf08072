//! The danger of a hex: the chance of dying on the way there and afterwards.
//!
//! A sword hits 11 times in 20 for 4 to 6, and a 20 deals 8 to 12.

use super::scene::*;
use crate::{
    Battle, Event, Order, UnitId,
    rules::{Danger, Effort, EventKind, Id, Route},
    words::{self, Medium},
};

const TWO_SWORDS: f64 = 1.0 - 0.45 * 0.45;

/// The danger to the first unit of staying where it is.
fn staying(battle: &Battle) -> Danger {
    let here = Route::staying(battle.unit(UnitId(0)).at);
    battle.danger(UnitId(0), &here, None, Effort::QUESTION)
}

/// The chance that the first unit dies where it is, with this much health.
#[track_caller]
fn death(scene: Scene, health: i16) -> f64 {
    let risk = staying(&scene.stats(0, &format!("health: {health}")).battle()).risk;
    assert!(!risk.is_at_most(), "{risk:?}");
    risk.death
}

/// The danger to the first unit, with 1 health, of a hex in the top row.
fn danger(scene: Scene, column: i16) -> Danger {
    let battle = scene.stats(0, "health: 1").battle();
    let route = battle.route(UnitId(0), &[], at(column, 0)).unwrap();
    battle.danger(UnitId(0), &route, None, Effort::QUESTION)
}

/// As [`death`], with too little work for a search, and with room for many hexes to be tried.
#[track_caller]
fn death_at_a_glance(scene: Scene, health: i16) -> f64 {
    let battle = scene.stats(0, &format!("health: {health}")).battle();
    let here = Route::staying(battle.unit(UnitId(0)).at);
    let risk = battle.danger(UnitId(0), &here, None, Effort(20_000)).risk;
    assert_chance(risk.at_least, risk.death);
    risk.death
}

fn poison(battle: &mut Battle) {
    let status = battle.rules().statuses.find(&Id::new("poisoned")).unwrap();
    battle.apply(&Event(EventKind::StatusGained { unit: UnitId(0), status, turns: 1 }));
}

#[test]
fn a_hex_is_dangerous_as_far_as_a_foe_can_move_and_strike() {
    let scene = scene(&["K . . . . . . g"]);

    assert_chance(danger(scene.clone(), 1).risk.death, 0.0);
    assert_chance(danger(scene, 2).risk.death, 0.55);
}

#[test]
fn reactions_on_the_way_come_before_the_attacks() {
    let danger = danger(scene(&[". K g"]), 0);

    assert_eq!((danger.reactions.len(), danger.threats[0].attacker.at), (1, at(1, 0)));
    assert_chance(danger.risk.death, TWO_SWORDS);
}

#[test]
fn a_foe_takes_the_place_and_weapon_that_are_likeliest_to_kill() {
    let hill = scene(&["K . . . a"]).heights(&["0 0 0 1 0"]);
    let danger = danger(hill.unit(1, r#"weapons: ["dagger", "bow"]"#), 0);
    // The dagger deals less on average than a shot into cover, and hits more often.
    let forest = scene(&["K . . a"]).standing_on(0, 'f');

    assert_eq!(danger.threats[0].attacker.at, at(3, 0));
    assert_chance(danger.risk.death, 0.65);
    assert_chance(death(forest.clone(), 2), 0.55);
    assert_chance(death(forest, 3), 0.35);
}

#[test]
fn two_foes_share_a_hex_only_if_the_first_can_make_way() {
    let (corridor, doorway) = (scene(&["K . g g"]), scene(&["K . g", " ~ g ~"]));
    let slow = doorway.clone().stats(1, "movement: 1").stats(2, "movement: 1");

    assert_chance(death(corridor.clone(), 1), 0.55);
    assert_chance(death(corridor.teams(), 1), 0.55);
    assert_chance(death(slow, 1), 0.55);
    assert_chance(death(doorway, 1), TWO_SWORDS);
}

#[test]
fn both_foes_have_the_flank_under_teams_and_only_the_second_under_initiative() {
    let scene = scene(&["g . K . g"]);

    assert_chance(death(scene.clone(), 1), 1.0 - 0.45 * 0.35);
    assert_chance(death(scene.teams(), 1), 1.0 - 0.35 * 0.35);
}

#[test]
fn an_ability_counts_if_it_will_be_ready() {
    let scene = scene(&["K . . g"]).ability(1, "stomp").stats(0, "evasion: 30");
    let mut battle = scene.clone().stats(0, "health: 4").battle();
    battle.play(&[Order::End, walk(1, 0), cast("stomp", 1, 0), Order::End]);

    assert_chance(death(scene, 2), 1.0);
    assert_chance(staying(&battle).risk.death, 0.05);
}

#[test]
fn a_fireball_is_aimed_beside_a_unit_that_is_out_of_range() {
    let scene = scene(&["K . ~ ~ ~ g"]).ability(1, "fireball");

    assert_chance(death(scene, 6), 1.0 / 3.0);
}

#[test]
fn a_push_adds_the_water_the_fall_or_the_collision() {
    let gust = |rows: &[&str], unit| scene(rows).ability(unit, "gust");

    assert_chance(death(gust(&["~ K ~ g"], 1), 7), 1.0);
    assert_chance(death(gust(&[". K ~ g"], 1).heights(&["0 2 2 2"]), 6), 1.0);
    assert_chance(death(gust(&["K K ~ g"], 2), 4), 0.0);
    assert_chance(death(gust(&["K K ~ g"], 2), 3), 1.0);
}

#[test]
fn a_push_can_bring_a_unit_within_reach_of_the_next_foe() {
    let scene = scene(&["g . . K ~ g"]).unit(1, "stance: Hold").ability(2, "gust");

    // The first of them delays until the second has pushed.
    assert_chance(death(scene, 4), 0.55);
}

#[test]
fn poison_counts_as_the_next_turn_starts_after_any_rest() {
    let alone = scene(&["K ~ ~ g"]).stats(0, "health: 2");
    let mut battles = [alone.battle(), alone.clone().with("round_limit: 1").battle()];
    battles.iter_mut().for_each(poison);
    let mut resting = scene(&["K ~ ~ g"]).standing_on(0, 'v').battle();
    resting.apply(&Event(EventKind::Hurt {
        unit: UnitId(0),
        damage: 18,
        harm: crate::rules::Harm::Slam(at(0, 0)),
    }));
    poison(&mut resting);

    assert_eq!(battles.map(|battle| staying(&battle).risk.death), [1.0, 0.0]);
    assert_chance(staying(&resting).risk.death, 0.0);
    assert_chance(death(scene(&["K . g"]).ability(1, "venom"), 7), 0.55);
}

#[test]
fn a_blessing_makes_the_next_foe_deadlier() {
    let scene = scene(&["K g g"]).ability(2, "bless").unit(1, r#"weapons: ["dagger"]"#);

    assert_chance(death(scene.unit(1, "stance: Hold"), 4), 0.7);
}

#[test]
fn a_friend_bars_the_way_until_it_is_killed() {
    let gate = scene(&["K K g", " ~ g ~"]).teams();

    assert_chance(death(gate.clone(), 1), 0.0);
    assert_chance(death(gate.stats(1, "health: 1"), 1), 0.55 * 0.55);
}

#[test]
fn a_swap_takes_a_friend_as_far_as_it_really_can() {
    let field = |row| scene(&[row, " . . . . . . . . ."]).ability(1, "relieve");

    assert_chance(death_at_a_glance(field("K . . . . . g g ."), 1), 0.55);
    assert_chance(death_at_a_glance(field("K . . . . . . g g"), 1), 0.0);
    assert_chance(death_at_a_glance(field("K . . . . g . g .").stats(1, "movement: 0"), 1), 0.55);
    assert_chance(death_at_a_glance(field("K . . w w . g g ."), 1), 0.0);
}

#[test]
fn smoke_hides_a_foe_whose_turn_has_yet_to_start_and_a_fire_or_a_low_wall_does_not() {
    let field = |ability| {
        let rows = ["K . . g .", " f f . . g", ". . . . ."];
        scene(&rows).unit(1, "stance: Hold").ability(1, ability)
    };

    assert_chance(death_at_a_glance(field("smoke"), 1), 0.85);
    assert_chance(death_at_a_glance(field("smoke").teams(), 1), 0.55);
    assert_chance(death_at_a_glance(field("barricade"), 1), 0.55);
    assert_chance(death_at_a_glance(field("torch"), 1), 0.55);
}

#[test]
fn a_status_that_a_foe_gives_itself_helps_no_other() {
    let scene = scene(&["K . . g .", " . . . . g"]).unit(1, "stance: Hold").ability(1, "rally");

    assert_chance(death_at_a_glance(scene.teams(), 1), 0.55);
}

#[test]
fn a_foe_may_be_cut_down_as_it_leaves_a_friend() {
    let scene = scene(&["K . . g K", " . . . . ."]).stats(2, "health: 1");

    assert_chance(death_at_a_glance(scene, 1), 0.45 * 0.55);
}

#[test]
fn a_pull_is_followed_by_the_blows_that_it_brings_in_reach() {
    let scene = scene(&["K . . . g . g", " . . . . . . ."]).unit(1, "stance: Hold");

    assert_chance(death_at_a_glance(scene.ability(1, "hook"), 1), 0.55);
}

#[test]
fn the_teamwork_behind_a_figure_is_told() {
    let field = scene(&["K . . g .", " . . . . g"]).unit(1, "stance: Hold").stats(0, "health: 1");
    let told = |scene: Scene| {
        let battle = scene.battle();
        words::other_sources(&battle, &staying(&battle), Medium::Text)
    };

    let veiled = told(field.clone().ability(1, "smoke"));

    let plan = "It allows for this: Goblin 1 hides the others from it; Goblin 2 attacks from ";
    assert!(veiled.len() == 1 && veiled[0].starts_with(plan), "{veiled:?}");
    assert_eq!(told(field), [""; 0]);
}

#[test]
fn a_foe_that_may_not_live_to_strike_is_still_listed() {
    let scene = scene(&["K . . g K"]).stats(0, "health: 1").stats(2, "health: 1");

    let threat = &staying(&scene.battle()).threats[0];

    assert_eq!((threat.attacker.at, threat.is_perilous), (at(1, 0), true));
}

#[test]
fn the_computer_keeps_its_stances_and_a_person_has_none() {
    let with = |stance| scene(&["K . . . g"]).unit(1, &format!("stance: {stance}"));

    for (stance, chance) in [("Hold", 0.0), ("Guard(2)", 0.0), ("Guard(3)", 0.55), ("Wait(2)", 0.0)]
    {
        assert_chance(death(with(stance), 1), chance);
        assert_chance(death(with(stance).red_is("control: Human"), 1), 0.55);
    }
    // A faster foe's next turn is in the second round.
    let mut battle = with("Wait(2)").stats(0, "health: 1").stats(1, "speed: 60").battle();
    battle.play(&[Order::End]);
    assert_chance(staying(&battle).risk.death, 0.55);
}

#[test]
fn a_reinforcement_counts_unless_its_kind_is_a_secret() {
    let scene = scene(&["K . g ~ g"]).unit(1, "arrives: 2").stats(1, "speed: 60");
    let secret = staying(&scene.clone().drawn_from(1, "raiders").stats(0, "health: 1").battle());

    assert_chance(death(scene, 1), 0.55);
    assert_eq!((secret.risk.death, secret.unknown), (0.0, vec![UnitId(1)]));
}

#[test]
fn a_reinforcement_may_land_where_a_wall_has_been_broken() {
    // The other foe takes its post and breaks the wall, whose hex is then the nearest free one.
    let scene = scene(&["K - g g"]).unit(1, "arrives: 2").stats(1, "movement: 0, speed: 60");

    let risk = staying(&scene.stats(0, "health: 1").stats(2, "movement: 1").battle()).risk;

    assert_chance(risk.death, 0.55);
}

#[test]
fn a_foe_that_has_delayed_keeps_the_movement_that_it_began_with() {
    let scene = scene(&["K . . g"]).steady().ability(0, "web").stats(0, "speed: 1");
    let mut battle = scene.stats(1, "speed: 9, movement: 3").battle();
    battle.play(&[Order::Delay(UnitId(0)), cast("web", 3, 0)]);

    assert_eq!(staying(&battle).threats[0].attacker.at, at(1, 0));
}

#[test]
fn an_attack_counts_the_answer_of_a_neutral_or_of_a_foe_that_was_waiting() {
    let scene = scene(&["A . g ~ g"]);
    for scene in [
        scene.clone().faction(1, "wild", "team: 3, control: Neutral"),
        scene.unit(1, "stance: Wait(9)"),
    ] {
        let (battle, here) = (scene.battle(), Route::staying(at(0, 0)));

        let threats = |victim| battle.danger(UnitId(0), &here, victim, Effort::FRAME).threats.len();

        assert_eq!((threats(None), threats(Some(UnitId(1)))), (0, 1));
    }
}

#[test]
fn a_crowd_gets_an_upper_bound_that_says_so() {
    let scene = scene(&["K . . g g g g", " ~ ~ g g g g g", "~ ~ g g g g g"]).teams();

    let risk = staying(&scene.stats(0, "health: 8").battle()).risk;

    assert!(risk.is_at_most() && risk.death > 0.05, "{risk:?}");
}

#[test]
fn a_foe_threatens_what_its_stance_lets_it_reach_and_then_strike() {
    let scene = scene(&["K . . . g"]).stats(1, "movement: 1");
    let threatened = |scene: Scene| scene.battle().threatened_by(UnitId(1));

    assert_eq!(threatened(scene.clone()), [at(2, 0), at(3, 0), at(4, 0)]);
    assert_eq!(threatened(scene.clone().unit(1, "stance: Hold")), [at(3, 0)]);
    assert_eq!(threatened(scene.unit(1, "stance: Hold").ability(1, "gust")), [at(2, 0), at(3, 0)]);
}

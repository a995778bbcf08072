//! Smoke, fire, and ground that is broken or raised.

use super::scene::{at, attack, cast, scene, steps, walk};
use crate::{
    Battle, Event, Order, Position, Refusal, UnitId,
    rules::{Cause, EventKind, Haze, Sight},
    words::{self, Medium},
};

fn row(battle: &Battle) -> String {
    let board = battle.board();
    let glyph = |at| match board.haze(at) {
        Some(Haze::Smoke) => 'S',
        Some(Haze::Fire) => 'F',
        None => board.terrain(at).glyph,
    };
    (0..board.columns()).map(|column| glyph(Position::new(column, 0))).collect()
}

#[test]
fn smoke_stops_rays_both_ways_covers_whoever_is_in_it_and_clears_after_two_rounds() {
    let mut battle = scene(&["K A g . . . a"]).teams().ability(0, "smoke").battle();

    battle.play(&[cast("smoke", 3, 0), Order::Select(UnitId(1))]);

    assert_eq!(row(&battle), "..SSS..");
    assert_eq!(battle.board().sight(at(1, 0), at(6, 0)), Sight::Blocked { by: at(2, 0) });
    assert_eq!(battle.board().sight(at(6, 0), at(1, 0)), Sight::Blocked { by: at(4, 0) });
    assert!(battle.modifiers(2, 0).contains(&(-4, Cause::Cover(at(2, 0)))));
    battle.end_round();
    assert_eq!(row(&battle), "..SSS..");
    battle.end_round();
    assert_eq!(row(&battle), ".......");
}

#[test]
fn fire_is_marked_a_round_before_it_spreads_and_leaves_ash() {
    let mut battle = scene(&["K . f f f . f g"]).ability(0, "torch").battle();

    battle.play(&[cast("torch", 2, 0)]);

    assert_eq!(battle.catching(), [(at(3, 0), 3)]);
    let rounds = [(); 6].map(|()| {
        let ground = row(&battle);
        battle.end_round();
        ground
    });
    assert_eq!(rounds, ["..Fff.f.", "..Fff.f.", "..,Ff.f.", "..,FF.f.", "..,,F.f.", "..,,,.f."]);
    assert!(battle.board().sees(at(0, 0), at(5, 0)));
}

#[test]
fn fire_hurts_on_entering_and_as_a_turn_starts() {
    let mut battle = scene(&["K f . . g"]).ability(0, "torch").battle();

    battle.play(&[cast("torch", 1, 0), walk(1, 0)]);
    let on_entering = battle.healths()[0];
    battle.end_round();

    assert_eq!([on_entering, battle.healths()[0]], [16, 12]);
}

#[test]
fn a_route_goes_round_fire_when_the_movement_allows() {
    let walked = |movement| {
        let scene = scene(&["K f . . g", ". : : . ."]).stats(0, &format!("movement: {movement}"));
        let mut battle = scene.ability(0, "torch").battle();
        (steps(&battle.play(&[cast("torch", 1, 0), walk(2, 0)])), battle.healths()[0])
    };

    assert_eq!(walked(4), (vec![at(0, 1), at(1, 1), at(2, 0)], 20));
    assert_eq!(walked(3), (vec![at(1, 0), at(2, 0)], 16));
}

#[test]
fn a_push_into_fire_is_forecast_with_its_burn() {
    let scene = scene(&["K g f", "K . ."]).teams().steady().heights(&["000", "000"]);
    let mut battle = scene.ability(0, "gust").ability(1, "torch").battle();
    battle.play(&[
        Order::Select(UnitId(1)),
        walk(1, 1),
        cast("torch", 2, 0),
        Order::Select(UnitId(0)),
    ]);

    let forecast = battle.check_use("gust", at(1, 0)).unwrap().1[0].forecast(&battle).unwrap();
    battle.play(&[cast("gust", 1, 0)]);

    assert_eq!((forecast.damage(), battle.healths()[2]), (&[(4, 1.0)][..], 16));
}

#[test]
fn a_blast_and_a_slam_turn_a_boulder_to_rubble() {
    let mut blasted = scene(&["K . o . g"]).ability(0, "blast").battle();
    let mut slammed = scene(&["K g o"]).steady().ability(0, "gust").battle();

    blasted.play(&[cast("blast", 2, 0)]);
    slammed.play(&[cast("gust", 1, 0)]);

    assert_eq!((row(&blasted), blasted.cost_to(3, 0)), ("..;..".into(), Some(4)));
    assert_eq!((row(&slammed), slammed.healths()[1]), ("..;".into(), 16));
}

#[test]
fn a_gate_takes_a_weapons_mean_until_it_falls() {
    let mut battle = scene(&["K + . . g"]).stats(0, "attack: 5").battle();
    assert_eq!(battle.forecast(at(1, 0)).unwrap().damage(), [(10, 1.0)]);

    battle.play(&[attack(1, 0)]);
    assert_eq!(battle.structure_health(at(1, 0)), Some(10));
    assert_eq!(battle.check(&attack(1, 0)), Err(Refusal::AlreadyActed));
    battle.end_round();
    assert_eq!(battle.forecast(at(1, 0)).unwrap().kill(), 1.0);
    battle.play(&[attack(1, 0)]);

    assert_eq!((row(&battle), battle.board().structures()), (".=...".into(), &[][..]));
}

#[test]
fn a_unit_on_a_dropped_bridge_scrambles_ashore_or_drowns() {
    let dropped = |rows| {
        let mut battle = scene(rows).standing_on(1, 'b').ability(0, "blast").battle();
        let forecast = battle.check_use("blast", at(2, 0)).unwrap().1[0].forecast(&battle).unwrap();
        battle.play(&[cast("blast", 2, 0)]);
        (row(&battle), battle.position(UnitId(1)), battle.healths()[1], forecast.kill())
    };

    assert_eq!(dropped(&["K b g . g"]), (".~~..".into(), Some(at(3, 0)), 10, 0.0));
    assert_eq!(dropped(&["K b g b g"]), (".~~~.".into(), None, 0, 1.0));
}

#[test]
fn a_low_wall_is_raised_only_on_open_ground_and_gives_cover() {
    let mut battle = scene(&["w K . . . a"]).ability(0, "barricade").battle();
    for column in [0, 1] {
        assert_eq!(
            battle.check(&cast("barricade", column, 0)),
            Err(Refusal::NoRoom { at: at(column, 0) })
        );
    }

    battle.play(&[cast("barricade", 2, 0), Order::End]);

    assert_eq!(battle.modifiers(1, 0), [(-4, Cause::Cover(at(2, 0)))]);
}

#[test]
fn a_slam_names_the_boulder_and_not_the_smoke_over_it() {
    let mut battle = scene(&["K g o"]).ability(0, "gust").battle();
    battle.apply(&Event(EventKind::Smoked { hexes: vec![at(2, 0)], ends: 3 }));
    let before = battle.clone();

    let events = battle.play(&[cast("gust", 1, 0)]);

    let hurt = events.iter().find(|it| matches!(it.0, EventKind::Hurt { .. })).unwrap();
    assert!(
        words::plain(&before, &words::narrate(&before, hurt, Medium::Text))
            .contains("from hitting a boulder at 2,0")
    );
}

//! The board and movement: layouts, terrain, heights, gaits, split moves and waypoints.

use super::scene::*;
use crate::{Order, Refusal, UnitId};

#[test]
fn each_layout_pushes_its_own_rows_or_columns() {
    let neighbours = |layout: &str| {
        let scene = scene(&[". . . .", ". K . .", ". . . g"]).stats(0, "movement: 1");
        let moves = scene.with(&format!("layout: {layout}")).battle().moves();
        moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };

    assert_eq!(neighbours("OddRows"), "1,0 2,0 0,1 2,1 1,2 2,2");
    assert_eq!(neighbours("EvenRows"), "0,0 1,0 0,1 2,1 0,2 1,2");
    assert_eq!(neighbours("OddColumns"), "1,0 0,1 2,1 0,2 1,2 2,2");
    assert_eq!(neighbours("EvenColumns"), "0,0 1,0 2,0 0,1 2,1 1,2");
}

#[test]
fn a_step_costs_the_terrain_entered_and_not_the_one_left() {
    let battle = scene(&["K f % . . g"]).standing_on(0, '%').battle();

    assert_eq!([1, 2, 3].map(|column| battle.cost_to(column, 0)), [2, 5, 6].map(Some));
}

#[test]
fn going_up_a_level_costs_one_more_and_going_down_does_not() {
    let battle = scene(&["K . . . g"]).heights(&["0 1 0 0 0"]).battle();

    assert_eq!([1, 2].map(|column| battle.cost_to(column, 0)), [Some(2), Some(3)]);
}

#[test]
fn no_step_goes_two_levels_up_or_down() {
    let battle = scene(&[". K . . g"]).heights(&["0 2 4 4 4"]).battle();

    assert_eq!(battle.moves(), []);
    assert_eq!(battle.check(&walk(0, 0)), Err(Refusal::NoRoute { to: at(0, 0) }));
}

#[test]
fn a_move_to_a_hex_that_cannot_be_stood_on_says_why() {
    let battle = scene(&["~ K _ g"]).battle();
    let refusal = |column| battle.check(&walk(column, 0)).unwrap_err();

    assert_eq!(refusal(0), Refusal::Impassable { at: at(0, 0) });
    assert_eq!(refusal(1), Refusal::AlreadyThere);
    assert_eq!(refusal(2), Refusal::OffBoard { at: at(2, 0) });
    assert_eq!(refusal(3), Refusal::Occupied { at: at(3, 0) });
    assert_eq!(refusal(-1), Refusal::OffBoard { at: at(-1, 0) });
    assert_eq!(battle.explain(refusal(0)), "Knight cannot stand on the water at 0,0");
}

#[test]
fn even_an_ally_bars_the_way() {
    assert_eq!(scene(&["K K . . g"]).battle().cost_to(2, 0), None);
}

#[test]
fn the_route_is_the_cheapest_and_not_the_shortest() {
    let mut battle = scene(&["K % . . g", " . . . . ."]).battle();

    assert_eq!(steps(&battle.play(&[walk(2, 0)])), [at(0, 1), at(1, 1), at(2, 0)]);
    assert_eq!(battle.unit(UnitId(0)).points, 1);
}

#[test]
fn a_move_beyond_reach_is_refused_whole() {
    let mut battle = scene(&["K . . . . . . g"]).battle();

    assert_eq!(battle.order(&walk(5, 0)), Err(Refusal::TooFar { cost: 5, points: 4 }));
    assert_eq!(battle.position(UnitId(0)), Some(at(0, 0)));
}

#[test]
fn a_unit_moves_before_and_after_its_action_on_one_allowance() {
    let mut battle = scene(&["A . . . . . g"]).battle();

    battle.play(&[walk(3, 0), attack(6, 0)]);

    assert_eq!(battle.moves(), [at(2, 0), at(4, 0)]);
    battle.play(&[walk(2, 0)]);
    assert_eq!(battle.moves(), []);
    battle.end_round();
    assert_eq!(battle.unit(UnitId(0)).points, 4);
}

#[test]
fn waypoints_bend_the_route_and_are_paid_for() {
    let mut battle = scene(&["K . . . . g", " . . . . . ."]).battle();
    let too_long = Order::MoveVia(vec![at(3, 0)], at(1, 0));

    assert_eq!(battle.check(&too_long), Err(Refusal::TooFar { cost: 5, points: 4 }));
    let events = battle.play(&[Order::MoveVia(vec![at(0, 1), at(1, 1)], at(2, 0))]);
    assert_eq!(steps(&events), [at(0, 1), at(1, 1), at(2, 0)]);
}

#[test]
fn the_corners_gait_steps_only_across_corners_for_one_more() {
    let rows = [". . . . g", " . . . . .", ". . I . .", " . . . . .", ". . . . ."];
    let battle = scene(&rows).stats(0, "movement: 2").battle();

    assert_eq!(battle.moves(), [at(2, 0), at(0, 1), at(3, 1), at(0, 3), at(3, 3), at(2, 4)]);
    assert_eq!(battle.cost_to(3, 2), None);
}

#[test]
fn the_both_gait_takes_whichever_step_is_cheaper() {
    let battle = scene(&["S % . . g", " % . . . ."]).battle();

    assert_eq!([battle.cost_to(1, 1), battle.cost_to(1, 0)], [Some(2), Some(3)]);
}

#[test]
fn a_corner_is_barred_only_by_a_wall_or_mountain_on_both_sides() {
    let cost = |right, below| {
        scene(&[&format!("I {right} _ g"), &format!(" {below} . _ _")]).battle().cost_to(1, 1)
    };

    for (right, below) in [('#', '#'), ('^', '^'), ('#', '^')] {
        assert_eq!(cost(right, below), None, "{right} {below}");
    }
    for (right, below) in [('#', '.'), ('^', 'o'), ('_', '#'), ('~', '~'), ('g', 'g')] {
        assert_eq!(cost(right, below), Some(2), "{right} {below}");
    }
}

#[test]
fn a_corner_step_passes_high_ground_and_the_edge_of_the_board() {
    let battle = scene(&["I . g", " # . .", ". . ."]).heights(&["090", "900", "100"]).battle();

    assert_eq!([battle.cost_to(1, 1), battle.cost_to(0, 2)], [Some(2), Some(3)]);
}

#[test]
fn a_flier_pays_one_over_water_swamp_and_cliffs_but_not_through_a_wall() {
    let battle = scene(&["H ~ % . # . g"]).heights(&["0 0 0 9 0 0 0"]).battle();

    assert_eq!([battle.cost_to(3, 0), battle.cost_to(5, 0)], [Some(3), None]);
}

#[test]
fn a_wader_pays_one_for_anything_wet_and_the_usual_for_the_rest() {
    assert_eq!(scene(&["L ~ w % f . g"]).battle().cost_to(4, 0), Some(5));
}

#[test]
fn a_climber_scales_three_levels_but_not_four() {
    let battle = scene(&["P . . . g"]).heights(&["0 3 0 4 4"]).battle();

    assert_eq!([battle.cost_to(2, 0), battle.cost_to(3, 0)], [Some(2), None]);
}

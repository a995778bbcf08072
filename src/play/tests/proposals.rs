//! What a click on a hex proposes.

use bevy::math::Vec2;

use crate::{
    Battle, Order, Position, Refusal, UnitId,
    play::{Aim, Choice, Pointing, Proposal},
    tests::scene::*,
};

fn click(
    battle: &Battle,
    choice: Choice,
    pointing: impl Into<Pointing>,
) -> Result<Vec<Order>, Refusal> {
    Proposal::new(battle, choice, &[], pointing.into()).map(|it| it.orders(battle, &[]))
}

fn go(to: Position) -> Order {
    Order::MoveVia(Vec::new(), to)
}

#[test]
fn a_click_beyond_reach_walks_as_far_as_the_points_allow() {
    let battle = scene(&["K . . . f . . g"]).battle();

    let proposal = Proposal::new(&battle, Choice::Free, &[], at(6, 0).into());

    let Ok(Proposal::Walk { route, beyond }) = proposal else { panic!("{proposal:?}") };
    assert_eq!((route.end(), route.cost()), (at(3, 0), 3));
    assert_eq!((beyond.from, beyond.end(), beyond.cost()), (at(3, 0), at(6, 0), 4));
}

#[test]
fn a_waypoint_beyond_reach_proposes_no_walk_that_would_be_refused() {
    let battle = scene(&["K . . . . . . . g"]).battle();

    let proposal = Proposal::new(&battle, Choice::Free, &[at(5, 0)], at(6, 0).into());

    assert_eq!(proposal, Err(Refusal::TooFar { cost: 6, points: 4 }));
}

#[test]
fn a_click_on_a_foe_attacks_it_walking_up_first_if_need_be() {
    let on_foe = |row: &str, column| click(&scene(&[row]).battle(), Choice::Free, at(column, 0));

    assert_eq!(on_foe("K g", 1), Ok(vec![attack(1, 0)]));
    assert_eq!(on_foe("K . . g", 3), Ok(vec![go(at(2, 0)), attack(3, 0)]));
    assert_eq!(on_foe("A . . g", 3), Ok(vec![attack(3, 0)]));
    assert_eq!(on_foe("A . . . . . . g", 7), Ok(vec![go(at(2, 0)), attack(7, 0)]));
    assert_eq!(on_foe("K . . . . . . g", 7), Ok(vec![go(at(4, 0))]));
    assert_eq!(on_foe("A ^ g", 2), Err(Refusal::SightBlocked { by: at(1, 0) }));
}

#[test]
fn the_side_of_the_foes_hex_picks_the_hex_to_strike_from() {
    let battle = scene(&[". . . .", " K . g .", ". . . ."]).battle();

    for (lean, from) in [
        (Vec2::new(-0.7, 0.0), at(1, 1)),
        (Vec2::new(0.7, 0.0), at(3, 1)),
        (Vec2::new(-0.35, -0.6), at(2, 0)),
        (Vec2::new(0.35, 0.6), at(3, 2)),
        (Vec2::new(0.1, 0.0), at(1, 1)),
    ] {
        let orders = click(&battle, Choice::Free, Pointing { at: at(2, 1), lean });
        assert_eq!(orders, Ok(vec![go(from), attack(2, 1)]), "{lean}");
    }
}

#[test]
fn a_chosen_weapon_is_equipped_and_used_from_where_the_unit_stands() {
    let battle = scene(&["A g . g"]).battle();
    let dagger = Choice::Target(Aim::Weapon(battle.profile(UnitId(0)).weapons[1]));

    assert_eq!(click(&battle, dagger, at(1, 0)), Ok(vec![equip("dagger"), attack(1, 0)]));
    assert_eq!(
        click(&battle, dagger, at(2, 0)),
        Err(Refusal::OutOfRange { distance: 2, range: 1 })
    );
    assert_eq!(
        click(&battle, dagger, at(3, 0)),
        Err(Refusal::OutOfRange { distance: 3, range: 1 })
    );
}

#[test]
fn a_click_on_a_friend_selects_it_under_teams_and_delays_when_a_place_is_wanted() {
    let (initiative, teams) = (scene(&["K K g"]).battle(), scene(&["K K g"]).teams().battle());

    assert_eq!(click(&teams, Choice::Free, at(1, 0)), Ok(vec![Order::Select(UnitId(1))]));
    assert_eq!(click(&teams, Choice::Free, at(0, 0)), Ok(vec![]));
    assert_eq!(click(&initiative, Choice::Place, at(1, 0)), Ok(vec![Order::Delay(UnitId(1))]));
    assert_eq!(click(&initiative, Choice::Free, at(1, 0)), Err(Refusal::Occupied { at: at(1, 0) }));
}

#[test]
fn a_unit_that_has_acted_is_told_so_rather_than_walked_up_to_a_foe() {
    let mut battle = scene(&["K . . g"]).battle();
    battle.play(&[Order::Evade]);

    assert_eq!(click(&battle, Choice::Free, at(3, 0)), Err(Refusal::AlreadyActed));
}

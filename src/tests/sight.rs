//! Sight and cover, as the rays decide them.

use super::scene::*;
use crate::{Refusal, rules::Sight};

fn seen(scene: Scene, column: i16, row: i16) -> Sight {
    let battle = scene.battle();
    battle.board().sight(battle.unit(crate::UnitId(0)).at, at(column, row))
}

#[test]
fn a_mountain_stops_the_arrow_and_is_named() {
    let mut battle = scene(&["A . ^ . g"]).battle();

    let refusal = battle.order(&attack(4, 0)).unwrap_err();

    assert_eq!(refusal, Refusal::SightBlocked { by: at(2, 0) });
    assert_eq!(battle.explain(refusal), "a mountain at 2,0 blocks the shot");
}

#[test]
fn the_blocker_named_is_the_one_nearest_to_the_viewer() {
    let battle = scene(&["A # . ^ g"]).battle();

    assert_eq!(battle.board().sight(at(0, 0), at(4, 0)), Sight::Blocked { by: at(1, 0) });
    assert_eq!(battle.board().sight(at(4, 0), at(0, 0)), Sight::Blocked { by: at(3, 0) });
}

#[test]
fn water_void_and_units_never_block_sight() {
    assert_eq!(seen(scene(&["A ~ _ K g g"]), 5, 0), Sight::Clear);
}

#[test]
fn a_forest_blocks_sight_through_it_but_not_out_of_it() {
    assert_eq!(seen(scene(&["A f g"]), 2, 0), Sight::Blocked { by: at(1, 0) });
    assert_eq!(seen(scene(&["A . g"]).standing_on(0, 'f'), 2, 0), Sight::Clear);
}

#[test]
fn forest_village_and_castle_cover_their_occupant() {
    for glyph in ['f', 'v', 'c'] {
        let scene = scene(&["A . g"]).standing_on(1, glyph);
        assert_eq!(seen(scene, 2, 0), Sight::Cover { by: at(2, 0) }, "{glyph}");
    }
}

#[test]
fn a_boulder_covers_whoever_stands_close_behind_it() {
    assert_eq!(seen(scene(&["A . . o g"]), 4, 0), Sight::Cover { by: at(3, 0) });
    assert_eq!(seen(scene(&["A o . . g"]), 4, 0), Sight::Clear);
}

#[test]
fn ground_covers_at_two_levels_and_blocks_at_three() {
    let over = |ridge: &str| seen(scene(&["A . g"]).heights(&[ridge]), 2, 0);

    assert_eq!(over("0 1 0"), Sight::Clear);
    assert_eq!(over("0 2 0"), Sight::Cover { by: at(1, 0) });
    assert_eq!(over("0 3 0"), Sight::Blocked { by: at(1, 0) });
}

#[test]
fn high_ground_sees_over_a_wall() {
    assert_eq!(seen(scene(&["A # . . g"]).heights(&["4 0 0 0 0"]), 4, 0), Sight::Clear);
}

#[test]
fn a_ray_that_only_grazes_a_mountain_gets_by() {
    assert_eq!(seen(scene(&["A ^ .", " . g ."]), 1, 1), Sight::Clear);
}

#[test]
fn there_is_no_slit_between_two_mountains_however_narrow_they_are() {
    for scale in [0.5, 0.85, 0.95] {
        let scene = scene(&["A ^ .", " ^ g ."]).with(&format!("obstacle_scale: {scale}"));
        let sight = seen(scene, 1, 1);
        assert!(
            matches!(sight, Sight::Blocked { by } if by == at(1, 0) || by == at(0, 1)),
            "{scale}: {sight:?}"
        );
    }
}

#[test]
fn a_join_is_only_as_high_as_the_lower_of_its_two_hexes() {
    assert_eq!(seen(scene(&["A ^ .", " o g ."]), 1, 1), Sight::Clear);
}

#[test]
fn narrower_obstacles_let_more_rays_by() {
    let scene = scene(&["A . . .", " . ^ g ."]);

    assert_eq!(seen(scene.clone().with("obstacle_scale: 0.5"), 2, 1), Sight::Clear);
    assert_eq!(seen(scene, 2, 1), Sight::Blocked { by: at(1, 1) });
}

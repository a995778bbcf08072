//! The chance of each thing that an ability does besides its attack's damage.
//!
//! Shove and venom hit 11 times in 20 for 5, and a 20 deals 10.

use super::scene::*;
use crate::{
    Battle,
    words::{self, Medium},
};

/// The forecast's lines for the first unit that the active one's ability touches.
fn lines(battle: &Battle, id: &str, column: i16) -> Vec<String> {
    let (ability, impacts) = battle.check_use(id, at(column, 0)).unwrap();
    words::side_effects(battle, &battle.rules().abilities[ability], &impacts[0], Medium::Text)
        .into_iter()
        .map(|it| it.text)
        .collect()
}

fn shove(scene: Scene, health: i16) -> Vec<String> {
    lines(&scene.ability(0, "shove").stats(1, &format!("health: {health}")).battle(), "shove", 1)
}

#[test]
fn a_push_follows_only_a_hit_that_the_target_lives_through() {
    let scene = scene(&["K g . ."]);

    assert_eq!(shove(scene.clone(), 11), ["Pushed to 2,0 (55%)"]);
    assert_eq!(shove(scene.clone(), 10), ["Pushed to 2,0 (50%)"]);
    assert_eq!(shove(scene.steady(), 10), ["Pushed to 2,0"]);
}

#[test]
fn a_sure_kill_promises_no_collision() {
    let scene = scene(&["K g a"]).stats(2, "health: 3");

    assert_eq!(shove(scene.clone(), 5), [""; 0]);
    assert_eq!(
        shove(scene, 6),
        ["+3 from colliding with Archer (50%)", "Archer takes 3 too, and dies (50%)"]
    );
}

#[test]
fn a_status_is_not_promised_to_the_dead() {
    let venom =
        |health| lines(&scene(&["K g"]).ability(0, "venom").stats(1, health).battle(), "venom", 1);

    assert_eq!(venom("health: 6"), ["Poisoned (50%)"]);
    assert_eq!(venom("health: 5"), [""; 0]);
}

#[test]
fn a_neutral_is_provoked_by_any_attack_but_only_by_a_collision_that_happens() {
    let with_neutral = |unit| scene(&["K g a"]).faction(unit, "wild", "team: 3, control: Neutral");

    assert_eq!(shove(with_neutral(1), 5), ["Neutral Wild will turn on you"]);
    assert_eq!(shove(with_neutral(2), 5), [""; 0]);
    assert_eq!(shove(with_neutral(2), 6)[1], "Neutral Wild will turn on you (50%)");
}

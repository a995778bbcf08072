//! Rearranging units before a battle.

use super::scene::*;
use crate::{Luck, UnitId, session::Deployment};

fn camp() -> Scene {
    let zones = r#"zones: [(id: "camp", hexes: [(0, 0), (1, 0), (2, 0), (3, 0)])]"#;
    scene(&["K H ~ . K . g"]).with(zones).with(r#"deployment: "camp""#)
}

fn deployment(scene: &Scene) -> Option<Deployment> {
    let level = scene.level();
    Deployment::of(&level, &Deployment::first_record(&level, level.set_up(7, Luck::Dice).unwrap()))
}

#[test]
fn units_in_the_zone_move_and_change_places_and_the_battle_is_that_of_the_new_level() {
    let mut deployment = deployment(&camp()).unwrap();

    deployment.place(UnitId(0), at(1, 0)).unwrap();
    deployment.place(UnitId(1), at(2, 0)).unwrap();

    let record = deployment.begin();
    assert_eq!(
        [0, 1].map(|it| record.battle().position(UnitId(it))),
        [at(1, 0), at(2, 0)].map(Some)
    );
    assert!(*record.battle() == deployment.level().battle(7, Luck::Dice).unwrap());
}

#[test]
fn a_place_that_will_not_do_is_refused_with_the_reason() {
    let mut deployment = deployment(&camp()).unwrap();
    deployment.place(UnitId(1), at(2, 0)).unwrap();

    let refusals = [(2, 3), (99, 3), (0, 5), (0, 2), (1, 0)]
        .map(|(unit, column)| deployment.check(UnitId(unit), at(column, 0)).unwrap_err());

    assert_eq!(
        refusals,
        [
            "unit 2 is not one of yours in the deployment zone",
            "unit 99 is not one of yours in the deployment zone",
            "5,0 is outside the deployment zone",
            "Knight 1 cannot stand on the water at 2,0",
            "Knight 1 cannot stand on the water at 2,0",
        ]
    );
}

#[test]
fn a_battle_with_nobody_to_deploy_begins_at_once() {
    assert!(deployment(&scene(&["K . g"])).is_none());
    assert!(deployment(&scene(&["K . g"]).with("deployment: [(2, 0)]")).is_none());
}

#[test]
fn a_zone_that_two_teams_start_in_is_an_error() {
    let errors = scene(&["K . g"]).with("deployment: [(0, 0), (2, 0)]").level().errors();

    assert!(errors[0].problem.message.ends_with("are on different teams"));
}

#[test]
fn ground_that_nobody_can_stand_on_is_not_offered() {
    let zones = r#"zones: [(id: "camp", hexes: [(0, 0), (1, 0), (2, 0)])], deployment: "camp""#;

    assert_eq!(
        deployment(&scene(&["K o . . g"]).with(zones)).unwrap().hexes(),
        [at(0, 0), at(2, 0)]
    );
}

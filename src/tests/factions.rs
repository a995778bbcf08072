//! Allies, neutrals, three-way fights and two people at one keyboard.

use super::scene::*;
use crate::{Order::End, Refusal, UnitId};

const NEUTRAL: &str = "team: 9, control: Neutral";

#[test]
fn factions_on_one_team_flank_for_each_other_and_never_fight() {
    let mut battle =
        scene(&["K g K", " . . ."]).faction(1, "green", "team: 1, control: Ai").battle();

    assert_eq!(battle.terms_against(1, 0).needed(), 8);
    assert_eq!(battle.check(&attack(2, 0)), Err(Refusal::TargetIsAlly));
    battle.play(&[End]);
    assert!(!battle.awaits_person());
}

#[test]
fn a_team_fights_on_while_an_allied_faction_stands() {
    let scene = scene(&["K g . K"]).faction(1, "green", "team: 1, control: Ai");
    let mut battle = scene.stats(0, "health: 1").steady().battle();

    battle.play(&[End, End, attack(0, 0), End]);

    assert_eq!((battle.outcome(), battle.active()), (None, Some(UnitId(1))));
}

#[test]
fn a_neutral_neither_reacts_nor_hinders_a_shot_nor_attacks() {
    let mut battle = scene(&["g A . . g"]).faction(1, "hermit", NEUTRAL).battle();

    assert_eq!(battle.modifiers(4, 0), []);
    assert_eq!(battle.play(&[walk(2, 0), walk(1, 0)]).len(), 2);
    battle.play(&[End]);
    assert_eq!(battle.plan(crate::rules::Skill::Normal), [End]);
}

#[test]
fn a_neutral_fights_only_the_team_that_attacked_it() {
    let scene = scene(&["K g g"]).faction(1, "hermit", NEUTRAL).stats(2, "health: 1");
    let mut battle = scene.battle();

    battle.play(&[attack(1, 0), End]);

    assert_eq!(battle.hostiles(UnitId(1)).collect::<Vec<_>>(), [UnitId(0)]);
    assert!(battle.plan(crate::rules::Skill::Normal).contains(&attack(0, 0)));
}

#[test]
fn a_neutral_never_counts_toward_victory_even_when_provoked() {
    let scene = scene(&["g K g"]).faction(1, "hermit", NEUTRAL).stats(2, "health: 1");
    let mut battle = scene.steady().battle();

    battle.play(&[attack(0, 0), End, End, End, attack(2, 0)]);

    assert_eq!(battle.winner(), Some(1));
}

#[test]
fn a_three_way_fight_goes_on_until_one_team_is_left() {
    let scene = scene(&["K g g"]).faction(2, "green", "team: 3, control: Ai");
    let mut battle = scene.stats(0, "health: 1").stats(1, "health: 1").steady().battle();

    battle.play(&[End]);
    assert_eq!(battle.attacks(), [at(0, 0), at(2, 0)]);
    battle.play(&[attack(0, 0), End]);
    assert_eq!(battle.outcome(), None);
    battle.play(&[attack(1, 0)]);
    assert_eq!(battle.winner(), Some(3));
}

#[test]
fn two_people_take_turns_at_one_keyboard() {
    let mut battle = scene(&["K . g"]).teams().red_is("control: Human").battle();

    battle.play(&[End]);

    assert_eq!((battle.active(), battle.awaits_person()), (Some(UnitId(1)), true));
}

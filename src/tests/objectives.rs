//! Objectives that are joined, optional, limited in time, or added and dropped by triggers.

use super::scene::*;
use crate::{Battle, Order, Team, words};

/// Wren kills the Boss with one blow.
fn field(objectives: &str) -> Scene {
    let scene = scene(&[". K g . . g"]).named(0, "Wren").named(1, "Boss").stats(1, "health: 1");
    scene.with(&format!("objectives: [{objectives}]")).steady()
}

fn lines(battle: &Battle) -> Vec<String> {
    words::objectives(battle, Team(1))
}

const SLAY: &str = r#"team: 1, goal: Slay(unit: "Boss")"#;
const REACH: &str = "team: 1, goal: Reach(zone: [(0, 0)])";

#[test]
fn joined_objectives_win_only_together_and_each_stays_met() {
    let mut battle =
        field(&format!("({REACH}), ({SLAY}, and: true)")).stats(1, "attack: -9").battle();

    battle.play(&[walk(0, 0), walk(1, 0)]);
    assert_eq!(
        lines(&battle),
        ["Reach the zone · done", "And slay Boss · 1/1 health", "Or defeat every enemy · 2 left"]
    );
    battle.play(&[attack(2, 0)]);

    let outcome = words::outcome_text(&battle, battle.outcome().unwrap());
    assert_eq!(outcome, "Blue wins: reach the zone, and slay Boss");
}

#[test]
fn an_objective_without_and_is_another_way_to_win() {
    let survive = "team: 1, goal: Survive(rounds: 9), and: true";
    let mut battle = field(&format!("({REACH}), ({survive}), ({SLAY})")).battle();
    assert_eq!(lines(&battle)[2], "Or slay Boss · 1/1 health");

    battle.play(&[attack(2, 0)]);

    assert_eq!(battle.winner(), Some(1));
}

#[test]
fn a_side_goal_is_ticked_off_or_runs_out_and_ends_nothing() {
    let goals = format!("({SLAY}, optional: true), ({REACH}, optional: true, by_round: 1)");
    let mut battle = field(&goals).battle();

    battle.play(&[attack(2, 0)]);
    battle.end_round();
    battle.play(&[walk(0, 0)]);

    assert_eq!(
        lines(&battle),
        [
            "Defeat every enemy · 1 left",
            "Side goal: slay Boss · done",
            "Side goal: reach the zone by the end of round 1 · failed"
        ]
    );
    assert_eq!(battle.outcome(), None);
}

#[test]
fn a_way_to_win_closes_after_its_round() {
    let [in_time, late] = [2, 1].map(|round| {
        let mut battle = field(&format!("({SLAY}, by_round: {round})")).battle();
        battle.end_round();
        battle.play(&[attack(2, 0)]);
        battle.outcome().is_some()
    });

    assert_eq!([in_time, late], [true, false]);
}

#[test]
fn a_ward_loses_the_battle_only_while_it_must_be_protected() {
    let is_over = |fields| {
        let mut battle =
            field(&format!(r#"(team: 2, goal: Protect(unit: "Boss"), {fields})"#)).battle();
        battle.end_round();
        battle.play(&[attack(2, 0)]);
        battle.outcome().is_some()
    };

    let cases = ["", "by_round: 2", "by_round: 1", "optional: true", "dormant: true"];

    assert_eq!(cases.map(is_over), [true, true, false, false, false]);
}

#[test]
fn a_side_goal_to_protect_is_met_by_a_victory() {
    let ward = r#"team: 1, goal: Protect(unit: "Wren"), optional: true"#;
    let mut battle = field(&format!("({SLAY}), ({ward})")).battle();

    battle.play(&[attack(2, 0)]);

    assert_eq!(
        words::side_goals(&battle, Team(1)),
        [("Side goal met: keep Wren alive".into(), true)]
    );
}

#[test]
fn triggers_add_drop_and_ask_after_objectives() {
    let mut battle = field(&format!(r#"(id: "kill", {SLAY}), (id: "flee", {REACH}, dormant: true)"#))
        .triggers(r#"(when: Dies(unit: "Boss"), only_if: [Met("kill")], then: [DropObjective("kill"), AddObjective("flee")])"#)
        .battle();
    assert_eq!(lines(&battle)[..1], ["Slay Boss · 1/1 health"]);
    assert_eq!(battle.objective_zones().count(), 0);

    battle.play(&[attack(2, 0)]);
    assert_eq!(lines(&battle), ["Reach the zone · 1 hex away", "Or defeat every enemy · 1 left"]);
    battle.play(&[walk(0, 0)]);

    assert_eq!(battle.winner(), Some(1));
}

#[test]
fn under_fog_an_enemys_side_goal_is_met_in_secret() {
    let goal = "objectives: [(team: 2, goal: Reach(zone: [(4, 0)]), optional: true)]";
    let scene = scene(&["K # . . . g"]).with(goal).with("fog: true");
    let [mut there, mut elsewhere] = [scene.battle(), scene.battle()];

    there.play(&[Order::End, walk(4, 0), Order::End]);
    elsewhere.play(&[Order::End, walk(3, 0), Order::End]);

    assert!(there.view(Team(1)) == elsewhere.view(Team(1)));
    assert!(words::objectives(&there.view(Team(2)), Team(2))[1].ends_with("done"));
}

//! A hint is the computer's plan, and its reasons are the rules' own numbers.

use crate::{
    Level, Luck, Order, Team,
    analysis::Hint,
    record::Record,
    rules::Skill,
    session::Session,
    tests::scene::{Scene, attack, scene, walk},
    words::Medium,
};

#[test]
fn an_attack_is_backed_by_its_odds_from_the_hex_that_the_plan_moves_to() {
    let battle = scene(&["K . g"]).steady().stats(1, "health: 3").battle();

    let hint = Hint::of(&battle.view(Team(1)), Skill::Normal, Medium::Text).unwrap();

    assert_eq!(hint.orders, [walk(1, 0), attack(2, 0)]);
    assert_eq!(hint.reasons.first().unwrap(), "That is possible from 1,0, and not from 0,0");
    assert_eq!(hint.reasons.last().unwrap(), "Goblin: 100% hit, 100% kill, 3 damage");
}

#[test]
fn beside_the_board_a_hint_gives_the_usual_damage_and_no_coordinates() {
    let view = scene(&["K . g"]).stats(1, "health: 3").battle().view(Team(1));

    let [text, board] = [Medium::Text, Medium::Board]
        .map(|medium| Hint::of(&view, Skill::Normal, medium).unwrap().reasons);

    assert_eq!(board.first().unwrap(), "The action that follows needs this move");
    assert_eq!(
        [text.last().unwrap(), board.last().unwrap()],
        [
            "Goblin: 55% hit, 55% kill, 4–12 damage",
            "Goblin: 55% hit, 55% kill, 4–6 damage (critical 8–12)"
        ]
    );
}

#[test]
fn a_march_is_backed_by_the_distance_that_it_closes() {
    let battle = scene(&["K . . . . . . . . . . . . . . g"]).battle();

    let hint = Hint::of(&battle.view(Team(1)), Skill::Normal, Medium::Text).unwrap();

    assert_eq!(hint.orders, [walk(4, 0), Order::End]);
    assert_eq!(hint.reasons[0], "The nearest enemy is then 11 hexes away, and not 15");
}

#[test]
fn every_point_of_a_battle_has_a_hint_with_a_reason() {
    for name in ["ford", "escort"] {
        let start = Level::open(name).unwrap().set_up(1, Luck::Dice).unwrap();
        let mut session = Session::unattended(Record::begin(start));
        while let Some(view) = session.view_to_move() {
            let hint = Hint::of(&view, Skill::Normal, Medium::Text).unwrap();

            assert!(!hint.reasons.is_empty(), "{name}: {hint:?}");
            session.order_all(hint.orders).unwrap();
        }
    }
}

#[test]
fn its_sentence_names_no_hex_and_gives_the_chief_reason() {
    let sentence = |scene: Scene| {
        Hint::of(&scene.steady().battle().view(Team(1)), Skill::Hard, Medium::Text)
            .unwrap()
            .sentence
    };
    let far = scene(&["K . . . . . . . . . . . . . . g"]);

    assert_eq!(
        sentence(scene(&["K . g"]).stats(1, "health: 3")),
        "Move along the arrows, then attack Goblin. This leads to a win in this turn, whatever the dice do."
    );
    assert_eq!(
        sentence(far.with("objectives: [(team: 1, goal: Reach(zone: [(8, 0)]))]")),
        "Move along the arrows. Reaching the zone is the way to win."
    );
}

#[test]
fn its_sentence_warns_of_a_likely_death() {
    let battle = scene(&["K g"]).stats(0, "health: 1, movement: 0").battle();

    let hint = Hint::of(&battle.view(Team(1)), Skill::Normal, Medium::Text).unwrap();

    assert!(hint.sentence.contains("chance to die") && hint.sentence.ends_with("55%."), "{hint:?}");
}

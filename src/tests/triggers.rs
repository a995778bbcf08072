//! Each thing that sets a trigger off, holds it back or is done by it.

use super::scene::*;
use crate::{
    Battle, Event, Order, Refusal, Team, UnitId,
    rules::{CHAIN_LIMIT, Ending, EventKind, Stance, StoryEvent},
    session::Session,
    words::{self, Medium},
};

const BLUE: Team = Team(1);

fn said(events: &[Event]) -> Vec<&str> {
    events.iter().filter_map(Event::speech).collect()
}

/// Of what a team is told.
fn log(start: &Battle, team: Team, events: &[Event]) -> Vec<String> {
    let mut battle = start.clone();
    let tell = |event| {
        let told = battle.tell(team, event);
        battle.apply(event);
        let view = battle.view(team);
        Some(words::plain(&view, &words::narrate(&view, &told?, Medium::Text)))
            .filter(|line| !line.is_empty())
    };
    events.iter().filter_map(tell).collect()
}

/// Wren at the left, and the Warden far to the right.
fn road() -> Scene {
    scene(&["K . . . . . . . g"]).named(0, "Wren").named(1, "Warden").steady()
}

/// Wren beside the Warden, whom each blow of hers costs 3 of 20.
fn duel() -> Scene {
    scene(&["K g . . g"]).named(0, "Wren").named(1, "Warden").steady()
}

fn on_step(then: &str) -> String {
    format!("(when: Enters(zone: [(1, 0)], unit: \"Wren\"), then: [{then}])")
}

#[test]
fn the_bell_rings_the_gate_opens_and_the_warden_comes() {
    let scene = scene(&["K . . . . # . . g g"]).named(0, "Wren").named(1, "Warden");
    let mut record = (scene.unit(1, "dormant: true").triggers(
        r#"(when: Start, then: [Say(unit: "Wren", text: "Quietly, now.")]),
        (when: Enters(zone: [(2, 0)], faction: "blue"),
            then: [Say(text: "A bell rings."), Set("alarm"), Arrive("Warden"), Ground(zone: [(5, 0)], to: "road")]),
        (when: Round(4), only_if: [Flag("alarm")], then: [Win(2)])"#,
    ))
    .record();
    assert_eq!(said(record.events()), ["Quietly, now."]);
    assert_eq!(record.battle().enemies_left(BLUE), 1);
    let before = record.battle().clone();

    let events = record.order(&walk(4, 0)).unwrap().to_vec();

    assert_eq!(
        log(&before, BLUE, &events)[1..],
        [
            "Wren moves to 2,0",
            "“A bell rings.”",
            "Warden arrives at 8,0",
            "The ground at 5,0 becomes road",
            "Wren stops short"
        ]
    );
    assert_eq!(record.undo(), Err(Refusal::NothingToUndo));
    let mut battle = record.battle().clone();
    assert_eq!(battle.unit(UnitId(0)).points, 2);
    (0..3).for_each(|_| drop(battle.end_round()));
    assert_eq!((battle.winner(), battle.round()), (Some(2), 4));
    assert_eq!(battle.outcome().unwrap().ending, Ending::Trigger(2));
}

#[test]
fn a_move_after_a_trigger_is_undone_but_not_the_one_that_set_it_off() {
    let mut record = road().triggers(&on_step(r#"Set("seen")"#)).record();
    [1, 2].into_iter().for_each(|column| _ = record.order(&walk(column, 0)));

    assert_eq!([record.undo(), record.undo()], [Ok(()), Err(Refusal::NothingToUndo)]);
    assert_eq!(record.battle().position(UnitId(0)), Some(at(1, 0)));
}

#[test]
fn orders_that_were_queued_behind_a_halted_walk_are_dropped() {
    let mut session = Session::new(road().triggers(&on_step(r#"Set("seen")"#)).record());

    assert_eq!(session.order_all(vec![walk(3, 0), Order::End]), Ok(()));

    assert_eq!(session.record().battle().active(), Some(UnitId(0)));
}

#[test]
fn triggers_fire_in_the_order_listed_and_see_what_earlier_ones_did() {
    let record = road()
        .triggers(
            r#"(when: Round(1), only_if: [NotFlag("a")], then: [Say(text: "1"), Set("a")]),
            (when: Start, only_if: [Flag("a")], then: [Say(text: "2"), Clear("a")]),
            (when: Start, only_if: [Flag("a")], then: [Say(text: "never")])"#,
        )
        .record();

    assert_eq!(said(record.events()), ["1", "2"]);
}

#[test]
fn a_round_is_one_round_unless_its_trigger_repeats() {
    let mut battle = road()
        .triggers(
            r#"(when: Round(2), repeats: true, then: [Count(counter: "n", by: 2)]),
            (when: Round(2), only_if: [Counter(counter: "n", is: AtLeast(4))], then: [Say(text: "never")]),
            (when: Round(2), repeats: true, only_if: [Counter(counter: "n", is: Exactly(4))],
                then: [Say(text: "four"), SetCounter(counter: "n", to: 0)])"#,
        )
        .battle();

    let rounds = [(); 4].map(|()| said(&battle.end_round()).len());

    assert_eq!(rounds, [0, 1, 0, 1]);
}

#[test]
fn a_zone_is_entered_from_outside_by_any_means() {
    let mut battle = scene(&["K g . . . g"])
        .ability(0, "gust")
        .with(r#"zones: [(id: "pit", hexes: [(3, 0), (2, 0)])]"#)
        .triggers(r#"(when: Enters(zone: "Pit", faction: "red"), repeats: true, then: [Say(unit: Subject, text: "Oof")])"#)
        .battle();

    let pushed = battle.play(&[cast("gust", 1, 0), Order::End]);
    let within = battle.play(&[walk(2, 0)]);

    let speech = StoryEvent::Said { unit: Some(UnitId(1)), text: "Oof".into() };
    assert!(pushed.contains(&Event(EventKind::Story(speech))));
    assert_eq!((said(&pushed).len(), said(&within).len()), (1, 0));
}

#[test]
fn an_attack_a_wound_and_a_death_each_set_off_their_own() {
    let mut battle = duel()
        .stats(1, "health: 12")
        .triggers(
            r#"(when: Attacked(unit: "Warden"), then: [Say(text: "attacked")]),
            (when: HealthBelow(unit: "Warden", percent: 50), repeats: true, then: [Say(text: "half")]),
            (when: Dies(faction: "red"), only_if: [Dead("Warden"), Alive("Wren"), Units(faction: "red", are: AtMost(1))],
                then: [Say(unit: "Warden", text: "last words")]),
            (when: Round(5), then: [Say(unit: "Warden", text: "from the grave")])"#,
        )
        .battle();

    let rounds = [(); 4]
        .map(|()| said(&[battle.play(&[attack(1, 0)]), battle.end_round()].concat()).join(" "));

    // Exactly half is not below half.
    assert_eq!(rounds, ["attacked", "", "half", "last words"]);
}

#[test]
fn a_sighting_needs_a_clear_line_with_fog_or_without() {
    for fog in [false, true] {
        let mut record = scene(&["K . . # g", " . . . . .", ". . . . ."])
            .named(1, "Warden")
            .with(&format!("fog: {fog}"))
            .triggers(r#"(when: Sighted(unit: "Warden", by: "blue"), then: [Say(text: "There")])"#)
            .record();
        record.order(&walk(2, 0)).unwrap();
        assert_eq!(said(record.events()), [""; 0], "{fog}");

        record.order(&walk(3, 1)).unwrap();

        assert_eq!(said(record.events()), ["There"], "{fog}");
    }
}

#[test]
fn the_beaten_speak_at_the_end_before_they_leave() {
    let mut battle = road()
        .triggers(&format!(
            r#"{}, (when: Won(2), then: [Say(text: "never")]), (when: Won(1), then: [Say(text: "won")]),
            (when: End, then: [Say(unit: "Warden", text: "I yield")])"#,
            on_step("Lose(2)")
        ))
        .battle();

    let events = battle.play(&[walk(1, 0)]);

    assert_eq!((said(&events), battle.winner()), (vec!["won", "I yield"], Some(1)));
    assert_eq!(battle.position(UnitId(1)), None);
}

#[test]
fn a_dormant_unit_keeps_no_battle_going_unless_a_death_brings_it_in() {
    let scene = duel().stats(1, "health: 1").unit(2, "dormant: true");
    let waves = r#"(when: Dies(unit: "Warden"), then: [ArriveIn(zone: [(4, 0)])])"#;

    let [alone, relieved] = [scene.clone(), scene.triggers(waves)].map(|scene| {
        let mut battle = scene.battle();
        battle.play(&[attack(1, 0)]);
        (battle.outcome().is_some(), battle.position(UnitId(2)))
    });

    assert_eq!([alone, relieved], [(true, None), (false, Some(at(4, 0)))]);
}

#[test]
fn under_teams_an_arrival_acts_in_its_factions_turn_and_gives_it_no_second() {
    let scene = scene(&["K . . K . . . g"]).teams().named(1, "Ally").unit(1, "dormant: true");
    let arrival = |faction| {
        format!(
            r#"(when: Enters(zone: [(1, 0), (6, 0)], faction: "{faction}"), then: [Arrive("Ally")])"#
        )
    };
    let (mut in_turn, mut after) = (
        scene.clone().triggers(&arrival("blue")).battle(),
        scene.triggers(&arrival("red")).battle(),
    );

    in_turn.play(&[walk(1, 0), Order::Select(UnitId(1)), walk(6, 0)]);
    after.play(&[Order::End, walk(6, 0), Order::End]);

    assert_eq!((in_turn.round(), in_turn.position(UnitId(1))), (1, Some(at(6, 0))));
    assert_eq!((after.round(), after.unit(UnitId(1)).points), (2, 4));
}

#[test]
fn a_unit_is_moved_to_the_nearest_free_hex_or_removed() {
    let mut battle = duel()
        .triggers(r#"(when: Start, then: [Move(unit: "Wren", to: (4, 0)), Remove("Warden"), Move(unit: "Warden", to: (0, 0))])"#)
        .battle();

    assert_eq!([0, 1].map(|it| battle.position(UnitId(it))), [Some(at(3, 0)), None]);
    assert_eq!(battle.play(&[attack(4, 0)]).len(), 1);
}

#[test]
fn a_boss_changes_its_stats_abilities_and_stance() {
    let mut battle = (duel().ability(1, "shove").unit(1, "stance: Hold"))
        .triggers(
            r#"(when: Attacked(unit: "Warden"), then: [
                Stat(unit: Subject, stat: Health, by: 10), Stat(unit: Subject, stat: Attack, by: 500),
                Stat(unit: Subject, stat: Speed, by: 40), Grant(unit: Subject, ability: "stomp"),
                Revoke(unit: Subject, ability: "shove"), Stance(faction: "red", to: Guard(2))])"#,
        )
        .battle();

    battle.play(&[attack(1, 0)]);

    let (warden, profile) = (UnitId(1), battle.profile(UnitId(1)));
    assert_eq!(
        (battle.health(warden), profile.stats.health, profile.stats.attack),
        (Some(27), 30, 99)
    );
    assert_eq!(battle.rules().abilities[profile.abilities[0]].id.as_str(), "stomp");
    assert_eq!((profile.abilities.len(), profile.stance), (1, Stance::Guard(2)));
    assert_eq!(battle.turn_order()[0], warden);
}

#[test]
fn a_unit_that_changes_sides_in_its_turn_loses_the_rest_of_it() {
    for scene in [scene(&["K . . K . g"]), scene(&["K . . K . g"]).teams()] {
        let turncoat = on_step(r#"Join(unit: Subject, faction: "red")"#);
        let mut battle = scene.named(0, "Wren").triggers(&turncoat).battle();

        battle.play(&[walk(2, 0)]);

        assert_eq!(
            (battle.active(), battle.position(UnitId(0))),
            (Some(UnitId(1)), Some(at(1, 0)))
        );
        assert!(
            battle.are_hostile(UnitId(0), UnitId(1)) && battle.are_allied(UnitId(0), UnitId(2))
        );
    }
}

#[test]
fn the_last_enemy_changing_sides_wins_the_battle() {
    let mut battle = road().triggers(&on_step(r#"Join(unit: "Warden", faction: "blue")"#)).battle();

    battle.play(&[walk(1, 0)]);

    assert_eq!(battle.winner(), Some(1));
}

#[test]
fn a_unit_scrambles_out_of_ground_that_it_cannot_stand_on_or_else_leaves() {
    let flood =
        |zone| format!(r#"(when: Start, then: [Ground(zone: [{zone}], to: "water", height: 2)])"#);
    let [some, all] = ["(0, 0), (1, 0)", "(0, 0), (1, 0), (2, 0)"]
        .map(|zone| scene(&["K . . g"]).triggers(&flood(zone)).battle());

    let plunge = some.board().terrain(at(0, 0)).plunge_damage;
    assert_eq!((some.position(UnitId(0)), some.healths()[0]), (Some(at(2, 0)), 20 - plunge));
    assert!(plunge > 0 && some.board().height(at(1, 0)) == 2);
    assert_eq!((all.position(UnitId(0)), all.winner()), (None, Some(2)));
}

#[test]
fn a_revealed_zone_shows_who_is_in_it_and_a_hidden_speaker_is_only_a_voice() {
    let then = r#"Say(unit: "Warden", text: "Who goes there?"), Reveal(zone: [(8, 0)], team: 1), Say(unit: "Warden", text: "You!")"#;
    let scene = scene(&["K . . . # . . . g"]).named(0, "Wren").named(1, "Warden");
    let before = scene.with("fog: true").triggers(&on_step(then)).battle();
    let mut battle = before.clone();

    let events = battle.play(&[walk(1, 0)]);

    let lines = log(&before, BLUE, &events);
    assert_eq!([&lines[1], &lines[4]], ["A voice: “Who goes there?”", "Warden: “You!”"]);
    assert_eq!(battle.view(BLUE).position(UnitId(1)), Some(at(8, 0)));
    assert_eq!(battle.view(Team(2)).position(UnitId(0)), None);
}

#[test]
fn a_view_is_the_same_whatever_the_triggers_would_do() {
    let [one, other] = ["Win(1)", "Lose(1)"].map(|then| road().triggers(&on_step(then)).battle());

    assert!(one != other && one.view(BLUE) == other.view(BLUE));
    assert!(words::danger_caveat(&one).contains("triggers"));
    assert!(!words::danger_caveat(&road().battle()).contains("triggers"));
}

#[test]
fn triggers_that_set_each_other_off_are_stopped_with_a_message() {
    let before = road()
        .triggers(
            r#"(when: Enters(zone: [(1, 0)]), repeats: true, then: [Move(unit: Subject, to: (3, 0))]),
            (when: Enters(zone: [(3, 0)]), repeats: true, then: [Move(unit: Subject, to: (1, 0))])"#,
        )
        .battle();
    let mut battle = before.clone();

    let events = battle.play(&[walk(1, 0)]);

    assert_eq!(events.iter().filter_map(Event::fired).count(), 1 + CHAIN_LIMIT);
    assert_eq!(
        log(&before, BLUE, &events).last().unwrap(),
        "The level's triggers set each other off 100 times in a row, so trigger 2 was stopped for good"
    );
    assert_eq!(battle.active(), Some(UnitId(0)));
}

#[test]
fn speech_is_plain_text() {
    let speech =
        r#"(when: Start, then: [Say(unit: "Wren", text: "{ $unit } <b>\u{1b}[2J\u{1}\nRefused")])"#;
    let record = road().triggers(speech).record();

    let lines = log(record.start(), BLUE, record.events());

    assert_eq!(lines[1], "Wren: “{ $unit } <b>\u{FFFD}[2J\u{FFFD} Refused”");
}

#[test]
fn a_play_test_reaches_a_round_even_if_the_computer_would_end_the_battle_sooner() {
    let start = |scene: Scene| [scene.record().start().clone()];
    let doomed = road().triggers("(when: Round(2), then: [Win(1)])");

    let [fought, passed] =
        [3, 40].map(|round| Session::fast_forward(&start(duel()), round).unwrap());

    assert_eq!([fought.battle().round(), passed.battle().round()], [3, 40]);
    assert!(!strikes(fought.events()).is_empty() && strikes(passed.events()).is_empty());
    assert!(Session::fast_forward(&start(doomed), 3).is_none());
}

//! Fog, a rule at a time.

use super::{scene::*, twins::told};
use crate::{
    Event, Order, Refusal, Team, UnitId,
    rules::{Cause, Deed, Effort, EventKind, GoalProgress, Harm, Id, LastSeen, Risk, Route, Skill},
    session::{Playhead, Session},
};

const BLUE: Team = Team(1);
const RED: Team = Team(2);

fn foggy(rows: &[&str]) -> Scene {
    scene(rows).with("fog: true")
}

/// The goblin comes into the knight's sight on its second step.
fn far_goblin() -> Scene {
    foggy(&["K . . . . . . . . g"])
}

#[test]
fn a_walk_halts_on_the_step_that_reveals_an_enemy_and_undo_stops_there() {
    let mut record = far_goblin().record();
    record.order(&walk(1, 0)).unwrap();
    assert_eq!(record.undo_point(), Ok(0));

    let events = record.order(&walk(4, 0)).unwrap().to_vec();

    assert_eq!((steps(&events), record.battle().unit(UnitId(0)).points), (vec![at(2, 0)], 2));
    assert_eq!(record.undo(), Err(Refusal::NothingToUndo));
    record.order(&walk(3, 0)).unwrap();
    assert_eq!((record.undo(), record.battle().position(UnitId(0))), (Ok(()), Some(at(2, 0))));
}

#[test]
fn a_halted_walk_drops_the_orders_that_were_queued_after_it() {
    let mut session = Session::new(far_goblin().record());

    session.order_all(vec![walk(4, 0), Order::End]).unwrap();

    assert_eq!(session.view().active(), Some(UnitId(0)));
}

#[test]
fn an_enemy_that_walks_out_of_sight_is_marked_where_it_was_last_seen() {
    let mut battle = foggy(&["K . . . . . g . . . ."]).battle();
    battle.play(&[Order::End]);
    let before = battle.clone();

    let events = battle.play(&[walk(10, 0)]);

    assert_eq!(steps(&told(&before, BLUE, &events)), [at(7, 0)]);
    let seen = LastSeen { at: at(7, 0), round: 1 };
    assert_eq!(battle.view(BLUE).last_seen(UnitId(1)), Some(seen));
    assert_eq!((battle.view(BLUE).active(), battle.view(BLUE).enemies_left(BLUE)), (None, 1));
}

#[test]
fn smoke_hides_a_unit_until_it_clears() {
    let mut battle = foggy(&["K . . . . . g"]).ability(0, "puff").battle();

    battle.play(&[cast("puff", 2, 0)]);
    assert_eq!(battle.view(BLUE).position(UnitId(1)), None);
    battle.end_round();
    battle.end_round();

    assert_eq!(battle.view(BLUE).position(UnitId(1)), Some(at(6, 0)));
}

#[test]
fn a_hidden_unit_in_the_way_is_stumbled_on_and_known_until_the_turn_ends() {
    let mut battle = foggy(&["I f . . .", " f g . . ."]).battle();
    assert_eq!(battle.view(BLUE).position(UnitId(1)), None);

    let events = battle.play(&[walk(1, 1)]);

    assert_eq!(steps(&events), []);
    assert_eq!(battle.check(&walk(1, 1)), Err(Refusal::Occupied { at: at(1, 1) }));
    battle.play(&[Order::End]);
    assert_eq!(battle.view(BLUE).last_seen(UnitId(1)).map(|seen| seen.at), Some(at(1, 1)));
}

/// The blast goes round the wall, which hides the first goblin from the knight.
fn round_a_corner() -> Scene {
    foggy(&["K . . . .", " # # # g .", "# # # # #", " . . . . g"]).steady()
}

#[test]
fn a_blast_hurts_the_hidden_untold_and_is_final_whatever_it_hit() {
    let mut record = round_a_corner().ability(0, "blast").record();
    let before = record.battle().clone();
    assert_eq!(before.view(BLUE).position(UnitId(1)), None);

    let events = record.order(&cast("blast", 3, 0)).unwrap().to_vec();

    // It did not see the knight either, which adds 6.
    assert_eq!(record.battle().health(UnitId(1)), Some(11));
    assert!(strikes(&told(&before, BLUE, &events)).is_empty());
    let blow = EventKind::Anonymous(Deed::Attacked { target: UnitId(1), hit: true, damage: 9 });
    assert!(told(&before, RED, &events).iter().any(|event| event.0 == blow));
    let mut into_nothing = far_goblin().ability(0, "blast").record();
    into_nothing.order(&cast("blast", 3, 0)).unwrap();
    assert_eq!(into_nothing.undo(), Err(Refusal::NothingToUndo));
}

#[test]
fn a_telegraph_from_hiding_shows_its_hexes_and_not_its_author() {
    let mut battle = round_a_corner().ability(0, "meteor").battle();
    let before = battle.clone();

    let events = battle.play(&[cast("meteor", 3, 0)]);

    let (view, told) = (battle.view(RED), told(&before, RED, &events));
    assert!(matches!(&told[..], [event] if matches!(event.0, EventKind::Anonymous(_))));
    assert_eq!(view.telegraphs()[0].hexes, battle.telegraphs()[0].hexes);
    assert_eq!(view.author(&view.telegraphs()[0]), None);
}

#[test]
fn a_push_into_someone_hidden_does_not_say_who() {
    let mut battle = foggy(&["K . g g"]).standing_on(1, 'f').ability(0, "gust").steady().battle();
    let before = battle.clone();
    assert_eq!(before.view(BLUE).position(UnitId(2)), None);

    let events = battle.play(&[cast("gust", 2, 0)]);

    let harms = told(&before, BLUE, &events).into_iter().filter_map(|event| match event.0 {
        EventKind::Hurt { unit, harm, .. } => Some((unit, harm)),
        _ => None,
    });
    assert_eq!(harms.collect::<Vec<_>>(), [(UnitId(1), Harm::OutOfSight)]);
}

#[test]
fn vision_decides_who_is_unseen() {
    let far = far_goblin().battle();
    let near = foggy(&["K . . . . . . g"]).battle();

    assert!(far.was_unseen(UnitId(0), UnitId(1)) && !near.was_unseen(UnitId(0), UnitId(1)));
    let mut battle = foggy(&["A . . . . . . . g"]).battle();
    battle.play(&[walk(1, 0), walk(3, 0)]);
    assert!(battle.modifiers(8, 0).iter().any(|it| it.1 == Cause::Unseen));
}

#[test]
fn one_teams_rolls_leave_the_others_dice_alone() {
    let rolls = |red_orders: &[Order]| {
        let mut battle = far_goblin().battle();
        let round = |_| {
            let events = battle.play(&[Order::Evade, Order::End]);
            battle.play(red_orders);
            events[0].clone()
        };
        (0..6).map(round).collect::<Vec<_>>()
    };

    let undisturbed = rolls(&[Order::End]);

    assert_eq!(rolls(&[Order::Evade, Order::End]), undisturbed);
    assert!(undisturbed.iter().any(|roll| *roll != undisturbed[0]));
}

#[test]
fn an_objective_tells_nothing_of_a_hidden_unit_but_its_name() {
    let scene = far_goblin().unit(1, r#"name: "Boss""#);
    let view =
        scene.with(r#"objectives: [(team: 1, goal: Slay(unit: "Boss"))]"#).battle().view(BLUE);

    assert_eq!((view.progress(0), view.name(UnitId(1))), (GoalProgress::Hidden, "Boss"));
}

#[test]
fn the_computer_goes_to_where_it_last_saw_you() {
    let field = |row: usize| {
        let mut rows = vec![". ".repeat(15); 21];
        rows[10] = ". . . . . . . g . . . . . . .".into();
        rows[row] = ". . . . . . . K . . . . . . .".into();
        foggy(&rows.iter().map(String::as_str).collect::<Vec<_>>()).battle()
    };
    for (from, to, way) in [(3, 0, -1), (17, 20, 1)] {
        let mut battle = field(from);
        battle.play(&[walk(7, to), Order::End]);
        assert_eq!(battle.view(RED).position(UnitId(0)), None);

        let plan = battle.plan(Skill::Normal);

        assert!(matches!(plan[0], Order::Move(to) if (to.row - 10) * way >= 3), "{plan:?}");
    }
}

#[test]
fn the_computer_searches_out_someone_who_never_stirs() {
    let rows = [
        ". . . . . . . . . . . . . .",
        " . # # # . . . f f . . . . .",
        ". . K # . . . . f . . # # .",
        " # # # # . . . . . . . # . .",
        ". . . . . . f f . . . # . .",
        " . . . . . . f . . . . . . .",
        "g . . . . . . . . . . . . .",
    ];
    for skill in ["Easy", "Normal", "Hard"] {
        let scene = foggy(&rows).red_is(&format!("control: Ai, skill: {skill}"));
        let mut session = Session::new(scene.record());

        while session.record().battle().health(UnitId(0)) == Some(20) {
            assert!(session.view().round() < 30, "{skill}");
            if !session.play_computer() {
                session.order(&Order::End).unwrap();
            }
        }
    }
}

#[test]
fn the_curtain_falls_between_two_peoples_turns_and_each_is_told_what_they_missed() {
    let mut session = Session::new(foggy(&["K . . . . g"]).red_is("control: Human").record());
    assert_eq!((session.curtain(), session.lift_curtain()), (Some(BLUE), Some(0)));
    assert_eq!(session.curtain(), None);

    session.order_all(vec![walk(1, 0), Order::End]).unwrap();
    let blue_left_at = session.events().len();

    assert_eq!((session.curtain(), session.view().team()), (Some(RED), BLUE));
    assert_eq!((session.lift_curtain(), session.view().team()), (Some(0), RED));
    assert_eq!(steps(Playhead::at_end(&session).log(&session)), [at(1, 0)]);
    session.order(&Order::End).unwrap();
    assert_eq!(session.lift_curtain(), Some(blue_left_at));
}

#[test]
fn no_curtain_falls_without_fog_or_for_one_team() {
    for scene in [scene(&["K . g"]).red_is("control: Human"), foggy(&["K . g"])] {
        let mut session = Session::new(scene.record());

        session.order(&Order::End).unwrap();

        assert_eq!(session.curtain(), None);
    }
}

#[test]
fn only_the_replay_of_a_finished_battle_shows_everything() {
    let mut record = far_goblin().with("round_limit: 1").record();
    record.order(&Order::End).unwrap();
    record.order(&walk(8, 0)).unwrap();
    let steps_shown = |record: &crate::record::Record| {
        let session = Session::replay(record.clone());
        steps(Playhead::at_end(&session).log(&session)).len()
    };
    assert_eq!(steps_shown(&record), 0);

    record.order(&Order::End).unwrap();

    assert_eq!(steps_shown(&record), 1);
}

#[test]
fn danger_on_a_hex_that_a_hidden_unit_has_marked_is_never_called_safe() {
    let mut battle = far_goblin().battle();
    let ability = battle.rules().abilities.find(&Id::new("meteor")).unwrap();
    let (unit, hex) = (UnitId(1), at(0, 0));
    battle.apply(&Event(EventKind::Telegraphed { unit, ability, at: hex, hexes: vec![hex] }));

    let danger = battle.danger(UnitId(0), &Route::staying(hex), None, Effort::QUESTION);

    assert!(danger.is_marked_unseen);
    assert_eq!(danger.risk, Risk { death: 1.0, at_least: 0.0 });
    assert!(battle.risks(UnitId(0), &[], Effort::FRAME).contains(&(hex, danger.risk)));
}

#[test]
fn danger_does_not_tell_how_many_units_are_hidden() {
    let risks = |lair: &str| {
        let rows = ["K . . g a . # # #", " . . g . a . # # #", "# # # # # # # # #", lair];
        foggy(&rows).stats(0, "health: 12").battle().risks(UnitId(0), &[], Effort::FRAME)
    };

    assert_eq!(risks("g # # # # # # # #"), risks("g g g g g g g g g"));
}

#[test]
fn whoever_waits_behind_the_curtain_is_still_told_what_they_missed_after_a_load() {
    let mut record = far_goblin().red_is("control: Human").record();
    record.order(&walk(1, 0)).unwrap();
    let mut session = Session::new(record);
    session.lift_curtain();
    session.order(&Order::End).unwrap();

    assert_eq!((session.curtain(), session.lift_curtain()), (Some(RED), Some(0)));
}

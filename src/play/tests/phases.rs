//! Every transition between the controller's states.

use super::Harness;
use crate::{
    Order::{Delay, End, Evade, Select},
    Refusal, UnitId, ai,
    play::{self, Aim, Choice, CurrentSession, FieldOfView, InReach, Intent, Phase::*, Sighted},
    rules::Sight,
    tests::{random, scene::*},
};

fn weapon_in_hand(harness: &Harness) -> Choice {
    Choice::Target(Aim::Weapon(harness.truth().unit(UnitId(0)).weapon))
}

#[test]
fn a_battle_starts_by_awaiting_an_order_and_stops_with_none() {
    let mut harness = Harness::empty();
    assert_eq!(harness.phase(), NoBattle);

    harness.start(scene(&["K . g"]).record());
    assert_eq!(harness.settle(), [ShowingResult, AwaitingOrder]);
    play::stop(harness.app.world_mut());
    assert_eq!(harness.settle(), [NoBattle]);
}

#[test]
fn a_move_walks_and_the_reach_follows() {
    let mut harness = Harness::new(scene(&["K . . . . . . g"]));
    assert_eq!(harness.component::<InReach>(0).unwrap().cost(at(4, 0)), Some(4));

    assert_eq!(harness.intend(Intent::Choose(Choice::Destination)), [ChoosingDestination]);
    assert_eq!(harness.give(&[walk(3, 0)]), [Walking, AwaitingOrder]);

    assert_eq!(harness.shown().position(UnitId(0)), Some(at(3, 0)));
    assert_eq!(
        [4, 5].map(|it| harness.component::<InReach>(0).unwrap().cost(at(it, 0))),
        [Some(1), None]
    );
}

#[test]
fn a_blow_strikes_and_then_shows_its_result() {
    let mut harness = Harness::new(scene(&["K . g"]));

    let phases = harness.give(&[walk(1, 0), attack(2, 0)]);

    assert_eq!(phases, [Walking, Striking, ShowingResult, AwaitingOrder]);
}

#[test]
fn a_shot_is_aimed_flies_and_then_shows_its_result() {
    let mut harness = Harness::new(scene(&["A . g"]));

    assert_eq!(harness.intend(Intent::Choose(weapon_in_hand(&harness))), [ChoosingTarget]);
    assert_eq!(harness.give(&[attack(2, 0)]), [ShotInFlight, ShowingResult, AwaitingOrder]);
}

#[test]
fn an_ability_is_aimed_like_a_weapon() {
    let mut harness = Harness::new(scene(&["K . g"]).ability(0, "web"));
    let web = Aim::Ability(harness.truth().profile(UnitId(0)).abilities[0]);

    assert_eq!(harness.intend(Intent::Choose(Choice::Target(web))), [ChoosingTarget]);
    assert_eq!(harness.give(&[cast("web", 2, 0)]), [ShotInFlight, ShowingResult, AwaitingOrder]);
}

#[test]
fn the_field_of_view_follows_the_active_unit_and_marks_whom_it_sees() {
    let mut harness = Harness::new(scene(&["A . v # g . .", " . . . . . . ."]));
    let (cover, blocked) = (Sight::Cover { by: at(2, 0) }, Sight::Blocked { by: at(3, 0) });

    let view = harness.component::<FieldOfView>(0).unwrap();
    let seen = view.within(crate::rules::Range::Sight(5), harness.shown().board());
    let first_row: Vec<_> = seen[..5].iter().map(|(_, sight)| *sight).collect();
    assert_eq!(first_row, [Sight::Clear, cover, Sight::Clear, blocked, blocked]);
    assert_eq!(harness.component(1), Some(&Sighted(blocked)));

    harness.give(&[walk(3, 1)]);
    assert_eq!(harness.component(1), Some(&Sighted(Sight::Clear)));
}

#[test]
fn sight_is_cast_again_when_the_ground_changes() {
    let scene = scene(&["A . . . g"]);
    let record = with_event(&scene, ground_becomes(&scene.battle(), at(3, 0), "wall"));
    let mut harness = Harness::empty();
    play::watch(harness.app.world_mut(), record);
    harness.settle();
    assert_eq!(harness.component(1), Some(&Sighted(Sight::Clear)));

    harness.app.world_mut().write_message(play::ReplayCommand::Forward);
    harness.settle();

    assert_eq!(harness.component(1), Some(&Sighted(Sight::Blocked { by: at(3, 0) })));
}

#[test]
fn any_choice_gives_way_to_another_or_is_backed_out_of() {
    let mut harness = Harness::new(scene(&["A . g"]));
    let choices = [
        (Choice::Free, AwaitingOrder),
        (Choice::Destination, ChoosingDestination),
        (weapon_in_hand(&harness), ChoosingTarget),
        (Choice::Place, ChoosingPlace),
    ];

    for from in choices {
        for to in choices.into_iter().filter(|&to| to != from) {
            harness.intend(Intent::Choose(from.0));
            assert_eq!(harness.intend(Intent::Choose(to.0)), [to.1]);
        }
    }
}

#[test]
fn an_invalid_choice_stays_in_its_state_and_says_why() {
    let mut harness = Harness::new(scene(&["A . ^ . g"]));
    let before = harness.truth().clone();

    for (choice, order, refusal) in [
        (weapon_in_hand(&harness), attack(4, 0), Refusal::SightBlocked { by: at(2, 0) }),
        (Choice::Destination, walk(2, 0), Refusal::Impassable { at: at(2, 0) }),
        (Choice::Place, Delay(UnitId(0)), Refusal::NotLater),
    ] {
        harness.intend(Intent::Choose(choice));
        assert_eq!(harness.give(&[order, End]), []);
        assert_eq!((harness.refusals().last(), harness.truth()), (Some(&refusal), &before));
    }
    assert_eq!(harness.refusals().len(), 3);
}

#[test]
fn a_choice_with_nothing_to_choose_is_not_entered() {
    let mut harness = Harness::new(scene(&["A . g"]).stats(0, "movement: 0"));
    harness.give(&[Evade]);

    for choice in [Choice::Destination, weapon_in_hand(&harness), Choice::Place] {
        assert_eq!(harness.intend(Intent::Choose(choice)), []);
    }

    assert_eq!(
        harness.refusals(),
        [Refusal::CannotMove, Refusal::AlreadyActed, Refusal::TurnBegun]
    );
}

#[test]
fn delay_and_select_hand_over_to_another_unit() {
    let (mut initiative, mut teams) =
        (Harness::new(scene(&["K K . g"])), Harness::new(scene(&["K K . g"]).teams()));

    initiative.intend(Intent::Choose(Choice::Place));
    assert_eq!(initiative.give(&[Delay(UnitId(1))]), [ShowingResult, AwaitingOrder]);
    assert_eq!(teams.give(&[Select(UnitId(1))]), []);

    assert_eq!([initiative.shown().active(), teams.shown().active()], [Some(UnitId(1)); 2]);
}

#[test]
fn the_computer_thinks_plays_and_hands_the_turn_back() {
    let mut harness = Harness::new(scene(&["K . . g"]).steady());

    let phases = harness.give(&[End]);

    assert_eq!(phases[..5], [ShowingResult, Thinking, Walking, Striking, ShowingResult]);
    assert_eq!((harness.phase(), harness.shown().round()), (AwaitingOrder, 2));
    assert_eq!(harness.shown().healths(), [17, 20]);
}

#[test]
fn the_computer_plays_as_it_does_without_the_plugins() {
    for seed in 0..6 {
        let (mut harness, mut plain) = (Harness::empty(), random::record(seed).battle().clone());
        harness.start(random::record(seed));
        harness.app.world_mut().resource_mut::<play::Pace>().speed = 100.0;
        harness.settle();
        while harness.phase() != Over {
            harness.give(&[End]);
        }
        while plain.outcome().is_none() {
            let plan = if plain.awaits_person() {
                vec![End]
            } else {
                plain.plan(crate::rules::Skill::Normal)
            };
            ai::follow(&mut plain, &plan, &mut Vec::new());
        }

        assert_eq!(harness.refusals(), []);
        assert!(harness.truth() == &plain && harness.shows(&plain), "seed {seed}");
    }
}

#[test]
fn the_last_blow_ends_the_battle_and_a_retry_starts_it_afresh() {
    let scene = scene(&["K g"]).stats(1, "health: 1").steady();
    let mut harness = Harness::new(scene.clone());

    assert_eq!(harness.give(&[attack(1, 0)]), [Striking, ShowingResult, Over]);
    assert_eq!(harness.give(&[End]), []);
    harness.start(scene.record());
    assert_eq!(harness.settle().last(), Some(&AwaitingOrder));
    assert!(harness.shows(&scene.battle()));
}

#[test]
fn undo_restores_what_is_shown_and_drops_the_choice() {
    let mut harness = Harness::new(scene(&["K . . . g"]));
    let before = harness.truth().clone();
    harness.give(&[walk(1, 0)]);
    harness.intend(Intent::Choose(Choice::Destination));

    assert_eq!(harness.intend(Intent::Undo), [AwaitingOrder]);

    assert!(harness.truth() == &before && harness.shows(&before));
    assert_eq!(
        harness.get::<play::Playback>().landed(),
        harness.get::<CurrentSession>().events().len()
    );
    harness.intend(Intent::Undo);
    assert_eq!(harness.refusals(), [Refusal::NothingToUndo]);
}

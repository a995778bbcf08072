//! Every transition between the controller's states.

use super::Table;
use crate::{
    Order::{Delay, End, Evade, Select},
    Refusal, UnitId, ai,
    play::{self, ActiveReach, Aim, Choice, FieldOfView, Intent, Phase::*, Truth},
    rules::Sight,
    tests::{random, scene::*},
};

fn weapon_in_hand(table: &Table) -> Choice {
    Choice::Target(Aim::Weapon(table.truth().unit(UnitId(0)).weapon))
}

#[test]
fn a_battle_starts_by_awaiting_an_order_and_stops_with_none() {
    let mut table = Table::empty();
    assert_eq!(table.phase(), NoBattle);

    table.start(scene(&["K . g"]).record());
    assert_eq!(table.settle(), [ShowingResult, AwaitingOrder]);
    play::stop(table.app.world_mut());
    assert_eq!(table.settle(), [NoBattle]);
}

#[test]
fn a_move_walks_and_the_reach_follows() {
    let mut table = Table::new(scene(&["K . . . . . . g"]));
    assert_eq!(table.get::<ActiveReach>().cost(at(4, 0)), Some(4));

    assert_eq!(table.intend(Intent::Choose(Choice::Destination)), [ChoosingDestination]);
    assert_eq!(table.give(&[walk(3, 0)]), [Walking, AwaitingOrder]);

    assert_eq!(table.shown().position(UnitId(0)), Some(at(3, 0)));
    assert_eq!([4, 5].map(|it| table.get::<ActiveReach>().cost(at(it, 0))), [Some(1), None]);
}

#[test]
fn a_blow_strikes_and_then_shows_its_result() {
    let mut table = Table::new(scene(&["K . g"]));

    let phases = table.give(&[walk(1, 0), attack(2, 0)]);

    assert_eq!(phases, [Walking, Striking, ShowingResult, AwaitingOrder]);
}

#[test]
fn a_shot_is_aimed_flies_and_then_shows_its_result() {
    let mut table = Table::new(scene(&["A . g"]));

    assert_eq!(table.intend(Intent::Choose(weapon_in_hand(&table))), [ChoosingTarget]);
    assert_eq!(table.give(&[attack(2, 0)]), [ShotInFlight, ShowingResult, AwaitingOrder]);
}

#[test]
fn an_ability_is_aimed_like_a_weapon() {
    let mut table = Table::new(scene(&["K . g"]).ability(0, "web"));
    let web = Aim::Ability(table.truth().profile(UnitId(0)).abilities[0]);

    assert_eq!(table.intend(Intent::Choose(Choice::Target(web))), [ChoosingTarget]);
    assert_eq!(table.give(&[cast("web", 2, 0)]), [ShotInFlight, ShowingResult, AwaitingOrder]);
}

#[test]
fn the_field_of_view_is_known_only_while_aiming() {
    let mut table = Table::new(scene(&["A . v # g . ."]));

    table.intend(Intent::Choose(weapon_in_hand(&table)));
    let seen: Vec<_> = table.get::<FieldOfView>().iter().map(|(_, sight)| *sight).collect();
    let (cover, blocked) = (Sight::Cover { by: at(2, 0) }, Sight::Blocked { by: at(3, 0) });
    assert_eq!(seen, [Sight::Clear, cover, Sight::Clear, blocked, blocked]);
    table.intend(Intent::Choose(Choice::Free));
    assert!(table.get::<FieldOfView>().is_empty());
}

#[test]
fn any_choice_gives_way_to_another_or_is_backed_out_of() {
    let mut table = Table::new(scene(&["A . g"]));
    let choices = [
        (Choice::Free, AwaitingOrder),
        (Choice::Destination, ChoosingDestination),
        (weapon_in_hand(&table), ChoosingTarget),
        (Choice::Place, ChoosingPlace),
    ];

    for from in choices {
        for to in choices.into_iter().filter(|&to| to != from) {
            table.intend(Intent::Choose(from.0));
            assert_eq!(table.intend(Intent::Choose(to.0)), [to.1]);
        }
    }
}

#[test]
fn an_invalid_choice_stays_in_its_state_and_says_why() {
    let mut table = Table::new(scene(&["A . ^ . g"]));
    let before = table.truth().clone();

    for (choice, order, refusal) in [
        (weapon_in_hand(&table), attack(4, 0), Refusal::SightBlocked { by: at(2, 0) }),
        (Choice::Destination, walk(2, 0), Refusal::Impassable { at: at(2, 0) }),
        (Choice::Place, Delay(UnitId(0)), Refusal::NotLater),
    ] {
        table.intend(Intent::Choose(choice));
        assert_eq!(table.give(&[order, End]), []);
        assert_eq!((table.refusals().last(), table.truth()), (Some(&refusal), &before));
    }
    assert_eq!(table.refusals().len(), 3);
}

#[test]
fn a_choice_with_nothing_to_choose_is_not_entered() {
    let mut table = Table::new(scene(&["A . g"]).stats(0, "movement: 0"));
    table.give(&[Evade]);

    for choice in [Choice::Destination, weapon_in_hand(&table), Choice::Place] {
        assert_eq!(table.intend(Intent::Choose(choice)), []);
    }

    assert_eq!(table.refusals(), [Refusal::CannotMove, Refusal::AlreadyActed, Refusal::TurnBegun]);
}

#[test]
fn delay_and_select_hand_over_to_another_unit() {
    let (mut initiative, mut teams) =
        (Table::new(scene(&["K K . g"])), Table::new(scene(&["K K . g"]).teams()));

    initiative.intend(Intent::Choose(Choice::Place));
    assert_eq!(initiative.give(&[Delay(UnitId(1))]), [ShowingResult, AwaitingOrder]);
    assert_eq!(teams.give(&[Select(UnitId(1))]), []);

    assert_eq!([initiative.shown().active(), teams.shown().active()], [Some(UnitId(1)); 2]);
}

#[test]
fn the_computer_thinks_plays_and_hands_the_turn_back() {
    let mut table = Table::new(scene(&["K . . g"]).steady());

    let phases = table.give(&[End]);

    assert_eq!(phases[..5], [ShowingResult, Thinking, Walking, Striking, ShowingResult]);
    assert_eq!((table.phase(), table.shown().round()), (AwaitingOrder, 2));
    assert_eq!(table.shown().healths(), [17, 20]);
}

#[test]
fn the_computer_plays_as_it_does_without_the_plugins() {
    for seed in 0..6 {
        let (mut table, mut plain) = (Table::empty(), random::record(seed).battle().clone());
        table.start(random::record(seed));
        table.app.world_mut().resource_mut::<play::Pace>().speed = 100.0;
        table.settle();
        while table.phase() != Over {
            table.give(&[End]);
        }
        while plain.outcome().is_none() {
            let plan = if plain.awaits_person() { vec![End] } else { ai::plan(&plain) };
            ai::follow(&mut plain, &plan, &mut Vec::new());
        }

        assert_eq!(table.refusals(), []);
        assert!(table.truth() == &plain && table.shown() == &plain, "seed {seed}");
    }
}

#[test]
fn the_last_blow_ends_the_battle_and_a_retry_starts_it_afresh() {
    let scene = scene(&["K g"]).stats(1, "health: 1").steady();
    let mut table = Table::new(scene.clone());

    assert_eq!(table.give(&[attack(1, 0)]), [Striking, ShowingResult, Over]);
    assert_eq!(table.give(&[End]), []);
    table.start(scene.record());
    assert_eq!(table.settle().last(), Some(&AwaitingOrder));
    assert_eq!(table.shown(), &scene.battle());
}

#[test]
fn undo_restores_what_is_shown_and_drops_the_choice() {
    let mut table = Table::new(scene(&["K . . . g"]));
    let before = table.truth().clone();
    table.give(&[walk(1, 0)]);
    table.intend(Intent::Choose(Choice::Destination));

    assert_eq!(table.intend(Intent::Undo), [AwaitingOrder]);

    assert_eq!((table.truth(), table.shown()), (&before, &before));
    assert_eq!(table.get::<play::Playback>().landed(), table.get::<Truth>().events().len());
    table.intend(Intent::Undo);
    assert_eq!(table.refusals(), [Refusal::NothingToUndo]);
}

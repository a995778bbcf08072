//! Seats, queued orders, and what a view keeps from its holder.

use std::collections::BTreeSet;

use super::*;
use crate::{
    Luck,
    rules::Dice,
    tests::scene::{Scene, at, ground_becomes, scene, walk},
};

/// The goblin's comrade is drawn from a table, and arrives beside the knight in round 2.
fn ambush() -> Scene {
    scene(&["K . g . . g"])
        .with(r#"tables: [(id: "any", kinds: ["goblin", "knight", "archer"])]"#)
        .drawn_from(1, "any")
        .unit(1, "arrives: 2")
}

#[test]
fn the_computer_plays_only_its_own_seats() {
    let mut session = Session::new(scene(&["K . . g"]).record());
    assert!(session.awaited() == Some(Seat::Person) && !session.play_computer());

    session.order(&Order::End).unwrap();
    assert_eq!(session.awaited(), Some(Seat::Computer(Skill::Normal)));
    while session.play_computer() {}

    assert_eq!((session.awaited(), session.view().round()), (Some(Seat::Person), 2));
    assert_eq!(Session::replay(session.record().clone()).awaited(), Some(Seat::Recorded));
}

#[test]
fn queued_orders_lapse_at_a_refusal_and_never_pass_to_another_unit() {
    let mut session = Session::new(scene(&["K K . . g"]).record());

    assert_eq!(
        session.order_all(vec![walk(1, 0), Order::End]),
        Err(Refusal::Occupied { at: at(1, 0) })
    );
    assert_eq!(session.order_all(vec![Order::End, Order::End]), Ok(()));

    assert_eq!((session.view().active(), session.has_queued()), (Some(UnitId(1)), false));
}

#[test]
fn battles_that_differ_only_in_their_secrets_give_the_same_view() {
    let level = ambush().level();
    let draws = crate::level::Draw::all(ambush().record().start());
    let views = ["goblin", "knight", "archer"].into_iter().zip(1..).map(|(kind, seed)| {
        let mut draws = draws.clone();
        (draws[1].kind, draws[1].tiebreak) = (crate::rules::Id::new(kind), seed);
        Session::new(Record::begin(level.assemble(&draws, Dice::new(seed), Luck::Dice))).view()
    });

    let views: Vec<_> = views.collect();

    assert!(views[0] == views[1] && views[1] == views[2]);
}

#[test]
fn a_drawn_kind_shows_when_it_arrives_and_not_in_a_view_played_ahead() {
    let (mut real, mut imagined) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..20 {
        let mut battle = ambush().seed(seed).battle();
        let mut ahead = Battle::clone(&battle.view(Team(2)));

        for (battle, kinds) in [(&mut battle, &mut real), (&mut ahead, &mut imagined)] {
            battle.end_round();
            assert_eq!(battle.health(UnitId(1)), Some(battle.profile(UnitId(1)).stats.health));
            kinds.insert(battle.profile(UnitId(1)).kind.index());
        }
    }

    assert_eq!((real.len(), imagined.len()), (3, 1));
}

#[test]
fn a_past_event_is_worded_on_the_ground_of_its_time() {
    let scene = scene(&["K . f g"]);
    let burnt = ground_becomes(&scene.battle(), at(2, 0), "road");
    let session = Session::new(crate::tests::scene::with_event(&scene, burnt));

    let terrain = |view: View| view.board().terrain(at(2, 0)).id.to_string();

    assert_eq!(
        [terrain(session.for_wording(&session.view(), 0).into_owned()), terrain(session.view())],
        ["forest", "road"]
    );
}

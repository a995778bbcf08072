//! Fog leaks nothing, and what a team knows is what the definition gives.

use crate::{
    Battle, Event, Luck, Order, Team, UnitId,
    content::Mods,
    files::Source,
    record::{Record, Save},
    rules::{EventKind, Skill},
    session::Session,
    tests::{
        random,
        twins::{self, each_order, team_to_move, told, twin},
    },
    words::{self, Medium},
};

/// A view is all that the previews, the panels and the computer are given.
#[test]
fn battles_that_differ_only_in_what_is_hidden_give_the_same_view_refusals_and_choices() {
    let mut compared = 0;
    each_order(40, |record, order, dice| {
        let (battle, team) = (record.battle(), team_to_move(record.battle()));
        let Some(twin) = twin(battle, dice) else { return };
        assert!(battle.view(team) == twin.view(team));
        assert_eq!(battle.check(order), twin.check(order), "{order:?}");
        assert_eq!((battle.moves(), battle.attacks()), (twin.moves(), twin.attacks()));
        compared += 1;
        for (skill, every) in [(Skill::Easy, 10), (Skill::Normal, 10), (Skill::Hard, 150)] {
            assert!(compared % every > 0 || battle.plan(skill) == twin.plan(skill));
        }
    });
    assert!(compared > 2000, "{compared}");
}

#[test]
fn a_walk_or_an_attack_goes_the_same_way_until_it_comes_on_something_hidden() {
    let mut compared = 0;
    each_order(60, |record, order, dice| {
        let (battle, team) = (record.battle(), team_to_move(record.battle()));
        let is_plain = matches!(order, Order::Move(_) | Order::MoveVia(..) | Order::Attack(_));
        let Some(twin) = twin(battle, dice).filter(|_| is_plain) else { return };
        let [one, other] = [battle, &twin].map(|battle| {
            let mut record = Record::starting_at(battle.clone());
            let events = record.order(order).map(|events| told(battle, team, events));
            (events.unwrap_or_default(), record.undo_point())
        });
        // A death may end the battle or pass the turn to someone hidden.
        let is_news = |event: &Event| {
            use EventKind::*;
            matches!(event.0, Sighted { .. } | Anonymous(_) | Died { .. } | Beaten { .. })
        };
        // An enemy's reaction is rolled with its team's dice, which its hidden comrades move on.
        let is_theirs = |event: &Event| {
            event.strike().is_some_and(|it| battle.faction(it.attacker).team != team)
        };
        if one.0.iter().chain(&other.0).any(|it| is_news(it) || is_theirs(it))
            || record.battle().is_bare_target(order)
        {
            return;
        }
        assert_eq!(one, other, "{order:?}");
        compared += usize::from(!one.0.is_empty());
    });
    assert!(compared > 300, "{compared}");
}

impl Battle {
    /// A bridge that is cut may drop someone hidden into sight.
    fn is_bare_target(&self, order: &Order) -> bool {
        let view = self.view(team_to_move(self));
        matches!(*order, Order::Attack(at) if view.is_bare_structure(at))
    }
}

#[test]
fn a_unit_is_known_while_one_of_the_team_has_it_within_vision_and_in_sight() {
    let (mut hidden, mut known) = (0, 0);
    each_order(40, |record, _, _| {
        let (battle, board) = (record.battle(), record.battle().board());
        let this_turn = record.events().iter().rev().take_while(|it| it.0 != EventKind::TurnEnded);
        for team in (1..=4).map(Team) {
            let view = battle.view(team);
            let own = || battle.units().filter(|&unit| battle.faction(unit).team == team);
            for unit in battle.units() {
                let at = battle.unit(unit).at;
                let sees = |viewer: UnitId| {
                    let from = battle.unit(viewer).at;
                    board.distance(from, at) <= battle.vision(viewer) && board.sees(from, at)
                };
                let is_touched = this_turn.clone().any(|event| {
                    matches!(event.0, EventKind::Sighted { team: by, unit: it, by_touch: true, .. }
                        if (by, it) == (team, unit))
                });
                let is_known = own().any(sees) || is_touched;
                assert_eq!(view.position(unit), is_known.then_some(at));
                *if is_known { &mut known } else { &mut hidden } += 1;
            }
        }
    });
    assert!(hidden > 10_000 && known > 10_000, "{hidden} {known}");
}

#[test]
fn no_sentence_names_a_hidden_unit_and_no_known_unit_steps_out_of_sight() {
    let mut anonymous = 0;
    each_order(40, |record, order, _| {
        let mut battle = record.battle().clone();
        for event in record.battle().clone().order(order).unwrap_or_default() {
            let before = battle.clone();
            battle.apply(&event);
            for team in (1..=3).map(Team).filter(|_| battle.outcome().is_none()) {
                let Some(told) = before.tell(team, &event) else { continue };
                let views = [before.view(team), battle.view(team)];
                let mut text = words::plain(&battle, &words::narrate(&battle, &told, Medium::Text));
                let sums = told
                    .strike()
                    .map(|strike| words::working(&battle, &strike.terms, Medium::Text));
                text.extend(sums.into_iter().flatten().flat_map(|it| it.terms).map(|it| it.reason));
                for unit in battle.units().filter(|&unit| text.contains(battle.name(unit))) {
                    assert!(views.iter().any(|view| view.position(unit).is_some()), "{text}");
                }
                if let Some((unit, to)) = told.step() {
                    let is_own = battle.faction(unit).team == team;
                    assert!(is_own || battle.is_in_sight(team, to), "{text}");
                }
                anonymous += usize::from(matches!(told.0, EventKind::Anonymous(_)));
            }
        }
    });
    assert!(anonymous > 5, "{anonymous}");
}

#[test]
fn undo_restores_what_every_team_knew() {
    let mut undone = 0;
    each_order(30, |record, order, _| {
        let mut after = record.clone();
        if after.order(order).is_ok() && !matches!(order, Order::Select(_)) && after.undo().is_ok()
        {
            assert!(after == *record);
            undone += 1;
        }
    });
    assert!(undone > 100, "{undone}");
}

#[test]
fn the_computer_plays_any_battle_under_fog_and_its_save_is_read_back() {
    for seed in 0..30 {
        let mut level = random::level(seed);
        level.spec.fog = true;
        let record = Session::simulate(level.set_up(seed, Luck::Dice).unwrap());
        let text = Save::new("", &level, &record).to_ron();

        let read = Save::read(Source::decode("save", text.as_bytes()).unwrap(), &Mods::default());

        assert!(read.unwrap().record == record);
        Session::simulate(twins::record(seed).start().clone());
    }
}

//! What is previewed is what happens.

use std::collections::BTreeMap;

use bevy::math::Vec2;

use crate::{
    Battle, Event, Luck, Order, Strike, UnitId,
    play::{Choice, Pointing, Proposal},
    rules::{Dice, EventKind, GroundEffect, Harm, Haze, Means, Route, Span, Terms},
    tests::{
        random::{self, each_order},
        scene::{assert_chance, steps, strikes},
    },
};

#[test]
fn the_forecast_equals_the_enumeration_of_all_rolls() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let [accuracy, evasion, attack, defense] = [(); 4].map(|()| dice.roll(Span(-6, 12)));
        let (least, health) = (dice.roll(Span(0, 6)), dice.roll(Span(1, 20)));
        let greatest = least + dice.roll(Span(0, 7));
        let mut outcomes = Vec::new();
        for d20 in 1..=20 {
            for first in least..=greatest {
                for second in least..=greatest {
                    let hits = d20 == 20 || (d20 != 1 && d20 + accuracy >= 10 + evasion);
                    let rolled = if d20 == 20 { first + second } else { first };
                    outcomes.push(if hits { (rolled + attack - defense).max(1) } else { 0 });
                }
            }
        }
        let share = |is: &dyn Fn(i16) -> bool| {
            outcomes.iter().filter(|&&it| is(it)).count() as f64 / outcomes.len() as f64
        };
        let due: BTreeMap<_, _> =
            (0..50).map(|damage| (damage, share(&|it| it == damage))).collect();
        let mean = outcomes.iter().map(|&it| f64::from(it)).sum::<f64>() / outcomes.len() as f64;
        let (damage, modifiers) = (Some(Span(least, greatest)), Default::default());
        let (luck, can_miss) = (Luck::Dice, true);
        let terms = Terms { luck, can_miss, accuracy, evasion, damage, attack, defense, modifiers };

        let forecast = terms.forecast(health, 0);

        assert_eq!(forecast.damage(), Vec::from_iter(due.into_iter().filter(|it| it.1 > 0.0)));
        assert_chance(forecast.hit(), share(&|it| it > 0));
        assert_chance(forecast.kill(), share(&|it| it >= health));
        let steady = Terms { luck: Luck::Steady, ..terms }.forecast(health, 0);
        assert_eq!(steady.damage(), [((mean.round() as i16).max(1), 1.0)]);
    }
}

#[test]
fn attacks_fall_as_often_as_the_forecast_says() {
    let battle = crate::tests::scene::scene(&["K g"]).battle();
    let target = battle.unit(UnitId(1)).at;
    let mut counts = BTreeMap::new();
    for seed in 0..20_000 {
        let events = battle.with_dice(Dice::new(seed)).play(&[Order::Attack(target)]);
        *counts.entry(strikes(&events)[0].damage()).or_insert(0.0) += 1.0 / 20_000.0;
    }

    let forecast = battle.forecast(target).unwrap();

    assert_eq!(counts.len(), forecast.damage().len());
    for (damage, chance) in forecast.damage() {
        assert!((counts[damage] - chance).abs() < 0.01, "{damage}: {counts:?}");
    }
}

#[test]
fn an_attack_deals_one_of_the_damages_that_were_forecast() {
    let mut attacks = 0;
    each_order(120, |record, order| {
        let mut battle = record.battle().clone();
        if let Order::Attack(at) = *order
            && let Ok(forecast) = battle.forecast(at)
        {
            let events = battle.play(std::slice::from_ref(order));
            if let EventKind::StructureHit { damage, .. } = events[0].0 {
                assert_eq!(forecast.damage(), [(damage, 1.0)]);
                return assert_eq!(forecast.kill() == 1.0, battle.structure_health(at).is_none());
            }
            let strike = strikes(&events)[0];
            assert!(forecast.damage().iter().any(|&(damage, _)| damage == strike.damage()));
            let died = events.iter().any(|event| event.death() == Some(strike.target()));
            assert!(if died { forecast.kill() > 0.0 } else { forecast.kill() < 1.0 });
            attacks += 1;
        }
    });
    assert!(attacks > 200, "{attacks}");
}

#[test]
fn an_ability_does_what_its_impacts_said() {
    let mut seen = 0;
    each_order(200, |record, order| {
        let before = record.battle();
        let Order::Use(id, at) = order else { return };
        let Ok((key, impacts)) = before.check_use(id, *at) else { return };
        let mut after = before.clone();
        let events = after.play(std::slice::from_ref(order));
        if before.rules().abilities[key].telegraphed {
            return assert_eq!(
                (after.healths(), after.board()),
                (before.healths(), before.board())
            );
        }
        for (at, effect) in
            before.groundwork(key, *at).into_iter().filter(|_| after.round() == before.round())
        {
            let tile = after.board().tile(at);
            match effect {
                GroundEffect::Break(it) | GroundEffect::Raise(it) => assert_eq!(tile.terrain, it),
                GroundEffect::Ignite => assert_eq!(tile.haze, Some(Haze::Fire)),
                GroundEffect::Smoke => assert_eq!(tile.haze, Some(Haze::Smoke)),
                GroundEffect::Damage(_) => {
                    assert_ne!(after.structure_health(at), before.structure_health(at))
                }
            }
        }
        // The user may die by its own blast, and then the next turn's upkeep follows.
        let own = events.split(|event| event.0 == EventKind::TurnEnded).next().unwrap();
        for impact in impacts {
            let (mut lost, mut healed, mut pushed, mut hit) = (0, 0, None, true);
            for event in own {
                match event.0 {
                    EventKind::Attacked(ref strike) if strike.target == impact.target => {
                        assert_eq!(Some(&strike.terms), impact.terms.as_ref());
                        (lost, hit) = (lost + strike.damage, strike.hit);
                    }
                    EventKind::Hurt { unit, damage, .. } if unit == impact.target => lost += damage,
                    EventKind::Healed { unit, amount, .. } if unit == impact.target => {
                        healed += amount
                    }
                    EventKind::Pushed { to, .. } => pushed = Some(to),
                    EventKind::Swapped { unit, .. } => pushed = before.position(unit),
                    _ => {}
                }
            }
            let possible = impact.forecast(before).map_or(vec![(0, 1.0)], |it| it.damage);
            assert!(possible.iter().any(|it| it.0 == lost), "{order:?} dealt {lost}");
            let Span(least, most) = impact.heal.unwrap_or(Span(0, 0));
            assert!((least..=most).contains(&healed), "{order:?} healed {healed}");
            let target = before.unit(impact.target);
            if hit && lost < target.health {
                assert_eq!(pushed.unwrap_or(target.at), impact.push.map_or(target.at, |it| it.to));
            }
            seen += 1;
        }
    });
    assert!(seen > 300, "{seen}");
}

/// Checks a move's events against its route and reactions, and returns how many of those fell.
fn assert_walked(before: &Battle, route: &Route, events: &[Event]) -> usize {
    let unit = before.active().unwrap();
    let (due, mut fallen) = (before.reactions_on(unit, route), strikes(events));
    fallen.retain(|strike| matches!(strike.means, Means::Reaction(_)));
    let died = events.iter().any(|event| event.death() == Some(unit));
    let walk = events.split(|event| event.0 == EventKind::TurnEnded).next().unwrap();
    let burn = |event: &Event| match event.0 {
        EventKind::Hurt { damage, harm: Harm::Fire, .. } => damage,
        _ => 0,
    };
    let burnt: i16 = walk.iter().map(burn).sum();
    assert!(died || burnt == before.burn_on(unit, route));
    let taken = match died {
        true if burnt > 0 => steps(events).len(),
        true => due[fallen.len() - 1].after_steps,
        false => route.steps.len(),
    };
    assert_eq!(steps(events), route.hexes().skip(1).take(taken).collect::<Vec<_>>());
    assert!(died || fallen.len() == due.len());
    for (Strike { attacker, terms, .. }, reaction) in fallen.iter().zip(&due) {
        assert_eq!((*attacker, terms), (reaction.striker, &reaction.terms));
    }
    assert!(
        !died || before.danger(unit, route, None, crate::rules::Effort::FRAME).risk.death > 0.0
    );
    fallen.len()
}

#[test]
fn a_move_takes_the_route_and_the_reactions_that_were_shown() {
    let mut reactions = 0;
    each_order(120, |record, order| {
        let before = record.battle();
        let (via, to) = match order {
            Order::Move(to) => (&[][..], *to),
            Order::MoveVia(via, to) => (&via[..], *to),
            _ => return,
        };
        if let Ok(events) = before.clone().order(order) {
            let route = before.route(before.active().unwrap(), via, to).unwrap();
            reactions += assert_walked(before, &route, &events);
        }
    });
    assert!(reactions > 100, "{reactions}");
}

#[test]
fn a_click_does_what_its_proposal_showed() {
    let (mut dice, mut attacks) = (Dice::new(1), 0);
    each_order(60, |record, _| {
        let before = record.battle();
        let units: Vec<_> = before.units().map(|unit| before.unit(unit).at).collect();
        let hexes = [random::hex(&mut dice, before), random::pick(&mut dice, &units)];
        let lean = Vec2::from_angle(dice.below(7) as f32) * dice.below(2) as f32 * 0.6;
        let pointing = Pointing { at: random::pick(&mut dice, &hexes), lean };
        let via = if dice.below(3) == 0 { vec![random::hex(&mut dice, before)] } else { vec![] };
        let Ok(proposal) = Proposal::new(before, Choice::Free, &via, pointing) else { return };
        let mut battle = before.clone();
        for order in proposal.orders(before, &via) {
            if battle.active() != before.active() {
                break;
            }
            let events = battle.play(std::slice::from_ref(&order));
            match (&order, &proposal) {
                (Order::MoveVia(..), _) => {
                    assert_walked(before, proposal.route().unwrap(), &events);
                }
                (Order::Attack(_), Proposal::Attack { target, terms, .. }) => {
                    let strike = strikes(&events)[0];
                    assert_eq!((strike.target, &strike.terms), (*target, terms));
                    attacks += 1;
                }
                (Order::Attack(_), &Proposal::Batter { at, damage, .. }) => {
                    let blow = before.active();
                    assert!(
                        events
                            .iter()
                            .any(|it| it.0 == EventKind::StructureHit { at, damage, blow })
                    );
                }
                (_, other) => assert_eq!(other, &Proposal::Select(battle.active().unwrap())),
            }
        }
    });
    assert!(attacks > 100, "{attacks}");
}

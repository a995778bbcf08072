//! What holds in battles with random triggers.

use std::{collections::BTreeSet, mem::discriminant};

use crate::{
    Event, Luck, Team,
    content::Mods,
    files::Source,
    record::{Record, Save},
    rules::{Dice, EventKind, Presence, Skill},
    session::Session,
    tests::{mutations::mutants, random, random_triggers},
    words::{self, Medium},
};

fn saved(seed: u64, record: &Record) -> String {
    Save::new("", &random_triggers::level(seed), record).to_ron()
}

fn loaded(text: &[u8]) -> Result<Record, crate::LoadError> {
    Ok(Save::read(Source::decode("save", text)?, &Mods::default())?.record)
}

#[test]
fn the_battle_stays_sound_and_its_events_give_it_again() {
    let mut sorts = Vec::new();
    for seed in 0..300 {
        let (mut record, dice) = (random_triggers::record(seed), &mut Dice::new(!seed));
        while let Some(active) = record.battle().active() {
            let battle = record.battle();
            assert!(record.end() < 3000, "the battle of seed {seed} does not end");
            assert_eq!(battle.validate_between_orders(), Ok(()), "{seed}");
            assert_eq!(BTreeSet::from_iter(battle.turn_order()), battle.units().collect());
            for unit in battle.units() {
                let (state, profile) = (battle.unit(unit), battle.profile(unit));
                assert_eq!(battle.unit_at(state.at), Some(unit), "{seed}");
                assert!(profile.mover.can_stand(battle.board(), state.at), "{seed}");
                assert!((1..=profile.stats.health).contains(&state.health), "{seed}");
            }
            let view = battle.view(battle.faction(active).team);
            assert_eq!(view.profile(active), battle.profile(active), "{seed}");
            let order = random::order(dice, &view);
            if record.order(&order).is_ok_and(|events| events.iter().any(|it| it.fired().is_some()))
            {
                assert!(record.undo_point().is_err(), "{seed}");
            }
        }
        assert!(loaded(saved(seed, &record).as_bytes()).unwrap() == record, "{seed}");
        for Event(event) in record.events() {
            if let EventKind::Story(event) = event
                && !sorts.contains(&discriminant(event))
            {
                sorts.push(discriminant(event));
            }
        }
    }
    assert!(sorts.len() >= 12, "only {} sorts of event were seen", sorts.len());
}

#[test]
fn the_computer_plays_any_of_them_to_the_end() {
    for seed in 0..150 {
        let mut level = random_triggers::level(seed);
        if seed.is_multiple_of(25) {
            level.spec.factions[1].skill = Skill::Hard;
        }

        let record = Session::simulate(level.set_up(seed, Luck::Dice).unwrap());

        assert!(loaded(saved(seed, &record).as_bytes()).unwrap().battle().outcome().is_some());
    }
}

#[test]
fn under_fog_a_team_knows_just_whom_it_sees_and_is_told_of_no_other() {
    let mut named = 0;
    for seed in (0..120).filter(|&seed| random_triggers::level(seed).spec.fog) {
        let record = Session::simulate(random_triggers::record(seed).start().clone());
        let mut battle = record.start().clone();
        for event in &record.events()[..record.events().len() - 1] {
            let before = battle.clone();
            battle.apply(event);
            for team in [Team(1), Team(2)] {
                let (Some(told), view) = (before.tell(team, event), battle.view(team)) else {
                    continue;
                };
                for phrase in words::narrate(&view, &told, Medium::Text) {
                    let words::Phrase::Name(unit) = phrase else { continue };
                    let is_hidden = |it: &crate::Battle| it.unit(unit).presence == Presence::Hidden;
                    assert!(!is_hidden(&view) || !is_hidden(&before.view(team)), "{seed} {told:?}");
                    named += 1;
                }
                if let EventKind::TurnBegan { .. } = event.0 {
                    for unit in battle.units() {
                        let is_seen = battle.faction(unit).team == team
                            || battle.is_in_sight(team, battle.unit(unit).at);
                        assert_eq!(view.position(unit).is_some(), is_seen, "{seed}");
                    }
                }
            }
        }
    }
    assert!(named > 1000, "{named}");
}

#[test]
fn a_damaged_level_or_save_is_refused_or_works() {
    let mut opened = 0;
    for seed in 0..6 {
        let level = random_triggers::level(seed);
        for bytes in mutants(&level.to_ron(), 120) {
            let level = crate::Level::parse("a", &String::from_utf8_lossy(&bytes));
            let start = level.and_then(|level| level.set_up(1, Luck::Dice));
            opened +=
                start.map_or(0, |start| usize::from(Record::begin(start).battle().has_begun()));
        }
        let record = Session::simulate(level.set_up(seed, Luck::Dice).unwrap());
        opened += mutants(&saved(seed, &record), 40).filter(|bytes| loaded(bytes).is_ok()).count();
    }
    assert!(opened > 50, "{opened}");
}

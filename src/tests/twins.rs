//! Random battles under fog, and copies of them that differ only in what a team does not know.

use std::sync::Arc;

use super::random::{self, pick};
use crate::{
    Battle, Event, Level, Luck, Order, Team,
    record::Record,
    rules::{Dice, EventKind, Harm, Kind, Manner},
};

/// Sight is short, so that much stays hidden on a small board and some attacks outrange it.
pub(crate) fn level(seed: u64) -> Level {
    let mut level = random::level(seed);
    level.spec.fog = true;
    let kinds = &mut Arc::make_mut(&mut Arc::make_mut(&mut level.board).rules).kinds;
    for (kind, vision) in
        kinds.entries().to_vec().into_iter().zip([1, 3, 2, 7, 4].into_iter().cycle())
    {
        kinds.put(Kind { vision, ..kind });
    }
    level
}

pub(crate) fn record(seed: u64) -> Record {
    Record::begin(level(seed).set_up(seed, Luck::Dice).unwrap())
}

pub(crate) fn team_to_move(battle: &Battle) -> Team {
    battle.faction(battle.active().unwrap()).team
}

/// As [`random::each_order`], with orders that are chosen from what their team knows.
pub(crate) fn each_order(seeds: u64, mut visit: impl FnMut(&Record, &Order, &mut Dice)) {
    for seed in 0..seeds {
        let (mut record, mut dice) = (record(seed), Dice::new(!seed));
        while record.battle().outcome().is_none() {
            let view = record.battle().view(team_to_move(record.battle()));
            let order = random::order(&mut dice, &view);
            visit(&record, &order, &mut dice);
            record.order(&order).ok();
        }
    }
}

/// Moves, wounds, kills or otherwise changes each unit that is hidden from the team to move.
/// `None` if none is.
pub(crate) fn twin(battle: &Battle, dice: &mut Dice) -> Option<Battle> {
    let (team, mut twin) = (team_to_move(battle), battle.clone());
    let view = battle.view(team);
    for unit in battle.units().filter(|&unit| view.position(unit).is_none()) {
        let (from, board) = (battle.unit(unit).at, battle.board());
        let lairs = board.positions().filter(|&at| {
            battle.profile(unit).mover.can_stand(board, at)
                && !twin.bars(unit, at)
                && (at == from || !battle.is_in_sight(team, at))
        });
        let to = pick(dice, &lairs.collect::<Vec<_>>());
        let statuses: Vec<_> = battle.rules().statuses.iter().map(|(key, _)| key).collect();
        let mut changes = vec![
            EventKind::Pushed { unit, from, to, manner: Manner::Pushed },
            EventKind::Hurt { unit, damage: battle.unit(unit).health / 2, harm: Harm::Fire },
            EventKind::Evaded { unit, bonus: 5, rolled: true },
            EventKind::StatusGained { unit, status: pick(dice, &statuses), turns: 2 },
        ];
        // Its marks are there for all to see, and would go with it.
        if battle.telegraph_of(unit).is_none() && dice.below(4) == 0 {
            changes.push(EventKind::Died { unit });
        }
        changes.into_iter().for_each(|change| twin.apply(&Event(change)));
    }
    (twin != *battle).then_some(twin)
}

/// What a team is told of some events that follow on a battle.
pub(crate) fn told(battle: &Battle, team: Team, events: &[Event]) -> Vec<Event> {
    let mut battle = battle.clone();
    let tell = |event| {
        let told = battle.tell(team, event);
        battle.apply(event);
        told
    };
    events.iter().filter_map(tell).collect()
}

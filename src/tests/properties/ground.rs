//! A board whose ground has changed answers as a fresh one with the same ground does.

use crate::{
    rules::{Board, Dice, Event, EventKind, Reach, Sight},
    tests::random,
};

#[test]
fn sight_and_reach_follow_every_change_of_the_ground() {
    for seed in 0..40 {
        let (record, dice) = (random::record(seed), &mut Dice::new(!seed));
        let mut battle = record.battle().clone();
        let hexes: Vec<_> =
            battle.board().positions().filter(|&at| battle.board().has_hex(at)).collect();
        let terrains = battle.rules().terrains.iter().filter(|(_, terrain)| !terrain.is_void());
        let terrains: Vec<_> = terrains.map(|(key, _)| key).collect();
        for _ in 0..6 {
            let (at, terrain) = (random::pick(dice, &hexes), random::pick(dice, &terrains));
            let cloud = battle.board().area_round(at, dice.below(2) as u8).collect();
            battle.apply(&Event(match dice.below(6) {
                0 | 1 => EventKind::Smoked { hexes: cloud, ends: 3 },
                2 => EventKind::Ignited { hexes: cloud, spreads: 3, ends: 3 },
                3 => EventKind::SmokeCleared { hexes: cloud },
                _ => EventKind::GroundChanged { at, terrain, height: dice.below(4) as u8 },
            }));

            let board = battle.board();
            let size = (board.columns(), board.rows()).into();
            let (rules, scale) = (board.rules.clone(), board.obstacle_scale());
            let fresh = Board::from_fn(rules, board.layout(), size, scale, |at| board.tile(at));
            assert_eq!(board.structures(), fresh.structures(), "seed {seed}");
            for &from in &hexes {
                let mover = random::pick(dice, battle.rules().kinds.entries()).mover();
                let reach = |board| Reach::flood(board, mover, from, 4, |_| false);
                assert_eq!(reach(board), reach(&fresh), "seed {seed}, from {from}");
                for &to in &hexes {
                    let is_seen = !matches!(fresh.sight_uncached(to, from), Sight::Blocked { .. });
                    assert_eq!(board.sees(from, to), is_seen, "seed {seed}: {from} and {to}");
                    assert_eq!(
                        board.sight(from, to),
                        fresh.sight(from, to),
                        "seed {seed}: {from} to {to}"
                    );
                }
            }
        }
    }
}

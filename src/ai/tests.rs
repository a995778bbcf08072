//! Quick, seeded rungs of the ladder, and the habits that each skill must have.

use std::collections::BTreeSet;

use super::follow;
use crate::{
    Battle, Order, Position, Team, UnitId,
    analysis::trials::{
        Arena, Mission, Player, Puzzle, Score, Trick, Watches, contest, fight, try_trick,
    },
    level::battle_names,
    rules::{Control, Skill, Turns},
    tests::scene::{at, scene},
};

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];
const NORMAL: Player = Player::Skilled(Skill::Normal);

/// Over both turn models, on boards that tuning never uses.
fn score(player: Player, rival: Player, boards: u64) -> Score {
    let level = |board: u64| {
        let turns = if board.is_multiple_of(2) { Turns::Initiative } else { Turns::Teams };
        Arena::new(2_000_000 + board, turns).level()
    };
    contest((0..boards).map(level), |battle| player.plan(battle), rival)
}

/// Where a unit ends each round, while people only end their turns.
fn trail(mut battle: Battle, skill: Skill, unit: u16, rounds: u16) -> Vec<Position> {
    let mut trail = Vec::new();
    for round in 1..=rounds {
        while battle.round() == round && battle.outcome().is_none() {
            let plan = if battle.awaits_person() { vec![Order::End] } else { battle.plan(skill) };
            follow(&mut battle, &plan, &mut Vec::new());
        }
        trail.extend(battle.position(UnitId(unit)));
    }
    trail
}

#[test]
fn an_arena_looks_the_same_from_both_ends() {
    let level = Arena::new(3, Turns::Initiative).level();
    let (board, units) = (&level.board, &level.spec.units);
    let turned = |hex: Position| at(13 - hex.column, 11 - hex.row);

    for hex in board.positions() {
        assert_eq!(board.tile(hex), board.tile(turned(hex)));
        assert_eq!(board.distance(at(0, 0), hex), board.distance(at(13, 11), turned(hex)));
    }
    for (blue, red) in units[..6].iter().zip(&units[6..]) {
        assert_eq!((&blue.kind, blue.at), (&red.kind, turned(red.at)));
    }
}

#[test]
fn normal_beats_easy() {
    let score = score(NORMAL, Player::Skilled(Skill::Easy), 30);

    assert!(score.won >= 42, "{score:?}");
}

#[test]
fn normal_beats_a_copy_that_gives_no_weight_to_sight() {
    let score = score(NORMAL, Player::Blind, 30);

    assert!(score.won >= 36, "{score:?}");
}

#[test]
fn overwatch_often_fires_or_turns_an_enemy_from_its_way() {
    let mut watches = Watches::default();
    for seed in 2_000_000..2_000_040 {
        watches.count(&Arena::new(seed, Turns::Initiative).level(), seed);
    }

    assert!(watches.set >= 10, "{watches:?}");
    assert!(3 * (watches.fired + watches.diverted) >= watches.set, "{watches:?}");
}

#[test]
fn hard_beats_normal() {
    let score = score(Player::Skilled(Skill::Hard), NORMAL, 8);

    assert!(score.won >= 11, "{score:?}");
}

#[test]
fn normal_beats_easy_at_every_kind_of_objective() {
    for mission in Mission::ALL {
        let level = |seed| Arena { mission, ..Arena::new(seed, Turns::Initiative) }.level();
        let easy = Player::Skilled(Skill::Easy);

        let score = contest((2_000_000..2_000_015).map(level), |view| NORMAL.plan(view), easy);

        assert!(score.won >= 18, "{mission:?}: {score:?}");
    }
}

#[test]
fn hard_finds_every_win_that_needs_no_luck() {
    let puzzles = (2_000_000..2_000_060).filter_map(|seed| Some((seed, Puzzle::new(seed)?)));
    let (solved, missed): (Vec<_>, Vec<_>) = puzzles.partition(|(_, puzzle)| puzzle.is_solved());

    assert_eq!(Vec::from_iter(missed.iter().map(|it| it.0)), [0; 0]);
    assert!(solved.len() >= 5);
}

#[test]
fn no_cheap_trick_beats_normal() {
    for trick in Trick::ALL {
        let score = score(Player::Tricky(trick), NORMAL, 12);

        assert!(3 * score.won < score.lost && score.drawn == 0, "{trick:?}: {score:?}");
    }
}

#[test]
fn no_cheap_trick_wins_a_built_in_battle_often() {
    // The first is the tutorial, which nobody should lose.
    for level in battle_names().skip(1).map(|name| crate::Level::open(name).unwrap()) {
        for trick in Trick::ALL {
            let score: Score =
                (0..20).map(|seed| try_trick(&level, trick, Skill::Normal, seed)).sum();

            assert!(score.won <= 9, "{trick:?} in {}: {score:?}", level.name());
        }
    }
}

#[test]
fn a_mirror_board_favours_neither_side_and_ends_without_a_draw() {
    let (level, mut score) = (Arena::new(2_000_000, Turns::Initiative).level(), Score::default());

    for seed in 0..300 {
        score.add(fight(&level, seed, |battle| NORMAL.plan(battle)), Team(1));
    }

    assert!((125..=175).contains(&score.won) && score.drawn < 3, "{score:?}");
}

#[test]
fn normal_uses_every_order_and_ability() {
    let mut used = BTreeSet::new();
    for seed in 0..80 {
        let turns = if seed < 70 { Turns::Initiative } else { Turns::Teams };
        fight(&Arena::new(seed, turns).level(), seed, |battle| {
            let plan = NORMAL.plan(battle);
            used.extend(plan.iter().map(|order| match order {
                Order::Use(ability, _) => ability.clone(),
                _ => format!("{order:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
            }));
            plan
        });
    }

    let rules = crate::content::built_in();
    let orders = ["Select", "Move", "Attack", "Equip", "Evade", "Flee", "Delay", "End"];
    // No unit of an arena has a perk. The benchmark of perks shows what their abilities are worth.
    let abilities = rules.kinds.entries().iter().flat_map(|kind| &kind.abilities);
    let abilities = abilities.map(|&key| rules.abilities[key].id.as_str());
    let unused: Vec<_> = abilities.chain(orders).filter(|it| !used.contains(*it)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_fighter_closes_in_on_a_shooter_and_never_steps_back() {
    let scene = scene(&["A . . . . . . . . . . . . . g"]).stats(0, "health: 500");
    for skill in SKILLS {
        let trail = trail(scene.battle(), skill, 1, 6);

        assert!(trail.is_sorted_by(|a, b| a.column >= b.column), "{skill:?}: {trail:?}");
        assert_eq!(trail.last(), Some(&at(1, 0)), "{skill:?}");
    }
}

#[test]
fn nobody_stands_in_the_fire_of_an_enemy_that_it_cannot_get_at() {
    let scene = scene(&["A ~ ~ ~ ~ ~ ~ ~ . g . . . ."]);
    for skill in SKILLS {
        let trail = trail(scene.battle(), skill, 1, 3);

        assert!(trail.iter().all(|&hex| hex == trail[0] && hex.column > 9), "{skill:?}: {trail:?}");
    }
}

#[test]
fn a_unit_to_be_slain_fights_while_it_is_strong_and_keeps_away_once_it_is_weak() {
    let end = |health: &str| {
        let scene = scene(&["K . . . g . . . . g"]).stats(0, "health: 500").stats(1, health);
        let scene = scene.unit(1, r#"name: "Boss""#).unit(2, "stance: Hold");
        let scene = scene.with(r#"objectives: [(team: 1, goal: Slay(unit: "Boss"))]"#);
        trail(scene.battle(), Skill::Normal, 1, 1)[0].column
    };

    assert_eq!(end("health: 60"), 1);
    assert!(end("health: 4") > 5);
}

#[test]
fn it_contests_a_zone_that_the_enemy_is_holding() {
    let scene = scene(&["K # . . . . g"])
        .with("objectives: [(team: 1, goal: Hold(rounds: 4, zone: [(0, 0), (2, 0)]))]");

    assert_eq!(trail(scene.battle(), Skill::Normal, 1, 3).last(), Some(&at(2, 0)));
}

#[test]
fn the_player_can_win_every_built_in_level() {
    for level in battle_names().map(|name| crate::Level::open(name).unwrap()) {
        let mut factions = level.spec.factions.iter();
        let player = factions.find(|it| it.control == Control::Human).map(|it| it.team);
        let won = |&seed: &u64| fight(&level, seed, |battle| NORMAL.plan(battle)) == player;

        let wins = (0..20).filter(won).count();

        assert!(wins >= 3, "{}: {wins} of 20", level.name());
    }
}

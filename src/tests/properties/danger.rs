//! Danger against the enemies' best real play, on boards small enough to search in full.

use super::best_play::{BestPlay, STURDY};
use crate::{
    Battle, Event, UnitId,
    rules::{Dice, Effort, EventKind, Id, Risk},
    tests::{
        random::{self, pick},
        scene::{Scene, scene},
    },
};

const SEEDS: u64 = 500;
/// Boards from much further on, each with a rare trick that the others lack.
const RARE: [u64; 7] = [9279, 12_260, 12_841, 20_982, 33_665, 34_279, 39_376];
/// The few boards with more positions than this are passed over, to keep the test quick.
const MOST_POSITIONS: usize = 2500;

/// Those that do most for a friend's blow, of which every other board has nothing else.
const TEAMWORK: [&str; 10] = [
    "relieve",
    "relieve",
    "relieve",
    "puff",
    "smoke",
    "barricade",
    "hook",
    "shove",
    "torch",
    "heal",
];
const ABILITIES: [&str; 23] = [
    "relieve",
    "rally",
    "shove",
    "hurl",
    "gust",
    "overwatch",
    "brace",
    "heal",
    "bless",
    "fireball",
    "stomp",
    "venom",
    "web",
    "smoke",
    "puff",
    "torch",
    "blast",
    "meteor",
    "barricade",
    "hook",
    "swap",
    "leap",
    "dash",
];

/// Six to ten hexes, with one or two blue units and one to three others.
fn small_scene(dice: &mut Dice) -> Scene {
    let (columns, rows) = pick(dice, &[(7, 1), (4, 2), (5, 2), (3, 3), (3, 2)]);
    let abilities = pick(dice, &[&ABILITIES[..], &TEAMWORK]);
    let ground: Vec<_> = "..........ffv~~#oob-|".chars().collect();
    let mut glyphs: Vec<_> = (0..columns * rows).map(|_| pick(dice, &ground)).collect();
    let (blues, reds) = (pick(dice, &[1, 2]), pick(dice, &[1, 2, 2, 2, 3]));
    let mut free: Vec<_> = (0..glyphs.len()).collect();
    for unit in 0..blues + reds {
        let kind = pick(dice, &['k', 'k', 'g', 'a', 'a', 's', 'i', 'h', 'l']);
        let kind = if unit < blues { kind.to_ascii_uppercase() } else { kind };
        glyphs[free.swap_remove(dice.below(free.len()))] = kind;
    }
    let levels = pick(dice, &[&['0'][..], &['0', '0', '1'], &['0', '0', '1', '2', '3']]);
    let heights: Vec<_> = glyphs.iter().map(|_| pick(dice, levels)).collect();
    let [glyphs, heights] =
        [glyphs, heights].map(|all| all.chunks(columns).map(String::from_iter).collect::<Vec<_>>());
    let [glyphs, heights] =
        [&glyphs, &heights].map(|it| it.iter().map(|row| &**row).collect::<Vec<_>>());
    let mut scene = scene(&glyphs).heights(&heights);
    for unit in 0..blues + reds {
        // Every wound to a frail enemy is one more position to search, so few are.
        let is_frail = unit < blues || dice.below(2 * reds) == 0;
        let (health, speed) =
            (if is_frail { 1 + dice.below(12) as i16 } else { 2 * STURDY }, dice.below(9));
        let (movement, accuracy) =
            (1 + dice.below(if unit < blues { 4 } else { 5 - reds }), dice.below(6));
        let stats =
            format!("health: {health}, speed: {speed}, movement: {movement}, accuracy: {accuracy}");
        scene = scene.stats(unit, &stats).standing_on(unit, pick(dice, &['.', '.', '.', 'v', 'f']));
        if dice.below(3) > 0 {
            scene = scene.ability(unit, pick(dice, abilities));
        }
        let extras = ["stance: Hold", "stance: Guard(1)", "stance: Wait(3)", "arrives: 2"];
        if let Some(extra) = extras.get(dice.below(12)).filter(|_| unit >= blues) {
            scene = scene.unit(unit, extra);
        }
    }
    scene = match dice.below(12) {
        0 | 1 => scene.red_is("control: Human"),
        2 if reds > 1 => scene.faction(blues, "green", "team: 3, control: Ai"),
        3 if reds > 1 => scene.faction(blues, "green", "team: 2, control: Ai"),
        4 if reds > 1 => scene.faction(blues, "wild", "team: 3, control: Neutral"),
        5 => scene.with("round_limit: 1"),
        _ => scene,
    };
    scene = if dice.below(2) == 0 { scene.teams() } else { scene };
    if dice.below(4) == 0 { scene.steady() } else { scene }
}

/// A few random orders into a small battle, with a blue unit to move.
fn small_battle(seed: u64) -> Option<(Battle, UnitId)> {
    let dice = &mut Dice::new(seed);
    let mut battle = small_scene(dice).seed(seed).battle();
    for _ in 0..dice.below(8) {
        battle.order(&random::order(dice, &battle)).ok();
    }
    while battle.unit(battle.active()?).faction.0 != 0 {
        battle.play(&[crate::Order::End]);
    }
    let unit = battle.active()?;
    if dice.below(5) == 0 {
        let status = battle.rules().statuses.find(&Id::new("poisoned"))?;
        battle.apply(&Event(EventKind::StatusGained { unit, status, turns: dice.below(3) as u8 }));
    }
    let (round, hexes) = (battle.round(), vec![random::hex(dice, &battle)]);
    if battle.board().can_catch_fire(hexes[0]) {
        let due = round + 1 + dice.below(2) as u16;
        battle.apply(&Event(EventKind::Ignited {
            hexes,
            spreads: due,
            ends: due + dice.below(2) as u16,
        }));
    } else if battle.board().has_hex(hexes[0]) && battle.board().haze(hexes[0]).is_none() {
        let (user, ability) = (pick(dice, &Vec::from_iter(battle.units())), Id::new("meteor"));
        let ability = battle.rules().abilities.find(&ability)?;
        let is_free = battle.telegraph_of(user).is_none() && user != unit;
        match dice.below(4) {
            0 => battle.apply(&Event(EventKind::Smoked { hexes, ends: round + 1 })),
            1 if is_free => battle.apply(&Event(EventKind::Telegraphed {
                unit: user,
                ability,
                at: hexes[0],
                hexes,
            })),
            _ => {}
        }
    }
    Some((battle, unit))
}

fn holds(risk: Risk, truth: f64) -> bool {
    (risk.at_least - 1e-9..=risk.death + 1e-9).contains(&truth)
        && (risk.is_at_most() || risk.death <= truth + 0.15 + 1e-9)
}

#[test]
fn danger_is_never_below_the_best_play_and_at_most_15_points_above() {
    let (mut hexes, mut searched, mut in_doubt) = (0, 0, 0);
    let (mut loose, mut loose_when_asked) = (0, 0);
    let seeds = (0..SEEDS).chain(RARE);
    for (seed, (battle, unit)) in seeds.filter_map(|seed| Some((seed, small_battle(seed)?))) {
        let mut best_play = BestPlay::against(unit, MOST_POSITIONS);
        for (at, in_overlay) in battle.risks(unit, &[], Effort::FRAME) {
            hexes += 1;
            let Some(truth) = best_play.death_on(&battle, at) else { continue };
            let route = battle.route(unit, &[], at).unwrap();
            let with = |effort| battle.danger(unit, &route, None, effort).risk;

            let asked = with(Effort::QUESTION);
            // Too little work leaves the looser bounds, which must hold as well.
            let hurried = [30, 300, 1000, 2000, 5000].map(Effort).map(with);
            for risk in [asked, in_overlay].into_iter().chain(hurried) {
                assert!(holds(risk, truth), "seed {seed}, hex {at}: {risk:?}, but truly {truth}");
            }
            searched += 1;
            in_doubt += usize::from((0.1..0.9).contains(&truth));
            loose += usize::from(in_overlay.is_at_most());
            loose_when_asked += usize::from(asked.is_at_most());
        }
    }
    assert!(4 * searched > 3 * hexes, "only {searched} of {hexes} hexes were searched in full");
    assert!(5 * in_doubt > searched, "only {in_doubt} of {searched} put the figure to the test");
    assert!(50 * loose < searched, "the overlay says `at most` on {loose} of {searched} hexes");
    assert!(200 * loose_when_asked < searched, "and the answer does on {loose_when_asked}");
}

//! Seeded positions that can be won within one turn whatever the dice do.
//!
//! Whether one can is settled by trying every order, which shares nothing with how `Hard` looks.

use std::collections::{HashSet, VecDeque};

use crate::{
    ai,
    level::Level,
    rules::{Battle, Dice, Luck, Order, Position, Skill, Team, Turns},
};

const SIZE: [usize; 2] = [6, 4];
const GROUND: &[u8] = b"..............ff##~~o+|";
/// Those whose abilities move someone or cannot miss.
const KINDS: [&str; 10] = [
    "harpy",
    "harpy",
    "knight",
    "goblin",
    "assassin",
    "mage",
    "ogre",
    "wisp",
    "salamander",
    "lizard",
];
/// A position with more lines than this is passed over.
const MOST_POSITIONS: usize = 20_000;

pub(crate) struct Puzzle {
    pub(crate) battle: Battle,
}

impl Puzzle {
    /// `None` unless the seed's position has such a win, and no single order is one.
    pub(crate) fn new(seed: u64) -> Option<Self> {
        let luck = if seed.is_multiple_of(3) { Luck::Steady } else { Luck::Dice };
        let battle = Level::parse("puzzle", &text(seed)).ok()?.battle(seed, luck).ok()?;
        let is_ours = battle.active().is_some_and(|it| battle.faction(it).team == Team(1));
        let is_trivial = || successors(&battle).any(|it| is_won(&it));
        (is_ours && !is_trivial() && can_win(&battle)).then_some(Self { battle })
    }

    /// Whether `Hard` wins it in the turn, with every roll against it.
    pub(crate) fn is_solved(&self) -> bool {
        let mut battle = self.battle.clone();
        while is_same_turn(&self.battle, &battle) {
            for order in ai::plan(&battle.view(Team(1)), Skill::Hard) {
                if !is_same_turn(&self.battle, &battle)
                    || battle.order_at_worst(&order, &mut Vec::new()).is_err()
                {
                    break;
                }
            }
        }
        is_won(&battle)
    }
}

fn text(seed: u64) -> String {
    let (dice, [columns, rows]) = (&mut Dice::new(seed), SIZE);
    let mut ground: Vec<_> =
        (0..columns * rows).map(|_| GROUND[dice.below(GROUND.len())]).collect();
    let mut free: Vec<_> = (0..ground.len()).collect();
    let mut place = |dice: &mut Dice| {
        let index = free.swap_remove(dice.below(free.len()));
        ground[index] = b'.';
        Position::new((index % columns) as i16, (index / columns) as i16)
    };
    let turns = [Turns::Initiative, Turns::Teams, Turns::Teams][dice.below(3)];
    let (mut units, mut last) = (String::new(), Position::default());
    for (faction, most, speed) in [("blue", 3, 20), ("red", 2, 1)] {
        for index in 0..=dice.below(most) {
            let (kind, movement, health) =
                (KINDS[dice.below(KINDS.len())], 1 + dice.below(3), 1 + dice.below(12));
            let health = if faction == "blue" { 10 + health } else { health };
            last = place(dice);
            units += &format!(
                r#"(kind: "{kind}", faction: "{faction}", at: ({last}), name: "{faction} {index}",
                    stats: (health: {health}, movement: {movement}, speed: {})),"#,
                speed + most - index,
            );
        }
    }
    let zone = if dice.below(2) == 0 { last } else { place(dice) };
    let goal = match dice.below(5) {
        0 => r#"Slay(unit: "red 0")"#.into(),
        1 => "Survive(rounds: 9)".into(),
        2 => format!("Reach(zone: [({zone})])"),
        _ => format!(r#"Reach(unit: "blue 0", zone: [({zone})])"#),
    };
    let terrain: Vec<_> = ground.chunks(columns).map(String::from_utf8_lossy).collect();
    format!(
        r#"Level(version: 1, name: "Puzzle", turns: {turns:?}, terrain: {terrain:?}, units: [{units}],
            objectives: [(team: 1, goal: {goal})],
            factions: [(id: "blue", team: 1, control: Ai), (id: "red", team: 2, control: Ai)])"#
    )
}

fn is_won(battle: &Battle) -> bool {
    battle.outcome().and_then(|outcome| outcome.winner()) == Some(Team(1))
}

fn is_same_turn(start: &Battle, now: &Battle) -> bool {
    now.round() == start.round()
        && match start.turns() {
            Turns::Initiative => now.active() == start.active(),
            Turns::Teams => now.active().is_some_and(|unit| now.faction(unit).team == Team(1)),
        }
}

/// The battle after each order that any unit could be given, with every roll against it.
fn successors(battle: &Battle) -> impl Iterator<Item = Battle> {
    let after = |battle: &Battle, order: &Order| {
        let mut battle = battle.clone();
        battle.order_at_worst(order, &mut Vec::new()).is_ok().then_some(battle)
    };
    let selected =
        battle.acting_units().filter_map(move |unit| match battle.active() == Some(unit) {
            true => Some(battle.clone()),
            false => after(battle, &Order::Select(unit)),
        });
    selected.flat_map(move |battle| {
        let rules = battle.rules();
        let uses = battle.ability_options().into_iter().flat_map(|(key, hexes)| {
            hexes.into_iter().map(move |at| Order::Use(rules.abilities[key].id.to_string(), at))
        });
        let weapons =
            battle.active().into_iter().flat_map(|unit| battle.usable_weapons(unit).skip(1));
        let orders = (battle.moves().into_iter().map(Order::Move))
            .chain(
                battle.attacks().into_iter().chain(battle.structures_in_range()).map(Order::Attack),
            )
            .chain(weapons.map(|key| Order::Equip(rules.weapons[key].id.to_string())))
            .chain(uses);
        orders.filter_map(|order| after(&battle, &order)).collect::<Vec<_>>()
    })
}

fn can_win(start: &Battle) -> bool {
    let (mut open, mut seen) = (VecDeque::from([start.clone()]), HashSet::new());
    while let Some(battle) = open.pop_front().filter(|_| seen.len() < MOST_POSITIONS) {
        for next in successors(&battle) {
            if is_won(&next) {
                return true;
            }
            if is_same_turn(start, &next) && seen.insert(next.fingerprint(None)) {
                open.push_back(next);
            }
        }
    }
    false
}

//! Seeded random battles under the built-in rules, and orders to try in them.

use crate::{
    Battle, Level, Luck, Order, Position, UnitId, content,
    record::Record,
    rules::{Dice, Id},
};

pub(crate) fn pick<T: Clone>(dice: &mut Dice, items: &[T]) -> T {
    items[dice.below(items.len())].clone()
}

/// A board of 5 to 9 hexes a side in any layout, with 4 to 8 units of up to five factions.
pub(crate) fn level(seed: u64) -> Level {
    let dice = &mut Dice::new(seed);
    let (columns, rows) = (5 + dice.below(5), 5 + dice.below(5));
    let glyphs: Vec<_> = "................=bvc:*wff%~~o##^_+|-;".chars().collect();
    let heights = pick(dice, &["0", "0001", "0011122", "0001123459"]).chars().collect::<Vec<_>>();
    let mut grid = |glyphs: &[char]| -> Vec<Vec<char>> {
        (0..rows).map(|_| (0..columns).map(|_| pick(dice, glyphs)).collect()).collect()
    };
    let (mut terrain, heights) = (grid(&glyphs), grid(&heights));
    let rules = content::built_in();
    let kinds: Vec<_> = rules.kinds.ids().collect();
    let mut free: Vec<_> = (0..rows * columns).map(|at| (at % columns, at / columns)).collect();
    let mut units = String::new();
    for index in 0..4 + dice.below(5) {
        let (column, row) = free.swap_remove(dice.below(free.len()));
        terrain[row][column] = pick(dice, &['.', '.', 'v', 'f']);
        let (kind, faction) = (pick(dice, &kinds), [0, 1].get(index).copied());
        let faction = faction.unwrap_or_else(|| pick(dice, &[0, 0, 1, 1, 2, 3, 4]));
        let extra = ["", "", "", "", "arrives: 2", "stance: Hold", "stance: Guard(2)"];
        let extra = if index < 2 { "" } else { pick(dice, &extra) };
        let health = 4 + dice.below(12);
        units += &format!(
            r#"(kind: "{kind}", faction: "f{faction}", at: ({column}, {row}), name: "u{index}",
                stats: (health: {health}), {extra}),"#
        );
    }
    let (column, row) = free[0];
    terrain[row][column] = '.';
    let hold = format!("(team: 2, goal: Hold(rounds: 2, zone: [({column}, {row})]))");
    let objective = ["", "", r#"(team: 1, goal: Protect(unit: "u0"))"#, &hold];
    let text = |grid: &[Vec<char>]| grid.iter().map(String::from_iter).collect::<Vec<_>>();
    let text = format!(
        r#"Level(version: 1, name: "Random", layout: {}, turns: {}, obstacle_scale: {},
            round_limit: 8, terrain: {:?}, heights: {:?}, units: [{units}], objectives: [{}],
            factions: [
                (id: "f0", team: 1, control: Human), (id: "f1", team: 2, control: Ai),
                (id: "f2", team: 1, control: Ai), (id: "f3", team: 3, control: Ai),
                (id: "f4", team: 4, control: Neutral),
            ])"#,
        pick(dice, &["OddRows", "EvenRows", "OddColumns", "EvenColumns"]),
        pick(dice, &["Initiative", "Teams"]),
        pick(dice, &[0.5, 0.7, 0.85, 0.95]),
        text(&terrain),
        text(&heights),
        pick(dice, &objective),
    );
    let level = Level::parse("random", &text).unwrap();
    if seed % 2 == 1 { with_perks(level, &mut Dice::new(!seed)) } else { level }
}

/// Gives each unit up to three perks or items, whatever kinds they are meant for.
fn with_perks(mut level: Level, dice: &mut Dice) -> Level {
    let rules = content::built_in();
    for unit in &mut level.spec.units {
        let kind = &rules.kinds[rules.kinds.find(unit.kind.as_ref().unwrap()).unwrap()];
        for _ in 0..dice.below(4) {
            unit.perks.push(pick(dice, rules.perks.entries()).id);
            let fits = unit.loadout(kind, &rules).1.is_empty();
            unit.perks.pop_if(|_| !fits);
        }
    }
    level
}

/// One seed in three has Steady luck.
pub(crate) fn record(seed: u64) -> Record {
    let luck = if seed.is_multiple_of(3) { Luck::Steady } else { Luck::Dice };
    Record::begin(level(seed).set_up(seed, luck).unwrap())
}

/// Any position on the board or just off it.
pub(crate) fn hex(dice: &mut Dice, battle: &Battle) -> Position {
    let mut along = |size: i16| dice.below(size as usize + 2) as i16 - 1;
    Position::new(along(battle.board().columns()), along(battle.board().rows()))
}

/// An order of any sort, which is legal about half the time.
pub(crate) fn order(dice: &mut Dice, battle: &Battle) -> Order {
    let (anywhere, rules) = (hex(dice, battle), battle.rules());
    let one_of =
        |dice: &mut Dice, hexes: Vec<Position>| pick(dice, &[hexes, vec![anywhere]].concat());
    let unit = UnitId(dice.below(9) as u16);
    let own = battle.profile(battle.active().unwrap_or(UnitId(0)));
    match dice.below(40) {
        0..8 => Order::Move(one_of(dice, battle.moves())),
        8..11 => Order::MoveVia(vec![one_of(dice, battle.moves())], one_of(dice, battle.moves())),
        11..19 => Order::Attack(one_of(dice, battle.attacks())),
        19..27 => match &battle.ability_options()[..] {
            [] => Order::Use("shove".into(), anywhere),
            options => {
                let (ability, hexes) = pick(dice, options);
                Order::Use(rules.abilities[ability].id.to_string(), one_of(dice, hexes))
            }
        },
        27..29 => Order::Equip(Id::to_string(&rules.weapons[pick(dice, &own.weapons)].id)),
        29 if dice.below(4) == 0 => Order::Flee,
        29..31 => Order::Evade,
        31..34 => Order::Select(unit),
        34..36 => Order::Delay(unit),
        _ => Order::End,
    }
}

/// Plays random battles to their end, and shows `visit` each order before it is given.
pub(crate) fn each_order(seeds: u64, mut visit: impl FnMut(&Record, &Order)) {
    for seed in 0..seeds {
        let (mut record, mut dice) = (record(seed), Dice::new(!seed));
        for given in 0.. {
            if record.battle().outcome().is_some() {
                break;
            }
            assert!(given < 3000, "the battle of seed {seed} does not end");
            let order = order(&mut dice, record.battle());
            visit(&record, &order);
            record.order(&order).ok();
        }
    }
}

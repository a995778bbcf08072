//! Seeded random levels with triggers of every sort.

use super::random::{self, pick};
use crate::{Level, Luck, Position, record::Record, rules::Dice};

pub(crate) fn level(seed: u64) -> Level {
    let (mut level, dice) = (random::level(seed), &mut Dice::new(seed ^ 0x5701));
    level.spec.fog = dice.below(2) == 0;
    for unit in level.spec.units.iter_mut().skip(2).filter(|unit| unit.arrives.is_none()) {
        unit.dormant = dice.below(3) == 0;
    }
    let hexes: Vec<_> = level.board.positions().filter(|&at| level.board.has_hex(at)).collect();
    let mut writer = Writer { dice, hexes, units: level.spec.units.len() };
    let (first, second) = (writer.zone(), writer.zone());
    let triggers: Vec<_> = (0..10).map(|_| writer.trigger()).collect();
    let fields = format!(
        r#"objectives: [
            (id: "o0", team: 1, goal: Reach(zone: {first}), by_round: 3),
            (id: "o1", team: 1, goal: Slay(unit: "u1"), and: true),
            (id: "o2", team: 2, goal: Hold(rounds: 2, zone: {second}), dormant: true),
            (id: "o3", team: 2, goal: Protect(unit: "u1"), optional: true),
        ],
        triggers: [{}, (when: End, then: [Set("a"), Count(counter: "n", by: 1)])])"#,
        triggers.join(",\n")
    );
    level.spec.objectives.clear();
    Level::parse("random", &(level.to_ron().trim_end().trim_end_matches(')').to_owned() + &fields))
        .unwrap()
}

pub(crate) fn record(seed: u64) -> Record {
    Record::begin(level(seed).set_up(seed, Luck::Dice).unwrap())
}

struct Writer<'a> {
    dice: &'a mut Dice,
    hexes: Vec<Position>,
    units: usize,
}

impl Writer<'_> {
    fn hex(&mut self) -> String {
        format!("({})", pick(self.dice, &self.hexes))
    }

    fn zone(&mut self) -> String {
        format!("[{}]", Vec::from_iter((0..=self.dice.below(12)).map(|_| self.hex())).join(","))
    }

    fn trigger(&mut self) -> String {
        let (zone, unit) = (self.zone(), format!("unit: \"u{}\",", self.dice.below(self.units)));
        let who = pick(self.dice, &["", "", r#"faction: "f0","#, r#"faction: "f1","#, &unit]);
        let events = [
            "Start".into(),
            format!("Round({})", 1 + self.dice.below(4)),
            "Won(1)".into(),
            format!("Enters({who} zone: {zone})"),
            format!("Enters(zone: {zone})"),
            format!("Dies({who})"),
            format!("Attacked({who})"),
            format!("HealthBelow({who} percent: 70)"),
            format!("Sighted({who})"),
        ];
        let sort = self.dice.below(events.len());
        let conditions = [
            "",
            "",
            "",
            "",
            r#"Flag("a")"#,
            r#"NotFlag("a")"#,
            r#"Alive("u0")"#,
            r#"Dead("u1")"#,
            r#"Counter(counter: "n", is: AtMost(2))"#,
            r#"Units(faction: "f1", are: AtLeast(1))"#,
            r#"Met("o0")"#,
        ];
        let (only_if, repeats) = (pick(self.dice, &conditions), self.dice.below(2) == 0);
        let then =
            Vec::from_iter((0..=self.dice.below(3)).map(|_| self.action(sort > 2))).join(",");
        format!(
            "(when: {}, only_if: [{only_if}], then: [{then}], repeats: {repeats})",
            events[sort]
        )
    }

    fn action(&mut self, has_subject: bool) -> String {
        let (named, zone, at) =
            (format!("\"u{}\"", self.dice.below(self.units)), self.zone(), self.hex());
        let unit = if has_subject && self.dice.below(2) == 0 { "Subject" } else { &named };
        let (number, sign) = (self.dice.below(4), pick(self.dice, &["", "-"]));
        let ability = pick(self.dice, &["shove", "fireball", "smoke", "heal", "meteor"]);
        match self.dice.below(24) {
            0 => format!(r#"Say(unit: {unit}, text: "Ho")"#),
            1 => pick(self.dice, &[r#"Set("a")"#, r#"Clear("a")"#]).into(),
            2 => format!(r#"Count(counter: "n", by: {sign}{number})"#),
            3 => format!(r#"SetCounter(counter: "n", to: {number})"#),
            4..=6 => format!("Arrive({named})"),
            7 => format!("ArriveIn(zone: {zone})"),
            8 => format!("Remove({unit})"),
            9 | 10 => format!("Move(unit: {unit}, to: {at})"),
            11 | 12 => {
                let stat = pick(self.dice, &["Health", "Speed", "Movement", "Attack"]);
                format!("Stat(unit: {unit}, stat: {stat}, by: {sign}7)")
            }
            13 => format!(r#"Grant(unit: {unit}, ability: "{ability}")"#),
            14 => format!(r#"Revoke(unit: {unit}, ability: "{ability}")"#),
            15 => format!(
                "Stance(to: {})",
                pick(self.dice, &["Advance", "Hold", "Guard(1)", "Wait(3)"])
            ),
            16 | 17 => format!(r#"Join(unit: {unit}, faction: "f{}")"#, self.dice.below(5)),
            18 | 19 => {
                let to = pick(
                    self.dice,
                    &[r#""road""#, r#""water""#, r#""gate""#, r#""forest", height: 3"#],
                );
                format!("Ground(zone: {zone}, to: {to})")
            }
            20 => format!(r#"{}Objective("o{number}")"#, pick(self.dice, &["Add", "Drop"])),
            21 => format!("Reveal(zone: {zone}, team: 1)"),
            22 if has_subject && number == 0 => {
                pick(self.dice, &["Win(1)", "Lose(1)", "Lose(2)"]).into()
            }
            _ => format!("Camera({at})"),
        }
    }
}

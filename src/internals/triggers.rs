//! Gives a benchmark's level a long story.

use crate::{
    Level, Position,
    level::{Actor, ByName, Zone},
    rules::{Comparison, Condition, Dice, Id, Trigger, TriggerAction, When},
};

/// They wait for each sort of event in turn. One in four fires when it comes, with speech and a
/// count. The others have a condition that never holds, and so are looked at to the battle's end.
pub(super) fn add_triggers(level: &mut Level, count: usize) {
    let units = &mut level.spec.units;
    units.iter_mut().zip(1..).for_each(|(unit, number)| unit.name = format!("Unit {number}"));
    let (board, dice) = (&level.board, &mut Dice::new(1));
    let hexes: Vec<Position> = board.positions().filter(|&at| board.has_hex(at)).collect();
    let trigger = |index: usize| {
        let (name, faction) = (units[dice.below(units.len())].name.clone(), None);
        let unit = Some(name.clone());
        let when: When<ByName> = match index % 7 {
            0 => When::Round(1 + dice.below(10) as u16),
            1 | 2 => {
                let zone =
                    board.within(hexes[dice.below(hexes.len())], 1).filter(|&at| board.has_hex(at));
                When::Enters { zone: Zone::Hexes(zone.collect()), unit: None, faction }
            }
            3 => When::Dies { unit, faction },
            4 => When::Attacked { unit, faction },
            5 => When::HealthBelow { unit, faction, percent: 50 },
            _ => When::Sighted { unit, faction, by: None },
        };
        let counter = Id::new("deeds");
        let never = Condition::Counter { counter: counter.clone(), is: Comparison::AtMost(-1) };
        let then = vec![
            TriggerAction::Say { unit: Some(Actor::Named(name)), text: "To me, to me!".into() },
            TriggerAction::Count { counter, by: 1 },
        ];
        let only_if = Vec::from_iter((!index.is_multiple_of(4)).then_some(never));
        Trigger { name: String::new(), when, only_if, then, repeats: false }
    };
    level.spec.triggers = (0..count).map(trigger).collect();
}

//! Gives each start position a faction on a team of its own, and an army.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    level::{Level, Placement},
    locale::tr,
    rules::{Colour, Control, FACTION_LIMIT, Faction, Id, Mover, Position, Skill, Team},
};

const ARMY: [&str; 4] = ["knight", "archer", "pikeman", "scout"];
const COLOURS: [u32; FACTION_LIMIT] = [
    0x3D9BE9, 0xE0562F, 0xA869D9, 0xE6C83C, 0x3FBF9B, 0xE87FB4, 0xF0F0F0, 0x55555F, 0xF09A36,
    0x8A5A34, 0x2F4FA8, 0xA4E03C, 0x8C1F3A, 0x9FE8E0, 0x6B7A2A, 0xB9A6E8,
];

pub(super) fn set_up(
    level: &mut Level,
    starts: &BTreeMap<u32, Position>,
    losses: &mut Vec<String>,
) -> Result<(), String> {
    if starts.len() > FACTION_LIMIT {
        return Err(tr!("import-too-many-starts", starts = starts.len(), limit = FACTION_LIMIT));
    }
    let (board, spec) = (&level.board, &mut level.spec);
    let faction = |((index, &side), colour): ((usize, &u32), u32)| {
        let [_, red, green, blue] = colour.to_be_bytes();
        let control = if index == 0 { Control::Human } else { Control::Ai };
        Faction {
            id: Id::new(&format!("side{side}")),
            name: String::new(),
            team: Team(side),
            control,
            colour: Some(Colour([red, green, blue])),
            skill: Skill::Normal,
        }
    };
    spec.factions = starts.keys().enumerate().zip(COLOURS).map(faction).collect();
    let passable = board.positions().filter(|&at| Mover::default().can_stand(board, at)).count();
    // On a tiny map, half of the ground is left to move in.
    let size = (passable / (2 * starts.len()).max(1)).clamp(1, ARMY.len());
    let (mut taken, mut units) = (BTreeSet::new(), Vec::new());
    // A kind at a time, so that no army takes another's start.
    for id in ARMY.map(Id::new).into_iter().take(size) {
        let mover = board
            .rules
            .kinds
            .find(&id)
            .map(|kind| board.rules.kinds[kind].mover())
            .unwrap_or_default();
        for (side, (&start, faction)) in starts.values().zip(&spec.factions).enumerate() {
            let free =
                board.positions().filter(|&at| mover.can_stand(board, at) && !taken.contains(&at));
            let is_others = |at| at != start && starts.values().any(|&other| other == at);
            if let Some(at) = free.min_by_key(|&at| (is_others(at), board.distance(start, at))) {
                taken.insert(at);
                units.push((side, Placement::new(id.clone(), faction.id.clone(), at)));
            }
        }
    }
    for (index, (side, &start)) in starts.iter().enumerate() {
        let leader = units.iter().find(|(owner, _)| *owner == index);
        losses.extend(leader.filter(|(_, unit)| unit.at != start).map(|(_, unit)| {
            let terrain = board.terrain(start).id.as_str();
            let (start, moved) = (start.to_string(), unit.at.to_string());
            tr!("import-start-moved", side, terrain, start, moved)
        }));
    }
    units.sort_by_key(|&(side, _)| side);
    spec.units = units.into_iter().map(|(_, unit)| unit).collect();
    if starts.len() < 2 {
        losses.push(tr!("import-too-few-starts", starts = starts.len()));
    } else if passable < starts.len() {
        losses.push(tr!("import-too-little-ground"));
    }
    Ok(())
}

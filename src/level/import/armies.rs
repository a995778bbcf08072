//! Gives each start position a faction on a team of its own, and an army.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    level::{Level, Placement},
    locale::tr,
    rules::{Colour, Control, FACTION_LIMIT, Faction, Id, Mover, Position, Skill, Team},
};

const ARMY: [&str; 4] = ["knight", "archer", "pikeman", "scout"];

pub(super) fn set_up(
    level: &mut Level,
    starts: &BTreeMap<u32, Position>,
    losses: &mut Vec<String>,
) -> Result<(), String> {
    if starts.len() > FACTION_LIMIT {
        return Err(tr!("import-too-many-starts", starts = starts.len(), limit = FACTION_LIMIT));
    }
    let (board, spec) = (&level.board, &mut level.spec);
    let faction = |((index, &side), colour): ((usize, &u32), Colour)| {
        let control = if index == 0 { Control::Human } else { Control::Ai };
        Faction {
            id: Id::new(&format!("side{side}")),
            name: String::new(),
            team: Team(side),
            control,
            colour: Some(colour),
            skill: Skill::Normal,
        }
    };
    spec.factions = starts.keys().enumerate().zip(Colour::PALETTE).map(faction).collect();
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

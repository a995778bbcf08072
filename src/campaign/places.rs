//! Puts a squad into a level, in place of the units that stand in for it when the level plays alone.

use super::{Fitness, Member, MemberId, squad::Squad};
use crate::{
    level::{Level, LevelSpec, Placement},
    rules::{Control, Faction, Id, Kind, Mover, Position, TriggerAction},
    session::first_person,
};

/// Where a level has room for a squad.
pub(super) struct Places<'a> {
    level: &'a Level,
    pub(super) faction: &'a Faction,
    /// The indices of the units that give way. Those that are dormant are there only to speak.
    stand_ins: Vec<usize>,
    /// Those of the stand-ins first.
    hexes: Vec<Position>,
}

impl<'a> Places<'a> {
    /// `None` if no person plays in it.
    pub(super) fn of(level: &'a Level) -> Option<Self> {
        let spec = &level.spec;
        let faction = first_person(&spec.factions).filter(|it| it.control == Control::Human)?;
        let zone = spec.deployment.as_ref().map(|zone| spec.hexes(zone));
        let woken: Vec<_> = spec.actions().flat_map(|it| spec.units_woken_by(it)).collect();
        let named = spec.objectives.iter().filter_map(|it| it.goal.unit());
        let named: Vec<_> = named.flat_map(|name| spec.units_named(name)).collect();
        let gives_way = |&index: &usize| {
            let unit = &spec.units[index];
            let is_in_place = match unit.dormant {
                true => !woken.contains(&index),
                false => unit.arrives.is_none() && zone.is_none_or(|it| it.contains(&unit.at)),
            };
            unit.faction == faction.id && is_in_place && !named.contains(&index)
        };
        let stand_ins: Vec<_> = (0..spec.units.len()).filter(gives_way).collect();
        let mut places = Self { level, faction, stand_ins, hexes: Vec::new() };
        let posts = places.on_field().map(|unit| unit.at).collect::<Vec<_>>();
        for at in posts.into_iter().chain(zone.into_iter().flatten().copied()) {
            let is_free = places.guests().all(|unit| !unit.starts_on_field() || unit.at != at);
            if is_free
                && Mover::default().can_stand(&level.board, at)
                && !places.hexes.contains(&at)
            {
                places.hexes.push(at);
            }
        }
        Some(places)
    }

    fn on_field(&self) -> impl Iterator<Item = &'a Placement> {
        self.stand_ins.iter().map(|&index| &self.level.spec.units[index]).filter(|it| !it.dormant)
    }

    /// The units that stay as the level has them, on any side.
    pub(super) fn guests(&self) -> impl Iterator<Item = &'a Placement> {
        let units = self.level.spec.units.iter().enumerate();
        units.filter(|(index, _)| !self.stand_ins.contains(index)).map(|(_, unit)| unit)
    }

    /// How many go, unless the campaign says otherwise.
    pub(super) fn usual(&self) -> usize {
        self.on_field().count()
    }

    /// The most that can.
    pub(super) fn room(&self) -> usize {
        self.hexes.len()
    }

    /// The level with a party in it, first among its units.
    pub(super) fn fill(&self, squad: &Squad, party: &[MemberId]) -> Level {
        let (rules, mut level) = (&*self.level.board.rules, self.level.clone());
        let party: Vec<_> = party.iter().map(|&id| &squad[id]).collect();
        let placed =
            |(member, at): (&&Member, _)| member.placed(self.faction.id.clone(), at, rules);
        let mut units: Vec<_> = party.iter().zip(self.posts(&party)).map(placed).collect();
        units.extend(self.guests().cloned());
        for stand_in in self.stand_ins.iter().map(|&index| &self.level.spec.units[index]) {
            let name = Id::new(&stand_in.name);
            if !name.as_str().is_empty() && units.iter().all(|it| Id::new(&it.name) != name) {
                units.push(self.absentee(stand_in, squad, &mut level.spec));
            }
        }
        level.spec.units = units;
        level
    }

    /// Each member takes the hex of their own stand-in, or else of one that fights as they do.
    fn posts(&self, party: &[&Member]) -> Vec<Position> {
        let (rules, spec) = (&*self.level.board.rules, &self.level.spec);
        let shoots = |kind: &Kind| rules.weapons[kind.weapons[0]].reach().is_shot();
        let likeness = |member: &Member, at: Position| {
            let unit = self.on_field().find(|unit| unit.at == at)?;
            let kind = &rules.kinds[*spec.kinds_of(unit, rules).first()?];
            let is_own = Id::new(&unit.name) == Id::new(&member.name);
            Some((is_own, kind.id == member.kind, shoots(kind) == shoots(member.kind(rules))))
        };
        let hexes = &self.hexes[..self.room().min(self.usual().max(party.len()))];
        let mut pairs: Vec<_> =
            (0..party.len()).flat_map(|member| hexes.iter().map(move |&at| (member, at))).collect();
        pairs.sort_by_cached_key(|&(member, at)| std::cmp::Reverse(likeness(party[member], at)));
        let mut posts = vec![None; party.len()];
        for (member, at) in pairs {
            if posts[member].is_none() && !posts.contains(&Some(at)) {
                posts[member] = Some(at);
            }
        }
        posts.into_iter().flatten().collect()
    }

    /// Triggers may name someone who does not go, so a dormant unit keeps the name. A member in
    /// camp still has their lines. One who is dead or never joined has none.
    fn absentee(&self, stand_in: &Placement, squad: &Squad, spec: &mut LevelSpec) -> Placement {
        let (board, name) = (&self.level.board, stand_in.name.clone());
        let member = squad.named(&name).filter(|member| member.fitness != Fitness::Dead);
        for trigger in spec.triggers.iter_mut().filter(|_| member.is_none()) {
            trigger.then.retain(|action| !action.is_said_by(&name));
        }
        let wakes = |at| {
            spec.actions().any(
                |it| matches!(it, TriggerAction::ArriveIn { zone } if spec.hexes(zone).contains(&at)),
            )
        };
        let mut hexes = board.positions().filter(|&at| Mover::default().can_stand(board, at));
        let at = hexes.find(|&at| !wakes(at)).unwrap_or(self.hexes[0]);
        let kind = member.map(|member| &member.kind).or(stand_in.kind.as_ref());
        let kind = kind.unwrap_or(&squad.members[0].kind).clone();
        Placement { name, dormant: true, ..Placement::new(kind, self.faction.id.clone(), at) }
    }
}

//! What may become of the ground before the target's next turn.
//!
//! The simpler game counts only how many actions the enemies have spent on it. Every change that
//! so many could make is then granted at once, and only where it helps them.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    enemy::Enemy,
    set::Set,
    situation::MOST_ACTIONS,
    terrains::{fates, is_as_open, is_solid, strands},
};
use crate::rules::{
    Battle, Board, Groundwork, Haze, Key, Means, Position, Terrain, Tile, UnitId,
    danger::action::EnemyAction,
};

#[derive(Default)]
pub(super) struct Upheaval {
    /// The enemies that can spend their actions on the ground.
    pub(super) by: Set,
    /// Those whose action on the ground can touch units too.
    pub(super) in_passing: Set,
    /// Those that can put something in the way of sight.
    pub(super) veilers: Set,
    /// More actions than this change nothing more.
    pub(super) depth: u8,
    /// Whether a telegraphed attack changes the ground, at the cost of no action.
    pub(super) is_free: bool,
    pub(super) veils_freely: bool,
    /// The most that a push into something raised deals, if anything can be.
    pub(super) raised_damage: Option<i16>,
    /// The hexes that may stop a push as they are or as they become, with the most that it deals.
    pub(super) stops: BTreeMap<Position, i16>,
    /// The hexes that may give way under a unit.
    pub(super) pitfalls: Vec<Position>,
    /// Whether the ground may change in a way that no one board bounds.
    pub(super) is_unbounded: bool,
    ignitable: Vec<Position>,
    /// Each hex that may become more open, with the actions that it takes and what it becomes.
    openings: Vec<(Position, u8, Key<Terrain>)>,
    /// In this round and in the next, by the number of actions spent.
    boards: [Vec<Arc<Board>>; 2],
}

/// What the enemies and the telegraphs can do to one hex.
#[derive(Default)]
struct Attrition {
    /// Each enemy with the most that it can deal, and whether it can without striking the target.
    blows: Vec<(usize, i16, bool)>,
    /// What telegraphs deal, if any blast is among them.
    free: Option<i16>,
    /// Whether anything can break it while a unit stands on it.
    is_blasted: bool,
}

/// What is known of the units that may change the ground.
pub(super) struct Actors<'a> {
    pub(super) target: UnitId,
    pub(super) enemies: &'a [Enemy],
    /// The hexes of all the enemies' pushes together.
    pub(super) pushes: u32,
    /// The most that statuses can add to an attack.
    pub(super) blessing: i16,
}

impl Upheaval {
    /// `grounds` are the battle as it is, and with the ground of the next round.
    pub(super) fn new(grounds: &[Battle; 2], actors: &Actors) -> Self {
        let (battle, mut upheaval) = (&grounds[0], Self::default());
        let mut attrition = BTreeMap::new();
        for telegraph in battle.telegraphs_before(actors.target) {
            let work = battle.rules().abilities[telegraph.ability].ground;
            upheaval.is_free |= work.is_any();
            upheaval.veils_freely |=
                upheaval.add_work(battle, work, telegraph.hexes.iter().copied());
            for (&at, damage) in telegraph.hexes.iter().zip(work.blast.into_iter().cycle()) {
                let entry: &mut Attrition = attrition.entry(at).or_default();
                (entry.free, entry.is_blasted) =
                    (Some(entry.free.unwrap_or(0).saturating_add(damage)), true);
            }
        }
        for (index, enemy) in actors.enemies.iter().enumerate() {
            for action in &enemy.actions {
                upheaval.add_action(battle, actors, (index, action), &mut attrition);
            }
        }
        for (at, attrition) in attrition {
            upheaval.add_breakage(battle, at, attrition, actors.pushes > 0);
        }
        upheaval.add_burning(grounds);
        upheaval.depth = upheaval.depth.max((upheaval.by != Set::EMPTY).into());
        upheaval.boards = grounds.each_ref().map(|ground| {
            (0..=upheaval.depth).map(|spent| upheaval.opened(battle, ground, spent)).collect()
        });
        upheaval
    }

    /// Notes all but the breaking that may be done on some hexes. Returns whether it can stop sight.
    fn add_work(
        &mut self,
        battle: &Battle,
        work: Groundwork,
        hexes: impl Iterator<Item = Position>,
    ) -> bool {
        let (rules, known) = (battle.rules(), self.ignitable.len());
        let hexes = hexes.take_while(|_| work.ignites);
        self.ignitable.extend(hexes.filter(|&at| battle.board().can_catch_fire(at)));
        if let Some(raised) = work.raises {
            let fates = fates(rules, raised, rules.combat.fire.rounds == 1);
            let mut open = rules.terrains.entries().iter().filter(|terrain| terrain.is_open());
            self.is_unbounded |= !is_solid(&rules.terrains[raised])
                || !open.all(|it| fates.iter().all(|&fate| is_as_open(it, &rules.terrains[fate])));
            let damage = fates.iter().map(|&fate| stopping_damage(battle, fate)).max();
            self.raised_damage = self.raised_damage.max(damage);
        }
        work.smoke > 0 || work.raises.is_some() || self.ignitable.len() > known
    }

    fn add_action(
        &mut self,
        battle: &Battle,
        actors: &Actors,
        (index, action): (usize, &EnemyAction),
        attrition: &mut BTreeMap<Position, Attrition>,
    ) {
        let (board, enemy) = (battle.board(), &actors.enemies[index]);
        let radius = enemy.roam() + enemy.shift + action.span();
        let in_range = || board.within(enemy.start.at, radius);
        let breakables = || in_range().filter(|&at| board.terrain(at).breaks_to.is_some());
        if action.ground.is_any() && self.add_work(battle, action.ground, in_range()) {
            self.by.insert(index);
            self.veilers.insert(index);
        }
        if action.affects_units(battle.rules()) && (action.ground.is_any() || action.may_collide())
        {
            self.in_passing.insert(index);
        }
        let mut strike = |at, damage, is_alone, is_blast| {
            let entry: &mut Attrition = attrition.entry(at).or_default();
            entry.is_blasted |= is_blast;
            match entry.blows.last_mut().filter(|blow| blow.0 == index) {
                Some(blow) => *blow = (index, blow.1.max(damage), blow.2 || is_alone),
                None => entry.blows.push((index, damage, is_alone)),
            }
        };
        if let Some(damage) = action.ground.blast {
            let is_harmed = |&at: &Position| damage > 0 || !board.terrain(at).is_structure();
            breakables().filter(is_harmed).for_each(|at| strike(at, damage, true, true));
        } else if action.may_collide() {
            let may_be_beside = |at, unit| {
                let roam = actors.enemies.iter().find(|it| it.unit == unit).map_or(0, Enemy::roam);
                let is_pushable = unit != actors.target
                    && unit != enemy.unit
                    && action.touches(battle, enemy.unit, unit);
                is_pushable && board.distance(battle.unit(unit).at, at) <= roam + actors.pushes
            };
            for at in breakables() {
                let is_alone = battle
                    .roster()
                    .any(|unit| battle.unit(unit).is_at_hand() && may_be_beside(at, unit));
                strike(at, battle.rules().combat.slam_damage, is_alone, false);
            }
        } else if let Means::Weapon(weapon) = action.means {
            let curses: i16 = battle.statuses_of(enemy.unit).map(|(_, it)| it.attack.min(0)).sum();
            let damage = battle.blow_damage(enemy.unit, weapon) - curses + actors.blessing;
            let structures = board
                .structures()
                .iter()
                .filter(|&&at| board.distance(enemy.start.at, at) <= radius);
            structures.for_each(|&at| strike(at, damage, true, false));
        }
    }

    fn add_breakage(
        &mut self,
        battle: &Battle,
        at: Position,
        mut attrition: Attrition,
        has_pushes: bool,
    ) {
        if battle.board().breaks_to(at).is_none() {
            return;
        }
        let health = battle.structure_health(at).unwrap_or(0);
        attrition.blows.sort_by_key(|blow| -blow.1);
        let totals = attrition.blows.iter().scan(attrition.free.unwrap_or(0), |total, blow| {
            *total = total.saturating_add(blow.1);
            Some(*total)
        });
        let needed = match attrition.free.is_some_and(|damage| damage >= health) {
            true => Some(0),
            false => totals.zip(1..).find(|&(total, _)| total >= health).map(|(_, spent)| spent),
        };
        let Some(needed) = needed.map(|spent: usize| spent.min(MOST_ACTIONS) as u8) else { return };
        let known = (self.openings.len(), self.pitfalls.len(), self.veils_freely);
        self.add_fates(battle, at, needed, attrition.is_blasted);
        if has_pushes || known != (self.openings.len(), self.pitfalls.len(), self.veils_freely) {
            self.depth = self.depth.max(needed);
            self.by = self.by | attrition.blows.iter().filter(|it| it.2).map(|it| it.0).collect();
        }
    }

    /// Fires that go out as the round ends, and those that could be lit and do.
    fn add_burning(&mut self, [battle, next]: &[Battle; 2]) {
        let (board, rules) = (battle.board(), battle.rules());
        let burning = battle.hazed(Haze::Fire).map(|(at, _)| at);
        self.pitfalls
            .extend(burning.filter(|&at| strands(board.terrain(at), next.board().terrain(at))));
        if rules.combat.fire.rounds == 1 {
            for at in self.ignitable.clone() {
                self.add_fates(battle, at, (!self.is_free).into(), true);
                self.ignitable.extend(
                    board.neighbours(at).into_iter().filter(|&it| board.can_catch_fire(it)),
                );
            }
        }
    }

    fn add_fates(&mut self, battle: &Battle, at: Position, needed: u8, may_be_occupied: bool) {
        let (rules, now) = (battle.rules(), battle.board().tile(at).terrain);
        let fates = fates(rules, now, rules.combat.fire.rounds == 1);
        let terrains = || fates.iter().map(|&fate| &rules.terrains[fate]);
        match fates
            .iter()
            .find(|&&it| terrains().all(|other| is_as_open(&rules.terrains[it], other)))
        {
            Some(&best) if best != now => self.openings.push((at, needed, best)),
            Some(_) => {}
            None => self.is_unbounded = true,
        }
        self.veils_freely |= terrains().any(|it| it.obstacle > rules.terrains[now].obstacle);
        if may_be_occupied && terrains().any(|it| strands(&rules.terrains[now], it)) {
            self.pitfalls.push(at);
        }
        let stoppers = fates.iter().filter(|&&fate| rules.terrains[fate].cost.is_none());
        self.stops
            .extend(stoppers.map(|&fate| stopping_damage(battle, fate)).max().map(|it| (at, it)));
    }

    /// The most open that the `ground` of a round can be after some actions.
    fn opened(&self, now: &Battle, ground: &Battle, spent: u8) -> Arc<Board> {
        let (mut board, terrains) = (ground.board.clone(), &ground.rules().terrains);
        if !self.is_altered(spent) {
            return board;
        }
        for &(at, _, terrain) in self.openings.iter().filter(|it| it.1 <= spent) {
            if !is_as_open(ground.board().terrain(at), &terrains[terrain]) {
                let tile = Tile::new(terrain, board.height(at));
                Board::change(&mut board, at, tile);
            }
        }
        // A fire may be put out before it spreads, and smoke may be burnt away.
        let catching = now.catching().into_iter().map(|(at, _)| at);
        for at in catching.chain(self.ignitable.iter().copied()) {
            if board.haze(at).is_some() {
                let tile = Tile { haze: None, ..board.tile(at) };
                Board::change(&mut board, at, tile);
            }
        }
        board
    }

    pub(super) fn is_altered(&self, spent: u8) -> bool {
        spent > 0 || self.is_free
    }

    pub(super) fn board(&self, is_next_round: bool, spent: u8) -> &Arc<Board> {
        &self.boards[usize::from(is_next_round)][usize::from(spent)]
    }

    pub(super) fn may_ignite(&self, at: Position, spent: u8) -> bool {
        self.is_altered(spent) && self.ignitable.contains(&at)
    }
}

/// What a unit takes for being pushed at a terrain that it cannot stand on.
fn stopping_damage(battle: &Battle, terrain: Key<Terrain>) -> i16 {
    match battle.rules().terrains[terrain].plunge_damage {
        0 => battle.rules().combat.slam_damage,
        plunge => plunge,
    }
}

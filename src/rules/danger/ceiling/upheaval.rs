//! What may become of the ground before the target's next turn.
//!
//! The simpler game notes only which enemies have spent their actions on it. Every change that
//! those could make is then granted at once, and only where it helps them.

use std::{cell::RefCell, sync::Arc};

use bevy::platform::collections::HashMap;

use super::{
    attrition::{Actors, Attrition, attrition},
    set::Set,
    terrains::{fates, is_as_open, is_solid, strands},
    toil::{Chore, Toil},
    veil::{Veil, veil_height},
};
use crate::rules::{Battle, Board, Groundwork, HAZE_HEIGHT, Haze, Key, Position, Terrain, Tile};

#[derive(Default)]
pub(super) struct Upheaval {
    /// What each enemy can do to the ground by spending its action on that.
    pub(super) chores: Vec<Chore>,
    /// The enemies whose action on the ground can touch units too.
    pub(super) in_passing: Set,
    pub(super) veils: Vec<Veil>,
    /// The enemies that have one action which is both a chore and a veil.
    pub(super) digs_and_veils: Set,
    /// More than this changes nothing more.
    pub(super) utmost: Toil,
    /// Whether a telegraphed attack changes the ground, at the cost of no action.
    pub(super) is_free: bool,
    pub(super) veils_freely: bool,
    /// The most that a push into something raised deals, if anything can be.
    pub(super) raised_damage: Option<i16>,
    /// The hexes that may give way under a unit.
    pub(super) pitfalls: Vec<Position>,
    /// Whether the ground may change in a way that no one board bounds.
    pub(super) is_unbounded: bool,
    ignitable: Vec<Position>,
    breakages: Vec<Breakage>,
    /// In this round and in the next, before any action is spent.
    grounds: Vec<Arc<Board>>,
    /// By whether it is the next round, and by what is broken.
    boards: RefCell<HashMap<(bool, Set), Arc<Board>>>,
}

/// A hex that may be broken or burnt down.
struct Breakage {
    at: Position,
    health: i16,
    attrition: Attrition,
    /// Whether it takes no action, or there are too many to tell apart.
    is_free: bool,
    /// The most open terrain that it may become, if that is any more open.
    opening: Option<Key<Terrain>>,
    /// The most that a push deals if the hex stops it, as it is or as it becomes.
    stop: Option<i16>,
}

impl Upheaval {
    /// `grounds` are the battle as it is, and with the ground of the next round.
    pub(super) fn new(grounds: &[Battle; 2], actors: &Actors) -> Self {
        let (battle, chores) = (&grounds[0], vec![Chore::NONE; actors.enemies.len()]);
        let mut upheaval = Self { chores, ..Self::default() };
        for telegraph in battle.telegraphs_before(actors.target) {
            let work = battle.rules().abilities[telegraph.ability].ground;
            let hexes = || telegraph.hexes.iter().copied();
            upheaval.is_free |= work.is_any();
            upheaval.add_work(battle, work, hexes());
            upheaval.veils_freely |= veil_height(battle, work, hexes()).is_some();
        }
        for (index, enemy) in actors.enemies.iter().enumerate() {
            for slot in 0..enemy.actions.len() {
                upheaval.add_action(battle, actors, index, slot);
            }
        }
        for (at, attrition) in attrition(battle, actors) {
            let health = battle.structure_health(at).unwrap_or(0);
            upheaval.add_breakage(battle, (at, health), attrition, actors.pushes > 0);
        }
        upheaval.add_burning(grounds);
        let broken = upheaval.broken_by(Set::ALL);
        upheaval.utmost = Toil { broken, lighters: Set::ALL, raisers: Set::ALL };
        upheaval.grounds = grounds.iter().map(|ground| upheaval.aired(battle, ground)).collect();
        upheaval
    }

    /// Notes all but the breaking that may be done on some hexes, and returns it.
    fn add_work(
        &mut self,
        battle: &Battle,
        work: Groundwork,
        hexes: impl Iterator<Item = Position>,
    ) -> Chore {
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
        let ignites = self.ignitable.len() > known;
        Chore::of(rules, Groundwork { blast: None, ignites, ..work })
    }

    fn add_action(&mut self, battle: &Battle, actors: &Actors, index: usize, slot: usize) {
        let enemy = &actors.enemies[index];
        let action = &enemy.actions[slot];
        let radius = enemy.radius_of(action);
        let in_range = || battle.board().within(enemy.start.at, radius);
        let chore = self.add_work(battle, action.ground, in_range());
        self.chores[index] = self.chores[index].or(chore);
        if let Some(height) = veil_height(battle, action.ground, in_range()) {
            self.veils.push(Veil { by: index, action: slot, height });
            if Chore::of(battle.rules(), action.ground) != Chore::NONE {
                self.digs_and_veils.insert(index);
            }
        }
        if action.affects_units(battle.rules()) && (action.ground.is_any() || action.may_collide())
        {
            self.in_passing.insert(index);
        }
    }

    /// Fires that go out as the round ends, and those that could be lit and do.
    fn add_burning(&mut self, [battle, next]: &[Battle; 2]) {
        let (board, rules) = (battle.board(), battle.rules());
        let burning = battle.hazed(Haze::Fire).map(|(at, _)| at);
        self.pitfalls
            .extend(burning.filter(|&at| strands(board.terrain(at), next.board().terrain(at))));
        if rules.combat.fire.rounds == 1 {
            let lighters = self.chores.iter().enumerate().filter(|it| it.1.lights);
            let blows = lighters.map(|(enemy, _)| (enemy, 0)).collect();
            let free = self.is_free.then_some(0);
            let fire = Attrition { blows, diggers: Set::EMPTY, free, is_blasted: true };
            for at in self.ignitable.clone() {
                self.add_breakage(battle, (at, 0), fire.clone(), true);
                self.ignitable.extend(
                    board.neighbours(at).into_iter().filter(|&it| board.can_catch_fire(it)),
                );
            }
        }
    }

    fn add_breakage(
        &mut self,
        battle: &Battle,
        (at, health): (Position, i16),
        attrition: Attrition,
        has_pushes: bool,
    ) {
        if !attrition.breaks(health, Set::ALL) {
            return;
        }
        let (rules, now) = (battle.rules(), battle.board().tile(at).terrain);
        let fates = fates(rules, now, rules.combat.fire.rounds == 1);
        let terrains = || fates.iter().map(|&fate| &rules.terrains[fate]);
        let is_best = |&it: &Key<_>| terrains().all(|other| is_as_open(&rules.terrains[it], other));
        let best = fates.iter().copied().find(is_best);
        self.is_unbounded |= best.is_none();
        self.veils_freely |= terrains().any(|it| it.obstacle > rules.terrains[now].obstacle);
        if attrition.is_blasted && terrains().any(|it| strands(&rules.terrains[now], it)) {
            self.pitfalls.push(at);
        }
        let stoppers = fates.iter().filter(|&&fate| rules.terrains[fate].cost.is_none());
        let stop = stoppers.map(|&fate| stopping_damage(battle, fate)).max();
        let opening = best.filter(|&best| best != now);
        if opening.is_some() || has_pushes && stop.is_some() {
            attrition.diggers.iter().for_each(|enemy| self.chores[enemy].digs = true);
            let is_free = attrition.breaks(health, Set::EMPTY) || self.breakages.len() >= Set::ROOM;
            self.breakages.push(Breakage { at, health, attrition, is_free, opening, stop });
        }
    }

    /// A round's `ground` without the haze that may be gone: a fire may be put out before it
    /// spreads, and smoke may be burnt away.
    fn aired(&self, now: &Battle, ground: &Battle) -> Arc<Board> {
        let (mut board, may_change) = (ground.board.clone(), self.is_free || self.has_chores());
        let catching = now.catching().into_iter().map(|(at, _)| at);
        for at in catching.chain(self.ignitable.iter().copied()).filter(|_| may_change) {
            let terrain = board.terrain(at);
            if board.haze(at).is_some() && (terrain.obstacle < HAZE_HEIGHT || !terrain.cover) {
                let tile = Tile { haze: None, ..board.tile(at) };
                Board::change(&mut board, at, tile);
            }
        }
        board
    }

    /// What some enemies can break with an action each, that is not broken for nothing.
    pub(super) fn broken_by(&self, diggers: Set) -> Set {
        let breaks = |it: &Breakage| !it.is_free && it.attrition.breaks(it.health, diggers);
        self.breakages.iter().enumerate().filter(|it| breaks(it.1)).map(|it| it.0).collect()
    }

    /// Whether an enemy's action could count toward a breakage that is not among the `broken`.
    pub(super) fn wears_any(&self, enemy: usize, broken: Set) -> bool {
        let mut left = (self.utmost.broken - broken).iter().map(|place| &self.breakages[place]);
        left.any(|it| it.attrition.blows.iter().any(|blow| blow.0 == enemy))
    }

    fn broken(&self, toil: Toil) -> impl Iterator<Item = &Breakage> {
        let all = self.breakages.iter().enumerate();
        all.filter(move |(place, it)| it.is_free || toil.broken.contains(*place)).map(|it| it.1)
    }

    /// The most open that the ground of a round can be.
    pub(super) fn board(&self, is_next_round: bool, toil: Toil) -> Arc<Board> {
        let open = || {
            let mut board = self.grounds[usize::from(is_next_round)].clone();
            for (at, terrain) in self.broken(toil).filter_map(|it| Some((it.at, it.opening?))) {
                if !is_as_open(board.terrain(at), &board.rules.terrains[terrain]) {
                    let tile = Tile::new(terrain, board.height(at));
                    Board::change(&mut board, at, tile);
                }
            }
            board
        };
        self.boards.borrow_mut().entry((is_next_round, toil.broken)).or_insert_with(open).clone()
    }

    /// Whether the terrain of a hex may change, so that a unit could stand there.
    pub(super) fn may_open(&self, at: Position) -> bool {
        let [now, next] = [&self.grounds[0], &self.grounds[1]];
        self.breakages.iter().any(|it| it.at == at)
            || now.contains(at) && now.tile(at).terrain != next.tile(at).terrain
    }

    pub(super) fn has_chores(&self) -> bool {
        self.chores.iter().any(|&chore| chore != Chore::NONE)
    }

    pub(super) fn is_altered(&self, toil: Toil) -> bool {
        toil != Toil::NONE || self.is_free
    }

    /// Going by distance alone.
    pub(super) fn is_ignitable(&self, at: Position) -> bool {
        self.ignitable.contains(&at)
    }

    /// The most that a push deals if a hex stops it that the board, with what is broken, lets it enter.
    pub(super) fn stop(&self, at: Position, toil: Toil) -> Option<i16> {
        self.broken(toil).filter(|it| it.at == at).filter_map(|it| it.stop).max()
    }
}

/// What a unit takes for being pushed at a terrain that it cannot stand on.
fn stopping_damage(battle: &Battle, terrain: Key<Terrain>) -> i16 {
    match battle.rules().terrains[terrain].plunge_damage {
        0 => battle.rules().combat.slam_damage,
        plunge => plunge,
    }
}

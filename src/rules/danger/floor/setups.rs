//! The cues that roll no dice: an enemy spends its action on the blows of its friends.

use smallvec::SmallVec;

use super::{
    moves::detour,
    plan::{AttackPlan, LaterBlow},
};
use crate::rules::{
    Affects, HAZE_HEIGHT, Means, Position, Route, Status, UnitAt, UnitId,
    danger::{action::EnemyAction, work::Work},
    events::Execution,
};

impl AttackPlan<'_> {
    pub(super) fn bless(&mut self, unit: UnitId, work: &mut Work) -> Option<()> {
        let (battle, board) = (&self.battle, self.battle.board());
        let strengthens = |it: &Status| it.accuracy > 0 || it.attack > 0;
        let blesses = |action: &EnemyAction| {
            let mut statuses = action.statuses(battle.rules()).iter();
            (action.affects == Affects::Friends && !action.is_attack)
                && action.span() > 0
                && statuses.any(|it| strengthens(&battle.rules().statuses[it.0]))
        };
        let Some(action) = battle.actions(unit, true).into_iter().find(blesses) else {
            return Some(());
        };
        let friends: Vec<_> = self.later_blows().map(|it| battle.unit(it.unit).at).collect();
        let takers = |aim| {
            let is_touched =
                |&at: &Position| board.distance(aim, at) <= action.area && board.sees(aim, at);
            friends.iter().copied().filter(is_touched).count() as f64
        };
        let aims = self.aims(unit, action, work, takers)?;
        self.act_at_best(unit, action, aims, work)
    }

    pub(super) fn veil(&mut self, unit: UnitId, work: &mut Work) -> Option<()> {
        let (battle, board) = (&self.battle, self.battle.board());
        let height = |action: &EnemyAction| match action.ground.raises {
            _ if action.ground.smoke > 0 => Some(HAZE_HEIGHT),
            raised => raised.map(|key| battle.rules().terrains[key].obstacle),
        };
        let veils =
            battle.actions(unit, true).into_iter().filter_map(|it| Some((it, height(&it)?)));
        let Some((action, height)) = veils.max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return Some(());
        };
        let target = battle.stand(self.target);
        let mut friends = SmallVec::<[_; 6]>::new();
        for blow in self.later_blows() {
            let at = battle.unit(blow.unit).at;
            let is_seen =
                !battle.is_in_turn(blow.unit) && self.ground_for(blow.unit).can_see(target, at);
            friends.push((is_seen.then_some(at), self.firing_places(blow, work)?));
        }
        let merit = |aim| {
            let veil = |at| if board.distance(aim, at) <= action.area { height } else { 0.0 };
            let sees = |at| board.sees_over(target.at, at, veil);
            let hides = |start: Option<Position>| start.is_some_and(|at| sees(at) == Some(false));
            if !friends.iter().any(|it| hides(it.0)) {
                return 0.0;
            }
            let gain = |(start, places): &(Option<Position>, Option<Vec<Position>>)| {
                let gain = f64::from(hides(*start));
                let Some(places) = places else { return gain };
                let is_afar = |at: &&Position| board.distance(**at, target.at) > 1;
                let has_shot = places.iter().filter(is_afar).any(|&at| sees(at) == Some(true));
                let cover = if veil(target.at) > 0.0 { 0.2 } else { 0.0 };
                if has_shot { gain - cover } else { -0.5 }
            };
            friends.iter().map(gain).sum::<f64>()
                + 1.0
                + f64::from(board.distance(aim, target.at)) / 1e3
        };
        let aims = self.aims(unit, action, work, merit)?;
        work.spend(10 * aims.len() * friends.len())?;
        self.act_at_best(unit, action, aims, work)
    }

    /// The hexes that a later shot could come from. Nothing, if it is no shot.
    fn firing_places(&self, blow: LaterBlow, work: &mut Work) -> Option<Option<Vec<Position>>> {
        let (battle, board, unit) = (&self.battle, self.battle.board(), blow.unit);
        let Some(action) = self.action_of(blow).filter(|it| it.range.is_shot()) else {
            return Some(None);
        };
        let points = battle.leash_in_force(unit, battle.round).points(battle.next_points(unit));
        let reach = battle.reach_from(unit, battle.unit(unit).at, points);
        work.spend(6 * reach.iter().count())?;
        let places = reach.iter().map(|it| it.0).chain([blow.from]);
        Some(Some(
            places.filter(|&at| action.carries(board, at, battle.unit(self.target).at)).collect(),
        ))
    }

    fn action_of(&self, blow: LaterBlow) -> Option<EnemyAction> {
        let actions = self.battle.actions(blow.unit, self.battle.is_in_turn(blow.unit));
        actions.into_iter().find(|action| action.means == blow.means)
    }

    /// Raises something where a later push is to end, or else breaks what is most in the way.
    pub(super) fn dig(&mut self, unit: UnitId, work: &mut Work) -> Option<()> {
        let (battle, board) = (&self.battle, self.battle.board());
        let (actions, at) = (battle.actions(unit, true), battle.unit(self.target).at);
        let backstop = self.later_blows().find_map(|blow| {
            let path = self.action_of(blow)?.shift?.path(board, blow.from, at);
            let next = path.iter().position(|&hex| hex == blow.to).map_or(0, |place| place + 1);
            path.get(next).copied().filter(|&hex| board.has_hex(hex) && battle.can_raise(hex))
        });
        let raiser = actions.iter().find(|action| action.ground.raises.is_some());
        if let Some((&action, hex)) = raiser.zip(backstop) {
            self.act_at_best(unit, action, vec![(1.0, hex)], work)?;
        }
        for action in actions {
            let (battle, board) = (&self.battle, self.battle.board());
            let damage = match action.means {
                _ if self.spent.contains(&unit) => break,
                Means::Weapon(weapon) => battle.blow_damage(unit, weapon),
                _ => action.ground.blast.unwrap_or(-1),
            };
            let breaks = |aim| match battle.structure_health(aim) {
                _ if damage < 0 || battle.is_occupied(aim) || board.terrain(aim).cost.is_some() => {
                    false
                }
                Some(_) => damage > 0,
                None => action.ground.blast.is_some() && board.breaks_to(aim).is_some(),
            };
            let merit = |aim| match breaks(aim) {
                true => {
                    4.0 - f64::from(self.detour_by(aim))
                        - f64::from(battle.structure_health(aim).unwrap_or(0)) / 1e3
                }
                false => 0.0,
            };
            let aims = self.aims(unit, action, work, merit)?;
            self.act_at_best(unit, action, aims, work)?;
        }
        Some(())
    }

    /// How far a hex lies from the way of any later blow: to its hex, and from there to the target.
    fn detour_by(&self, hex: Position) -> u32 {
        let (battle, board) = (&self.battle, self.battle.board());
        let by = |from, to| detour(board, from, hex, to);
        let least = |blow: LaterBlow| {
            by(battle.unit(blow.unit).at, blow.from).min(by(blow.from, battle.unit(self.target).at))
        };
        self.later_blows().map(least).min().unwrap_or(u32::from(u8::MAX))
    }

    /// Changes places with a friend so that it can get to a hex, from out of sight if it can.
    pub(super) fn swap(
        &mut self,
        unit: UnitId,
        friend: UnitId,
        goal: Position,
        work: &mut Work,
    ) -> Option<()> {
        let (battle, board) = (&self.battle, self.battle.board());
        let action = battle.actions(unit, true).into_iter().find(|it| it.is_plain_swap);
        let is_free = battle.leash_in_force(unit, battle.round).is_free();
        let Some(action) = action.filter(|_| is_free && battle.unit(friend).is_on_field()) else {
            return Some(());
        };
        let (has_started, mover) = (battle.is_in_turn(friend), battle.profile(friend).mover);
        let points =
            if has_started { battle.unit(friend).points } else { battle.next_points(friend) };
        let points = battle.leash_in_force(friend, battle.round).points(points);
        let pickups = match battle.commandable().any(|it| it == friend) {
            true => self.places(friend, work)?,
            false => vec![(battle.unit(friend).at, 0)],
        };
        let is_taken = |at| battle.bars(friend, at) && at != battle.unit(unit).at;
        let (ground, mut best) = (self.ground_for(friend), None);
        for (drop, _) in self.places(unit, work)? {
            work.spend(1 + pickups.len() / 4)?;
            let fits = |&&(at, _): &&(Position, u8)| {
                let [user, other] = [UnitAt { unit, at: drop }, UnitAt { unit: friend, at }];
                at != drop
                    && action.carries(board, drop, at)
                    && action.push_on(battle, user, other).to == drop
            };
            let Some(&(pickup, cost)) = pickups.iter().filter(fits).min_by_key(|it| it.1) else {
                continue;
            };
            let mut short =
                (u32::from(cost) + board.distance(drop, goal)).saturating_sub(points.into());
            if short == 0 {
                work.spend(60)?;
                let route = Route::cheapest(board, mover, drop, goal, is_taken);
                short = route
                    .map_or(9, |it| (u32::from(cost) + it.cost()).saturating_sub(points.into()));
            } else {
                short += 9;
            }
            let is_seen = has_started || ground.can_see(battle.stand(self.target), drop);
            let rank = (short, is_seen, board.distance(drop, goal), drop, pickup);
            best = Some(best.map_or(rank, |best| rank.min(best)));
        }
        std::mem::drop(ground);
        let Some((.., drop, pickup)) = best else { return Some(()) };
        self.walk_to_best(unit, vec![(1.0, drop)], work)?;
        if self.battle.unit(friend).at != pickup {
            self.walk_to_best(friend, vec![(1.0, pickup)], work)?;
        }
        self.tally.relied_on.push(friend);
        self.act(unit, action, pickup, work)
    }

    /// The hexes that an action may get in range of, and that have any merit. The best come first.
    fn aims(
        &self,
        unit: UnitId,
        action: EnemyAction,
        work: &mut Work,
        merit: impl Fn(Position) -> f64,
    ) -> Option<Vec<(f64, Position)>> {
        let (board, state) = (self.battle.board(), self.battle.unit(unit));
        let points = self.battle.leash_in_force(unit, self.battle.round).points(state.points);
        let radius = u32::from(points) + action.range.hexes();
        let at = self.battle.unit(self.target).at;
        let starts = self.later_blows().map(|blow| self.battle.unit(blow.unit).at);
        // What lies far from every friend's way to the target can do nothing for it.
        let is_near = |&aim: &Position| {
            let is_beside = |start| detour(board, start, aim, at) <= 2 * action.area + 2;
            board.has_hex(aim) && starts.clone().any(is_beside)
        };
        work.spend(3 * (radius as usize + 1).pow(2))?;
        let aims = board.within(state.at, radius).filter(is_near).map(|aim| (merit(aim), aim));
        let mut aims: Vec<_> = aims.filter(|aim| aim.0 > 0.0).collect();
        aims.sort_by(|a, b| b.0.total_cmp(&a.0));
        Some(aims)
    }

    /// Walks within range of the first aim that it can, and acts there.
    fn act_at_best(
        &mut self,
        unit: UnitId,
        action: EnemyAction,
        aims: Vec<(f64, Position)>,
        work: &mut Work,
    ) -> Option<()> {
        let places = if aims.is_empty() { Vec::new() } else { self.places(unit, work)? };
        let board = self.battle.board();
        for (_, aim) in aims {
            work.spend(places.len() / 2)?;
            let is_in_range = |at| {
                board.is_in_range(action.range, at, aim)
                    && (at != aim || action.ground.raises.is_none())
            };
            let stands = places.iter().filter(|place| is_in_range(place.0));
            let stands: Vec<_> =
                stands.map(|&(at, cost)| (1.0 - f64::from(cost) / 1e6, at)).collect();
            if !stands.is_empty() {
                self.walk_to_best(unit, stands, work)?;
                return self.act(unit, action, aim, work);
            }
        }
        Some(())
    }

    fn act(
        &mut self,
        unit: UnitId,
        action: EnemyAction,
        aim: Position,
        work: &mut Work,
    ) -> Option<()> {
        work.spend(100 + 2 * self.battle.initiative.len())?;
        self.battle.outcome.is_none().then_some(())?;
        match action.means {
            Means::Ability(key) => {
                let impacts = self.battle.impacts(self.battle.stand(unit), key, aim).ok()?;
                impacts.iter().all(|it| it.target != self.target).then_some(())?;
                self.land(unit, key, aim, None)?;
            }
            Means::Weapon(weapon) | Means::Reaction(weapon) => {
                let battle = &mut self.battle;
                battle.board().check_range(action.range, battle.unit(unit).at, aim).ok()?;
                battle.is_bare_structure(aim).then_some(())?;
                let effects = battle.battering(aim, battle.blow_damage(unit, weapon));
                let effects = effects.map(|effect| (aim, effect)).collect();
                Execution::new(battle, &mut Vec::new()).work_ground(effects, Some(unit), 0);
            }
        }
        self.spend_action(unit);
        self.tally.relied_on.push(unit);
        self.make_way(unit, work)
    }
}

//! Lands an ability: on each unit that it touches, then on the ground, then on its user.

use crate::rules::{
    Ability, Cure, EventKind, Harm, Impact, Impacts, Key, Manner, Means, Position, Push, Shift,
    UnitId, events::Execution,
};

impl Execution<'_> {
    pub(in crate::rules) fn use_ability(
        &mut self,
        unit: UnitId,
        ability: Key<Ability>,
        at: Position,
        impacts: Impacts,
    ) {
        self.emit(EventKind::Used { unit, ability, at });
        let &Ability { area, leaps, dash, telegraphed, ground, .. } =
            &self.battle.rules().abilities[ability];
        if telegraphed {
            let hexes = self.battle.board().area_round(at, area).collect();
            return self.emit(EventKind::Telegraphed { unit, ability, at, hexes });
        }
        let effects = self.battle.groundwork(ability, at);
        impacts.into_iter().for_each(|impact| self.affect(unit, ability, impact));
        self.work_ground(effects, None, ground.smoke);
        if leaps {
            let from = self.battle.unit(unit).at;
            self.emit(EventKind::Pushed { unit, from, to: at, manner: Manner::Leapt });
            self.scorch(unit);
        }
        if dash > 0 && self.battle.unit(unit).is_on_field() {
            self.emit(EventKind::Dashed { unit, points: dash });
        }
    }

    pub(in crate::rules) fn land_telegraph(&mut self, unit: UnitId) {
        let Some(telegraph) = self.battle.telegraph_of(unit) else { return };
        let (ability, at) = (telegraph.ability, telegraph.at);
        let ground = self.battle.rules().abilities[ability].ground;
        let effects = self.battle.ground_effects(ground, telegraph.hexes.iter().copied());
        let impacts = self.battle.impacts_of(telegraph);
        self.emit(EventKind::TelegraphLanded { unit, ability, at });
        impacts.into_iter().for_each(|impact| self.affect(unit, ability, impact));
        self.work_ground(effects, None, ground.smoke);
    }

    fn affect(&mut self, user: UnitId, key: Key<Ability>, impact: Impact) {
        let unit = impact.target;
        let means = Means::Ability(key);
        let landed = (impact.terms).is_none_or(|terms| self.strike(user, unit, means, terms));
        if let Some(push) = impact.push.filter(|_| landed && self.battle.unit(unit).is_on_field()) {
            self.displace(user, unit, self.battle.rules().abilities[key].shift, push);
        }
        if !landed || !self.battle.unit(unit).is_on_field() {
            return;
        }
        let ability = &self.battle.rules().abilities[key];
        let statuses = ability.statuses.clone();
        if let (Some(span), Some(capped)) = (ability.heal, impact.heal) {
            let roll = self.roll(span);
            let amount = roll.unwrap_or(span.mean()).min(capped.1);
            self.emit(EventKind::Healed { unit, amount, cure: Cure::Ability { roll } });
        }
        for (status, turns) in statuses {
            self.emit(EventKind::StatusGained { unit, status, turns });
            if self.battle.rules().statuses[status].interrupts {
                self.interrupt(unit);
            }
        }
    }

    /// Without a `shift`, the unit's own hex is giving way.
    pub(super) fn displace(
        &mut self,
        user: UnitId,
        unit: UnitId,
        shift: Option<Shift>,
        push: Push,
    ) {
        let (from, dents) = (self.battle.unit(unit).at, self.battle.slam_effects(&push));
        let moved = |manner| EventKind::Pushed { unit, from, to: push.to, manner };
        if push.to != from {
            self.emit(match shift {
                Some(Shift::Push(_)) => moved(Manner::Pushed),
                Some(Shift::Pull(_)) => moved(Manner::Pulled),
                Some(Shift::Swap) => EventKind::Swapped { unit: user, other: unit },
                None => moved(Manner::Scrambled),
            });
        }
        self.interrupt(unit);
        if let Some((harm, damage)) = push.harm {
            self.hurt(unit, damage, harm);
        }
        if push.burn > 0 {
            self.hurt(unit, push.burn, Harm::Fire);
        }
        if let Some((other, damage)) = push.collision() {
            self.provoke(user, other);
            self.hurt(other, damage, Harm::Collision(unit));
        }
        if shift == Some(Shift::Swap) {
            self.scorch(user);
        }
        self.work_ground(dents, None, 0);
    }
}

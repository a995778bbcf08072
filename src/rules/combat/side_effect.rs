//! What an ability does besides its attack's damage, each with its own chance.

use crate::rules::{
    Ability, Battle, FactionId, GroundEffect, Harm, Impact, Key, Position, Shift, Span, Status,
    UnitId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SideEffect {
    Heal(Span),
    /// The target is pushed to this hex.
    Push(Position),
    Pull(Position),
    /// The target changes places with the user, who is on this hex.
    Swap(Position),
    /// The target's hex gives way, and it scrambles to this one.
    Scramble(Position),
    /// The target's telegraphed attack is spoiled.
    Spoils(Key<Ability>),
    /// What the target is slammed into takes damage, or breaks.
    Ground(Position, GroundEffect),
    /// The push is stopped at once by the board's edge, and does nothing.
    Edge,
    /// What ends the push, and the damage that it does to the target.
    Harm(Harm, i16),
    /// The unit that is run into.
    Bystander {
        unit: UnitId,
        damage: i16,
        dies: bool,
    },
    /// With the number of turns that it lasts.
    Status(Key<Status>, u8),
    /// A neutral faction turns on the user's team.
    Provocation(FactionId),
}

impl Impact {
    /// Those that can happen, in the order that they would. A push needs a hit that the target
    /// lives through, and a status needs it to live through the push too.
    pub(crate) fn side_effects(
        &self,
        battle: &Battle,
        user: UnitId,
        ability: &Ability,
    ) -> Vec<(SideEffect, f64)> {
        let target = battle.unit(self.target);
        let wounds = |follow_up: i16| {
            self.terms
                .as_ref()
                .map_or(1.0, |terms| terms.chance_to_spare(target.health - follow_up))
        };
        let provocation = |unit| battle.provoked_by(user, unit).map(SideEffect::Provocation);
        // Even a miss provokes.
        let provoked = provocation(self.target).filter(|_| self.terms.is_some());
        let mut effects = Vec::from_iter(provoked.map(|effect| (effect, 1.0)));
        if let Some(push) = self.push {
            let bystander = push.collision().map(|(unit, damage)| SideEffect::Bystander {
                unit,
                damage,
                dies: damage >= battle.unit(unit).health,
            });
            let moved = match ability.shift {
                Some(Shift::Push(_)) => SideEffect::Push,
                Some(Shift::Pull(_)) => SideEffect::Pull,
                Some(Shift::Swap) => SideEffect::Swap,
                None => SideEffect::Scramble,
            };
            let is_stopped = push.to == target.at && push.harm.is_none();
            let of_push = [
                (push.to != target.at).then(|| moved(push.to)),
                (is_stopped && matches!(ability.shift, Some(Shift::Push(_))))
                    .then_some(SideEffect::Edge),
                push.harm.map(|(harm, damage)| SideEffect::Harm(harm, damage)),
                (push.burn > 0).then_some(SideEffect::Harm(Harm::Fire, push.burn)),
                push.bystander().and_then(provocation).filter(|&it| Some(it) != provoked),
                bystander,
            ];
            let dents =
                battle.slam_effects(&push).into_iter().map(|(at, it)| SideEffect::Ground(at, it));
            effects.extend(
                of_push.into_iter().flatten().chain(dents).map(|effect| (effect, wounds(0))),
            );
        }
        let interrupts = self.push.is_some()
            || ability.statuses.iter().any(|&(key, _)| battle.rules().statuses[key].interrupts);
        if let Some(telegraph) = battle.telegraph_of(self.target).filter(|_| interrupts) {
            let hit = self.terms.as_ref().map_or(1.0, |terms| terms.chance_to_spare(i16::MAX));
            effects.push((SideEffect::Spoils(telegraph.ability), hit));
        }
        let lives = wounds(self.push_damage());
        let statuses = ability.statuses.iter().map(|&(key, turns)| SideEffect::Status(key, turns));
        let lasting = self.heal.map(SideEffect::Heal).into_iter().chain(statuses);
        effects.extend(lasting.map(|effect| (effect, lives)));
        effects.retain(|&(_, chance)| chance > 0.0);
        effects
    }
}

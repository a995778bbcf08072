//! What an ability does besides its attack's damage, each with its own chance.

use crate::rules::{Ability, Battle, FactionId, Harm, Impact, Key, Position, Span, Status, UnitId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SideEffect {
    Heal(Span),
    /// The target is pushed to this hex.
    Push(Position),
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
            let bystander = push.bystander().map(|unit| {
                let damage = push.damage();
                SideEffect::Bystander { unit, damage, dies: damage >= battle.unit(unit).health }
            });
            let of_push = [
                (push.to != target.at).then_some(SideEffect::Push(push.to)),
                (push.to == target.at && push.harm.is_none()).then_some(SideEffect::Edge),
                push.harm.map(|(harm, damage)| SideEffect::Harm(harm, damage)),
                push.bystander().and_then(provocation).filter(|&it| Some(it) != provoked),
                bystander,
            ];
            effects.extend(of_push.into_iter().flatten().map(|effect| (effect, wounds(0))));
        }
        let lives = wounds(self.push.map_or(0, |push| push.damage()));
        let statuses = ability.statuses.iter().map(|&(key, turns)| SideEffect::Status(key, turns));
        let lasting = self.heal.map(SideEffect::Heal).into_iter().chain(statuses);
        effects.extend(lasting.map(|effect| (effect, lives)));
        effects.retain(|&(_, chance)| chance > 0.0);
        effects
    }
}

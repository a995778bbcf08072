//! All that the enemies could usefully do next.

use smallvec::SmallVec;

use super::{Assault, state::AssaultState};
use crate::rules::danger::{
    ceiling::{set::Set, situation::Blow},
    script::Task,
};

pub(super) enum Choice<'a> {
    /// With the swappers that it relies on.
    Blow(&'a Blow, Set),
    /// An enemy's action that deals the target nothing, if it is any, and what it leads to.
    Other(usize, Option<Task>, AssaultState),
    /// An enemy's action at a body, and how things stand but for what becomes of that.
    Breach(usize, usize, AssaultState),
}

impl Assault<'_> {
    pub(super) fn choices<'b>(
        &self,
        state: AssaultState,
        blows: &'b [Blow],
    ) -> SmallVec<[Choice<'b>; 16]> {
        let (opposition, mut choices) = (self.opposition, SmallVec::new());
        let (mut settled, mut wanted, mut strikers) = (None, Set::EMPTY, Set::EMPTY);
        for blow in blows.iter().filter(|blow| !state.done.contains(blow.effect.enemy)) {
            let enemy = &opposition.enemies[blow.effect.enemy];
            strikers.insert(blow.effect.enemy);
            // A likelier blow of the same effect has been tried, and it held no hex.
            if settled == Some(blow.effect)
                || blow.side.meets(state.taken)
                || blow.is_perilous && state.doomed.contains(blow.effect.enemy)
            {
                continue;
            }
            let free = enemy.swappers - state.busy - state.swappers;
            let mut is_met = true;
            for swappers in blow.effect.swapped.costs(free) {
                if blow.needs.is_met(state.done | enemy.follows | swappers, state.busy) {
                    choices.push(Choice::Blow(blow, swappers));
                } else {
                    (wanted, is_met) = (wanted | blow.needs.enemies(), false);
                }
            }
            settled = (is_met && !blow.stays).then_some(blow.effect);
        }
        // Once the target or the way has changed, an enemy that has no blow here may have one.
        let may_change = state.clearing.left() != Set::EMPTY
            || opposition.pushes > 0
            || state.situation.toil != self.utmost;
        let strikers = if may_change { Set::ALL } else { strikers };
        for (index, _) in opposition.nearest().filter(|it| !state.done.contains(it.0)) {
            self.add_others(state, index, [strikers, wanted], &mut choices);
        }
        choices
    }

    /// Adds what an enemy can do for the `strikers`, who may want it to have had its turn.
    fn add_others(
        &self,
        state: AssaultState,
        index: usize,
        [strikers, wanted]: [Set; 2],
        choices: &mut SmallVec<[Choice; 16]>,
    ) {
        let (opposition, upheaval) = (self.opposition, &self.opposition.upheaval);
        let (enemy, is_in_passing) =
            (&opposition.enemies[index], upheaval.in_passing.contains(index));
        let mut add = |task, next| choices.push(Choice::Other(index, task, next));
        let dig = |state| self.after_chore(state, index, upheaval.chores[index]);
        let is_veiler = upheaval.veils.iter().any(|veil| veil.by == index);
        let veil = |state| if is_veiler { self.after_veil(state, index) } else { state };
        let (turned, acted) = (self.after_turn(state, index), self.after_action(state, index));
        let mut passed = if is_in_passing { veil(dig(turned)) } else { turned };
        let is_near = opposition.distance(enemy.start.at, state.situation.at)
            <= enemy.radius() + enemy.drift() + 1;
        passed.taken = if enemy.disturbs && is_near { Set::EMPTY } else { passed.taken };
        if passed.taken != state.taken || wanted.contains(index) {
            add(None, passed);
        }
        let mut gifts =
            opposition.statuses.gifts.iter().filter(|it| it.giver == index && !it.is_free);
        if gifts.any(|gift| gift.takers.meets(strikers)) {
            let givers = state.givers | Set::of(index);
            add(Some(Task::Bless), AssaultState { givers, busy: acted.busy, ..passed });
        }
        let (veiled, dug) = (veil(acted), dig(acted));
        // Once the target has been pushed or a friend swapped, a veil may hide others than it does now.
        let may_be_swapped = opposition.enemies.iter().any(|it| it.precursors.meets(it.swappers));
        let hides = (veiled.hidden - acted.hidden).meets(strikers)
            || opposition.pushes > 0
            || may_be_swapped;
        if veiled != acted && hides {
            add(Some(Task::Veil), veiled);
        }
        if dug != acted {
            add(
                Some(Task::Dig),
                if upheaval.digs_and_veils.contains(index) { veil(dug) } else { dug },
            );
        }
        // A swap that clears a friend from the way may also be what lets it strike.
        if !opposition.bodies.iter().any(|body| body.is_fixed && body.enemy.is_some()) {
            passed.swappers = passed.swappers | self.as_swapper(index);
        }
        choices
            .extend(state.clearing.left().iter().map(|body| Choice::Breach(index, body, passed)));
    }
}

//! What the enemies have done so far, and what each further action makes of that.

use super::Assault;
use crate::rules::danger::{
    action::EnemyAction,
    ceiling::{
        Exposure,
        clearing::Clearing,
        set::Set,
        situation::{Blow, Situation},
        toil::Chore,
    },
};

/// All that matters of what the enemies have done so far, but for the target's health.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct AssaultState {
    pub(super) situation: Situation,
    pub(super) clearing: Clearing,
    /// The enemies that have acted, or let their turns go.
    pub(super) done: Set,
    /// Those that could have moved a unit to where it is wanted, but used their actions otherwise.
    pub(super) busy: Set,
    /// Those that can swap no more. Whom a swap was for is settled only when a blow relies on it.
    pub(super) swappers: Set,
    /// Those that spent their actions on giving statuses to the others.
    pub(super) givers: Set,
    pub(super) veilers: Set,
    /// Those that have worn down something that may yet break.
    pub(super) diggers: Set,
    /// Of those that have yet to act, the ones that strike unseen.
    pub(super) hidden: Set,
    /// And the ones that would not live through a reaction.
    pub(super) doomed: Set,
    pub(super) inflicted: Set,
    /// The sides of the target that are held by enemies with no movement left.
    pub(super) taken: Set,
    pub(super) is_attacked: bool,
}

impl AssaultState {
    pub(super) fn with(self, clearing: Clearing) -> Self {
        Self {
            clearing,
            situation: Situation { cleared: clearing.cleared, ..self.situation },
            ..self
        }
    }
}

impl Assault<'_> {
    /// Before any enemy has acted.
    pub(super) fn start(&self, clearing: Clearing) -> AssaultState {
        let Exposure { at, is_attacked, .. } = self.exposure;
        AssaultState {
            situation: Situation { cleared: clearing.cleared, ..Situation::first(at) },
            clearing,
            done: Set::EMPTY,
            busy: Set::EMPTY,
            swappers: Set::EMPTY,
            givers: Set::EMPTY,
            veilers: Set::EMPTY,
            diggers: Set::EMPTY,
            hidden: self.opposition.hidden_at_first(at),
            doomed: Set::EMPTY,
            inflicted: Set::EMPTY,
            taken: Set::EMPTY,
            is_attacked,
        }
    }

    pub(super) fn as_swapper(&self, index: usize) -> Set {
        if self.opposition.enemies[index].swap_range() > 0 { Set::of(index) } else { Set::EMPTY }
    }

    pub(super) fn after_turn(&self, state: AssaultState, index: usize) -> AssaultState {
        let done = state.done | self.opposition.enemies[index].follows | Set::of(index);
        AssaultState { done, hidden: state.hidden - done, doomed: state.doomed - done, ..state }
    }

    pub(super) fn after_action(&self, state: AssaultState, index: usize) -> AssaultState {
        let enemy = &self.opposition.enemies[index];
        // A blow may itself move its user, or with an area other units, whatever it is aimed at.
        let moves_in_passing = |it: &EnemyAction| {
            it.push > 0 && it.area > 0
                || it.sprint > 0
                    && !it.is_plain_swap
                    && it.affects_units(self.opposition.battle().rules())
        };
        let is_helper =
            (enemy.sprint() > 0 || enemy.push() > 0) && !enemy.actions.iter().any(moves_in_passing);
        let busy = if is_helper { state.busy | Set::of(index) } else { state.busy };
        AssaultState { busy, ..self.after_turn(state, index) }
    }

    pub(super) fn after_chore(
        &self,
        mut state: AssaultState,
        index: usize,
        chore: Chore,
    ) -> AssaultState {
        let (upheaval, toil) = (&self.opposition.upheaval, &mut state.situation.toil);
        let only_if = |does: bool| if does { Set::of(index) } else { Set::EMPTY };
        toil.lighters = toil.lighters | only_if(chore.lights) & self.utmost.lighters;
        toil.raisers = toil.raisers | only_if(chore.raises) & self.utmost.raisers;
        if chore.digs && upheaval.wears_any(index, toil.broken) {
            state.diggers.insert(index);
            toil.broken = toil.broken | upheaval.broken_by(state.diggers) & self.utmost.broken;
            let counts = |&digger: &usize| upheaval.wears_any(digger, toil.broken);
            state.diggers = state.diggers.iter().filter(counts).collect();
        }
        state
    }

    /// Unless it is too late to hide anybody.
    pub(super) fn after_veil(&self, state: AssaultState, index: usize) -> AssaultState {
        let mut later = self.opposition.enemies.iter();
        match later.any(|enemy| enemy.precursors.includes(state.done)) {
            true => self
                .after_looking(AssaultState { veilers: state.veilers | Set::of(index), ..state }),
            false => state,
        }
    }

    /// With those hidden whose turns could start now, out of the target's sight.
    fn after_looking(&self, state: AssaultState) -> AssaultState {
        let hidden = self.opposition.hidden_after(state.done, state.veilers, state.situation.at);
        AssaultState { hidden: state.hidden | hidden, ..state }
    }

    /// After a hit, and after a miss.
    pub(super) fn after_blow(
        &self,
        state: AssaultState,
        blow: &Blow,
        swappers: Set,
    ) -> [AssaultState; 2] {
        let (effect, enemy) = (blow.effect, &self.opposition.enemies[blow.effect.enemy]);
        let swapped = swappers.iter().fold(state, |state, index| self.after_turn(state, index));
        let mut missed =
            self.after_chore(self.after_action(swapped, effect.enemy), effect.enemy, effect.chore);
        (missed.is_attacked, missed.swappers) = (true, state.swappers | swappers);
        if effect.veils {
            missed = self.after_veil(missed, effect.enemy);
        }
        // What can harm other enemies may free a side, and be the end of its user too.
        if enemy.disturbs && effect.splashes {
            missed.taken = Set::EMPTY;
        } else if blow.stays {
            missed.taken = missed.taken | blow.side;
        }
        let mut hit = AssaultState { inflicted: state.inflicted | effect.inflicts, ..missed };
        if let Some(body) = effect.through {
            // To push a unit into the target may also clear it from the way.
            (hit.busy, hit.swappers) = (state.busy, hit.swappers | self.as_swapper(effect.enemy));
            hit = hit.with(hit.clearing.without(body));
        }
        if effect.to != state.situation.at {
            hit.situation = Situation { at: effect.to, is_pushed: true, ..hit.situation };
            hit = self.after_looking(AssaultState { taken: Set::EMPTY, ..hit });
        }
        [hit, missed]
    }

    pub(super) fn is_unseen(&self, state: AssaultState, blow: &Blow, swappers: Set) -> bool {
        let precursors = self.opposition.enemies[blow.effect.enemy].precursors;
        blow.effect.is_unseen
            || state.hidden.contains(blow.effect.enemy)
            || (precursors.meets(swappers) && precursors.meets(state.veilers))
    }
}

//! Reads the enemies' best line off the odds, as a script.

use super::{Assault, choices::Choice};
use crate::rules::danger::{
    ceiling::clearing::{Clearing, Clearings},
    script::{Cue, Script, Task},
    work::Work,
};

impl Assault<'_> {
    /// Against a target with `health`, if every blow hits for its mean.
    pub(in crate::rules::danger::ceiling) fn script(
        &mut self,
        clearing: Clearing,
        mut health: i16,
        work: &mut Work,
    ) -> Option<Script> {
        let (opposition, mut script) = (self.opposition, Script::new());
        let unit = |index: usize| opposition.enemies[index].unit;
        let mut state = self.start(clearing);
        // One that was too dear to work out is too dear to follow.
        self.known.get(&state)?;
        loop {
            let blows = opposition.blows(state.situation, work)?;
            let upkeep = opposition.upkeep(state.situation, 0, state.inflicted, state.is_attacked);
            let mut best = (upkeep.merit(health), None);
            for choice in self.choices(state, &blows) {
                let merit = self.odds_of(state, &choice, work)?.merit(health);
                // Of equal lines the first is the plainest.
                if merit > best.0 + 1e-6 {
                    best = (merit, Some(choice));
                }
            }
            match best.1 {
                None => return Some(script),
                Some(Choice::Other(index, task, next)) => {
                    script.extend(task.map(|task| Cue { unit: unit(index), task }));
                    state = next;
                }
                Some(Choice::Breach(index, body, next)) => {
                    script.push(Cue {
                        unit: unit(index),
                        task: Task::Clear(opposition.bodies[body].unit),
                    });
                    let cases = opposition.after_aiming(next.clearing, index, body)?;
                    state = next.with(likeliest(&cases)?);
                }
                Some(Choice::Blow(blow, swappers)) => {
                    let (friend, from) = (unit(blow.effect.enemy), blow.from);
                    let swap = |index| Cue { unit: unit(index), task: Task::Swap { friend, from } };
                    script.extend(swappers.iter().map(swap));
                    let task = match blow.effect.through {
                        Some(body) => Task::Ram(opposition.bodies[body].unit),
                        None => Task::Strike { means: blow.means, from, to: blow.effect.to },
                    };
                    script.push(Cue { unit: friend, task });
                    let is_unseen = self.is_unseen(state, blow, swappers);
                    health = (health - opposition.plain_damage(blow, is_unseen).usual()).max(1);
                    state = self.after_blow(state, blow, swappers)[0];
                }
            }
        }
    }
}

/// Leaving out the one in which the body can never be cleared.
fn likeliest(cases: &Clearings) -> Option<Clearing> {
    let hopes = |it: &Clearing| (it.left() | it.cleared).len();
    let rank = |&(chance, clearing): &(f64, Clearing)| hopes(&clearing) as f64 + chance;
    cases.iter().max_by(|a, b| rank(a).total_cmp(&rank(b))).map(|case| case.1)
}

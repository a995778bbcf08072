//! A lower bound on danger: the chance that a legal plan of attack kills.
//!
//! A plan opens with the cues of one of the ceiling's scripts, played by the real rules. Then each
//! enemy that is left walks to its best hex, and there picks its blow by the health that the target
//! has left. Such a blow is counted as the last if it would spoil the rest of the plan.

mod bystanders;
mod forks;
mod moves;
mod plan;
mod setups;
mod strikes;
mod tally;

use smallvec::SmallVec;

use super::{
    odds::DeathOdds,
    script::{Cue, Script, Task, trimmed},
    work::Work,
};
use crate::rules::{Battle, UnitId};
use plan::{AttackPlan, Style};

/// What the ceiling knows, for the floor to go by.
#[derive(Clone, Copy, Default)]
pub(super) struct Lead<'a> {
    /// More plans are tried only while they fall short of this.
    pub(super) wanted: f64,
    pub(super) scripts: &'a [Script],
}

impl Battle {
    /// For healths up to `limit`, in a battle where an enemy is to move.
    pub(super) fn floor(
        &self,
        target: UnitId,
        limit: i16,
        lead: Lead,
        work: &mut Work,
    ) -> Option<DeathOdds> {
        let (health, mut best) = (self.unit(target).health, None::<DeathOdds>);
        let openings = lead.scripts.iter().rev().map(split).filter(|it| !it.0.is_empty());
        let openings: SmallVec<[_; 3]> = openings.chain([Default::default()]).collect();
        for style in [Style::Surround, Style::TakeTurns] {
            for (cues, after) in &openings {
                if best.as_ref().is_some_and(|odds| odds.at(health) >= lead.wanted) {
                    return best;
                }
                let plan = AttackPlan::new(self, target, limit, style, [cues, after]);
                if let Some(odds) = plan.odds(work) {
                    best.get_or_insert_default().raise_to(&odds);
                }
            }
        }
        best
    }
}

/// The cues that prepare for a later blow, and the rest. Where the ceiling finds two orders equal,
/// preparing first leaves more room.
fn split(script: &Script) -> (Script, Script) {
    let script = trimmed(script);
    let kept = script[..script.len().saturating_sub(1)]
        .iter()
        .rposition(|cue| cue.is_blow() && !cue.is_plain());
    let (ordered, rest) = script.split_at(kept.map_or(0, |place| place + 1));
    let (blows, setups): (Script, Script) = rest.iter().copied().partition(Cue::is_blow);
    let mut cues: Script = ordered.iter().copied().chain(setups).collect();
    cues.sort_by_key(|cue| !matches!(cue.task, Task::Clear(_) | Task::Bless | Task::Veil));
    (cues, blows)
}

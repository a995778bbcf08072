//! Tells a team of an event: whole, without its author, or not at all.

use crate::rules::{
    Battle, Cause, Deed, Event, EventKind, Harm, Manner, StoryEvent, Strike, Team, UnitId,
    battle::Knowledge,
};

impl Battle {
    /// What a team is told of the event that comes next. `None` if it is a secret from them.
    pub(crate) fn tell(&self, team: Team, event: &Event) -> Option<Event> {
        match self.fog.of(team) {
            Some(knowledge) => self.account(knowledge, &event.0).map(Event),
            None => Some(event.clone()),
        }
    }

    fn account(&self, knowledge: &Knowledge, event: &EventKind) -> Option<EventKind> {
        use EventKind::*;
        let knows = |unit| knowledge.knows(unit);
        let is_told = match *event {
            Attacked(ref strike) if knows(strike.target) => return Some(blow(knowledge, strike)),
            Hurt { unit, damage, harm: Harm::Collision(other) } if knows(unit) && !knows(other) => {
                return Some(Hurt { unit, damage, harm: Harm::OutOfSight });
            }
            Swapped { unit, other } if knows(unit) != knows(other) => {
                let (unit, other) = if knows(unit) { (unit, other) } else { (other, unit) };
                let (from, to) = (self.unit(unit).at, self.unit(other).at);
                return Some(Pushed { unit, from, to, manner: Manner::Pushed });
            }
            StructureHit { at, damage, blow } => {
                return Some(StructureHit { at, damage, blow: blow.filter(|&unit| knows(unit)) });
            }
            Telegraphed { unit, ability, at, ref hexes } if !knows(unit) => {
                return Some(Anonymous(Deed::Telegraphed { ability, at, hexes: hexes.clone() }));
            }
            TelegraphLanded { unit, ability, at } if !knows(unit) => {
                return Some(Anonymous(Deed::TelegraphLanded { ability, at }));
            }
            TelegraphSpoiled { unit, ability } if !knows(unit) => {
                let at = self.telegraph_of(unit)?.at;
                return Some(Anonymous(Deed::TelegraphSpoiled { ability, at }));
            }

            Story(StoryEvent::Said { unit: Some(unit), ref text }) if !knows(unit) => {
                return Some(Anonymous(Deed::Said { text: text.clone() }));
            }
            Story(ref event) => is_told(knowledge, event),
            ObjectiveChanged { objective, status } => {
                !self.is_private(knowledge, objective, status)
            }
            Arrived { unit, .. }
            | TurnBegan { unit, .. }
            | Selected { unit }
            | Stepped { unit, .. }
            | Equipped { unit, .. }
            | Evaded { unit, .. }
            | Used { unit, .. }
            | Pushed { unit, .. }
            | Swapped { unit, .. }
            | Dashed { unit, .. }
            | Telegraphed { unit, .. }
            | TelegraphLanded { unit, .. }
            | TelegraphSpoiled { unit, .. }
            | Hurt { unit, .. }
            | Healed { unit, .. }
            | StatusGained { unit, .. }
            | StatusEnded { unit, .. }
            | BeganFleeing { unit }
            | Left { unit }
            | Died { unit } => knows(unit),
            Attacked(_) => false,
            Delayed { unit, after } => knows(unit) && knows(after),
            FactionBegan { faction } | Provoked { faction, .. } => {
                self.shows_faction(knowledge, faction)
            }
            TurnEnded => self.shows_turn(knowledge),
            ZoneHeld { objective, .. } => self.shows_holding(knowledge, objective),
            Sighted { team, .. } | LostFromSight { team, .. } => team == knowledge.team,
            RoundBegan { .. }
            | GroundChanged { .. }
            | Smoked { .. }
            | SmokeCleared { .. }
            | Ignited { .. }
            | Anonymous(_)
            | Beaten { .. }
            | Over(_) => true,
        };
        is_told.then(|| event.clone())
    }
}

/// That a trigger has fired, or what it has counted, could tell of a hidden unit.
fn is_told(knowledge: &Knowledge, event: &StoryEvent) -> bool {
    use StoryEvent::*;
    match *event {
        Fired { .. } | Flagged { .. } | Counted { .. } => false,
        Halted { unit }
        | Called { unit }
        | StatChanged { unit, .. }
        | AbilityChanged { unit, .. }
        | StanceChanged { unit, .. }
        | Joined { unit, .. } => knowledge.knows(unit),
        Revealed { team, .. } => team == knowledge.team,
        Stopped { .. } | Said { .. } | CameraPointed { .. } => true,
    }
}

/// An attack on a unit that the team knows of. Its working would describe a hidden attacker.
fn blow(knowledge: &Knowledge, strike: &Strike) -> EventKind {
    let Strike { attacker, target, hit, damage, .. } = *strike;
    if !knowledge.knows(attacker) {
        return EventKind::Anonymous(Deed::Attacked { target, hit, damage });
    }
    let mut strike = strike.clone();
    for modifier in &mut strike.terms.modifiers {
        if modifier.cause.bystander().is_some_and(|unit| !knowledge.knows(unit)) {
            modifier.cause = Cause::OutOfSight;
        }
    }
    EventKind::Attacked(strike)
}

impl Cause {
    /// The third unit that it names.
    fn bystander(self) -> Option<UnitId> {
        match self {
            Self::Flanking(unit) | Self::Engaged(unit) | Self::Screened(unit) => Some(unit),
            Self::HighGround
            | Self::Cover(_)
            | Self::Evading
            | Self::Status(..)
            | Self::Perk(..)
            | Self::Unseen
            | Self::OutOfSight => None,
        }
    }
}

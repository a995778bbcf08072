//! What each team knows under fog. Events change it, like everything else in a battle.

use std::{collections::BTreeSet, sync::Arc};

use super::{Battle, Dice, FactionId, Profile, Roster, Stance, Team, UnitId};
use crate::rules::{PerkEffect, Position};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::rules) enum Fog {
    /// Everyone knows of every unit.
    Clear,
    /// The true battle, with what each team knows.
    Whole(Vec<TeamState>),
    /// One team's view. It holds no hidden unit, so a copy is played on as if there were no fog.
    Within(Arc<Knowledge>),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::rules) struct TeamState {
    pub(in crate::rules) knowledge: Arc<Knowledge>,
    /// How often its own dice have been drawn on. With shared dice, a hidden roll would change ours.
    pub(super) draws: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::rules) struct Knowledge {
    pub(in crate::rules) team: Team,
    /// Indexed by [`UnitId`].
    pub(in crate::rules) memories: Vec<Memory>,
    /// With a blank for each unit that it has yet to meet.
    pub(in crate::rules) roster: Roster,
    /// Those that it has stumbled on in this turn. They stay known until it ends.
    pub(in crate::rules) touched: Vec<UnitId>,
    /// The last round in which it saw a blow struck, or a unit for the first time.
    pub(in crate::rules) last_contact: u16,
    /// For each hex, the last round in which it was searched while no enemy was in sight.
    pub(in crate::rules) searched: Arc<[u16]>,
    /// The hexes that a trigger has lifted the fog from.
    pub(in crate::rules) revealed: Arc<BTreeSet<Position>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Memory {
    Unmet,
    /// It is the team's own, or in sight, or was seen to die or leave.
    Known,
    Lost(LastSeen),
}

/// Where and when a unit passed out of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastSeen {
    pub(crate) at: Position,
    pub(crate) round: u16,
}

impl Knowledge {
    #[inline]
    pub(in crate::rules) fn knows(&self, unit: UnitId) -> bool {
        self.memories[unit.index()] == Memory::Known
    }
}

impl Fog {
    /// Before the first round, each team knows only its own.
    pub(super) fn over(battle: &Battle) -> Self {
        let state = |team| {
            let is_own = |unit| battle.faction(unit).team == team;
            let profile = |unit| match is_own(unit) {
                true => battle.profile(unit).clone(),
                false => battle.blank_profile(unit),
            };
            let memory = |unit| if is_own(unit) { Memory::Known } else { Memory::Unmet };
            let knowledge = Knowledge {
                team,
                memories: battle.roster().map(memory).collect(),
                roster: Roster::new(battle.roster().map(profile).collect(), Default::default()),
                touched: Vec::new(),
                last_contact: 0,
                searched: vec![0; battle.board().area()].into(),
                revealed: Arc::default(),
            };
            TeamState { knowledge: knowledge.into(), draws: 0 }
        };
        Self::Whole(battle.teams().into_iter().map(state).collect())
    }

    /// None, unless this is the true battle under fog.
    #[inline]
    pub(in crate::rules) fn teams(&self) -> &[TeamState] {
        match self {
            Self::Whole(teams) => teams,
            Self::Clear | Self::Within(_) => &[],
        }
    }

    #[inline]
    pub(in crate::rules) fn teams_mut(&mut self) -> &mut [TeamState] {
        match self {
            Self::Whole(teams) => teams,
            Self::Clear | Self::Within(_) => &mut [],
        }
    }

    #[inline]
    pub(in crate::rules) fn of(&self, team: Team) -> Option<&Arc<Knowledge>> {
        self.teams().iter().map(|state| &state.knowledge).find(|it| it.team == team)
    }

    pub(in crate::rules) fn of_mut(&mut self, team: Team) -> Option<&mut Knowledge> {
        let state = self.teams_mut().iter_mut().find(|state| state.knowledge.team == team)?;
        Some(Arc::make_mut(&mut state.knowledge))
    }
}

impl Battle {
    /// It holds nothing of the unit but a name that the objectives tell everyone.
    fn blank_profile(&self, unit: UnitId) -> Profile {
        let (key, kind) = self.rules().kinds.iter().next().expect("every unit has a kind");
        let mut objectives = self.scenario.objectives.iter();
        let is_named = objectives.any(|objective| objective.goal.unit() == Some(&unit));
        Profile {
            name: if is_named { self.name(unit).into() } else { String::new() },
            kind: key,
            faction: FactionId(0),
            mover: kind.mover(),
            stats: kind.stats,
            weapons: kind.weapons.clone(),
            abilities: Vec::new(),
            perks: Vec::new(),
            stance: Stance::Advance,
            post: Position::default(),
            arrives: None,
            is_dormant: false,
            is_stand_in: true,
            tiebreak: 0,
        }
    }

    /// Whether this is the true battle under fog, which holds what some team must not be shown.
    #[inline]
    pub(crate) fn has_secrets(&self) -> bool {
        matches!(self.fog, Fog::Whole(_)) && self.outcome.is_none()
    }

    /// Whether this is a view with fog in it, out of which more enemies may come.
    #[inline]
    pub(crate) fn is_fogged(&self) -> bool {
        matches!(self.fog, Fog::Within(_))
    }

    /// Whether a team may have units that this view leaves out.
    #[inline]
    pub(in crate::rules) fn may_hide(&self, team: Team) -> bool {
        matches!(&self.fog, Fog::Within(own) if own.team != team) && !self.beaten.contains(&team)
    }

    /// Whether the team of one unit knows where another is.
    #[inline]
    pub(in crate::rules) fn is_aware(&self, unit: UnitId, of: UnitId) -> bool {
        !matches!(self.fog, Fog::Whole(_))
            || self.fog.of(self.faction(unit).team).is_none_or(|it| it.knows(of))
    }

    /// How many hexes a unit sees under fog.
    #[inline]
    pub(crate) fn vision(&self, unit: UnitId) -> u32 {
        let gained = self.perk_effects(unit).map(|(_, effect)| match *effect {
            PerkEffect::Vision(hexes) => hexes.into(),
            _ => 0,
        });
        u32::from(self.rules().kinds[self.profile(unit).kind].vision) + gained.sum::<u32>()
    }

    /// In a view, the units that have passed out of sight and may still be about.
    pub(crate) fn lost_units(&self) -> impl Iterator<Item = (UnitId, LastSeen)> {
        let memories = match &self.fog {
            Fog::Within(knowledge) => &knowledge.memories[..],
            Fog::Clear | Fog::Whole(_) => &[],
        };
        self.roster().zip(memories).filter_map(|(unit, &memory)| match memory {
            Memory::Lost(seen) if self.may_hide(self.faction(unit).team) => Some((unit, seen)),
            _ => None,
        })
    }

    pub(crate) fn last_seen(&self, unit: UnitId) -> Option<LastSeen> {
        self.lost_units().find(|&(lost, _)| lost == unit).map(|(_, seen)| seen)
    }

    /// In a view, the last round in which its team searched a hex, or else 0.
    pub(crate) fn round_searched(&self, at: Position) -> u16 {
        match &self.fog {
            Fog::Within(knowledge) => knowledge.searched[self.board().index(at)],
            Fog::Clear | Fog::Whole(_) => 0,
        }
    }

    /// The hexes that a trigger has lifted a team's fog from.
    pub(in crate::rules) fn revealed(&self, team: Team) -> Option<&BTreeSet<Position>> {
        match &self.fog {
            Fog::Within(own) if own.team == team => Some(&own.revealed),
            fog => fog.of(team).map(|knowledge| &*knowledge.revealed),
        }
    }

    /// The place among the teams of the team that rolls for a unit, or for whoever has the turn.
    #[inline]
    fn roller(&self, unit: Option<UnitId>) -> Option<usize> {
        let Fog::Whole(teams) = &self.fog else { return None };
        let faction = unit.map(|unit| self.unit(unit).faction).or(self.acting)?;
        let team = self.scenario.factions[faction.index()].team;
        teams.iter().position(|state| state.knowledge.team == team)
    }

    /// The dice that a unit rolls next, or with `None` those of whoever has the turn.
    #[inline]
    pub(in crate::rules) fn dice_for(&self, unit: Option<UnitId>) -> Dice {
        self.roller(unit).map_or(self.dice, |index| {
            let state = &self.fog.teams()[index];
            self.dice.stream(state.knowledge.team.0, state.draws)
        })
    }

    /// Moves [`Battle::dice_for`] on.
    #[inline]
    pub(in crate::rules) fn spend_dice(&mut self, unit: Option<UnitId>, draws: u8) {
        match self.roller(unit) {
            Some(index) => self.fog.teams_mut()[index].draws += u64::from(draws),
            None => self.dice.skip(draws),
        }
    }
}

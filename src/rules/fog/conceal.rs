//! Takes out of a copy of the battle all that a team does not know.

use std::{borrow::Cow, collections::BTreeSet, sync::Arc};

use crate::rules::{
    Battle, Control, FactionId, ObjectiveStatus, Position, Presence, Team, Telegraph, Turns, Unit,
    UnitId, View,
    battle::{Fog, Knowledge, Memory},
};

impl Battle {
    pub(in crate::rules) fn conceal(&mut self, knowledge: Arc<Knowledge>) {
        let knows = |unit: UnitId| knowledge.knows(unit);
        self.acting = self.acting.filter(|_| self.shows_turn(&knowledge));
        self.active = self.active.filter(|&unit| knows(unit));
        for objective in 0..self.objectives.len() {
            if !self.shows_holding(&knowledge, objective) {
                self.objectives[objective].held = 0;
            }
            if self.is_private(&knowledge, objective, self.objective_status(objective)) {
                self.objectives[objective].status = ObjectiveStatus::Open;
            }
        }
        self.forget_quarrels(&knowledge);
        self.initiative.retain(|&unit| knows(unit));
        self.statuses.retain(|active| knows(active.unit));
        self.reactions.retain(|&(mover, striker)| knows(mover) && knows(striker));
        self.forget_turn_starts(&knowledge);
        // Everyone sees the marks. Which hidden unit they are put down to must tell nothing.
        let nobody = self.roster().find(|&unit| !knows(unit));
        for telegraph in self.telegraphs.iter_mut().filter(|it| !knows(it.unit)) {
            telegraph.unit = nobody.unwrap_or(telegraph.unit);
        }
        (self.roster, self.last_fought) = (knowledge.roster.clone(), knowledge.last_contact);
        for unit in self.roster() {
            match knowledge.memories[unit.index()] {
                Memory::Known => {}
                Memory::Unmet => self.hide(unit, Position::default()),
                Memory::Lost(seen) => self.hide(unit, seen.at),
            }
        }
        self.fog = Fog::Within(knowledge);
    }

    fn hide(&mut self, unit: UnitId, at: Position) {
        if self.unit(unit).is_on_field() {
            self.toggle_occupied(self.unit(unit).at);
        }
        self.units[unit.index()] =
            Unit { presence: Presence::Hidden, at, ..Unit::new(self.profile(unit)) };
    }

    /// A neutral faction's quarrels show only while it does.
    fn forget_quarrels(&mut self, knowledge: &Knowledge) {
        for (id, faction) in (0..).map(FactionId).zip(&self.scenario.factions) {
            if faction.control == Control::Neutral && !self.shows_faction(knowledge, id) {
                self.enmities = self.enmities.map(|enemies| enemies & !(1 << id.0));
                self.enmities[id.index()] = 0;
            }
        }
    }

    fn forget_turn_starts(&mut self, knowledge: &Knowledge) {
        self.turn_starts.retain(|start| knowledge.knows(start.unit));
        let roster = self.roster();
        // The turns of a whole faction share one list.
        for starts in self.turn_starts.chunk_by_mut(|a, b| Arc::ptr_eq(&a.places, &b.places)) {
            let place =
                |unit: UnitId| starts[0].places[unit.index()].filter(|_| knowledge.knows(unit));
            let places: Arc<[_]> = roster.clone().map(place).collect();
            starts.iter_mut().for_each(|start| start.places = places.clone());
        }
    }

    /// The unit that marked an attack, unless this view has it hidden.
    pub(crate) fn author(&self, telegraph: &Telegraph) -> Option<UnitId> {
        Some(telegraph.unit).filter(|&unit| self.unit(unit).is_on_field())
    }

    /// Nobody can say when they land, or how hard. Returns the hexes that they marked.
    pub(in crate::rules) fn forget_anonymous_telegraphs(&mut self) -> Vec<Position> {
        let is_anonymous = |it: &mut Telegraph| !self.units[it.unit.index()].is_on_field();
        self.telegraphs.extract_if(.., is_anonymous).flat_map(|it| it.hexes).collect()
    }

    /// Whether a faction is on the team, or has a unit in its sight.
    pub(super) fn shows_faction(&self, knowledge: &Knowledge, faction: FactionId) -> bool {
        self.scenario.factions[faction.index()].team == knowledge.team
            || self.units().any(|unit| self.unit(unit).faction == faction && knowledge.knows(unit))
    }

    /// Whether the team can tell whose turn it is.
    pub(super) fn shows_turn(&self, knowledge: &Knowledge) -> bool {
        self.acting.is_some_and(|faction| match (self.turns(), self.active) {
            (Turns::Teams, _) => self.shows_faction(knowledge, faction),
            (Turns::Initiative, Some(unit)) => knowledge.knows(unit),
            (Turns::Initiative, None) => {
                self.scenario.factions[faction.index()].team == knowledge.team
            }
        })
    }

    /// Another team's hold on a zone shows while one of its units is seen there.
    pub(super) fn shows_holding(&self, knowledge: &Knowledge, objective: usize) -> bool {
        let objective = &self.scenario.objectives[objective];
        let mut inside = objective.goal.hexes().iter().filter_map(|&at| self.unit_at(at));
        objective.team == knowledge.team
            || inside.any(|unit| knowledge.knows(unit) && self.faction(unit).team == objective.team)
    }

    /// Whether another team keeps to itself that it has met or failed an objective. What comes of
    /// one that decides the battle alone is plain from the battle going on.
    pub(super) fn is_private(
        &self,
        knowledge: &Knowledge,
        objective: usize,
        status: ObjectiveStatus,
    ) -> bool {
        let it = &self.scenario.objectives[objective];
        it.team != knowledge.team
            && matches!(status, ObjectiveStatus::Met | ObjectiveStatus::Failed)
            && (it.optional || self.is_joined(objective))
    }

    /// The battle as the team that is to move knows it. Its orders are judged by this.
    #[inline]
    pub(in crate::rules) fn as_known(&self) -> Cow<'_, Self> {
        match self.active.filter(|_| self.has_secrets()) {
            Some(unit) => Cow::Owned(self.view(self.faction(unit).team).into()),
            None => Cow::Borrowed(self),
        }
    }

    /// The units through which a team sees.
    pub(super) fn lookouts(&self, team: Team) -> impl Iterator<Item = UnitId> {
        self.units().filter(move |&unit| self.faction(unit).team == team)
    }

    /// The hexes on which a unit would see another.
    pub(super) fn field_of_view(&self, unit: UnitId) -> impl Iterator<Item = Position> {
        let (board, stand) = (self.board(), self.stand(unit));
        (board.within(stand.at, self.vision(unit)))
            .filter(move |&at| board.has_hex(at) && self.can_see(stand, at))
    }

    /// Whether a unit on a hex would be known to a team.
    pub(crate) fn is_in_sight(&self, team: Team, at: Position) -> bool {
        self.lookouts(team).any(|unit| self.can_see(self.stand(unit), at))
            || self.revealed(team).is_some_and(|hexes| hexes.contains(&at))
    }
}

impl View {
    /// Every hex for which [`Battle::is_in_sight`] holds.
    pub(crate) fn hexes_in_sight(&self) -> BTreeSet<Position> {
        let seen = self.lookouts(self.team()).flat_map(|unit| self.field_of_view(unit));
        seen.chain(self.revealed(self.team()).into_iter().flatten().copied()).collect()
    }
}

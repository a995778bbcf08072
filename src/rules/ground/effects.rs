//! What an ability, a blow or a slam does to the ground. Previews and resolution share this.

use crate::rules::{Battle, Board, EYE, Groundwork, Haze, Key, Position, Terrain, UnitId, Weapon};

/// One thing that happens to one hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GroundEffect {
    /// A structure takes this much. A `Break` follows if it is all the health that it has.
    Damage(i16),
    Break(Key<Terrain>),
    Raise(Key<Terrain>),
    Ignite,
    Smoke,
}

impl Board {
    pub(crate) fn breaks_to(&self, at: Position) -> Option<Key<Terrain>> {
        self.rules.remains(&self.terrain(at).breaks_to)
    }

    /// Smoke adds nothing to a solid thing that stops sight already.
    fn can_hold_smoke(&self, at: Position) -> bool {
        let terrain = self.terrain(at);
        self.haze(at) != Some(Haze::Fire) && (terrain.cost.is_some() || terrain.obstacle < EYE)
    }
}

impl Battle {
    /// The health that the structure on a hex has left.
    pub(crate) fn structure_health(&self, at: Position) -> Option<i16> {
        let terrain = self.board().terrain(at);
        let taken = self.battered.iter().find(|it| it.0 == at).map_or(0, |it| it.1);
        terrain.is_structure().then(|| terrain.health - taken)
    }

    /// What a weapon deals to a structure: its mean, with no roll.
    pub(crate) fn blow_damage(&self, unit: UnitId, weapon: Key<Weapon>) -> i16 {
        (self.rules().weapons[weapon].damage.mean() + self.stats_in_force(unit).attack).max(1)
    }

    /// What a blast, a blow or a slam does to one hex.
    pub(crate) fn battering(
        &self,
        at: Position,
        damage: i16,
    ) -> impl Iterator<Item = GroundEffect> + use<> {
        let health = self.structure_health(at);
        let dent = health.filter(|_| damage > 0).map(|_| GroundEffect::Damage(damage));
        let remains = self.board().breaks_to(at).filter(|_| health.is_none_or(|it| damage >= it));
        dent.into_iter().chain(remains.map(GroundEffect::Break))
    }

    /// What an ability does to the hexes of its area. Each hex has at most one change of terrain,
    /// fire or smoke, so that what is broken is not also set alight.
    pub(crate) fn ground_effects(
        &self,
        work: Groundwork,
        hexes: impl IntoIterator<Item = Position>,
    ) -> Vec<(Position, GroundEffect)> {
        let (board, mut effects) = (self.board(), Vec::new());
        for at in hexes.into_iter().take_while(|_| work.is_any()) {
            let battering = work.blast.into_iter().flat_map(|damage| self.battering(at, damage));
            effects.extend(battering.map(|effect| (at, effect)));
            if matches!(effects.last(), Some(&(last, GroundEffect::Break(_))) if last == at) {
                continue;
            }
            let raised = work
                .raises
                .filter(|&it| !board.rules.terrains[it].is_void() && self.can_raise(at))
                .map(GroundEffect::Raise);
            let fire = (work.ignites && board.can_catch_fire(at)).then_some(GroundEffect::Ignite);
            let smoke = (work.smoke > 0 && board.can_hold_smoke(at)).then_some(GroundEffect::Smoke);
            effects.extend(raised.or(fire).or(smoke).map(|effect| (at, effect)));
        }
        effects
    }

    /// Nothing is raised on a hex that an objective needs.
    pub(crate) fn can_raise(&self, at: Position) -> bool {
        let mut zones = self.objective_zones();
        self.board().terrain(at).is_open()
            && !self.is_occupied(at)
            && self.board().haze(at) != Some(Haze::Fire)
            && !zones.any(|zone| zone.contains(&at))
    }
}

//! Changes the ground: by an ability or a blow, and as each round begins.

use crate::rules::{
    EventKind, GroundEffect, Haze, Key, Position, Terrain, UnitId, events::Execution,
};

impl Execution<'_> {
    /// `blow` is the unit whose weapon does this, and `smoke` the rounds that any smoke lasts.
    pub(in crate::rules) fn work_ground(
        &mut self,
        effects: Vec<(Position, GroundEffect)>,
        blow: Option<UnitId>,
        smoke: u8,
    ) {
        let (mut lit, mut smoked) = (Vec::new(), Vec::new());
        for (at, effect) in effects {
            match effect {
                GroundEffect::Damage(damage) => {
                    self.emit(EventKind::StructureHit { at, damage, blow })
                }
                GroundEffect::Break(terrain) | GroundEffect::Raise(terrain) => {
                    self.change_terrain(at, terrain)
                }
                GroundEffect::Ignite => lit.push(at),
                GroundEffect::Smoke => smoked.push(at),
            }
        }
        // It is lit in mid-round, so everyone gets one whole round of warning before it spreads.
        self.ignite(lit, 2);
        if !smoked.is_empty() {
            let ends = self.battle.round + u16::from(smoke);
            self.emit(EventKind::Smoked { hexes: smoked, ends });
        }
    }

    /// As a round begins, smoke clears, old fires go out, and fire spreads.
    pub(in crate::rules) fn age_ground(&mut self) {
        if self.battle.hazes.is_empty() {
            return;
        }
        let round = self.battle.round;
        let due = |(at, due): (Position, u16)| (due <= round).then_some(at);
        let [cleared, burnt] = [Haze::Smoke, Haze::Fire]
            .map(|haze| self.battle.hazed(haze).filter_map(due).collect::<Vec<_>>());
        let catching = self.battle.catching_after(round - 1).into_iter().filter_map(due).collect();
        if !cleared.is_empty() {
            self.emit(EventKind::SmokeCleared { hexes: cleared });
        }
        for at in burnt {
            let ashes = self.battle.board().burns_to(at).expect("only what can burn is lit");
            self.change_terrain(at, ashes);
        }
        self.ignite(catching, 1);
    }

    fn ignite(&mut self, hexes: Vec<Position>, spreads_in: u16) {
        let (round, rounds) = (self.battle.round, self.battle.rules().combat.fire.rounds.into());
        if !hexes.is_empty() {
            let (spreads, ends) = (round + spreads_in.min(rounds), round + rounds);
            self.emit(EventKind::Ignited { hexes, spreads, ends });
        }
    }

    fn change_terrain(&mut self, at: Position, terrain: Key<Terrain>) {
        if let Some(unit) = self.battle.unit_at(at)
            && let Some(fall) =
                self.battle.fall_through(self.battle.stand(unit), terrain, |_| false)
        {
            self.displace(unit, unit, None, fall);
        }
        let height = self.battle.board().height(at);
        self.emit(EventKind::GroundChanged { at, terrain, height });
    }
}

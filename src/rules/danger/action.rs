//! Weapons and abilities in one shape, as things that an enemy can spend its action on.

use smallvec::SmallVec;

use crate::rules::{
    Ability, Affects, Battle, Board, Groundwork, Key, Means, Position, Push, Range, Ruleset, Shift,
    Span, Stance, Status, Terms, UnitAt, UnitId,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct EnemyAction {
    pub(super) means: Means,
    pub(super) range: Range,
    pub(super) area: u32,
    pub(super) affects: Affects,
    pub(super) shift: Option<Shift>,
    /// How far it can move another unit.
    pub(super) push: u8,
    /// How far it can take its user, beyond its movement.
    pub(super) sprint: u32,
    pub(super) ground: Groundwork,
    /// Whether it changes places with one friend, and does nothing else.
    pub(super) is_plain_swap: bool,
    /// Whether it counts as an attack on those that it touches.
    pub(super) is_attack: bool,
    can_miss: bool,
    damage: Option<Span>,
}

pub(super) type EnemyActions = SmallVec<[EnemyAction; 4]>;

impl Battle {
    /// What a unit can do in the turn that it is in, or else in its next. What it telegraphs then
    /// lands only after every other unit has had a turn, and so is left out.
    pub(super) fn actions(&self, unit: UnitId, is_in_turn: bool) -> EnemyActions {
        let (rules, state, profile) = (self.rules(), self.unit(unit), self.profile(unit));
        if is_in_turn && state.has_acted {
            return EnemyActions::new();
        }
        let weapons = (profile.weapons.iter())
            .filter(|&&key| !(is_in_turn && state.has_swapped) || key == state.weapon)
            .map(|&key| EnemyAction {
                means: Means::Weapon(key),
                range: rules.weapons[key].reach(),
                area: 0,
                affects: Affects::Foes,
                shift: None,
                push: 0,
                sprint: 0,
                ground: Groundwork::default(),
                is_plain_swap: false,
                is_attack: true,
                can_miss: true,
                damage: Some(rules.weapons[key].damage),
            });
        let keeps_its_place = matches!(self.stance_in_force(unit), Stance::Hold | Stance::Guard(_));
        let is_ruled_out = |it: &Ability| it.telegraphed || (keeps_its_place && it.moves_user());
        let abilities = (profile.abilities.iter().zip(state.cooldowns))
            .filter(|&(_, cooldown)| cooldown <= u8::from(!is_in_turn))
            .filter(|&(&key, _)| !is_ruled_out(&rules.abilities[key]))
            .map(|(&key, _)| {
                let ability = &rules.abilities[key];
                EnemyAction {
                    means: Means::Ability(key),
                    range: ability.range,
                    area: ability.area.into(),
                    affects: ability.affects,
                    shift: ability.shift,
                    push: match ability.shift {
                        Some(Shift::Push(hexes) | Shift::Pull(hexes)) => hexes,
                        Some(Shift::Swap) => ability.range.hexes() as u8,
                        None => 0,
                    },
                    sprint: u32::from(ability.dash)
                        + if ability.moves_user() { ability.range.hexes() } else { 0 },
                    ground: ability.ground,
                    is_plain_swap: ability.shift == Some(Shift::Swap)
                        && (ability.affects, ability.area) == (Affects::Friends, 0)
                        && !(ability.is_attack() || ability.needs_no_target())
                        && ability.statuses.is_empty(),
                    is_attack: ability.is_attack(),
                    can_miss: ability.can_miss,
                    damage: ability.damage,
                }
            });
        weapons.chain(abilities).collect()
    }
}

impl EnemyAction {
    /// How far from its user it can have an effect.
    pub(super) fn span(&self) -> u32 {
        let beyond = if matches!(self.shift, Some(Shift::Push(_))) { self.push } else { 0 };
        (self.range.hexes() + self.area + u32::from(beyond)).max(self.sprint)
    }

    /// Where a hit leaves its target.
    pub(super) fn push_on(&self, battle: &Battle, user: UnitAt, target: UnitAt) -> Push {
        let push = self.shift.and_then(|shift| battle.shift(user, target, shift));
        push.unwrap_or(Push { to: target.at, harm: None, burn: 0 })
    }

    /// Whether the unit that it moves can run into anything.
    pub(super) fn may_collide(&self) -> bool {
        matches!(self.shift, Some(Shift::Push(_) | Shift::Pull(_)))
    }

    pub(super) fn touches_only_its_user(&self) -> bool {
        self.range.hexes() + self.area == 0
    }

    pub(super) fn affects_units(&self, rules: &Ruleset) -> bool {
        self.is_attack || self.push > 0 || !self.statuses(rules).is_empty()
    }

    pub(super) fn statuses<'a>(&self, rules: &'a Ruleset) -> &'a [(Key<Status>, u8)] {
        match self.means {
            Means::Ability(key) => &rules.abilities[key].statuses,
            Means::Weapon(_) | Means::Reaction(_) => &[],
        }
    }

    pub(super) fn touches(&self, battle: &Battle, user: UnitId, other: UnitId) -> bool {
        self.affects.touches(battle.are_allied(user, other))
    }

    /// Whether it could do another unit any harm.
    pub(super) fn harms(&self, battle: &Battle, user: UnitId, other: UnitId) -> bool {
        self.touches(battle, user, other) && self.affects_units(battle.rules())
    }

    /// The hexes that it can be aimed at from one hex so as to touch another.
    pub(super) fn aims(
        self,
        board: &Board,
        from: Position,
        to: Position,
    ) -> impl Iterator<Item = Position> {
        board.within(to, self.area).filter(move |&aim| {
            board.has_hex(aim)
                && board.is_in_range(self.range, from, aim)
                && (aim == to || board.sees(aim, to))
        })
    }

    /// The most hexes that there can be among its aims.
    pub(super) fn aim_count(&self) -> usize {
        1 + 3 * (self.area * (self.area + 1)) as usize
    }

    pub(super) fn carries(&self, board: &Board, from: Position, to: Position) -> bool {
        board.distance(from, to) <= self.range.hexes() + self.area
            && (board.is_in_range(self.range, from, to)
                || (self.area > 0 && self.aims(board, from, to).next().is_some()))
    }

    pub(super) fn terms(&self, battle: &Battle, user: UnitAt, target: UnitAt) -> Terms {
        battle.terms(user, target, self.range, self.damage, self.can_miss)
    }

    /// Its terms from the best ground that there could be, without the unseen bonus.
    pub(super) fn best_terms(&self, battle: &Battle, user: UnitId, target: UnitId) -> Terms {
        let mut terms =
            battle.terms_anywhere([user, target], self.range, self.damage, self.can_miss);
        terms.accuracy += battle.best_edge([user, target], self.range.is_shot());
        terms
    }
}

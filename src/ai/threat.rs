//! What enemies can do to a unit once it is on a hex.

use hexx::Hex;
use smallvec::SmallVec;

use super::{
    foes::Foe,
    spot::Spot,
    stealth,
    style::Style,
    weights::{COMPANY, DOUBT, HARRYING, IN_COVER, OUT_OF_SIGHT, PINNED, POINT_BLANK, SURPRISED},
    worth,
};
use crate::rules::{Approach, Battle, Key, Reach, Sight, UnitId, Weapon};

/// Adds to each spot the damage expected there before the unit's next turn, and the worth of
/// standing next to a shooter. The spots lie within `span` of the unit.
pub(super) fn assess(
    battle: &Battle,
    unit: UnitId,
    style: Style,
    (foes, span): (&[Foe], u32),
    spots: &mut [Spot],
) {
    let (board, here) = (battle.board(), battle.board().hex(battle.unit(unit).at));
    let foes = || foes.iter().filter(|foe| foe.hex.unsigned_distance_to(here) <= foe.radius + span);
    if foes().next().is_none() {
        return;
    }
    let (holds_melee, company) =
        (!battle.weapon(unit).reach().is_shot(), Company::of(battle, unit));

    for foe in foes() {
        let [melee, shot] = arms(battle, foe.unit, unit);
        let (share, is_pinned) = company.attention(battle, foe);
        let stride = melee.map(|blow| (blow, Stride::of(battle, foe, unit, style)));
        let weapon = battle.unit(foe.unit).weapon;
        let surprise =
            if style.heeds_sight { stealth::surprise(battle, foe.unit, weapon, unit) } else { 0.0 };
        let harrying = holds_melee && !is_pinned && battle.weapon(foe.unit).reach().is_shot();
        let viewpoint = board.viewpoint(foe.at);
        for spot in spots.iter_mut() {
            let distance = spot.hex.unsigned_distance_to(foe.hex);
            if distance > foe.radius {
                continue;
            }
            let blow = match &stride {
                Some((blow, stride))
                    if distance <= u32::from(foe.points) + 1 && stride.strikes(battle, spot) =>
                {
                    *blow
                }
                _ if shot.is_none() => continue,
                _ => 0.0,
            };
            let is_seen = !style.heeds_sight || viewpoint.sees(spot.at, spot.hex);
            let arrow = shot.unwrap_or(0.0)
                * match is_seen {
                    _ if distance == 1 => POINT_BLANK,
                    // One that can move finds a way round any cover but the hex's own.
                    true if foe.points > 0 && !spot.has_cover => 1.0,
                    true if foe.points == 0 && board.sight(foe.at, spot.at) == Sight::Clear => 1.0,
                    true => IN_COVER,
                    false if foe.points > 0 && distance < foe.radius => OUT_OF_SIGHT,
                    false => 0.0,
                };
            // The ground may keep it from coming as near as its points allow.
            let walk = (distance + u32::from(foe.points)).saturating_sub(foe.radius);
            let mut threat = blow.max(arrow * (1.0 - DOUBT * walk.min(5) as f32)) * share;
            // An enemy with other targets would still prefer one that it can surprise.
            if threat > 0.0 && !(is_seen && battle.is_within_vision(unit, distance)) {
                threat += SURPRISED * surprise;
            }
            spot.threat += if is_pinned && distance > 1 { PINNED * threat } else { threat };
            spot.value += if harrying && distance == 1 { HARRYING } else { 0.0 };
        }
    }
}

/// Where an enemy can strike in melee.
enum Stride<'a> {
    /// As if nobody stood in its way, which is quick to tell.
    Rough(Approach<'a>),
    Exact(Reach),
}

impl<'a> Stride<'a> {
    fn of(battle: &'a Battle, foe: &Foe, unit: UnitId, style: Style) -> Self {
        let (board, mover) = (battle.board(), battle.profile(foe.unit).mover);
        let is_careful = style.is_thorough() || worth::is_vital(battle, unit);
        let rough = (!is_careful).then(|| Approach::of(board, mover, foe.at, foe.points)).flatten();
        rough.map(Self::Rough).unwrap_or_else(|| {
            // The unit will not be in the enemy's way once it has moved.
            let is_taken = |at| at != battle.unit(unit).at && battle.bars(foe.unit, at);
            Self::Exact(Reach::flood(board, mover, foe.at, foe.points, is_taken))
        })
    }

    #[inline]
    fn strikes(&self, battle: &Battle, spot: &Spot) -> bool {
        let board = battle.board();
        match self {
            Self::Rough(approach) => approach.strikes(spot.hex),
            Self::Exact(reach) => board.neighbours(spot.at).into_iter().any(|from| {
                reach.cost(from).is_some()
                    && board.height(from).abs_diff(board.height(spot.at)) <= 1
            }),
        }
    }
}

/// The damage to expect from an enemy's best melee weapon and its best ranged one. A side arm
/// that does less than its ranged weapon is left out.
fn arms(battle: &Battle, enemy: UnitId, target: UnitId) -> [Option<f32>; 2] {
    let mut best = [None; 2];
    for &weapon in &battle.profile(enemy).weapons {
        let damage = Some(blow(battle, enemy, weapon, target));
        let known = &mut best[usize::from(battle.rules().weapons[weapon].reach().is_shot())];
        if damage > *known {
            *known = damage;
        }
    }
    [best[0].filter(|_| best[0] > best[1]), best[1]]
}

pub(super) fn blow(battle: &Battle, attacker: UnitId, weapon: Key<Weapon>, target: UnitId) -> f32 {
    worth::rough_damage(&battle.bare_terms(attacker, weapon, target))
}

/// The others whom enemies might attack instead of a unit.
struct Company(SmallVec<[Companion; 16]>);

struct Companion {
    /// One bit for each faction that it fights.
    enemies: u16,
    hex: Hex,
    /// How much an enemy would want to hit it, as a share of the unit.
    appeal: f32,
    holds_melee: bool,
}

impl Company {
    fn of(battle: &Battle, unit: UnitId) -> Self {
        let own = worth::of_a_point(battle, unit);
        let companion = |other| Companion {
            enemies: battle.enemy_factions(other),
            hex: battle.board().hex(battle.unit(other).at),
            appeal: (worth::of_a_point(battle, other) / own).min(1.0),
            holds_melee: !battle.weapon(other).reach().is_shot(),
        };
        // Nothing distracts an enemy from a unit that the battle turns on.
        let is_vital = worth::is_vital(battle, unit);
        let shares_an_enemy =
            |other| battle.enemy_factions(other) & battle.enemy_factions(unit) != 0;
        let others =
            battle.units().filter(|&other| other != unit && !is_vital && shares_an_enemy(other));
        Self(others.map(companion).collect())
    }

    /// How much of an enemy's threat is the unit's own doing, since one with other targets will
    /// hurt someone anyway; and whether one of those pins it in melee.
    fn attention(&self, battle: &Battle, foe: &Foe) -> (f32, bool) {
        let faction = battle.unit(foe.unit).faction.0;
        let (mut distraction, mut is_pinned) = (0.0_f32, false);
        for other in self.0.iter().filter(|other| other.enemies >> faction & 1 == 1) {
            let distance = other.hex.unsigned_distance_to(foe.hex);
            if distance <= foe.radius {
                // At the very edge of its radius, rough ground may well keep it away.
                let odds = if distance == foe.radius { 0.5 } else { 1.0 };
                distraction = distraction.max(odds * other.appeal);
                is_pinned |= distance == 1 && other.holds_melee;
            }
        }
        (1.0 - COMPANY * distraction, is_pinned)
    }
}

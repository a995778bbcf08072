//! How much each consideration counts, in points of health. They were tuned by self-play.

/// How much more damage counts against a unit that is strong for the health it has left.
pub(super) const FOCUS: f32 = 1.1;
/// The worth of a kill, for each point of the victim's strength.
pub(super) const KILL: f32 = 1.7;
/// How much harm to itself counts beside harm to the enemy.
pub(super) const FIGHTER_CAUTION: f32 = 0.6;
pub(super) const SHOOTER_CAUTION: f32 = 0.8;
/// Likewise for a unit that has only to stay alive.
pub(super) const WARD_CAUTION: f32 = 1.2;
/// With more health than this, a unit that an objective names is the less careful for it.
pub(super) const FRAIL: f32 = 12.0;
/// How much more a threat counts as it nears the unit's whole health.
pub(super) const DREAD: f32 = 0.2;
/// The share of an enemy's threat that is waived if it has as good a target anyway. This is what
/// brings an army in together once its first unit has gone.
pub(super) const COMPANY: f32 = 0.85;
/// The share of its threat that an enemy in melee keeps against units further off.
pub(super) const PINNED: f32 = 0.25;
/// How much the damage of a reaction strike on the way counts.
pub(super) const TOLL: f32 = 1.7;
/// The worth of each step toward a place to attack from: within a move of it, and beyond that.
pub(super) const CLOSING: f32 = 0.28;
pub(super) const MARCHING: f32 = 1.1;
/// The worth of ending a turn with a blade next to a shooter.
pub(super) const HARRYING: f32 = 0.6;
/// The worth of a level of height, of cover, and of each point that rest there would heal.
pub(super) const HEIGHT: f32 = 0.3;
pub(super) const COVER: f32 = 0.45;
pub(super) const REST: f32 = 0.65;
/// The least threat ahead at which a unit delays, to let an enemy come first.
pub(super) const PATIENCE: f32 = 3.5;
/// The share of the damage that a point of evasion, or of defense, turns aside.
pub(super) const PER_EVASION: f32 = 0.075;
pub(super) const PER_DEFENSE: f32 = 0.14;
/// How much damage counts that is sure to come: from fire, or a telegraphed attack.
pub(super) const HAZARD: f32 = 1.1;
/// The chance that a hex that an enemy cannot see is still so at the unit's next turn, and that the
/// unit then strikes.
pub(super) const AMBUSH: f32 = 0.3;
/// Likewise for a unit in the middle of smoke.
pub(super) const CLOAK: f32 = 0.5;
/// Likewise for a fighter behind smoke: if it goes before its target, and if after.
pub(super) const COVERED_RUSH: f32 = 0.6;
pub(super) const COVERED_WAIT: f32 = 0.2;
/// How much an ambush counts. A fighter that lurks leaves its friends outnumbered.
pub(super) const FIGHTER_STEALTH: f32 = 0.7;
pub(super) const SHOOTER_STEALTH: f32 = 1.15;
/// The chance that an enemy that the unit cannot see takes its unseen bonus against it.
pub(super) const SURPRISED: f32 = 0.75;
/// The share of its damage that a shooter loses to smoke on all its lines, or to a wall.
pub(super) const SMOKED_SHOT: f32 = 0.4;
pub(super) const WALLED_SHOT: f32 = 0.3;
/// The most that smoke is ever likely to gain.
pub(super) const GREATEST_SMOKE: f32 = 14.0;
/// The share of a telegraphed attack that counts against a unit that can step out of it: if
/// that costs it a reaction strike, and if not.
pub(super) const CAUGHT_IN_MELEE: f32 = 0.4;
pub(super) const CAUGHT_FREE: f32 = 0.1;
/// The chance that an enemy walks where overwatch expects it.
pub(super) const WALKS_INTO_WATCH: f32 = 0.5;
/// What a dash or a leap must gain to be worth leaving the army for, and the most that it is
/// ever likely to.
pub(super) const HASTE: f32 = 2.5;
pub(super) const GREATEST_MANOEUVRE: f32 = 2.5;
/// The worth of getting a friend out of melee without a reaction strike.
pub(super) const DISENGAGED: f32 = 1.5;
/// The worth of breaking the whole of a structure that bars the way.
pub(super) const BREACH: f32 = 7.0;

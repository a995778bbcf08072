//! How much each consideration counts, in points of health. They were tuned by self-play.

/// How much more damage counts against a unit that is strong for the health it has left.
pub(super) const FOCUS: f32 = 1.62;
/// How fast it counts for less as the unit's team falls behind another enemy's.
pub(super) const LEADING: f32 = 1.5;
/// The worth of a kill, for each point of the victim's strength.
pub(super) const KILL: f32 = 2.04;
/// How much harm to itself counts beside harm to the enemy.
pub(super) const FIGHTER_CAUTION: f32 = 0.88;
pub(super) const SHOOTER_CAUTION: f32 = 1.12;
/// Likewise for a unit that has only to stay alive.
pub(super) const WARD_CAUTION: f32 = 2.62;
/// With more health than this, a unit that an objective names is the less careful for it.
pub(super) const FRAIL: f32 = 13.23;
/// How much more a threat counts as it nears the unit's whole health.
pub(super) const DREAD: f32 = 0.26;
/// The share of an enemy's threat that is waived if it has as good a target anyway. This is what
/// brings an army in together once its first unit has gone.
pub(super) const COMPANY: f32 = 0.95;
/// The share of its threat that an enemy in melee keeps against units further off.
pub(super) const PINNED: f32 = 0.16;
/// How much the damage of a reaction strike on the way counts.
pub(super) const TOLL: f32 = 1.68;
/// The worth of each step toward a place to attack from: within a move of it, and beyond that.
pub(super) const CLOSING: f32 = 0.15;
pub(super) const MARCHING: f32 = 0.88;
/// The worth of ending a turn with a blade next to a shooter.
pub(super) const HARRYING: f32 = 0.44;
/// The worth of a level of height, of cover, and of each point that rest there would heal.
pub(super) const HEIGHT: f32 = 0.26;
pub(super) const COVER: f32 = 0.29;
pub(super) const REST: f32 = 0.66;
/// The least threat ahead at which a unit delays, to let an enemy come first.
pub(super) const PATIENCE: f32 = 2.34;
/// An attack that is less likely than this to kill is not worth a second thought afterwards.
pub(super) const SURPRISE: f32 = 0.37;
/// The share of the damage that a point of evasion, or of defense, turns aside.
pub(super) const PER_EVASION: f32 = 0.075;
pub(super) const PER_DEFENSE: f32 = 0.14;
/// How much damage counts that is sure to come: from fire, or a telegraphed attack.
pub(super) const HAZARD: f32 = 1.0;
/// The chance that a hex that an enemy cannot see is still so at the unit's next turn, and that the
/// unit then strikes.
pub(super) const AMBUSH: f32 = 0.22;
/// Likewise for a unit in the middle of smoke.
pub(super) const CLOAK: f32 = 0.41;
/// Likewise for a fighter behind smoke: if it goes before its target, and if after.
pub(super) const COVERED_RUSH: f32 = 0.78;
pub(super) const COVERED_WAIT: f32 = 0.12;
/// How much an ambush counts. A fighter that lurks leaves its friends outnumbered.
pub(super) const FIGHTER_STEALTH: f32 = 0.46;
pub(super) const SHOOTER_STEALTH: f32 = 0.94;
/// The chance that an enemy that the unit cannot see takes its unseen bonus against it.
pub(super) const SURPRISED: f32 = 0.37;
/// The share of its damage that a shooter loses to smoke on all its lines, or to a wall.
pub(super) const SMOKED_SHOT: f32 = 0.25;
pub(super) const WALLED_SHOT: f32 = 0.46;
/// The most that smoke is likely to gain, or a shot to deal.
pub(super) const GREATEST_SMOKE: f32 = 7.0;
/// The share of a telegraphed attack that counts against a unit that can step out of it: if
/// that costs it a reaction strike, and if not.
pub(super) const CAUGHT_IN_MELEE: f32 = 0.39;
pub(super) const CAUGHT_FREE: f32 = 0.18;
/// The chance that an enemy walks where overwatch expects it.
pub(super) const WALKS_INTO_WATCH: f32 = 0.39;
/// What a dash or a leap must gain to be worth leaving the army for, and the most that it is
/// ever likely to.
pub(super) const HASTE: f32 = 1.4;
pub(super) const GREATEST_MANOEUVRE: f32 = 2.5;
/// The worth of getting a friend out of melee without a reaction strike.
pub(super) const DISENGAGED: f32 = 1.17;
/// The worth of breaking the whole of a structure that bars the way.
pub(super) const BREACH: f32 = 7.0;
/// The share of a shooter's damage that is expected at a hex: beside it, in cover, and out of its
/// sight. It can move first, so even that is not safe.
pub(super) const POINT_BLANK: f32 = 0.49;
pub(super) const IN_COVER: f32 = 0.39;
pub(super) const OUT_OF_SIGHT: f32 = 0.4;
/// The share that is taken off for each hex that it must walk to be in range.
pub(super) const DOUBT: f32 = 0.06;

/// With fewer rounds than this to spare, a unit begins to hurry.
pub(super) const ROUNDS_OF_HASTE: f32 = 5.9;
/// At the last moment: the share of its care that it drops, how much more a step counts, how much
/// more harm to its quarry does, and how much less harm to anyone else.
pub(super) const RECKLESSNESS: f32 = 0.7;
pub(super) const HURRY: f32 = 0.97;
pub(super) const PURSUIT: f32 = 2.82;
pub(super) const BYSTANDER: f32 = 0.72;
/// The caution of a side that has only to last, and how much it or a ward wants to close in.
pub(super) const STALLING_CAUTION: f32 = 0.55;
pub(super) const STALLING_URGE: f32 = 0.32;
/// The worth of a step: of a runner, of its escort, toward a friend, and of a ward away from harm.
pub(super) const RUNNING: f32 = 2.0;
pub(super) const ESCORTING: f32 = 0.37;
pub(super) const RALLYING: f32 = 0.48;
pub(super) const FLIGHT: f32 = 1.3;
/// Likewise of a step back toward what a defender guards, once it is this many hexes from it.
pub(super) const DEFENDING: f32 = 0.42;
pub(super) const PERIMETER: f32 = 3.0;
/// A unit waits for help while those at hand have less than this share of the enemy's might, and is
/// meanwhile this cautious.
pub(super) const OUTNUMBERED: f32 = 1.44;
pub(super) const WARINESS: f32 = 1.25;
/// The worth of standing in a zone: if the battle turns on it this round, if no friend does, and
/// if one does.
pub(super) const DECISIVE: f32 = 25.0;
pub(super) const FOOTHOLD: f32 = 3.57;
pub(super) const SECOND_FOOT: f32 = 2.21;
/// How much more harm counts to an enemy in a contested zone, and to one that bars the way.
pub(super) const IN_THE_ZONE: f32 = 1.58;
pub(super) const BARRING: f32 = 1.51;
/// The worth of pushing either of them off its hex.
pub(super) const DISLODGING: f32 = 6.78;
/// The cost of each hex by which a runner and its escort part, of standing in a doorway on a
/// runner's way, and of standing in one for each fighter behind.
pub(super) const STRAYING: f32 = 2.4;
pub(super) const IN_THE_WAY: f32 = 8.0;
pub(super) const CORKING: f32 = 0.94;

/// In the search: the weight of a plan's own score, which knows of things beyond a rollout's end.
pub(super) const PRIOR: f32 = 0.25;
/// Likewise against the clock.
pub(super) const HURRIED_PRIOR: f32 = 1.0;
/// The worth of winning, and what each round of waiting for it takes off.
pub(super) const VICTORY: f32 = 40.0;
pub(super) const DELAY: f32 = 4.0;
/// The worth of each round in a row that a zone has been held.
pub(super) const HELD: f32 = 10.0;
/// The worth of each hex that a runner, or a hunter with no time to spare, comes nearer.
pub(super) const NEARING: f32 = 1.0;
/// How many times as much a unit counts if the battle turns on it.
pub(super) const VITAL: f32 = 2.5;

//! The rules of the game as plain data and functions: board, sight, movement, combat and turns.
//!
//! There is one way to change a battle: an [`Order`] is checked, executed into [`Event`]s that
//! carry their rolls, and the events are applied.
//!
//! Each folder uses only those before it: `data`, `board`, `battle`, `sight`, `ground`, `movement`,
//! `combat`, `events`, `fog`, `resolution`, `turns` with `triggers`, `orders`, `danger`.

mod battle;
mod board;
mod combat;
mod danger;
mod data;
mod events;
mod fog;
mod ground;
mod movement;
mod orders;
mod refusal;
mod resolution;
mod sight;
mod triggers;
mod turns;

pub use battle::{Battle, Luck, Outcome, Team, UnitId};
pub use board::{ParsePositionError, Position};
pub use combat::{Forecast, Strike};
pub use events::Event;
pub use orders::Order;
pub use refusal::Refusal;

pub(crate) use battle::{
    ActiveStatus, COUNTER_LIMIT, Colour, Comparison, Condition, Control, Dice, Ending,
    FACTION_LIMIT, Faction, FactionId, Goal, LastSeen, Leash, Naming, Objective, ObjectiveStatus,
    Presence, Profile, Roster, Scenario, Skill, Stance, Telegraph, Trigger, TriggerAction, Turns,
    UNIT_LIMIT, Unit, UnitAt, View, When,
};
#[cfg(all(test, feature = "gui"))]
pub(crate) use board::APOTHEM;
pub(crate) use board::{
    BOARD_LIMIT, Board, DEFAULT_OBSTACLE_SCALE, EYE, GREATEST_HEIGHT, HAZE_HEIGHT, Haze, LEVEL,
    Layout, OBSTACLE_LIMIT, OBSTACLE_SCALES, Tile, WAIST,
};
pub(crate) use combat::{
    BASE_TO_HIT, Cause, Changes, Cure, Harm, Impact, Impacts, Manner, Means, Push, Reaction,
    SideEffect, Terms,
};
pub(crate) use danger::{Cue, Danger, Effort, Risk, Task, Threat};
pub(crate) use data::{
    Ability, Affects, Band, CATALOGUE_LIMIT, Catalogue, Circumstance, Combat, ExpeditionRules,
    Gait, Groundwork, Id, Key, Kind, KitSlot, LOADOUT_LIMIT, Loadout, Look, Misfit, Mobility,
    Mover, Named, PERK_LIMIT, Perk, PerkEffect, Range, Ruleset, Scenery, Shift, Span, SquadRules,
    StageRules, Stat, Stats, Status, Table, Terrain, Weapon, is_default, named,
};
pub(crate) use events::{Deed, EventKind, StoryEvent};
pub(crate) use ground::GroundEffect;
pub(crate) use movement::{Approach, Frontier, Reach, Route};
pub(crate) use sight::Sight;
pub(crate) use triggers::CHAIN_LIMIT;
pub(crate) use turns::GoalProgress;

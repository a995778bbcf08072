//! A level's tutorial: short prompts, each of which waits for the player to do one thing.

use serde::{Deserialize, Serialize};

use crate::rules::{Id, Position, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lesson {
    /// A word in braces, such as `{undo}`, stands for the key of that name, and lights its button.
    pub(crate) say: String,
    pub(crate) until: LessonGoal,
    /// The name of the only unit on whose turns it is shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unit: Option<String>,
    /// The first round in which it is shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) round: Option<u16>,
    /// The hex that it points at. A `Move` must end there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) at: Option<Position>,
}

/// What ends a lesson. A lesson is held back while that is not possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LessonGoal {
    /// Presses Next. It is shown only once the lesson before it is done.
    Read,
    Camera,
    Move,
    Undo,
    /// Starts to choose a target for a ranged weapon.
    Aim,
    /// Points at an enemy that can be attacked.
    Forecast,
    Attack,
    /// Attacks with a melee weapon.
    Strike,
    MoveAfterActing,
    UseAbility,
    EndTurn,
    /// Uses the ability of this id.
    Use(Id),
    /// Attacks a structure.
    Batter,
    /// Moves to a hex that no enemy sees, from one that an enemy does.
    Hide,
    /// Attacks with the unseen bonus.
    Ambush,
    /// Moves off a hex that burns, is about to, or is marked by a telegraph.
    Dodge,
    /// Turns the danger overlay on.
    Danger,
    /// Moves to a higher hex.
    Climb,
    /// Points at a hex to which the way draws a reaction strike.
    Reaction,
}

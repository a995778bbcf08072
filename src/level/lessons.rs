//! A level's tutorial: short prompts, each of which waits for the player to do one thing.

use serde::{Deserialize, Serialize};

use crate::rules::is_default;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lesson {
    /// A word in braces, such as `{undo}`, stands for the key of that name.
    pub(crate) say: String,
    pub(crate) until: LessonGoal,
    /// The name of the only unit on whose turns it is shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) unit: Option<String>,
}

/// What ends a lesson. A lesson is held back while that is not possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

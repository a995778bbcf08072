//! What the battle screen's keys and buttons ask for.

use bevy::prelude::*;

use crate::{input::Keystroke, navigation::BattleMode, rules::UnitId};

/// One of the six directions on the screen, clockwise from the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Heading {
    pub(super) sixth: u8,
    /// Across the corner just clockwise of that direction.
    pub(super) corner: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum BattleAction {
    Move,
    Melee,
    Ranged,
    Ability(usize),
    /// Takes up one of the weapons that are not in hand.
    Equip(usize),
    Evade,
    Delay,
    Flee,
    /// Ends the turn, asking first if a unit has not acted.
    End,
    EndAnyway,
    /// Gives the orders that the question about harm to an ally holds.
    HarmAnyway,
    /// Keeps the forecast as it is while the key is down.
    HoldForecast,
    ToggleLog,
    ToggleResultTable,
    /// A key that was pressed at the question before ending a turn.
    AnswerEnd(Keystroke),
    Undo,
    NextUnit,
    /// Puts the cursor on the next unit that the current choice could apply to.
    NextTarget,
    /// Does what a click on the cursor's hex would.
    Confirm,
    Waypoint,
    StepCursor(Heading),
    StepUnit(Heading),
    CursorHome,
    Danger,
    /// Shows or hides where the enemy can see.
    Exposure,
    /// Shows or hides what the computer would do.
    Hint,
    /// An entry of the turn tracker.
    Pick(UnitId),
    ScrollLog(i8),
    ScrollTracker(i8),
    Pause,
    Briefing,
    Retry,
    NextLevel,
    /// Opens the battle again, as a replay or a review.
    Watch(BattleMode),
    PassLesson,
    SkipTutorial,
    Leave,
    /// Leaves only if the battle is a play-test.
    EndPlayTest,
    /// These three are only for the battles of a run.
    AskToConcede,
    /// Gives up a battle that is under way.
    ToCamp,
    LeaveRun,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum ReplayAction {
    /// Doubles the speed, or halves it when negative.
    Hurry(i8),
    Review,
    TakeOver,
    ShowResult,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum SaveAction {
    QuickSave,
    QuickLoad,
    /// Shows this name in the dialog for a named save, which opens if need be.
    Name(String),
    Confirm,
}

//! The named actions that keys and buttons both trigger.

use bevy::prelude::*;

use super::{editor::EditorAction, menu::MenuAction, saves::SavesAction, settings::SettingsAction};
use crate::{play::ReplayCommand, rules::UnitId};

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Action {
    /// Closes a dialog, drops a choice, or else opens the menu.
    Back,
    Help,
    Grid,
    /// Moves the keyboard focus on, or back when negative.
    Focus(i8),
    Enter(Field, String),
    /// Accepts the dialog that is open.
    Submit,
    Settings(SettingsAction),
    Editor(EditorAction),
    Camera(CameraAction),
    Menu(MenuAction),
    Battle(BattleAction),
    Replay(ReplayAction),
    Saves(SavesAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ReplayAction {
    ReplayCommand(ReplayCommand),
    /// Doubles the speed, or halves it when negative.
    Hurry(i8),
    Review,
    TakeOver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CameraAction {
    /// Rightward and away from the viewer.
    Pan(i8, i8),
    Orbit(i8),
    Tilt(i8),
    Zoom(i8),
    Frame,
}

/// What a text field or a slider sets. An index is that of a faction, unit, table or objective.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Field {
    Name,
    Briefing,
    RoundLimit,
    ObstacleScale,
    FactionId(usize),
    Team(usize),
    Colour(usize),
    UnitName(usize),
    At(usize),
    Arrives(usize),
    Stance(usize),
    /// A unit, and the place of a stat in [`crate::rules::Stats::LIMITS`].
    Stat(usize, usize),
    TableId(usize),
    Rounds(usize),
    BrushHeight,
    SightRange,
    Path,
    Columns,
    Rows,
    Seed,
    EffectsVolume,
    MusicVolume,
    SaveName,
    Timeline,
}

/// One of the six directions on the screen, clockwise from the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Heading {
    pub(super) sixth: u8,
    /// Across the corner just clockwise of that direction.
    pub(super) corner: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// An entry of the turn tracker.
    Pick(UnitId),
    ScrollLog(i8),
    ScrollTracker(i8),
    Pause,
    Briefing,
    Retry,
    NextLevel,
    /// Opens the battle as a replay: from its start, or at its end with the review.
    Watch {
        reviews: bool,
    },
    QuickSave,
    QuickLoad,
    PassLesson,
    SkipTutorial,
    Leave,
    /// Leaves only if the battle is a play-test.
    EndPlayTest,
}

macro_rules! wraps {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Action {
            fn from(action: $inner) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}
wraps!(
    Camera(CameraAction),
    Menu(MenuAction),
    Battle(BattleAction),
    Editor(EditorAction),
    Replay(ReplayAction),
    Saves(SavesAction),
    Settings(SettingsAction)
);
